/* The title menu. */
#include "screen.h"

enum { MENU_COLUMNS = 32, PICTURE_WIDTH = 9, PICTURE_HEIGHT = 6 };
enum {
    CONTINUE,
    CAMPAIGN,
    DAILY,
    PUZZLE,
    DESCENT,
    RACE,
    FREE_PLAY,
    WATCH,
    EDITOR,
    SAVED,
    SCORES,
    OPTIONS,
    HELP,
    QUIT
};

typedef struct {
    Menu menu;
    Maze picture;
    Code code;
    Solution solution;
    Pack pack;
    Standing standing;
    const char *name; /* on a server */
} Title;

static void decorate(const View *view, void *context) {
    const Route *route = context;
    paint_path(view, NULL, route, route->length, STYLE_TRAIL);
    paint_ends(view);
}

static void paint_backdrop(Ui *ui, void *context) {
    Title *title = context;
    const Rect window = ui_window(ui);
    const int picture_rows = 2 * PICTURE_HEIGHT + 1, picture_columns = 4 * PICTURE_WIDTH + 1,
              count = title->menu.count;
    const bool logo = window.rows >= count + 9 && window.columns >= 42;
    const bool picture = window.rows >= picture_rows + 9 &&
                         window.columns >= MENU_COLUMNS + picture_columns + 7 &&
                         title->picture.cells;
    const int body = picture ? picture_rows : count;
    int y = 1;
    char greeting[128] = "";
    if (title->name) PRINT(greeting, "Playing as %s", title->name);
    if (title->standing.visitors)
        PRINT_MORE(greeting, " · %d playing now", title->standing.visitors);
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
                       .area = {y, left + columns + 4, picture_rows, picture_columns + 1},
                       .scenery = SCENERY_HEDGE};
    if (!picture) return;
    overview_paint(&view, decorate, &title->solution.route);
    put_centred(ui, y + picture_rows, view.area, title->code.text, LOOK(STYLE_FADED));
}

static void add_habit(Menu *menu, int id, const char *label, const Habit *habit) {
    Item *item = menu_add(menu, id, label, habit->note);
    if (habit->streak) PRINT(item->value, "streak %d", habit->streak);
}

static void fill_menu(Visit *visit, Title *title) {
    Menu *menu = &title->menu;
    Standing *standing = &title->standing;
    standing_of(visit->seat, &title->pack, standing);
    menu->count = 0;
    if (standing->saved_count) menu_add(menu, CONTINUE, "Continue", standing->continue_note.text);
    Item *campaign = menu_add(menu, CAMPAIGN, "Campaign", standing->campaign_note);
    if (standing->stars) PRINT(campaign->value, "★ %d/%d", standing->stars, standing->most_stars);
    add_habit(menu, DAILY, "Daily maze", &standing->daily);
    add_habit(menu, PUZZLE, "Daily puzzle", &standing->puzzle);
    menu_add(menu, DESCENT, "The descent", DESCENT_NOTE);
    menu_add(menu, RACE, "Race",
             visit->seat->hall ? "Live, against friends or whoever is here."
                               : "Live, against bots.");
    menu_add(menu, FREE_PLAY, "Free play", "Choose the algorithm, the size and the rules.");
    menu_add(menu, WATCH, "Watch", "See how mazes are made and solved, step by step.");
    menu_add(menu, EDITOR, "Editor", "Draw a board of your own, and send it to a friend.");
    if (standing->saved_count > 1)
        menu_add(menu, SAVED, "Saved games", "Every game that you have left unfinished.");
    menu_add(menu, SCORES, "Scores", "The best runs.");
    menu_add(menu, OPTIONS, "Settings", "Themes, walls and keys.");
    menu_add(menu, HELP, "Help", "The keys and the rules.")->hotkey =
        ui_settings(visit->ui)->keys[COMMAND_HELP][0];
    menu_add(menu, QUIT, "Quit", NULL);
}

static void choose(Visit *visit, Title *title, int id) {
    switch (id) {
    case CONTINUE:
        play_screens(visit, &(Wish){.kind = WISH_SAVED, .saved = &title->standing.latest});
        break;
    case CAMPAIGN: level_map_screen(visit, &title->pack); break;
    case DAILY: play_screens(visit, &(Wish){.kind = WISH_DAILY}); break;
    case PUZZLE: play_screens(visit, &(Wish){.kind = WISH_PUZZLE}); break;
    case DESCENT: descent_menu_screen(visit); break;
    case RACE: race_menu_screen(visit); break;
    case FREE_PLAY: free_play_screen(visit); break;
    case WATCH: watch_menu_screen(visit); break;
    case EDITOR: editor_screen(visit, &(Commission){0}); break;
    case SAVED: saved_games_screen(visit); break;
    case SCORES: scores_screen(visit); break;
    case OPTIONS: settings_screen(visit); break;
    case HELP: help_screen(visit); break;
    case QUIT: ui_leave(visit->ui); break;
    default: break;
    }
}

void title_screen(Visit *visit) {
    Ui *ui = visit->ui;
    if (ui_is_leaving(ui)) return;
    Title title = {.menu = {.backdrop = paint_backdrop, .context = &title},
                   .name = visit->seat->name};
    Recipe recipe = recipe_default();
    Error error;
    recipe.width = PICTURE_WIDTH;
    recipe.height = PICTURE_HEIGHT;
    recipe.seed = fresh_seed();
    title.code = code_write(&recipe);
    if (!pack_load(&title.pack, NULL, &error) || !generate(&recipe, NULL, &title.picture, &error) ||
        !solve(SHORTEST_ROUTE, &title.picture, title.picture.start, NULL, &title.solution, &error))
        ui_report(ui, &error);
    for (int last = CONTINUE; !ui_is_leaving(ui);) {
        fill_menu(visit, &title);
        for (int i = 0; last != MENU_BACK && i < title.menu.count; i++)
            if (!i || title.menu.items[i].id == last) title.menu.selected = i;
        last = menu_run(ui, &title.menu).id;
        choose(visit, &title, last);
    }
    route_free(&title.solution.route);
    maze_free(&title.picture);
    pack_free(&title.pack);
}
