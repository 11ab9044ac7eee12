/* Recorded runs, from a file or from the player's own scores. */
#include "commands.h"

#include <mazeplay/formats/replay.h>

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

bool find_run(const Args *args, const char *game, bool or_latest, Text *run, Error *error) {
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

Game *load_run(const Args *args, const char *name, const Observer *observer, Error *error) {
    Text text = {0};
    Game *game = NULL;
    if ((is_code(name) ? find_run(args, name, true, &text, error)
                       : read_file(name, MAX_FILE_BYTES, &text, error)) &&
        !(game = game_from_replay(text_string(&text), text.length, FROM_FILE, observer, error)))
        error_prefix(error, "%s", name);
    text_free(&text);
    return game;
}
