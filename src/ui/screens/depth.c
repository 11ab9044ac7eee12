/* One depth of a descent in play: its keys, and its two bottom rows. */
#include "delve.h"

/* For the last moment of a run, before its summary. */
enum { LAST_LOOK_MS = 1000 };

static bool has_tools(const Descent *descent) {
    for (BoonId tool = 0; tool < TOOLS; tool++)
        if (descent->uses[tool]) return true;
    return false;
}

static void paint_message(Delve *delve) {
    Ui *ui = delve->stage.visit->ui;
    const Descent *descent = &delve->venture.descent;
    const Lesson *lesson = &delve->lesson;
    char text[800];
    Look look = LOOK_WITH(STYLE_DANGER, BOLD);
    if (*PRINT(text, "%s", venture_plight(&delve->venture).text)) {
        if (descent->phase == DELVING)
            PRINT_MORE(text, " %s a life to begin this depth again.",
                       has_tools(descent) ? "Try a tool, or give up" : "Give up");
        put_message(ui, text, look);
        return;
    }
    look = LOOK(STYLE_PLAIN);
    PRINT(text, "%s", *delve->stage.remark ? delve->stage.remark : delve->remark);
    if (delve->lesson_keys && lesson->piece)
        PRINT_MORE(text, "%s%s is %s", *text ? " " : "", piece_glyph(ui, lesson->piece),
                   lesson->shown);
    else if (delve->lesson_keys) PRINT_MORE(text, "%s%s", *text ? " " : "", lesson->shown);
    add_warning(&delve->stage, text, sizeof text, &look);
    if (!*text && descent->oil <= LOW_OIL && !descent->hooded) {
        PRINT(text, "The torch gutters: %d oil left.", descent->oil);
        look = LOOK(STYLE_DANGER);
    }
    if (!*text) add_floor_advice(descent->game, text, sizeof text, &look);
    put_message(ui, text, look);
}

static void paint_keys(Delve *delve) {
    const Stage *stage = &delve->stage;
    Ui *ui = stage->visit->ui;
    Descent *descent = &delve->venture.descent;
    const Game *game = descent->game;
    const Route *plan = venture_oracle(&delve->venture);
    const bool on = descent->phase == DELVING, tools = on && has_tools(descent);
    const bool up = on && maze_is_open(&game->board.maze, game->now.player, UP),
               down = on && maze_is_open(&game->board.maze, game->now.player, DOWN);
    const KeyHelp keys[] = {
        {KEY_CODE_ENTER, NULL,
         descent->phase == FALLEN ? "go on"
         : tools                  ? "tools"
                                  : NULL},
        command_help(ui, COMMAND_RESTART, descent_is_hopeless(descent) ? "give up a life" : NULL),
        command_help(ui, UP, up ? "go up" : NULL),
        command_help(ui, DOWN, down ? "go down" : NULL),
        {0, "arrows",
         on && !plan && !up && !down ? (stage_is_inside(stage) ? "walk, turn" : "move") : NULL},
        command_help(ui, WAIT, on && game->board.lively ? "wait" : NULL),
        running_help(ui, on && !plan && !game->board.lively),
        command_help(ui, COMMAND_MAP,
                     stage->map ? "close map"
                     : on && (stage_is_inside(stage) || !view_fits(&stage->view) ||
                              game->board.maze.floors > 1)
                         ? "map"
                         : NULL),
        command_help(ui, COMMAND_HELP, "help"),
        command_help(ui, COMMAND_PAUSE, "menu"),
        command_help(ui, COMMAND_QUIT, "quit")};
    put_keys(ui, plan && ui_window(ui).rows > 1 ? paint_hint_word(stage, plan) : 1, keys,
             COUNT(keys));
}

static void paint(Ui *ui, void *context) {
    (void)ui;
    delve_paint_maze(context);
    paint_message(context);
    paint_keys(context);
}

static void paint_backdrop(Ui *ui, void *context) {
    (void)ui;
    delve_paint_maze(context);
}

static void give_order(Delve *delve, Input input, int command) {
    Order order;
    Error error;
    if (!stage_steer(&delve->stage, input, command, &order)) return;
    stage_expect_order(&delve->stage);
    const bool ok = venture_order(&delve->venture, order, &error);
    delve->last_key = input.key;
    delve_show(delve, ok ? NULL : &error);
    stage_show_order(&delve->stage, order, delve->venture.events);
}

static void yield(Delve *delve) {
    if (confirm(delve->stage.visit->ui, "Begin this depth again?",
                delve->venture.descent.lives > 1 ? "Yes, for a life"
                                                 : "Yes, and end the run: no life is left",
                paint_backdrop, delve) &&
        delve_do(delve, (Deed){.kind = DEED_YIELD}) && delve->venture.descent.phase == FALLEN)
        delve_do(delve, (Deed){.kind = DEED_RISE});
}

static void respond(Delve *delve, Input input, bool *runs_next) {
    Stage *stage = &delve->stage;
    Ui *ui = stage->visit->ui;
    int command = ui_command(ui, &input);
    const bool confirms =
        command == NO_COMMAND && (input.key == KEY_CODE_ENTER || input.key == ' ');
    input.run |= *runs_next;
    *runs_next = command == COMMAND_RUN && !*runs_next;
    PRINT(stage->remark, "%s", *runs_next ? "Run which way?" : "");
    if (stage->map && input.key == KEY_CODE_ESCAPE) command = COMMAND_MAP;
    if (command == COMMAND_QUIT) ui_leave(ui);
    else if (command == COMMAND_HELP) delve_help_screen(delve);
    else if (command == COMMAND_PAUSE) delve_pause_screen(delve, input.key == KEY_CODE_ESCAPE);
    else if (command == COMMAND_NEW) delve_pause_screen(delve, false);
    else if (command == COMMAND_RUN || stage_adjust(stage, command)) return;
    else if (delve->venture.descent.phase == FALLEN) {
        if (confirms || command == COMMAND_RESTART) delve_do(delve, (Deed){.kind = DEED_RISE});
    } else if (confirms || command == COMMAND_HINT) tools_screen(delve);
    else if (command == COMMAND_RESTART) yield(delve);
    else give_order(delve, input, command);
}

/* Moves that are still being pressed must not sweep it away. */
static void take_last_look(Delve *delve) {
    Ui *ui = delve->stage.visit->ui;
    for (const int64_t until = ui_now(ui) + LAST_LOOK_MS; ui_now(ui) < until;) {
        Input input = ui_next(ui, paint, delve, MIN(stage_next_frame(&delve->stage), until));
        if (ui_command(ui, &input) == COMMAND_QUIT) ui_leave(ui);
        if (ui_is_leaving(ui) || input.key == KEY_CODE_ENTER) return;
    }
}

void depth_screen(Delve *delve) {
    Ui *ui = delve->stage.visit->ui;
    const Descent *descent = &delve->venture.descent;
    bool runs_next = false;
    while ((descent->phase == DELVING || descent->phase == FALLEN) && !delve->leaving &&
           !ui_is_leaving(ui)) {
        const Input input = ui_next(ui, paint, delve, stage_next_frame(&delve->stage));
        if (input.kind == INPUT_KEY || input.kind == INPUT_CLICK) respond(delve, input, &runs_next);
    }
    if (descent->phase == PERISHED && descent_totals(descent).fate != BY_GIVING_UP &&
        ui_animates(ui))
        take_last_look(delve);
}
