/* The score tables and the page of feats, as text for any front end. */
#ifndef MAZEPLAY_MODES_SCORES_H
#define MAZEPLAY_MODES_SCORES_H

#include <mazeplay/modes/texts.h>
#include <mazeplay/store/descents.h>
#include <mazeplay/store/load.h>
#include <mazeplay/store/scores.h>

/* {0} is for printing: columns, with nothing cut. */
typedef struct {
    int window;    /* the width of a pager: headings start with "#", and names are cut to fit */
    bool in_words; /* a sentence for each row, for listening to */
} TableLayout;

/* Each appends to `text`. Either store may be NULL, and so may the pack. The first has every table,
 * and the next two add nothing if theirs is empty. */
bool scores_describe(Store *store, Store *shared, const Pack *pack, TableLayout layout, Text *text,
                     Error *error);
/* Appends one of a server's shared tables, or nothing if it is empty. */
bool shared_table_describe(Store *shared, ScoreTable table, const char *subject, const char *title,
                           TableLayout layout, Text *text, Error *error);
void descents_describe(Store *store, Store *shared, TableLayout layout, Text *text);
void ratings_describe(Store *store, TableLayout layout, Text *text);
void feats_describe(const CareerStats *career, bool for_window, Text *text);

/* A server's tables that have a page for each day, or for each month. Any day of a month stands for
 * the month. */
typedef struct {
    const char *unit, *form; /* such as "month" and "YYYY-MM" */
    /* Refuses a time that has not begun. */
    bool (*parse)(const char *text, int64_t *day, Error *error);
    /* The first day of the page that is this many pages later. */
    int64_t (*step)(int64_t day, int by);
    Sentence (*title)(int64_t day);
    /* Fills an empty text, with a sentence if nobody has a result. */
    bool (*describe)(Store *shared, int64_t day, TableLayout layout, Text *text, Error *error);
} DatedTables;
extern const DatedTables DAY_TABLES, LADDER_TABLES;
#define DAY_TABLES_NOTE "Everyone's results, today and on earlier days."
#define LADDER_NOTE "The month's points for daily games and races."

/* A longer code is replaced by the name of its drawn maze, which plays on this machine too. */
enum { LONGEST_SHOWN_CODE = 4000 };
/* The code that plays a score's game again. The caller frees it. A drawn maze gives its name
 * instead if the code is over `longest` bytes, or if a server has deleted the run. */
char *score_code(Store *store, const Score *score, size_t longest, Error *error);

#endif
