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

/* Writes the heading, and sets `name_width` to what the layout makes of it. */
void table_begin(TableWriter *table, const char *title);
/* `marks` is a remark such as "hints", or empty. */
void table_add_row(const TableWriter *table, const char *name, const Label *cells,
                   const char *marks);

Label number_label(int64_t number);
/* " 3. ada". A place that is too far down to have been counted has no number. */
Sentence placed_name(int place, const char *name);
/* In place of the width on a screen, since printing has no locale to ask for that. */
int count_characters(const char *text);

#endif
