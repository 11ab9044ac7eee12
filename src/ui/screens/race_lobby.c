/* The lobby before a race: who is present and ready, and the settings that the room's owner
 * chooses. It shows no clock or animation, so an idle lobby sends nothing to the terminal. */
#include "race_screen.h"

#include <mazeplay/engine/race/bot.h>

enum { READY, MAZE, SEED, BOTS, STRENGTH, CODE, START, CALL };
enum { LANE_COLUMNS = 60, LANE_GAP = 2, MENU_COLUMNS = 40, MIN_MENU_ROWS = 3 };
/* A lane that is narrower than this has room for little but the name. */
enum { NARROW_LANE_COLUMNS = 22 };

typedef struct {
    Rect area;
    int number, digits; /* the number counts from 0 */
} Lane;

/* Draws one racer's row: number, name, `about`, dots, `state` and a star. */
static void paint_lane(Ui *ui, Lane lane, const char *name, const char *about, const char *state,
                       Look state_look) {
    const Rect row = lane.area;
    const bool has_star = row.columns >= NARROW_LANE_COLUMNS;
    const int right = row.left + row.columns - (has_star ? 2 : 0), end = right - text_width(state);
    char label[16];
    const int left =
        put_text(ui, row.top, row.left, 3, PRINT(label, "%*d ", lane.digits, lane.number + 1),
                 LOOK(STYLE_FADED));
    int x = put_text(ui, row.top, left, end - left, name, LOOK_WITH(STYLE_PLAIN, BOLD));
    /* In a narrow window `about` moves towards the name, and is left out if it still does
     * not fit. */
    const int at = MAX(x + 1, MIN(left + MAX_NAME_COLUMNS + 3, end - text_width(about)));
    if (*about && at + text_width(about) <= end)
        x = put_text(ui, row.top, at, end - at, about, LOOK(STYLE_DIM));
    for (x += 1 + (x + 1 - left) % 2; x < end; x += 2)
        put_text(ui, row.top, x, 1, "·", LOOK(racer_style(lane.number % RACER_COLOURS)));
    put_text(ui, row.top, end, right - end, state, state_look);
    if (has_star) put_text(ui, row.top, right + 1, 1, "★", LOOK(STYLE_GOAL));
}

static void paint_member(const RaceScreen *screen, Lane lane, const RoomMember *member) {
    Ui *ui = screen->play.pane.screens->ui;
    const RaceSession *session = screen->session;
    const char *phrase = race_session_phrase(session, member);
    const bool is_own = member == race_session_member(session) && session->base.player->rooms;
    char about[64] = "", state[32] = "";
    if (session->room.settings.track == CUP_TRACKS && session->room.cup_races % CUP_RACES)
        PRINT(about, "%d points", room_points(&session->room, &member->racer));
    else if (member->racer.program) PRINT(about, "program");
    else if (member->racer.player != NO_PLAYER) PRINT(about, "rating %d", member->racer.rating);
    if (is_own) PRINT_MORE(about, "%s(you)", *about ? " " : "");
    if (phrase || member->ready || lane.area.columns >= NARROW_LANE_COLUMNS)
        PRINT(state, " %s ", phrase ? phrase : member->ready ? "ready" : "not yet");
    paint_lane(ui, lane, member->racer.name, about, state,
               phrase          ? LOOK_WITH(STYLE_ACCENT, BOLD)
               : member->ready ? badge_look(ui, STYLE_HINT)
                               : LOOK(STYLE_DIM));
}

/* The members who are present, and the bots of a private room. */
static int count_lanes_taken(const RaceSession *session) {
    const int present = room_count_present(&session->room, session->now);
    return present + (session->room.is_public ? 0 : room_count_bots(&session->room, present));
}

/* Fills `across` columns of lanes. If that is too few, the last says how many are left out. */
static void paint_lanes(const RaceScreen *screen, Rect area, int across) {
    Ui *ui = screen->play.pane.screens->ui;
    const RaceRoom *room = &screen->session->room;
    const RoomMember *member = room->members, *const end = member + room->member_count;
    const int lanes = area.rows * across, taken = count_lanes_taken(screen->session),
              pitch = (area.columns + LANE_GAP) / across;
    char more[32];
    for (int i = 0, bot = 0; i < MIN(lanes, taken); i++) {
        const Lane lane = {
            {area.top + i % area.rows, area.left + i / area.rows * pitch, 1, pitch - LANE_GAP},
            i,
            lanes > 9 ? 2 : 1};
        while (member < end && !member_is_present(member, screen->session->now)) member++;
        if (i == lanes - 1 && i && taken > lanes)
            put_text(ui, lane.area.top, lane.area.left, lane.area.columns,
                     PRINT(more, "and %d more", taken - i), LOOK(STYLE_DIM));
        else if (member < end) paint_member(screen, lane, member++);
        else {
            const Racer racer = bot_racer(bot, room_bot_strength(room, bot));
            paint_lane(ui, lane, racer.name, racer_label(&racer).text, "", LOOK(STYLE_DIM));
            bot++;
        }
    }
}

static void paint_backdrop(Ui *ui, void *context) {
    RaceScreen *screen = context;
    const RaceSession *session = screen->session;
    Menu *menu = &screen->lobby;
    const Rect window = ui_window(ui);
    const Sentence waiting = lobby_text(session, "Press Enter");
    const Look bold = LOOK_WITH(STYLE_PLAIN, BOLD);
    const Sentence cup = cup_text(&session->room);
    const char *warning = !*cup.text && session->base.player->guest && !session->request.spectating
                              ? "If a named player races too, your moves are stored."
                              : "";
    const int gap = window.rows >= 22, warning_gap = gap && *warning,
              above = put_sentence(ui, -1, waiting.text, bold) +
                      put_sentence(ui, -1, warning, bold) + 2 + 2 * gap + warning_gap,
              room = window.rows - above - 1, taken = count_lanes_taken(session),
              beside_menu = MAX(room - menu->count, 0),
              across = taken > beside_menu && window.columns >= MENU_COLUMNS ? 2 : 1,
              columns = MIN(across * LANE_COLUMNS, window.columns - 2),
              /* If the lanes need more rows than the menu leaves, the menu scrolls. */
        lanes = !session->log
                    ? 0
                    : MIN((taken + across - 1) / across, MAX(beside_menu, room - MIN_MENU_ROWS));
    char title[64] = "Race the bots";
    if (*session->request.room) PRINT(title, "Room %s", session->request.room);
    else if (session->base.player->rooms) PRINT(title, "Open race");
    put_heading(ui, title, session->request.spectating ? "Watching" : "");
    int y = MAX(1, (window.rows - lanes - menu->count - above) / 2);
    y = put_sentence(ui, y, waiting.text, bold);
    put_centred(ui, y, window, cup.text, LOOK(STYLE_GOAL));
    if (lanes) y = put_sentence(ui, y, warning, LOOK(STYLE_DIM)) + warning_gap;
    paint_lanes(screen, (Rect){y, (window.columns - columns) / 2, lanes, columns}, across);
    y = MIN(y + lanes + gap, window.rows - 1);
    menu->area =
        (Rect){y, MAX(0, window.columns - MENU_COLUMNS) / 2,
               MIN(menu->count, MAX(window.rows - y - 2, 1)), MIN(MENU_COLUMNS, window.columns)};
}

/* The menu keeps a pointer into `note`. */
static void fill_menu(RaceScreen *screen, const Sentence *note) {
    const RaceSession *session = screen->session;
    const RaceRoom *room = &session->room;
    const RoomMember *own = race_session_member(session);
    Menu *menu = &screen->lobby;
    const bool owner = race_session_owns_room(session);
    *menu = (Menu){.title = "",
                   .selected = menu->selected,
                   .backdrop = paint_backdrop,
                   .context = screen,
                   .extra_key = 'x',
                   .extra_action = own && own->ready ? "not ready" : NULL,
                   .live = true};
    menu_add(menu, READY,
             !own         ? "Leave"
             : own->ready ? "You are ready"
                          : "Ready",
             !own              ? NULL
             : room->is_public ? "It starts as soon as all are ready."
                               : note->text);
    if (session->log && !room->is_public)
        add_adjustable(menu, MAZE, "Maze", note->text, "%s", track_title(room).text)->adjustable =
            owner;
    if (owner && track_has_seed(room))
        add_adjustable(menu, SEED, "Each race", note->text,
                       room->settings.reseeds ? "a new one" : "the same");
    if (owner) {
        add_adjustable(menu, BOTS, "Bots", "They see what you see, and take wrong turns too.", "%d",
                       room->settings.bots);
        add_adjustable(
            menu, STRENGTH, "Their strength", "A sharp one looks far ahead, and is quick.", "%s",
            room->settings.strength == MIXED_STRENGTHS ? "mixed"
                                                       : STRENGTH_NAMES[room->settings.strength]);
        menu_add(menu, CODE, "Type a code", "Race in any game, under any rules.");
    }
    if (owner && session->base.player->rooms)
        menu_add(menu, START, "Start now", "With those who are ready. The others watch.");
    if (own && session->base.player->rooms)
        add_adjustable(menu, CALL, "Call out", "Enter or t calls it.", "%s",
                       PHRASES[screen->phrase])
            ->hotkey = CHAT_KEY;
    if (menu->items[MIN(menu->selected, menu->count - 1)].id < CODE)
        menu->enter_action = own ? "ready" : "leave";
}

static void change(RaceScreen *screen, int id, int by) {
    const RaceRoom *room = &screen->session->room;
    RaceSettings chosen = room->settings;
    const int min_bots = !screen->session->base.player->rooms;
    if (id == CALL) {
        screen->phrase = cycle(screen->phrase, by, PHRASE_COUNT);
        return;
    }
    if (id == SEED) chosen.reseeds = !chosen.reseeds;
    if (id == BOTS)
        chosen.bots = min_bots + cycle(chosen.bots - min_bots, by, RACE_SLOTS - min_bots);
    if (id == STRENGTH) chosen.strength = cycle(chosen.strength, by, MIXED_STRENGTHS + 1);
    while (id == MAZE && (chosen.track == room->settings.track ||
                          (chosen.track == CUSTOM_TRACK && !room->code.length)))
        chosen.track =
            CUSTOM_TRACK + cycle(chosen.track - CUSTOM_TRACK, by, TRACK_COUNT - CUSTOM_TRACK);
    race_session_choose(screen->session, chosen);
}

static bool accept_code(void *context, const char *answer, Error *error) {
    RaceSession *session = context;
    if (race_session_choose_code(session, answer, error)) return true;
    *error = *player_work_error(session->base.player, error);
    return false;
}

static void choose(RaceScreen *screen, int id) {
    RaceSession *session = screen->session;
    Ui *ui = screen->play.pane.screens->ui;
    if (id == CALL) play_command(&screen->play, (Command){DO_SAY, .number = screen->phrase + 1});
    else if (id == CODE) {
        /* Stop a race from starting while the prompt is open. */
        race_session_set_ready(session, false);
        race_session_choose(session, session->room.settings);
        if (ui_prompt(ui,
                      (Question){.title = "A game's code",
                                 .text = "Such as wilson:14x10:42+keys=2, or board:..."},
                      accept_code, session))
            screen->lobby.selected = 0;
    } else play_command(&screen->play, (Command){.kind = id == START ? DO_START : DO_READY});
}

void show_lobby(RaceScreen *screen) {
    Menu *menu = &screen->lobby;
    const Sentence note = track_description(&screen->session->room);
    fill_menu(screen, &note);
    const MenuChoice choice = menu_run(screen->play.pane.screens->ui, menu);
    if (choice.id == MENU_STALE) return;
    if (choice.id == MENU_BACK || !race_session_member(screen->session))
        screen->play.leaving = true;
    else if (choice.change == MENU_EXTRA) race_session_set_ready(screen->session, false);
    else if (choice.change) change(screen, choice.id, choice.change);
    else choose(screen, choice.id);
}
