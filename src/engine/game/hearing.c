/* Finds how near the hunter is, along the passages. */
#include <mazeplay/engine/game/surroundings.h>

/* The most cells that can be within HEARING_RANGE steps: with no walls, and stairs everywhere. */
enum { QUEUE_SIZE = 231 };
_Static_assert(HEARING_RANGE == 5, "QUEUE_SIZE follows from it");

typedef struct {
    Cell cell;
    HunterSound sound;
} QueueEntry;

static bool is_queued(const QueueEntry *list, size_t count, Cell cell) {
    while (count && list[count - 1].cell != cell) count--;
    return count;
}

HunterSound game_hear_hunter(const Game *game) {
    const Maze *maze = &game->board.maze;
    QueueEntry queue[QUEUE_SIZE] = {{game->now.player, {0, WAIT}}};
    for (size_t i = 0, count = 1; game->now.hunter != NO_CELL && i < count; i++) {
        const QueueEntry at = queue[i];
        if (at.cell == game->now.hunter) return at.sound;
        for (unsigned way = 0; at.sound.steps < HEARING_RANGE && way < DIRECTIONS; way++) {
            const Cell next = maze_next(maze, at.cell, way);
            if (maze_is_open(maze, at.cell, way) && !is_queued(queue, count, next))
                queue[count++] = (QueueEntry){
                    next, {at.sound.steps + 1, i ? at.sound.direction : (Direction)way}};
        }
    }
    return (HunterSound){0, WAIT};
}
