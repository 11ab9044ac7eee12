/* Writing one table in any TableLayout. */
#ifndef MODES_SCORES_TABLE_H
#define MODES_SCORES_TABLE_H

#include <mazeplay/modes/scores.h>
#include <mazeplay/modes/texts.h>

enum { MAX_TABLE_COLUMNS = 4 };

typedef struct {
    Text *text;
    TableLayout layout;
    int name_width;
    struct TableColumn {
        const char *heading; /* NULL after the last */
        int width;
    } columns[MAX_TABLE_COLUMNS];
} TableWriter;

/* Whether a name may take the whole width of the window, on a line of its own. */
bool table_is_narrow(const TableWriter *table);
/* Writes the heading, and sets `name_width` to what the layout makes of it. */
void table_begin(TableWriter *table, const char *title);
/* `marks` is a remark such as "hints", or empty. */
void table_add_row(const TableWriter *table, const char *name, const Label *cells,
                   const char *marks);

Label number_label(int64_t number);
/* " 3. ada". A place that is too far down to have been counted has no number. */
Sentence placed_name(int place, const char *name, bool mine);
#define YOU_SUFFIX " (you)"
#define DAY_TITLE "Everyone: daily %s of %s"

/* game_tables.c and ladder.c, for DatedTables. */
bool day_tables_describe(Store *shared, int64_t day, TableLayout layout, Text *text, Error *error);
bool ladder_describe(Store *shared, int64_t day, TableLayout layout, Text *text, Error *error);
/* other_tables.c: with a date, everyone's descents of that day. With NULL, the player's own. */
void add_descents(Store *store, const char *date, TableLayout layout, Text *text);

#endif
