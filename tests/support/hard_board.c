#include "hard_board.h"

/* An open room with a row of gems on the way east to the goal, and many cracks that only give the
 * planner more to try. */
Game *too_hard_to_plan(void) {
    Text drawing = {0};
    for (int y = 0; y <= 2 * HARD_BOARD_SIDE; y++)
        for (int x = 0; x <= 2 * HARD_BOARD_SIDE; x++) {
            const bool cell = x % 2 && y % 2;
            char c = x % 2 || y % 2 ? ' ' : '+';
            if (y % (2 * HARD_BOARD_SIDE) == 0 && x % 2) c = '-';
            if (x % (2 * HARD_BOARD_SIDE) == 0 && y % 2) c = '|';
            if (cell && y == 1) c = "S$$$$$$                      G"[x / 2];
            if (cell && (y == 3 || y == 5) && x < 10) c = '%';
            text_addf(&drawing, "%c%s", c, x == 2 * HARD_BOARD_SIDE ? "\n" : "");
        }
    Game *game = game_typed(drawing.bytes, "");
    text_free(&drawing);
    return game;
}
