/* Runs the Free play and Watch forms, with a preview of the maze beside the rows. */
#include "form.h"

#include <mazeplay/formats/image.h>
#include <mazeplay/modes/shapes.h>

enum { FORM_COLUMNS = 36 };

static void paint_backdrop(Ui *ui, void *context) {
    Form *form = context;
    const Rect window = ui_window(ui);
    const Recipe recipe = form_recipe(form);
    const int top = window.rows > 14 ? 2 : window.rows > 1,
              columns = MIN(FORM_COLUMNS, window.columns - 2);
    const int width = MIN(window.columns, 140), left = (window.columns - width) / 2 + 1;
    put_heading(ui, form->watching ? "Watch" : "Free play",
                window.columns >= 60 && !recipe.mask
                    ? code_with_rules(code_write(&recipe).text, rules_write(&form->rules).text).text
                    : "");
    form->menu.area =
        (Rect){top, left, MIN(form->menu.count, window.rows - top - 3), MAX(1, columns)};
    const Rect area = {top, left + columns + 2, MIN(window.rows - top - 6, 34),
                       width - columns - 3};
    if (area.columns < 14 || area.rows < 4) return;
    recipe_preview_paint(ui, recipe, area);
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
    return shape_by_words(&form->recipe, answer, error);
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
        .recipe = form_recipe(form), .loop = form->loop, .any_size = !form->recipe.width};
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
                                                   .drawn = board,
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
    for (;;) {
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
