/* Before a race: who is there and ready, and what its opener chooses. Nothing here ticks, so a
 * lobby that waits sends nothing. */
#include "arena.h"

#include <mazeplay/engine/race/bot.h>

enum { READY, MAZE, SEED, BOTS, STRENGTH, CODE, START, CALL };
enum { LANE_COLUMNS = 60, MENU_COLUMNS = 40 };

static void paint_lane(Ui *ui, Rect lane, int number, const char *name, const char *about,
                       int state_columns) {
    enum { NAME_COLUMNS = NAME_SIZE + 4 };
    char label[4];
    put_text(ui, lane.top, lane.left, 2, PRINT(label, "%d", number + 1), LOOK(STYLE_FADED));
    int x = put_text(ui, lane.top, lane.left + 2, NAME_SIZE, name, LOOK_WITH(STYLE_PLAIN, BOLD));
    /* It moves closer to the name before it is left out. */
    const int end = lane.left + lane.columns - 2 - state_columns,
              left = MAX(x + 1, MIN(lane.left + NAME_COLUMNS, end - text_width(about)));
    if (*name) x = put_field(ui, lane.top, left, end - left, about, LOOK(STYLE_DIM)) + 1;
    for (x += (x - lane.left) % 2; x < lane.left + lane.columns - 2; x += 2)
        put_text(ui, lane.top, x, 1, "·", LOOK(*name ? racer_style(number) : STYLE_FADED));
    put_text(ui, lane.top, lane.left + lane.columns - 1, 1, "★",
             LOOK(*name ? STYLE_GOAL : STYLE_FADED));
}

static void paint_member(const Arena *arena, Rect lane, int number, const Member *member) {
    Ui *ui = arena->stage.visit->ui;
    const Meet *meet = arena->meet;
    const char *phrase = meet_phrase(meet, member);
    char about[64] = "", state[32];
    if (meet->room.programme.track == CUP_TRACKS && meet->room.cup_races % CUP_RACES)
        PRINT(about, "%d points", room_points(&meet->room, &member->racer));
    else if (member->racer.player != NO_PLAYER) PRINT(about, "rating %d", member->racer.rating);
    if (member == meet_member(meet) && meet->seat->hall)
        PRINT_MORE(about, "%s(you)", *about ? " " : "");
    PRINT(state, " %s ", phrase ? phrase : member->ready ? "ready" : "not yet");
    paint_lane(ui, lane, number, member->racer.name, about, text_width(state));
    put_text(ui, lane.top, lane.left + lane.columns - 2 - text_width(state), lane.columns, state,
             phrase          ? LOOK_WITH(STYLE_ACCENT, BOLD)
             : member->ready ? badge_look(ui, STYLE_HINT)
                             : LOOK(STYLE_DIM));
}

static void paint_lanes(const Arena *arena, Rect area) {
    Ui *ui = arena->stage.visit->ui;
    const Room *room = &arena->meet->room;
    int number = 0;
    for (const Member *member = room->members; member < room->members + room->member_count;
         member++)
        if (member_is_present(member, arena->meet->now) && number < area.rows) {
            paint_member(arena, (Rect){area.top + number, area.left, 1, area.columns}, number,
                         member);
            number++;
        }
    for (int bot = 0, bots = room->open ? 0 : room_count_bots(room, number); number < area.rows;
         number++, bot++) {
        const Racer racer = bot_racer(bot, room_bot_strength(room, bot));
        paint_lane(ui, (Rect){area.top + number, area.left, 1, area.columns}, number,
                   bot < bots ? racer.name : "", racer_label(&racer).text, 0);
    }
}

static Sentence what_is_awaited(const Meet *meet) {
    const Room *room = &meet->room;
    const Member *own = meet_member(meet);
    const int present = room_count_present(room, meet->now),
              unready = present - room_count_ready(room, meet->now);
    Sentence words;
    if (!meet->log)
        PRINT(words.text, "Waiting for %s%s%s.", *meet->invitation.room ? "room " : "an open race",
              meet->invitation.room, *meet->invitation.room ? " to open" : "");
    else if (room->open)
        PRINT(words.text,
              "Waiting a few seconds for others. Bots and recorded runs fill the field.");
    else if (room->hurried) PRINT(words.text, "Waiting a few seconds. Enter starts the race now.");
    else if (present + room_count_bots(room, present) < 2 && meet->seat->hall)
        PRINT(words.text, "Waiting for a friend. Tell them to connect with: race %s",
              meet->invitation.room);
    else if (own && !own->ready)
        PRINT(words.text, "Waiting for you. Press Enter when you are ready.");
    else if (room_can_start(room, meet->now))
        PRINT(words.text, "Waiting for %d more to be ready, but for %d seconds at most.", unready,
              PATIENCE_FOR_THE_UNREADY_MS / 1000);
    else PRINT(words.text, "Waiting for %s to be ready.", own ? "the others" : "the racers");
    return words;
}

static void paint_backdrop(Ui *ui, void *context) {
    Arena *arena = context;
    const Meet *meet = arena->meet;
    Menu *menu = &arena->lobby;
    const Rect window = ui_window(ui);
    const Sentence awaited = what_is_awaited(meet);
    const Look bold = LOOK_WITH(STYLE_PLAIN, BOLD);
    const int columns = MIN(LANE_COLUMNS, window.columns - 2), gap = window.rows >= 22,
              above = put_sentence(ui, -1, awaited.text, bold) + 3 + 2 * gap,
              lanes = clamp(window.rows - menu->count - above - 1, 0, meet->log ? RACE_SEATS : 0);
    char title[64] = "Race the bots";
    if (*meet->invitation.room) PRINT(title, "Room %s", meet->invitation.room);
    else if (meet->seat->hall) PRINT(title, "Open race");
    put_heading(ui, title, meet->invitation.spectating ? "Spectating" : "");
    int y = MAX(1, (window.rows - lanes - menu->count - above) / 2);
    y = put_sentence(ui, y, awaited.text, bold);
    put_centred(ui, y, window, cup_words(&meet->room).text, LOOK(STYLE_GOAL));
    y += lanes > 0;
    paint_lanes(arena, (Rect){y, (window.columns - columns) / 2, lanes, columns});
    y = MIN(y + lanes + gap, window.rows - 1);
    menu->place = (Rect){y, MAX(0, window.columns - MENU_COLUMNS) / 2,
                         MIN(menu->count, window.rows - y - 1), MIN(MENU_COLUMNS, window.columns)};
}

static void add_choice(Arena *arena, int id, const char *label, const char *note,
                       const char *value) {
    Item *item = menu_add(&arena->lobby, id, label, note);
    item->adjustable = id == CALL || meet_may_choose(arena->meet);
    PRINT(item->value, "%s", value);
}

/* `note` has to last for as long as the menu shows. */
static void fill_menu(Arena *arena, const Sentence *note) {
    const Meet *meet = arena->meet;
    const Room *room = &meet->room;
    const Member *own = meet_member(meet);
    Menu *menu = &arena->lobby;
    char number[8];
    menu->count = 0;
    menu->enter_action = own ? "ready" : "leave";
    menu->extra_action = own && own->ready ? "not ready" : NULL;
    menu_add(menu, READY,
             !own         ? "Leave"
             : own->ready ? "You are ready"
                          : "Ready",
             !own         ? NULL
             : room->open ? "It starts as soon as all are ready."
                          : note->text);
    if (meet->log && !room->open)
        add_choice(arena, MAZE, "Maze", note->text, programme_title(room).text);
    if (meet_may_choose(meet) && programme_has_seed(room))
        add_choice(arena, SEED, "Each race", note->text,
                   room->programme.reseeds ? "a new one" : "the same");
    if (meet_may_choose(meet)) {
        add_choice(arena, BOTS, "Bots", "They see what you see, and take wrong turns too.",
                   PRINT(number, "%d", room->programme.bots));
        add_choice(arena, STRENGTH, "Their strength", "A sharp one looks far ahead, and is quick.",
                   room->programme.strength == MIXED_STRENGTHS
                       ? "mixed"
                       : STRENGTH_NAMES[room->programme.strength]);
        menu_add(menu, CODE, "Type a code", "Race in any game, under any rules.");
    }
    if (meet_may_choose(meet) && meet->seat->hall)
        menu_add(menu, START, "Start now", "With those who are ready. The others watch.");
    if (own && meet->seat->hall) {
        add_choice(arena, CALL, "Call out", "Enter or t calls it.", PHRASES[arena->phrase]);
        menu->items[menu->count - 1].hotkey = TALK_KEY;
    }
    menu->enter_action =
        menu->items[MIN(menu->selected, menu->count - 1)].id < CODE ? menu->enter_action : NULL;
}

static void change(Arena *arena, int id, int by) {
    const Room *room = &arena->meet->room;
    Programme chosen = room->programme;
    const int fewest = !arena->meet->seat->hall;
    if (id == CALL) {
        arena->phrase = cycle(arena->phrase, by, PHRASE_COUNT);
        return;
    }
    if (id == SEED) chosen.reseeds = !chosen.reseeds;
    if (id == BOTS) chosen.bots = fewest + cycle(chosen.bots - fewest, by, RACE_SEATS - fewest);
    if (id == STRENGTH) chosen.strength = cycle(chosen.strength, by, MIXED_STRENGTHS + 1);
    while (id == MAZE && (chosen.track == room->programme.track ||
                          (chosen.track == OWN_TRACK && !room->code.length)))
        chosen.track = OWN_TRACK + cycle(chosen.track - OWN_TRACK, by, TRACK_COUNT - OWN_TRACK);
    meet_choose(arena->meet, chosen);
}

static bool take_code(void *context, const char *answer, Error *error) {
    Meet *meet = context;
    if (meet_choose_code(meet, answer, error)) return true;
    *error = *seat_blame(meet->seat, error);
    return false;
}

static void choose(Arena *arena, int id) {
    Meet *meet = arena->meet;
    Ui *ui = arena->stage.visit->ui;
    Error error;
    if (id == CALL) meet_call(meet, arena->phrase);
    else if (id == CODE) {
        /* No race is to start meanwhile. */
        meet_set_ready(meet, false);
        meet_choose(meet, meet->room.programme);
        if (ui_ask(ui,
                   (Question){.title = "A game's code",
                              .text = "Such as wilson:14x10:42+keys=2, or board:..."},
                   take_code, meet))
            arena->lobby.selected = 0;
    } else if (id != START) meet_set_ready(meet, true);
    else if (!meet_start_now(meet, &error)) visit_report(arena->stage.visit, &error);
    else if (!meet->room.running)
        ui_notify(ui, "A race takes two. Add a bot, or wait for a friend.");
}

bool lobby_turn(Arena *arena) {
    Menu *menu = &arena->lobby;
    const Sentence note = programme_note(&arena->meet->room);
    const int selected = menu->selected;
    *menu = (Menu){.title = "",
                   .selected = selected,
                   .backdrop = paint_backdrop,
                   .context = arena,
                   .extra_key = 'x',
                   .live = true};
    fill_menu(arena, &note);
    const MenuChoice choice = menu_run(arena->stage.visit->ui, menu);
    /* Someone who is looking through the choices is not to be hurried. */
    if (menu->selected && arena->meet->room.hurried)
        meet_choose(arena->meet, arena->meet->room.programme);
    if (choice.id == MENU_STALE) return true;
    if (choice.id == MENU_BACK || !meet_member(arena->meet)) return false;
    if (choice.change == MENU_EXTRA) meet_set_ready(arena->meet, false);
    else if (choice.change) change(arena, choice.id, choice.change);
    else choose(arena, choice.id);
    return true;
}
