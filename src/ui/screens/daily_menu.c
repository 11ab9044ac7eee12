/* The Daily menu: today's maze, puzzle and descent. */
#include "descent_screen.h"

enum { MAZE, PUZZLE, DESCENT };

static void add_daily_entry(Menu *menu, int id, const char *label, const DailyStatus *status) {
    MenuItem *item = menu_add(menu, id, label, status->note);
    if (status->streak) PRINT(item->value, "streak %d", status->streak);
}

void daily_menu_screen(Screens *screens, const TitleInfo *info) {
    Menu menu = {.title = "Daily", .backdrop = paint_logo_backdrop};
    DescentMenuInfo descent;
    descent_menu_info_load(screens->player, &descent);
    add_daily_entry(&menu, MAZE, "Daily maze", &info->daily);
    add_daily_entry(&menu, PUZZLE, "Daily puzzle", &info->puzzle);
    menu_add(&menu, DESCENT, "Daily descent", descent.daily_note);
    const int id = menu_run(screens->ui, &menu).id;
    if (id == DESCENT)
        play_screens(screens, &(StartRequest){.kind = START_DESCENT,
                                              .descent = {DAILY_DESCENT, .grade = 0}});
    else if (id != MENU_BACK)
        play_screens(screens, &(StartRequest){.kind = id == MAZE ? START_DAILY : START_PUZZLE});
}
