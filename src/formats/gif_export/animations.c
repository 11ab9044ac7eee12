/* The GIF of a generator, a solver or a race of solvers. */
#include "film.h"
#include "panel.h"

#include <stdlib.h>
#include <string.h>

enum { STEPS_PER_SECOND = 14 };
/* In pixels. The digits in a smaller cell could not be read. */
enum { MIN_CELL_FOR_COSTS = 20 };

typedef struct {
    Animation *animations;
    int count;
    Animation *longest;
    char title[2 * sizeof(Subtitle)];
    Subtitle last_progress;
    GifPanel panels[MAX_RACING_SOLVERS];
    FrameRect labels[MAX_RACING_SOLVERS]; /* used only in a race */
    uint8_t *colours;                     /* a SceneColour for each cell */
    uint16_t *sets;                       /* NULL unless the animation shows sets */
    Distances distances;
} AnimationFilm;

/* Unmarked cells are grey if a generator carves passages, and otherwise blank. */
static uint8_t mark_colour(const Animation *animation, unsigned mark) {
    const bool bare = animation->solver || animation->recipe.algorithm->traits & TRAIT_WALLS;
    return (uint8_t)(mark == MARK_NONE && bare ? COLOUR_NONE : COLOUR_MARK + mark);
}

static void choose_colours(AnimationFilm *state, const Animation *animation) {
    const uint32_t size = animation->maze->size;
    if (!animation->solver && animation_is_over(animation) && panel_shows_walls(state->panels)) {
        memset(state->colours, COLOUR_NONE, size);
        return;
    }
    uint8_t colours[MARKS];
    for (unsigned mark = 0; mark < MARKS; mark++) colours[mark] = mark_colour(animation, mark);
    for (Cell cell = 0; cell < size; cell++) state->colours[cell] = colours[animation->marks[cell]];
    if (!state->sets || !animation_shows_sets(animation)) return;
    memset(state->sets, 0, size * sizeof *state->sets);
    animation_number_sets(animation, &state->distances, state->sets);
    for (Cell cell = 0; cell < size; cell++)
        if (state->sets[cell])
            state->colours[cell] = (uint8_t)(COLOUR_RAMP + state->sets[cell] % SCENE_RAMP_STEPS);
}

typedef struct {
    const Maze *maze;
    const uint8_t *colours;
} CellColours;

/* A passage takes the lower colour of its two cells, as on a map. */
static void add_fill(SceneCell *shown, Cell cell, const void *context) {
    const Maze *maze = ((const CellColours *)context)->maze;
    const uint8_t *colours = ((const CellColours *)context)->colours;
    if (shown->ground != GROUND_FLOOR) return;
    shown->fill.colour = colours[cell];
    for (Direction side = NORTH; colours[cell] && side < maze_side_count(maze); side++)
        if (maze_is_open(maze, cell, side) && colours[maze_next(maze, cell, side)] >= colours[cell])
            shown->fill.sides |= side_bit(side);
}

static bool shows_costs(const GifPanel *panel) {
    return panel->layout.cell_size >= MIN_CELL_FOR_COSTS;
}

static bool paint_animation(AnimationFilm *state, const Animation *animation, GifPanel *panel,
                            cairo_t *cr, Error *error) {
    const Maze *maze = panel->maze = animation_walls(animation);
    const Route *route = animation_is_over(animation) ? &animation->solution.route : NULL;
    const bool ends = animation->solver || route;
    choose_colours(state, animation);
    if (panel_is_map(panel)) panel_update_map(panel, state->colours);
    for (int floor = 0; !panel_is_map(panel) && floor < maze->floors; floor++) {
        if (!panel_begin_scene(panel, floor, NULL, error)) return false;
        scene_visit_cells(&panel->next, maze, add_fill, &(CellColours){maze, state->colours});
        if (route)
            scene_add_path(&panel->next, maze, NULL, route, route->length, PATH_ROUTE, COLOUR_HINT);
        if (ends) scene_add_ends(&panel->next, maze);
        if (shows_costs(panel)) scene_add_costs(&panel->next, animation);
        if (!panel_update(panel, error)) return false;
    }
    panel_paint(panel, cr);
    if (panel_is_map(panel)) panel_annotate_map(panel, cr, route, NULL, ends);
    if (animation->cursor != NO_CELL) panel_symbol(panel, cr, animation->cursor, CURSOR_SYMBOL);
    return true;
}

static bool paint(void *context, uint64_t step, cairo_t *cr, Error *error) {
    AnimationFilm *state = context;
    const FrameTheme theme = frame_theme(DRAW_PAPER);
    for (int i = 0; i < state->count; i++) {
        Animation *animation = &state->animations[i];
        if (!animation_seek(animation, (uint32_t)step, NULL, error) ||
            !paint_animation(state, animation, &state->panels[i], cr, error))
            return false;
        if (state->count == 1) continue;
        const bool over = animation_is_over(animation);
        frame_fill(cr, state->labels[i], theme.background);
        frame_text(cr, state->labels[i], over ? FACE_BOLD : FACE_PLAIN,
                   over ? theme.text : theme.faint_text, ANCHOR_MIDDLE,
                   animation_race_text(animation, state->animations, state->count).text);
    }
    frame_heading(cr, DRAW_PAPER, state->title,
                  state->count > 1 ? "" : animation_progress_text(state->animations).text,
                  state->last_progress.text);
    return true;
}

/* The longest animation is played through, and `paint` seeks the others to the same step. */
static bool play(void *context, FrameHandler *show, void *show_context, Error *error) {
    const AnimationFilm *state = context;
    return animation_play(state->longest, show, show_context, error);
}

/* Places the panels, two to a row, and returns their total height. */
static int lay_out(AnimationFilm *state) {
    enum { ABOVE_PANEL = LINE_HEIGHT + 8, BELOW_PANEL = 8 };
    const bool race = state->count > 1;
    const int rows = (state->count + 1) / 2, share = (FRAME_WIDTH - FRAME_MARGIN) / (race ? 2 : 1);
    GifPanel panel = panel_fit(state->animations->maze, DRAW_PAPER, share - FRAME_MARGIN,
                               MAX_PICTURE_HEIGHT / rows);
    const int height = panel.area.height + (race ? ABOVE_PANEL + BELOW_PANEL : 0);
    for (int i = 0; i < state->count; i++) {
        const FrameRect label = {FRAME_MARGIN / 2 + i % 2 * share, PICTURE_TOP + i / 2 * height,
                                 share, LINE_HEIGHT};
        panel.area.left = label.left + (share - panel.area.width) / 2;
        panel.area.top = label.top + (race ? ABOVE_PANEL : 0);
        state->labels[i] = label;
        state->panels[i] = panel;
    }
    return rows * height;
}

static Symbol swatch(SymbolKind kind, unsigned colour) {
    return (Symbol){kind, .colour = scene_colour((SceneColour)colour, DRAW_PAPER)};
}

static void explain_costs(PictureLegend *legend, const AnimationFilm *state) {
    for (int i = 0; i < state->count && shows_costs(state->panels); i++) {
        const char *meaning = animation_cost_label(&state->animations[i]);
        if (!meaning || !state->animations[i].labels) continue;
        legend_add(legend, swatch(SYMBOL_SQUARE, COLOUR_QUEUE_HEAD), "next");
        legend_add(legend, (Symbol){SYMBOL_NUMBER, .colour = frame_theme(DRAW_PAPER).text},
                   state->count > 1 ? "cost" : meaning);
    }
}

static GifFooter make_footer(const AnimationFilm *state) {
    const Animation *animation = state->animations;
    const char *const *meanings = animation_legend(animation, state->count > 1);
    GifFooter footer = footer_of(DRAW_PAPER);
    PictureLegend *legend = &footer.legend;
    if (animation->solver) {
        legend_add(legend, feature_symbol(FEATURE_START), "start");
        legend_add(legend, feature_symbol(FEATURE_GOAL), "goal");
    }
    legend_add(legend, CURSOR_SYMBOL, "now");
    if (animation_shows_sets(animation))
        legend_add(legend, swatch(SYMBOL_SQUARE, COLOUR_RAMP + 4), "one set");
    for (unsigned mark = MARKS; mark--;)
        if (meanings[mark] && mark_colour(animation, mark))
            legend_add(legend, swatch(SYMBOL_SQUARE, mark_colour(animation, mark)), meanings[mark]);
    explain_costs(legend, state);
    if (animation->solver) legend_add(legend, swatch(SYMBOL_LINE, COLOUR_HINT), "route");
    footer.sentence = !panel_shows_walls(state->panels) ? "The walls are too fine to show."
                      : state->count > 1                ? SOLVER_RACE_EXPLANATION
                      : animation->solver               ? animation->solver->explanation
                                                        : animation->recipe.algorithm->explanation;
    return footer;
}

/* If one solver takes over twice as long as any other, its last part becomes the tail. Otherwise
 * the others would be speeded up until they cannot be followed. */
static uint64_t tail_length(const AnimationFilm *state) {
    uint64_t second = 0;
    for (int i = 0; i < state->count; i++)
        if (&state->animations[i] != state->longest)
            second = MAX(second, state->animations[i].length);
    return second && state->longest->length > 2 * second ? state->longest->length - second : 0;
}

bool gif_export_animations(const GifExport *options, Animation *animations, int count,
                           const char *subject, Error *error) {
    const Maze *maze = animations->maze;
    AnimationFilm state = {.animations = animations, .count = count, .longest = animations};
    for (int i = 1; i < count; i++)
        if (animations[i].length > state.longest->length) state.longest = &animations[i];
    Film film = {.picture_height = lay_out(&state),
                 .length = state.longest->length,
                 .tail = tail_length(&state),
                 .steps_per_second = STEPS_PER_SECOND,
                 .paint = paint,
                 .play = play,
                 .context = &state};
    film.footer = make_footer(&state);
    if (!animations->solver) PRINT(state.title, "%s", subject);
    else
        PRINT(state.title, "%s%s%s", count > 1 ? "Race" : animations->solver->name,
              *subject ? " on " : "", subject);
    /* The progress text is longest at the end. */
    Animation ended = *animations;
    ended.frame = ended.length;
    if (count == 1) state.last_progress = animation_progress_text(&ended);
    bool ok = true;
    for (int i = 0; ok && i < count; i++) ok = panel_init(&state.panels[i], error);
    ok = ok && (state.colours = allocate(maze->size, 1, error)) &&
         (!animation_shows_sets(animations) ||
          ((state.sets = allocate(maze->size, sizeof *state.sets, error)) &&
           distances_init(&state.distances, maze, error))) &&
         film_write(&film, options, error);
    for (int i = 0; i < count; i++) panel_free(&state.panels[i]);
    distances_free(&state.distances);
    free(state.sets);
    free(state.colours);
    return ok;
}
