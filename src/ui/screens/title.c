/* The title menu, and the small screens under it: Scores, Workshop and Print. */
#include "who_panel.h"

enum { MENU_COLUMNS = 32, MAZE_WIDTH = 9, MAZE_HEIGHT = 6 };
enum { MAZE_ROWS = 2 * MAZE_HEIGHT + 1, MAZE_COLUMNS = 4 * MAZE_WIDTH + 1 };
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

#define FREE_PLAY_NOTE "Choose the size and the rules, or type a friend's code."

typedef struct {
    Menu menu;
    Maze maze; /* a random one, shown solved beside the menu */
    Solution solution;
    Pack pack;
    TitleInfo info;
    const PlayerContext *player;
    WhoPanel panel; /* on a server */
} TitleScreen;

static void fill_scene(Scene *scene, const View *view, void *context) {
    const Route *route = context;
    scene_add_path(scene, view->maze, NULL, route, route->length, PATH_ROUTE, COLOUR_TRAIL);
    scene_add_ends(scene, view->maze);
}

static Sentence greeting_for(const TitleScreen *title, int columns) {
    Sentence greeting = {""};
    if (!title->player->club) return greeting;
    PRINT(greeting.text, "Playing as %s", title->player->name);
    const Sentence alone = greeting;
    if (title->panel.live.who.connections)
        PRINT_MORE(greeting.text, " · %s", who_count_text(&title->panel.live.who).text);
    return text_width(greeting.text) > columns ? alone : greeting;
}

static void paint_maze(Ui *ui, TitleScreen *title, int y, int x) {
    const View view = {.ui = ui,
                       .maze = &title->maze,
                       .closest_glyphs = ZOOM_NEAR,
                       .area = {y, x, MAZE_ROWS, MAZE_COLUMNS + 1},
                       .scenery = SCENERY_HEDGE};
    overview_paint(&view, fill_scene, &title->solution.route);
}

/* Beside the menu goes who is on, if anyone is, and the maze where there is still room. */
static void paint_backdrop(Ui *ui, void *context) {
    enum { PANEL_ROOM = WHO_PANEL_COLUMNS + 3, MAZE_ROOM = MAZE_COLUMNS + 4, PANEL_ROWS = 20 };
    TitleScreen *title = context;
    const Rect window = ui_window(ui);
    const int count = title->menu.count, columns = MIN(MENU_COLUMNS, window.columns - 2);
    const bool show_logo = window.rows >= count + 9 && window.columns >= 42;
    const bool show_panel = who_panel_has_rows(&title->panel) && window.rows >= count + 4 &&
                            window.columns >= MENU_COLUMNS + PANEL_ROOM + 2;
    const int used = columns + show_panel * PANEL_ROOM;
    const bool show_maze =
        window.rows >= MAZE_ROWS + 9 && window.columns >= used + MAZE_ROOM + 3 && title->maze.cells;
    const int body_rows = show_panel  ? clamp(window.rows - 9, count, PANEL_ROWS)
                          : show_maze ? MAZE_ROWS
                                      : count;
    const Sentence greeting = greeting_for(title, window.columns);
    int y = 1;
    if (show_logo) {
        y = paint_logo(ui, (window.rows - body_rows - 7) / 2);
        put_centred(ui, y, window, *greeting.text ? greeting.text : "find your way",
                    LOOK(STYLE_DIM));
        y += 2;
    } else put_heading(ui, "mazeplay", greeting.text);
    const int left = (window.columns - used - show_maze * MAZE_ROOM) / 2;
    title->menu.area = (Rect){MIN(y + (body_rows - count) / 2, window.rows - 1), left,
                              MIN(count, window.rows - y - 1), MAX(columns, 1)};
    if (show_panel)
        who_panel_paint(&title->panel, (Rect){y, left + columns + 3, body_rows, WHO_PANEL_COLUMNS});
    else if (show_logo) who_panel_paint_line(&title->panel, ui, y - 1);
    else title->panel.row_count = 0;
    if (show_maze) paint_maze(ui, title, y + (body_rows - MAZE_ROWS) / 2, left + used + 4);
}

static bool panel_takes(void *context, Input input) {
    TitleScreen *title = context;
    return who_panel_takes(&title->panel, input);
}

/* A change in who is on needs nothing else to be loaded again. */
static MenuChoice run_hosted_menu(Ui *ui, TitleScreen *title) {
    Menu *menu = &title->menu;
    WhoPanel *panel = &title->panel;
    MenuChoice choice;
    menu->takes_input = panel_takes;
    live_who_read(&panel->live);
    do who_panel_assign_keys(panel);
    while ((choice = live_who_run_menu(ui, &panel->live, menu)).id == MENU_STALE);
    return choice;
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
    /* There are nine entries at most, so with a club Free play is in the Workshop. */
    if (screens->player->club) menu_add(menu, CLUB, "Club", CLUB_NOTE);
    else menu_add(menu, FREE_PLAY, "Free play", FREE_PLAY_NOTE);
    menu_add(menu, WORKSHOP, "Workshop",
             screens->player->club
                 ? "Free play; draw a board, open a friend's, or see how mazes are made."
                 : "Draw a board, open a friend's, print mazes, or see how they are made.");
    menu_add(menu, SCORES, "Scores", "The best runs.");
    menu_add(menu, SETTINGS_ENTRY, "Settings", SETTINGS_NOTE);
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

static void print_screen(Screens *screens) {
    Text text = {0};
    text_addf(&text, "Commands make the files to print. %s, and type one of these.\n\n",
              screens->player->shared ? "Install mazeplay on your own computer" : "Quit the game");
    text_add(&text, "#mazeplay book -o book.pdf\n"
                    "A book of mazes, with their answers.\n\n"
                    "#mazeplay book --style children -o book.pdf\n"
                    "An easy one, for children.\n\n"
                    "#mazeplay generate -o maze.png --answers\n"
                    "One maze as a picture, and its answer as another.\n\n"
                    "For shapes, names and paper sizes: man mazeplay-guide\n");
    show_pager(screens->ui, "Print", &text);
    text_free(&text);
}

static void workshop_screen(Screens *screens) {
    enum { FREE_PLAY_ENTRY, ALGORITHMS_ENTRY, EDITOR, SHELF, PRINT_ENTRY };
    Menu menu = {.title = "Workshop", .backdrop = paint_logo_backdrop};
    if (screens->player->club) menu_add(&menu, FREE_PLAY_ENTRY, "Free play", FREE_PLAY_NOTE);
    menu_add(&menu, ALGORITHMS_ENTRY, "Algorithms",
             "See how mazes are made and solved, step by step.");
    menu_add(&menu, EDITOR, "Editor", "Draw a board of your own, and send it to a friend.");
    menu_add(&menu, SHELF, "Shelf", "The boards that friends have sent you.");
    menu_add(&menu, PRINT_ENTRY, "Print", "Mazes on paper: one, or a whole book.");
    while (!screens->wants_title) switch (menu_run(screens->ui, &menu).id) {
        case FREE_PLAY_ENTRY: free_play_screen(screens); break;
        case ALGORITHMS_ENTRY: watch_menu_screen(screens); break;
        case EDITOR: editor_screen(screens, &(EditorStart){0}); break;
        case SHELF: shelf_screen(screens); break;
        case PRINT_ENTRY: print_screen(screens); break;
        default: return;
        }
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
    case MENU_TAKEN: who_panel_open(&title->panel); break;
    default: break;
    }
}

void title_screen(Screens *screens) {
    Ui *ui = screens->ui;
    if (ui_is_quitting(ui)) return;
    TitleScreen title = {.menu = {.backdrop = paint_backdrop, .context = &title},
                         .player = screens->player};
    Recipe recipe = recipe_default();
    Error error;
    if (screens->player->club) who_panel_init(&title.panel, screens);
    recipe.width = MAZE_WIDTH;
    recipe.height = MAZE_HEIGHT;
    recipe.seed = random_seed();
    if (!pack_load(&title.pack, NULL, &error) || !generate(&recipe, NULL, &title.maze, &error) ||
        !solve(SHORTEST_ROUTE, &title.maze, title.maze.start, NULL, &title.solution, &error))
        ui_report_error(ui, &error);
    for (int last = CONTINUE; !ui_is_quitting(ui);) {
        screens->wants_title = false;
        fill_menu(screens, &title);
        /* Continue comes and goes, so find the last chosen entry again by its id. */
        for (int i = 0; last != MENU_BACK && i < title.menu.count; i++)
            if (!i || title.menu.items[i].id == last) title.menu.selected = i;
        const MenuChoice choice =
            screens->player->club ? run_hosted_menu(ui, &title) : menu_run(ui, &title.menu);
        last = choice.id == MENU_TAKEN ? title.menu.items[title.menu.selected].id : choice.id;
        if (choice.change == MENU_EXTRA) title_help_screen(screens);
        else open_entry(screens, &title, choice);
    }
    route_free(&title.solution.route);
    maze_free(&title.maze);
    who_free(&title.panel.live.who);
    pack_free(&title.pack);
}
