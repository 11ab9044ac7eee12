/* A maze's checksum. The catalogue and the random mouse depend on it, so it must not change. */
#include <mazeplay/base/bits.h>
#include <mazeplay/engine/maze.h>

#include <string.h>

static uint64_t hash_eight(uint64_t hash, const uint8_t *eight_cells) {
    const uint64_t without_goals = load_le64(eight_cells) & ~REPEAT_BYTE(CELL_GOAL);
    hash = (hash ^ without_goals) * UINT64_C(0x9e3779b97f4a7c15);
    return hash ^ hash >> 29;
}

uint64_t maze_checksum(const Maze *maze) {
    uint64_t hash = scramble((uint64_t)maze->width << 40 | (uint64_t)maze->height << 16 |
                             (uint64_t)maze->grid << 8 | (uint64_t)maze->floors);
    for (int z = 0; z < maze->floors; z++) {
        for (int y = 0; y < maze->height; y++) {
            const uint8_t *cells = maze->cells + maze_cell(maze, 0, y, z);
            /* All the rings of a polar maze count as one row. */
            size_t left = maze->grid == GRID_POLAR ? maze_cell_count(maze) : (size_t)maze->width;
            for (; left >= 8; left -= 8, cells += 8) hash = hash_eight(hash, cells);
            uint8_t tail[8] = {0};
            memcpy(tail, cells, left);
            hash = hash_eight(hash, tail);
        }
    }
    return scramble(hash);
}
