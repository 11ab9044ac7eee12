#include "pane.h"

#include <mazeplay/engine/game/surroundings.h>

enum { HINT_WIDTH = 14 };

void add_hunter_warning(const BoardPane *pane, char *text, size_t size, Look *look) {
    const Game *game = pane->board.game;
    const HunterSound sound =
        pane_is_first_person(pane) ? game_hear_hunter(game) : (HunterSound){0};
    if (!sound.steps || game->now.outcome != PLAYING) return;
    print_more(text, size, "%sThe %s is near, %d step%s %s!", *text ? " " : "",
               board_hunter(&game->board)->kind->name, sound.steps, plural((uint64_t)sound.steps),
               relative_direction_name(pane_facing(pane).facing, sound.direction));
    *look = LOOK_WITH(STYLE_DANGER, BOLD);
}

void add_floor_advice(const Game *game, char *text, size_t size, Look *look) {
    const Maze *maze = &game->board.maze;
    const int goal_floor = maze_place(maze, maze->goals[0]).z;
    if (goal_floor == maze_place(maze, game->now.player).z) return;
    print_to(text, size, "The goal is on floor %d.", goal_floor + 1);
    *look = LOOK(STYLE_DIM);
}

/* Some terminals, such as PuTTY and the Linux console, send no Shift with an arrow. */
KeyHelp running_help(const Ui *ui, bool wanted) {
    return ui_capabilities(ui)->shifted_arrows
               ? (KeyHelp){0, "shift", wanted ? "runs" : NULL}
               : command_help(ui, COMMAND_RUN, wanted ? "runs" : NULL);
}

int paint_hint_word(const BoardPane *pane, const Route *plan) {
    Ui *ui = pane->screens->ui;
    const Rect window = ui_window(ui);
    const Direction way = plan->length ? (Direction)plan->moves[plan->length - 1] : WAIT;
    char text[40];
    PRINT(text, "Hint: %s", hint_word(pane->board.game, plan, pane->board.has_undo));
    if (pane_is_first_person(pane) && way < UP && window.columns >= (int)sizeof text)
        PRINT_MORE(text, ", %s", relative_direction_name(pane_facing(pane).facing, way));
    return MAX(HINT_WIDTH, put_text(ui, window.rows - 1, window.columns > HINT_WIDTH,
                                    (int)sizeof text, text, LOOK_WITH(STYLE_HINT, BOLD)) +
                               2);
}
