/* The list of unfinished games. Attempts at the same thing share a row, and none is thrown away. */
#include "screen.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_GAMES = 250 };

typedef struct {
    int attempts, shown; /* `shown` counts from the latest */
    const SavedGame *latest, *game;
    char note[400];
} Row;

typedef struct {
    Menu menu;
    SavedGame games[MOST_GAMES];
    int count;
    Row rows[MOST_ITEMS];
} List;

static bool are_twins(const SavedGame *a, const SavedGame *b) {
    if (a->occasion.mode != b->occasion.mode) return false;
    if (a->occasion.mode == MODE_DESCENT) return a == b;
    if (a->occasion.mode != MODE_FREE)
        return strcmp(a->occasion.level, b->occasion.level) == 0 &&
               strcmp(a->occasion.pack, b->occasion.pack) == 0;
    return a == b || (*a->maze.text && strcmp(a->maze.text, b->maze.text) == 0 &&
                      strcmp(a->rules.text, b->rules.text) == 0);
}

static void describe(Item *item, Row *row) {
    const SavedGame *game = row->game;
    const bool ruled = *game->rules.text && !same_word(game->rules.text, "none");
    char steps[32];
    PRINT(item->label, "%s",
          occasion_title(&game->occasion, game->maze.text, game->rules.text).text);
    PRINT(steps, "%u step%s", (unsigned)game->steps, plural(game->steps));
    if (row->attempts > 1) PRINT(item->value, "‹%d/%d›", row->shown + 1, row->attempts);
    PRINT_MORE(item->value, " %s%10s  %10s", game->lost ? "lost" : "", steps,
               date_label(game->left_at, false).text);
    item->note = row->note;
    if (game->occasion.mode == MODE_DESCENT) {
        PRINT(row->note, "Grade %s, left %s.", game->rules.text,
              date_label(game->left_at, true).text);
        return;
    }
    PRINT(row->note, "%s of play", time_label(game->time, false).text);
    if (game->left_at) PRINT_MORE(row->note, ", left %s", date_label(game->left_at, true).text);
    PRINT_MORE(row->note, ".%s", game->lost ? " Lost, but undo leads back." : "");
    if (*game->maze.text)
        PRINT_MORE(row->note, " %s", code_with_rules(game->maze.text, game->rules.text).text);
    else if (ruled) PRINT_MORE(row->note, " Rules: %s.", game->rules.text);
    item->turns = row->attempts > 1;
}

static void fill_menu(List *list) {
    Menu *menu = &list->menu;
    menu->count = 0;
    for (const SavedGame *game = list->games; game < list->games + list->count; game++) {
        int index = 0;
        while (index < menu->count && !are_twins(list->rows[index].latest, game)) index++;
        if (index == MOST_ITEMS) continue;
        Row *row = &list->rows[index];
        if (index == menu->count) {
            *row = (Row){.shown = row->shown, .latest = game, .game = game};
            menu_add(menu, index, "", NULL);
        }
        if (row->attempts++ == row->shown) row->game = game;
    }
    for (int i = 0; i < menu->count; i++) describe(&menu->items[i], &list->rows[i]);
}

void saved_games_screen(Visit *visit) {
    Ui *ui = visit->ui;
    Store *store = visit->seat->store;
    Error error;
    List *list = allocate(1, sizeof *list, &error);
    if (!list) {
        ui_report(ui, &error);
        return;
    }
    list->menu = (Menu){.title = "Saved games",
                        .enter_action = "continue",
                        .extra_key = 'x',
                        .extra_action = "delete"};
    while ((list->count = store_saved_games(store, list->games, MOST_GAMES))) {
        fill_menu(list);
        const MenuChoice choice = menu_run(ui, &list->menu);
        if (choice.id == MENU_BACK) break;
        Row *row = &list->rows[choice.id];
        if (!choice.change) {
            play_screens(visit, &(Wish){.kind = WISH_SAVED, .saved = row->game});
            break;
        }
        if (choice.change != MENU_EXTRA)
            row->shown = (row->shown + row->attempts + choice.change) % row->attempts;
        else if (row->game->occasion.mode == MODE_DESCENT && *row->game->occasion.level)
            ui_notify(ui, "The one attempt at a daily descent stands. Its own menu can end it.");
        else if (confirm(ui, "Delete this game?", "Yes, delete it", NULL, NULL)) {
            store_discard(store, row->game->id);
            memset(list->rows, 0, sizeof list->rows);
        }
    }
    free(list);
}
