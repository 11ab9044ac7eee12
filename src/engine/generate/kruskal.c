/* One union-find over a large maze misses the cache at every wall, so the work is split into
 * patches that fit it. Neighbouring patches share a line of cells, the seam.
 *
 * A patch takes its walls in random order. If a wall closes a loop inside the patch, it stays. If
 * either of its sets touches no seam, no other patch can matter, and it goes. The few walls
 * between two sets that both touch a seam are put off, and then decided in the order of their
 * turns by a union-find over the seams. The maze is the one that a single pass would make. */
#include "generator.h"

#include <stdlib.h>

enum { PATCH_BITS = 7, PATCH_ROW = 1 << PATCH_BITS, PATCH_SIDE = PATCH_ROW - 1 };
enum { ON_SEAM = 0x8000, TURNS = 1 << 15 };

typedef struct {
    uint32_t left, top;
    uint32_t wall_count;
    uint16_t walls[2 * PATCH_ROW * PATCH_ROW]; /* twice the cell, plus 1 for its south wall */
    uint16_t spare[2 * PATCH_ROW * PATCH_ROW];
    uint16_t parent[PATCH_ROW * PATCH_ROW];
    uint16_t weight[PATCH_ROW * PATCH_ROW]; /* a root's size, plus ON_SEAM */
} Patch;

typedef struct {
    uint32_t seam_cell[2];
    Cell cell;
    uint16_t turn;
    uint8_t side;
} PutOff;

typedef struct {
    PutOff *walls;
    size_t count;
} Backlog;

static uint32_t seam_rows(const Generator *gen) {
    return (gen->height - 1) / PATCH_SIDE;
}

static uint32_t seam_cell_count(const Generator *gen) {
    return seam_rows(gen) * gen->width + (gen->width - 1) / PATCH_SIDE * gen->height;
}

static uint32_t seam_index(const Generator *gen, const Patch *patch, uint32_t local) {
    const uint32_t x = patch->left + local % PATCH_ROW, y = patch->top + local / PATCH_ROW;
    if (y && y % PATCH_SIDE == 0) return (y / PATCH_SIDE - 1) * gen->width + x;
    return seam_rows(gen) * gen->width + (x / PATCH_SIDE - 1) * gen->height + y;
}

/* Merges the two axes, each still in random order, so that the favoured one tends to be first. */
static void apply_bias(Generator *gen, Patch *patch) {
    uint32_t left[2] = {0, 0};
    uint16_t *const axis[2] = {patch->spare, patch->spare + COUNT(patch->parent)};
    for (uint32_t i = 0; i < patch->wall_count; i++) {
        const uint16_t wall = patch->walls[i];
        axis[wall & 1][left[wall & 1]++] = wall;
    }
    for (uint32_t i = 0; i < patch->wall_count; i++) {
        const uint32_t across = left[0] * gen->horizontal;
        const bool south = random_below(&gen->random, across + left[1] * gen->vertical) >= across;
        patch->walls[i] = axis[south][--left[south]];
    }
}

static void shuffle_walls(Generator *gen, Patch *patch) {
    const uint32_t east = gen->width - patch->left, south = gen->height - patch->top;
    Random random = gen->random;
    uint32_t count = 0;
    for (uint32_t y = 0; y < MIN(south, PATCH_SIDE); y++) {
        for (uint32_t x = 0; x < MIN(east, PATCH_SIDE); x++) {
            const uint64_t bits = random_next(&random);
            const uint32_t wall = 2 * (y * PATCH_ROW + x);
            if (x + 1 < east) {
                const uint32_t place = scale_below((uint32_t)bits, count + 1);
                patch->walls[count++] = patch->walls[place];
                patch->walls[place] = (uint16_t)wall;
            }
            if (y + 1 < south) {
                const uint32_t place = scale_below((uint32_t)(bits >> 32), count + 1);
                patch->walls[count++] = patch->walls[place];
                patch->walls[place] = (uint16_t)(wall + 1);
            }
        }
    }
    patch->wall_count = count;
    gen->random = random;
    if (gen->horizontal != gen->vertical) apply_bias(gen, patch);
}

static void part_sets(Patch *patch) {
    for (uint32_t cell = 0; cell < PATCH_ROW * PATCH_ROW; cell++) {
        patch->parent[cell] = (uint16_t)cell;
        patch->weight[cell] = 1;
    }
    for (size_t i = 0; i < PATCH_ROW; i++) {
        if (patch->top) patch->weight[i] |= ON_SEAM;
        if (patch->left) patch->weight[i * PATCH_ROW] |= ON_SEAM;
        patch->weight[(size_t)PATCH_SIDE * PATCH_ROW + i] |= ON_SEAM;
        patch->weight[i * PATCH_ROW + PATCH_SIDE] |= ON_SEAM;
    }
}

/* Nearly every root is within three links, and following those blindly beats asking. */
static inline uint32_t patch_root(uint16_t *parent, uint32_t cell) {
    const uint32_t above = parent[cell];
    uint32_t root = parent[parent[above]];
    while (UNLIKELY(parent[root] != root)) root = parent[root];
    parent[above] = parent[cell] = (uint16_t)root;
    return root;
}

static ALWAYS_INLINE void carve_patch(const Generator *gen, const LocalGrid *plot, Patch *patch,
                                      Backlog *backlog) {
    const size_t corner = gen->first + patch->top * plot->row + patch->left;
    const uint32_t count = patch->wall_count;
    for (uint32_t turn = 0; turn < count; turn++) {
        const uint32_t local = patch->walls[turn] >> 1, south = patch->walls[turn] & 1;
        const uint32_t a = patch_root(patch->parent, local);
        const uint32_t b = patch_root(patch->parent, local + 1 + south * PATCH_SIDE);
        const uint32_t weight_a = patch->weight[a], weight_b = patch->weight[b];
        const uint32_t apart = 0U - (a != b), swap = (a ^ b) & (0U - (weight_a < weight_b));
        patch->parent[b ^ swap] = (uint16_t)(a ^ swap);
        patch->weight[a ^ swap] =
            (uint16_t)(MAX(weight_a, weight_b) +
                       (MIN(weight_a, weight_b) & apart & ~(uint32_t)ON_SEAM));
        const size_t cell = corner + local / PATCH_ROW * plot->row + local % PATCH_ROW;
        if (UNLIKELY(weight_a & weight_b & apart & ON_SEAM)) {
            backlog->walls[backlog->count++] =
                (PutOff){{seam_index(gen, patch, a), seam_index(gen, patch, b)},
                         (Cell)cell,
                         (uint16_t)(turn * TURNS / count),
                         (uint8_t)(EAST + south)};
            continue;
        }
        grid_carve_if(plot, cell, EAST + south, apart);
        if (plot->watcher && apart) {
            grid_mark(plot, cell + plot->step[EAST + south], MARK_DONE);
            grid_step(plot, cell, MARK_DONE);
        }
    }
}

/* A stable counting sort, so that each patch's walls keep their order. */
static void order_by_turn(const Backlog *backlog, uint32_t *starts, uint32_t *order) {
    for (size_t i = 0; i < backlog->count; i++) starts[backlog->walls[i].turn + 1]++;
    for (size_t turn = 0; turn < TURNS; turn++) starts[turn + 1] += starts[turn];
    for (uint32_t i = 0; i < backlog->count; i++) order[starts[backlog->walls[i].turn]++] = i;
}

static bool carve_backlog(const Generator *gen, const LocalGrid *plot, const Backlog *backlog) {
    const uint32_t cells = seam_cell_count(gen);
    uint32_t *const starts =
        allocate(TURNS + 1 + backlog->count + cells, sizeof *starts, gen->error);
    if (!starts) return false;
    uint32_t *const order = starts + TURNS + 1, *const parent = order + backlog->count;
    order_by_turn(backlog, starts, order);
    for (uint32_t cell = 0; cell < cells; cell++) parent[cell] = cell;
    for (size_t i = 0; i < backlog->count; i++) {
        const PutOff *wall = &backlog->walls[order[i]];
        const uint32_t a = set_root(parent, wall->seam_cell[0]);
        const uint32_t b = set_root(parent, wall->seam_cell[1]);
        if (a == b) continue;
        parent[MAX(a, b)] = MIN(a, b);
        grid_mark(plot, grid_carve(plot, wall->cell, wall->side), MARK_DONE);
        grid_step(plot, wall->cell, MARK_DONE);
    }
    free(starts);
    return true;
}

static ALWAYS_INLINE bool run(Generator *gen, const LocalGrid plot) {
    Patch *patch = allocate(1, sizeof *patch, gen->error);
    /* A patch puts off fewer walls than it has seam cells, and a cell is in at most three. */
    Backlog backlog = {.walls =
                           allocate(3 * (size_t)seam_cell_count(gen), sizeof(PutOff), gen->error)};
    bool ok = patch && backlog.walls;
    for (uint32_t top = 0; ok && top < gen->height; top += PATCH_SIDE) {
        for (uint32_t left = 0; ok && left < gen->width; left += PATCH_SIDE) {
            patch->top = top;
            patch->left = left;
            shuffle_walls(gen, patch);
            part_sets(patch);
            carve_patch(gen, &plot, patch, &backlog);
            ok = gen_progress(gen, top * gen->width);
        }
    }
    ok = ok && (!backlog.count || carve_backlog(gen, &plot, &backlog));
    free(patch);
    free(backlog.walls);
    return ok;
}

bool carve_kruskal(Generator *gen) {
    return RUN_SPECIALISED(run, gen);
}
