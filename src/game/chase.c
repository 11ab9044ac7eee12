/* The minotaur: it takes a shortest way to the player, and no door stops it. */
#include "chase.h"

#include <stdlib.h>

static void note_ways(Chase *chase, const Distances *from_player) {
    for (uint32_t i = 1; i < from_player->reached; i++) {
        const Cell minotaur = from_player->order[i];
        const uint32_t pair = chase_pair(chase, from_player->order[0], minotaur);
        chase->ways[pair / 2] |= (uint8_t)(from_player->ways[minotaur] << pair % 2 * 4);
    }
}

bool chase_init(Board *board, const Observer *observer, Error *error) {
    const Maze *maze = &board->maze;
    Chase *chase = board->chase = allocate(1, sizeof *chase, error);
    if (!chase || !(chase->numbers = allocate(maze->size, sizeof(uint16_t), error))) return false;
    for (Cell cell = 0; cell < maze->size; cell++)
        if (!maze_is_solid(maze, cell)) chase->numbers[cell] = (uint16_t)chase->count++;
    chase->bytes = (size_t)chase->count * chase->count / 2 + 1;
    Distances distances;
    bool ok = distances_init(&distances, maze, error) &&
              (chase->ways = allocate(chase->bytes, 1, error)) &&
              (chase->outlooks = allocate(chase->count, sizeof(Outlook), error));
    for (Cell player = 0; ok && player < maze->size; player++) {
        if (maze_is_solid(maze, player)) continue;
        ok = report_progress(observer, chase->numbers[player], chase->count, error) &&
             tour_outlook(board, player, NULL, &chase->outlooks[chase->numbers[player]], error);
        distances_measure(&distances, maze, player, NULL, 0);
        note_ways(chase, &distances);
    }
    distances_free(&distances);
    return ok;
}

Cell chase_step(const Board *board, Cell minotaur, Cell player) {
    const uint32_t pair = chase_pair(board->chase, player, minotaur);
    return minotaur - board->maze.step[board->chase->ways[pair / 2] >> pair % 2 * 4 & 0xf];
}

void chase_free(Chase *chase) {
    if (!chase) return;
    free(chase->numbers);
    free(chase->ways);
    free(chase->outlooks);
    free(chase);
}
