/* The compass: a strip at the top of the view that shows N, E, S, W and the goal. */
#include "renderer.h"

#include <math.h>
#include <stdlib.h>

enum { COLUMNS_PER_QUARTER = 6, HALF_STRIP = 9, MIN_ROWS = 8 };

/* The column of a bearing, counted from the middle of the strip. */
static int offset_of(float bearing, float heading) {
    return (int)lroundf(remainderf(bearing - heading, 4 * QUARTER_TURN) / QUARTER_TURN *
                        COLUMNS_PER_QUARTER);
}

/* The goal moves one column if it would cover a letter. While it is behind the player, it stays at
 * the end of the strip. */
static void paint_goal(const View3d *view, int middle, float heading) {
    const Board *board = &view->game->board;
    const Place player = maze_place(&board->maze, view->game->now.player),
                goal = maze_place(&board->maze, board->maze.goals[0]);
    if (goal.z != player.z || !place_distance(player, goal)) return;
    int x = offset_of(atan2f((float)(goal.x - player.x), (float)(player.y - goal.y)), heading);
    if (abs(x) > HALF_STRIP)
        put_glyph(view->ui, view->area.top, middle + clamp(x, -HALF_STRIP - 1, HALF_STRIP + 1),
                  first_character(x < 0 ? "‹" : "›"), LOOK(STYLE_GOAL));
    x = clamp(x, -HALF_STRIP, HALF_STRIP);
    x += (x - offset_of(0, heading)) % COLUMNS_PER_QUARTER == 0;
    put_glyph(view->ui, view->area.top, middle + x,
              first_character(goal_glyph(view->ui, board_exit_is_open(board, &view->game->now))),
              LOOK(STYLE_GOAL));
}

void view3d_paint_compass(const View3d *view) {
    Ui *ui = view->ui;
    const Game *game = view->game;
    const Rect area = view->area;
    const float heading = camera_pose(game, view->facing_state).angle;
    const int middle = area.left + area.columns / 2;
    if (area.rows < MIN_ROWS || area.columns < 2 * HALF_STRIP + 3) return;
    put_blanks(ui, (Rect){area.top, middle - HALF_STRIP - 1, 1, 2 * HALF_STRIP + 3});
    for (int eighth = 0; eighth < 2 * FLAT_DIRECTIONS; eighth++) {
        const int x = offset_of((float)eighth * QUARTER_TURN / 2, heading);
        if (abs(x) > HALF_STRIP) continue;
        put_glyph(ui, area.top, middle + x,
                  eighth % 2 ? first_character("·") : (uint32_t)DIRECTION_LETTERS[eighth / 2],
                  LOOK_WITH(STYLE_PLAIN,
                            eighth == 2 * (int)view->facing_state.facing ? REVERSE | BOLD : 0));
    }
    paint_goal(view, middle, heading);
}
