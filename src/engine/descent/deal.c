/* Generates the board of one depth and prepares what the player sees of it. */
#include "internal.h"

#include <mazeplay/engine/rules/plan.h>

#include <stdlib.h>

/* A board is rejected if its par is too long or solving it takes too much memory. The memory limit
 * is fixed here, below a server's, so that a seed gives the same run on every machine. */
enum { MAX_PAR = 180, SEARCH_BYTES = 1 << 20, MAX_TRIES = 1000 };
enum { GOLD = 3, RICH_GOLD = 8 };

/* Shows keys, gems and the stairs between floors through the fog. Finding them blindly would be
 * pure luck. */
static void show_landmarks(Game *game) {
    const Board *board = &game->board;
    for (Cell cell = 0; cell < board->maze.size; cell++) {
        if (piece_is(pieces_at(&board->pieces, cell), PIECE_COLLECTIBLE))
            game->notes[cell] |= NOTE_PIECE_SHOWN;
        if (has_stairs(&board->maze, cell)) game_reveal(game, cell, 0);
    }
}

/* A new foggy game has already seen along its corridors. This forgets all that is beyond the
 * dimmest light. */
static void reset_sight(Game *game) {
    game_set_light(game, 1);
    for (Cell cell = 0; cell < game->board.maze.size; cell++)
        if (!(game->notes[cell] & NOTE_IN_SIGHT)) game->notes[cell] &= (uint8_t)~NOTE_SEEN;
}

/* Picks a random start, and a goal about `distance` steps from it. With the ends as far apart as
 * possible, some mazes are one long corridor with no choices. Nearer ends leave the rest of the
 * maze as wrong turns. */
static bool choose_ends(Draft *draft, int distance, Error *error) {
    Maze *maze = &draft->maze;
    Random random = random_seeded(draft->recipe.seed);
    Distances distances;
    Cell goal = NO_CELL;
    const bool ok = distances_init(&distances, maze, error);
    if (ok) {
        distances_measure(&distances, maze, maze->start, NULL, 0);
        if (!maze->tiles) maze->start = distances.order[random_below(&random, distances.reached)];
        distances_measure(&distances, maze, maze->start, NULL, 0);
    }
    const Place start = maze_place(maze, maze->start);
    for (int i = 1, min_penalty = INT32_MAX; ok && i < (int)distances.reached; i++) {
        const Cell cell = distances.order[i];
        const Place place = maze_place(maze, cell);
        const int penalty =
            2 * abs((int)distances.steps[cell] - distance) - place_distance(start, place) +
            (maze_exit_count(maze, cell) > 1 ? 20 : 0) + (place.z == start.z ? 20 : 0);
        if (penalty >= min_penalty || has_stairs(maze, cell)) continue;
        min_penalty = penalty;
        goal = cell;
    }
    distances_free(&distances);
    maze_clear_goals(maze);
    draft->generated = false;
    return ok && maze_add_goal(maze, goal, error);
}

/* Rejects a board whose par is too long, and a foggy one with a portal from which the goal cannot
 * be reached. */
static bool check_fairness(Board *board, Error *error) {
    bool ok = board->par <= MAX_PAR || fail_as(ERROR_UNSUITABLE, error, "the way is too long");
    for (size_t i = 0; ok && board->foggy && i < board->pieces.count; i++) {
        if (!piece_is(&board->pieces.list[i], PIECE_TWINNED)) continue;
        Solution solution = {0};
        Position from = board_start(board);
        from.player = board->pieces.list[i].cell;
        ok = board_search(board, from, NULL, &solution, error) &&
             (solution.verdict == SOLVED || fail_as(ERROR_UNSUITABLE, error, "a portal is a trap"));
        route_free(&solution.route);
    }
    return ok;
}

/* Tries one seed after another until a board is acceptable. */
static Game *deal_board(const DepthPlan *plan, const Rules *rules, Error *error) {
    const DepthSpec *spec = plan->spec;
    const Observer bounded = {.max_bytes = SEARCH_BYTES};
    Recipe recipe = recipe_default();
    recipe.algorithm = plan->algorithm;
    recipe.width = spec->size.x;
    recipe.height = spec->size.y;
    recipe.floors = spec->size.z;
    recipe.braid = spec->braid;
    recipe.far_ends = true;
    for (uint64_t tries = 0;; tries++) {
        recipe.seed = plan->seed + tries;
        Draft draft = draft_of(&recipe, rules);
        Game *game = NULL;
        if (draft_generate(&draft, NULL, error) &&
            (!spec->goal_distance || choose_ends(&draft, spec->goal_distance, error)))
            game = game_make(&draft, &bounded, error);
        draft_free(&draft);
        if (game && check_fairness(&game->board, error)) return game;
        game_free(game);
        if ((error->kind != ERROR_UNSUITABLE && error->kind != ERROR_OVER_BUDGET) ||
            tries == MAX_TRIES)
            return NULL;
    }
}

Game *depth_deal(const DepthPlan *plan, const Grade *grade, bool rich, Error *error) {
    const Rules rules = depth_rules(plan, grade, rich);
    Game *game = deal_board(plan, &rules, error);
    if (!game || !loot_place(game, plan->seed, plan->region->flasks + rich, rich ? RICH_GOLD : GOLD,
                             error)) {
        game_free(game);
        return NULL;
    }
    reset_sight(game);
    show_landmarks(game);
    return game;
}
