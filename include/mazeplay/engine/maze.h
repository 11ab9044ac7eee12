/* The one grid that generators, solvers, rules, formats and the screen share. */
#ifndef MAZEPLAY_ENGINE_MAZE_H
#define MAZEPLAY_ENGINE_MAZE_H

#include <mazeplay/base.h>

/* The longest maze that can be generated has more than twice the side when it is read as tiles. */
enum { MAX_GENERATED_SIDE = 100000, MAX_SIDE = 2 * MAX_GENERATED_SIDE + 1 };
enum { MAX_CELLS = 100000000, MAX_FLOORS = 32 };

/* The first four are flat. WAIT stays put; only the game uses it. */
typedef enum { NORTH, EAST, SOUTH, WEST, UP, DOWN, WAIT } Direction;
enum { FLAT_DIRECTIONS = 4, DIRECTIONS = 6 };
#define DIRECTION_LETTERS "NESWUD."
extern const char *const DIRECTION_NAMES[WAIT + 1];

/* A cell's byte: bit d is set where direction d is open, on both sides of the passage. */
enum { CELL_SIDES = 0x0f, CELL_EXITS = 0x3f, CELL_SOLID = 0x40, CELL_GOAL = 0x80 };

/* An index into Maze.cells. Each floor is ringed with solid cells, so a flat step needs no bounds
 * check, and index 0 is never a real cell. */
typedef uint32_t Cell;
#define NO_CELL ((Cell)0)

typedef struct {
    int x, y, z;
} Place;

/* A start and a goal that outrank what a maze says itself. */
typedef struct {
    bool has_start, has_goal;
    Place start, goal;
    bool may_guess; /* a file whose ends are unclear is read all the same, for the editor */
} Ends;

typedef struct {
    uint8_t *cells;
    uint32_t size; /* of `cells`, the rings included */
    int width, height, floors;
    bool tiles;  /* each cell is wall or floor, and neighbouring floors are always joined */
    bool shaped; /* it is the cells that are not solid and the walls round them, and no rectangle */
    uint32_t step[DIRECTIONS + 1]; /* added to a cell, modulo 2^32, to move in a direction */
    Cell start;
    Cell *goals; /* each also has CELL_GOAL */
    size_t goal_count, goal_capacity;
} Maze;

bool maze_size_allowed(int64_t width, int64_t height, int floors, Error *error);
/* Every wall is closed and no cell is solid. After any failure maze_free is still safe. */
bool maze_init(Maze *maze, int width, int height, int floors, Error *error);
bool maze_copy(Maze *copy, const Maze *maze, Error *error);
void maze_free(Maze *maze);

static inline uint8_t side_bit(unsigned direction) {
    return (uint8_t)(1U << direction);
}

static inline Direction opposite(unsigned direction) {
    return (Direction)(direction ^ (direction < UP ? 2U : direction < WAIT ? 1U : 0U));
}

static inline Cell maze_cell(const Maze *maze, int x, int y, int z) {
    return (Cell)z * maze->step[UP] + (Cell)(y + 1) * maze->step[SOUTH] + (Cell)x + 1;
}

static inline bool maze_is_open(const Maze *maze, Cell cell, unsigned direction) {
    return (maze->cells[cell] & CELL_EXITS) >> direction & 1;
}

static inline bool maze_is_solid(const Maze *maze, Cell cell) {
    return maze->cells[cell] & CELL_SOLID;
}

static inline bool maze_is_goal(const Maze *maze, Cell cell) {
    return maze->cells[cell] & CELL_GOAL;
}

static inline int maze_exit_count(const Maze *maze, Cell cell) {
    const unsigned exits = maze->cells[cell] & CELL_EXITS, pairs = exits - (exits >> 1 & 0x15);
    return (int)((pairs & 3) + (pairs >> 2 & 3) + (pairs >> 4));
}

static inline uint32_t maze_cell_count(const Maze *maze) {
    return (uint32_t)maze->width * (uint32_t)maze->height * (uint32_t)maze->floors;
}

Place maze_place(const Maze *maze, Cell cell);
bool maze_contains(const Maze *maze, Place place);
/* On the same floor: UP, DOWN and WAIT leave it where it is. */
Place place_beside(Place place, Direction side);
/* Manhattan: through the walls, with a floor as one step. */
int place_distance(Place a, Place b);
/* Whether they are on one floor, and the square of the straight line between them is at most
 * `squared`. Tiles count as closer, since half of them are wall. */
bool place_is_within(const Maze *maze, Place a, Place b, int squared);
/* "X,Y", or with floors "X,Y,Z". */
typedef struct {
    char text[40];
} PlaceText;
PlaceText place_write(const Maze *maze, Cell cell);
/* Either form. `what` names the place in the error. */
bool place_parse(const char *what, const char *text, Place *place, Error *error);
/* Moves the start and the goal to those that `ends` gives. */
bool ends_apply(const Ends *ends, Maze *maze, Error *error);

void maze_carve(Maze *maze, Cell cell, Direction direction);
void maze_build_wall(Maze *maze, Cell cell, Direction direction);
/* From a cell to the one above it. */
bool maze_add_stairs(Maze *maze, Cell cell, Error *error);
/* Makes it a tile maze: opens every side between two cells that are not solid. */
void maze_join_tiles(Maze *maze);
/* Makes a bare floor of a cell inside the ring, open to each floor beside it. */
void maze_open_tile(Maze *maze, Cell cell);
/* Makes it solid. It must be no goal, and have no stairs. */
void maze_fill_tile(Maze *maze, Cell cell);

bool maze_add_goal(Maze *maze, Cell cell, Error *error);
void maze_clear_goals(Maze *maze);
/* In reading order; NO_CELL if every cell is solid. */
Cell maze_first_open(const Maze *maze);
Cell maze_last_open(const Maze *maze);

/* The same cells, start and goals. */
bool maze_same(const Maze *maze, const Maze *other);
/* Of the size and the cells, not of the start or goals. The same on every machine. */
uint64_t maze_checksum(const Maze *maze);

/* The lattice is a floor seen as square dots, each wall or not. For tiles it is the cells. For
 * walls it is twice as fine, with cell x, y at 2x + 1, 2y + 1 and posts at even places. */
static inline int lattice_span(const Maze *maze, int cells) {
    return maze->tiles ? cells : 2 * cells + 1;
}

static inline int lattice_centre(const Maze *maze, int coordinate) {
    return maze->tiles ? coordinate : 2 * coordinate + 1;
}

Place lattice_dot(const Maze *maze, Cell cell);

/* Whether a cell that the grid holds is no part of a shaped maze. */
bool maze_is_outside(const Maze *maze, Cell cell);
/* The same for a dot, which may also lie beyond the lattice. */
bool lattice_is_outside(const Maze *maze, int x, int y, int z);
/* False outside. Posts always count as wall. */
bool lattice_is_wall(const Maze *maze, int x, int y, int z);
/* A post that no wall touches, as in a room. */
bool lattice_is_lone_post(const Maze *maze, int x, int y, int z);
/* Whether a dot of the maze touches the outside, if only by a corner. */
bool lattice_is_outline(const Maze *maze, int x, int y, int z);
/* The dots from the wall on that side of a cell to the edge of the lattice. -1 unless there is a
 * wall, and all beyond it is outside. */
int lattice_distance_to_edge(const Maze *maze, Cell cell, Direction side);
/* Whether a tile on the border of the first floor is floor. */
bool lattice_has_open_edge(const Maze *maze);

/* A drawing in text shows its shape by itself if it fills its lattice, has no open edge, and this
 * many dots of the border are blank. Any other comes under a line with the heading, its size and
 * its style. */
enum { MIN_BLANK_BORDER_DOTS = 5 };
#define SHAPE_HEADING "shape"

/* A growing list of cells; {0} is empty. */
typedef struct {
    Cell *cells;
    size_t count, capacity;
} CellList;

bool cells_reserve(CellList *list, size_t needed, Error *error);
bool cells_add(CellList *list, Cell cell, Error *error);
void cells_swap(CellList *a, CellList *b);

/* A list of moves, each a Direction; {0} is empty. */
typedef struct {
    uint8_t *moves;
    size_t length, capacity;
} Route;

bool route_add(Route *route, Direction direction, Error *error);
void route_reverse(Route *route);
void route_free(Route *route);

typedef struct Observer Observer;

/* Distances from one cell to all others, reusable from one start to the next. */
typedef struct {
    uint32_t *steps; /* per cell; UNREACHED where there is no way */
    Cell *order;     /* the cells reached, nearest first */
    uint8_t *entry;  /* per cell reached: the direction that led into it */
    uint32_t reached;
} Distances;
#define UNREACHED UINT32_MAX

bool distances_init(Distances *distances, const Maze *maze, Error *error);
/* Each of `barriers` is reached but not passed, unless it is `from`. */
void distances_measure(Distances *distances, const Maze *maze, Cell from, const Cell *barriers,
                       size_t barrier_count);

/* How far a survey goes. */
typedef struct {
    Cell from;
    const Cell *barriers;
    size_t barrier_count;
    Cell until; /* it may end once it has reached this; NO_CELL to reach all */
} BfsQuery;

/* A measure, for a maze that may be large. After a failure only a new one is of use. */
bool distances_bfs(Distances *distances, const Maze *maze, BfsQuery query, const Observer *observer,
                   Error *error);
/* Appends a shortest way from where the measure began to `to`, which it reached. */
bool distances_route(const Distances *distances, const Maze *maze, Cell to, Route *route,
                     Error *error);
void distances_free(Distances *distances);

/* SplitMix64. Codes depend on every bit of it, so it can never change. */
typedef struct {
    uint64_t state;
} Random;

static inline uint64_t scramble(uint64_t bits) {
    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    return bits ^ bits >> 31;
}

static inline uint64_t scramble_text(const char *text) {
    uint64_t hash = 0;
    for (; *text; text++) hash = scramble(hash + (uint8_t)*text);
    return hash;
}

static inline Random random_seeded(uint64_t seed) {
    return (Random){scramble(seed)};
}

/* It is a counter, so any number can be had without those before it. */
static inline Random random_after(Random random, uint64_t draws) {
    return (Random){random.state + draws * UINT64_C(0x9e3779b97f4a7c15)};
}

static inline uint64_t random_next(Random *random) {
    *random = random_after(*random, 1);
    return scramble(random->state);
}

enum { RANDOM_BATCH = 64 };
/* The next numbers, which it leaves undrawn. */
void random_peek_batch(Random random, uint64_t numbers[RANDOM_BATCH]);
/* Draws `count` numbers at once, at most RANDOM_BATCH. Bit i is set if the low half of number i is
 * below `threshold`. */
uint64_t random_coin_flips(Random *random, uint32_t threshold, size_t count);

/* Maps 32 random bits to 0..range-1 without dividing. */
static inline uint32_t scale_below(uint32_t bits, uint32_t range) {
    return (uint32_t)((uint64_t)bits * range >> 32);
}

static inline uint32_t random_below(Random *random, uint32_t range) {
    return scale_below((uint32_t)random_next(random), range);
}

/* What an algorithm thinks of a cell. Its row in the table says what each mark means to it. */
typedef enum { MARK_NONE, MARK_DONE, MARK_ACTIVE, MARK_FRONTIER, MARK_OTHER, MARKS } Mark;

typedef enum {
    EVENT_CARVE, /* value: a Direction */
    EVENT_WALL,  /* value: a Direction */
    EVENT_DIG,   /* a solid tile becomes floor */
    EVENT_MARK,  /* value: a Mark */
    /* Two numbers to show of a cell. They need only be right in a maze of a few thousand cells. */
    EVENT_COST,
    EVENT_ORDER, /* of the frontier's cells with the least cost, the least of these is next */
    EVENT_STEP,  /* one step of the algorithm has ended at this cell */
} EventKind;

/* Looks on while an algorithm works, and never changes its result. Either function may be NULL,
 * and so may a pointer to the whole. */
struct Observer {
    void (*event)(void *context, EventKind kind, Cell cell, unsigned value);
    /* Called every few milliseconds of work; false stops the work. `total` is 0 if unknown. */
    bool (*progress)(void *context, uint64_t done, uint64_t total);
    void *context;
    /* What a search or a film may hold, beyond a few bytes for each cell; 0 for no limit. A search
     * that needs more fails, and never settles for another answer. */
    size_t max_bytes;
};

/* The observer if it wants events, else NULL: what `report` takes. */
static inline const Observer *watcher_of(const Observer *observer) {
    return observer && observer->event ? observer : NULL;
}

static inline void report(const Observer *watcher, EventKind kind, Cell cell, unsigned value) {
    if (UNLIKELY(watcher)) watcher->event(watcher->context, kind, cell, value);
}

/* Marks a cell and ends the step there. */
static inline void report_step(const Observer *watcher, Cell cell, Mark mark) {
    report(watcher, EVENT_MARK, cell, mark);
    report(watcher, EVENT_STEP, cell, 0);
}

/* Puts a cell on a frontier that is a queue. */
enum { MAX_QUEUE_ORDER = UINT16_MAX };
static inline void report_queued(const Observer *watcher, Cell cell, unsigned cost,
                                 unsigned ticket) {
    report(watcher, EVENT_MARK, cell, MARK_FRONTIER);
    report(watcher, EVENT_COST, cell, cost);
    report(watcher, EVENT_ORDER, cell, ticket);
}

/* False, with the error "interrupted", if the observer asks to stop. */
bool report_progress(const Observer *observer, uint64_t done, uint64_t total, Error *error);

/* Turns several sweeps into one count that only rises. Each sweep begins by reporting 0. */
typedef struct {
    Observer observer;
    const Observer *outer;
    uint64_t started, expected, shown;
} MultiPass;

/* What the sweeps report to, for as long as `passes` lives. It passes no events on. */
const Observer *multipass_observer(MultiPass *passes, const Observer *outer, int expected);

/* True once in 65,536 counts: often enough to report progress. */
static inline bool progress_due(uint64_t count) {
    return UNLIKELY((count & 0xffff) == 0xffff);
}

#endif
