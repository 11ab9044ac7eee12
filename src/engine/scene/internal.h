/* What the files that fill in a scene share. */
#ifndef ENGINE_SCENE_INTERNAL_H
#define ENGINE_SCENE_INTERNAL_H

#include <mazeplay/engine/scene.h>

/* Calls `visit` for each cell of the window, unless the scene is an outline. */
typedef void CellVisitor(SceneCell *shown, Cell cell, const void *context);
void scene_visit_cells(const Scene *scene, const Maze *maze, CellVisitor *visit,
                       const void *context);

/* Returns the cell that got the piece, or NULL if it is not in the window. */
SceneCell *scene_put_piece(Scene *scene, const Maze *maze, Piece piece);

/* `side` may be no flat direction, and `shown` may be NULL. */
void extend_path(SceneCell *shown, int layer, SceneColour colour, unsigned side);

/* Adds the goals and the pieces but for the hunter. Those that differ in the `earlier` position get
 * that `change`. */
void scene_add_position(Scene *scene, const Game *game, const Position *position,
                        const Position *earlier, int change);
/* Unless it would hide a goal or a piece. */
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

/* The cell between a hunter's two steps, or its cell in `after` if it took only one. */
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

Motion measure_motion(const Game *game, Moment moment);
Sparks motion_sparks(const Game *game, const Motion *motion);

#endif
