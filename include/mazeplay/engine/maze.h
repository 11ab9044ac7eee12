/* The grid that generators, solvers, rules, file formats and the screen all share, with routes,
 * distances and the observer.
 *
 * A cell is one byte: six bits for its open sides and stairs, one for solid and one for goal. Solid
 * cells surround each floor, so no step needs a bounds check. There are two kinds of maze on this
 * one grid. A wall maze has thin walls between its cells; in a tile maze the walls are solid cells.
 * Printing and drawing treat both alike, as a lattice of square dots (see lattice_span).
 *
 * A maze of hexagons, triangles or rings (maze/grid.h) is a wall maze with one floor and no
 * lattice. It uses all six directions for sides, and the step that each makes depends on the cell.
 * So code that serves every grid moves by maze_next, and asks maze_has_stairs before it reads UP or
 * DOWN as stairs. On every grid, the way back through a side is its opposite. */
#ifndef MAZEPLAY_ENGINE_MAZE_H
#define MAZEPLAY_ENGINE_MAZE_H

#include <mazeplay/base.h>
#include <mazeplay/engine/maze/random.h>

/* MAX_SIDE allows the largest generated maze to be read back as tiles, which doubles its sides. */
enum { MAX_GENERATED_SIDE = 100000, MAX_SIDE = 2 * MAX_GENERATED_SIDE + 1 };
enum { MAX_CELLS = 100000000, MAX_FLOORS = 32 };

/* The first four stay on the same floor. WAIT does not move; only the game uses it as a move. */
typedef enum { NORTH, EAST, SOUTH, WEST, UP, DOWN, WAIT } Direction;
enum { FLAT_DIRECTIONS = 4, DIRECTIONS = 6 };
#define DIRECTION_LETTERS "NESWUD."

/* A cell's byte. Bit d is set if direction d is open. Both cells of a passage have their bit
 * set. */
enum { CELL_SIDES = 0x0f, CELL_EXITS = 0x3f, CELL_SOLID = 0x40, CELL_GOAL = 0x80 };

/* An index into Maze.cells. Index 0 is in the solid border, so it can stand for no cell. */
typedef uint32_t Cell;
#define NO_CELL ((Cell)0)

typedef struct {
    int x, y, z;
} Place;

/* A start and a goal that override those of a maze. */
typedef struct {
    bool has_start, has_goal;
    Place start, goal;
    bool may_guess; /* accept a file whose ends are unclear; the editor sets this */
    /* The rest is for a maze in a picture. */
    bool in_pixels; /* the start and the goal are pixels, even if they could be cells */
    bool has_crop;
    Place crop[2]; /* the top left and the bottom right pixel of the part that holds the maze */
} Ends;

typedef enum { GRID_SQUARE, GRID_HEX, GRID_TRIANGLE, GRID_POLAR, GRID_COUNT } Grid;

/* The sides of a cell that is not square. Many cells share one of these. */
typedef struct {
    uint32_t step[DIRECTIONS + 1]; /* as in Maze; 0 where there is no neighbour */
    uint8_t side_count, side_bits;
    uint8_t sides[DIRECTIONS]; /* the directions that it has, in clockwise order */
    uint8_t ways[DIRECTIONS];  /* by direction: its Way, which names it */
} Neighbourhood;

/* A rectangle of cells with no walls between them. */
typedef struct {
    Place corner; /* at its top left */
    int width, height;
} RoomRect;

typedef struct {
    uint8_t *cells;
    uint32_t size; /* the length of `cells`, including the borders */
    int width, height, floors;
    bool tiles;  /* each cell is wall or floor, and adjacent floor cells are always joined */
    bool shaped; /* the maze is not a rectangle, and drawings leave its outside blank */
    uint32_t step[DIRECTIONS + 1]; /* added to a cell, modulo 2^32, to move in a direction */
    Grid grid;
    /* Empty in a square maze. The first neighbourhood has no sides, and is that of the border. */
    Neighbourhood *neighbourhoods;
    uint32_t neighbourhood_count;
    uint16_t *neighbourhood_of; /* per cell */
    Cell start;
    Cell *goals; /* each also has CELL_GOAL */
    size_t goal_count, goal_capacity;
    RoomRect *rooms; /* as the generator opened them; only exports use them */
    size_t room_count, room_capacity;
} Maze;

bool maze_size_allowed(int64_t width, int64_t height, int floors, Error *error);
/* Makes a square maze. Every wall is closed and no cell is solid. After any failure maze_free is
 * still safe. */
bool maze_init(Maze *maze, int width, int height, int floors, Error *error);
bool maze_copy(Maze *copy, const Maze *maze, Error *error);
void maze_free(Maze *maze);

static inline uint8_t side_bit(unsigned direction) {
    return (uint8_t)(1U << direction);
}

static inline Direction opposite(unsigned direction) {
    return (Direction)(direction ^ (direction < UP ? 2U : direction < WAIT ? 1U : 0U));
}

static inline bool maze_is_square(const Maze *maze) {
    return maze->grid == GRID_SQUARE;
}

static inline const Neighbourhood *maze_neighbourhood(const Maze *maze, Cell cell) {
    return &maze->neighbourhoods[maze->neighbourhood_of[cell]];
}

/* The cell beyond a side, which may be solid. It is `cell` itself for WAIT, and for a direction in
 * which the grid has nothing. */
static inline Cell maze_next(const Maze *maze, Cell cell, unsigned direction) {
    return cell +
           (maze_is_square(maze) ? maze->step : maze_neighbourhood(maze, cell)->step)[direction];
}

/* The cell from which a move in that direction leads to this one. */
static inline Cell maze_previous(const Maze *maze, Cell cell, unsigned direction) {
    return maze_next(maze, cell, opposite(direction));
}

/* The directions below this stay on the floor. */
static inline unsigned maze_side_count(const Maze *maze) {
    return maze_is_square(maze) ? FLAT_DIRECTIONS : DIRECTIONS;
}

/* The bits of a cell for those directions. */
static inline unsigned maze_side_bits(const Maze *maze) {
    return maze_is_square(maze) ? CELL_SIDES : CELL_EXITS;
}

/* One of each pair of opposite directions, so that a pass over the cells meets each wall once. A
 * square maze has walls in the first two. */
static inline Direction forward_side(unsigned index) {
    return index == 0 ? EAST : index == 1 ? SOUTH : UP;
}

Cell polar_cell(int ring, int index);

static inline Cell maze_cell(const Maze *maze, int x, int y, int z) {
    if (UNLIKELY(maze->grid == GRID_POLAR)) return polar_cell(x, y);
    return (Cell)z * maze->step[UP] + (Cell)(y + 1) * maze->step[SOUTH] + (Cell)x + 1;
}

static inline bool maze_is_open(const Maze *maze, Cell cell, unsigned direction) {
    return (maze->cells[cell] & CELL_EXITS) >> direction & 1;
}

static inline bool maze_is_solid(const Maze *maze, Cell cell) {
    return maze->cells[cell] & CELL_SOLID;
}

/* Whether a wall on that side could be opened. */
static inline bool maze_has_neighbour(const Maze *maze, Cell cell, unsigned side) {
    const Cell next = maze_next(maze, cell, side);
    return next != cell && !maze_is_solid(maze, next);
}

/* `direction` is UP or DOWN. */
static inline bool maze_has_stairs(const Maze *maze, Cell cell, Direction direction) {
    return maze_is_square(maze) && maze_is_open(maze, cell, direction);
}

static inline bool maze_is_goal(const Maze *maze, Cell cell) {
    return maze->cells[cell] & CELL_GOAL;
}

static inline int maze_exit_count(const Maze *maze, Cell cell) {
    const unsigned exits = maze->cells[cell] & CELL_EXITS, pairs = exits - (exits >> 1 & 0x15);
    return (int)((pairs & 3) + (pairs >> 2 & 3) + (pairs >> 4));
}

static inline uint32_t maze_cell_count(const Maze *maze) {
    if (maze->grid == GRID_POLAR) return maze->size - 1;
    return (uint32_t)maze->width * (uint32_t)maze->height * (uint32_t)maze->floors;
}

Place maze_place(const Maze *maze, Cell cell);
bool maze_contains(const Maze *maze, Place place);
/* Returns the adjacent place, which for UP and DOWN is on another floor. WAIT returns `place`. */
Place place_beside(Place place, Direction side);
/* The Manhattan distance, which ignores walls and counts a floor as one step. */
int place_distance(Place a, Place b);
/* Whether both are on one floor and their squared straight-line distance is at most `squared`. In a
 * tile maze the limit is tripled, since half of the tiles are wall. */
bool place_is_within(const Maze *maze, Place a, Place b, int squared);
/* "X,Y", or with floors "X,Y,Z". */
typedef struct {
    char text[40];
} PlaceText;
PlaceText place_write(const Maze *maze, Cell cell);
/* Parses either form. `what` names the place in the error message. */
bool place_parse(const char *what, const char *text, Place *place, Error *error);
/* Moves the start and the goal to those that `ends` gives. */
bool ends_apply(const Ends *ends, Maze *maze, Error *error);

void maze_carve(Maze *maze, Cell cell, Direction direction);
void maze_build_wall(Maze *maze, Cell cell, Direction direction);
/* Adds stairs from a cell to the one above it. */
bool maze_add_stairs(Maze *maze, Cell cell, Error *error);
/* Turns the maze into a tile maze, by opening every side between two cells that are not solid. */
void maze_join_tiles(Maze *maze);
/* Turns a tile into floor that is open to each adjacent floor tile. It must not be in the
 * border. */
void maze_open_tile(Maze *maze, Cell cell);
/* Makes a cell solid. It must not be a goal or have stairs. */
void maze_fill_tile(Maze *maze, Cell cell);

/* Only records the room, and opens no wall. */
bool maze_add_room(Maze *maze, RoomRect room, Error *error);
bool maze_add_goal(Maze *maze, Cell cell, Error *error);
void maze_clear_goals(Maze *maze);
/* The first and last cells in reading order that are not solid; NO_CELL if there is none. */
Cell maze_first_open(const Maze *maze);
Cell maze_last_open(const Maze *maze);

/* Whether two mazes have the same cells, start and goals. */
bool maze_same(const Maze *maze, const Maze *other);
/* Hashes the size and the cells, but not the start or goals. It is the same on every machine. */
uint64_t maze_checksum(const Maze *maze);

/* The lattice shows a floor as square dots, each of which is wall or not. In a tile maze the dots
 * are the cells. In a wall maze the lattice is twice as fine: cell x, y is the dot 2x + 1, 2y + 1,
 * and the dots with two even coordinates are posts, where walls meet.
 *
 * lattice_span converts a number of cells to dots, and lattice_centre a cell's coordinate. */
static inline int lattice_span(const Maze *maze, int cells) {
    return maze->tiles ? cells : 2 * cells + 1;
}

static inline int lattice_centre(const Maze *maze, int coordinate) {
    return maze->tiles ? coordinate : 2 * coordinate + 1;
}

Place lattice_dot(const Maze *maze, Cell cell);

/* Whether a cell of the grid lies outside a shaped maze. */
bool maze_is_outside(const Maze *maze, Cell cell);
/* The same for a dot, which may also lie beyond the lattice. */
bool lattice_is_outside(const Maze *maze, int x, int y, int z);
/* False for a dot outside the maze. Posts inside it always count as wall. */
bool lattice_is_wall(const Maze *maze, int x, int y, int z);
/* Whether a dot is a post that no wall touches, as in a room. */
bool lattice_is_lone_post(const Maze *maze, int x, int y, int z);
/* Whether a dot of the maze touches the outside, if only by a corner. */
bool lattice_is_outline(const Maze *maze, int x, int y, int z);
/* Returns the number of dots between a cell's wall on that side and the edge of the lattice.
 * Returns -1 if there is no wall, or if more of the maze lies beyond it. */
int lattice_distance_to_edge(const Maze *maze, Cell cell, Direction side);
/* Whether a tile on the border of the first floor is floor. */
bool lattice_has_open_edge(const Maze *maze);

/* A shaped maze in text is recognised as shaped if it fills its lattice, has no open edge, and has
 * at least this many blank dots on the border. Any other shaped maze is written below a line with
 * SHAPE_HEADING, its size and its style. */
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

/* The result of a breadth-first search from one cell. It can be reused for another search. */
typedef struct {
    uint32_t *steps; /* per cell; UNREACHED where there is no route */
    Cell *order;     /* the cells reached, nearest first */
    uint8_t *entry;  /* per cell reached: the direction that led into it */
    uint32_t reached;
} Distances;
#define UNREACHED UINT32_MAX

bool distances_init(Distances *distances, const Maze *maze, Error *error);
/* Searches from `from`. Each of `barriers` is reached but not passed, unless it is `from`
 * itself. */
void distances_measure(Distances *distances, const Maze *maze, Cell from, const Cell *barriers,
                       size_t barrier_count);

/* Where a search starts and stops. The barriers are as for distances_measure. */
typedef struct {
    Cell from;
    const Cell *barriers;
    size_t barrier_count;
    Cell until; /* the search may stop once it reaches this cell; NO_CELL to reach all */
} BfsQuery;

/* Like distances_measure, but reports progress and can be stopped. After a failure the distances
 * are invalid until the next search. */
bool distances_bfs(Distances *distances, const Maze *maze, BfsQuery query, const Observer *observer,
                   Error *error);
/* Appends a shortest route from the start of the last search to `to`, which it must have
 * reached. */
bool distances_route(const Distances *distances, const Maze *maze, Cell to, Route *route,
                     Error *error);
void distances_free(Distances *distances);

/* The state that an algorithm shows for a cell. Each algorithm's legend says what its marks
 * mean. */
typedef enum { MARK_NONE, MARK_DONE, MARK_ACTIVE, MARK_FRONTIER, MARK_OTHER, MARKS } Mark;

typedef enum {
    EVENT_CARVE, /* value: a Direction */
    EVENT_WALL,  /* value: a Direction */
    EVENT_DIG,   /* a solid tile becomes floor */
    EVENT_MARK,  /* value: a Mark */
    /* Two numbers that label a cell. They need only be correct in a maze of a few thousand
     * cells. */
    EVENT_COST,
    EVENT_ORDER, /* breaks ties in a queue: among equal costs the lowest order is next */
    EVENT_STEP,  /* one step of the algorithm has ended at this cell */
} EventKind;

/* All long work takes an observer, which can show progress, stop the work, record an algorithm's
 * events and, on a server, limit memory. An observer never changes a result: work that is stopped
 * or exceeds its limit fails instead of settling for another answer, so a code always gives the
 * same maze and deal. (The file readers take no observer; the store waits for them instead.)
 *
 * Either function may be NULL, and so may any pointer to an Observer. */
struct Observer {
    void (*event)(void *context, EventKind kind, Cell cell, unsigned value);
    /* Called every few milliseconds of work; false stops the work. `total` is 0 if unknown. */
    bool (*progress)(void *context, uint64_t done, uint64_t total);
    void *context;
    /* The memory that a search or an animation may use, beyond a few bytes per cell; 0 for no
     * limit. */
    size_t max_bytes;
};

/* Returns the observer if it wants events, else NULL. Such a pointer is called a watcher, and lets
 * `report` get by with a single test. */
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

/* report_queued adds a cell to the frontier. A stack counts its order down from MAX_QUEUE_ORDER. */
enum { MAX_QUEUE_ORDER = UINT16_MAX };
static inline void report_queued(const Observer *watcher, Cell cell, unsigned cost,
                                 unsigned order) {
    report(watcher, EVENT_MARK, cell, MARK_FRONTIER);
    report(watcher, EVENT_COST, cell, cost);
    report(watcher, EVENT_ORDER, cell, order);
}

/* Returns false, with the error "interrupted", if the observer asks to stop. */
bool report_progress(const Observer *observer, uint64_t done, uint64_t total, Error *error);

/* Combines the progress of several passes into one count that never falls. Each pass must begin by
 * reporting 0. */
typedef struct {
    Observer observer;
    const Observer *outer;
    uint64_t started, expected, shown;
} MultiPass;

/* Returns the observer that the `expected` passes should report to. It is valid as long as `passes`
 * is, and does not forward events. */
const Observer *multipass_observer(MultiPass *passes, const Observer *outer, int expected);

/* True once in 65,536 counts: often enough to report progress. */
static inline bool progress_due(uint64_t count) {
    return UNLIKELY((count & 0xffff) == 0xffff);
}

#endif
