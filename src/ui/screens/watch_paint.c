/* Draws the mazes of the watch screen, with the working state of each algorithm on top. */
#include "watch.h"

#include <stdlib.h>

enum { CAMERA_HOLD_MS = 1200 };

typedef struct {
    Watch *watch;
    const Animation *animation;
} WatchPanel;

static bool ensure_distances(Watch *watch) {
    Error ignored;
    if (watch->distances.steps || distances_init(&watch->distances, watch->maze, &ignored))
        return true;
    distances_free(&watch->distances);
    return false;
}

/* Gives each set of connected cells its own letter and colour. */
static void paint_sets(const View *view, Watch *watch, const Animation *animation) {
    Error ignored;
    uint16_t *sets = allocate(view->maze->size, sizeof *sets, &ignored);
    if (!sets) return;
    animation_number_sets(animation, &watch->distances, sets);
    for (Cell cell = 0; cell < view->maze->size; cell++) {
        const char letter[] = {(char)('a' + sets[cell] % 26), '\0'};
        if (sets[cell])
            view_fill(view, cell, view->maze->cells[cell], letter,
                      (Style)(STYLE_RAMP + sets[cell] / 26 % RAMP_STYLES));
    }
    free(sets);
}

static void paint_distance(const View *view, const Watch *watch, Cell cell) {
    const Distances *distances = &watch->distances;
    if (distances->steps[cell] == UNREACHED) return;
    const uint64_t steps = distances->steps[cell],
                   range = distances->steps[distances->order[distances->reached - 1]] + 1;
    const char digit[] = {(char)(theme_has_colour(view->ui) && view->zoom <= ZOOM_NEAR
                                     ? ' '
                                     : '0' + 10 * steps / range),
                          '\0'};
    view_fill(view, cell, view->maze->cells[cell], digit,
              (Style)(STYLE_RAMP + RAMP_STYLES * steps / range));
}

static void paint_mark(const View *view, const Animation *animation, Cell cell) {
    const Mark mark = animation->marks[cell];
    unsigned joined_sides = 0;
    for (Direction d = EAST; d <= SOUTH; d++)
        if (maze_is_open(view->maze, cell, d) &&
            animation->marks[cell + view->maze->step[d]] >= (animation->solver ? MARK_DONE : mark))
            joined_sides |= side_bit(d);
    if (mark > MARK_DONE || (mark && animation->solver))
        view_fill(view, cell, joined_sides, MARK_LOOKS[mark].glyph, MARK_LOOKS[mark].style);
    else if (mark && view->zoom <= ZOOM_NEAR)
        view_glyph(view, cell, MARK_LOOKS[mark].glyph, LOOK(MARK_LOOKS[mark].style));
}

static void paint_label(const View *view, const Animation *animation, Cell cell, Cell next) {
    static const char *const arrows[] = {"↑", "→", "↓", "←"};
    const Mark mark = animation->marks[cell];
    const unsigned cost = animation->labels[cell].cost;
    char number[8];
    if (animation_has_arrows(animation) && cost && view->zoom <= ZOOM_NEAR)
        view_glyph(view, cell, arrows[cost - 1], arrow_look(mark));
    /* Tiles have no gaps between them, so numbers in every visited tile would run together. */
    const bool label_done_cells = animation->solver && !view->maze->tiles;
    if (!animation_cost_label(animation) || !mark || (!label_done_cells && mark == MARK_DONE))
        return;
    if (cell == next) view_fill(view, cell, 0, MARK_LOOKS[mark].glyph, QUEUE_HEAD_STYLE);
    /* Stairs would cover one digit and leave the other. */
    if (view->maze->cells[cell] & CELL_EXITS & ~CELL_SIDES) return;
    view_label(view, cell, PRINT(number, "%u", cost),
               cell == next ? badge_look(view->ui, QUEUE_HEAD_STYLE) : cost_look(view->ui, mark));
}

static void paint_solution(const View *view, const Route *route) {
    Cell cell = view->maze->start;
    for (size_t i = 0; i < route->length; i++) {
        const unsigned came_from = i ? side_bit(opposite(route->moves[i - 1])) : 0U;
        view_fill(view, cell, side_bit(route->moves[i]) | came_from, "●", STYLE_HINT);
        cell += view->maze->step[route->moves[i]];
    }
}

static void paint_overlay(const View *view, void *context) {
    const WatchPanel *panel = context;
    Watch *watch = panel->watch;
    const Animation *animation = panel->animation;
    const Rect cells = view_visible_cells(view);
    const bool over = animation_is_over(animation), by_distance = watch->by_distance;
    const bool sets = animation_shows_sets(animation) && !by_distance && ensure_distances(watch);
    watch->has_start_distances &= !sets;
    Cell next = NO_CELL;
    animation_queue(animation, &next, 1);
    if (sets) paint_sets(view, watch, animation);
    for (int y = cells.top; !sets && y < cells.top + cells.rows; y++) {
        for (int x = cells.left; x < cells.left + cells.columns; x++) {
            const Cell cell = maze_cell(view->maze, x, y, view->floor);
            if (by_distance && (over || animation->marks[cell])) paint_distance(view, watch, cell);
            else if (animation->solver || !over) {
                paint_mark(view, animation, cell);
                if (animation->labels) paint_label(view, animation, cell, next);
            }
        }
    }
    if (animation->solver && over) paint_solution(view, &animation->solution.route);
    if (!sets) paint_visible_stairs(view);
    if (animation->solver || over) paint_start_and_goals(view);
    if (animation->cursor != NO_CELL) view_badge(view, animation->cursor, "+", STYLE_PLAYER);
}

/* In a maze that is too large to show whole, the camera follows the algorithm's cursor. It moves at
 * most once in CAMERA_HOLD_MS, because some algorithms jump at every step. */
static void paint_animation(Watch *watch, const Animation *animation, Rect area) {
    WatchPanel panel = {watch, animation};
    View view = {.ui = watch->screens->ui,
                 .maze = animation_walls(animation),
                 .zoom = ZOOM_NEAR,
                 .area = area};
    const Zoom zoom = overview_zoom(&view);
    if ((animation->solver || watch->by_distance) && (view.maze->tiles || zoom > ZOOM_NEAR))
        view.wall_style = STYLE_FADED;
    watch->labels_fit = zoom <= ZOOM_NEAR;
    if (zoom <= ZOOM_FAR) {
        overview_paint(&view, paint_overlay, &panel);
        return;
    }
    Camera *camera = &watch->cameras[animation->solver ? animation - watch->solvers : 0];
    if (!camera->cell) camera->cell = watch->maze->start;
    if (animation->cursor != NO_CELL &&
        (watch->paused || ui_now(view.ui) > camera->moved_at + CAMERA_HOLD_MS)) {
        camera->cell = animation->cursor;
        camera->moved_at = ui_now(view.ui);
    }
    view.zoom = ZOOM_FAR;
    view.floor = maze_place(view.maze, camera->cell).z;
    view.scroll = camera->scroll;
    view_follow(&view, camera->cell);
    camera->scroll = view.scroll;
    view_paint_walls(&view);
    paint_overlay(&view, &panel);
}

static void paint_race(Watch *watch, Rect area) {
    const int count = watch->options.solver_count, rows = area.rows / (count > 2 ? 2 : 1),
              columns = area.columns / 2;
    for (int i = 0; i < count; i++) {
        const Animation *animation = &watch->solvers[i];
        const Rect panel = {area.top + i / 2 * rows + 1, i % 2 * columns, rows - 1, columns};
        put_centred(watch->screens->ui, panel.top - 1, panel,
                    animation_race_text(animation, watch->solvers, count).text,
                    LOOK_WITH(animation_is_over(animation) ? STYLE_HINT : STYLE_PLAIN, BOLD));
        paint_animation(watch, animation, panel);
    }
}

static void measure_from_start(Watch *watch) {
    Error error = {.text = "out of memory"};
    watch->by_distance = watch->has_start_distances =
        ensure_distances(watch) &&
        distances_bfs(&watch->distances, watch->maze, (BfsQuery){.from = watch->maze->start},
                      player_begin_work(watch->screens->player), &error);
    if (!watch->has_start_distances) screens_report(watch->screens, &error);
}

void watch_paint(Ui *ui, void *context) {
    Watch *watch = context;
    if (watch->by_distance && !watch->has_start_distances) measure_from_start(watch);
    const Rect window = ui_window(ui);
    const bool generating = watch_is_generating(watch),
               race = !generating && watch->options.solver_count > 1;
    const Animation *animation = generating ? &watch->generation : &watch->solvers[0];
    const int caption_rows = window.rows >= 18 ? 4 : window.rows >= 8 ? 2 : 0;
    const int top = window.rows > 2;
    const Rect area = {top, 0, window.rows - top - caption_rows, window.columns};
    char left[200], right[128] = "";
    if (race) paint_race(watch, area);
    else paint_animation(watch, animation, area);
    PRINT(left, "%s%s",
          generating ? ""
          : race     ? "Race"
                     : animation->solver->name,
          generating || watch->options.given_maze ? "" : " on ");
    if (!watch->options.given_maze)
        PRINT_MORE(left, "%s", recipe_title(&watch->options.recipe).text);
    if (!race && window.columns >= 60) PRINT(right, "%s", animation_progress_text(animation).text);
    if (watch->paused) PRINT_MORE(right, "  paused");
    else if (watch->frame < watch->length)
        PRINT_MORE(right, "  %.*f/s", watch_speed(watch) < 2, watch_speed(watch));
    if (top) put_heading(ui, left, right);
    if (caption_rows) watch_paint_caption(watch, animation, caption_rows);
}
