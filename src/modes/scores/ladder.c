/* A month's ladder as a table. */
#include "table.h"

#include <mazeplay/modes/daily.h>
#include <mazeplay/store/ladder.h>

bool ladder_describe(Store *shared, int64_t day, TableLayout layout, Text *text, Error *error) {
    const DateText month = month_in_words(day);
    Ladder ladder;
    TableWriter table = {
        text, layout, 28, {{"Points", 6}, {"Days", 5}, {"Daily", 6}, {"Races", 6}}};
    if (!store_ladder(shared, day, &ladder, error)) return false;
    text_addf(text,
              "Each daily game you finish, and your best race each day against other players,%c"
              "earns %d points, plus up to %d more by the share of the others that you beat.\n",
              layout.window || layout.in_words ? ' ' : '\n', LADDER_FINISH_POINTS,
              LADDER_BONUS_POINTS);
    if (ladder.count) table_begin(&table, month.text);
    else text_addf(text, "%sNobody has a result in %s.\n", layout.in_words ? "" : "\n", month.text);
    for (const LadderRow *row = ladder.rows; row < ladder.rows + ladder.count; row++) {
        const Label cells[] = {number_label(row->daily_points + row->race_points),
                               number_label(row->days), number_label(row->daily_points),
                               number_label(row->race_points)};
        table_add_row(&table, placed_name(row->place, row->name, row->mine).text, cells, "");
    }
    return text_ok(text, error);
}
