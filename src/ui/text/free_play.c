/* Free play: choosing a maze and its rules from lists. */
#include "text_ui.h"

#include <mazeplay/formats/image.h>
#include <mazeplay/modes/shapes.h>

enum { PLAY, ALGORITHM, SIZE, FLOORS, BRAID, RULE_LIST, CODE, SHAPE, ROOMS, GRID };
enum { RECTANGLE = SILHOUETTE_COUNT, WORDS, PICTURE };
enum { DEFAULT_WIDTH = 10, DEFAULT_HEIGHT = 7, DEFAULT_SIDE = 9 };

typedef struct {
    TextUi *ui;
    Recipe recipe;
    Rules rules;
    const char *key; /* of the recipe, while it is asked for */
    Draft typed;
    Bitmap mask;
} FreePlayForm;

static bool accept_value(void *context, const char *answer, Error *error) {
    FreePlayForm *form = context;
    Recipe recipe = form->recipe;
    if (!recipe_set(&recipe, form->key, answer, error)) return false;
    form->recipe = recipe;
    return true;
}

static void ask_for(FreePlayForm *form, const char *key, const char *question) {
    form->key = key;
    text_prompt(form->ui, question, accept_value, form);
}

static bool accept_rings(void *context, const char *answer, Error *error) {
    Recipe *recipe = context;
    return parse_int("rings", answer, 1, MAX_GENERATED_SIDE, &recipe->width, error);
}

static bool accept_code(void *context, const char *answer, Error *error) {
    FreePlayForm *form = context;
    const PlayerContext *player = form->ui->player;
    draft_free(&form->typed);
    return draft_look_up(player->store, answer, &form->typed, error) &&
           player_allows_maze(player, &form->typed, error);
}

static void choose_algorithm(FreePlayForm *form) {
    List list = {.title = "Algorithms."};
    for (int i = 0; i < ALGORITHM_COUNT; i++)
        list_add(&list, i, "%s: %s", ALGORITHMS[i].name, ALGORITHMS[i].summary);
    const int chosen = list_choose(form->ui, &list);
    if (chosen != NO_CHOICE) form->recipe.algorithm = &ALGORITHMS[chosen];
}

static bool accept_words(void *context, const char *answer, Error *error) {
    FreePlayForm *form = context;
    return shape_by_words(&form->recipe, form->ui->player, answer, &form->mask, error);
}

static bool accept_picture(void *context, const char *answer, Error *error) {
    FreePlayForm *form = context;
    return shape_by_picture(&form->recipe, form->ui->player, answer, &form->mask, error);
}

static void set_default_size(Recipe *recipe) {
    recipe_cover(recipe, DEFAULT_WIDTH, DEFAULT_HEIGHT);
    if (recipe_is_shaped(recipe)) recipe_fit_shape(recipe, DEFAULT_SIDE);
}

static void choose_shape(FreePlayForm *form) {
    List list = {.title = "Shapes."};
    list_add(&list, RECTANGLE, "rectangle");
    for (int i = 0; i < SILHOUETTE_COUNT; i++) list_add(&list, i, "%s", SILHOUETTES[i].name);
    list_add(&list, WORDS, "words");
    if (!form->ui->player->shared) list_add(&list, PICTURE, "picture");
    const int chosen = list_choose(form->ui, &list);
    if (chosen == WORDS) text_prompt(form->ui, WORDS_QUESTION, accept_words, form);
    else if (chosen == PICTURE) text_prompt(form->ui, PICTURE_QUESTION, accept_picture, form);
    else if (chosen != NO_CHOICE)
        shape_by_silhouette(&form->recipe, chosen == RECTANGLE ? NULL : &SILHOUETTES[chosen]);
    if (!form->recipe.width) set_default_size(&form->recipe);
}

static void choose_grid(FreePlayForm *form) {
    List list = {.title = "Grids."};
    for (int i = 0; i < GRID_COUNT; i++)
        list_add(&list, i, "%s: %s", GRIDS[i].name, GRIDS[i].summary);
    const int chosen = list_choose(form->ui, &list);
    if (chosen == NO_CHOICE) return;
    form->recipe.grid = (Grid)chosen;
    set_default_size(&form->recipe);
}

static void choose_rules(FreePlayForm *form) {
    for (int chosen = 0; chosen != NO_CHOICE;) {
        List list = {.title = "Rules. Choose one to change it to its next setting."};
        for (RuleId id = 0; id < RULE_COUNT; id++)
            list_add(&list, (int)id, "%s: %s.", RULES[id]->label,
                     rule_label(id, form->rules.strength[id]).text);
        if ((chosen = list_choose(form->ui, &list)) == NO_CHOICE) break;
        rules_cycle(&form->rules, &form->recipe, (RuleId)chosen, 1);
        speak("%s: %s. %s", RULES[chosen]->label,
              rule_label((RuleId)chosen, form->rules.strength[chosen]).text, RULES[chosen]->help);
    }
}

static bool play(const FreePlayForm *form) {
    Draft draft = draft_of(&form->recipe, &form->rules);
    draft.recipe.seed = random_seed();
    if (draft.recipe.algorithm->traits & TRAIT_TILES) draft.recipe.braid = 0;
    const bool played = play_from_menu(
        form->ui, &(StartRequest){.kind = START_DRAFT, .draft = &draft, .any_seed = true});
    draft_free(&draft);
    return played;
}

static int choose(const FreePlayForm *form) {
    const Recipe *recipe = &form->recipe;
    List list = {.title = "Free play."};
    list_add(&list, PLAY, "Play.");
    list_add(&list, ALGORITHM, "Algorithm: %s.", recipe->algorithm->name);
    if (recipe->grid == GRID_POLAR) list_add(&list, SIZE, "Size: %d rings.", recipe->width);
    else list_add(&list, SIZE, "Size: %d by %d.", recipe->width, recipe->height);
    list_add(&list, FLOORS, "Floors: %d.", recipe->floors);
    list_add(&list, BRAID, "Loops: %d percent.", recipe->braid);
    list_add(&list, RULE_LIST, "Rules: %s.", rules_write(&form->rules).text);
    list_add(&list, CODE, "Code: type or paste one.");
    list_add(&list, SHAPE, "Shape: %s.", shape_name(recipe));
    list_add(&list, ROOMS, "Rooms: %d.", recipe->rooms);
    list_add(&list, GRID, "Grid: %s.", GRIDS[recipe->grid].name);
    return list_choose(form->ui, &list);
}

void free_play_list(TextUi *ui) {
    FreePlayForm form = {.ui = ui, .recipe = recipe_default()};
    bool played = false;
    set_default_size(&form.recipe);
    for (int chosen; !played && (chosen = choose(&form)) != NO_CHOICE;) switch (chosen) {
        case PLAY: played = play(&form); break;
        case ALGORITHM: choose_algorithm(&form); break;
        case SIZE:
            if (form.recipe.grid != GRID_POLAR)
                ask_for(&form, "size", "Type a size, such as 12x8.");
            else text_prompt(ui, "Type the number of rings.", accept_rings, &form.recipe);
            break;
        case FLOORS: ask_for(&form, "floors", "Type the number of floors."); break;
        case BRAID:
            ask_for(&form, "braid", "Type the percentage of dead ends to open into loops.");
            break;
        case SHAPE: choose_shape(&form); break;
        case GRID: choose_grid(&form); break;
        case ROOMS: ask_for(&form, "rooms", "Type the number of rooms to open."); break;
        case RULE_LIST: choose_rules(&form); break;
        default:
            played = text_prompt(ui, "Type a game's code, such as wilson:12x8:42+keys=2.",
                                 accept_code, &form) &&
                     play_from_menu(ui, &(StartRequest){.kind = START_DRAFT, .draft = &form.typed});
        }
    draft_free(&form.typed);
    bitmap_free(&form.mask);
}
