/* The tables of descents and the page of feats, as text. */
#include "flow.h"

#include <mazeplay/modes/descent.h>

static void add_table(Store *store, const char *date, int window, Text *text) {
    DescentScore scores[TABLE_ROWS + 1];
    const int count = store ? store_descent_scores(store, date, scores) : 0;
    char title[64];
    if (!count) return;
    PRINT(title, "%s%s", date ? "Everyone: daily descent of " : "Descents", date ? date : "");
    const int columns = stacks_names(window) ? 0 : 40;
    const char *gap = stacks_names(window) ? "\n " : " ";
    text_addf(text, "%s%s%-*s%s%5s %6s %6s\n", text->length ? "\n" : "", window ? "#" : "", columns,
              title, gap, "Grade", "Depth", "Score");
    for (const DescentScore *row = scores; row < scores + count; row++) {
        char name[64], depth[16] = "won";
        if (!date)
            PRINT(name, "%s%s%s--seed %s", *row->day ? "Daily " : "", row->day,
                  *row->day ? " " : "", row->seed);
        else PRINT(name, "%s", placed_name(row->place, row->player).text);
        if (date && row->mine) PRINT_MORE(name, " (you)");
        if (!row->won) PRINT(depth, "%d", row->depth);
        text_addf(text, "%-*s%s%5d %6s %6d%s\n", columns, name, gap, row->grade, depth, row->score,
                  row->by_program ? " program" : "");
    }
}

void descents_describe(Store *store, Store *shared, int window, Text *text) {
    add_table(shared, level_daily(today()).id, window, text);
    add_table(store, NULL, window, text);
}

void feats_describe(const CareerStats *career, bool for_window, Text *text) {
    text_addf(text, "%s%d of %d feats, in %d run%s with %d win%s.\n", for_window ? "#" : "",
              count_feats(career->feats), FEATS, career->runs, plural((uint64_t)career->runs),
              career->wins, plural((uint64_t)career->wins));
    for (unsigned i = 0; i < FEATS; i++) {
        const bool is_done = career->feats >> i & 1;
        if (for_window)
            text_addf(text, "%s %s\t%s\n", is_done ? "★" : "·", FEAT_TABLE[i].name,
                      FEAT_TABLE[i].about);
        else
            text_addf(text, "%s, %s: %s\n", FEAT_TABLE[i].name, is_done ? "done" : "to do",
                      FEAT_TABLE[i].about);
    }
}
