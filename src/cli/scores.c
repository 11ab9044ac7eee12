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
} ScorePrinter;

static bool print_row(void *context, const Score *score) {
    ScorePrinter *printer = context;
    char *game = score_code(printer->store, score, LONGEST_SHOWN_CODE, printer->error);
    if ((printer->failed = !game)) return false;
    JsonWriter json = json_begin_line(printer->out);
    json_put_string(&json, "table", printer->table);
    json_put_string(&json, "mode", MODE_NAMES[score->mode]);
    json_put_string(&json, "level", score->level);
    json_put_string(&json, "title", score->title);
    json_put_string(&json, "code", score->maze);
    json_put_string(&json, "rules", score->rules);
    json_put_string(&json, "date", score->date);
    json_put_int(&json, "stars", score->stars);
    json_put_int(&json, "steps", score->steps);
    json_put_int_or_null(&json, "par", score->par != NO_PAR, score->par);
    json_put_int(&json, "time_ms", score->time);
    json_put_bool(&json, "hints", score->hinted);
    json_put_bool(&json, "medal", score->medal);
    json_put_bool(&json, "program", score->origin == BY_PROGRAM);
    json_put_string(&json, "game", game);
    json_end_line(&json);
    free(game);
    return !ferror(printer->out);
}

static bool print_json(FILE *out, Store *store, const Pack *pack, Error *error) {
    static const char *const names[] = {[TABLE_LEVELS] = "level",
                                        [TABLE_ENDLESS] = "endless",
                                        [TABLE_DAYS] = "daily",
                                        [TABLE_PUZZLES] = "puzzle",
                                        [TABLE_CODES] = "code"};
    for (ScoreTable table = TABLE_LEVELS; table <= TABLE_CODES; table++) {
        ScorePrinter printer = {out, store, names[table], error, false};
        if (!scores_with_pack(store, table, pack, print_row, &printer, error) || printer.failed)
            return false;
    }
    return true;
}

static bool print_run(FILE *out, const Args *args, Error *error) {
    Text run = {0};
    const bool ok = find_run(args, args->values[OPT_EXPORT], false, &run, error);
    if (ok) fputs(text_string(&run), out);
    text_free(&run);
    return ok;
}

ExitStatus run_scores(const Args *args, Error *error) {
    Pack pack;
    Output output;
    Store *store = NULL;
    bool ok = pack_load(&pack, args->values[OPT_LEVELS], error) &&
              (args->values[OPT_EXPORT] || (store = open_scores(error))) &&
              result_open(&output, args->values[OPT_OUTPUT], error);
    if (ok) {
        ok = args->values[OPT_EXPORT] ? print_run(output.stream, args, error)
             : args->values[OPT_JSON] ? print_json(output.stream, store, &pack, error)
                                      : print_scores(output.stream, store, NULL, &pack, error);
        ok = result_close(&output, ok, error);
    }
    pack_free(&pack);
    close_store(store);
    return exit_status(ok);
}
