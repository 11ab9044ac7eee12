/* A server holds two of these tables while it deals the next maze, so a way is stored as its rank
 * among the exits of its cell: in no bit at a dead end, and in one in a corridor. */
#include "chase.h"

#include <stdlib.h>

struct Spot {
    uint16_t part; /* the same for cells with a way between them */
    uint16_t first_bit;
    uint8_t mask;
    uint8_t exits[DIRECTIONS], ranks[DIRECTIONS]; /* each gives the other */
};
_Static_assert(3 * MAX_LIVELY_CELLS <= UINT16_MAX, "a row's bits must fit a Spot");

static void lay_out_row(Chase *chase, const Maze *maze) {
    unsigned bits = 0;
    for (Cell cell = 0; cell < maze->size; cell++) {
        if (maze_is_solid(maze, cell)) continue;
        Spot *spot = &chase->spots[chase->numbers[cell]];
        uint8_t count = 0;
        for (unsigned way = 0; way < DIRECTIONS; way++) {
            if (!maze_is_open(maze, cell, way)) continue;
            spot->exits[count] = (uint8_t)way;
            spot->ranks[way] = count++;
        }
        spot->first_bit = (uint16_t)bits;
        for (; spot->mask + 1 < count; bits++) spot->mask = (uint8_t)(2 * spot->mask + 1);
    }
    /* Bits are read and written two bytes at a time. */
    chase->row_bytes = bits / 8 + 2;
    chase->bytes = chase->row_bytes * chase->count;
}

static uint8_t *bytes_for(const Chase *chase, uint16_t player, const Spot *minotaur) {
    return chase->ways + player * chase->row_bytes + minotaur->first_bit / 8;
}

static void note_ways(Chase *chase, const Distances *from_player) {
    const uint16_t player = chase->numbers[from_player->order[0]];
    chase->spots[player].part = player;
    for (uint32_t i = 1; i < from_player->reached; i++) {
        const Cell minotaur = from_player->order[i];
        Spot *spot = &chase->spots[chase->numbers[minotaur]];
        uint8_t *bytes = bytes_for(chase, player, spot);
        const unsigned shifted = (unsigned)spot->ranks[opposite(from_player->ways[minotaur])]
                                 << spot->first_bit % 8;
        bytes[0] |= (uint8_t)shifted;
        bytes[1] |= (uint8_t)(shifted >> 8);
        spot->part = player;
    }
}

bool chase_fill(Chase *chase, const Maze *maze, const Observer *observer, Error *error) {
    if (!(chase->numbers = allocate(maze->size, sizeof(uint16_t), error))) return false;
    for (Cell cell = 0; cell < maze->size; cell++)
        if (!maze_is_solid(maze, cell)) chase->numbers[cell] = (uint16_t)chase->count++;
    if (!(chase->spots = allocate(chase->count, sizeof(Spot), error))) return false;
    lay_out_row(chase, maze);
    Distances distances;
    bool ok =
        distances_init(&distances, maze, error) && (chase->ways = allocate(chase->bytes, 1, error));
    for (Cell player = 0; ok && player < maze->size; player++) {
        if (maze_is_solid(maze, player)) continue;
        ok = report_progress(observer, chase->numbers[player], chase->count, error);
        distances_measure(&distances, maze, player, NULL, 0);
        note_ways(chase, &distances);
    }
    distances_free(&distances);
    return ok;
}

unsigned chase_way(const Chase *chase, Cell player, Cell minotaur) {
    const uint16_t number = chase->numbers[player];
    const Spot *spot = &chase->spots[chase->numbers[minotaur]];
    if (player == minotaur || spot->part != chase->spots[number].part) return WAIT;
    const uint8_t *bytes = bytes_for(chase, number, spot);
    return spot->exits[(bytes[0] | bytes[1] << 8) >> spot->first_bit % 8 & spot->mask];
}

void chase_free(Chase *chase) {
    free(chase->numbers);
    free(chase->spots);
    free(chase->ways);
    free(chase);
}
