/* The title menu. */
#include "match.h"

#include <stdlib.h>

enum { MENU_COLUMNS = 32, PICTURE_WIDTH = 9, PICTURE_HEIGHT = 6, LOGO_ROWS = 3 };
enum { CONTINUE, CAMPAIGN, DAILY, FREE_PLAY, WATCH, SAVED, SCORES, OPTIONS, HELP, QUIT };

typedef struct {
    Menu menu;
    Maze picture;
    Code code;
    Solution solution;
    Pack pack;
    SavedGame saved[2];
    char notes[3][200];
} Title;

int paint_logo(Ui *ui, int y) {
    static const char *const lines[LOGO_ROWS] = {"┏━┳━┓ ┏━━┓ ╺━━┓ ┏━━╸ ┏━━┓ ╻    ┏━━┓ ╻  ╻",
                                                 "┃ ┃ ┃ ┣━━┫ ┏━━┛ ┣━╸  ┣━━┛ ┃    ┣━━┫ ┗━━┫",
                                                 "╹ ╹ ╹ ╹  ╹ ┗━━╸ ┗━━╸ ╹    ┗━━╸ ╹  ╹ ╺━━┛"};
    if (view_farthest(ui) != ZOOM_DOTS) {
        put_centred(ui, y + 1, ui->window, "M A Z E P L A Y", LOOK_WITH(STYLE_ACCENT, BOLD));
        put_centred(ui, y + 2, ui->window, "+--+  +--+--+--+  +--+", LOOK(STYLE_WALL));
    } else
        for (int i = 0; i < LOGO_ROWS; i++)
            put_centred(ui, y + i, ui->window, lines[i], LOOK(STYLE_ACCENT));
    return y + LOGO_ROWS;
}

static void decorate(const View *view, void *context) {
    const Route *route = context;
    paint_route(view, view->maze->start, route, route->length, STYLE_TRAIL);
    paint_ends(view);
}

static void paint_backdrop(Ui *ui, void *context) {
    Title *title = context;
    const Rect window = ui->window;
    const int picture_rows = 2 * PICTURE_HEIGHT + 1, picture_columns = 4 * PICTURE_WIDTH + 1,
              count = title->menu.count;
    const bool logo = window.rows >= count + 9 && window.columns >= 42;
    const bool picture = window.rows >= picture_rows + 9 &&
                         window.columns >= MENU_COLUMNS + picture_columns + 7 &&
                         title->picture.cells;
    const int body = picture ? picture_rows : count;
    int y = 1;
    char greeting[64] = "";
    if (ui->options->player) PRINT(greeting, "Playing as %s", ui->options->player);
    if (logo) {
        y = paint_logo(ui, (window.rows - body - 7) / 2);
        put_centred(ui, y, window, *greeting ? greeting : "find your way", LOOK(STYLE_DIM));
        y += 2;
    } else put_heading(ui, "mazeplay", greeting);
    const int columns = MIN(MENU_COLUMNS, window.columns - 2),
              left = (window.columns - columns - (picture ? picture_columns + 4 : 0)) / 2;
    title->menu.place = (Rect){MIN(y + (body - count) / 2, window.rows - 1), left,
                               MIN(count, window.rows - y - 1), MAX(columns, 1)};
    const View view = {.ui = ui,
                       .maze = &title->picture,
                       .zoom = ZOOM_NEAR,
                       .area = {y, left + columns + 4, picture_rows, picture_columns + 1}};
    if (!picture) return;
    overview_paint(&view, decorate, &title->solution.route);
    put_centred(ui, y + picture_rows, view.area, title->code.text, LOOK(STYLE_FADED));
}

static void add_campaign(Ui *ui, Title *title) {
    const Pack *pack = &title->pack;
    uint8_t *stars = campaign_stars(ui, pack);
    Item *item = menu_add(&title->menu, CAMPAIGN, "Campaign", title->notes[1]);
    if (!stars) return;
    const int total = total_stars(pack, stars);
    const int next = first_unwon(pack, stars);
    if (total) PRINT(item->value, "★ %d/%d", total, 3 * pack->count);
    if (next < pack->count)
        PRINT(title->notes[1], "Next is level %d of %d: %s.", next + 1, pack->count,
              pack->levels[next].name);
    else PRINT(title->notes[1], "Every level is won. The endless maze is open.");
    free(stars);
}

static void fill_menu(Ui *ui, Title *title) {
    Menu *menu = &title->menu;
    Store *store = ui->options->store;
    store_settle(store);
    const int saved = store_saved_games(store, title->saved, COUNT(title->saved));
    menu->count = 0;
    if (saved) {
        PRINT(title->notes[0], "%s, %s %u step%s.", title->saved[0].occasion.title,
              title->saved[0].lost ? "lost after" : "after", (unsigned)title->saved[0].steps,
              plural(title->saved[0].steps));
        menu_add(menu, CONTINUE, "Continue", title->notes[0]);
    }
    add_campaign(ui, title);
    const int done = store_streak(store, today()),
              streak = done ? done : store_streak(store, today() - 1);
    PRINT(title->notes[2], "The same maze for everyone. Today: %s.%s", level_daily(today()).name,
          done ? " You have finished it." : "");
    Item *daily = menu_add(menu, DAILY, "Daily maze", title->notes[2]);
    if (streak) PRINT(daily->value, "streak %d", streak);
    menu_add(menu, FREE_PLAY, "Free play", "Choose the algorithm, the size and the rules.");
    menu_add(menu, WATCH, "Watch", "See how mazes are made and solved, step by step.");
    if (saved > 1)
        menu_add(menu, SAVED, "Saved games", "Every game that you have left unfinished.");
    menu_add(menu, SCORES, "Scores", "The best runs.");
    menu_add(menu, OPTIONS, "Settings", "Themes, walls and keys.");
    menu_add(menu, HELP, "Help", "The keys and the rules.")->hotkey =
        ui->settings->keys[COMMAND_HELP][0];
    menu_add(menu, QUIT, "Quit", NULL);
}

static void choose(Ui *ui, Title *title, int id) {
    switch (id) {
    case CONTINUE: ui_resume(ui, &title->saved[0]); break;
    case CAMPAIGN: ui_level_map(ui, &title->pack); break;
    case DAILY: ui_daily(ui); break;
    case FREE_PLAY: free_play_screen(ui); break;
    case WATCH: watch_menu_screen(ui); break;
    case SAVED: saved_games_screen(ui); break;
    case SCORES: scores_screen(ui); break;
    case OPTIONS: settings_screen(ui); break;
    case HELP: help_screen(ui); break;
    case QUIT: ui->leaving = true; break;
    default: break;
    }
}

void ui_title(Ui *ui) {
    if (ui->leaving) return;
    Title title = {.menu = {.backdrop = paint_backdrop, .context = &title}};
    Recipe recipe = recipe_default();
    Error error;
    recipe.width = PICTURE_WIDTH;
    recipe.height = PICTURE_HEIGHT;
    recipe.seed = fresh_seed();
    title.code = code_write(&recipe);
    if (!pack_load(&title.pack, NULL, &error) || !generate(&recipe, NULL, &title.picture, &error) ||
        !solve(SHORTEST_ROUTE, &title.picture, title.picture.start, NULL, &title.solution, &error))
        ui_report(ui, &error);
    for (int last = CONTINUE; !ui->leaving;) {
        fill_menu(ui, &title);
        for (int i = 0; last != MENU_BACK && i < title.menu.count; i++)
            if (!i || title.menu.items[i].id == last) title.menu.selected = i;
        last = menu_run(ui, &title.menu).id;
        choose(ui, &title, last);
    }
    route_free(&title.solution.route);
    maze_free(&title.picture);
    pack_free(&title.pack);
}
