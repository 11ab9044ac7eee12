/* Painting a pane: its status row, and its maze from above or in first person. */
#include "pane.h"

enum { WIDE_COLUMNS = 120 };

void paint_status(const BoardPane *pane) {
    const Game *game = pane->board.game;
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
        pane->board.untimed
            ? (Label){""}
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
    put_heading(pane->screens->ui, pane->board.title.text,
                pane->board.untimed ? trim(figures) : figures);
}

/* NO_CELL if there is none to show. */
static Cell ghost_cell(const BoardPane *pane) {
    const Game *game = pane->board.game;
    uint32_t ignored;
    return pane->board.ghost && game->started ? ghost_at(pane->board.ghost, game->time, &ignored)
                                              : NO_CELL;
}

/* What is painted over the walls. */
typedef struct {
    const BoardPane *pane;
    const Route *plan; /* NULL with hints off */
    int64_t elapsed;   /* since the last move */
    MoveEffect effect;
} Overlay;

static void paint_overlay(const View *view, void *context) {
    const Overlay *overlay = context;
    const BoardPane *pane = overlay->pane;
    const Game *game = pane->board.game;
    const Cell ghost = ghost_cell(pane);
    paint_ground(view, game);
    if (overlay->plan) paint_hint(view, game, overlay->plan);
    if (view_knows(view, ghost)) view_badge(view, ghost, "☺", STYLE_GHOST);
    paint_move_effect(view, overlay->effect);
    paint_pieces(view, game, overlay->elapsed);
    /* Another racer never hides the hunter, and hides the player only for a spectator. */
    for (const RacerMark *racer = pane->racers; racer < pane->racers + pane->racer_count; racer++)
        if (racer->cell != game->now.hunter && (racer->cell != game->now.player || pane->unfogged))
            paint_racer_mark(view, *racer);
    if (pane_is_first_person(pane) && game->now.outcome != CAUGHT)
        paint_facing(view, game->now.player, pane_facing(pane).facing);
    const Place place = maze_place(view->maze, game->now.player);
    const ScreenPos player = view_position(view, place);
    if (place.z == view->floor) set_cursor(view->ui, player.y, player.x);
}

/* A maze too large even for braille gets the part around the player, and an outline of the whole.
 */
static void paint_map(View view, Overlay *overlay) {
    const Game *game = overlay->pane->board.game;
    view.zoom = ZOOM_FAR;
    if (overview_zoom(&view) != ZOOM_OUTLINE) {
        overview_paint(&view, paint_overlay, overlay);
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
    paint_overlay(&view, overlay);
    view_centre(&whole, game->now.player);
    paint_explored_map(&whole, game);
    paint_overlay(&whole, overlay);
}

static void aim_camera(BoardPane *pane) {
    Ui *ui = pane->screens->ui;
    const Game *game = pane->board.game;
    const View before = pane->view;
    View *view = &pane->view;
    *view =
        (View){.ui = ui,
               .maze = &game->board.maze,
               .explorer = game->board.foggy && !pane->unfogged ? game : NULL,
               .floor = maze_place(&game->board.maze, game->now.player).z,
               .zoom = pane->zoom_chosen ? MIN(before.zoom, view_farthest_zoom(ui)) : ZOOM_CLOSE,
               .area = pane_area(pane),
               .scroll = before.scroll,
               .scenery = pane->board.scenery,
               .last_jump = before.last_jump};
    if (!pane->zoom_chosen && (ui_window(ui).columns < WIDE_COLUMNS || !view_fits(view)))
        view->zoom = ZOOM_NEAR;

    view->solid_walls = view_wants_solid_walls(view);
    const bool same = pane->camera_placed && view->zoom == before.zoom &&
                      view->area.rows == before.area.rows &&
                      view->area.columns == before.area.columns;
    (same ? view_follow : view_centre)(view, game->now.player);
    pane->camera_placed = true;
}

/* The walls are kept from frame to frame, since in a race most frames show only that someone else
 * has moved. That does not work at the far zooms, where walls and trail share characters. */
static void paint_cached_walls(const BoardPane *pane) {
    const View *view = &pane->view;
    const Game *game = pane->board.game;
    const int64_t facts[] = {view->floor,
                             view->zoom,
                             view->scroll.y,
                             view->scroll.x,
                             view->area.columns,
                             (int64_t)(intptr_t)game,
                             view->explorer || game->board.dynamic ? (int64_t)game->journal.count
                                                                   : 0};
    uint64_t key = pane->backdrop_key;
    for (size_t i = 0; i < COUNT(facts); i++) key = scramble(key + (uint64_t)facts[i]);
    if (view->zoom <= ZOOM_NEAR && restore_backdrop(view->ui, key)) return;
    view_paint_walls(view);
    save_backdrop(view->ui, key);
}

static void paint_from_above(BoardPane *pane, Overlay *overlay) {
    const Game *game = pane->board.game;
    aim_camera(pane);
    if (pane->map_open) {
        paint_map(pane->view, overlay);
        return;
    }
    paint_cached_walls(pane);
    paint_overlay(&pane->view, overlay);
    keep_row_visible(pane->screens->ui,
                     view_position(&pane->view, maze_place(pane->view.maze, game->now.player)).y);
}

/* The map in first person shows only what has been seen, whether or not the game has fog. */
static void paint_corner_map(BoardPane *pane, Rect area) {
    enum { MIN_ROWS = 5 };
    const Game *game = pane->board.game;
    const int rows =
        pane->screens->view_choice.corner == CORNER_LARGE ? area.rows * 2 / 3 : area.rows / 3;
    View view = {.ui = pane->screens->ui,
                 .maze = &game->board.maze,
                 .explorer = game,
                 .floor = maze_place(&game->board.maze, game->now.player).z,
                 .zoom = ZOOM_NEAR,
                 .area = {area.top, 0, rows, MIN(2 * rows + 1, area.columns / 3)},
                 .scroll = pane->corner_scroll,
                 .inset = true};
    if (pane->screens->view_choice.corner == CORNER_HIDDEN ||
        MIN(rows, view.area.columns / 2) < MIN_ROWS)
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
    paint_overlay(&view, &(Overlay){.pane = pane, .elapsed = ANIMATION_DONE});
}

static void paint_first_person(BoardPane *pane, const Overlay *overlay) {
    const View3d view3d = {.ui = pane->screens->ui,
                           .game = pane->board.game,
                           .scenery = pane->board.scenery,
                           .area = pane_area(pane),
                           .facing_state = pane_facing(pane),
                           .effect = overlay->effect,
                           .plan = overlay->plan,
                           .ghost = ghost_cell(pane),
                           .racers = pane->racers,
                           .racer_count = pane->racer_count};
    pane->camera_placed = false;
    view3d_paint(&view3d);
    view3d_paint_compass(&view3d);
    paint_corner_map(pane, view3d.area);
}

void pane_paint(BoardPane *pane, const Route *plan) {
    Overlay overlay = {pane, plan, pane_elapsed(pane), pane_effect(pane)};
    if (pane_shows_first_person(pane)) paint_first_person(pane, &overlay);
    else paint_from_above(pane, &overlay);
    if (ui_window(pane->screens->ui).rows > 2 || ui_window(pane->screens->ui).columns >= 8)
        paint_status(pane);
}
