/* The screen of a game in progress. */
#include "stage.h"

enum { ROOMY_COLUMNS = 120 };

void paint_status(const Stage *stage) {
    const Game *game = stage->match.game;
    const Board *board = &game->board;
    const int columns = ui_window(stage->visit->ui).columns - unsaved_mark_width(stage->visit->ui);
    char things[96] = "", figures[192], steps[32], par[32] = "", facing[24] = "";
    if (stage_is_inside(stage) && game->now.outcome != WON)
        PRINT(facing, "Facing %-5s   ", DIRECTION_NAMES[stage_gaze(stage).facing]);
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
    const Label time =
        stage->descent ? (Label){""}
                       : time_label(counts_down ? game_time_left(game) + 999 : game->time, false);
    PRINT(steps, "Steps %-3u  ", (unsigned)game->now.steps);
    /* As the window narrows, the least needed figures go first. */
    PRINT(figures, "%s%s%s%s%s%s", facing, things, steps, par, time.text,
          counts_down ? " left" : "");
    if (text_width(figures) >= columns)
        PRINT(figures, "%s%s%s%s", facing, things, steps, time.text);
    if (text_width(figures) >= columns) PRINT(figures, "%s%s%s", facing, steps, time.text);
    if (text_width(figures) >= columns) PRINT(figures, "%s%s", facing, steps);
    if (text_width(figures) >= columns) PRINT(figures, "%s%s", steps, time.text);
    if (text_width(figures) >= columns) PRINT(figures, "Steps %u", (unsigned)game->now.steps);
    put_heading(stage->visit->ui, match_title(&stage->match).text,
                stage->descent ? trim(figures) : figures);
}

typedef struct {
    const Stage *stage;
    const Route *plan; /* NULL with hints off */
    int64_t elapsed;   /* since the last move */
    Flourish flourish;
} Scene;

static void decorate(const View *view, void *context) {
    const Scene *scene = context;
    const Game *game = scene->stage->match.game;
    const Cell ghost = stage_ghost(scene->stage);
    paint_ground(view, game);
    if (scene->plan) paint_hint(view, game, scene->plan);
    if (view_knows(view, ghost)) view_badge(view, ghost, "☺", STYLE_GHOST);
    paint_flourish(view, scene->flourish);
    paint_pieces(view, game, scene->elapsed);
    /* They hide no hunter, and only a spectator's mark goes over that of the player. */
    for (const Competitor *who = scene->stage->competitors;
         who < scene->stage->competitors + scene->stage->competitor_count; who++)
        if (who->cell != game->now.hunter &&
            (who->cell != game->now.player || scene->stage->unfogged))
            paint_competitor(view, *who);
    if (stage_is_inside(scene->stage) && game->now.outcome != CAUGHT)
        paint_facing(view, game->now.player, stage_gaze(scene->stage).facing);
    const Place place = maze_place(view->maze, game->now.player);
    const Spot player = view_spot(view, place);
    if (place.z == view->floor) park_cursor(view->ui, player.y, player.x);
}

/* A maze too large even for braille gets the part around the player, and a sketch of the whole. */
static void paint_map(View view, Scene *scene) {
    const Game *game = scene->stage->match.game;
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
    view_centre(&view, game->now.player);
    view_paint_walls(&view);
    decorate(&view, scene);
    view_centre(&whole, game->now.player);
    paint_chart(&whole, game);
    decorate(&whole, scene);
}

static void aim_camera(Stage *stage) {
    Ui *ui = stage->visit->ui;
    const Game *game = stage->match.game;
    const View before = stage->view;
    View *view = &stage->view;
    *view = (View){ui,
                   &game->board.maze,
                   game->board.foggy && !stage->unfogged ? game : NULL,
                   maze_place(&game->board.maze, game->now.player).z,
                   stage->zoom_chosen ? MIN(before.zoom, view_farthest(ui)) : ZOOM_CLOSE,
                   stage_area(stage),
                   before.scroll,
                   STYLE_NONE,
                   match_scenery(&stage->match),
                   false,
                   false,
                   before.heading};
    if (!stage->zoom_chosen && (ui_window(ui).columns < ROOMY_COLUMNS || !view_fits(view)))
        view->zoom = ZOOM_NEAR;

    view->solid = view_wants_solid_walls(view);
    const bool same = stage->camera_placed && view->zoom == before.zoom &&
                      view->area.rows == before.area.rows &&
                      view->area.columns == before.area.columns;
    (same ? view_follow : view_centre)(view, game->now.player);
    if (same && !stage->map && view->floor == before.floor)
        view_slide(view,
                   (Spot){before.scroll.y - view->scroll.y, before.scroll.x - view->scroll.x});
    stage->camera_placed = true;
}

/* In a race most frames show only that someone else has moved. Farther off the walls are drawn in
 * the same characters as the trail. */
static void paint_walls_once(const Stage *stage) {
    const View *view = &stage->view;
    const Game *game = stage->match.game;
    const int64_t facts[] = {view->floor,
                             view->zoom,
                             view->scroll.y,
                             view->scroll.x,
                             view->area.columns,
                             (int64_t)(intptr_t)game,
                             view->fog || game->board.lively ? (int64_t)game->journal.count : 0};
    uint64_t mark = stage->backdrop_mark;
    for (size_t i = 0; i < COUNT(facts); i++) mark = scramble(mark + (uint64_t)facts[i]);
    if (view->zoom <= ZOOM_NEAR && recall_backdrop(view->ui, mark)) return;
    view_paint_walls(view);
    keep_backdrop(view->ui, mark);
}

static void paint_from_above(Stage *stage, Scene *scene) {
    const Game *game = stage->match.game;
    aim_camera(stage);
    if (stage->map) {
        paint_map(stage->view, scene);
        return;
    }
    paint_walls_once(stage);
    decorate(&stage->view, scene);
    spare_row(stage->visit->ui,
              view_spot(&stage->view, maze_place(stage->view.maze, game->now.player)).y);
}

/* It shows what has been seen, whether or not the game has fog. */
static void paint_corner_map(Stage *stage, Rect area) {
    enum { LEAST_ROWS = 5 };
    const Game *game = stage->match.game;
    const int rows =
        stage->visit->outlook.corner == CORNER_LARGE ? area.rows * 2 / 3 : area.rows / 3;
    View view = {.ui = stage->visit->ui,
                 .maze = &game->board.maze,
                 .fog = game,
                 .floor = maze_place(&game->board.maze, game->now.player).z,
                 .zoom = ZOOM_NEAR,
                 .area = {area.top, 0, rows, MIN(2 * rows + 1, area.columns / 3)},
                 .scroll = stage->corner_scroll,
                 .inset = true};
    if (stage->visit->outlook.corner == CORNER_HIDDEN ||
        MIN(rows, view.area.columns / 2) < LEAST_ROWS)
        return;
    if (!view_fits(&view)) view.zoom = ZOOM_FAR;
    view.area.rows = MIN(view.area.rows, view_size(&view).y);
    view.area.columns = MIN(view.area.columns, view_size(&view).x);
    view.area.left = area.columns - view.area.columns - 1;
    (stage->corner_placed ? view_follow : view_centre)(&view, game->now.player);
    stage->corner_scroll = view.scroll;
    stage->corner_placed = true;
    put_blanks(view.ui,
               (Rect){area.top, view.area.left - 1, view.area.rows + 1, view.area.columns + 2});
    view_paint_walls(&view);
    decorate(&view, &(Scene){.stage = stage, .elapsed = AT_REST});
}

static void paint_from_inside(Stage *stage, const Scene *scene) {
    Ui *ui = stage->visit->ui;
    const Inside inside = {ui,
                           stage->match.game,
                           match_scenery(&stage->match),
                           stage_area(stage),
                           stage_gaze(stage),
                           scene->flourish,
                           scene->plan,
                           stage_ghost(stage),
                           stage->competitors,
                           stage->competitor_count};
    stage->camera_placed = false;
    inside_paint(&inside);
    inside_paint_compass(&inside);
    paint_corner_map(stage, inside.area);
}

void play_paint_maze(Stage *stage, const Route *plan) {
    Scene scene = {stage, plan, stage_elapsed(stage), stage_flourish(stage)};
    if (stage_shows_inside(stage)) paint_from_inside(stage, &scene);
    else paint_from_above(stage, &scene);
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
    paint_advice(stage, plan);
}
