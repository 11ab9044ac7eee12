#include "commands.h"

#include <mazeplay/modes/progress.h>

#include <stdlib.h>

bool print_scores(FILE *out, Store *store, Store *shared, const Pack *pack, Error *error) {
    Text text = {0};
    const bool ok = scores_describe(store, shared, pack, 0, &text, error);
    if (ok) fputs(text_string(&text), out);
    text_free(&text);
    return ok;
}

typedef struct {
    FILE *out;
    Store *store;
    const char *table;
    Error *error;
    bool failed;
} Listing;

static bool print_row(void *context, const Score *score) {
    Listing *listing = context;
    char *game = score_code(listing->store, score, LONGEST_SHOWN_CODE, listing->error);
    if ((listing->failed = !game)) return false;
    const char *const fields[][2] = {{"table", listing->table}, {"mode", MODE_NAMES[score->mode]},
                                     {"level", score->level},   {"title", score->title},
                                     {"code", score->maze},     {"rules", score->rules},
                                     {"date", score->date}};
    for (size_t i = 0; i < COUNT(fields); i++) {
        fprintf(listing->out, "%c\"%s\":", i ? ',' : '{', fields[i][0]);
        json_string(listing->out, fields[i][1]);
    }
    char par[16] = "null";
    if (score->par != NO_PAR) PRINT(par, "%u", (unsigned)score->par);
    fprintf(listing->out, ",\"stars\":%d,\"steps\":%u,\"par\":%s,\"time_ms\":%u,\"hints\":%s",
            score->stars, (unsigned)score->steps, par, (unsigned)score->time,
            score->hinted ? "true" : "false");
    fprintf(listing->out, ",\"medal\":%s,\"program\":%s,\"game\":", score->medal ? "true" : "false",
            score->hand == BY_PROGRAM ? "true" : "false");
    json_string(listing->out, game);
    fputs("}\n", listing->out);
    free(game);
    return !ferror(listing->out);
}

static bool print_json(FILE *out, Store *store, const Pack *pack, Error *error) {
    static const char *const names[] = {[TABLE_LEVELS] = "level",
                                        [TABLE_ENDLESS] = "endless",
                                        [TABLE_DAYS] = "daily",
                                        [TABLE_PUZZLES] = "puzzle",
                                        [TABLE_CODES] = "code"};
    for (Table table = TABLE_LEVELS; table <= TABLE_CODES; table++) {
        Listing listing = {out, store, names[table], error, false};
        if (!scores_with_pack(store, table, pack, print_row, &listing, error) || listing.failed)
            return false;
    }
    return true;
}

static bool print_run(FILE *out, const Request *request, Error *error) {
    Text run = {0};
    const bool ok = find_run(request, request->values[OPT_EXPORT], false, &run, error);
    if (ok) fputs(text_string(&run), out);
    text_free(&run);
    return ok;
}

Status run_scores(const Request *request, Error *error) {
    Pack pack;
    Output output;
    Store *store = NULL;
    bool ok = pack_load(&pack, request->values[OPT_LEVELS], error) &&
              (request->values[OPT_EXPORT] || (store = open_scores(error))) &&
              print_open(&output, request->values[OPT_OUTPUT], error);
    if (ok) {
        ok = request->values[OPT_EXPORT] ? print_run(output.stream, request, error)
             : request->values[OPT_JSON] ? print_json(output.stream, store, &pack, error)
                                         : print_scores(output.stream, store, NULL, &pack, error);
        ok = print_close(&output, ok, error);
    }
    pack_free(&pack);
    close_store(store);
    return status_of(ok);
}
