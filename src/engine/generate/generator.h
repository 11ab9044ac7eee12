/* The state that a generator works on, and the helpers that generators share.
 *
 * Each algorithm is written once, and reports its steps to an optional watcher. So that an
 * unwatched run pays nothing for that, a generator is either compiled twice from the same source
 * (RUN_SPECIALISED), or reports each row after carving it.
 *
 * A hot loop here does not branch on a random number, because a misprediction costs more than
 * carving a cell. It also loads before it stores, because on some virtual machines a load waits
 * until the address of every earlier store is known. That is why random numbers come in batches,
 * tables replace loops over the sides, and most generators open only one side of a passage and
 * leave the other to gen_complete_passages. */
#ifndef ENGINE_GENERATE_GENERATOR_H
#define ENGINE_GENERATE_GENERATOR_H

#include "stencil.h"

#include <mazeplay/base/bits.h>

/* A move through one side, with everything needed to carve it, so that choosing is a single
 * load. */
typedef struct {
    uint64_t step;
    uint8_t side, exit, entrance; /* a Direction, its bit, and the opposite bit */
    uint8_t any, last; /* whether there was any side to choose; whether there was at most one */
    uint16_t onward;   /* the next cell's sides except the entrance, times sizeof(Move) */
} Move;

/* A move is chosen by drawing a random slot of a table. Twelve slots divide evenly among 2, 3 or 4
 * sides; a bias needs finer divisions. */
enum { EVEN_SLOTS = 12, BIASED_SLOTS = 240 };

typedef struct {
    uint8_t count, sides[DIRECTIONS + 1];
} SideList;

/* A carve function fills one floor. The floor's cells start as zero, inside a solid border. It may
 * use a cell's byte as it likes while it works, and must leave only the open sides in it. */
struct Generator {
    Maze *maze;
    const Recipe *recipe;
    const Maze *stencil; /* empty unless the recipe has a shape or rooms */
    int floor;
    uint32_t width, height, count;
    Cell first; /* the top left cell */
    Random random;
    uint32_t horizontal, vertical; /* the weights of horizontal and of vertical passages */
    uint32_t slots;
    /* Indexed by a random slot and the set of sides to choose from. */
    Move (*moves)[CELL_SIDES + 1];
    SideList side_lists[CELL_EXITS + 1]; /* in place of `moves`, on the other grids */
    const Observer *observer, *watcher;
    Error *error;
};

bool carve_backtracker(Generator *gen);
bool carve_prim(Generator *gen);
bool carve_kruskal(Generator *gen);
bool carve_aldous_broder(Generator *gen);
bool carve_wilson(Generator *gen);
bool carve_tiles(Generator *gen);
bool carve_eller(Generator *gen);
bool carve_hunt_and_kill(Generator *gen);
bool carve_growing_tree(Generator *gen);
bool carve_sidewinder(Generator *gen);
bool carve_binary_tree(Generator *gen);
bool carve_division(Generator *gen);
bool carve_true_prim(Generator *gen);
bool carve_growing_forest(Generator *gen);
bool carve_origin_shift(Generator *gen);

/* The passes that follow the generator. */
bool cut_out_shape(Generator *gen);
bool add_stairs(Generator *gen);
bool open_rooms(Generator *gen);
bool braid_dead_ends(Generator *gen);
bool choose_ends(const Generator *gen);

/* Makes the cells outside the stencil solid, on every floor. */
void cut_outside(Maze *maze, const Maze *stencil);
/* Returns a watcher that forwards only the events inside the shape to the generator's observer. */
Observer shape_watcher(Generator *gen);

/* Reconnects a maze that is in several parts. It holds a union-find of the cells and a list of
 * candidate walls; {0} is empty. */
typedef struct {
    uint32_t *sets;
    uint32_t *walls;
    size_t count, capacity;
} Joiner;

bool joiner_find_parts(Joiner *joiner, const Generator *gen);
/* `side` is EAST or SOUTH. */
bool joiner_add_wall(Joiner *joiner, Cell cell, Direction side, Error *error);
/* Takes the candidate walls in random order, and opens each that still separates two parts. */
void joiner_join(Joiner *joiner, Generator *gen);
void joiner_free(Joiner *joiner);

/* Reports progress on the current floor. Returns false if the observer asks to stop. */
bool gen_progress(const Generator *gen, uint32_t cells_done);
/* The same for a pass over every cell of the maze; it reports only now and then. */
static inline bool gen_pass_progress(const Generator *gen, Cell cell) {
    return !progress_due(cell) || report_progress(gen->observer, cell, gen->maze->size, gen->error);
}
Cell gen_random_cell(Generator *gen);
/* Sets every cell of the floor to that byte. */
void gen_fill(const Generator *gen, uint8_t byte);
/* A random 32-bit number below this threshold chooses the horizontal axis. */
uint32_t gen_horizontal_threshold(const Generator *gen);
/* Opens the other side of every half-open passage on the floor. It is far cheaper for a generator
 * to open one side and finish with this than to have each store wait for the one before. */
void gen_complete_passages(const Generator *gen);
/* Opens the sides `yes` in each cell whose bit of `which` is set, and `no` in the others. `count`
 * is at most RANDOM_BATCH. */
static inline void open_by_bits(uint8_t *cells, size_t count, uint64_t which, uint8_t yes,
                                uint8_t no) {
    for (; count >= 8; count -= 8, cells += 8, which >>= 8)
        store_le64(cells, load_le64(cells) | (bits_to_bytes((uint8_t)which) * (uint64_t)(yes - no) +
                                              REPEAT_BYTE(no)));
    for (; count; count--, which >>= 1) *cells++ |= which & 1 ? yes : no;
}
/* Returns a bit for each of up to RANDOM_BATCH cells from x, y, which is set if the cell opens
 * east. Cells in the top row always do and the last of a row never does, but each still uses up a
 * random number. */
uint64_t gen_flip_east_coins(Generator *gen, uint32_t threshold, uint32_t x, uint32_t y);

/* A hot loop's local copy of what it needs from the Generator. Byte stores may alias anything, so a
 * loop that read the Generator would reload these fields after each store. */
typedef struct {
    uint8_t *cells;
    size_t row;
    size_t step[FLAT_DIRECTIONS];
    Move (*moves)[CELL_SIDES + 1];
    uint32_t slots;
    const Observer *watcher;
} LocalGrid;

static inline LocalGrid local_grid(const Generator *gen, const Observer *watcher) {
    const size_t row = gen->maze->step[SOUTH];
    return (LocalGrid){gen->maze->cells, row,        {0 - row, 1, row, SIZE_MAX},
                       gen->moves,       gen->slots, watcher};
}

/* Inlines `run` twice, once with a NULL watcher, so that an unwatched run has no reporting code. */
#define RUN_SPECIALISED(run, gen)                                                                  \
    ((gen)->watcher ? run(gen, local_grid(gen, (gen)->watcher)) : run(gen, local_grid(gen, NULL)))

static inline void grid_mark(const LocalGrid *grid, size_t cell, Mark mark) {
    report(grid->watcher, EVENT_MARK, (Cell)cell, mark);
}

static inline void grid_step(const LocalGrid *grid, size_t cell, Mark mark) {
    report_step(grid->watcher, (Cell)cell, mark);
}

/* Opens a side and returns the cell beyond it. */
static inline size_t grid_carve(const LocalGrid *grid, size_t cell, unsigned direction) {
    const size_t next = cell + grid->step[direction];
    grid->cells[cell] |= side_bit(direction);
    grid->cells[next] |= side_bit(direction ^ 2);
    report(grid->watcher, EVENT_CARVE, (Cell)cell, direction);
    return next;
}

/* Returns `yes` if `condition` holds and else `no`, without a branch. */
static inline uint32_t select_u32(bool condition, uint32_t yes, uint32_t no) {
    return no ^ ((yes ^ no) & (0U - condition));
}

/* Carves if `open`, without a branch, for choices that the processor cannot predict. */
static inline void grid_carve_if(const LocalGrid *grid, size_t cell, unsigned direction,
                                 bool open) {
    grid->cells[cell] |= (uint8_t)(open << direction);
    grid->cells[cell + grid->step[direction]] |= (uint8_t)(open << (direction ^ 2));
    if (grid->watcher && open) report(grid->watcher, EVENT_CARVE, (Cell)cell, direction);
}

/* Returns the sides of a cell on which the neighbour has any of `bits` set. */
static inline unsigned grid_sides_with(const LocalGrid *grid, size_t cell, unsigned bits) {
    const uint8_t *at = grid->cells + cell;
    return ((*(at - grid->row) & bits) != 0) + 2U * ((at[1] & bits) != 0) +
           4U * (((at[grid->row] & bits) != 0) + 2U * ((at[-1] & bits) != 0));
}

/* Marks a cell that is not yet carved. With these two bits, the four neighbours combine into an
 * offset into a row of moves in three operations, which sets the speed of the generators that use
 * it. */
enum { UNTOUCHED = 0x30 };

/* Returns the sides that have an untouched neighbour, times sizeof(Move). */
static inline size_t grid_untouched_sides(const LocalGrid *grid, size_t cell) {
    _Static_assert(sizeof(Move) == 0x10, "the lowest bit of UNTOUCHED is the size of a Move");
    const uint8_t *at = grid->cells + cell;
    return ((*(at - grid->row) & 0x10U) | (at[1] & 0x20U)) +
           4 * (size_t)((at[grid->row] & 0x10U) | (at[-1] & 0x20U));
}

/* Chooses one of those sides using 32 random bits. If there is none, the move goes nowhere. */
static inline const Move *grid_choose_move(const LocalGrid *grid, size_t untouched_sides,
                                           uint64_t bits) {
    const char *row = (const char *)grid->moves[scale_below((uint32_t)bits, grid->slots)];
    return (const void *)(row + untouched_sides);
}

/* Carves a move from grid_choose_move, and returns where it leads. */
static inline size_t grid_carve_move(const LocalGrid *grid, size_t cell, Move move) {
    const uint8_t state = grid->cells[cell];
    grid->cells[cell + (size_t)move.step] = move.entrance;
    grid->cells[cell] = state | move.exit;
    if (grid->watcher && move.any) report(grid->watcher, EVENT_CARVE, (Cell)cell, move.side);
    return cell + (size_t)move.step;
}

/* Chooses one of `sides` using 32 random bits, weighted by the bias. */
static inline unsigned choose_side(const Generator *gen, unsigned sides, uint64_t bits) {
    return gen->moves[scale_below((uint32_t)bits, gen->slots)][sides].side;
}

/* Returns 32 directions for a random walk, two bits each, weighted by the bias. */
static inline uint64_t random_directions(const Generator *gen, Random *random) {
    if (gen->horizontal == gen->vertical) return random_next(random);
    uint64_t directions = 0;
    for (int draw = 0; draw < 8; draw++) {
        uint64_t bits = random_next(random);
        for (int i = 0; i < 4; i++, bits <<= 16)
            directions = directions << 2 | choose_side(gen, CELL_SIDES, bits >> 32);
    }
    return directions;
}

#endif
