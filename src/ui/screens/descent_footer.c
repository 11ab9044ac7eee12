/* Painting a depth in play: the maze, a message, and the keys that are of use. */
#include "descent_screen.h"
#include "look.h"

static bool has_tools(const Descent *descent) {
    for (BoonId tool = 0; tool < TOOLS; tool++)
        if (descent->uses[tool]) return true;
    return false;
}

static void paint_message(DescentScreen *screen) {
    Ui *ui = screen->play.pane.screens->ui;
    const Descent *descent = &screen->session->descent;
    const Tip *tip = &screen->tip;
    char text[800];
    if (*PRINT(text, "%s", descent_warning(screen->session).text)) {
        if (descent->phase == PHASE_EXPLORING)
            PRINT_MORE(text, " %s a life to begin this depth again.",
                       has_tools(descent) ? "Try a tool, or give up" : "Give up");
        put_message(ui, text, LOOK_WITH(STYLE_DANGER, BOLD));
        return;
    }
    Look look = LOOK(STYLE_PLAIN);
    PRINT(text, "%s", *screen->play.pane.message ? screen->play.pane.message : screen->message);
    const bool shows_tip = screen->tip_keys && !*text;
    /* A piece that is drawn as itself needs no symbol to name it. */
    if (shows_tip && tip->piece && screen->play.pane.view.zoom.kind != ZOOM_PICTURE)
        PRINT_MORE(text, "%s is %s", tip->piece->glyph, tip->shown);
    else if (shows_tip) PRINT_MORE(text, "%s", tip->piece ? tip->spoken : tip->shown);
    add_hunter_warning(&screen->play.pane, text, sizeof text, &look);
    if (!*text && descent->oil <= LOW_OIL && !descent->hood_steps) {
        PRINT(text, "The torch is low: %d oil left.", descent->oil);
        look = LOOK(STYLE_DANGER);
    }
    if (!*text) add_floor_advice(descent->game, text, sizeof text, &look);
    put_message(ui, text, look);
}

static void paint_keys(DescentScreen *screen) {
    const BoardPane *pane = &screen->play.pane;
    Ui *ui = pane->screens->ui;
    Descent *descent = &screen->session->descent;
    const Game *game = descent->game;
    const Route *plan = play_hint(&screen->play);
    const bool exploring = descent->phase == PHASE_EXPLORING,
               tools = exploring && has_tools(descent);
    const bool up = exploring && maze_is_open(&game->board.maze, game->now.player, UP),
               down = exploring && maze_is_open(&game->board.maze, game->now.player, DOWN);
    const KeyHelp keys[] = {
        {KEY_CODE_ENTER, NULL,
         descent->phase == PHASE_LIFE_LOST ? "go on"
         : tools                           ? "tools"
                                           : NULL},
        command_help(ui, COMMAND_RESTART, descent_is_unwinnable(descent) ? "give up a life" : NULL),
        command_help(ui, UP, up ? "go up" : NULL),
        command_help(ui, DOWN, down ? "go down" : NULL),
        {0, "arrows",
         exploring && !plan && !up && !down ? (pane_is_first_person(pane) ? "walk, turn" : "move")
                                            : NULL},
        command_help(ui, WAIT, exploring && game->board.dynamic ? "wait" : NULL),
        command_help(ui, COMMAND_LOOK, exploring ? "look" : NULL),
        running_help(ui, exploring && !plan && !game->board.dynamic),
        command_help(ui, COMMAND_MAP,
                     pane->map_open ? "close map"
                     : exploring && (pane_is_first_person(pane) || !view_fits(&pane->view) ||
                                     game->board.maze.floors > 1)
                         ? "map"
                         : NULL),
        command_help(ui, COMMAND_HELP, "help"),
        command_help(ui, COMMAND_PAUSE, "menu"),
        command_help(ui, COMMAND_QUIT, "quit")};
    put_key_help(ui, plan && ui_window(ui).rows > 1 ? paint_hint_word(pane, plan) : 1, keys,
                 COUNT(keys));
}

void paint_depth(Ui *ui, void *context) {
    DescentScreen *screen = context;
    pane_paint(&screen->play.pane, play_hint(&screen->play));
    if (pane_has_two_top_rows(&screen->play.pane)) paint_inventory(ui, &screen->session->descent);
}

void paint_descent(Ui *ui, void *context) {
    const BoardPane *pane = &((const PlayScreen *)context)->pane;
    paint_depth(ui, context);
    if (pane_is_looking(pane)) {
        paint_look_footer(pane);
        return;
    }
    paint_message(context);
    paint_keys(context);
}
