/* The tables of descents and of ratings, and the page of feats. */
#include "table.h"

#include <mazeplay/base/date.h>
#include <mazeplay/engine/descent/feats.h>
#include <mazeplay/store/clock.h>
#include <mazeplay/store/races.h>

void add_descents(Store *store, const char *date, TableLayout layout, Text *text) {
    DescentScore scores[TABLE_ROWS + 1];
    const int count = store ? store_descent_scores(store, date, scores) : 0;
    TableWriter table = {text, layout, 40, {{"Grade", 5}, {"Depth", 6}, {"Score", 6}}};
    char name[sizeof(Sentence)];
    if (count) table_begin(&table, date ? PRINT(name, DAY_TITLE, "descent", date) : "Descents");
    for (const DescentScore *row = scores; row < scores + count; row++) {
        if (date) PRINT(name, "%s", placed_name(row->place, row->player, row->mine).text);
        else
            PRINT(name, "%s%s%sSeed %s", *row->day ? "Daily " : "", row->day, *row->day ? " " : "",
                  row->seed);
        const Label cells[] = {number_label(row->grade),
                               row->won ? (Label){"won"} : number_label(row->depth),
                               number_label(row->score)};
        table_add_row(&table, name, cells, row->by_program ? "program" : "");
    }
}

void descents_describe(Store *store, Store *shared, TableLayout layout, Text *text) {
    add_descents(shared, day_write(today()).text, layout, text);
    add_descents(store, NULL, layout, text);
}

void ratings_describe(Store *store, TableLayout layout, Text *text) {
    Rating ratings[TABLE_ROWS + 1];
    const int count = store_ratings(store, ratings);
    TableWriter table = {text, layout, 28, {{"Rating", 6}, {"Races", 6}, {"Wins", 6}}};
    if (count) table_begin(&table, *ratings->name ? "Everyone: races" : "Races");
    for (const Rating *row = ratings; row < ratings + count; row++) {
        Sentence name = {"Against the bots"};
        if (*row->name) name = placed_name(row->place, row->name, row->mine);
        else if (store_has_imported_races(store)) name = (Sentence){"At home and on servers"};
        const Label cells[] = {number_label(row->rating), number_label(row->races),
                               number_label(row->wins)};
        table_add_row(&table, name.text, cells, "");
    }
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
