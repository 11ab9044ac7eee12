/* The message and the key help of a race that is on, for a racer and for a spectator. */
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

static Look racer_message(const RaceScreen *screen, char *text, size_t size) {
    Game *game = screen->session->game;
    Look look = LOOK_WITH(STYLE_DANGER, BOLD);
    if (screen->asking == ASKING_TO_GIVE_UP)
        print_to(text, size, "Give up this race? y gives up, and any other key races on.");
    else if (game->now.outcome != PLAYING && game->now.outcome != WON)
        print_to(text, size, "%s Undo, and race on.", loss_text(game).text);
    else if (game_is_hopeless(game)) print_to(text, size, HOPELESS_TEXT);
    else look = LOOK(STYLE_PLAIN);
    if (!*text) print_to(text, size, "%s", screen->play.pane.message);
    add_hunter_warning(&screen->play.pane, text, size, &look);
    if (*text) return look;
    if (!screen->play.pane.panel_columns)
        print_to(text, size, "%s", chat_latest(screen->session).text);
    if (!*text) add_deadline(screen, text, size);
    if (*text || game->journal.count || !screen->play.pane.panel_columns) return LOOK(STYLE_GOAL);
    print_to(text, size, "Go! %s", track_advice(screen->race->record));
    return look;
}

void paint_racing(Ui *ui, void *context) {
    RaceScreen *screen = context;
    const Game *game = screen->session->game;
    if (!game) return;
    const Maze *maze = &game->board.maze;
    const bool first_person = pane_is_first_person(&screen->play.pane);
    char text[400] = "";
    const Look look = racer_message(screen, text, sizeof text);
    const KeyHelp keys[] = {
        command_help(ui, UP, maze_is_open(maze, game->now.player, UP) ? "go up" : NULL),
        command_help(ui, DOWN, maze_is_open(maze, game->now.player, DOWN) ? "go down" : NULL),
        {0, "arrows", first_person ? "walk, turn" : "move"},
        running_help(ui, !first_person),
        command_help(ui, WAIT, game->board.dynamic ? "wait" : NULL),
        command_help(ui, COMMAND_UNDO, "undo"),
        chat_key_help(screen),
        command_help(ui, COMMAND_VIEW,
                     game->board.rules.strength[RULE_FIRST_PERSON] ? NULL : "view"),
        {KEY_CODE_ESCAPE, NULL, "give up"},
        command_help(ui, COMMAND_QUIT, "quit")};
    paint_race_as_racer(screen, (Footer){text, look, keys, COUNT(keys)});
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
    Ui *ui = screen->play.pane.screens->ui;
    Input input = ui_next_input(ui, paint_watching, screen, NEVER);
    if (input.kind != INPUT_KEY || chat_handle_key(screen, input)) return true;
    const int command = ui_command(ui, &input);
    /* The key that won is often still held. */
    const bool still_held = screen->own_slot != NO_SLOT && ui_arrow(ui, input) != NO_ARROW;
    if (command == COMMAND_QUIT) ui_quit(ui);
    return still_held || spectator_handle_key(screen, input, command) ||
           input.key != KEY_CODE_ESCAPE;
}
