/* The GIF of a generator, a solver or a race of solvers. */
#include "panel.h"
#include "scene.h"

#include <stdlib.h>
#include <string.h>

enum { STEPS_PER_SECOND = 14 };

typedef struct {
    Animation *animations;
    int count;
    Animation *longest;
    char title[2 * sizeof(Subtitle)];
    int progress_width;
    GifPanel panels[MAX_RACING_SOLVERS];
    FrameRect labels[MAX_RACING_SOLVERS]; /* used only in a race */
    uint8_t *colours;
    uint16_t *sets; /* NULL unless the animation shows sets */
    Distances distances;
} AnimationScene;

/* Unmarked cells are grey if a generator carves passages, and otherwise blank. */
static uint8_t mark_colour(const Animation *animation, unsigned mark) {
    const bool bare = animation->solver || animation->recipe.algorithm->traits & TRAIT_WALLS;
    return (uint8_t)(mark == MARK_NONE && bare ? PAL_BACKGROUND : PAL_MARKS + mark);
}

static void choose_colours(AnimationScene *state, const Animation *animation) {
    const uint32_t size = animation->maze->size;
    if (!animation->solver && animation_is_over(animation) && panel_shows_walls(state->panels)) {
        memset(state->colours, PAL_BACKGROUND, size);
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
            state->colours[cell] = (uint8_t)(PAL_SETS + state->sets[cell] % SET_COLOURS);
}

static void paint_animation(AnimationScene *state, const Animation *animation, GifPanel *panel,
                            const Frame *frame) {
    panel->maze = animation_walls(animation);
    choose_colours(state, animation);
    panel_paint(panel, frame, state->colours);
    if (animation_is_over(animation)) panel_path(panel, frame, &animation->solution.route, NULL);
    panel_marks(panel, frame, animation->solver || animation_is_over(animation));
    if (animation->cursor != NO_CELL)
        frame_disc(frame, panel_square(panel, animation->cursor), PAL_CURSOR);
}

static bool paint(void *context, uint64_t step, const Frame *frame, Error *error) {
    AnimationScene *state = context;
    for (int i = 0; i < state->count; i++) {
        Animation *animation = &state->animations[i];
        if (!animation_seek(animation, (uint32_t)step, NULL, error)) return false;
        paint_animation(state, animation, &state->panels[i], frame);
        if (state->count == 1) continue;
        frame_fill(frame, state->labels[i], PAL_BACKGROUND);
        frame_text(frame, state->labels[i], 1, animation_is_over(animation) ? PAL_PATH : PAL_TEXT,
                   animation_race_text(animation, state->animations, state->count).text);
    }
    frame_heading(frame, state->title,
                  state->count > 1 ? "" : animation_progress_text(state->animations).text,
                  state->progress_width);
    return true;
}

/* The longest animation is played through, and `paint` seeks the others to the same step. */
static bool play(void *context, FrameHandler *show, void *show_context, Error *error) {
    const AnimationScene *state = context;
    return animation_play(state->longest, show, show_context, error);
}

/* Places the panels, two to a row, and returns their total height. */
static int lay_out(AnimationScene *state) {
    enum { ABOVE_PANEL = LINE_HEIGHT + 6, BELOW_PANEL = 8 };
    const bool race = state->count > 1;
    const int rows = (state->count + 1) / 2, share = (FRAME_WIDTH - FRAME_MARGIN) / (race ? 2 : 1);
    GifPanel panel =
        panel_fit(state->animations->maze, share - FRAME_MARGIN, MAX_PICTURE_HEIGHT / rows);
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

static GifFooter make_footer(const AnimationScene *state) {
    const Animation *animation = state->animations;
    const char *const *legend = animation_legend(animation, state->count > 1);
    GifFooter footer = footer_of(animation->maze, animation->solver);
    footer_add(&footer, (GifLegendEntry){.meaning = "now", .colour = PAL_CURSOR});
    if (animation_shows_sets(animation))
        footer_add(&footer, (GifLegendEntry){.meaning = "one set", .colour = PAL_SETS + 4});
    for (unsigned mark = MARKS; mark--;)
        if (legend[mark] && mark_colour(animation, mark) != PAL_BACKGROUND)
            footer_add(&footer, (GifLegendEntry){.meaning = legend[mark],
                                                 .colour = mark_colour(animation, mark)});
    if (animation->solver)
        footer_add(&footer, (GifLegendEntry){.meaning = "route", .colour = PAL_PATH});
    footer.sentence = !panel_shows_walls(state->panels) ? "The walls are too fine to show."
                      : state->count > 1                ? SOLVER_RACE_EXPLANATION
                      : animation->solver               ? animation->solver->explanation
                                                        : animation->recipe.algorithm->explanation;
    return footer;
}

/* If one solver takes over twice as long as any other, its last part becomes the tail. Otherwise
 * the others would be speeded up until they cannot be followed. */
static uint64_t tail_length(const AnimationScene *state) {
    uint64_t second = 0;
    for (int i = 0; i < state->count; i++)
        if (&state->animations[i] != state->longest)
            second = MAX(second, state->animations[i].length);
    return second && state->longest->length > 2 * second ? state->longest->length - second : 0;
}

bool gif_export_animations(const GifExport *options, Animation *animations, int count,
                           const char *subject, Error *error) {
    const Maze *maze = animations->maze;
    AnimationScene state = {.animations = animations, .count = count, .longest = animations};
    for (int i = 1; i < count; i++)
        if (animations[i].length > state.longest->length) state.longest = &animations[i];
    GifScene scene = {.picture_height = lay_out(&state),
                      .length = state.longest->length,
                      .tail = tail_length(&state),
                      .steps_per_second = STEPS_PER_SECOND,
                      .paint = paint,
                      .play = play,
                      .context = &state};
    scene.footer = make_footer(&state);
    if (!animations->solver) PRINT(state.title, "%s", subject);
    else
        PRINT(state.title, "%s%s%s", count > 1 ? "Race" : animations->solver->name,
              *subject ? " on " : "", subject);
    /* The progress text is longest at the end. */
    Animation ended = *animations;
    ended.frame = ended.length;
    state.progress_width = count > 1 ? 0 : (int)strlen(animation_progress_text(&ended).text);
    const bool ok = (state.colours = allocate(maze->size, 1, error)) &&
                    (!animation_shows_sets(animations) ||
                     ((state.sets = allocate(maze->size, sizeof *state.sets, error)) &&
                      distances_init(&state.distances, maze, error))) &&
                    scene_write(&scene, options, error);
    distances_free(&state.distances);
    free(state.sets);
    free(state.colours);
    return ok;
}
