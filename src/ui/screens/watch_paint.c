/* Draws the mazes of the watch screen, with the working state of each algorithm on top. */
#include "watch.h"

#include <stdlib.h>

enum { CAMERA_HOLD_MS = 1200 };

typedef struct {
    const Animation *animation;
    AnimationColours colours;
} WatchPanel;

static bool ensure_distances(Watch *watch) {
    Error ignored;
    if (watch->distances.steps || distances_init(&watch->distances, watch->maze, &ignored))
        return true;
    distances_free(&watch->distances);
    return false;
}

/* Returns NULL unless the animation shows its sets of connected cells. The caller frees them. */
static uint16_t *number_sets(Watch *watch, const Animation *animation) {
    Error ignored;
    if (!animation_shows_sets(animation) || watch->by_distance || !ensure_distances(watch))
        return NULL;
    uint16_t *sets = allocate(watch->maze->size, sizeof *sets, &ignored);
    watch->has_start_distances = false;
    if (sets) animation_number_sets(animation, &watch->distances, sets);
    return sets;
}

static void fill_scene(Scene *scene, const View *view, void *context) {
    const WatchPanel *panel = context;
    (void)view;
    scene_add_animation(scene, panel->animation, panel->colours);
}

/* In a maze that is too large to show whole, the camera follows the algorithm's cursor. It moves at
 * most once in CAMERA_HOLD_MS, because some algorithms jump at every step. */
static void follow_cursor(Watch *watch, const Animation *animation, View *view) {
    Camera *camera = &watch->cameras[animation->solver ? animation - watch->solvers : 0];
    if (!camera->cell) camera->cell = watch->maze->start;
    if (animation->cursor != NO_CELL &&
        (watch->paused || ui_now(view->ui) > camera->moved_at + CAMERA_HOLD_MS)) {
        camera->cell = animation->cursor;
        camera->moved_at = ui_now(view->ui);
    }
    view->zoom = zoom_half(view);
    view->floor = maze_place(view->maze, camera->cell).z;
    view->scroll = camera->scroll;
    view_follow(view, camera->cell);
    camera->scroll = view->scroll;
}

static void paint_animation(Watch *watch, const Animation *animation, Rect area) {
    uint16_t *sets = number_sets(watch, animation);
    WatchPanel panel = {animation, {sets, watch->by_distance ? &watch->distances : NULL}};
    View view = {.ui = watch->screens->ui,
                 .maze = animation_walls(animation),
                 .area = area,
                 .closest_glyphs = ZOOM_NEAR};
    const View floor = overview_first_floor(&view);
    watch->labels_fit = view_detail(&floor) == DETAIL_LABELS;
    if ((animation->solver || watch->by_distance) && (view.maze->tiles || !watch->labels_fit))
        view.wall_style = STYLE_FADED;
    if (floor.zoom.kind <= ZOOM_FAR) overview_paint(&view, fill_scene, &panel);
    else {
        follow_cursor(watch, animation, &view);
        view_paint(&view, fill_scene, &panel);
    }
    watch->zoom = (floor.zoom.kind <= ZOOM_FAR ? floor : view).zoom.kind;
    free(sets);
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
