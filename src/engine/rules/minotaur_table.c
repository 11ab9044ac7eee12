/* A server holds two of these tables while it deals the next maze, so they must be small. A
 * direction is stored as its rank among the exits of the minotaur's cell, which takes no bits at a
 * dead end and one bit in a corridor. */
#include "minotaur_table.h"

#include <stdlib.h>

struct TableCell {
    uint16_t component; /* the same for cells that are connected */
    uint16_t first_bit;
    uint8_t mask;
    uint8_t exits[DIRECTIONS], ranks[DIRECTIONS]; /* direction by rank, and rank by direction */
};
_Static_assert(3 * MAX_DYNAMIC_CELLS <= UINT16_MAX, "a row's bits must fit a TableCell");

static void lay_out_row(MinotaurTable *table, const Maze *maze) {
    unsigned bits = 0;
    for (Cell cell = 0; cell < maze->size; cell++) {
        if (maze_is_solid(maze, cell)) continue;
        TableCell *entry = &table->cells[table->numbers[cell]];
        uint8_t count = 0;
        for (unsigned way = 0; way < DIRECTIONS; way++) {
            if (!maze_is_open(maze, cell, way)) continue;
            entry->exits[count] = (uint8_t)way;
            entry->ranks[way] = count++;
        }
        entry->first_bit = (uint16_t)bits;
        for (; entry->mask + 1 < count; bits++) entry->mask = (uint8_t)(2 * entry->mask + 1);
    }
    /* Bits are read and written two bytes at a time. */
    table->row_bytes = bits / 8 + 2;
    table->bytes = table->row_bytes * table->count;
}

static uint8_t *bytes_for(const MinotaurTable *table, uint16_t player, const TableCell *minotaur) {
    return table->directions + player * table->row_bytes + minotaur->first_bit / 8;
}

static void fill_row(MinotaurTable *table, const Distances *from_player) {
    const uint16_t player = table->numbers[from_player->order[0]];
    table->cells[player].component = player;
    for (uint32_t i = 1; i < from_player->reached; i++) {
        const Cell minotaur = from_player->order[i];
        TableCell *entry = &table->cells[table->numbers[minotaur]];
        uint8_t *bytes = bytes_for(table, player, entry);
        const unsigned shifted = (unsigned)entry->ranks[opposite(from_player->entry[minotaur])]
                                 << entry->first_bit % 8;
        bytes[0] |= (uint8_t)shifted;
        bytes[1] |= (uint8_t)(shifted >> 8);
        entry->component = player;
    }
}

bool minotaur_table_prepare(Board *board, const Observer *observer, Error *error) {
    const Maze *maze = &board->maze;
    MinotaurTable *table = board->state[RULE_MINOTAUR] = allocate(1, sizeof *table, error);
    if (!table || !(table->numbers = allocate(maze->size, sizeof(uint16_t), error))) return false;
    for (Cell cell = 0; cell < maze->size; cell++)
        if (!maze_is_solid(maze, cell)) table->numbers[cell] = (uint16_t)table->count++;
    if (!(table->cells = allocate(table->count, sizeof(TableCell), error))) return false;
    lay_out_row(table, maze);
    Distances distances;
    bool ok = distances_init(&distances, maze, error) &&
              (table->directions = allocate(table->bytes, 1, error));
    for (Cell player = 0; ok && player < maze->size; player++) {
        if (maze_is_solid(maze, player)) continue;
        ok = report_progress(observer, table->numbers[player], table->count, error);
        distances_measure(&distances, maze, player, NULL, 0);
        fill_row(table, &distances);
    }
    distances_free(&distances);
    return ok;
}

unsigned minotaur_direction(const MinotaurTable *table, Cell player, Cell minotaur) {
    const uint16_t number = table->numbers[player];
    const TableCell *entry = &table->cells[table->numbers[minotaur]];
    if (player == minotaur || entry->component != table->cells[number].component) return WAIT;
    const uint8_t *bytes = bytes_for(table, number, entry);
    return entry->exits[(bytes[0] | bytes[1] << 8) >> entry->first_bit % 8 & entry->mask];
}

void *minotaur_table_share(void *state) {
    MinotaurTable *table = state;
    table->extra_users++;
    return table;
}

void minotaur_table_release(void *state) {
    MinotaurTable *table = state;
    if (table->extra_users--) return;
    free(table->numbers);
    free(table->cells);
    free(table->directions);
    free(table);
}
