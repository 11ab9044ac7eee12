/* One depth of a descent in play: its keys, and its two bottom rows. */
#include "descent_screen.h"

/* For the last moment of a run, before its summary. */
enum { LAST_LOOK_MS = 1000 };

static bool has_tools(const Descent *descent) {
    for (BoonId tool = 0; tool < TOOLS; tool++)
        if (descent->uses[tool]) return true;
    return false;
}

static void paint_message(DescentScreen *screen) {
    Ui *ui = screen->pane.screens->ui;
    const Descent *descent = &screen->session.descent;
    const Tip *tip = &screen->tip;
    char text[800];
    Look look = LOOK_WITH(STYLE_DANGER, BOLD);
    if (*PRINT(text, "%s", descent_warning(&screen->session).text)) {
        if (descent->phase == PHASE_EXPLORING)
            PRINT_MORE(text, " %s a life to begin this depth again.",
                       has_tools(descent) ? "Try a tool, or give up" : "Give up");
        put_message(ui, text, look);
        return;
    }
    look = LOOK(STYLE_PLAIN);
    PRINT(text, "%s", *screen->pane.message ? screen->pane.message : screen->message);
    if (screen->tip_keys && tip->piece)
        PRINT_MORE(text, "%s%s is %s", *text ? " " : "", piece_glyph(ui, tip->piece), tip->shown);
    else if (screen->tip_keys) PRINT_MORE(text, "%s%s", *text ? " " : "", tip->shown);
    add_warning(&screen->pane, text, sizeof text, &look);
    if (!*text && descent->oil <= LOW_OIL && !descent->hood_steps) {
        PRINT(text, "The torch gutters: %d oil left.", descent->oil);
        look = LOOK(STYLE_DANGER);
    }
    if (!*text) add_floor_advice(descent->game, text, sizeof text, &look);
    put_message(ui, text, look);
}

static void paint_keys(DescentScreen *screen) {
    const BoardPane *pane = &screen->pane;
    Ui *ui = pane->screens->ui;
    Descent *descent = &screen->session.descent;
    const Game *game = descent->game;
    const Route *plan = descent_session_oracle(&screen->session);
    const bool on = descent->phase == PHASE_EXPLORING, tools = on && has_tools(descent);
    const bool up = on && maze_is_open(&game->board.maze, game->now.player, UP),
               down = on && maze_is_open(&game->board.maze, game->now.player, DOWN);
    const KeyHelp keys[] = {
        {KEY_CODE_ENTER, NULL,
         descent->phase == PHASE_LIFE_LOST ? "go on"
         : tools                           ? "tools"
                                           : NULL},
        command_help(ui, COMMAND_RESTART, descent_is_unwinnable(descent) ? "give up a life" : NULL),
        command_help(ui, UP, up ? "go up" : NULL),
        command_help(ui, DOWN, down ? "go down" : NULL),
        {0, "arrows",
         on && !plan && !up && !down ? (pane_is_first_person(pane) ? "walk, turn" : "move") : NULL},
        command_help(ui, WAIT, on && game->board.dynamic ? "wait" : NULL),
        running_help(ui, on && !plan && !game->board.dynamic),
        command_help(ui, COMMAND_MAP,
                     pane->map_open ? "close map"
                     : on && (pane_is_first_person(pane) || !view_fits(&pane->view) ||
                              game->board.maze.floors > 1)
                         ? "map"
                         : NULL),
        command_help(ui, COMMAND_HELP, "help"),
        command_help(ui, COMMAND_PAUSE, "menu"),
        command_help(ui, COMMAND_QUIT, "quit")};
    put_key_help(ui, plan && ui_window(ui).rows > 1 ? paint_hint_word(pane, plan) : 1, keys,
                 COUNT(keys));
}

static void paint(Ui *ui, void *context) {
    (void)ui;
    paint_depth(context);
    paint_message(context);
    paint_keys(context);
}

static void paint_backdrop(Ui *ui, void *context) {
    (void)ui;
    paint_depth(context);
}

static void give_order(DescentScreen *screen, Input input, int command) {
    Command order;
    Error error;
    if (!pane_key_to_command(&screen->pane, input, command, &order)) return;
    pane_before_command(&screen->pane);
    const bool ok = descent_session_act(&screen->session, order, &error);
    screen->last_key = input.key;
    descent_screen_update(screen, ok ? NULL : &error);
    pane_after_command(&screen->pane, order, screen->session.events);
}

static void yield(DescentScreen *screen) {
    if (confirm(screen->pane.screens->ui, "Begin this depth again?",
                screen->session.descent.lives > 1 ? "Yes, for a life"
                                                  : "Yes, and end the run: no life is left",
                paint_backdrop, screen) &&
        descent_screen_do(screen, (DescentAction){.kind = DESCENT_RESTART}) &&
        screen->session.descent.phase == PHASE_LIFE_LOST)
        descent_screen_do(screen, (DescentAction){.kind = DESCENT_RESPAWN});
}

static void respond(DescentScreen *screen, Input input, bool *runs_next) {
    BoardPane *pane = &screen->pane;
    Ui *ui = pane->screens->ui;
    int command = ui_command(ui, &input);
    const bool confirms =
        command == NO_COMMAND && (input.key == KEY_CODE_ENTER || input.key == ' ');
    input.run |= *runs_next;
    *runs_next = command == COMMAND_RUN && !*runs_next;
    PRINT(pane->message, "%s", *runs_next ? "Run which way?" : "");
    if (pane->map_open && input.key == KEY_CODE_ESCAPE) command = COMMAND_MAP;
    if (command == COMMAND_QUIT) ui_quit(ui);
    else if (command == COMMAND_HELP) descent_help_screen(screen);
    else if (command == COMMAND_PAUSE) descent_pause_screen(screen, input.key == KEY_CODE_ESCAPE);
    else if (command == COMMAND_NEW) descent_pause_screen(screen, false);
    else if (command == COMMAND_RUN || pane_handle_view_key(pane, command)) return;
    else if (screen->session.descent.phase == PHASE_LIFE_LOST) {
        if (confirms || command == COMMAND_RESTART)
            descent_screen_do(screen, (DescentAction){.kind = DESCENT_RESPAWN});
    } else if (confirms || command == COMMAND_HINT) tools_screen(screen);
    else if (command == COMMAND_RESTART) yield(screen);
    else give_order(screen, input, command);
}

/* Moves that are still being pressed must not sweep it away. */
static void take_last_look(DescentScreen *screen) {
    Ui *ui = screen->pane.screens->ui;
    for (const int64_t until = ui_now(ui) + LAST_LOOK_MS; ui_now(ui) < until;) {
        Input input = ui_next_input(ui, paint, screen, MIN(pane_next_frame(&screen->pane), until));
        if (ui_command(ui, &input) == COMMAND_QUIT) ui_quit(ui);
        if (ui_is_quitting(ui) || input.key == KEY_CODE_ENTER) return;
    }
}

void depth_screen(DescentScreen *screen) {
    Ui *ui = screen->pane.screens->ui;
    const Descent *descent = &screen->session.descent;
    bool runs_next = false;
    while ((descent->phase == PHASE_EXPLORING || descent->phase == PHASE_LIFE_LOST) &&
           !screen->leaving && !ui_is_quitting(ui)) {
        const Input input = ui_next_input(ui, paint, screen, pane_next_frame(&screen->pane));
        if (input.kind == INPUT_KEY || input.kind == INPUT_CLICK)
            respond(screen, input, &runs_next);
    }
    if (descent->phase == PHASE_LOST && descent_totals(descent).death != DEATH_GAVE_UP &&
        ui_animates(ui))
        take_last_look(screen);
}
