/* The title menu. */
#include "screen.h"

enum { MENU_COLUMNS = 32, PICTURE_WIDTH = 9, PICTURE_HEIGHT = 6 };
enum { CONTINUE, CAMPAIGN, DAILY, DESCENT, RACE, FREE_PLAY, WORKSHOP, SCORES, OPTIONS };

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
    if (text_width(greeting) > window.columns && title->name)
        PRINT(greeting, "Playing as %s", title->name);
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

static void fill_menu(Visit *visit, Title *title) {
    Menu *menu = &title->menu;
    Standing *standing = &title->standing;
    standing_of(visit->seat, &title->pack, standing);
    const int streak = MAX(standing->daily.streak, standing->puzzle.streak);
    menu->count = 0;
    menu->extra_key = ui_settings(visit->ui)->keys[COMMAND_HELP][0];
    menu->extra_action = menu->extra_key ? "help" : NULL;
    if (standing->saved_count) {
        Item *item = menu_add(menu, CONTINUE, "Continue", standing->continue_note.text);
        if ((item->turns = standing->saved_count > 1)) PRINT(item->value, "others →");
    }
    Item *campaign = menu_add(menu, CAMPAIGN, "Campaign", standing->campaign_note);
    if (standing->stars) PRINT(campaign->value, "★ %d/%d", standing->stars, standing->most_stars);
    Item *daily =
        menu_add(menu, DAILY, "Daily", "A maze, a puzzle and a descent, the same for everyone.");
    if (streak) PRINT(daily->value, "streak %d", streak);
    menu_add(menu, DESCENT, "Descent", DESCENT_NOTE);
    menu_add(menu, RACE, "Race",
             visit->seat->hall ? "Live, against friends or whoever is here."
                               : "Live, against bots.");
    menu_add(menu, FREE_PLAY, "Free play", "Choose the algorithm, the size and the rules.");
    menu_add(menu, WORKSHOP, "Workshop",
             "Watch the algorithms at work, or draw a board of your own.");
    menu_add(menu, SCORES, "Scores", "The best runs.");
    menu_add(menu, OPTIONS, "Settings", "Themes, walls and keys.");
}

static void workshop_screen(Visit *visit) {
    enum { WATCH, EDITOR };
    Menu menu = {.title = "Workshop", .backdrop = paint_logo_backdrop};
    menu_add(&menu, WATCH, "Watch", "See how mazes are made and solved, step by step.");
    menu_add(&menu, EDITOR, "Editor", "Draw a board of your own, and send it to a friend.");
    const int id = menu_run(visit->ui, &menu).id;
    if (id == WATCH) watch_menu_screen(visit);
    if (id == EDITOR) editor_screen(visit, &(Commission){0});
}

static void choose(Visit *visit, Title *title, MenuChoice choice) {
    if (choice.id != MENU_BACK && choice.change == MENU_EXTRA) {
        help_screen(visit);
        return;
    }
    switch (choice.id) {
    case CONTINUE:
        if (choice.change) saved_games_screen(visit);
        else play_screens(visit, &(Wish){.kind = WISH_SAVED, .saved = &title->standing.latest});
        break;
    case CAMPAIGN: level_map_screen(visit, &title->pack); break;
    case DAILY: daily_menu_screen(visit, &title->standing); break;
    case DESCENT: descent_menu_screen(visit); break;
    case RACE: race_menu_screen(visit); break;
    case FREE_PLAY: free_play_screen(visit); break;
    case WORKSHOP: workshop_screen(visit); break;
    case SCORES: scores_screen(visit); break;
    case OPTIONS: settings_screen(visit); break;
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
        const MenuChoice choice = menu_run(ui, &title.menu);
        last = choice.id;
        choose(visit, &title, choice);
    }
    route_free(&title.solution.route);
    maze_free(&title.picture);
    pack_free(&title.pack);
}
