/* Replays, from a file or from the player's own scores. */
#include "commands.h"

#include <mazeplay/formats/replay.h>
#include <mazeplay/modes/descent.h>

#include <inttypes.h>
#include <string.h>

enum { GAMES_SEARCHED = 50 };

static bool read_run(Store *store, const char *name, const Rules *rules, bool or_latest, Text *run,
                     Error *error) {
    const RulesText rules_text = rules_write(rules);
    Score best;
    SavedGame saved[GAMES_SEARCHED];
    if (store_best(store, name, rules, &best)) return store_run_text(store, best.id, run, error);
    const int count = or_latest ? store_saved_games(store, saved, COUNT(saved)) : 0;
    for (int i = 0; i < count; i++) {
        if (strcmp(saved[i].maze.text, name) != 0 ||
            strcmp(saved[i].rules.text, rules_text.text) != 0)
            continue;
        Game *game = store_resume(store, &saved[i], NULL, error);
        if (!game) return false;
        recording_write(run, game);
        game_free(game);
        return text_ok(run, error);
    }
    return fail(error, "no %srun in %s with the rules '%s'", or_latest ? "" : "finished ", name,
                rules_text.text);
}

typedef struct {
    char seed[24];
    int grade;
    int64_t id; /* of the best run; 0 until it is found */
} DescentSearch;

static bool find_best_descent(void *context, const DescentScore *run) {
    DescentSearch *search = context;
    if (run->grade == search->grade && strcmp(run->seed, search->seed) == 0) search->id = run->id;
    return !search->id;
}

static bool read_descent(Store *store, const DescentRequest *request, bool or_latest, Text *run,
                         Error *error) {
    DescentSearch search = {.grade = request->grade};
    SavedGame saved;
    StoredDescent stored = {0};
    PRINT(search.seed, "%" PRIu64, request->seed);
    if (!store_own_descents(store, find_best_descent, &search, error)) return false;
    if (!search.id && or_latest &&
        store_saved_descent(store, &request->seed, request->grade, &saved))
        search.id = saved.id;
    const bool ok = (search.id || fail(error, "no %srun of %s", or_latest ? "" : "finished ",
                                       descent_code(search.seed, search.grade).text)) &&
                    store_descent(store, search.id, &stored, error);
    if (ok) text_addf(run, "%s\n", text_string(&stored.run));
    text_free(&stored.run);
    return ok && text_ok(run, error);
}

static bool find_descent(const char *code, bool or_latest, Text *run, Error *error) {
    DescentRequest request;
    Store *store = NULL;
    const bool ok = descent_code_parse(code, &request, error) && (store = open_scores(error)) &&
                    read_descent(store, &request, or_latest, run, error);
    close_store(store);
    return ok;
}

bool find_run(const Args *args, const char *game, bool or_latest, Text *run, Error *error) {
    if (is_descent_code(game)) return find_descent(game, or_latest, run, error);
    Args lookup = {.operand = game, .rules = args->rules};
    GameSource source = {0};
    Code name;
    Store *store = NULL;
    lookup.values[OPT_RULES] = args->values[OPT_RULES];
    bool ok = check_code_or_file(game, error) && source_find(&lookup, NULL, &source, error);
    const Rules rules = draft_game_rules(&source.draft);
    ok = ok && draft_name(&source.draft, &name, error) && (store = open_scores(error)) &&
         read_run(store, name.text, &rules, or_latest, run, error);
    close_store(store);
    source_free(&source);
    return ok;
}

bool load_run_text(const Args *args, const char *name, Text *run, Error *error) {
    if (is_code(name)) return find_run(args, name, true, run, error);
    Text bytes = {0};
    const bool ok =
        read_file(name, MAX_FILE_BYTES, &bytes, error) &&
        (text_decode(text_string(&bytes), bytes.length, run, error) || fail_at(error, "%s", name));
    text_free(&bytes);
    return ok;
}

Game *game_of_run(const char *name, const Text *run, const Observer *observer, Error *error) {
    Game *game = NULL;
    if (is_descent_text(text_string(run)))
        error_set(error,
                  "the replay of a descent can only be watched; it cannot be a ghost or a GIF");
    else game = game_from_replay(text_string(run), run->length, FROM_FILE, observer, error);
    if (!game) error_prefix(error, "%s", name);
    return game;
}

Game *load_run(const Args *args, const char *name, const Observer *observer, Error *error) {
    Text run = {0};
    Game *game =
        load_run_text(args, name, &run, error) ? game_of_run(name, &run, observer, error) : NULL;
    text_free(&run);
    return game;
}
