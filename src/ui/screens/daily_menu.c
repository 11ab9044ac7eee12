/* What everyone has today. */
#include "delve.h"

enum { MAZE, PUZZLE, DESCENT };

static void add_habit(Menu *menu, int id, const char *label, const Habit *habit) {
    Item *item = menu_add(menu, id, label, habit->note);
    if (habit->streak) PRINT(item->value, "streak %d", habit->streak);
}

void daily_menu_screen(Visit *visit, const Standing *standing) {
    Menu menu = {.title = "Daily", .backdrop = paint_logo_backdrop};
    Prospect prospect;
    prospect_of(visit->seat, &prospect);
    add_habit(&menu, MAZE, "Daily maze", &standing->daily);
    add_habit(&menu, PUZZLE, "Daily puzzle", &standing->puzzle);
    menu_add(&menu, DESCENT, "Daily descent", prospect.daily_note);
    const int id = menu_run(visit->ui, &menu).id;
    if (id == DESCENT)
        descent_screens(visit,
                        &(Wish){.kind = WISH_DESCENT, .descent = {DAILY_DESCENT, .grade = 0}});
    else if (id != MENU_BACK)
        play_screens(visit, &(Wish){.kind = id == MAZE ? WISH_DAILY : WISH_PUZZLE});
}
