/* The Daily page: today's three games, and the way to the calendar. */
#include "club_tables.h"

#include <mazeplay/modes/descent.h>

enum { MAZE_ENTRY, PUZZLE_ENTRY, DESCENT_ENTRY, CALENDAR_ENTRY, TABLES_ENTRY };

typedef struct {
    const PlayerContext *player;
    Sentence next_day;
} DailyPage;

static void add_game(Menu *menu, int id, const char *label, Store *store, Mode mode,
                     Sentence *note) {
    const Daily daily = daily_load(store, mode, today());
    const int streak = daily_streak(store, &daily);
    *note = daily_note(&daily);
    MenuItem *item = menu_add(menu, id, label, note->text);
    if (streak) PRINT(item->value, "streak %d", streak);
    if (daily.record.solved) PRINT_MORE(item->value, "  %s", stars_label(daily.record.stars).text);
}

/* The page may stay open for long, so the time that is left is worked out for each frame. */
static void paint_backdrop(Ui *ui, void *context) {
    DailyPage *page = context;
    page->next_day = next_day_text(page->player);
    paint_logo_backdrop(ui, NULL);
}

void daily_screen(Screens *screens) {
    Store *store = screens->player->store;
    DailyPage page = {.player = screens->player};
    DescentMenuInfo descent;
    Sentence notes[2];
    char title[64];
    Menu menu = {.title = PRINT(title, "Daily · %s", day_in_words(today()).text),
                 .text = page.next_day.text,
                 .backdrop = paint_backdrop,
                 .context = &page};
    int id;
    do {
        menu.count = 0;
        descent_menu_info_load(screens->player, &descent);
        add_game(&menu, MAZE_ENTRY, "Daily maze", store, MODE_DAILY, &notes[0]);
        add_game(&menu, PUZZLE_ENTRY, "Daily puzzle", store, MODE_PUZZLE, &notes[1]);
        menu_add(&menu, DESCENT_ENTRY, "Daily descent", descent.daily_note);
        menu_add(&menu, CALENDAR_ENTRY, "Calendar", CALENDAR_NOTE);
        if (screens->player->shared) menu_add(&menu, TABLES_ENTRY, "Tables", DAY_TABLES_NOTE);
        id = menu_run(screens->ui, &menu).id;
        if (id == TABLES_ENTRY) day_tables_screen(screens, today());
        if (id == DESCENT_ENTRY)
            play_screens(screens, &(StartRequest){.kind = START_DESCENT,
                                                  .descent = {DAILY_DESCENT, .grade = 0}});
    } while (id == TABLES_ENTRY || (id == DESCENT_ENTRY && !screens->wants_title) ||
             (id == CALENDAR_ENTRY && !calendar_screen(screens, MODE_DAILY, today())));
    if (id == MAZE_ENTRY || id == PUZZLE_ENTRY) {
        const StartRequest start = daily_request(id == MAZE_ENTRY ? MODE_DAILY : MODE_PUZZLE, 0);
        play_screens(screens, &start);
    }
}
