/* Adds the working state of a generator or a solver to a scene. */
#include "internal.h"

#include <mazeplay/engine/animation/describe.h>

typedef struct {
    const Animation *animation;
    const Maze *maze;
    AnimationColours colours;
    Cell queue_head;
} AnimationState;

static void add_set(SceneCell *shown, unsigned set) {
    shown->features &= (uint16_t) ~(FEATURE_UP | FEATURE_DOWN);
    if (!set) return;
    shown->fill.colour = (uint8_t)(COLOUR_RAMP + set / 26 % SCENE_RAMP_STEPS);
    shown->label[0] = (char)('a' + set % 26);
}

static void add_distance(SceneCell *shown, const Distances *distances, Cell cell) {
    const uint64_t steps = distances->steps[cell],
                   range = distances->steps[distances->order[distances->reached - 1]] + 1;
    if (steps != UNREACHED)
        shown->fill.colour = (uint8_t)(COLOUR_RAMP + SCENE_RAMP_STEPS * steps / range);
}

static void add_label(SceneCell *shown, const AnimationState *state, Cell cell) {
    const Animation *animation = state->animation;
    const Mark mark = animation->marks[cell];
    const unsigned cost = animation->labels[cell].cost;
    if (animation_has_arrows(animation) && cost) {
        shown->arrow = (uint8_t)cost;
        shown->arrow_colour = (uint8_t)(COLOUR_MARK + (mark ? MARK_DONE : MARK_NONE));
    }
    /* Tiles have no gaps between them, so numbers in every visited tile would run together. */
    const bool labels_done_cells = animation->solver && !state->maze->tiles;
    if (!animation_cost_label(animation) || !mark || (!labels_done_cells && mark == MARK_DONE))
        return;
    if (cell == state->queue_head) shown->fill.colour = COLOUR_QUEUE_HEAD;
    /* Stairs would cover one digit and leave the other. */
    if (cost < 1000 && !(shown->features & (FEATURE_UP | FEATURE_DOWN)))
        PRINT(shown->label, "%u", cost);
}

static void add_mark(SceneCell *shown, const AnimationState *state, Cell cell) {
    const Animation *animation = state->animation;
    const Mark mark = animation->marks[cell];
    if (mark > MARK_DONE || (mark && animation->solver))
        shown->fill.colour = (uint8_t)(COLOUR_MARK + mark);
    else if (mark) shown->paths[PATH_TRAIL].colour = COLOUR_MARK + MARK_DONE;
    if (animation->labels) add_label(shown, state, cell);
    const bool uncarved = !animation->solver && !mark && !shown->arrow &&
                          !(state->maze->cells[cell] & maze_side_bits(state->maze)) &&
                          !state->maze->tiles && shown->ground == GROUND_FLOOR &&
                          !(animation->recipe.algorithm->traits & TRAIT_WALLS) &&
                          !shown->features && cell != animation->cursor;
    if (uncarved) shown->ground = GROUND_SOLID;
}

static void add_state(SceneCell *shown, Cell cell, const void *context) {
    const AnimationState *state = context;
    const Animation *animation = state->animation;
    const bool over = animation_is_over(animation);
    if (state->colours.sets) add_set(shown, state->colours.sets[cell]);
    else if (state->colours.distances && (over || animation->marks[cell]))
        add_distance(shown, state->colours.distances, cell);
    else if (animation->solver || !over) add_mark(shown, state, cell);
}

typedef struct {
    const Scene *scene;
    const Maze *maze;
} FilledScene;

/* Fills the passage between any two filled cells. */
static void join_fill(SceneCell *shown, Cell cell, const void *context) {
    const FilledScene *filled = context;
    const Maze *maze = filled->maze;
    for (Direction side = NORTH; shown->fill.colour && side < maze_side_count(maze); side++) {
        const Cell next = maze_next(maze, cell, side);
        if (shown->walls & side_bit(side) || next == cell) continue;
        const SceneCell *beyond = scene_cell(filled->scene, maze, next);
        if (beyond && beyond->fill.colour) shown->fill.sides |= side_bit(side);
    }
}

static void add_only_label(SceneCell *shown, Cell cell, const void *state) {
    const bool covered =
        shown->features & (FEATURE_START | FEATURE_GOAL) || shown->paths[PATH_ROUTE].colour;
    if (shown->ground == GROUND_FLOOR && !covered) add_label(shown, state, cell);
}

void scene_add_costs(Scene *scene, const Animation *animation) {
    AnimationState state = {animation, animation_walls(animation), {0}, NO_CELL};
    if (!animation->labels || (!animation->solver && animation_is_over(animation))) return;
    animation_queue(animation, &state.queue_head, 1);
    scene_visit_cells(scene, state.maze, add_only_label, &state);
}

void scene_add_animation(Scene *scene, const Animation *animation, AnimationColours colours) {
    AnimationState state = {animation, animation_walls(animation), colours, NO_CELL};
    const bool over = animation_is_over(animation);
    const Route *route = &animation->solution.route;
    scene->algorithm = true;
    animation_queue(animation, &state.queue_head, 1);
    scene_visit_cells(scene, state.maze, add_state, &state);
    scene_visit_cells(scene, state.maze, join_fill, &(FilledScene){scene, state.maze});
    if (animation->solver && over)
        scene_add_path(scene, state.maze, NULL, route, route->length, PATH_ROUTE, COLOUR_HINT);
    if (animation->solver || over) scene_add_ends(scene, state.maze);
    scene_add_feature(scene, state.maze, animation->cursor, FEATURE_CURSOR);
}
