/* A server holds two of these tables while it deals the next maze, so a way is stored as its rank
 * among the exits of its cell: in no bit at a dead end, and in one in a corridor. */
#include "minotaur_table.h"

#include <stdlib.h>

struct ScreenPos {
    uint16_t component; /* the same for cells with a way between them */
    uint16_t first_bit;
    uint8_t mask;
    uint8_t exits[DIRECTIONS], ranks[DIRECTIONS]; /* each gives the other */
};
_Static_assert(3 * MAX_DYNAMIC_CELLS <= UINT16_MAX, "a row's bits must fit a Spot");

static void lay_out_row(MinotaurTable *chase, const Maze *maze) {
    unsigned bits = 0;
    for (Cell cell = 0; cell < maze->size; cell++) {
        if (maze_is_solid(maze, cell)) continue;
        ScreenPos *spot = &chase->cells[chase->numbers[cell]];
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

static uint8_t *bytes_for(const MinotaurTable *chase, uint16_t player, const ScreenPos *minotaur) {
    return chase->directions + player * chase->row_bytes + minotaur->first_bit / 8;
}

static void note_ways(MinotaurTable *chase, const Distances *from_player) {
    const uint16_t player = chase->numbers[from_player->order[0]];
    chase->cells[player].component = player;
    for (uint32_t i = 1; i < from_player->reached; i++) {
        const Cell minotaur = from_player->order[i];
        ScreenPos *spot = &chase->cells[chase->numbers[minotaur]];
        uint8_t *bytes = bytes_for(chase, player, spot);
        const unsigned shifted = (unsigned)spot->ranks[opposite(from_player->entry[minotaur])]
                                 << spot->first_bit % 8;
        bytes[0] |= (uint8_t)shifted;
        bytes[1] |= (uint8_t)(shifted >> 8);
        spot->component = player;
    }
}

bool minotaur_table_fill(MinotaurTable *chase, const Maze *maze, const Observer *observer,
                         Error *error) {
    if (!(chase->numbers = allocate(maze->size, sizeof(uint16_t), error))) return false;
    for (Cell cell = 0; cell < maze->size; cell++)
        if (!maze_is_solid(maze, cell)) chase->numbers[cell] = (uint16_t)chase->count++;
    if (!(chase->cells = allocate(chase->count, sizeof(ScreenPos), error))) return false;
    lay_out_row(chase, maze);
    Distances distances;
    bool ok = distances_init(&distances, maze, error) &&
              (chase->directions = allocate(chase->bytes, 1, error));
    for (Cell player = 0; ok && player < maze->size; player++) {
        if (maze_is_solid(maze, player)) continue;
        ok = report_progress(observer, chase->numbers[player], chase->count, error);
        distances_measure(&distances, maze, player, NULL, 0);
        note_ways(chase, &distances);
    }
    distances_free(&distances);
    return ok;
}

unsigned minotaur_direction(const MinotaurTable *chase, Cell player, Cell minotaur) {
    const uint16_t number = chase->numbers[player];
    const ScreenPos *spot = &chase->cells[chase->numbers[minotaur]];
    if (player == minotaur || spot->component != chase->cells[number].component) return WAIT;
    const uint8_t *bytes = bytes_for(chase, number, spot);
    return spot->exits[(bytes[0] | bytes[1] << 8) >> spot->first_bit % 8 & spot->mask];
}

void minotaur_table_free(MinotaurTable *chase) {
    free(chase->numbers);
    free(chase->cells);
    free(chase->directions);
    free(chase);
}
