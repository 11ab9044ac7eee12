/* The screen of a game in progress. */
#include "stage.h"

enum { HINT_WIDTH = 14, ROOMY_COLUMNS = 120 };

void paint_status(const Stage *stage) {
    const Game *game = stage->match.game;
    const Board *board = &game->board;
    const int columns = ui_window(stage->visit->ui).columns - unsaved_mark_width(stage->visit->ui);
    char things[96] = "", figures[192], steps[32], par[32] = "";
    if (board->maze.floors > 1)
        PRINT_MORE(things, "Floor %d/%d   ", maze_place(&board->maze, game->now.player).z + 1,
                   board->maze.floors);
    for (const Rule *const *rule = board->active; *rule; rule++) {
        if (!(*rule)->tally) continue;
        (*rule)->tally(board, &game->now, things, sizeof things);
        PRINT_MORE(things, "   ");
    }
    if (game->board.par != NO_PAR) PRINT(par, "Par %u   ", (unsigned)game->board.par);
    const bool counts_down = game->time_limit && game->now.outcome != WON;
    const Label time = time_label(counts_down ? game_time_left(game) + 999 : game->time, false);
    PRINT(steps, "Steps %-3u  ", (unsigned)game->now.steps);
    /* As the window narrows, the least needed figures go first. */
    PRINT(figures, "%s%s%s%s%s", things, steps, par, time.text, counts_down ? " left" : "");
    if (text_width(figures) >= columns) PRINT(figures, "%s%s%s", things, steps, time.text);
    if (text_width(figures) >= columns) PRINT(figures, "%s%s", steps, time.text);
    if (text_width(figures) >= columns) PRINT(figures, "Steps %u", (unsigned)game->now.steps);
    put_heading(stage->visit->ui, match_title(&stage->match).text, figures);
}

void stage_note_move(Stage *stage, bool moved) {
    stage->moved_at = moved && ui_animates(stage->visit->ui) ? ui_now(stage->visit->ui) : 0;
}

static int64_t since_the_move(const Stage *stage) {
    return stage->moved_at ? ui_now(stage->visit->ui) - stage->moved_at : AT_REST;
}

typedef struct {
    const Stage *stage;
    const Route *plan; /* NULL with hints off */
    int64_t elapsed;   /* since the last move */
} Scene;

static void decorate(const View *view, void *context) {
    const Scene *scene = context;
    const Game *game = scene->stage->match.game;
    uint32_t ignored;
    const Cell ghost = ghost_at(&scene->stage->match.rival.ghost, game->time, &ignored);
    paint_ground(view, game);
    if (scene->plan) paint_hint(view, game, scene->plan);
    if (game->started && ghost != NO_CELL && (!view->fog || game->notes[ghost] & NOTE_SEEN))
        view_glyph(view, ghost, "☺", LOOK(STYLE_DIM));
    paint_pieces(view, game, scene->elapsed);
    const Place place = maze_place(view->maze, game->now.player);
    const Spot player = view_spot(view, place);
    if (place.z == view->floor) park_cursor(view->ui, player.y, player.x);
}

static void paint_around_player(View *view, Scene *scene) {
    view_centre(view, scene->stage->match.game->now.player);
    view_paint_walls(view);
    decorate(view, scene);
}

/* A maze too large even for braille gets the part around the player, and a sketch of the whole. */
static void paint_map(View view, Scene *scene) {
    view.zoom = ZOOM_FAR;
    if (overview_zoom(&view) != ZOOM_SKETCH) {
        overview_paint(&view, decorate, scene);
        return;
    }
    View whole = view;
    whole.area.columns /= 3;
    whole.area.left = view.area.columns -= whole.area.columns;
    whole.zoom = ZOOM_SKETCH;
    view.zoom = view_farthest(view.ui);
    view.area.columns--;
    paint_around_player(&view, scene);
    paint_around_player(&whole, scene);
}

static void aim_camera(Stage *stage) {
    Ui *ui = stage->visit->ui;
    const Game *game = stage->match.game;
    const View before = stage->view;
    View *view = &stage->view;
    *view = (View){ui,
                   &game->board.maze,
                   game->board.foggy ? game : NULL,
                   maze_place(&game->board.maze, game->now.player).z,
                   stage->zoom_chosen ? MIN(before.zoom, view_farthest(ui)) : ZOOM_CLOSE,
                   play_area(ui_window(ui)),
                   before.scroll,
                   STYLE_NONE,
                   match_scenery(&stage->match)};
    if (!stage->zoom_chosen && (ui_window(ui).columns < ROOMY_COLUMNS || !view_fits(view)))
        view->zoom = ZOOM_NEAR;
    const bool same = stage->camera_placed && view->zoom == before.zoom &&
                      view->area.rows == before.area.rows &&
                      view->area.columns == before.area.columns;
    (same ? view_follow : view_centre)(view, game->now.player);
    if (same && !stage->map && view->floor == before.floor && view->scroll.y == before.scroll.y)
        terminal_slide(view->area, before.scroll.x - view->scroll.x);
    stage->camera_placed = true;
}

static void paint_message(const Stage *stage, const Route *plan) {
    Ui *ui = stage->visit->ui;
    const Game *game = stage->match.game;
    const Maze *maze = &game->board.maze;
    char text[600] = "";
    Look look = LOOK_WITH(STYLE_DANGER, BOLD);
    if (game->now.outcome == CAUGHT || game->now.outcome == OUT_OF_TIME)
        PRINT(text, "%s Undo%s, or try again.", loss_words(game).text,
              game->now.outcome == CAUGHT ? "" : " to win some back");
    else if (game_is_hopeless(stage->match.game)) PRINT(text, HOPELESS_WORDS);
    else if ((plan || !game->now.steps) && hint_excuse(game, plan))
        PRINT(text, "%s", hint_excuse(game, plan));
    else look = LOOK(STYLE_PLAIN);
    if (!*text) PRINT(text, "%s", stage->remark);
    if (!*text && !game->now.steps) {
        if (stage->match.rival.ghost.count)
            PRINT(text, "Race the ghost ☺ of %s.", stage->match.rival.name);
        if (!plan && game_hint_ceiling(game) < MOST_STARS)
            PRINT_MORE(text, "%sYou have seen hints here: %s at most.", *text ? " " : "",
                       game_hint_ceiling(game) == 1 ? "one star" : "two stars");
    }
    if (!*text && !game->now.steps) PRINT(text, "%s", stage->match.course.level.text);
    const int goal_floor = maze_place(maze, maze->goals[0]).z;
    if (!*text && goal_floor != stage->view.floor) {
        PRINT(text, "The goal is on floor %d.", goal_floor + 1);
        look = LOOK(STYLE_DIM);
    }
    put_message(ui, text, look);
}

/* PuTTY and the Linux console, for two, send no Shift with an arrow. */
static KeyHelp run_help(const Ui *ui, bool wanted) {
    return ui_abilities(ui)->shifted_arrows ? (KeyHelp){0, "shift", wanted ? "runs" : NULL}
                                            : command_help(ui, COMMAND_RUN, wanted ? "runs" : NULL);
}

static void paint_keys(const Stage *stage, const Route *plan) {
    Ui *ui = stage->visit->ui;
    const Game *game = stage->match.game;
    const Maze *maze = &game->board.maze;
    const bool lost = game->now.outcome != PLAYING, hopeless = game_is_hopeless(stage->match.game),
               fresh = !lost && !hopeless && !plan;
    const bool up = !lost && maze_is_open(maze, game->now.player, UP),
               down = !lost && maze_is_open(maze, game->now.player, DOWN);
    const bool plain = !up && !down && !game->board.lively;
    int x = 1;
    char text[40];
    if (plan && !lost && ui_window(ui).rows > 1) {
        PRINT(text, "Hint: %s", hint_word(game, plan));
        x = MAX(HINT_WIDTH, put_text(ui, ui_window(ui).rows - 1, ui_window(ui).columns > HINT_WIDTH,
                                     HINT_WIDTH, text, LOOK_WITH(STYLE_HINT, BOLD)) +
                                2);
    }
    static const char *const next_hint[] = {"hint", "more", "more", "hide"};
    const KeyHelp keys[] = {
        command_help(ui, UP, up ? "go up" : NULL),
        command_help(ui, DOWN, down ? "go down" : NULL),
        command_help(ui, COMMAND_MAP, stage->map ? "close map" : NULL),
        {0, "arrows", fresh && (plain || !game->now.steps) ? "move" : NULL},
        run_help(ui, fresh && plain && view_fits(&stage->view)),
        command_help(ui, WAIT, !lost && game->board.lively ? "wait" : NULL),
        command_help(ui, COMMAND_HINT, lost ? NULL : next_hint[game->hint]),
        command_help(ui, COMMAND_UNDO, "undo"),
        command_help(ui, COMMAND_RESTART, lost || hopeless ? "try again" : NULL),
        command_help(ui, COMMAND_MAP,
                     !stage->map && !lost && (!view_fits(&stage->view) || maze->floors > 1) ? "map"
                                                                                            : NULL),
        command_help(ui, COMMAND_HELP, "help"),
        command_help(ui, COMMAND_PAUSE, stage->visit->on_trial ? NULL : "menu"),
        command_help(ui, COMMAND_QUIT, stage->visit->on_trial ? "edit" : "quit")};
    put_keys(ui, x, keys, COUNT(keys));
}

void play_paint_maze(Stage *stage, const Route *plan) {
    Scene scene = {stage, plan, since_the_move(stage)};
    Cell ignored;
    stage->in_motion = motion_at(stage->match.game, scene.elapsed, &ignored, &ignored);
    aim_camera(stage);
    if (stage->map) paint_map(stage->view, &scene);
    else {
        view_paint_walls(&stage->view);
        decorate(&stage->view, &scene);
        const Spot player =
            view_spot(&stage->view, maze_place(stage->view.maze, stage->match.game->now.player));
        spare_row(stage->visit->ui, player.y);
    }
    if (ui_window(stage->visit->ui).rows > 2 || ui_window(stage->visit->ui).columns >= 8)
        paint_status(stage);
}

void play_paint(Ui *ui, void *context) {
    (void)ui;
    Stage *stage = context;
    const Route *plan = NULL;
    Error error;
    if (stage->match.game->hint != HINT_OFF && !(plan = match_hint(&stage->match, &error)))
        visit_report(stage->visit, &error);
    play_paint_maze(stage, plan);
    paint_message(stage, plan);
    paint_keys(stage, plan);
}
