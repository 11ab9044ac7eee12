#include <mazeplay/maze.h>

#include <string.h>

/* Spelled out so that byte order cannot matter; compilers make it one load. */
static uint64_t little_endian(const uint8_t *b) {
    return (uint64_t)b[0] | (uint64_t)b[1] << 8 | (uint64_t)b[2] << 16 | (uint64_t)b[3] << 24 |
           (uint64_t)b[4] << 32 | (uint64_t)b[5] << 40 | (uint64_t)b[6] << 48 |
           (uint64_t)b[7] << 56;
}

static uint64_t absorb(uint64_t hash, const uint8_t *eight_cells) {
    const uint64_t without_goals = little_endian(eight_cells) & UINT64_C(0x7f7f7f7f7f7f7f7f);
    hash = (hash ^ without_goals) * UINT64_C(0x9e3779b97f4a7c15);
    return hash ^ hash >> 29;
}

uint64_t maze_checksum(const Maze *maze) {
    uint64_t hash = scramble((uint64_t)maze->width << 40 | (uint64_t)maze->height << 16 |
                             (uint64_t)maze->floors);
    for (int z = 0; z < maze->floors; z++) {
        for (int y = 0; y < maze->height; y++) {
            const uint8_t *cells = maze->cells + maze_cell(maze, 0, y, z);
            size_t left = (size_t)maze->width;
            for (; left >= 8; left -= 8, cells += 8) hash = absorb(hash, cells);
            uint8_t tail[8] = {0};
            memcpy(tail, cells, left);
            hash = absorb(hash, tail);
        }
    }
    return scramble(hash);
}
