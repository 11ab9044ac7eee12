#include "who_panel.h"

#include <mazeplay/modes/challenge.h>
#include <mazeplay/modes/viewer.h>

#include <string.h>

enum { LETTER_REST_MS = 5000, KEY_COLUMNS = 4 };
static const char ALPHABET[] = "abcdefghijklmnopqrstuvwxyz";

void who_panel_init(WhoPanel *panel, Screens *screens) {
    *panel = (WhoPanel){.screens = screens,
                        .live = {.roster = &screens->player->club->roster, .scope = WHO_NEWEST}};
}

/* Whether neither the menu nor a race has a use for a small letter. */
static bool is_spare(const WhoPanel *panel, int key) {
    const Ui *ui = panel->screens->ui;
    Input input = {.key = key};
    const int command = ui_command(ui, &input);
    for (int i = 0; i < LISTED_RACES; i++)
        if (panel->race_keys[i] == key) return false;
    return key >= 'a' && key <= 'z' && ui_arrow(ui, input) == NO_ARROW && command != COMMAND_QUIT &&
           command != COMMAND_HELP;
}

static int key_of(const WhoPanel *panel, const RosterEntry *person) {
    for (int i = 0; i < LETTERS; i++)
        if (panel->letters[i].player == person->player) return 'a' + i;
    return 0;
}

static bool is_listed(const WhoIsOn *who, int64_t player) {
    for (int i = 0; i < who->count; i++)
        if (who->people[i].player == player) return true;
    return false;
}

/* A letter of the name is easier to find and to remember. */
static void assign_letter(WhoPanel *panel, const RosterEntry *person, int64_t now) {
    char wanted[NAME_SIZE + sizeof ALPHABET];
    make_lower_case(PRINT(wanted, "%s%s", person->name, ALPHABET));
    for (const char *c = wanted; *c && !key_of(panel, person); c++)
        if (is_spare(panel, *c) && !panel->letters[*c - 'a'].player &&
            panel->letters[*c - 'a'].free_at <= now)
            panel->letters[*c - 'a'].player = person->player;
}

void who_panel_assign_keys(WhoPanel *panel) {
    const WhoIsOn *who = &panel->live.who;
    const int64_t now = monotonic_ms();
    int races = 0;
    panel->row_count = 0;
    memset(panel->race_keys, 0, sizeof panel->race_keys);
    for (const char *c = "rxzvyutpon"; *c && races < LISTED_RACES; c++)
        if (is_spare(panel, *c)) panel->race_keys[races++] = (unsigned char)*c;
    for (int i = 0; i < LETTERS; i++) {
        const int64_t player = panel->letters[i].player;
        if (!player || (is_listed(who, player) && is_spare(panel, 'a' + i))) continue;
        panel->letters[i].player = 0;
        panel->letters[i].free_at = now + LETTER_REST_MS;
    }
    for (int i = who->count; i--;) assign_letter(panel, &who->people[i], now);
}

bool who_panel_has_rows(const WhoPanel *panel) {
    return panel->live.who.count || panel->live.who.race_count;
}

static void put_key(Ui *ui, int y, int x, int key) {
    if (key) put_glyph(ui, y, x, (uint32_t)key, LOOK_WITH(STYLE_ACCENT, BOLD));
}

static void put_right(Ui *ui, Rect row, int used, const char *text, Look look) {
    const int width = MIN(text_width(text), row.left + row.columns - used - 1);
    put_text(ui, row.top, row.left + row.columns - width, width, text, look);
}

static void paint_race(WhoPanel *panel, Rect row, int index) {
    Ui *ui = panel->screens->ui;
    const OpenRace *race = &panel->live.who.races[index];
    const Look look = race->started ? LOOK(STYLE_PLAIN) : LOOK_WITH(STYLE_GOAL, BOLD);
    put_key(ui, row.top, row.left, panel->race_keys[index]);
    const int x = put_text(ui, row.top, row.left + KEY_COLUMNS, row.columns, "Join the race", look);
    put_right(ui, row, x, open_race_text(race).text, race->started ? LOOK(STYLE_DIM) : look);
    panel->rows[panel->row_count++] = (WhoRow){row, panel->race_keys[index], NULL, race};
}

static int watch_key_of(const WhoPanel *panel, const RosterEntry *person) {
    const int key = key_of(panel, person);
    return key && can_watch(panel->screens->player, person) ? key - 'a' + 'A' : 0;
}

/* Which kinds of key the rows show. */
typedef struct {
    bool challenge, watch;
} ShownKeys;

static const char *key_help(ShownKeys keys) {
    if (keys.challenge && keys.watch) return " a letter challenges, a capital watches ";
    return keys.challenge ? " a letter challenges to a race "
           : keys.watch   ? " a capital watches "
                          : "";
}

static void paint_person(WhoPanel *panel, Rect row, const RosterEntry *person, ShownKeys *shown) {
    static const Style styles[] = {[ACTIVITY_MENU] = STYLE_DIM,
                                   [ACTIVITY_EDITOR] = STYLE_GEM,
                                   [ACTIVITY_WATCHING] = STYLE_DIM,
                                   [ACTIVITY_GAME] = STYLE_HINT,
                                   [ACTIVITY_RACE] = STYLE_GOAL};
    Ui *ui = panel->screens->ui;
    const int key = key_of(panel, person), watch_key = watch_key_of(panel, person);
    Error ignored;
    const int challenge_key = can_challenge(panel->screens->player, person, &ignored) ? key : 0;
    put_key(ui, row.top, row.left, challenge_key);
    put_key(ui, row.top, row.left + 2, watch_key);
    shown->challenge |= challenge_key != 0;
    shown->watch |= watch_key != 0;
    const int x = put_text(ui, row.top, row.left + KEY_COLUMNS, MAX_NAME_COLUMNS, person->name,
                           LOOK_WITH(STYLE_PLAIN, BOLD));
    put_right(ui, row, x, person_text(person).text,
              LOOK(styles[MIN(person->activity.kind, ACTIVITY_RACE)]));
    panel->rows[panel->row_count++] = (WhoRow){row, key, person, NULL};
}

static void paint_rest(WhoPanel *panel, Rect row, int shown) {
    Ui *ui = panel->screens->ui;
    const WhoIsOn *who = &panel->live.who;
    const bool named = panel->live.roster->own.player;
    const int more = who->players - named - shown, guests = who->guests - !named;
    char text[64] = "";
    if (more > 0) PRINT(text, "%d more%s", more, guests > 0 ? ", " : "");
    if (guests > 0) PRINT_MORE(text, "%d guest%s", guests, plural((uint64_t)guests));
    put_text(ui, row.top, row.left, KEY_COLUMNS, "tab", LOOK_WITH(STYLE_ACCENT, BOLD));
    const int x =
        put_text(ui, row.top, row.left + KEY_COLUMNS, row.columns, "Everyone", LOOK(STYLE_PLAIN));
    put_right(ui, row, x, text, LOOK(STYLE_DIM));
    panel->rows[panel->row_count++] = (WhoRow){.area = row};
}

/* The box is as tall as its rows, in the middle of the area. */
void who_panel_paint(WhoPanel *panel, Rect area) {
    Ui *ui = panel->screens->ui;
    const WhoIsOn *who = &panel->live.who;
    const int fixed = 3 + who->race_count, people = clamp(area.rows - fixed, 0, who->count);
    const int gaps = 1 + (people && who->race_count), gap = fixed + people + gaps <= area.rows,
              rows = fixed + people + gap * gaps;
    const Rect box = {area.top + (area.rows - rows) / 2, area.left, rows, area.columns};
    Rect row = {box.top + 1, box.left + 2, 1, box.columns - 4};
    ShownKeys shown = {0};
    put_box(ui, box, "Who is on", STYLE_FADED, false);
    panel->row_count = 0;
    for (int i = 0; i < who->race_count; i++, row.top++) paint_race(panel, row, i);
    row.top += gap * (gaps - 1);
    for (int i = 0; i < people; i++, row.top++) paint_person(panel, row, &who->people[i], &shown);
    row.top += gap;
    paint_rest(panel, row, people);
    put_centred(ui, box.top + box.rows - 1, box, key_help(shown), LOOK(STYLE_DIM));
}

void who_panel_paint_line(WhoPanel *panel, Ui *ui, int y) {
    enum { GAP = 3 };
    static const char everyone[] = "tab who is on";
    const OpenRace *race = panel->live.who.races;
    const int key = panel->live.who.race_count ? *panel->race_keys : 0;
    char join[64] = "";
    panel->row_count = 0;
    if (!who_panel_has_rows(panel)) return;
    if (key) PRINT(join, "%c join race, %s", key, open_race_text(race).text);
    const int width = text_width(everyone) + (key ? GAP + text_width(join) : 0);
    const Rect first = {y, MAX(0, ui_window(ui).columns - width) / 2, 1, text_width(everyone)},
               second = {y, first.left + first.columns + GAP, 1, text_width(join)};
    put_text(ui, y, first.left, first.columns, everyone, LOOK(STYLE_DIM));
    put_text(ui, y, first.left, first.columns, "tab", LOOK_WITH(STYLE_ACCENT, BOLD));
    panel->rows[panel->row_count++] = (WhoRow){.area = first};
    if (!key) return;
    put_text(ui, y, second.left, second.columns, join, LOOK(STYLE_GOAL));
    put_key(ui, y, second.left, key);
    panel->rows[panel->row_count++] = (WhoRow){second, key, NULL, race};
}

static bool is_key_of(const WhoPanel *panel, const WhoRow *row, int key) {
    if (!row->person && !row->race) return key == KEY_CODE_TAB;
    return key && (key == row->key || (row->person && key == watch_key_of(panel, row->person)));
}

bool who_panel_takes(WhoPanel *panel, Input input) {
    for (const WhoRow *row = panel->rows; row < panel->rows + panel->row_count; row++) {
        const bool clicked =
            input.kind == INPUT_CLICK && rect_contains(row->area, input.y, input.x);
        panel->chosen = *row;
        panel->chosen_key = clicked ? 0 : input.key;
        if (clicked || is_key_of(panel, row, input.key)) return true;
    }
    return false;
}

void who_panel_open(WhoPanel *panel) {
    const WhoRow *row = &panel->chosen;
    if (row->race) join_open_race(panel->screens, *row->race);
    else if (!row->person) who_screen(panel->screens);
    else if (!panel->chosen_key) person_screen(panel->screens, row->person);
    else if (panel->chosen_key == row->key) challenge_screen(panel->screens, row->person);
    else watch_person(panel->screens, row->person);
}
