/* What a generator is handed, and the helpers that generators share. */
#ifndef GENERATE_CARVER_H
#define GENERATE_CARVER_H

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
struct Carver {
    Maze *maze;
    const Recipe *recipe;
    const Maze *stencil; /* empty unless there is a shape, or rooms */
    int floor;
    uint32_t width, height, count;
    Cell first; /* the top left cell */
    Random random;
    uint32_t across, along; /* the weights of horizontal and of vertical passages */
    uint32_t slots;
    Move (*moves)[CELL_SIDES + 1]; /* by a random slot and the set of sides to choose from */
    const Observer *observer, *watcher;
    Error *error;
};

bool carve_backtracker(Carver *carver);
bool carve_prim(Carver *carver);
bool carve_kruskal(Carver *carver);
bool carve_aldous_broder(Carver *carver);
bool carve_wilson(Carver *carver);
bool carve_tiles(Carver *carver);
bool carve_eller(Carver *carver);
bool carve_hunt_and_kill(Carver *carver);
bool carve_growing_tree(Carver *carver);
bool carve_sidewinder(Carver *carver);
bool carve_binary_tree(Carver *carver);
bool carve_division(Carver *carver);
bool carve_true_prim(Carver *carver);
bool carve_growing_forest(Carver *carver);
bool carve_origin_shift(Carver *carver);

/* The passes that follow the generator. */
bool cut_out_shape(Carver *carver);
bool add_stairs(Carver *carver);
bool open_rooms(Carver *carver);
bool braid_dead_ends(Carver *carver);
bool choose_ends(const Carver *carver);

/* Makes solid what the stencil has not. */
void cut_outside(Maze *maze, const Maze *stencil);
/* Passes on to the carver's observer only the events that the cut will leave standing. */
Observer inner_watcher(Carver *carver);

/* The parts of a maze, and walls that may be opened between them; {0} has none. */
typedef struct {
    uint32_t *sets;
    uint32_t *walls;
    size_t count, capacity;
} Joinery;

bool joinery_survey(Joinery *joinery, const Carver *carver);
/* `side` is EAST or SOUTH. */
bool joinery_offer(Joinery *joinery, Cell cell, Direction side, Error *error);
/* Takes the walls in a random order, and opens each that stands between two parts. */
void joinery_join(Joinery *joinery, Carver *carver);
void joinery_free(Joinery *joinery);

bool carver_progress(const Carver *carver, uint32_t cells_done);
/* For a pass over every cell of the maze. */
static inline bool carver_goes_on(const Carver *carver, Cell cell) {
    return !progress_due(cell) ||
           report_progress(carver->observer, cell, carver->maze->size, carver->error);
}
Cell carver_random_cell(Carver *carver);
/* 32 random bits below this choose the horizontal axis. */
uint32_t carver_across_threshold(const Carver *carver);
/* Opens the far side of every passage on the floor. It is far cheaper for a generator to open one
 * side and end with this, than to have each store wait for the one before. */
void carver_open_far_sides(const Carver *carver);
/* Adds to each of `count` cells, at most HANDFUL, the sides `yes` or `no` by its bit of `which`. */
static inline void open_by_bits(uint8_t *cells, size_t count, uint64_t which, uint8_t yes,
                                uint8_t no) {
    for (; count >= 8; count -= 8, cells += 8, which >>= 8)
        store_eight(cells,
                    load_eight(cells) |
                        (bits_to_bytes((uint8_t)which) * (uint64_t)(yes - no) + EACH_OF_EIGHT(no)));
    for (; count; count--, which >>= 1) *cells++ |= which & 1 ? yes : no;
}
/* Which of a HANDFUL of cells from x, y go on east: all in the top row, and never the last of a
 * row. It draws a number for each, whatever. */
uint64_t toss_for_east(Carver *carver, uint32_t threshold, uint32_t x, uint32_t y);

/* A hot loop's own copy of the grid. Byte stores may alias anything, so a loop that went through
 * the Carver would load all of this again after each one. */
typedef struct {
    uint8_t *cells;
    size_t row;
    size_t step[FLAT_DIRECTIONS];
    Move (*moves)[CELL_SIDES + 1];
    uint32_t slots;
    const Observer *watcher;
} Plot;

static inline Plot plot_of(const Carver *carver, const Observer *watcher) {
    const size_t row = carver->maze->step[SOUTH];
    return (Plot){carver->maze->cells, row,           {0 - row, 1, row, SIZE_MAX},
                  carver->moves,       carver->slots, watcher};
}

/* Compiles a generator twice from one text, so that unwatched it pays nothing for reporting. */
#define RUN_SPECIALISED(run, carver)                                                               \
    ((carver)->watcher ? run(carver, plot_of(carver, (carver)->watcher))                           \
                       : run(carver, plot_of(carver, NULL)))

static inline void plot_mark(const Plot *plot, size_t cell, Mark mark) {
    report(plot->watcher, EVENT_MARK, (Cell)cell, mark);
}

static inline void plot_step(const Plot *plot, size_t cell, Mark mark) {
    report_step(plot->watcher, (Cell)cell, mark);
}

/* Opens a side and returns the cell beyond it. */
static inline size_t plot_carve(const Plot *plot, size_t cell, unsigned direction) {
    const size_t next = cell + plot->step[direction];
    plot->cells[cell] |= side_bit(direction);
    plot->cells[next] |= side_bit(direction ^ 2);
    report(plot->watcher, EVENT_CARVE, (Cell)cell, direction);
    return next;
}

/* `yes` if `condition`, else `no`, with no branch. */
static inline uint32_t pick(bool condition, uint32_t yes, uint32_t no) {
    return no ^ ((yes ^ no) & (0U - condition));
}

/* Carves or not without a branch, for choices that a processor cannot predict. */
static inline void plot_carve_if(const Plot *plot, size_t cell, unsigned direction, bool open) {
    plot->cells[cell] |= (uint8_t)(open << direction);
    plot->cells[cell + plot->step[direction]] |= (uint8_t)(open << (direction ^ 2));
    if (plot->watcher && open) report(plot->watcher, EVENT_CARVE, (Cell)cell, direction);
}

/* The sides of a cell whose neighbour has any of `bits`. */
static inline unsigned plot_sides_with(const Plot *plot, size_t cell, unsigned bits) {
    const uint8_t *at = plot->cells + cell;
    return ((*(at - plot->row) & bits) != 0) + 2U * ((at[1] & bits) != 0) +
           4U * (((at[plot->row] & bits) != 0) + 2U * ((at[-1] & bits) != 0));
}

/* With these two bits in every cell that is not yet carved, four neighbours add up to an offset
 * into a row of moves in three operations. That sum is the pace of the generators that use it. */
enum { UNTOUCHED = 0x30 };
void carver_fill_untouched(const Carver *carver);

/* The sides with an untouched neighbour, times the size of a Move. */
static inline size_t plot_fresh_sides(const Plot *plot, size_t cell) {
    _Static_assert(sizeof(Move) == 0x10, "the lowest bit of UNTOUCHED is the size of a Move");
    const uint8_t *at = plot->cells + cell;
    return ((*(at - plot->row) & 0x10U) | (at[1] & 0x20U)) +
           4 * (size_t)((at[plot->row] & 0x10U) | (at[-1] & 0x20U));
}

/* One of those sides by 32 random bits. With none, a move that goes nowhere. */
static inline const Move *plot_move(const Plot *plot, size_t fresh_sides, uint64_t bits) {
    const char *row = (const char *)plot->moves[scale_below((uint32_t)bits, plot->slots)];
    return (const void *)(row + fresh_sides);
}

/* Carves a move from plot_move, and returns where it leads. */
static inline size_t plot_follow(const Plot *plot, size_t cell, Move move) {
    const uint8_t state = plot->cells[cell];
    plot->cells[cell + (size_t)move.step] = move.entrance;
    plot->cells[cell] = state | move.exit;
    if (plot->watcher && move.any) report(plot->watcher, EVENT_CARVE, (Cell)cell, move.side);
    return cell + (size_t)move.step;
}

/* One of `sides` by 32 random bits, weighted by the bias. */
static inline unsigned choose_side(const Carver *carver, unsigned sides, uint64_t bits) {
    return carver->moves[scale_below((uint32_t)bits, carver->slots)][sides].side;
}

/* 32 directions for a random walk, two bits each. */
static inline uint64_t random_directions(const Carver *carver, Random *random) {
    if (carver->across == carver->along) return random_next(random);
    uint64_t directions = 0;
    for (int draw = 0; draw < 8; draw++) {
        uint64_t bits = random_next(random);
        for (int i = 0; i < 4; i++, bits <<= 16)
            directions = directions << 2 | choose_side(carver, CELL_SIDES, bits >> 32);
    }
    return directions;
}

#endif
