/* The list of everyone who is on, and of the open races. */
#include "club.h"

#include <mazeplay/modes/challenge.h>
#include <mazeplay/modes/viewer.h>

/* A person's id is their index, and a race's is FIRST_RACE plus its index. */
enum { FIRST_RACE = ROSTER_SLOTS, NEXT_PAGE = FIRST_RACE + LISTED_RACES, FIND, NOBODY };
enum { PAGE_PEOPLE = MAX_MENU_ITEMS - LISTED_RACES - 2, ACTIVITY_COLUMNS = 20 };

typedef struct {
    LiveWho live;
    Menu menu;
    Sentence summary;
    char from[NAME_SIZE];             /* the page starts at this name */
    int next;                         /* the person with whom the next page starts */
    int64_t subjects[MAX_MENU_ITEMS]; /* what each item stands for, however the list changes */
} WhoScreen;

static MenuItem *add_item(WhoScreen *screen, int id, int64_t subject, const char *label,
                          const char *note) {
    screen->subjects[screen->menu.count] = subject;
    return menu_add(&screen->menu, id, label, note);
}

static bool is_self(const Screens *screens, const RosterEntry *person) {
    return person->player == screens->player->club->roster.own.player;
}

/* The padding keeps the box at one width. */
static void add_person(const Screens *screens, WhoScreen *screen, int index) {
    const RosterEntry *person = &screen->live.who.people[index];
    Sentence doing;
    char label[2 * NAME_SIZE];
    Error ignored;
    const bool can_ask = can_challenge(screens->player, person, &ignored),
               watchable = can_watch(screens->player, person);
    MenuItem *item =
        add_item(screen, index, person->player,
                 PRINT(label, "%-*s", padded_width(person->name, MAX_NAME_COLUMNS), person->name),
                 watchable ? can_ask ? "Watch them play, or challenge them." : "Watch them play."
                 : can_ask ? "Challenge them to a race."
                 : is_self(screens, person) ? "That is you."
                                            : NULL);
    PRINT(doing.text, "%s%s", watchable ? "● " : "", person_text(person).text);
    PRINT(item->value, "%*s", padded_width(doing.text, ACTIVITY_COLUMNS), doing.text);
    item->dimmed = !can_ask && !watchable;
}

static void fill_menu(const Screens *screens, WhoScreen *screen) {
    const WhoIsOn *who = &screen->live.who;
    Menu *menu = &screen->menu;
    const int64_t selected = screen->subjects[menu->selected];
    const int first = who_page_start(who, screen->from);
    screen->next = MIN(first + PAGE_PEOPLE, who->count);
    screen->summary = who_summary(who);
    menu->count = 0;
    for (int i = 0; i < who->race_count; i++) {
        const OpenRace *race = &who->races[i];
        PRINT(add_item(screen, FIRST_RACE + i, -1 - race->number, "Open race",
                       race->started ? "Watch it, and be in the next one." : "Join it.")
                  ->value,
              "%s", open_race_text(race).text);
    }
    for (int i = first; i < screen->next; i++) add_person(screens, screen, i);
    if (first || screen->next < who->count) {
        add_item(screen, NEXT_PAGE, INT64_MIN,
                 screen->next < who->count ? "Next page" : "First page", NULL);
        MenuItem *find = add_item(screen, FIND, INT64_MAX, "Go to a name", NULL);
        PRINT(find->value, "%c", find->hotkey = '/');
        PRINT_MORE(screen->summary.text, " Press / to go to a name.");
    }
    if (!menu->count) add_item(screen, NOBODY, 0, "No player with a name", NULL)->dimmed = true;
    for (int i = 0; i < menu->count; i++)
        if (screen->subjects[i] == selected) menu->selected = i;
}

static bool start_page_at(void *context, const char *name, Error *error) {
    WhoScreen *screen = context;
    (void)error;
    PRINT(screen->from, "%s", name);
    screen->menu.selected = screen->live.who.race_count;
    screen->subjects[screen->menu.selected] = 0;
    return true;
}

static void open_entry(Screens *screens, WhoScreen *screen, MenuChoice choice) {
    const WhoIsOn *who = &screen->live.who;
    if (choice.id < FIRST_RACE) person_screen(screens, &who->people[choice.id]);
    else if (choice.id < NEXT_PAGE) join_open_race(screens, who->races[choice.id - FIRST_RACE]);
    else if (choice.id == NEXT_PAGE)
        start_page_at(screen, screen->next < who->count ? who->people[screen->next].name : "",
                      NULL);
    else if (choice.id == FIND)
        ui_prompt(screens->ui,
                  (Question){.title = "Go to a name",
                             .text = "Type how it begins.",
                             .max_bytes = NAME_SIZE - 1},
                  start_page_at, screen);
}

void join_open_race(Screens *screens, OpenRace race) {
    const StartRequest start = open_race_request(screens->player, race.number);
    play_screens(screens, &start);
}

void watch_person(Screens *screens, const RosterEntry *person) {
    Error error;
    if (!viewer_screen(screens, person->name, &error)) ui_report_error(screens->ui, &error);
}

/* An entry that cannot be used stays in the menu, and its note says why. */
void person_screen(Screens *screens, const RosterEntry *person) {
    enum { WATCH, CHALLENGE };
    Menu menu = {.title = person->name, .backdrop = paint_logo_backdrop};
    Sentence watch_note = {"They will see that you are watching."};
    Error refusal;
    const bool watchable = can_watch(screens->player, person),
               can_ask = can_challenge(screens->player, person, &refusal);
    if (is_self(screens, person)) {
        ui_notify(screens->ui, "That is you.");
        return;
    }
    if (!watchable)
        PRINT(watch_note.text, "%s must first turn on Watchers in Settings.", person->name);
    menu_add(&menu, WATCH, "Watch", watch_note.text)->dimmed = !watchable;
    menu_add(&menu, CHALLENGE, "Challenge", can_ask ? "Ask them for a race." : refusal.text)
        ->dimmed = !can_ask;
    const int choice = menu_run(screens->ui, &menu).id;
    if (choice == WATCH) watch_person(screens, person);
    if (choice == CHALLENGE) challenge_screen(screens, person);
}

void who_screen(Screens *screens) {
    WhoScreen screen = {.live = {.roster = &screens->player->club->roster, .scope = WHO_ALL},
                        .menu = {.title = "Who is on", .text = screen.summary.text}};
    for (MenuChoice choice = {0}; choice.id != MENU_BACK;) {
        if (choice.id != MENU_STALE) live_who_read(&screen.live);
        fill_menu(screens, &screen);
        choice = live_who_run_menu(screens->ui, &screen.live, &screen.menu);
        if (choice.id >= 0) open_entry(screens, &screen, choice);
    }
    who_free(&screen.live.who);
}
