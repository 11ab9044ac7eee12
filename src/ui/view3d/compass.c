/* A strip of the horizon, with the four winds and the goal on it. */
#include "renderer.h"

#include <math.h>
#include <stdlib.h>

enum { COLUMNS_PER_QUARTER = 6, HALF_STRIP = 9, LEAST_ROWS = 8 };

/* From the middle of the strip. */
static int offset_of(float bearing, float heading) {
    return (int)lroundf(remainderf(bearing - heading, 4 * QUARTER_TURN) / QUARTER_TURN *
                        COLUMNS_PER_QUARTER);
}

/* Beside a letter that it would cover, and at the end of the strip while it is behind. */
static void paint_goal(const View3d *inside, int middle, float heading) {
    const Board *board = &inside->game->board;
    const Place own = maze_place(&board->maze, inside->game->now.player),
                goal = maze_place(&board->maze, board->maze.goals[0]);
    if (goal.z != own.z || !place_distance(own, goal)) return;
    int x = offset_of(atan2f((float)(goal.x - own.x), (float)(own.y - goal.y)), heading);
    if (abs(x) > HALF_STRIP)
        put_glyph(inside->ui, inside->area.top, middle + clamp(x, -HALF_STRIP - 1, HALF_STRIP + 1),
                  first_character(x < 0 ? "‹" : "›"), LOOK(STYLE_GOAL));
    x = clamp(x, -HALF_STRIP, HALF_STRIP);
    x += (x - offset_of(0, heading)) % COLUMNS_PER_QUARTER == 0;
    put_glyph(inside->ui, inside->area.top, middle + x,
              first_character(board_exit_is_open(board, &inside->game->now) ? "★" : "☆"),
              LOOK(STYLE_GOAL));
}

void view3d_paint_compass(const View3d *inside) {
    Ui *ui = inside->ui;
    const Game *game = inside->game;
    const Rect area = inside->area;
    const float heading = pose_of(game, inside->facing_state).angle;
    const int middle = area.left + area.columns / 2;
    if (area.rows < LEAST_ROWS || area.columns < 2 * HALF_STRIP + 3) return;
    put_blanks(ui, (Rect){area.top, middle - HALF_STRIP - 1, 1, 2 * HALF_STRIP + 3});
    for (int eighth = 0; eighth < 2 * FLAT_DIRECTIONS; eighth++) {
        const int x = offset_of((float)eighth * QUARTER_TURN / 2, heading);
        if (abs(x) > HALF_STRIP) continue;
        put_glyph(ui, area.top, middle + x,
                  eighth % 2 ? first_character("·") : (uint32_t)DIRECTION_LETTERS[eighth / 2],
                  LOOK_WITH(STYLE_PLAIN,
                            eighth == 2 * (int)inside->facing_state.facing ? REVERSE | BOLD : 0));
    }
    paint_goal(inside, middle, heading);
}
