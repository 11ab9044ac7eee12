/* What a generator is handed, and the helpers that generators share. */
#ifndef ENGINE_GENERATE_GENERATOR_H
#define ENGINE_GENERATE_GENERATOR_H

#include "stencil.h"

#include <mazeplay/base/bits.h>

/* A move through one side, with all that carving it needs, so that choosing is a single load. */
typedef struct {
    uint64_t step;
    uint8_t side, exit, entrance; /* a Direction, its bit, and the opposite bit */
    uint8_t any, last;            /* whether there was a side to choose; whether at most one */
    uint16_t onward; /* the sides of the next cell but the entrance, times the size of a Move */
} Move;

/* Twelve slots share out evenly among 2, 3 or 4 sides. A bias needs finer shares. */
enum { EVEN_SLOTS = 12, BIASED_SLOTS = 240 };

/* The job of carving one floor. Its cells start as zero, and the ring around it is solid. A
 * generator may use the upper four bits while it works, and leaves them clear. */
struct Generator {
    Maze *maze;
    const Recipe *recipe;
    const Maze *stencil; /* empty unless there is a shape, or rooms */
    int floor;
    uint32_t width, height, count;
    Cell first; /* the top left cell */
    Random random;
    uint32_t horizontal, vertical; /* the weights of horizontal and of vertical passages */
    uint32_t slots;
    Move (*moves)[CELL_SIDES + 1]; /* by a random slot and the set of sides to choose from */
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

/* Makes solid what the stencil has not. */
void cut_outside(Maze *maze, const Maze *stencil);
/* Passes on to the carver's observer only the events that the cut will leave standing. */
Observer shape_watcher(Generator *gen);

/* The parts of a maze, and walls that may be opened between them; {0} has none. */
typedef struct {
    uint32_t *sets;
    uint32_t *walls;
    size_t count, capacity;
} Joiner;

bool joiner_find_parts(Joiner *joiner, const Generator *gen);
/* `side` is EAST or SOUTH. */
bool joiner_add_wall(Joiner *joiner, Cell cell, Direction side, Error *error);
/* Takes the walls in a random order, and opens each that stands between two parts. */
void joiner_join(Joiner *joiner, Generator *gen);
void joiner_free(Joiner *joiner);

bool gen_progress(const Generator *gen, uint32_t cells_done);
/* For a pass over every cell of the maze. */
static inline bool gen_pass_progress(const Generator *gen, Cell cell) {
    return !progress_due(cell) || report_progress(gen->observer, cell, gen->maze->size, gen->error);
}
Cell gen_random_cell(Generator *gen);
/* 32 random bits below this choose the horizontal axis. */
uint32_t gen_horizontal_threshold(const Generator *gen);
/* Opens the far side of every passage on the floor. It is far cheaper for a generator to open one
 * side and end with this, than to have each store wait for the one before. */
void gen_mirror_passages(const Generator *gen);
/* Adds to each of `count` cells, at most RANDOM_BATCH, the sides `yes` or `no` by its bit of
 * `which`. */
static inline void open_by_bits(uint8_t *cells, size_t count, uint64_t which, uint8_t yes,
                                uint8_t no) {
    for (; count >= 8; count -= 8, cells += 8, which >>= 8)
        store_le64(cells, load_le64(cells) | (bits_to_bytes((uint8_t)which) * (uint64_t)(yes - no) +
                                              REPEAT_BYTE(no)));
    for (; count; count--, which >>= 1) *cells++ |= which & 1 ? yes : no;
}
/* Which of a RANDOM_BATCH of cells from x, y go on east: all in the top row, and never the last of
 * a row. It draws a number for each, whatever. */
uint64_t gen_flip_east_coins(Generator *gen, uint32_t threshold, uint32_t x, uint32_t y);

/* A hot loop's own copy of the grid. Byte stores may alias anything, so a loop that went through
 * the Generator would load all of this again after each one. */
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

/* Compiles a generator twice from one text, so that unwatched it pays nothing for reporting. */
#define RUN_SPECIALISED(run, carver)                                                               \
    ((carver)->watcher ? run(carver, local_grid(carver, (carver)->watcher))                        \
                       : run(carver, local_grid(carver, NULL)))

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

/* `yes` if `condition`, else `no`, with no branch. */
static inline uint32_t select_u32(bool condition, uint32_t yes, uint32_t no) {
    return no ^ ((yes ^ no) & (0U - condition));
}

/* Carves or not without a branch, for choices that a processor cannot predict. */
static inline void grid_carve_if(const LocalGrid *grid, size_t cell, unsigned direction,
                                 bool open) {
    grid->cells[cell] |= (uint8_t)(open << direction);
    grid->cells[cell + grid->step[direction]] |= (uint8_t)(open << (direction ^ 2));
    if (grid->watcher && open) report(grid->watcher, EVENT_CARVE, (Cell)cell, direction);
}

/* The sides of a cell whose neighbour has any of `bits`. */
static inline unsigned grid_sides_with(const LocalGrid *grid, size_t cell, unsigned bits) {
    const uint8_t *at = grid->cells + cell;
    return ((*(at - grid->row) & bits) != 0) + 2U * ((at[1] & bits) != 0) +
           4U * (((at[grid->row] & bits) != 0) + 2U * ((at[-1] & bits) != 0));
}

/* With these two bits in every cell that is not yet carved, four neighbours add up to an offset
 * into a row of moves in three operations. That sum is the pace of the generators that use it. */
enum { UNTOUCHED = 0x30 };
void gen_fill_untouched(const Generator *gen);

/* The sides with an untouched neighbour, times the size of a Move. */
static inline size_t grid_untouched_sides(const LocalGrid *grid, size_t cell) {
    _Static_assert(sizeof(Move) == 0x10, "the lowest bit of UNTOUCHED is the size of a Move");
    const uint8_t *at = grid->cells + cell;
    return ((*(at - grid->row) & 0x10U) | (at[1] & 0x20U)) +
           4 * (size_t)((at[grid->row] & 0x10U) | (at[-1] & 0x20U));
}

/* One of those sides by 32 random bits. With none, a move that goes nowhere. */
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

/* One of `sides` by 32 random bits, weighted by the bias. */
static inline unsigned choose_side(const Generator *gen, unsigned sides, uint64_t bits) {
    return gen->moves[scale_below((uint32_t)bits, gen->slots)][sides].side;
}

/* 32 directions for a random walk, two bits each. */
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
