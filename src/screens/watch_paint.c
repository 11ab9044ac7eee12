/* The watch screen: an algorithm's own working state, with a legend. */
#include "watch.h"

#include <stdlib.h>

/* Sets are found again for every frame, which only a maze of about a window's size allows. */
enum { MOST_CELLS_FOR_SETS = 20000, CAMERA_REST_MS = 1200 };

static const struct {
    const char *glyph;
    Style style;
} MARK_LOOKS[MARKS] = {
    {" ", STYLE_NONE}, {"·", STYLE_ACCENT}, {"•", STYLE_TRAIL}, {"○", STYLE_GEM}, {"×", STYLE_KEY}};

typedef struct {
    Watch *watch;
    const Film *film;
} Panel;

static bool is_over(const Film *film) {
    return film->frame == film->length;
}

static bool has_distances(Watch *watch) {
    Error ignored;
    if (watch->distances.steps || distances_init(&watch->distances, watch->maze, &ignored))
        return true;
    distances_free(&watch->distances);
    return false;
}

/* A set takes the look of its luckiest cell, so when two join, the larger mostly keeps its own. */
static void paint_sets(const View *view, Watch *watch, const Film *film) {
    Error ignored;
    uint8_t *painted = allocate(view->maze->size, 1, &ignored);
    for (Cell cell = 0; painted && cell < view->maze->size; cell++) {
        if (painted[cell] || !film->marks[cell]) continue;
        distances_measure(&watch->distances, view->maze, cell, NULL, 0);
        const Distances *set = &watch->distances;
        uint64_t luck = 0;
        for (uint32_t i = 0; i < set->reached; i++) luck = MAX(luck, scramble(set->order[i]));
        const char letter[] = {(char)('a' + luck % 26), '\0'};
        for (uint32_t i = 0; i < set->reached; i++) {
            painted[set->order[i]] = true;
            view_fill(view, set->order[i], view->maze->cells[set->order[i]], letter,
                      (Style)(STYLE_RAMP + luck / 26 % RAMP_STYLES));
        }
    }
    free(painted);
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

static void paint_mark(const View *view, const Film *film, Cell cell) {
    const Mark mark = film->marks[cell];
    unsigned alike = 0;
    for (Direction d = EAST; d <= SOUTH; d++)
        if (maze_is_open(view->maze, cell, d) &&
            film->marks[cell + view->maze->step[d]] >= (film->solver ? MARK_DONE : mark))
            alike |= side_bit(d);
    if (mark > MARK_DONE || (mark && film->solver))
        view_fill(view, cell, alike, MARK_LOOKS[mark].glyph, MARK_LOOKS[mark].style);
    else if (mark && view->zoom <= ZOOM_NEAR)
        view_glyph(view, cell, MARK_LOOKS[mark].glyph, LOOK(MARK_LOOKS[mark].style));
}

static void decorate(const View *view, void *context) {
    const Panel *panel = context;
    Watch *watch = panel->watch;
    const Film *film = panel->film;
    const Rect cells = view_cells(view);
    const bool over = is_over(film), by_distance = watch->by_distance;
    const bool sets = !film->solver && film->recipe.algorithm->traits & TRAIT_SETS && !over &&
                      !by_distance && view->maze->size <= MOST_CELLS_FOR_SETS &&
                      has_distances(watch);
    watch->from_start &= !sets;
    if (sets) paint_sets(view, watch, film);
    for (int y = cells.top; !sets && y < cells.top + cells.rows; y++) {
        for (int x = cells.left; x < cells.left + cells.columns; x++) {
            const Cell cell = maze_cell(view->maze, x, y, view->floor);
            if (by_distance && (over || film->marks[cell])) paint_distance(view, watch, cell);
            else if (film->solver || !over) paint_mark(view, film, cell);
            if (view->maze->cells[cell] & CELL_EXITS & ~CELL_SIDES)
                view_glyph(view, cell, maze_is_open(view->maze, cell, UP) ? "▲" : "▼",
                           LOOK_WITH(STYLE_KEY, BOLD));
        }
    }
    if (film->solver && over) {
        Cell cell = view->maze->start;
        for (size_t i = 0; i < film->solution.route.length; i++) {
            const Route *route = &film->solution.route;
            view_fill(view, cell,
                      side_bit(route->moves[i]) |
                          (i ? side_bit(opposite(route->moves[i - 1])) : 0U),
                      "●", STYLE_HINT);
            cell += view->maze->step[route->moves[i]];
        }
    }
    if (film->solver || over) paint_ends(view);
    if (film->cursor != NO_CELL) view_badge(view, film->cursor, "+", STYLE_PLAYER);
}

/* A maze too large to show whole is followed, but not at every jump of the cursor. */
static void paint_film(Watch *watch, const Film *film, Rect area) {
    Panel panel = {watch, film};
    View view = {.ui = watch->visit->ui,
                 .maze = film->solver || is_over(film) ? film->maze : &film->built,
                 .zoom = ZOOM_NEAR,
                 .area = area};
    if ((film->solver || watch->by_distance) &&
        (view.maze->tiles || overview_zoom(&view) > ZOOM_NEAR))
        view.wall = STYLE_FADED;
    if (overview_zoom(&view) <= ZOOM_FAR) {
        overview_paint(&view, decorate, &panel);
        return;
    }
    Camera *camera = &watch->cameras[film->solver ? film - watch->solvers : 0];
    if (!camera->cell) camera->cell = watch->maze->start;
    if (film->cursor != NO_CELL &&
        (watch->paused || ui_now(view.ui) > camera->moved + CAMERA_REST_MS)) {
        camera->cell = film->cursor;
        camera->moved = ui_now(view.ui);
    }
    view.zoom = ZOOM_FAR;
    view.floor = maze_place(view.maze, camera->cell).z;
    view.scroll = camera->scroll;
    view_follow(&view, camera->cell);
    camera->scroll = view.scroll;
    view_paint_walls(&view);
    decorate(&view, &panel);
}

static char *describe(char *text, size_t size, const Film *film) {
    static const char *const verdicts[] = {[NO_ROUTE] = "no route", [GAVE_UP] = "gave up"};
    if (!film->solver)
        return print_to(text, size, "step %u of %u", (unsigned)film->frame, (unsigned)film->length);
    if (!is_over(film))
        return print_to(text, size, "step %u, seen %u", (unsigned)film->frame,
                        (unsigned)film->marked);
    print_to(text, size, "%u step%s, seen %u, ", (unsigned)film->frame, plural(film->frame),
             (unsigned)film->solution.visited);
    return film->solution.verdict == SOLVED
               ? print_more(text, size, "route %zu", film->solution.route.length)
               : print_more(text, size, "%s", verdicts[film->solution.verdict]);
}

static void paint_race(Watch *watch, Rect area) {
    const int count = watch->show.solver_count, rows = area.rows / (count > 2 ? 2 : 1),
              columns = area.columns / 2;
    for (int i = 0; i < count; i++) {
        const Film *film = &watch->solvers[i];
        const Rect panel = {area.top + i / 2 * rows + 1, i % 2 * columns, rows - 1, columns};
        char label[128], figures[80];
        int place = 1;
        for (int j = 0; j < count; j++)
            place += watch->solvers[j].solution.verdict == SOLVED &&
                     watch->solvers[j].length < film->length;
        PRINT(label, "%s ", film->solver->name);
        if (!is_over(film)) PRINT_MORE(label, "%s", describe(figures, sizeof figures, film));
        else if (film->solution.verdict != SOLVED)
            PRINT_MORE(label, "%s", film->solution.verdict == GAVE_UP ? "gave up" : "no route");
        else
            PRINT(label, "#%d %s: %u step%s, route %zu", place, film->solver->name,
                  (unsigned)film->length, plural(film->length), film->solution.route.length);
        put_centred(watch->visit->ui, panel.top - 1, panel, label,
                    LOOK_WITH(is_over(film) ? STYLE_HINT : STYLE_PLAIN, BOLD));
        paint_film(watch, film, panel);
    }
}

typedef struct {
    const char *glyph, *meaning;
    Style style;
} Entry;

static void paint_legend(const Watch *watch, const Film *film, int y) {
    static const char *const in_a_race[MARKS] = {NULL, "searched", "path", "frontier", "ruled out"};
    Ui *ui = watch->visit->ui;
    const char *const *legend = !film->solver                  ? film->recipe.algorithm->legend
                                : watch->show.solver_count > 1 ? in_a_race
                                                               : film->solver->legend;
    const bool colour = theme_has_colour(ui);
    Entry entries[MARKS + 3] = {{"+", "now", STYLE_PLAYER}};
    int count = 1, width = -3;
    if (watch->by_distance) {
        entries[count++] = (Entry){colour ? " " : "0", "near the start", STYLE_RAMP};
        entries[count++] = (Entry){colour ? " " : "9", "far from it", STYLES - 1};
    } else if (!film->solver && film->recipe.algorithm->traits & TRAIT_SETS)
        entries[count++] = (Entry){"a", "one set", STYLE_RAMP + 3};
    for (int mark = MARKS; !watch->by_distance && mark--;)
        if (legend[mark])
            entries[count++] =
                (Entry){MARK_LOOKS[mark].glyph, legend[mark], MARK_LOOKS[mark].style};
    if (film->solver) entries[count++] = (Entry){"●", "route", STYLE_HINT};
    for (int i = 0; i < count; i++) width += text_width(entries[i].meaning) + 7;
    for (int i = 0, x = MAX(0, (ui_window(ui).columns - width) / 2); i < count; i++) {
        const Style style = entries[i].style;
        char swatch[16];
        x = put_text(ui, y, x, 3, style ? PRINT(swatch, " %s ", entries[i].glyph) : "[ ]",
                     colour && style && (film->solver || style != STYLE_ACCENT)
                         ? (Look){STYLE_INK, (uint8_t)style, 0}
                         : LOOK(style ? style : STYLE_DIM));
        x = put_text(ui, y, x + 1, 30, entries[i].meaning, LOOK(STYLE_PLAIN)) + 3;
    }
}

static void measure_from_start(Watch *watch) {
    Error error = {.text = "out of memory"};
    watch->by_distance = watch->from_start =
        has_distances(watch) && distances_survey(&watch->distances, watch->maze, watch->maze->start,
                                                 NULL, 0, seat_work(watch->visit->seat), &error);
    if (!watch->from_start) visit_report(watch->visit, &error);
}

void watch_paint(Ui *ui, void *context) {
    Watch *watch = context;
    if (watch->by_distance && !watch->from_start) measure_from_start(watch);
    const bool generating = watch_is_generating(watch),
               race = !generating && watch->show.solver_count > 1;
    const Film *film = generating ? &watch->generator : &watch->solvers[0];
    const int below = ui_window(ui).rows >= 18  ? 4
                      : ui_window(ui).rows >= 8 ? 2
                                                : 0,
              top = ui_window(ui).rows > 2;
    const Rect area = {top, 0, ui_window(ui).rows - top - below, ui_window(ui).columns};
    char left[200], right[128] = "";
    if (race) paint_race(watch, area);
    else paint_film(watch, film, area);
    PRINT(left, "%s%s",
          generating ? ""
          : race     ? "Race"
                     : film->solver->name,
          generating || watch->show.drawn ? "" : " on ");
    if (!watch->show.drawn) PRINT_MORE(left, "%s", code_write(&watch->show.recipe).text);
    if (!race && ui_window(ui).columns >= 60) describe(right, sizeof right, film);
    if (watch->paused) PRINT_MORE(right, "  paused");
    else if (watch->position < watch->length)
        PRINT_MORE(right, "  %.*f/s", watch_speed(watch) < 2, watch_speed(watch));
    if (top) put_heading(ui, left, right);
    if (!below) return;
    paint_legend(watch, film, ui_window(ui).rows - below);
    if (below > 2)
        put_paragraph(ui, (Rect){ui_window(ui).rows - 3, 1, 2, ui_window(ui).columns - 2},
                      race         ? "Each solver takes one step at a time, in the same maze."
                      : generating ? film->recipe.algorithm->idea
                                   : film->solver->idea,
                      LOOK(STYLE_DIM));
    put_message(ui, NULL, LOOK(STYLE_PLAIN));
    const KeyHelp keys[] = {{' ', NULL,
                             watch->position == watch->length ? "again"
                             : watch->paused                  ? "go on"
                                                              : "pause"},
                            {KEY_CODE_RIGHT, ui_abilities(ui)->unicode ? "←→" : ", .", "step"},
                            {'+', "+-", "speed"},
                            {'e', NULL, "end"},
                            {KEY_CODE_ENTER, NULL, "play"},
                            {'?', NULL, "more"},
                            {'c', NULL, "colour"},
                            {'r', NULL, "race"},
                            {'a', NULL, "algorithm"},
                            {'s', NULL, "solver"},
                            {'q', NULL, "quit"}};
    put_keys(ui, 1, keys, COUNT(keys));
}
