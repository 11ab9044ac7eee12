/* How near the hunter is, by the passages. */
#include <mazeplay/engine/game/surroundings.h>

/* As many cells as lie within HEARING_RANGE steps where there are no walls and stairs everywhere.
 */
enum { MOST_CELLS = 231 };
_Static_assert(HEARING_RANGE == 5, "MOST_CELLS follows from it");

typedef struct {
    Cell cell;
    HunterSound sound;
} Heard;

static bool is_among(const Heard *list, size_t count, Cell cell) {
    while (count && list[count - 1].cell != cell) count--;
    return count;
}

HunterSound game_hear_hunter(const Game *game) {
    const Maze *maze = &game->board.maze;
    Heard queue[MOST_CELLS] = {{game->now.player, {0, WAIT}}};
    for (size_t i = 0, count = 1; game->now.hunter != NO_CELL && i < count; i++) {
        const Heard at = queue[i];
        if (at.cell == game->now.hunter) return at.sound;
        for (unsigned way = 0; at.sound.steps < HEARING_RANGE && way < DIRECTIONS; way++) {
            const Cell next = at.cell + maze->step[way];
            if (maze_is_open(maze, at.cell, way) && !is_among(queue, count, next))
                queue[count++] =
                    (Heard){next, {at.sound.steps + 1, i ? at.sound.direction : (Direction)way}};
        }
    }
    return (HunterSound){0, WAIT};
}
