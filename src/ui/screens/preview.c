#include "preview.h"

#include <mazeplay/formats/draw/characters.h>
#include <mazeplay/ui/view3d.h>

#include <string.h>

/* These limits keep a preview quick to deal, whatever a level pack asks for. */
enum {
    MAX_PREVIEW_WIDTH = 19,
    MAX_PREVIEW_HEIGHT = 10,
    MAX_PREVIEW_FLOORS = 2,
    MAX_PREVIEW_CODE_LENGTH = 2000
};

static void fill_with_ends(Scene *scene, const View *view, void *context) {
    (void)context;
    scene_add_ends(scene, view->maze);
}

void fill_with_game(Scene *scene, const View *view, void *game) {
    (void)view;
    scene_add_game(scene, game, (AnimationTime){.elapsed = ANIMATION_DONE});
}

/* Shrinks a recipe that is not square until its maze fits the area at that size. */
static void shrink_graph(Recipe *recipe, CharacterSize size, Rect area) {
    Recipe largest = *recipe;
    fit_to_characters(&largest, size, area.rows, area.columns);
    const double share =
        fmin((double)largest.width / recipe->width, (double)largest.height / recipe->height);
    const bool in_proportion = recipe->silhouette && share < 1;
    recipe->width =
        in_proportion ? (int)(recipe->width * share) : MIN(recipe->width, largest.width);
    recipe->height =
        in_proportion ? (int)(recipe->height * share) : MIN(recipe->height, largest.height);
}

/* Shrinks the recipe until its maze fits the area. A silhouette keeps its proportions. */
static void shrink(Recipe *recipe, Rect area) {
    enum { CELLS_PER_ROOM = 30 };
    const int scale = recipe->algorithm->traits & TRAIT_TILES ? 1 : 2;
    const int width = (area.columns - 1) / scale, height = (2 * area.rows - 2) / scale;
    const int64_t old_width = recipe->width, old_height = recipe->height;
    recipe->width = MIN(recipe->width, width);
    recipe->height = MIN(recipe->height, height);
    if (recipe->silhouette) {
        recipe->width = (int)MIN(recipe->width, old_width * height / old_height);
        recipe->height = (int)MIN(recipe->height, old_height * width / old_width);
    }
    recipe->rooms = MIN(recipe->rooms, recipe->width * recipe->height / CELLS_PER_ROOM);
}

/* A maze in the shape of words or a picture is unreadable at this size. So this makes a tile maze
 * that is solid inside the shape and open outside it. */
static bool make_filled_shape(Recipe recipe, Maze *maze, Error *error) {
    recipe.algorithm = ALGORITHMS;
    recipe.grid = GRID_SQUARE;
    recipe.river = RIVER_UNSET;
    recipe_fit_shape(&recipe, 0);
    if (!generate_blank(&recipe, NULL, maze, error)) return false;
    for (int y = 0; y < maze->height; y++)
        for (int x = 0; x < maze->width; x++) maze->cells[maze_cell(maze, x, y, 0)] ^= CELL_SOLID;
    maze->tiles = true;
    maze->shaped = false;
    return true;
}

void recipe_preview_paint(Ui *ui, Recipe recipe, Scenery scenery, Rect area) {
    Maze maze;
    Error ignored;
    recipe.floors = 1;
    if (recipe.grid == GRID_SQUARE) shrink(&recipe, area);
    else shrink_graph(&recipe, recipe.silhouette ? CHARACTERS_SMALL : CHARACTERS_MEDIUM, area);
    if (*recipe.text || recipe.mask ? make_filled_shape(recipe, &maze, &ignored)
                                    : generate(&recipe, NULL, &maze, &ignored))
        overview_paint(&(View){.ui = ui,
                               .maze = &maze,
                               .scenery = scenery,
                               .area = area,
                               .closest_glyphs = ZOOM_NEAR},
                       fill_with_ends, NULL);
    maze_free(&maze);
}

Scenery level_scenery(const Level *level) {
    return scenery_for(level->scenery, &level->rules, level->recipe.floors);
}

void play_hinted_steps(Game *game, uint32_t steps) {
    Error ignored;
    for (const Route *plan; steps-- && (plan = game_hint(game, NULL, &ignored)) && plan->length;)
        if (!game_act(game, (Action){0, DIRECTION_LETTERS[plan->moves[plan->length - 1]]},
                      &ignored))
            return;
}

Preview preview_make(const Level *level, int index, Rect area) {
    /* A deal may move on to the next seeds. */
    enum { SEEDS_APART = 1000 };
    Preview preview = {.scenery = level_scenery(level)};
    Level sample = *level;
    Recipe *recipe = &sample.recipe;
    Error ignored;
    if (level->drawn && strlen(level->drawn) > MAX_PREVIEW_CODE_LENGTH) return preview;
    if (!level->drawn && recipe_is_shaped(recipe)) {
        preview.shape = *recipe;
        preview.shape.seed++;
        return preview;
    }
    if (!level->drawn && recipe->grid != GRID_SQUARE) shrink_graph(recipe, CHARACTERS_SMALL, area);
    else if (!level->drawn) {
        recipe->rooms = MIN(recipe->rooms, 1);
        const int tiles_per_cell = recipe->algorithm->traits & TRAIT_TILES ? 2 : 1;
        recipe->width =
            MIN(recipe->width, tiles_per_cell * MIN((area.columns - 1) / 4, MAX_PREVIEW_WIDTH) +
                                   tiles_per_cell - 1);
        recipe->height =
            MIN(recipe->height,
                tiles_per_cell * MIN((area.rows - 1) / 2, MAX_PREVIEW_HEIGHT) + tiles_per_cell - 1);
        recipe->floors = MIN(recipe->floors, MAX_PREVIEW_FLOORS);
    }
    sample.filter = (DealFilter){0};
    sample.fixed_seed = false;
    /* Use another seed, because a level with a fixed seed may rely on fog to hide its maze. */
    preview.game = level_deal(
        &sample, NULL, level->recipe.seed + SEEDS_APART * ((uint64_t)index + 1), NULL, &ignored);
    /* Under fog there is nothing to see until part of the maze has been walked. */
    if (preview.game && preview.game->board.par != NO_PAR && !level->drawn &&
        level->rules.strength[RULE_FOG] && !level->rules.strength[RULE_FIRST_PERSON])
        play_hinted_steps(preview.game, preview.game->board.par * 2 / 3);
    return preview;
}

void preview_paint(Ui *ui, const Preview *preview, Rect area) {
    const Game *game = preview->game;
    if (recipe_is_shaped(&preview->shape))
        recipe_preview_paint(ui, preview->shape, preview->scenery, area);
    if (!game) return;
    const Maze *maze = &game->board.maze;
    if (game->board.rules.strength[RULE_FIRST_PERSON]) {
        const Direction facing = default_facing(game);
        view3d_paint(&(View3d){.ui = ui,
                               .game = game,
                               .scenery = preview->scenery,
                               .area = area,
                               .facing_state = {facing, facing, false, ANIMATION_DONE},
                               .ghost = NO_CELL});
        return;
    }
    View view = {.ui = ui,
                 .maze = maze,
                 .explorer = game->board.foggy ? game : NULL,
                 .floor = maze_place(maze, game->now.player).z,
                 .area = area,
                 .scenery = preview->scenery};
    if (!maze_is_square(maze)) {
        view.closest_glyphs = ZOOM_NEAR;
        overview_paint(&view, fill_with_game, preview->game);
        return;
    }
    view.zoom = zoom_for_play(&view);
    view_centre(&view, game->now.player);
    view_paint(&view, fill_with_game, preview->game);
    view_point_to_game(&view, game);
}

Sentence level_summary(const Level *level, const Game *sample) {
    const Recipe *recipe = &level->recipe;
    const Board *board = level->drawn && sample ? &sample->board : NULL;
    const Rules *rules = board ? &board->rules : &level->rules;
    Sentence summary = {""};
    if (board)
        PRINT(summary.text, "%s, ",
              grid_size_text(board->maze.grid, board->maze.width, board->maze.height).text);
    if (level->drawn) PRINT_MORE(summary.text, "always the same");
    else
        PRINT(summary.text, "%s, %s",
              grid_size_text(recipe->grid, recipe->width, recipe->height).text,
              level->fixed_seed ? "always the same" : "new each time");
    char features[200] = "";
    if (!level->drawn && recipe->floors > 1) PRINT(features, "%d floors", recipe->floors);
    for (size_t id = 0; id < RULE_COUNT; id++)
        if (rules->strength[id])
            PRINT_MORE(features, "%s%s", *features ? " · " : "", RULES[id]->label);
    PRINT_MORE(summary.text, "%s%s", *features ? "\n" : "", features);
    return summary;
}
