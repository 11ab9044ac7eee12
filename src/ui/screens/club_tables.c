/* A server's tables that go back in time: those of a day's games, and the ladder of a month. */
#include "club_tables.h"

#include <mazeplay/store/ladder.h>

static void browse(Screens *screens, const DatedTables *tables, int64_t day) {
    Store *shared = screens->player->shared;
    store_flush(shared);
    const int64_t first = store_first_ranked_day(shared);
    for (int turn = 1; turn; day = tables->step(day, turn)) {
        const PageTurns turns = {tables->step(day, 0) > first, tables->step(day, 1) <= today()};
        Text text = {0};
        Error error;
        turn = 0;
        if (tables->describe(shared, day, pager_layout(screens->ui), &text, &error))
            turn = show_turning_pager(screens->ui, tables->title(day).text, &text, turns);
        else ui_report_error(screens->ui, &error);
        text_free(&text);
    }
}

void day_tables_screen(Screens *screens, int64_t day) {
    browse(screens, &DAY_TABLES, day);
}

void ladder_screen(Screens *screens) {
    browse(screens, &LADDER_TABLES, today());
}
