/* The rows of the form, and what left and right do to each. */
#include "form.h"

#include <mazeplay/modes/shapes.h>

enum { MAX_FORM_ROOMS = 30 };

/* The first entry means "fit window". */
static const int SIZES[][2] = {{0, 0},   {8, 5},    {14, 8},    {19, 10},    {30, 15},
                               {50, 30}, {100, 60}, {200, 200}, {1000, 1000}};

static int solver_count(const Form *form) {
    int count = 0;
    for (size_t i = 0; i < MAX_RACING_SOLVERS; i++) count += form->solvers[i] >= 0;
    return count;
}

Recipe form_recipe(const Form *form) {
    Recipe recipe = form->recipe;
    if (!(recipe.algorithm->traits & TRAIT_RIVER)) recipe.river = RIVER_UNSET;
    if (recipe.algorithm->traits & TRAIT_TILES) recipe.braid = 0;
    if (!recipe.width) fit_recipe(&recipe, &form->rules, form->watching ? solver_count(form) : 0);
    return recipe;
}

bool form_is_allowed(const Form *form, Error *error) {
    const Recipe recipe = form_recipe(form);
    return rules_check(&form->rules, &recipe, error) &&
           player_allows_maze(form->screens->player, &(Draft){.generated = true, .recipe = recipe},
                              error);
}

/* `zero` is the text to show for 0. */
static MenuItem *add_number(Menu *menu, int id, const char *label, const char *note, int number,
                            const char *zero) {
    return number ? add_adjustable(menu, id, label, note, "%d", number)
                  : add_adjustable(menu, id, label, note, "%s", zero);
}

static void add_shapes(Form *form) {
    const Recipe *recipe = &form->recipe;
    add_adjustable(&form->menu, SHAPE, "Shape",
                   recipe->silhouette ? recipe->silhouette->summary : "The outline of the maze.",
                   "%s", shape_name(recipe));
    menu_add(&form->menu, WORDS, "Shape it as words",
             "A name or a greeting, with the letters joined.");
    if (!form->screens->player->shared)
        menu_add(&form->menu, PICTURE, "Shape it as a picture",
                 "The outline of a PNG, JPEG, GIF or BMP.");
    add_number(&form->menu, ROOMS, "Rooms", "Open halls among the corridors, as in a dungeon.",
               recipe->rooms, "none");
}

static void add_rules(Form *form) {
    for (RuleId id = 0; id < RULE_COUNT; id++)
        add_adjustable(&form->menu, FIRST_RULE + (int)id, RULES[id]->label, RULES[id]->help, "%s",
                       rule_label(id, form->rules.strength[id]).text);
}

static void add_solvers(Form *form) {
    for (int i = 0; i < MAX_RACING_SOLVERS; i++) {
        const Solver *solver = form->solvers[i] < 0 ? NULL : &SOLVERS[form->solvers[i]];
        add_adjustable(&form->menu, SOLVER + i, i ? "Racing against" : "Solver",
                       solver ? solver->summary : "Add a solver for a race, side by side.", "%s",
                       solver ? solver->name : "nobody");
    }
    add_adjustable(&form->menu, LOOP, "Loop", "A screensaver: one maze after another.",
                   form->loop ? "on" : "off");
}

void form_fill(Form *form) {
    const Recipe *recipe = &form->recipe;
    const bool has_river = recipe->algorithm->traits & TRAIT_RIVER,
               tiles = recipe->algorithm->traits & TRAIT_TILES;
    Menu *menu = &form->menu;
    char size[32];
    menu->count = 0;
    menu_add(menu, START_ROW, form->watching ? "Start" : "Play", "Or change anything below first.");
    add_adjustable(menu, ALGORITHM, "Algorithm", recipe->algorithm->explanation, "%s",
                   recipe->algorithm->name);
    add_adjustable(menu, SIZE, "Size", "In cells. For any other size, type a code.", "%s",
                   recipe->width ? PRINT(size, "%dx%d", recipe->width, recipe->height)
                   : *recipe->text || recipe->mask ? "its own"
                                                   : "fit window");
    add_number(menu, BIAS, "Bias", "Below 0 passages run more up and down; above 0, more across.",
               recipe->bias, "none");
    add_number(menu, RIVER, "River",
               has_river ? "From short dead ends (0) to long winding ones (100)."
                         : "Only growing-tree has a river to set.",
               has_river ? recipe->river : 0, has_river ? "0" : "-")
        ->dimmed = !has_river;
    add_number(menu, BRAID, "Braid",
               tiles ? "tiles has every loop that fits already."
                     : "The share of dead ends that are opened into loops.",
               tiles ? 0 : recipe->braid, tiles ? "-" : "none")
        ->dimmed = tiles;
    add_adjustable(menu, FLOORS, "Floors", "Stairs join them into one maze.", "%d", recipe->floors);
    add_adjustable(menu, FAR_ENDS, "Ends",
                   "Opposite corners, or the two ends of the longest route.",
                   recipe->far_ends           ? "far apart"
                   : recipe_is_shaped(recipe) ? "outline"
                                              : "corners");
    add_shapes(form);
    (form->watching ? add_solvers : add_rules)(form);
    menu_add(menu, CODE, "Type a code", "A code names one game for good, on every machine.");
    if (form_is_allowed(form, &form->problem)) return;
    error_prefix(&form->problem, "Not possible");
    for (int i = 0; i < menu->count; i++) menu->items[i].note = form->problem.text;
}

static void change_size(Recipe *recipe, int change) {
    int index = 0;
    while (index + 1 < (int)COUNT(SIZES) && SIZES[index][0] < recipe->width) index++;
    index = cycle(index, change, COUNT(SIZES));
    recipe->width = SIZES[index][0];
    recipe->height = SIZES[index][1];
    if (!index || !recipe_is_shaped(recipe)) return;
    /* A shape keeps its proportions. */
    Recipe natural = *recipe;
    recipe_fit_shape(&natural, 1);
    recipe->height =
        clamp(recipe->width * natural.height / natural.width, 1, SIZES[COUNT(SIZES) - 1][1]);
}

static void change_shape(Recipe *recipe, int change) {
    const int current = recipe->silhouette ? 1 + (int)(recipe->silhouette - SILHOUETTES) : 0,
              next = current || !recipe_is_shaped(recipe)
                         ? cycle(current, change, 1 + SILHOUETTE_COUNT)
                         : 0;
    shape_by_silhouette(recipe, next ? &SILHOUETTES[next - 1] : NULL);
}

void form_change(Form *form, int id, int by) {
    Recipe *recipe = &form->recipe;
    switch (id) {
    case ALGORITHM:
        recipe->algorithm =
            &ALGORITHMS[cycle((int)(recipe->algorithm - ALGORITHMS), by, ALGORITHM_COUNT)];
        break;
    case SIZE: change_size(recipe, by); break;
    case BIAS: recipe->bias = clamp(recipe->bias + 20 * by, -100, 100); break;
    case RIVER: recipe->river = clamp(recipe->river + 10 * by, 0, 100); break;
    case BRAID: recipe->braid = clamp(recipe->braid + 10 * by, 0, 100); break;
    case FLOORS: recipe->floors = clamp(recipe->floors + by, 1, MAX_FLOORS); break;
    case FAR_ENDS: recipe->far_ends = !recipe->far_ends; break;
    case SHAPE: change_shape(recipe, by); break;
    case ROOMS:
        recipe->rooms = clamp(recipe->rooms + by, 0, MAX(recipe->rooms, MAX_FORM_ROOMS));
        break;
    case LOOP: form->loop = !form->loop; break;
    case SOLVER: form->solvers[0] = cycle(form->solvers[0], by, SOLVER_COUNT); break;
    default:
        form->solvers[id - SOLVER] =
            cycle(form->solvers[id - SOLVER] + 1, by, SOLVER_COUNT + 1) - 1;
    }
}
