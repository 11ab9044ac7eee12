/* The scene of a generator, a solver or a race of solvers. */
#include "panel.h"
#include "scene.h"

#include <stdlib.h>
#include <string.h>

enum { STEPS_A_SECOND = 14 };

typedef struct {
    Film *films;
    int count;
    char title[2 * sizeof(Subtitle)];
    int title_room;
    Panel panels[MAX_RACERS];
    Area labels[MAX_RACERS]; /* in a race */
    uint8_t *inks;
    uint16_t *sets; /* NULL unless the film shows them */
    Distances distances;
} Lesson;

/* Where a generator carves, what it has not yet reached is grey. */
static uint8_t mark_ink(const Film *film, unsigned mark) {
    const bool bare = film->solver || film->recipe.algorithm->traits & TRAIT_WALLS;
    return (uint8_t)(mark == MARK_NONE && bare ? INK_PAPER : WASH_MARKS + mark);
}

static void choose_inks(Lesson *lesson, const Film *film) {
    const uint32_t size = film->maze->size;
    if (!film->solver && film_is_over(film) && panel_shows_walls(lesson->panels)) {
        memset(lesson->inks, INK_PAPER, size);
        return;
    }
    uint8_t inks[MARKS];
    for (unsigned mark = 0; mark < MARKS; mark++) inks[mark] = mark_ink(film, mark);
    for (Cell cell = 0; cell < size; cell++) lesson->inks[cell] = inks[film->marks[cell]];
    if (!lesson->sets || !film_shows_sets(film)) return;
    memset(lesson->sets, 0, size * sizeof *lesson->sets);
    film_number_sets(film, &lesson->distances, lesson->sets);
    for (Cell cell = 0; cell < size; cell++)
        if (lesson->sets[cell])
            lesson->inks[cell] = (uint8_t)(WASH_SETS + lesson->sets[cell] % SET_WASHES);
}

static void paint_film(Lesson *lesson, const Film *film, Panel *panel, const Cel *cel) {
    panel->maze = film_walls(film);
    choose_inks(lesson, film);
    panel_paint(panel, cel, lesson->inks);
    if (film_is_over(film)) panel_path(panel, cel, &film->solution.route, NULL);
    panel_marks(panel, cel, film->solver || film_is_over(film));
    if (film->cursor != NO_CELL) cel_disc(cel, panel_square(panel, film->cursor), WASH_CURSOR);
}

static bool paint(void *context, uint64_t step, const Cel *cel, Error *error) {
    Lesson *lesson = context;
    for (int i = 0; i < lesson->count; i++) {
        Film *film = &lesson->films[i];
        if (!film_seek(film, (uint32_t)step, NULL, error)) return false;
        paint_film(lesson, film, &lesson->panels[i], cel);
        if (lesson->count == 1) continue;
        cel_fill(cel, lesson->labels[i], INK_PAPER);
        cel_text(cel, lesson->labels[i], 1, film_is_over(film) ? WASH_PATH : WASH_TEXT,
                 film_standing(film, lesson->films, lesson->count).text);
    }
    cel_heading(cel, lesson->title, lesson->count > 1 ? "" : film_progress(lesson->films).text,
                lesson->title_room);
    return true;
}

/* The longest film sets the pace, and `paint` brings the others along. */
static bool play(void *context, FrameHandler *show, void *show_context, Error *error) {
    const Lesson *lesson = context;
    Film *longest = lesson->films;
    for (int i = 1; i < lesson->count; i++)
        if (lesson->films[i].length > longest->length) longest = &lesson->films[i];
    return film_play(longest, show, show_context, error);
}

/* Returns the height. */
static int lay_out(Lesson *lesson) {
    enum { ABOVE_PANEL = LINE_HEIGHT + 6, BELOW_PANEL = 8 };
    const bool race = lesson->count > 1;
    const int rows = (lesson->count + 1) / 2, share = (CEL_WIDTH - CEL_MARGIN) / (race ? 2 : 1);
    Panel panel = panel_fit(lesson->films->maze, share - CEL_MARGIN, TALLEST_PICTURE / rows);
    const int height = panel.area.height + (race ? ABOVE_PANEL + BELOW_PANEL : 0);
    for (int i = 0; i < lesson->count; i++) {
        const Area label = {CEL_MARGIN / 2 + i % 2 * share, PICTURE_TOP + i / 2 * height, share,
                            LINE_HEIGHT};
        panel.area.left = label.left + (share - panel.area.width) / 2;
        panel.area.top = label.top + (race ? ABOVE_PANEL : 0);
        lesson->labels[i] = label;
        lesson->panels[i] = panel;
    }
    return rows * height;
}

static Footer explain(const Lesson *lesson) {
    const Film *film = lesson->films;
    const char *const *legend = film_legend(film, lesson->count > 1);
    Footer footer = footer_of(film->maze, film->solver);
    footer_add(&footer, (Entry){.meaning = "now", .ink = WASH_CURSOR});
    if (film_shows_sets(film))
        footer_add(&footer, (Entry){.meaning = "one set", .ink = WASH_SETS + 4});
    for (unsigned mark = MARKS; mark--;)
        if (legend[mark] && mark_ink(film, mark) != INK_PAPER)
            footer_add(&footer, (Entry){.meaning = legend[mark], .ink = mark_ink(film, mark)});
    if (film->solver) footer_add(&footer, (Entry){.meaning = "route", .ink = WASH_PATH});
    footer.sentence = !panel_shows_walls(lesson->panels) ? "The walls are too fine to show."
                      : lesson->count > 1                ? RACE_IDEA
                      : film->solver                     ? film->solver->idea
                                                         : film->recipe.algorithm->idea;
    return footer;
}

/* A solver that dawdles must not speed up the others past following. */
static void find_length(const Lesson *lesson, Scene *scene) {
    uint64_t second = 0;
    for (int i = 0; i < lesson->count; i++) {
        second = MAX(second, MIN(scene->length, lesson->films[i].length));
        scene->length = MAX(scene->length, lesson->films[i].length);
    }
    if (second && scene->length > 2 * second) scene->tail = scene->length - second;
}

bool reel_films(const Reel *reel, Film *films, int count, const char *subject, Error *error) {
    const Maze *maze = films->maze;
    Lesson lesson = {.films = films, .count = count};
    Scene scene = {.picture_height = lay_out(&lesson),
                   .pace = STEPS_A_SECOND,
                   .paint = paint,
                   .play = play,
                   .context = &lesson};
    scene.footer = explain(&lesson);
    find_length(&lesson, &scene);
    PRINT(lesson.title, "%s%s%s",
          !films->solver ? ""
          : count > 1    ? "Race"
                         : films->solver->name,
          films->solver && *subject ? " on " : "", subject);
    /* The figures are at their longest at the end. */
    Film ended = *films;
    ended.frame = ended.length;
    lesson.title_room = count > 1 ? 0 : (int)strlen(film_progress(&ended).text);
    const bool ok = (lesson.inks = allocate(maze->size, 1, error)) &&
                    (!film_shows_sets(films) ||
                     ((lesson.sets = allocate(maze->size, sizeof *lesson.sets, error)) &&
                      distances_init(&lesson.distances, maze, error))) &&
                    scene_write(&scene, reel, error);
    distances_free(&lesson.distances);
    free(lesson.sets);
    free(lesson.inks);
    return ok;
}
