/* The list of unfinished games. Attempts at the same level or maze share a row, where left and
 * right switch between them. */
#include "screen.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_LISTED_GAMES = 250 };

typedef struct {
    int attempts, shown;            /* `shown` is 0 for the latest attempt */
    const SavedGame *latest, *game; /* `game` is the attempt that is shown */
    char note[400];
} SavedGameRow;

typedef struct {
    Menu menu;
    SavedGame games[MAX_LISTED_GAMES];
    int count;
    SavedGameRow rows[MAX_MENU_ITEMS];
} SavedGameList;

static bool share_a_row(const SavedGame *a, const SavedGame *b) {
    if (a->mode_info.mode != b->mode_info.mode) return false;
    if (a->mode_info.mode == MODE_DESCENT) return a == b;
    if (a->mode_info.mode != MODE_FREE)
        return strcmp(a->mode_info.level, b->mode_info.level) == 0 &&
               strcmp(a->mode_info.pack, b->mode_info.pack) == 0;
    return a == b || (*a->maze.text && strcmp(a->maze.text, b->maze.text) == 0 &&
                      strcmp(a->rules.text, b->rules.text) == 0);
}

static void describe(MenuItem *item, SavedGameRow *row) {
    const SavedGame *game = row->game;
    const bool has_rules = *game->rules.text && !equals_nocase(game->rules.text, "none");
    char steps[32];
    PRINT(item->label, "%s", saved_game_title(game).text);
    PRINT(steps, "%u step%s", (unsigned)game->steps, plural(game->steps));
    if (row->attempts > 1) PRINT(item->value, "‹%d/%d›", row->shown + 1, row->attempts);
    PRINT_MORE(item->value, " %s%10s  %10s", game->lost ? "lost" : "", steps,
               date_label(game->left_at, false).text);
    item->note = row->note;
    if (game->mode_info.mode == MODE_DESCENT) {
        PRINT(row->note, "Grade %s, left %s.", game->rules.text,
              date_label(game->left_at, true).text);
        return;
    }
    PRINT(row->note, "%s of play", time_label(game->time, false).text);
    if (game->left_at) PRINT_MORE(row->note, ", left %s", date_label(game->left_at, true).text);
    PRINT_MORE(row->note, ".%s", game->lost ? " Lost, but undo leads back." : "");
    if (*game->maze.text)
        PRINT_MORE(row->note, " %s", code_with_rules(game->maze.text, game->rules.text).text);
    else if (has_rules) PRINT_MORE(row->note, " Rules: %s.", game->rules.text);
    item->cycles = row->attempts > 1;
}

static void fill_menu(SavedGameList *list) {
    Menu *menu = &list->menu;
    menu->count = 0;
    for (const SavedGame *game = list->games; game < list->games + list->count; game++) {
        int index = 0;
        while (index < menu->count && !share_a_row(list->rows[index].latest, game)) index++;
        if (index == MAX_MENU_ITEMS) continue;
        SavedGameRow *row = &list->rows[index];
        if (index == menu->count) {
            *row = (SavedGameRow){.shown = row->shown, .latest = game, .game = game};
            menu_add(menu, index, "", NULL);
        }
        if (row->attempts++ == row->shown) row->game = game;
    }
    for (int i = 0; i < menu->count; i++) describe(&menu->items[i], &list->rows[i]);
}

void saved_games_screen(Screens *screens) {
    Ui *ui = screens->ui;
    Store *store = screens->player->store;
    Error error;
    SavedGameList *list = allocate(1, sizeof *list, &error);
    if (!list) {
        ui_report_error(ui, &error);
        return;
    }
    list->menu = (Menu){.title = "Saved games",
                        .enter_action = "continue",
                        .extra_key = 'x',
                        .extra_action = "delete"};
    while ((list->count = store_games_under_way(store, list->games, MAX_LISTED_GAMES))) {
        fill_menu(list);
        const MenuChoice choice = menu_run(ui, &list->menu);
        if (choice.id == MENU_BACK) break;
        SavedGameRow *row = &list->rows[choice.id];
        if (!choice.change) {
            play_screens(screens, &(StartRequest){.kind = START_SAVED, .saved = row->game});
            break;
        }
        if (choice.change != MENU_EXTRA)
            row->shown = cycle(row->shown, choice.change, row->attempts);
        else if (row->game->mode_info.mode == MODE_DESCENT && *row->game->mode_info.level)
            ui_notify(ui, "The one attempt at a daily descent stands. Its own menu can end it.");
        else if (confirm(ui, "Delete this game?", "Yes, delete it", NULL, NULL)) {
            store_discard(store, row->game->id);
            memset(list->rows, 0, sizeof list->rows);
        }
    }
    free(list);
}
