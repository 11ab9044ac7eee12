/* What is to be seen of one floor of a maze from above, as plain data.
 *
 * A screen or an export fills in a Scene and does not know how it will be drawn. There are three
 * ways: with Cairo (formats/draw.h), and in ui/view with half blocks or with line characters. None
 * of them looks at a Game, so fog, hints and animations are worked out once, here.
 *
 * A scene holds only a window of the floor, so its cost does not depend on the size of the maze.
 *
 * The cells of a square maze are a rectangle. Those of any other grid are a list, and whatever
 * draws them asks the maze where each lies (maze/grid.h). A position in a scene is half a cell less
 * than the point that it has there, so that the middle of a square has whole numbers. */
#ifndef MAZEPLAY_ENGINE_SCENE_H
#define MAZEPLAY_ENGINE_SCENE_H

#include <mazeplay/engine/animation.h>
#include <mazeplay/engine/game.h>
#include <mazeplay/engine/game/scenery.h>
#include <mazeplay/engine/game/trial.h>
#include <mazeplay/engine/maze/grid.h>

/* What a colour means. Whatever draws the scene chooses the colour itself. */
enum { SCENE_RAMP_STEPS = 12, SCENE_KEYS = 4 };
/* More colours could not be told apart, so past that only their letters tell racers apart. */
enum { SCENE_RACERS = 16, RACER_COLOURS = 8 };
typedef enum {
    COLOUR_NONE,
    COLOUR_PLAYER,
    COLOUR_TRAIL, /* where the player has been */
    COLOUR_HINT,  /* and a best route, or a solution */
    COLOUR_GOAL,
    COLOUR_GEM,
    COLOUR_DANGER,
    COLOUR_QUEUE_HEAD,                          /* the cell that an algorithm takes next */
    COLOUR_MARK,                                /* plus a Mark */
    COLOUR_KEY = COLOUR_MARK + MARKS,           /* plus the id of a key or door */
    COLOUR_RACER = COLOUR_KEY + SCENE_KEYS,     /* plus a racer's colour */
    COLOUR_RAMP = COLOUR_RACER + RACER_COLOURS, /* plus a step of a gradient */
    SCENE_COLOURS = COLOUR_RAMP + SCENE_RAMP_STEPS
} SceneColour;

typedef enum {
    GROUND_OUTSIDE, /* no part of the maze */
    GROUND_UNKNOWN, /* in fog, and never seen */
    GROUND_FLOOR,
    GROUND_SOLID /* a wall tile, or a cell that is walled in */
} Ground;

/* A cell that is in sight has a light from LIGHT_FAINTEST to LIGHT_FULL, in a few steps. The outer
 * wall shows in fog, so an unknown cell can have walls, or be solid; its light is 0. A goal, a hint
 * and a piece that a tool has found show there too. */
enum { LIGHT_REMEMBERED = 64, LIGHT_FAINTEST = 128, LIGHT_DIM = 191, LIGHT_FULL = 255 };

typedef enum {
    FEATURE_START = 1 << 0,
    FEATURE_GOAL = 1 << 1,
    FEATURE_SHUT = 1 << 2, /* with FEATURE_GOAL: gems are still missing */
    FEATURE_UP = 1 << 3,   /* stairs */
    FEATURE_DOWN = 1 << 4,
    FEATURE_FLAG = 1 << 5,
    FEATURE_CHALK = 1 << 6,
    FEATURE_SHIFT = 1 << 7,     /* the walls will change here next */
    FEATURE_CURSOR = 1 << 8,    /* of a look, of the editor or of an algorithm */
    FEATURE_HOOFPRINT = 1 << 9, /* the bull passed in the last move */
    FEATURE_SLIDE = 1 << 10,    /* the player passed in the last move, towards Scene.slide */
    FEATURE_LINKED = 1 << 11,   /* its piece goes with the one under a look's cursor */
} Feature;

/* A line through the middle of a cell. */
typedef struct {
    uint8_t colour; /* COLOUR_NONE if there is none */
    uint8_t sides;  /* the sides to which it reaches; with none it is a spot */
} ScenePath;

/* The trail is faint. The two routes are bold, and the second is drawn inside the first. */
enum { PATH_TRAIL, PATH_ROUTE, PATH_SECOND_ROUTE, SCENE_PATHS };

enum { NO_PIECE = 0, CHANGE_STEPS = 16 };

/* It has no padding, so cells can be hashed and compared as bytes. {0} is outside the maze. */
typedef struct {
    uint16_t features;
    uint8_t ground;
    uint8_t walls; /* a bit for each side with a thin wall; both cells of a wall have theirs */
    uint8_t light;
    uint8_t piece; /* 1 + its PieceShape, or NO_PIECE. A hunter is an Actor instead. */
    /* A key's, door's or portal's id. For a gate whether it is open, for a lever whether it is
     * flipped, and for ice or a crack whether a tool has made it harmless. */
    uint8_t id;
    /* While the last move is animated, this falls from CHANGE_STEPS to 0. It is how much is left to
     * go of a gate's or lever's swing into its new state, of a hole's opening, or of the opening of
     * a door, which is gone at 0. */
    uint8_t change;
    ScenePath paths[SCENE_PATHS];
    ScenePath fill; /* colours the whole cell, and the passages at its sides */
    uint8_t arrow;  /* 1 + the Direction of a hint's or an algorithm's arrow, up to WAIT; or 0 */
    uint8_t arrow_colour;
    char label[4]; /* up to three ASCII characters, such as a cost */
} SceneCell;

typedef enum { ACTOR_PLAYER, ACTOR_GHOST, ACTOR_RACER, ACTOR_MINOTAUR, ACTOR_BULL } ActorKind;

static inline ActorKind hunter_kind(const Piece *hunter) {
    return hunter->kind->rule == RULE_BULL ? ACTOR_BULL : ACTOR_MINOTAUR;
}

/* Someone who moves. */
typedef struct {
    float x, y;
    float stride; /* 0 when standing; rises by 1 with each cell walked */
    float size;   /* 1, or less on the way into or out of a portal */
    uint8_t kind;
    uint8_t facing; /* a flat Direction */
    uint8_t colour; /* of a racer */
    char letter;    /* of a racer */
    bool sliding;
    bool resting;      /* a minotaur that will not move after the next step */
    bool shows_facing; /* the player on a map in first person */
    bool below;        /* passing under a bridge */
} Actor;

/* The sparks where something was picked up or opened, or someone was caught. */
typedef struct {
    float x, y;
    float age; /* from 0 to 1 */
    int colour;
} Burst;

/* The arrow keys that take a way out of the player's cell. */
typedef struct {
    Cell cell;
    uint8_t side;
    uint8_t colour;
    uint8_t arrows[2]; /* 1 + the Direction of each, or 0 */
} WayMark;

enum { MAX_ACTORS = SCENE_RACERS + 3, MAX_BURSTS = 2 };

/* A rectangle of the cells of one floor. On the other grids it is in the units of maze/grid.h, and
 * has the cells whose centres are in it. */
typedef struct {
    int left, top, width, height, floor;
} SceneWindow;

typedef struct {
    SceneWindow window;
    SceneCell *cells; /* of the window, row by row */
    size_t count, capacity;
    const Maze *graph; /* the maze, if it is not square and this is no outline; else NULL */
    CellList listed;   /* with a `graph`: which cell each of `cells` is, in ascending order */
    Point *positions;  /* and the position of its middle */
    size_t position_capacity;
    bool tiles;
    bool foggy;
    bool torch;     /* in fog: the light is a torch's, and not all that is in line of sight */
    bool algorithm; /* it shows a generator or a solver at work */
    bool outline;   /* each cell stands for many of the maze, and has no walls */
    Scenery scenery;
    Direction slide;
    Actor actors[MAX_ACTORS]; /* the last is in front */
    int actor_count;
    Burst bursts[MAX_BURSTS];
    int burst_count;
    WayMark way_marks[DIRECTIONS];
    int way_mark_count;
} Scene;

/* NULL for a cell that is not in the window. */
SceneCell *scene_cell(const Scene *scene, const Maze *maze, Cell cell);

/* The position of the middle of `cells[index]`, on any grid. */
Point scene_position(const Scene *scene, size_t index);

/* The bearing of an arrow in one of the scene's cells. One for stairs points up or down the screen.
 */
double scene_bearing(const Scene *scene, const SceneCell *cell, Direction direction);

/* The place of the cell that holds a position. */
Place scene_place_at(const Scene *scene, double x, double y);

/* A square cell by its place in the maze. One that is not in the window counts as outside. */
static inline const SceneCell *scene_at(const Scene *scene, int x, int y) {
    static const SceneCell outside;
    const SceneWindow *window = &scene->window;
    x -= window->left;
    y -= window->top;
    return x < 0 || y < 0 || x >= window->width || y >= window->height
               ? &outside
               : &scene->cells[(size_t)y * (size_t)window->width + (size_t)x];
}

static inline bool cell_has_piece(const SceneCell *cell, PieceShape shape) {
    return cell->piece == 1 + shape;
}

static inline bool cell_in_sight(const SceneCell *cell) {
    return cell->light >= LIGHT_FAINTEST;
}

/* Gives a cell the shape and id of a piece that is not a hunter. */
void cell_set_piece(SceneCell *cell, Piece piece);

/* Where a scene lies among pixels. The floor of cell x begins at left + x * pitch + wall, and ends
 * where the wall of the next cell begins. Tiles have a `wall` of 0. On the other grids `pitch` is
 * the pixels of a unit, and the middle of the outer wall is half a wall from `left` and `top`. */
typedef struct {
    int pitch, wall;
    int left, top;
} SceneLayout;

/* The pixel of a point of maze/grid.h. */
static inline Point layout_pixel(SceneLayout layout, Point point) {
    return (Point){layout.left + layout.wall / 2.0 + point.x * layout.pitch,
                   layout.top + layout.wall / 2.0 + point.y * layout.pitch};
}

/* Starts a scene afresh with the walls and stairs of a window, which is clipped to the maze. With
 * an `explorer` it shows only what that game's player knows. `scene` is {0} or an earlier scene,
 * whose memory is used again. After a failure the scene is empty, and can still be used. A maze
 * that is not square must outlast the scene's use. */
bool scene_begin(Scene *scene, const Maze *maze, SceneWindow window, const Game *explorer,
                 Error *error);
/* The same for a floor that is too large to show: all of it, squeezed into that many cells. */
bool scene_begin_outline(Scene *scene, const Maze *maze, int floor, int width, int height,
                         Error *error);
void scene_free(Scene *scene);
/* Calls `visit` for each cell of the window, unless the scene is an outline. */
typedef void CellVisitor(SceneCell *shown, Cell cell, const void *context);
void scene_visit_cells(const Scene *scene, const Maze *maze, CellVisitor *visit,
                       const void *context);

/* These leave out what is not in the window. In fog a ghost shows in any known cell. */
void scene_add_feature(Scene *scene, const Maze *maze, Cell cell, unsigned features);
Actor *scene_add_actor(Scene *scene, const Maze *maze, Cell cell, ActorKind kind);
void scene_add_ghost(Scene *scene, const Maze *maze, Cell cell);
void scene_add_way_mark(Scene *scene, WayMark mark);

/* For a maze that nobody is playing: the start and the goals; the pieces as they begin. */
void scene_add_ends(Scene *scene, const Maze *maze);
void scene_add_pieces(Scene *scene, const Maze *maze, const Pieces *pieces);
/* Adds the first `length` moves of a path from the start, as `paths[layer]`. `pieces` may be NULL
 * if the path uses no portal. */
void scene_add_path(Scene *scene, const Maze *maze, const Pieces *pieces, const Route *path,
                    size_t length, int layer, SceneColour colour);

/* What to colour an animation's cells by, in place of their marks. Either may be NULL. */
typedef struct {
    const uint16_t *sets; /* from animation_number_sets */
    const Distances *distances;
} AnimationColours;

/* Adds an algorithm's marks, costs, arrows and cursor, and at the end its solution, to a scene that
 * was begun with animation_walls. Cells that a generator has yet to carve become solid. */
void scene_add_animation(Scene *scene, const Animation *animation, AnimationColours colours);
/* Adds only the costs, the arrows, and the colour of the cell that is next in the queue. It leaves
 * out the cells that have an end or a route already. */
void scene_add_costs(Scene *scene, const Animation *animation);

/* The game has already made the move that is animated, so no key waits for it. */
enum { ANIMATION_DONE = INT32_MAX, STEP_MS = 90 };
typedef struct {
    int64_t elapsed; /* milliseconds since the last move, or ANIMATION_DONE */
    /* Everyone glides between cells, and portals, doors and gates take a moment. Otherwise only
     * slides and the bull's steps are animated, a whole cell at a time. */
    bool smooth;
    uint32_t moves; /* if smooth: how many moves were made at once, as in a run; 0 counts as 1 */
} AnimationTime;

/* Adds the trail, the pieces, the goals, the player and the hunter as they are at that moment. */
void scene_add_game(Scene *scene, const Game *game, AnimationTime moment);
bool game_is_animating(const Game *game, AnimationTime moment);
/* Adds the player of another game on the same board. In fog they show only in sight. */
void scene_add_racer(Scene *scene, const Game *theirs, AnimationTime moment, char letter,
                     int colour);
/* In place of scene_add_game, for a trial of one move or more: the board and the hunter as they
 * would be, and a route from the player to a ghost where the moves end. */
void scene_add_trial(Scene *scene, const Game *game, const Trial *trial);
void scene_add_look_cursor(Scene *scene, const Game *game, const Position *position, Cell cursor);
/* Adds arrows for as much of the plan as the game's hint mode allows. */
void scene_add_hint(Scene *scene, const Game *game, const Route *plan);

/* The rest is shared with what shows a game without a scene, as first person does. */

/* The sparks after a move that picks something up, passes a door or is caught. */
typedef struct {
    SceneColour colour; /* COLOUR_NONE if there are none, or they are over */
    float age;          /* from 0 to 1 */
    Cell cell, door;    /* where it happened, and a door that it opened or NO_CELL */
} Sparks;
Sparks game_sparks(const Game *game, AnimationTime moment);

/* Whether the player knows of a piece, if it is still there. */
bool game_shows_piece(const Game *game, const Piece *piece, bool foggy);
/* Whether the game has a minotaur that will not move after the player's next step. */
bool minotaur_rests_next(const Game *game);

/* Calls `visit` for each cell of a plan that the game's hint mode shows. `came` is the direction of
 * the move into the cell, and `onward` that of the move out of it. */
typedef void HintVisitor(void *context, Cell cell, Direction came, Direction onward);
void visit_hint_cells(const Game *game, const Route *plan, size_t max_moves, HintVisitor *visit,
                      void *context);

#endif
