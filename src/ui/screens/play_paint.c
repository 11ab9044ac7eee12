/* The screen of a game in progress. */
#include "pane.h"

enum { ROOMY_COLUMNS = 120 };

void paint_status(const BoardPane *pane) {
    const Game *game = pane->match.game;
    const Board *board = &game->board;
    const int columns =
        ui_window(pane->screens->ui).columns - unsaved_mark_width(pane->screens->ui);
    char things[96] = "", figures[192], steps[32], par[32] = "", facing[24] = "";
    if (pane_is_first_person(pane) && game->now.outcome != WON)
        PRINT(facing, "Facing %-5s   ", DIRECTION_NAMES[pane_facing(pane).facing]);
    if (board->maze.floors > 1)
        PRINT_MORE(things, "Floor %d/%d   ", maze_place(&board->maze, game->now.player).z + 1,
                   board->maze.floors);
    for (const Rule *const *rule = board->active; *rule; rule++) {
        if (!(*rule)->print_status) continue;
        (*rule)->print_status(board, &game->now, things, sizeof things);
        PRINT_MORE(things, "   ");
    }
    if (game->board.par != NO_PAR) PRINT(par, "Par %u   ", (unsigned)game->board.par);
    const bool counts_down = game->time_limit && game->now.outcome != WON;
    const Label time =
        pane->descent ? (Label){""}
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
    put_heading(pane->screens->ui, game_session_title(&pane->match).text,
                pane->descent ? trim(figures) : figures);
}

typedef struct {
    const BoardPane *stage;
    const Route *plan; /* NULL with hints off */
    int64_t elapsed;   /* since the last move */
    MoveEffect flourish;
} Scene;

static void decorate(const View *view, void *context) {
    const Scene *scene = context;
    const Game *game = scene->stage->match.game;
    const Cell ghost = pane_ghost(scene->stage);
    paint_ground(view, game);
    if (scene->plan) paint_hint(view, game, scene->plan);
    if (view_knows(view, ghost)) view_badge(view, ghost, "☺", STYLE_GHOST);
    paint_move_effect(view, scene->flourish);
    paint_pieces(view, game, scene->elapsed);
    /* They hide no hunter, and only a spectator's mark goes over that of the player. */
    for (const RacerMark *who = scene->stage->competitors;
         who < scene->stage->competitors + scene->stage->competitor_count; who++)
        if (who->cell != game->now.hunter &&
            (who->cell != game->now.player || scene->stage->unfogged))
            paint_racer_mark(view, *who);
    if (pane_is_first_person(scene->stage) && game->now.outcome != CAUGHT)
        paint_facing(view, game->now.player, pane_facing(scene->stage).facing);
    const Place place = maze_place(view->maze, game->now.player);
    const ScreenPos player = view_position(view, place);
    if (place.z == view->floor) set_cursor(view->ui, player.y, player.x);
}

/* A maze too large even for braille gets the part around the player, and a sketch of the whole. */
static void paint_map(View view, Scene *scene) {
    const Game *game = scene->stage->match.game;
    view.zoom = ZOOM_FAR;
    if (overview_zoom(&view) != ZOOM_OUTLINE) {
        overview_paint(&view, decorate, scene);
        return;
    }
    View whole = view;
    whole.area.columns /= 3;
    whole.area.left = view.area.columns -= whole.area.columns;
    whole.zoom = ZOOM_OUTLINE;
    view.zoom = view_farthest_zoom(view.ui);
    view.area.columns--;
    view_centre(&view, game->now.player);
    view_paint_walls(&view);
    decorate(&view, scene);
    view_centre(&whole, game->now.player);
    paint_explored_map(&whole, game);
    decorate(&whole, scene);
}

static void aim_camera(BoardPane *pane) {
    Ui *ui = pane->screens->ui;
    const Game *game = pane->match.game;
    const View before = pane->view;
    View *view = &pane->view;
    *view = (View){ui,
                   &game->board.maze,
                   game->board.foggy && !pane->unfogged ? game : NULL,
                   maze_place(&game->board.maze, game->now.player).z,
                   pane->zoom_chosen ? MIN(before.zoom, view_farthest_zoom(ui)) : ZOOM_CLOSE,
                   pane_area(pane),
                   before.scroll,
                   STYLE_NONE,
                   game_session_scenery(&pane->match),
                   false,
                   false,
                   before.last_jump};
    if (!pane->zoom_chosen && (ui_window(ui).columns < ROOMY_COLUMNS || !view_fits(view)))
        view->zoom = ZOOM_NEAR;

    view->solid_walls = view_wants_solid_walls(view);
    const bool same = pane->camera_placed && view->zoom == before.zoom &&
                      view->area.rows == before.area.rows &&
                      view->area.columns == before.area.columns;
    (same ? view_follow : view_centre)(view, game->now.player);
    if (same && !pane->map_open && view->floor == before.floor)
        view_scroll_screen(
            view, (ScreenPos){before.scroll.y - view->scroll.y, before.scroll.x - view->scroll.x});
    pane->camera_placed = true;
}

/* In a race most frames show only that someone else has moved. Farther off the walls are drawn in
 * the same characters as the trail. */
static void paint_walls_once(const BoardPane *pane) {
    const View *view = &pane->view;
    const Game *game = pane->match.game;
    const int64_t facts[] = {view->floor,
                             view->zoom,
                             view->scroll.y,
                             view->scroll.x,
                             view->area.columns,
                             (int64_t)(intptr_t)game,
                             view->fog || game->board.dynamic ? (int64_t)game->journal.count : 0};
    uint64_t mark = pane->backdrop_key;
    for (size_t i = 0; i < COUNT(facts); i++) mark = scramble(mark + (uint64_t)facts[i]);
    if (view->zoom <= ZOOM_NEAR && restore_backdrop(view->ui, mark)) return;
    view_paint_walls(view);
    save_backdrop(view->ui, mark);
}

static void paint_from_above(BoardPane *pane, Scene *scene) {
    const Game *game = pane->match.game;
    aim_camera(pane);
    if (pane->map_open) {
        paint_map(pane->view, scene);
        return;
    }
    paint_walls_once(pane);
    decorate(&pane->view, scene);
    keep_row_visible(pane->screens->ui,
                     view_position(&pane->view, maze_place(pane->view.maze, game->now.player)).y);
}

/* It shows what has been seen, whether or not the game has fog. */
static void paint_corner_map(BoardPane *pane, Rect area) {
    enum { LEAST_ROWS = 5 };
    const Game *game = pane->match.game;
    const int rows =
        pane->screens->view_choice.corner == CORNER_LARGE ? area.rows * 2 / 3 : area.rows / 3;
    View view = {.ui = pane->screens->ui,
                 .maze = &game->board.maze,
                 .fog = game,
                 .floor = maze_place(&game->board.maze, game->now.player).z,
                 .zoom = ZOOM_NEAR,
                 .area = {area.top, 0, rows, MIN(2 * rows + 1, area.columns / 3)},
                 .scroll = pane->corner_scroll,
                 .inset = true};
    if (pane->screens->view_choice.corner == CORNER_HIDDEN ||
        MIN(rows, view.area.columns / 2) < LEAST_ROWS)
        return;
    if (!view_fits(&view)) view.zoom = ZOOM_FAR;
    view.area.rows = MIN(view.area.rows, view_size(&view).y);
    view.area.columns = MIN(view.area.columns, view_size(&view).x);
    view.area.left = area.columns - view.area.columns - 1;
    (pane->corner_placed ? view_follow : view_centre)(&view, game->now.player);
    pane->corner_scroll = view.scroll;
    pane->corner_placed = true;
    put_blanks(view.ui,
               (Rect){area.top, view.area.left - 1, view.area.rows + 1, view.area.columns + 2});
    view_paint_walls(&view);
    decorate(&view, &(Scene){.stage = pane, .elapsed = ANIMATION_DONE});
}

static void paint_from_inside(BoardPane *pane, const Scene *scene) {
    Ui *ui = pane->screens->ui;
    const View3d inside = {ui,
                           pane->match.game,
                           game_session_scenery(&pane->match),
                           pane_area(pane),
                           pane_facing(pane),
                           scene->flourish,
                           scene->plan,
                           pane_ghost(pane),
                           pane->competitors,
                           pane->competitor_count};
    pane->camera_placed = false;
    view3d_paint(&inside);
    view3d_paint_compass(&inside);
    paint_corner_map(pane, inside.area);
}

void play_paint_maze(BoardPane *pane, const Route *plan) {
    Scene scene = {pane, plan, pane_elapsed(pane), pane_effect(pane)};
    if (pane_shows_first_person(pane)) paint_from_inside(pane, &scene);
    else paint_from_above(pane, &scene);
    if (ui_window(pane->screens->ui).rows > 2 || ui_window(pane->screens->ui).columns >= 8)
        paint_status(pane);
}

void play_paint(Ui *ui, void *context) {
    (void)ui;
    BoardPane *pane = context;
    const Route *plan = NULL;
    Error error;
    if (pane->match.game->hint != HINT_OFF && !(plan = game_session_hint(&pane->match, &error)))
        screens_report(pane->screens, &error);
    play_paint_maze(pane, plan);
    paint_advice(pane, plan);
}
