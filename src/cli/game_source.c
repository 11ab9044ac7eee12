#include "game_source.h"

#include "app.h"
#include "print.h"
#include "question.h"

#include <mazeplay/formats/draw/characters.h>

#include <stdlib.h>
#include <string.h>

static bool exists(const char *path) {
    return strcmp(path, "-") == 0 || path_exists(path);
}

bool is_code(const char *word) {
    Error ignored;
    return !exists(word) && !strchr(word, '/') &&
           (strchr(word, ':') || FIND_NAME("", word, ALGORITHMS, &ignored) >= 0);
}

bool names_maze_file(const char *operand) {
    return operand && !is_code(operand) && !is_level_file(operand);
}

bool check_code_or_file(const char *operand, Error *error) {
    return !operand || is_code(operand) || exists(operand) ||
           fail(error,
                "bad code '%.80s': a code looks like wilson:30x15:42, and no file has this name",
                operand);
}

static bool check_not_given(const Args *args, OptionId id, Error *error) {
    return !args->values[id] || fail(error, "--%s makes a new maze, but '%.80s' already names one",
                                     OPTIONS[id].name, args->operand);
}

bool check_no_recipe(const Args *args, Error *error) {
    for (OptionId id = 0; id <= OPT_DIFFICULTY; id++)
        if ((id != OPT_SEED || !is_level_file(args->operand)) && !check_not_given(args, id, error))
            return false;
    return true;
}

/* For a game that is not in a picture. */
static bool check_no_pixels(const Args *args, Error *error) {
    if (args->ends.has_crop) return fail(error, "--crop needs a maze in a picture");
    return !args->ends.in_pixels ||
           fail(error, "--start and --goal in px need a maze in a picture; give cells, as X,Y");
}

static void from_options(const Args *args, GameSource *source) {
    Recipe recipe = args->recipe;
    if (!args->values[OPT_BRAID] && rules_have(&args->rules, RULE_NEEDS_LOOPS) &&
        !(recipe.algorithm->traits & TRAIT_TILES))
        recipe.braid = DEFAULT_LOOPS_BRAID;
    source->draft = draft_of(&recipe, &args->rules);
    source->any_seed = source->level.filter.needed_doors = !args->values[OPT_SEED];
}

static bool from_code(const char *code, GameSource *source, Error *error) {
    Store *store = NULL;
    const bool ok = (!is_drawn_name(code) || (store = open_scores(error))) &&
                    draft_look_up(store, code, &source->draft, error);
    close_store(store);
    return ok;
}

static void report_file_notices(const Args *args, const Notice *first, const Notice *second) {
    Error message;
    if (!*first->text && !*second->text) return;
    error_set(&message, "%.200s: %s%s%s", file_label(args->operand), first->text,
              *first->text && *second->text ? ". Also, " : "", second->text);
    print_notice(message.text);
}

/* A kind of picture that cannot be decoded counts too. It is left to the reader, which names it. */
static bool holds_picture(const Text *content) {
    ImageFile file;
    Text text = {0};
    Error ignored;
    const bool is_text =
        content_decode(text_string(content), content->length, &file, &text, &ignored) &&
        file.format == NOT_AN_IMAGE;
    text_free(&text);
    return !is_text;
}

/* It may take ownership of `content`. */
static bool from_content(const Args *args, Text *content, const Observer *observer,
                         GameSource *source, Error *error) {
    const bool may_ask = can_ask(args);
    /* Finding out decodes all of a text, so it is done only where the answer matters. */
    const bool is_picture =
        (may_ask || args->ends.has_crop || args->ends.in_pixels) && holds_picture(content);
    if (!is_picture && !check_no_pixels(args, error)) return false;
    Notice answer = {""};
    const bool ok = is_picture && may_ask
                        ? read_picture_or_ask(args, content, observer, &source->draft,
                                              &source->details, &answer, error)
                        : draft_load_text(content, &args->ends, observer, &source->draft,
                                          &source->details, error);
    if (ok) report_file_notices(args, &answer, &source->details.notice);
    source->from_file = ok;
    return ok;
}

/* The source picture is freed at once. Only `solve` draws on it, and that reads by source_parse. */
static bool from_file(const Args *args, const Observer *observer, GameSource *source,
                      Error *error) {
    Text content = {0};
    const bool ok =
        read_file(args->operand, MAX_FILE_BYTES, &content, error) &&
        (from_content(args, &content, observer, source, error) ||
         (error->kind != ERROR_STOPPED && fail_at(error, "%s", file_label(args->operand))));
    text_free(&content);
    source_picture_free(source->details.picture);
    source->details.picture = NULL;
    return ok;
}

static bool from_level(const Args *args, const Observer *observer, GameSource *source,
                       Error *error) {
    Level *level = &source->level;
    Error ignored;
    /* A file named like a level may hold a plain maze, so try that too. If both fail, the
     * level's error is reported. */
    if (!level_load(args->operand, level, error))
        return (!level->file_line || *level->file) && from_file(args, observer, source, &ignored);
    source->is_level = !args->ends.has_start && !args->ends.has_goal;
    if ((level->drawn || level->fixed_seed) && !check_not_given(args, OPT_SEED, error))
        return false;
    if (level->drawn) {
        const bool ok = draft_parse(level->drawn, &source->draft, error);
        source->draft.texts = level_texts(level);
        return ok;
    }
    if (!level_check_par(level, observer, error))
        return error->kind != ERROR_STOPPED && fail_at(error, "%s", file_label(args->operand));
    source->draft = draft_of(&level->recipe, &level->rules);
    if (!level->fixed_seed) source->draft.recipe.seed = args->recipe.seed;
    source->any_seed = true;
    level->filter.needed_doors = !level->fixed_seed && !args->values[OPT_SEED];
    return true;
}

static bool add_rules(const Args *args, GameSource *source, Error *error) {
    if (args->values[OPT_RULES] && !draft_add_rules(&source->draft, &args->rules, error))
        return fail_at(error, "--rules");
    source->level.rules = source->draft.rules;
    return true;
}

bool source_find(const Args *args, const Observer *observer, GameSource *source, Error *error) {
    const char *operand = args->operand;
    *source = (GameSource){0};
    if (!names_maze_file(operand) && !check_no_pixels(args, error)) return false;
    if (!operand) from_options(args, source);
    else if (!check_no_recipe(args, error) ||
             !(is_code(operand)         ? from_code(operand, source, error)
               : is_level_file(operand) ? from_level(args, observer, source, error)
                                        : from_file(args, observer, source, error)))
        return false;
    return add_rules(args, source, error);
}

bool source_parse(const Args *args, Text *content, const Observer *observer, GameSource *source,
                  Error *error) {
    *source = (GameSource){0};
    return from_content(args, content, observer, source, error) && add_rules(args, source, error);
}

static bool pick_seed(const Args *args, const Observer *observer, GameSource *source,
                      Error *error) {
    Recipe *recipe = &source->draft.recipe;
    if (!args->values[OPT_DIFFICULTY]) return true;
    source->has_effort_range =
        source->has_effort_range ||
        effort_range_find(recipe, args->difficulty, observer, &source->effort_range, error);
    source->level.filter.effort = &source->effort_range;
    return source->has_effort_range &&
           effort_range_pick_seed(source->effort_range, recipe, observer, error);
}

const DefaultSize PRINT_SIZE = {19, 10, 39, 21};

void use_default_size(Recipe *recipe, const DefaultSize *size) {
    const bool tiles = recipe->algorithm->traits & TRAIT_TILES;
    if (!recipe->width && recipe_is_shaped(recipe)) recipe_fit_shape(recipe, size->width);
    if (recipe->width) return;
    recipe->width = tiles ? size->width_in_tiles : size->width;
    recipe->height = tiles ? size->height_in_tiles : size->height;
    /* As much text as those squares would take. Rings that fit it would be too few. */
    if (recipe->grid == GRID_POLAR) recipe_cover(recipe, size->width, size->height);
    else if (recipe->grid != GRID_SQUARE)
        fit_to_characters(recipe, CHARACTERS_MEDIUM, 2 * size->height + 1, 4 * size->width + 1);
}

bool source_complete(const Args *args, const DefaultSize *size, const Observer *observer,
                     GameSource *source, Error *error) {
    Draft *draft = &source->draft;
    if (draft->generated && !draft->recipe.width) {
        if (size) use_default_size(&draft->recipe, size);
        else fit_recipe(&draft->recipe, &draft->rules, 0);
    }
    if (draft->generated && !(rules_check(&draft->rules, &draft->recipe, error) &&
                              pick_seed(args, observer, source, error)))
        return false;
    source->had_code = draft->generated && !draft->recipe.mask;
    return source->from_file || draft_move_ends(draft, &args->ends, observer, error);
}

void source_free(GameSource *source) {
    draft_free(&source->draft);
    source_picture_free(source->details.picture);
    free(source->level.drawn);
    *source = (GameSource){0};
}
