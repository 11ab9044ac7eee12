/* The form that sets up a maze for Free play or for Algorithms, with a preview beside its rows. */
#include "preview.h"

#include <mazeplay/formats/image.h>
#include <mazeplay/modes/shapes.h>

enum { FORM_COLUMNS = 36, MAX_FORM_ROOMS = 30 };

/* The menu ids of the rows. SOLVER and FIRST_RULE each begin a range. */
enum {
    START_ROW,
    ALGORITHM,
    GRID,
    SIZE,
    BIAS,
    RIVER,
    BRAID,
    FLOORS,
    FAR_ENDS,
    SHAPE,
    WORDS,
    PICTURE,
    ROOMS,
    CODE,
    LOOP,
    SOLVER,
    FIRST_RULE = SOLVER + MAX_RACING_SOLVERS
};

typedef struct {
    Screens *screens;
    Menu menu;
    bool watching, loop;
    bool seed_typed; /* the seed comes from a typed code, so it must not be replaced */
    Recipe recipe;   /* a size of 0 means "fit window"; see form_recipe */
    Rules rules;
    int solvers[MAX_RACING_SOLVERS]; /* indexes into SOLVERS, or -1 for none */
    Bitmap mask;                     /* the picture that recipe.mask points to */
    Error problem;     /* why the choices cannot be played; the rows' notes point here */
    Draft typed_board; /* a drawn board from a typed code, until it has been played */
} Form;

/* The first entry means "fit window". */
static const int SIZES[][2] = {{0, 0},   {8, 5},    {14, 8},    {19, 10},    {30, 15},
                               {50, 30}, {100, 60}, {200, 200}, {1000, 1000}};

static int solver_count(const Form *form) {
    int count = 0;
    for (size_t i = 0; i < MAX_RACING_SOLVERS; i++) count += form->solvers[i] >= 0;
    return count;
}

/* Returns the recipe to generate: with a real size, and with only its algorithm's options. */
static Recipe form_recipe(const Form *form) {
    Recipe recipe = form->recipe;
    if (!(recipe.algorithm->traits & TRAIT_RIVER)) recipe.river = RIVER_UNSET;
    if (recipe.algorithm->traits & TRAIT_TILES) recipe.braid = 0;
    if (!recipe.width) fit_recipe(&recipe, &form->rules, form->watching ? solver_count(form) : 0);
    return recipe;
}

static bool form_is_allowed(const Form *form, Error *error) {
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

static void add_size_and_shape(Form *form) {
    const Recipe *recipe = &form->recipe;
    Menu *menu = &form->menu;
    const SizeText size = grid_size_text(recipe->grid, recipe->width, recipe->height);
    add_adjustable(menu, SIZE, "Size", "In cells. For any other size, type a code.", "%s",
                   recipe->width                   ? size.text
                   : *recipe->text || recipe->mask ? "its own"
                                                   : "fit window");
    add_adjustable(menu, GRID, "Grid", GRIDS[recipe->grid].summary, "%s", GRIDS[recipe->grid].name);
    add_adjustable(menu, FLOORS, "Floors", "Stairs join them into one maze.", "%d", recipe->floors);
    add_adjustable(menu, SHAPE, "Shape",
                   recipe->silhouette ? recipe->silhouette->summary : "The outline of the maze.",
                   "%s", shape_name(recipe));
    menu_add(menu, WORDS, "Shape it as words", "A name or a greeting, with the letters joined.");
    if (!form->screens->player->shared)
        menu_add(menu, PICTURE, "Shape it as a picture",
                 "The outline of a PNG, JPEG, SVG or other picture.");
}

/* A rule that the grid does not allow is hidden, unless it has yet to be turned off. */
static void add_rules(Form *form) {
    for (RuleId id = 0; id < RULE_COUNT; id++)
        if (form->recipe.grid == GRID_SQUARE || !(RULES[id]->traits & RULE_NEEDS_SQUARES) ||
            form->rules.strength[id])
            add_adjustable(&form->menu, FIRST_RULE + (int)id, RULES[id]->label, RULES[id]->help,
                           "%s", rule_label(id, form->rules.strength[id]).text);
}

/* After the last solver that is chosen comes one row for a further one. */
static void add_solvers(Form *form) {
    static const char *const labels[MAX_RACING_SOLVERS] = {"Solver", "Second solver",
                                                           "Third solver", "Fourth solver"};
    int rows = MAX_RACING_SOLVERS;
    while (form->solvers[rows - 1] < 0 && form->solvers[rows - 2] < 0) rows--;
    for (int i = 0; i < rows; i++) {
        const Solver *solver = form->solvers[i] < 0 ? NULL : &SOLVERS[form->solvers[i]];
        add_adjustable(&form->menu, SOLVER + i, labels[i],
                       solver ? solver->summary : "Add a solver for a race, side by side.", "%s",
                       solver ? solver->name : "none");
    }
    add_adjustable(&form->menu, LOOP, "Loop", "A screensaver: one maze after another.",
                   form->loop ? "on" : "off");
}

static void add_algorithm(Form *form) {
    const Algorithm *algorithm = form->recipe.algorithm;
    add_adjustable(&form->menu, ALGORITHM, "Algorithm", algorithm->explanation, "%s",
                   algorithm->name);
}

static void add_algorithm_options(Form *form) {
    const Recipe *recipe = &form->recipe;
    Menu *menu = &form->menu;
    add_number(menu, ROOMS, "Rooms", "Open halls among the corridors, as in a dungeon.",
               recipe->rooms, "none");
    add_adjustable(menu, FAR_ENDS, "Ends", "Where the start and the goal are.",
                   recipe->far_ends             ? "far apart"
                   : recipe->grid == GRID_POLAR ? "rim, middle"
                   : recipe_is_shaped(recipe)   ? "outline"
                                                : "corners");
    if (!(recipe->algorithm->traits & TRAIT_TILES))
        add_number(menu, BRAID, "Braid", "The share of dead ends that are opened into loops.",
                   recipe->braid, "none");
    add_number(menu, BIAS, "Bias", "Below 0 passages run more up and down; above 0, more across.",
               recipe->bias, "none");
    if (recipe->algorithm->traits & TRAIT_RIVER)
        add_adjustable(menu, RIVER, "River", "From short dead ends (0) to long winding ones (100).",
                       "%d", recipe->river);
}

/* A row that comes and goes lies below the row that decides it, so the selection stays put. */
static void form_fill(Form *form) {
    Menu *menu = &form->menu;
    menu->count = 0;
    menu_add(menu, START_ROW, form->watching ? "Start" : "Play", "Or change anything below first.");
    menu_add(menu, CODE, "Type a code", "A code gives the same game on every machine.");
    if (form->watching) {
        add_algorithm(form);
        add_solvers(form);
        add_size_and_shape(form);
    } else {
        add_size_and_shape(form);
        add_rules(form);
        add_algorithm(form);
    }
    add_algorithm_options(form);
    if (form_is_allowed(form, &form->problem)) return;
    error_prefix(&form->problem, "Not possible");
    for (int i = 0; i < menu->count; i++) menu->items[i].note = form->problem.text;
}

static Recipe with_size(Recipe recipe, int index) {
    recipe.width = recipe.height = 0;
    if (index) recipe_cover(&recipe, SIZES[index][0], SIZES[index][1]);
    return recipe;
}

static void change_size(Recipe *recipe, int change) {
    int index = 0;
    while (index + 1 < (int)COUNT(SIZES) && with_size(*recipe, index).width < recipe->width)
        index++;
    index = cycle(index, change, COUNT(SIZES));
    *recipe = with_size(*recipe, index);
    if (!index || !recipe_is_shaped(recipe)) return;
    /* A shape keeps its proportions. */
    Recipe natural = *recipe;
    recipe_fit_shape(&natural, SIZES[COUNT(SIZES) - 1][0]);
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

/* Moves a row's value by one step; `by` is -1 or 1. Rule rows use rules_cycle instead. */
static void form_change(Form *form, int id, int by) {
    Recipe *recipe = &form->recipe;
    switch (id) {
    case ALGORITHM:
        recipe->algorithm =
            &ALGORITHMS[cycle((int)(recipe->algorithm - ALGORITHMS), by, ALGORITHM_COUNT)];
        break;
    case GRID:
        recipe->grid = (Grid)cycle((int)recipe->grid, by, GRID_COUNT);
        *recipe = with_size(*recipe, 0);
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

static void paint_backdrop(Ui *ui, void *context) {
    Form *form = context;
    const Rect window = ui_window(ui);
    const Recipe recipe = form_recipe(form);
    const int top = window.rows > 14 ? 2 : window.rows > 1,
              columns = MIN(FORM_COLUMNS, window.columns - 2);
    const int width = MIN(window.columns, 140), left = (window.columns - width) / 2 + 1;
    /* Another seed is often taken in its place, so that the doors cannot be walked round. */
    const bool seed_may_change =
        !form->seed_typed && form->rules.strength[RULE_KEYS] && recipe_has_loops(&recipe);
    put_heading(ui, form->watching ? "Algorithms" : "Free play",
                window.columns >= 60 && !recipe.mask && !seed_may_change
                    ? code_with_rules(code_write(&recipe).text, rules_write(&form->rules).text).text
                    : "");
    form->menu.area =
        (Rect){top, left, MIN(form->menu.count, window.rows - top - 3), MAX(1, columns)};
    const Rect area = {top, left + columns + 2, MIN(window.rows - top - 6, 34),
                       width - columns - 3};
    if (area.columns < 14 || area.rows < 4) return;
    recipe_preview_paint(ui, recipe, scenery_for(NO_SCENERY, &form->rules, recipe.floors), area);
    put_paragraph(ui, (Rect){area.top + area.rows, area.left, 2, area.columns},
                  recipe.algorithm->summary, LOOK(STYLE_PLAIN));
}

static bool accept_code(void *context, const char *answer, Error *error) {
    Form *form = context;
    Draft *draft = &form->typed_board;
    const bool ok = draft_look_up(form->screens->player->store, answer, draft, error) &&
                    player_allows_maze(form->screens->player, draft, error);
    if (ok && !draft->generated) return true;
    const Recipe recipe = draft->recipe;
    if (ok && draft->has_rules && !form->watching) form->rules = draft->rules;
    draft_free(draft);
    if (!ok) return false;
    form->recipe = recipe;
    form->seed_typed = true;
    form->menu.selected = 0;
    if (recipe.river == RIVER_UNSET) form->recipe.river = RIVER_DEFAULT;
    return true;
}

static bool accept_words(void *context, const char *answer, Error *error) {
    Form *form = context;
    return shape_by_words(&form->recipe, form->screens->player, answer, &form->mask, error);
}

static bool accept_picture(void *context, const char *answer, Error *error) {
    Form *form = context;
    return shape_by_picture(&form->recipe, form->screens->player, answer, &form->mask, error);
}

static void ask_for_shape(Form *form, bool words) {
    if (ui_prompt(form->screens->ui,
                  (Question){.title = words ? "Words" : "Picture",
                             .text = words ? WORDS_QUESTION : PICTURE_QUESTION},
                  words ? accept_words : accept_picture, form))
        form->menu.selected = 0;
}

static void reseed(Form *form) {
    form->recipe.seed = random_seed();
    form->seed_typed = false;
}

/* Returns true if a game was played, which closes the form. */
static bool start_chosen_maze(Form *form) {
    WatchOptions options = {
        .recipe = form_recipe(form), .loop = form->loop, .fits_window = !form->recipe.width};
    Error error;
    if (!form_is_allowed(form, &error)) return false;
    const bool typed = form->seed_typed;
    reseed(form);
    if (form->watching) {
        for (size_t i = 0; i < MAX_RACING_SOLVERS; i++)
            if (form->solvers[i] >= 0)
                options.solvers[options.solver_count++] = &SOLVERS[form->solvers[i]];
        watch_screen(form->screens, options);
        return false;
    }
    Draft draft = draft_of(&options.recipe, &form->rules);
    const bool played = play_screens(
        form->screens, &(StartRequest){.kind = START_DRAFT, .draft = &draft, .any_seed = !typed});
    draft_free(&draft);
    return played;
}

/* A generated maze's code fills in the form. A drawn board does not fit the rows, so it starts at
 * once. Returns true if a game was played. */
static bool ask_for_code(Form *form) {
    Draft *board = &form->typed_board;
    bool played = false;
    if (!ui_prompt(form->screens->ui,
                   (Question){.title = "A game's code",
                              .text = "Such as wilson:30x15:42+keys=2, or board:..."},
                   accept_code, form) ||
        !board->maze.cells)
        return false;
    if (form->watching)
        watch_screen(form->screens, (WatchOptions){.recipe = form->recipe,
                                                   .given_maze = board,
                                                   .solvers = {&SOLVERS[form->solvers[0]]},
                                                   .solver_count = 1});
    else played = play_screens(form->screens, &(StartRequest){.kind = START_DRAFT, .draft = board});
    draft_free(board);
    return played;
}

static void run_form(Screens *screens, bool watching) {
    Form form = {.screens = screens,
                 .watching = watching,
                 .recipe = recipe_default(),
                 .solvers = {0, -1, -1, -1}};
    form.menu = (Menu){.title = "",
                       .backdrop = paint_backdrop,
                       .context = &form,
                       .enter_action = watching ? "start" : "play",
                       .extra_key = 'n',
                       .extra_action = "another"};
    form.recipe.river = RIVER_DEFAULT;
    reseed(&form);
    while (!screens->wants_title) {
        form_fill(&form);
        const MenuChoice choice = menu_run(screens->ui, &form.menu);
        if (choice.id == MENU_BACK) break;
        if (choice.change == MENU_EXTRA) reseed(&form);
        else if (choice.change && choice.id >= FIRST_RULE)
            rules_cycle(&form.rules, &form.recipe, (RuleId)(choice.id - FIRST_RULE), choice.change);
        else if (choice.change) form_change(&form, choice.id, choice.change);
        else if (choice.id == WORDS || choice.id == PICTURE)
            ask_for_shape(&form, choice.id == WORDS);
        else if (choice.id == CODE ? ask_for_code(&form) : start_chosen_maze(&form)) break;
    }
    bitmap_free(&form.mask);
}

void free_play_screen(Screens *screens) {
    run_form(screens, false);
}

void watch_menu_screen(Screens *screens) {
    run_form(screens, true);
}
