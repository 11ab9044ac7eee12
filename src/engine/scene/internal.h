/* What the files that fill in a scene share. */
#ifndef ENGINE_SCENE_INTERNAL_H
#define ENGINE_SCENE_INTERNAL_H

#include <mazeplay/engine/scene.h>

/* Returns the cell that got the piece, or NULL if it is not in the window. */
SceneCell *scene_put_piece(Scene *scene, const Maze *maze, Piece piece);

/* Colours a cell's path, and extends it to `side` unless that is stairs or a wait. */
void extend_path(Scene *scene, const Maze *maze, Cell cell, int layer, SceneColour colour,
                 unsigned side);

/* The position of the middle of a cell, in a scene that is no outline. */
static inline Point cell_position(const Maze *maze, Cell cell) {
    const Point centre = maze_centre(maze, cell);
    return (Point){centre.x - 0.5, centre.y - 0.5};
}

/* The light of a cell that is in sight, that many cells from the player. */
static inline uint8_t light_at_distance(size_t cells) {
    static const uint8_t by_distance[] = {LIGHT_FULL, LIGHT_FULL, 223, LIGHT_DIM, 160, 160};
    return cells < COUNT(by_distance) ? by_distance[cells] : LIGHT_FAINTEST;
}

/* scene_cell, for a scene that lists its cells. */
SceneCell *scene_listed_cell(const Scene *scene, Cell cell);

/* scene_begin, for a maze that is not square and a scene that has been emptied. */
bool scene_fill_graph(Scene *scene, const Maze *maze, SceneWindow window, const Game *explorer,
                      Error *error);

/* Adds the goals, and all pieces except the hunter. Those that differ in the `earlier` position get
 * that `change`. */
void scene_add_position(Scene *scene, const Game *game, const Position *position,
                        const Position *earlier, int change);
/* Does nothing if the hoofprint would hide a goal or a piece. */
void scene_add_hoofprint(Scene *scene, const Board *board, Cell cell);
void scene_add_burst(Scene *scene, const Maze *maze, Cell cell, Sparks sparks);

/* An outline does not know which of its cells are in fog. */
static inline bool hides_others(const Scene *scene) {
    return scene->outline && scene->foggy;
}

/* The position once that many of the game's moves have been made. */
static inline const Position *position_after(const Game *game, uint32_t steps) {
    return steps < game->now.steps ? &game->history[steps].before : &game->now;
}

/* WAIT unless the two are neighbours on one floor. */
Direction direction_between(const Maze *maze, Cell from, Cell to);

/* What is added to a cell for each one that the move entered. */
static inline uint32_t move_step(const Maze *maze, const PastMove *move) {
    return maze_next(maze, move->before.player, move->direction) - move->before.player;
}

/* The cell between the bull's two steps. For a hunter that took fewer, its cell in `after`. */
Cell hunter_midpoint(const Game *game, Cell from, const Position *after);

/* Someone on the way from one cell to the next. */
typedef struct {
    Cell from, to;
    float part; /* of the way, from 0 to 1 */
    float stride, size;
    Direction facing;
    bool sliding;
} Step;

/* How far the animation of the last moves has got. */
typedef struct {
    Step player, hunter;
    uint32_t steps_shown; /* the moves that the player is seen to have finished */
    int change;           /* as in a SceneCell, for what the last move changed */
    float burst_age;      /* outside 0 to 1 while there are no sparks */
    bool active;

    /* What leaves tracks in a puzzle. `move` is NULL in any other game. */
    const PastMove *move;
    uint32_t cells, passed; /* the cells that it enters, and how many are left behind so far */
    Cell bull[2];           /* the cells that the bull has left so far, or NO_CELL */
} Motion;

Motion measure_motion(const Game *game, AnimationTime moment);
Sparks motion_sparks(const Game *game, const Motion *motion);

#endif
