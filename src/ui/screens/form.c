/* Choosing a maze, with a preview: for free play, and for watching. */
#include "form.h"

#include <mazeplay/formats/image.h>
#include <mazeplay/modes/shaping.h>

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
    form->menu.place =
        (Rect){top, left, MIN(form->menu.count, window.rows - top - 3), MAX(1, columns)};
    const Rect area = {top, left + columns + 2, MIN(window.rows - top - 6, 34),
                       width - columns - 3};
    if (area.columns < 14 || area.rows < 4) return;
    specimen_paint(ui, recipe, area);
    put_paragraph(ui, (Rect){area.top + area.rows, area.left, 2, area.columns},
                  recipe.algorithm->character, LOOK(STYLE_PLAIN));
}

static bool take_code(void *context, const char *answer, Error *error) {
    Form *form = context;
    Draft *draft = &form->board;
    const bool ok = draft_look_up(form->visit->seat->store, answer, draft, error) &&
                    seat_allows_maze(form->visit->seat, draft, error);
    if (ok && !draft->generated) return true;
    const Recipe recipe = draft->recipe;
    if (ok && draft->has_rules && !form->watching) form->rules = draft->rules;
    draft_free(draft);
    if (!ok) return false;
    form->recipe = recipe;
    form->typed = true;
    form->menu.selected = 0;
    if (recipe.river == RIVER_UNSET) form->recipe.river = RIVER_DEFAULT;
    return true;
}

static bool take_words(void *context, const char *answer, Error *error) {
    Form *form = context;
    return shape_by_words(&form->recipe, answer, error);
}

static bool take_picture(void *context, const char *answer, Error *error) {
    Form *form = context;
    return shape_by_picture(&form->recipe, form->visit->seat, answer, &form->mask, error);
}

static void ask_for_shape(Form *form, bool words) {
    if (ui_ask(form->visit->ui,
               (Question){.title = words ? "Words" : "Picture",
                          .text = words ? WORDS_QUESTION : PICTURE_QUESTION},
               words ? take_words : take_picture, form))
        form->menu.selected = 0;
}

static void reseed(Form *form) {
    form->recipe.seed = fresh_seed();
    form->typed = false;
}

/* True if a game was played, and the title menu is next. */
static bool start(Form *form) {
    Show show = {.recipe = form_recipe(form), .loop = form->loop, .any_size = !form->recipe.width};
    Error error;
    if (!form_is_allowed(form, &error)) return false;
    const bool typed = form->typed;
    reseed(form);
    if (form->watching) {
        for (size_t i = 0; i < MAX_RACERS; i++)
            if (form->solvers[i] >= 0)
                show.solvers[show.solver_count++] = &SOLVERS[form->solvers[i]];
        watch_screen(form->visit, show);
        return false;
    }
    Draft draft = draft_of(&show.recipe, &form->rules);
    const bool played =
        play_screens(form->visit, &(Wish){.kind = WISH_DRAFT, .draft = &draft, .any_seed = !typed});
    draft_free(&draft);
    return played;
}

/* The form cannot show a drawn board, so that starts at once. */
static bool ask_for_code(Form *form) {
    Draft *board = &form->board;
    bool played = false;
    if (!ui_ask(form->visit->ui,
                (Question){.title = "A game's code",
                           .text = "Such as wilson:30x15:42+keys=2, or board:..."},
                take_code, form) ||
        !board->maze.cells)
        return false;
    if (form->watching)
        watch_screen(form->visit, (Show){.recipe = form->recipe,
                                         .drawn = board,
                                         .solvers = {&SOLVERS[form->solvers[0]]},
                                         .solver_count = 1});
    else played = play_screens(form->visit, &(Wish){.kind = WISH_DRAFT, .draft = board});
    draft_free(board);
    return played;
}

static void run(Visit *visit, bool watching) {
    Form form = {.visit = visit,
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
        const MenuChoice choice = menu_run(visit->ui, &form.menu);
        if (choice.id == MENU_BACK) break;
        if (choice.change == MENU_EXTRA) reseed(&form);
        else if (choice.change && choice.id >= FIRST_RULE)
            rules_turn(&form.rules, &form.recipe, (RuleId)(choice.id - FIRST_RULE), choice.change);
        else if (choice.change) form_change(&form, choice.id, choice.change);
        else if (choice.id == WORDS || choice.id == PICTURE)
            ask_for_shape(&form, choice.id == WORDS);
        else if (choice.id == CODE ? ask_for_code(&form) : start(&form)) break;
    }
    bitmap_free(&form.mask);
}

void free_play_screen(Visit *visit) {
    run(visit, false);
}

void watch_menu_screen(Visit *visit) {
    run(visit, true);
}
