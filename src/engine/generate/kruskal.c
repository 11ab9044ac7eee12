/* Kruskal's algorithm: takes the walls in random order, and opens each that separates two sets.
 *
 * One union-find over a large maze misses the cache at every wall, so the maze is split into chunks
 * that fit the cache. Neighbouring chunks share a line of cells, called a seam.
 *
 * A chunk takes its walls in random order. A wall that would close a loop inside the chunk stays.
 * If either of a wall's sets touches no seam, no other chunk can matter, and the wall is opened.
 * The few walls between two sets that both touch a seam are deferred, and then decided in the order
 * of their turns by a union-find over the seams. The result is the maze that a single pass would
 * make. */
#include "generator.h"

#include <stdlib.h>

enum { CHUNK_BITS = 7, CHUNK_ROW = 1 << CHUNK_BITS, CHUNK_SIDE = CHUNK_ROW - 1 };
enum { ON_SEAM = 0x8000, TURNS = 1 << 15 };

typedef struct {
    uint32_t left, top;
    uint32_t wall_count;
    uint16_t walls[2 * CHUNK_ROW * CHUNK_ROW]; /* twice the cell, plus 1 for its south wall */
    uint16_t spare[2 * CHUNK_ROW * CHUNK_ROW];
    uint16_t parent[CHUNK_ROW * CHUNK_ROW];
    uint16_t weight[CHUNK_ROW * CHUNK_ROW]; /* a root's size, plus ON_SEAM */
} Chunk;

typedef struct {
    uint32_t seam_cell[2];
    Cell cell;
    uint16_t turn;
    uint8_t side;
} DeferredWall;

typedef struct {
    DeferredWall *walls;
    size_t count;
} Backlog;

static uint32_t seam_rows(const Generator *gen) {
    return (gen->height - 1) / CHUNK_SIDE;
}

static uint32_t seam_cell_count(const Generator *gen) {
    return seam_rows(gen) * gen->width + (gen->width - 1) / CHUNK_SIDE * gen->height;
}

static uint32_t seam_index(const Generator *gen, const Chunk *chunk, uint32_t local) {
    const uint32_t x = chunk->left + local % CHUNK_ROW, y = chunk->top + local / CHUNK_ROW;
    if (y && y % CHUNK_SIDE == 0) return (y / CHUNK_SIDE - 1) * gen->width + x;
    return seam_rows(gen) * gen->width + (x / CHUNK_SIDE - 1) * gen->height + y;
}

/* Interleaves the east and south walls again, each kind still in random order, so that those of the
 * favoured axis tend to come first. */
static void apply_bias(Generator *gen, Chunk *chunk) {
    uint32_t left[2] = {0, 0};
    uint16_t *const axis[2] = {chunk->spare, chunk->spare + COUNT(chunk->parent)};
    for (uint32_t i = 0; i < chunk->wall_count; i++) {
        const uint16_t wall = chunk->walls[i];
        axis[wall & 1][left[wall & 1]++] = wall;
    }
    for (uint32_t i = 0; i < chunk->wall_count; i++) {
        const uint32_t horizontal = left[0] * gen->horizontal;
        const bool south =
            random_below(&gen->random, horizontal + left[1] * gen->vertical) >= horizontal;
        chunk->walls[i] = axis[south][--left[south]];
    }
}

static void shuffle_walls(Generator *gen, Chunk *chunk) {
    const uint32_t east = gen->width - chunk->left, south = gen->height - chunk->top;
    Random random = gen->random;
    uint32_t count = 0;
    for (uint32_t y = 0; y < MIN(south, CHUNK_SIDE); y++) {
        for (uint32_t x = 0; x < MIN(east, CHUNK_SIDE); x++) {
            const uint64_t bits = random_next(&random);
            const uint32_t wall = 2 * (y * CHUNK_ROW + x);
            if (x + 1 < east) {
                const uint32_t place = scale_below((uint32_t)bits, count + 1);
                chunk->walls[count++] = chunk->walls[place];
                chunk->walls[place] = (uint16_t)wall;
            }
            if (y + 1 < south) {
                const uint32_t place = scale_below((uint32_t)(bits >> 32), count + 1);
                chunk->walls[count++] = chunk->walls[place];
                chunk->walls[place] = (uint16_t)(wall + 1);
            }
        }
    }
    chunk->wall_count = count;
    gen->random = random;
    if (gen->horizontal != gen->vertical) apply_bias(gen, chunk);
}

static void init_sets(Chunk *chunk) {
    for (uint32_t cell = 0; cell < CHUNK_ROW * CHUNK_ROW; cell++) {
        chunk->parent[cell] = (uint16_t)cell;
        chunk->weight[cell] = 1;
    }
    for (size_t i = 0; i < CHUNK_ROW; i++) {
        if (chunk->top) chunk->weight[i] |= ON_SEAM;
        if (chunk->left) chunk->weight[i * CHUNK_ROW] |= ON_SEAM;
        chunk->weight[(size_t)CHUNK_SIDE * CHUNK_ROW + i] |= ON_SEAM;
        chunk->weight[i * CHUNK_ROW + CHUNK_SIDE] |= ON_SEAM;
    }
}

/* Nearly every root is within three links, and following three blindly is faster than testing. */
static inline uint32_t chunk_root(uint16_t *parent, uint32_t cell) {
    const uint32_t above = parent[cell];
    uint32_t root = parent[parent[above]];
    while (UNLIKELY(parent[root] != root)) root = parent[root];
    parent[above] = parent[cell] = (uint16_t)root;
    return root;
}

static ALWAYS_INLINE void carve_chunk(const Generator *gen, const LocalGrid *grid, Chunk *chunk,
                                      Backlog *backlog) {
    const size_t corner = gen->first + chunk->top * grid->row + chunk->left;
    const uint32_t count = chunk->wall_count;
    for (uint32_t turn = 0; turn < count; turn++) {
        const uint32_t local = chunk->walls[turn] >> 1, south = chunk->walls[turn] & 1;
        const uint32_t a = chunk_root(chunk->parent, local);
        const uint32_t b = chunk_root(chunk->parent, local + 1 + south * CHUNK_SIDE);
        const uint32_t weight_a = chunk->weight[a], weight_b = chunk->weight[b];
        const uint32_t apart = 0U - (a != b), swap = (a ^ b) & (0U - (weight_a < weight_b));
        chunk->parent[b ^ swap] = (uint16_t)(a ^ swap);
        chunk->weight[a ^ swap] =
            (uint16_t)(MAX(weight_a, weight_b) +
                       (MIN(weight_a, weight_b) & apart & ~(uint32_t)ON_SEAM));
        const size_t cell = corner + local / CHUNK_ROW * grid->row + local % CHUNK_ROW;
        if (UNLIKELY(weight_a & weight_b & apart & ON_SEAM)) {
            backlog->walls[backlog->count++] =
                (DeferredWall){{seam_index(gen, chunk, a), seam_index(gen, chunk, b)},
                               (Cell)cell,
                               (uint16_t)(turn * TURNS / count),
                               (uint8_t)(EAST + south)};
            continue;
        }
        grid_carve_if(grid, cell, EAST + south, apart);
        if (grid->watcher && apart) {
            grid_mark(grid, cell + grid->step[EAST + south], MARK_DONE);
            grid_step(grid, cell, MARK_DONE);
        }
    }
}

/* A stable counting sort, so that each chunk's walls keep their order. */
static void order_by_turn(const Backlog *backlog, uint32_t *starts, uint32_t *order) {
    for (size_t i = 0; i < backlog->count; i++) starts[backlog->walls[i].turn + 1]++;
    for (size_t turn = 0; turn < TURNS; turn++) starts[turn + 1] += starts[turn];
    for (uint32_t i = 0; i < backlog->count; i++) order[starts[backlog->walls[i].turn]++] = i;
}

static bool carve_backlog(const Generator *gen, const LocalGrid *grid, const Backlog *backlog) {
    const uint32_t cells = seam_cell_count(gen);
    uint32_t *const starts =
        allocate(TURNS + 1 + backlog->count + cells, sizeof *starts, gen->error);
    if (!starts) return false;
    uint32_t *const order = starts + TURNS + 1, *const parent = order + backlog->count;
    order_by_turn(backlog, starts, order);
    for (uint32_t cell = 0; cell < cells; cell++) parent[cell] = cell;
    for (size_t i = 0; i < backlog->count; i++) {
        const DeferredWall *wall = &backlog->walls[order[i]];
        const uint32_t a = set_root(parent, wall->seam_cell[0]);
        const uint32_t b = set_root(parent, wall->seam_cell[1]);
        if (a == b) continue;
        parent[MAX(a, b)] = MIN(a, b);
        grid_mark(grid, grid_carve(grid, wall->cell, wall->side), MARK_DONE);
        grid_step(grid, wall->cell, MARK_DONE);
    }
    free(starts);
    return true;
}

static ALWAYS_INLINE bool run(Generator *gen, const LocalGrid grid) {
    Chunk *chunk = allocate(1, sizeof *chunk, gen->error);
    /* A chunk defers fewer walls than it has seam cells, and a cell is in at most three chunks. */
    Backlog backlog = {
        .walls = allocate(3 * (size_t)seam_cell_count(gen), sizeof(DeferredWall), gen->error)};
    bool ok = chunk && backlog.walls;
    for (uint32_t top = 0; ok && top < gen->height; top += CHUNK_SIDE) {
        for (uint32_t left = 0; ok && left < gen->width; left += CHUNK_SIDE) {
            chunk->top = top;
            chunk->left = left;
            shuffle_walls(gen, chunk);
            init_sets(chunk);
            carve_chunk(gen, &grid, chunk, &backlog);
            ok = gen_progress(gen, top * gen->width);
        }
    }
    ok = ok && (!backlog.count || carve_backlog(gen, &grid, &backlog));
    free(chunk);
    free(backlog.walls);
    return ok;
}

bool carve_kruskal(Generator *gen) {
    return RUN_SPECIALISED(run, gen);
}
