/* A strip of the horizon, with the four winds and the goal on it. */
#include "sight.h"

#include <math.h>

enum { COLUMNS_PER_QUARTER = 6, HALF_STRIP = 2 * COLUMNS_PER_QUARTER, LEAST_ROWS = 8 };

/* From the middle of the strip. */
static int offset_of(float bearing, float heading) {
    return (int)lroundf(remainderf(bearing - heading, 4 * QUARTER_TURN) / QUARTER_TURN *
                        COLUMNS_PER_QUARTER);
}

void inside_paint_compass(const Inside *inside) {
    Ui *ui = inside->ui;
    const Game *game = inside->game;
    const Rect area = inside->area;
    const float heading = pose_of(game, inside->gaze).angle;
    const int middle = area.left + area.columns / 2;
    if (area.rows < LEAST_ROWS || area.columns < 2 * HALF_STRIP + 3) return;
    for (int x = -HALF_STRIP - 1; x <= HALF_STRIP + 1; x++)
        put_glyph(ui, area.top, middle + x, ' ', LOOK(STYLE_PLAIN));
    for (int eighth = 1; eighth < 2 * FLAT_DIRECTIONS; eighth += 2)
        put_glyph(ui, area.top, middle + offset_of((float)eighth * QUARTER_TURN / 2, heading),
                  first_character("·"), LOOK(STYLE_PLAIN));
    const Place own = maze_place(&game->board.maze, game->now.player),
                goal = maze_place(&game->board.maze, game->board.maze.goals[0]);
    const bool points = goal.z == own.z && place_distance(own, goal);
    const int star = offset_of(atan2f((float)(goal.x - own.x), (float)(own.y - goal.y)), heading);
    int shift = 0;
    for (unsigned way = NORTH; way < UP; way++) {
        const int x = offset_of((float)way * QUARTER_TURN, heading);
        put_glyph(ui, area.top, middle + x, (uint32_t)DIRECTION_LETTERS[way],
                  LOOK_WITH(STYLE_PLAIN, way == inside->gaze.facing ? REVERSE | BOLD : 0));
        if (x == star) shift = 1;
    }
    if (points)
        put_glyph(ui, area.top, middle + star + shift,
                  first_character(board_exit_is_open(&game->board, &game->now) ? "★" : "☆"),
                  LOOK(STYLE_GOAL));
}
