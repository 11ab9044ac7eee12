#include "source.h"

#include "app.h"
#include "print.h"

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

static bool refuse_option(const Args *request, OptionId id, Error *error) {
    return !request->values[id] ||
           fail(error, "--%s makes a new maze, but '%.80s' already names one", OPTIONS[id].name,
                request->operand);
}

bool check_no_recipe(const Args *request, Error *error) {
    for (OptionId id = 0; id <= OPT_DIFFICULTY; id++)
        if ((id != OPT_SEED || !is_level_file(request->operand)) &&
            !refuse_option(request, id, error))
            return false;
    return true;
}

static void from_options(const Args *request, GameSource *source) {
    Recipe recipe = request->recipe;
    if (!request->values[OPT_BRAID] && rules_have(&request->rules, RULE_NEEDS_LOOPS) &&
        !(recipe.algorithm->traits & TRAIT_TILES))
        recipe.braid = DEFAULT_LOOPS_BRAID;
    source->draft = draft_of(&recipe, &request->rules);
    source->any_seed = !request->values[OPT_SEED];
}

static bool from_code(const char *code, GameSource *source, Error *error) {
    Store *store = NULL;
    const bool ok = (!is_drawn_name(code) || (store = open_scores(error))) &&
                    draft_look_up(store, code, &source->draft, error);
    close_store(store);
    return ok;
}

static void report_file_notice(const Args *request, GameSource *source) {
    Error told;
    source->from_file = true;
    if (!*source->details.notice.text) return;
    error_set(&told, "%.200s: %s", file_label(request->operand), source->details.notice.text);
    print_notice(told.text);
}

/* Only a stream's answers draw on the picture, and a game must not keep it in memory. */
static bool from_file(const Args *request, const Observer *observer, GameSource *source,
                      Error *error) {
    if (!draft_load(request->operand, &request->ends, observer, &source->draft, &source->details,
                    error))
        return false;
    source_picture_free(source->details.original);
    source->details.original = NULL;
    report_file_notice(request, source);
    return true;
}

static bool from_level(const Args *request, const Observer *observer, GameSource *source,
                       Error *error) {
    Level *level = &source->level;
    Error ignored;
    /* A maze is read by its content, whatever its file is called. */
    if (!level_load(request->operand, level, error))
        return (!level->file_line || *level->file) &&
               from_file(request, observer, source, &ignored);
    source->is_level = !request->ends.has_start && !request->ends.has_goal;
    if ((level->drawn || level->fixed_seed) && !refuse_option(request, OPT_SEED, error))
        return false;
    if (level->drawn) return draft_parse(level->drawn, &source->draft, error);
    source->draft = draft_of(&level->recipe, &level->rules);
    if (!level->fixed_seed) source->draft.recipe.seed = request->recipe.seed;
    source->any_seed = true;
    return true;
}

static bool add_rules(const Args *request, GameSource *source, Error *error) {
    if (request->values[OPT_RULES] && !draft_add_rules(&source->draft, &request->rules, error))
        return fail_at(error, "--rules");
    source->level.rules = source->draft.rules;
    return true;
}

bool source_find(const Args *request, const Observer *observer, GameSource *source, Error *error) {
    const char *operand = request->operand;
    *source = (GameSource){0};
    if (!operand) from_options(request, source);
    else if (!check_no_recipe(request, error) ||
             !(is_code(operand)         ? from_code(operand, source, error)
               : is_level_file(operand) ? from_level(request, observer, source, error)
                                        : from_file(request, observer, source, error)))
        return false;
    return add_rules(request, source, error);
}

bool source_parse(const Args *request, Text *content, const Observer *observer, GameSource *source,
                  Error *error) {
    *source = (GameSource){0};
    if (!draft_load_text(content, &request->ends, observer, &source->draft, &source->details,
                         error))
        return false;
    report_file_notice(request, source);
    return add_rules(request, source, error);
}

static bool pick_seed(const Args *request, const Observer *observer, GameSource *source,
                      Error *error) {
    Recipe *recipe = &source->draft.recipe;
    if (!request->values[OPT_DIFFICULTY]) return true;
    source->has_band = source->has_band || effort_range_find(recipe, request->difficulty, observer,
                                                             &source->band, error);
    return source->has_band && effort_range_pick_seed(source->band, recipe, observer, error);
}

bool source_complete(const Args *request, const Observer *observer, GameSource *source,
                     Error *error) {
    Draft *draft = &source->draft;
    if (draft->generated && !(rules_check(&draft->rules, &draft->recipe, error) &&
                              pick_seed(request, observer, source, error)))
        return false;
    source->had_code = draft->generated && !draft->recipe.mask;
    return source->from_file || draft_move_ends(draft, &request->ends, observer, error);
}

void source_free(GameSource *source) {
    draft_free(&source->draft);
    source_picture_free(source->details.original);
    free(source->level.drawn);
    *source = (GameSource){0};
}
