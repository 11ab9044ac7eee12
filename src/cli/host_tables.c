/* The hosted commands that print tables: `scores`, `ladder` and `who`. */
#include "commands.h"
#include "host.h"

#include <mazeplay/modes/scores.h>
#include <mazeplay/store/clock.h>

/* `date` is NULL for today. */
static bool print_dated(Host *host, const DatedTables *tables, const char *date, FILE *out,
                        Error *error) {
    const TableLayout layout = {.in_words = host->args.options.values[OPT_PLAIN]};
    int64_t day = today();
    Text text = {0};
    const bool ok = (!date || tables->parse(date, &day, error)) &&
                    tables->describe(host->visitor.store, day, layout, &text, error);
    if (ok) fputs(text_string(&text), out);
    text_free(&text);
    return ok;
}

bool host_print_scores(Host *host, FILE *out, Error *error) {
    const Args *options = &host->args.options;
    Store *store = host->visitor.store;
    return options->values[OPT_DATE]
               ? print_dated(host, &DAY_TABLES, options->values[OPT_DATE], out, error)
               : print_scores(out, options, *host->visitor.name ? store : NULL, store, NULL, error);
}

bool host_print_ladder(Host *host, FILE *out, Error *error) {
    const Text *month = &host->args.command.text;
    return print_dated(host, &LADDER_TABLES, month->length ? month->bytes : NULL, out, error);
}

bool host_who(Host *host, FILE *out, Error *error) {
    WhoIsOn who = {0};
    Text text = {0};
    bool ok = who_read(&host->club.roster, WHO_EXACT, &who, error);
    who_describe(&who, &text);
    if ((ok = ok && text_ok(&text, error))) fputs(text.bytes, out);
    text_free(&text);
    who_free(&who);
    return ok;
}
