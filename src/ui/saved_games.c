/* The list of unfinished games. */
#include "match.h"

#include <stdlib.h>

void saved_games_screen(Ui *ui) {
    Store *store = ui->options->store;
    Menu menu = {.title = "Saved games",
                 .enter_action = "continue",
                 .extra_key = 'x',
                 .extra_action = "delete"};
    Error error;
    SavedGame *games = allocate(MOST_ITEMS, sizeof *games, &error);
    if (!games) ui_report(ui, &error);
    for (int count; games && (count = store_saved_games(store, games, MOST_ITEMS));
         store_settle(store)) {
        menu.count = 0;
        for (int i = 0; i < count; i++) {
            Item *item = menu_add(&menu, i, games[i].origin.title, NULL);
            PRINT(item->value, "%u step%s  %s", (unsigned)games[i].steps, plural(games[i].steps),
                  time_label(games[i].time, false).text);
        }
        const MenuChoice choice = menu_run(ui, &menu);
        if (choice.id != MENU_BACK && !choice.change) ui_resume(ui, &games[choice.id]);
        if (choice.change != MENU_EXTRA) break;
        if (confirm(ui, "Delete this game?", "Yes, delete it", NULL, NULL))
            store_discard(store, games[choice.id].id);
    }
    free(games);
}
