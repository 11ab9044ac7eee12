#include "commands.h"

#include <mazeplay/base/date.h>
#include <mazeplay/modes/descent.h>
#include <mazeplay/modes/progress.h>
#include <mazeplay/modes/scores.h>

#include <stdlib.h>

bool print_scores(FILE *out, const Args *args, Store *store, Store *shared, const Pack *pack,
                  Error *error) {
    Text text = {0};
    const bool ok = scores_describe(
        store, shared, pack, (TableLayout){.in_words = args->values[OPT_PLAIN]}, &text, error);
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

/* Every row has these members, so that one loop can read them all. */
static JsonWriter begin_row(FILE *out, const char *table, const Score *score, const char *game) {
    JsonWriter json = json_begin_line(out);
    json_put_string(&json, "table", table);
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
    return json;
}

static bool print_row(void *context, const Score *score) {
    ScorePrinter *printer = context;
    char *game = score_code(printer->store, score, LONGEST_SHOWN_CODE, printer->error);
    if ((printer->failed = !game)) return false;
    JsonWriter json = begin_row(printer->out, printer->table, score, game);
    json_end_line(&json);
    free(game);
    return !ferror(printer->out);
}

static bool print_descent_row(void *out, const DescentScore *run) {
    enum { SECONDS_PER_DAY = 24 * 60 * 60 };
    Score score = {.mode = MODE_DESCENT, .rules = "none", .steps = run->steps, .par = NO_PAR};
    if (run->by_program) score.origin = BY_PROGRAM;
    PRINT(score.level, "%s", run->day);
    PRINT(score.title, "%s", *run->day ? "Daily descent" : "Descent");
    PRINT(score.maze, "%s", descent_code(run->seed, run->grade).text);
    PRINT(score.date, "%s", day_write(run->ended_at / SECONDS_PER_DAY).text);
    JsonWriter json = begin_row(out, "descent", &score, score.maze);
    json_put_string(&json, "seed", run->seed);
    json_put_int(&json, "grade", run->grade);
    json_put_int(&json, "depth", run->depth);
    json_put_int(&json, "score", run->score);
    json_put_bool(&json, "won", run->won);
    json_end_line(&json);
    return !ferror(out);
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
    return store_own_descents(store, print_descent_row, out, error);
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
             : args->values[OPT_JSON]
                 ? print_json(output.stream, store, &pack, error)
                 : print_scores(output.stream, args, store, NULL, &pack, error);
        ok = result_close(&output, ok, error);
    }
    pack_free(&pack);
    close_store(store);
    return exit_status(ok);
}
