/* The title menu, and the small screens under it: Scores and Workshop. */
#include "club.h"

enum { MENU_COLUMNS = 32, MAZE_WIDTH = 9, MAZE_HEIGHT = 6 };
enum {
    CONTINUE,
    CAMPAIGN,
    DAILY,
    DESCENT,
    RACE,
    CLUB,
    FREE_PLAY,
    WORKSHOP,
    SCORES,
    SETTINGS_ENTRY
};

typedef struct {
    Menu menu;
    Maze maze; /* a random one, shown solved beside the menu */
    Code code;
    Solution solution;
    Pack pack;
    TitleInfo info;
    const char *name; /* the player's name on a server, or NULL */
} TitleScreen;

static void fill_scene(Scene *scene, const View *view, void *context) {
    const Route *route = context;
    scene_add_path(scene, view->maze, NULL, route, route->length, PATH_ROUTE, COLOUR_TRAIL);
    scene_add_ends(scene, view->maze);
}

static void paint_backdrop(Ui *ui, void *context) {
    TitleScreen *title = context;
    const Rect window = ui_window(ui);
    const int maze_rows = 2 * MAZE_HEIGHT + 1, maze_columns = 4 * MAZE_WIDTH + 1,
              count = title->menu.count;
    const bool show_logo = window.rows >= count + 9 && window.columns >= 42;
    const bool show_maze = window.rows >= maze_rows + 9 &&
                           window.columns >= MENU_COLUMNS + maze_columns + 7 && title->maze.cells;
    const int body_rows = show_maze ? maze_rows : count;
    int y = 1;
    char greeting[128] = "";
    if (title->name) PRINT(greeting, "Playing as %s", title->name);
    if (title->info.visitors) PRINT_MORE(greeting, " · %d playing now", title->info.visitors);
    if (text_width(greeting) > window.columns && title->name)
        PRINT(greeting, "Playing as %s", title->name);
    if (show_logo) {
        y = paint_logo(ui, (window.rows - body_rows - 7) / 2);
        put_centred(ui, y, window, *greeting ? greeting : "find your way", LOOK(STYLE_DIM));
        y += 2;
    } else put_heading(ui, "mazeplay", greeting);
    const int columns = MIN(MENU_COLUMNS, window.columns - 2),
              left = (window.columns - columns - (show_maze ? maze_columns + 4 : 0)) / 2;
    title->menu.area = (Rect){MIN(y + (body_rows - count) / 2, window.rows - 1), left,
                              MIN(count, window.rows - y - 1), MAX(columns, 1)};
    const View view = {.ui = ui,
                       .maze = &title->maze,
                       .closest_glyphs = ZOOM_NEAR,
                       .area = {y, left + columns + 4, maze_rows, maze_columns + 1},
                       .scenery = SCENERY_HEDGE};
    if (!show_maze) return;
    overview_paint(&view, fill_scene, &title->solution.route);
    put_centred(ui, y + maze_rows, view.area, title->code.text, LOOK(STYLE_FADED));
}

static void fill_menu(Screens *screens, TitleScreen *title) {
    Menu *menu = &title->menu;
    TitleInfo *info = &title->info;
    title_info_load(screens->player, &title->pack, info);
    menu->count = 0;
    menu->extra_key = ui_settings(screens->ui)->keys[COMMAND_HELP][0];
    menu->extra_action = menu->extra_key ? "help" : NULL;
    if (info->saved_count) {
        MenuItem *item = menu_add(menu, CONTINUE, "Continue", info->continue_note.text);
        if ((item->cycles = info->saved_count > 1)) PRINT(item->value, "others →");
    }
    MenuItem *campaign = menu_add(menu, CAMPAIGN, "Campaign", info->campaign_note);
    if (info->stars) PRINT(campaign->value, "★ %d/%d", info->stars, info->max_stars);
    MenuItem *daily = menu_add(menu, DAILY, "Daily", DAILY_NOTE);
    if (info->streak) PRINT(daily->value, "streak %d", info->streak);
    menu_add(menu, DESCENT, "Descent", DESCENT_NOTE);
    menu_add(menu, RACE, "Race",
             screens->player->rooms ? "Live, against friends or whoever is here."
                                    : "Live, against bots.");
    if (screens->player->club) menu_add(menu, CLUB, "Club", CLUB_NOTE);
    menu_add(menu, FREE_PLAY, "Free play", "Choose the algorithm, the size and the rules.");
    menu_add(menu, WORKSHOP, "Workshop",
             "Watch the algorithms, draw a board, or play one that you were sent.");
    menu_add(menu, SCORES, "Scores", "The best runs.");
    menu_add(menu, SETTINGS_ENTRY, "Settings", "Themes, walls and keys.");
}

static void scores_screen(Screens *screens) {
    const PlayerContext *player = screens->player;
    Text text = {0};
    Error error;
    if (scores_describe(player->store, player->shared, NULL, pager_layout(screens->ui), &text,
                        &error))
        show_pager(screens->ui, "Scores", &text);
    else ui_report_error(screens->ui, &error);
    text_free(&text);
}

static void workshop_screen(Screens *screens) {
    enum { WATCH, EDITOR, SHELF };
    Menu menu = {.title = "Workshop", .backdrop = paint_logo_backdrop};
    menu_add(&menu, WATCH, "Watch", "See how mazes are made and solved, step by step.");
    menu_add(&menu, EDITOR, "Editor", "Draw a board of your own, and send it to a friend.");
    menu_add(&menu, SHELF, "Shelf", "The boards that friends have sent you.");
    const int id = menu_run(screens->ui, &menu).id;
    if (id == SHELF) shelf_screen(screens);
    if (id == WATCH) watch_menu_screen(screens);
    if (id == EDITOR) editor_screen(screens, &(EditorStart){0});
}

static void open_entry(Screens *screens, TitleScreen *title, MenuChoice choice) {
    switch (choice.id) {
    case CONTINUE:
        if (choice.change) saved_games_screen(screens);
        else
            play_screens(screens,
                         &(StartRequest){.kind = START_SAVED, .saved = &title->info.latest});
        break;
    case CAMPAIGN: campaign_screen(screens, &title->pack); break;
    case DAILY: daily_screen(screens); break;
    case DESCENT: descent_menu_screen(screens); break;
    case RACE: race_menu_screen(screens); break;
    case CLUB: club_menu_screen(screens); break;
    case FREE_PLAY: free_play_screen(screens); break;
    case WORKSHOP: workshop_screen(screens); break;
    case SCORES: scores_screen(screens); break;
    case SETTINGS_ENTRY: settings_screen(screens); break;
    default: break;
    }
}

void title_screen(Screens *screens) {
    Ui *ui = screens->ui;
    if (ui_is_quitting(ui)) return;
    TitleScreen title = {.menu = {.backdrop = paint_backdrop, .context = &title},
                         .name = screens->player->name};
    Recipe recipe = recipe_default();
    Error error;
    recipe.width = MAZE_WIDTH;
    recipe.height = MAZE_HEIGHT;
    recipe.seed = random_seed();
    title.code = code_write(&recipe);
    if (!pack_load(&title.pack, NULL, &error) || !generate(&recipe, NULL, &title.maze, &error) ||
        !solve(SHORTEST_ROUTE, &title.maze, title.maze.start, NULL, &title.solution, &error))
        ui_report_error(ui, &error);
    for (int last = CONTINUE; !ui_is_quitting(ui);) {
        fill_menu(screens, &title);
        /* Continue comes and goes, so find the last chosen entry again by its id. */
        for (int i = 0; last != MENU_BACK && i < title.menu.count; i++)
            if (!i || title.menu.items[i].id == last) title.menu.selected = i;
        const MenuChoice choice = menu_run(ui, &title.menu);
        last = choice.id;
        if (choice.change == MENU_EXTRA) help_screen(screens);
        else open_entry(screens, &title, choice);
    }
    route_free(&title.solution.route);
    maze_free(&title.maze);
    pack_free(&title.pack);
}
