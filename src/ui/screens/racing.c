/* The keys and the messages of a race that is on. */
#include "race_screen.h"

static int seconds_left(const RaceScreen *screen) {
    return (int)MAX((race_deadline(screen->race) - screen->time + 999) / 1000, 0);
}

/* Empty while the end is far off. */
static void add_deadline(const RaceScreen *screen, char *text, size_t size) {
    enum { NEAR_SECONDS = 60 };
    const int leader = race_slot_in_place(screen->race, 1);
    if (runner_has_finished(screen->race, leader))
        print_more(text, size, "%s has finished. ",
                   screen->race->record->entrants[leader].racer.name);
    if (*text || seconds_left(screen) <= NEAR_SECONDS)
        print_more(text, size, "The race ends in %d s.", seconds_left(screen));
}

static Look word_to_racer(const RaceScreen *screen, char *text, size_t size) {
    Game *game = screen->session->game;
    Look look = LOOK_WITH(STYLE_DANGER, BOLD);
    if (screen->asking == ASKING_TO_GIVE_UP)
        print_to(text, size, "Give up this race? y gives up, and any other key races on.");
    else if (game->now.outcome != PLAYING && game->now.outcome != WON)
        print_to(text, size, "%s Undo, and race on.", loss_text(game).text);
    else if (game_is_hopeless(game)) print_to(text, size, HOPELESS_TEXT);
    else look = LOOK(STYLE_PLAIN);
    if (!*text) print_to(text, size, "%s", screen->pane.message);
    add_warning(&screen->pane, text, size, &look);
    if (*text) return look;
    if (!screen->pane.panel_columns) print_to(text, size, "%s", chat_latest(screen->session).text);
    if (!*text) add_deadline(screen, text, size);
    if (*text || game->journal.count || !screen->pane.panel_columns) return LOOK(STYLE_GOAL);
    print_to(text, size, "Go! %s", track_advice(screen->race->record));
    return look;
}

static void paint_racing(Ui *ui, void *context) {
    RaceScreen *screen = context;
    const Game *game = screen->session->game;
    const Maze *maze = &game->board.maze;
    const bool inside = pane_is_first_person(&screen->pane);
    char text[400] = "";
    const Look look = word_to_racer(screen, text, sizeof text);
    const KeyHelp keys[] = {
        command_help(ui, UP, maze_is_open(maze, game->now.player, UP) ? "go up" : NULL),
        command_help(ui, DOWN, maze_is_open(maze, game->now.player, DOWN) ? "go down" : NULL),
        {0, "arrows", inside ? "walk, turn" : "move"},
        running_help(ui, !inside),
        command_help(ui, WAIT, game->board.dynamic ? "wait" : NULL),
        command_help(ui, COMMAND_UNDO, "undo"),
        chat_key_help(screen),
        command_help(ui, COMMAND_VIEW,
                     game->board.rules.strength[RULE_FIRST_PERSON] ? NULL : "view"),
        {KEY_CODE_ESCAPE, NULL, "give up"},
        command_help(ui, COMMAND_QUIT, "quit")};
    paint_race_as_racer(screen, (Footer){text, look, keys, COUNT(keys)});
}

/* With no order, the next stride of a run. */
static void give_order(RaceScreen *screen, const Command *order) {
    BoardPane *pane = &screen->pane;
    Events events;
    Error error;
    pane_before_command(pane);
    if (!(order ? race_session_act(screen->session, *order, &events, &error)
                : race_session_step(screen->session, &events, &error)))
        screens_report(pane->screens, &error);
    PRINT(pane->message, "%s", screen->session->message.text);
    pane_after_command(pane, order ? *order : (Command){.kind = DO_RUN}, events);
}

static const char *refusal_of(int command) {
    switch (command) {
    case COMMAND_HINT: return "A race has no hints.";
    case COMMAND_PAUSE: return "A race has no pause.";
    case COMMAND_HELP: return "Be the first at the star. The rest of the help can wait.";
    case COMMAND_NEW:
    case COMMAND_RESTART: return "A race has one maze and one start. Undo takes a step back.";
    default: return NULL;
    }
}

/* With nobody else in an open race there is no one to end it, and no friend to come back to. */
static void quit(RaceScreen *screen) {
    const RaceRoom *room = &screen->session->room;
    if (room->is_public && room_count_present(room, screen->session->now) == 1)
        race_session_give_up(screen->session);
    ui_quit(screen->pane.screens->ui);
}

static void respond(RaceScreen *screen, Input input) {
    BoardPane *pane = &screen->pane;
    const int command = ui_command(pane->screens->ui, &input);
    const bool giving_up = screen->asking == ASKING_TO_GIVE_UP,
               running = screen->asking == ASKING_WAY;
    Command order;
    input.run |= running;
    screen->asking = ASKING_NOTHING;
    pane->message[0] = '\0';
    if (giving_up && input.key == 'y') race_session_give_up(screen->session);
    else if (input.key == KEY_CODE_ESCAPE && pane->map_open)
        pane_handle_view_key(pane, COMMAND_MAP);
    else if (input.key == KEY_CODE_ESCAPE)
        screen->asking = giving_up ? ASKING_NOTHING : ASKING_TO_GIVE_UP;
    else if (command == COMMAND_QUIT) quit(screen);
    else if (command == COMMAND_RUN) {
        screen->asking = running ? ASKING_NOTHING : ASKING_WAY;
        PRINT(pane->message, "%s", running ? "" : "Run which way?");
    } else if (refusal_of(command)) PRINT(pane->message, "%s", refusal_of(command));
    else if (!pane_handle_view_key(pane, command) &&
             pane_key_to_command(pane, input, command, &order))
        give_order(screen, &order);
}

bool racing_turn(RaceScreen *screen) {
    Ui *ui = screen->pane.screens->ui;
    RaceSession *session = screen->session;
    screen->pane.match.game = session->game;
    const int64_t stride = session->next_step_at == NEVER
                               ? NEVER
                               : ui_now(ui) + session->next_step_at - monotonic_ms(),
                  frame = pane_next_frame(&screen->pane);
    const Input input = ui_next_input(ui, paint_racing, screen, frame == NEVER ? stride : frame);
    if (race_session_phase(session) != RACE_RUNNING) return true;
    if (input.kind == INPUT_TIMEOUT && monotonic_ms() >= session->next_step_at)
        give_order(screen, NULL);
    if ((input.kind == INPUT_KEY || input.kind == INPUT_CLICK) && !chat_handle_key(screen, input))
        respond(screen, input);
    return true;
}

static void paint_watching(Ui *ui, void *context) {
    RaceScreen *screen = context;
    const int slot = screen->own_slot;
    char text[400] = "", deadline[128] = "";
    add_deadline(screen, deadline, sizeof deadline);
    if (slot != NO_SLOT && runner_has_finished(screen->race, slot))
        PRINT(text, "Solved! You came %s, in %s. The others have %d s.",
              ordinal(screen->race->runners[slot].place).text,
              time_label(runner_time(screen->race, slot), true).text, seconds_left(screen));
    else if (slot == NO_SLOT && race_session_member(screen->session))
        PRINT(text, "Waiting for the next race. %s", deadline);
    else PRINT(text, "%s%s", slot != NO_SLOT ? "You gave up. " : "", deadline);
    const KeyHelp keys[] = {{KEY_CODE_TAB, NULL, "follow a racer"},
                            command_help(ui, COMMAND_VIEW, "view"),
                            chat_key_help(screen),
                            {KEY_CODE_ESCAPE, NULL, "leave"},
                            command_help(ui, COMMAND_QUIT, "quit")};
    paint_race_as_spectator(screen, (Footer){text, LOOK_WITH(STYLE_GOAL, BOLD), keys, COUNT(keys)});
}

bool watching_turn(RaceScreen *screen) {
    Ui *ui = screen->pane.screens->ui;
    Input input = ui_next_input(ui, paint_watching, screen, NEVER);
    if (input.kind != INPUT_KEY || chat_handle_key(screen, input)) return true;
    const int command = ui_command(ui, &input);
    /* The key that won is often still held. */
    const bool overshot = screen->own_slot != NO_SLOT && ui_arrow(ui, input) != NO_ARROW;
    if (command == COMMAND_QUIT) ui_quit(ui);
    return overshot || spectator_handle_key(screen, input, command) || input.key != KEY_CODE_ESCAPE;
}
