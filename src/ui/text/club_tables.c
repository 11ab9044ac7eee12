/* A server's tables that go back in time: those of a day's games, and the ladder of a month. */
#include "club_tables.h"

#include <mazeplay/modes/scores.h>
#include <mazeplay/store/clock.h>
#include <mazeplay/store/ladder.h>

typedef struct {
    const DatedTables *tables;
    int64_t day;
} Page;

static bool accept_date(void *context, const char *answer, Error *error) {
    Page *page = context;
    int64_t day;
    if (!page->tables->parse(answer, &day, error)) return false;
    page->day = day;
    return true;
}

static void speak_page(const TextUi *ui, Page page) {
    Text text = {0};
    Error error;
    speak("%s.", page.tables->title(page.day).text);
    const bool ok = page.tables->describe(ui->player->shared, page.day,
                                          (TableLayout){.in_words = true}, &text, &error);
    speak_and_free(&text, ok ? NULL : &error);
}

static void browse(TextUi *ui, const DatedTables *tables, int64_t day) {
    enum { EARLIER, LATER, OTHER };
    Page page = {tables, day};
    char question[64];
    store_flush(ui->player->shared);
    const int64_t first = store_first_ranked_day(ui->player->shared);
    while (!ui->quitting) {
        const int64_t earlier = tables->step(page.day, -1), later = tables->step(page.day, 1);
        List list = {.title = "More tables."};
        speak_page(ui, page);
        if (tables->step(page.day, 0) > first)
            list_add(&list, EARLIER, "Earlier: %s.", tables->title(earlier).text);
        if (later <= today()) list_add(&list, LATER, "Later: %s.", tables->title(later).text);
        list_add(&list, OTHER, "Another %s.", tables->unit);
        const int id = list_choose(ui, &list);
        if (id == NO_CHOICE) return;
        if (id != OTHER) page.day = id == EARLIER ? earlier : later;
        else
            text_prompt(ui, PRINT(question, "Type the %s, as %s.", tables->unit, tables->form),
                        accept_date, &page);
    }
}

void day_tables_list(TextUi *ui, int64_t day) {
    browse(ui, &DAY_TABLES, day);
}

void ladder_list(TextUi *ui) {
    browse(ui, &LADDER_TABLES, today());
}
