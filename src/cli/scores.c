#include "commands.h"

#include <mazeplay/match/progress.h>

#include <string.h>
#include <unistd.h>

bool print_scores(FILE *out, Store *store, Store *shared, const char *pack, Error *error) {
    Text text = {0};
    const bool ok = scores_describe(store, shared, pack, 0, &text, error);
    for (char *rest = text.bytes, *end; ok && (end = strchr(rest, '\n')); rest = end + 1) {
        rest += *rest == '#';
        fprintf(out, "%.*s\n", (int)(end - rest), rest);
    }
    text_free(&text);
    return ok;
}

typedef struct {
    FILE *out;
    const char *table;
} Listing;

static bool print_row(void *context, const Score *score) {
    const Listing *listing = context;
    const char *const fields[][2] = {{"table", listing->table}, {"mode", MODE_NAMES[score->mode]},
                                     {"level", score->level},   {"title", score->title},
                                     {"code", score->maze},     {"rules", score->rules},
                                     {"date", score->date}};
    for (size_t i = 0; i < COUNT(fields); i++) {
        fprintf(listing->out, "%c\"%s\":", i ? ',' : '{', fields[i][0]);
        json_string(listing->out, fields[i][1]);
    }
    fprintf(listing->out, ",\"stars\":%d,\"steps\":%u,\"par\":%u,\"time_ms\":%u,\"hints\":%s}\n",
            score->stars, (unsigned)score->steps, (unsigned)score->par, (unsigned)score->time,
            score->hinted ? "true" : "false");
    return !ferror(listing->out);
}

static bool print_json(FILE *out, Store *store, const char *pack, Error *error) {
    static const char *const names[] = {[TABLE_LEVELS] = "level",
                                        [TABLE_ENDLESS] = "endless",
                                        [TABLE_DAYS] = "daily",
                                        [TABLE_CODES] = "code"};
    for (Table table = TABLE_LEVELS; table <= TABLE_CODES; table++)
        if (!store_scores(store, table, pack, print_row, &(Listing){out, names[table]}, error))
            return false;
    return true;
}

static bool print_run(FILE *out, Store *store, const Request *request, Error *error) {
    const char *name = request->values[OPT_EXPORT];
    Recipe recipe;
    Code code;
    Score best;
    Text run = {0};
    if (strncmp(name, "drawn:", 6) == 0) PRINT(code.text, "%s", name);
    else if (code_parse(name, &recipe, error)) code = code_write(&recipe);
    else return false;
    if (!store_best(store, code.text, &request->rules, &best))
        return fail(error, "no finished run in %s with the rules '%s'", code.text,
                    rules_write(&request->rules).text);
    const bool ok = store_run_text(store, best.id, &run, error);
    if (ok) fputs(run.bytes, out);
    text_free(&run);
    return ok;
}

/* Asking for scores makes no database. */
static Store *open_scores(Error *error) {
    char path[PATH_SIZE];
    if (!data_path(path, DATABASE_NAME, error)) return NULL;
    Store *store = access(path, F_OK) == 0 ? store_open(path, error) : store_open_in_memory(error);
    if (store) store_settle(store);
    return store;
}

Status run_scores(const Request *request, Error *error) {
    Pack pack;
    Output output;
    Store *store = NULL;
    bool ok = pack_load(&pack, request->values[OPT_LEVELS], error) &&
              (store = open_scores(error)) &&
              print_open(&output, request->values[OPT_OUTPUT], error);
    if (ok) {
        ok = request->values[OPT_EXPORT] ? print_run(output.stream, store, request, error)
             : request->values[OPT_JSON]
                 ? print_json(output.stream, store, pack.folder, error)
                 : print_scores(output.stream, store, NULL, pack.folder, error);
        ok = print_close(&output, ok, error);
    }
    pack_free(&pack);
    close_store(store);
    return status_of(ok);
}
