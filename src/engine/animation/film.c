#include <mazeplay/engine/animation.h>

#include <stdlib.h>
#include <string.h>

/* Steps that change nothing get a frame each up to this many in a row, and then ever fewer. That
 * is what keeps the long tail of a random walk short. Solvers are spared longer, for fair races. */
enum { GENERATOR_PATIENCE = 16, SOLVER_PATIENCE = 1000 };

/* A race has five films, and each needs room for its mazes and its algorithm too. */
enum { BUDGET_SHARES = 10 };

typedef struct {
    Film *film;
    const Observer *outer;
    uint32_t wanted; /* the frame that the window must hold */
    bool to_the_end; /* goes on past the window, to count the frames */
    bool full, failed;
    FrameHandler *show; /* may be NULL */
    void *context;
    uint64_t idle, next_shown;
    Error *error;
} Take;

static bool is_label(unsigned kind) {
    return kind == EVENT_COST || kind == EVENT_TICKET;
}

static uint16_t *label_of(const Film *film, Cut cut) {
    return cut.kind == EVENT_COST ? &film->labels[cut.cell].cost : &film->labels[cut.cell].ticket;
}

/* The bits that an event would flip. */
static unsigned change_of(const Film *film, Cut cut, unsigned value) {
    if (is_label(cut.kind)) return film->labels ? *label_of(film, cut) ^ value : 0;
    if (cut.kind == EVENT_MARK) return film->marks[cut.cell] ^ value;
    if (cut.kind == EVENT_DIG) return maze_is_solid(&film->built, cut.cell);
    return maze_is_open(&film->built, cut.cell, value) != (cut.kind == EVENT_CARVE);
}

static uint32_t is_seen(uint8_t mark) {
    return mark != MARK_NONE && mark != MARK_FRONTIER;
}

static void flip(Film *film, Cut cut) {
    Maze *built = &film->built;
    uint8_t *mark = &film->marks[cut.cell];
    if (is_label(cut.kind)) *label_of(film, cut) ^= cut.change;
    else if (cut.kind == EVENT_MARK) {
        film->marked -= is_seen(*mark);
        *mark ^= (uint8_t)cut.change;
        film->marked += is_seen(*mark);
    } else if (cut.kind == EVENT_DIG) built->cells[cut.cell] ^= CELL_SOLID;
    else
        (maze_is_open(built, cut.cell, cut.value) ? maze_build_wall : maze_carve)(built, cut.cell,
                                                                                  cut.value);
}

static void play_cut(Film *film, Cut cut) {
    if (cut.kind != EVENT_STEP) flip(film, cut);
    else {
        film->cursor = cut.cell;
        film->frame++;
    }
}

/* A generator's finished maze is not there until the first take has made it. */
static size_t cell_count(const Film *film) {
    return (film->solver ? film->maze : &film->built)->size;
}

static void rewind_fully(Film *film) {
    Maze *built = &film->built;
    const unsigned traits = film->solver ? 0 : film->recipe.algorithm->traits;
    memset(film->marks, MARK_NONE, cell_count(film));
    if (film->labels) memset(film->labels, 0, cell_count(film) * sizeof *film->labels);
    film->frame = film->marked = 0;
    film->cursor = NO_CELL;
    for (Cell cell = 0; cell < built->size; cell++)
        built->cells[cell] = traits & TRAIT_TILES ? CELL_SOLID : built->cells[cell] & CELL_SOLID;
    if (traits & TRAIT_WALLS) maze_join_tiles(built);
    built->tiles = traits & TRAIT_TILES;
}

static void begin_window(Film *film) {
    film->count = film->played = 0;
    film->first = film->last = film->frame;
    film->first_cursor = film->cursor;
}

static void record(Take *take, Cut cut) {
    Film *film = take->film;
    if (!take->full) {
        Cut *cuts =
            reserve(film->cuts, &film->capacity, film->count + 1, sizeof *cuts, take->error);
        take->full = take->failed = !cuts;
        if (!cuts) return;
        film->cuts = cuts;
        cuts[film->count++] = cut;
    }
    play_cut(film, cut);
    if (take->show && cut.kind == EVENT_STEP)
        take->failed = !take->show(take->context, film->frame, take->error);
    if (take->full || cut.kind != EVENT_STEP) return;
    film->last = film->frame;
    if (film->count >= film->window && film->frame < take->wanted) begin_window(film);
    take->full = film->count >= film->window;
}

static void on_event(void *context, EventKind kind, Cell cell, unsigned value) {
    Take *take = context;
    Cut cut = {cell, (uint8_t)kind, (uint8_t)value, 0};
    if (take->failed || (take->full && !take->to_the_end)) return;
    if (kind == EVENT_STEP) {
        if (take->idle++ < take->next_shown) return;
        if (take->idle > (take->film->solver ? SOLVER_PATIENCE : GENERATOR_PATIENCE))
            take->next_shown = take->idle + take->idle / 4;
    } else {
        if (!(cut.change = (uint16_t)change_of(take->film, cut, value))) return;
        if (!is_label(kind)) take->idle = take->next_shown = 0;
    }
    record(take, cut);
}

static bool on_progress(void *context, uint64_t done, uint64_t total) {
    const Take *take = context;
    return !take->failed && (!take->full || take->to_the_end) &&
           report_progress(take->outer, done, total, take->error);
}

/* Does the work again, and leaves the film at the end of the window that holds `take.wanted`. A
 * generator's maze goes to `kept`, unless that is NULL. */
static bool shoot(Take take, Maze *kept) {
    Film *film = take.film;
    const bool to_the_end = take.to_the_end;
    const Observer camera = {.event = on_event, .progress = on_progress, .context = &take};
    Maze again = {0};
    Solution solution = {0};
    Error cause;
    rewind_fully(film);
    begin_window(film);
    const bool finished =
        film->solver
            ? solve(film->solver, film->maze, film->maze->start, &camera, &solution, &cause)
            : generate(&film->recipe, &camera, kept ? kept : &again, &cause);
    maze_free(&again);
    if (to_the_end && !take.show) film->solution = solution;
    else route_free(&solution.route);
    /* A last frame takes what was reported after the last step, and puts the cursor away. */
    if (finished && !take.failed && (!take.full || to_the_end))
        record(&take, (Cut){NO_CELL, EVENT_STEP, 0, 0});
    film->played = film->count;
    if (!take.failed && (finished || (take.full && !to_the_end))) return true;
    if (!take.failed) *take.error = cause;
    rewind_fully(film);
    begin_window(film);
    return false;
}

static bool first_take(Film *film, Maze *kept, const Observer *observer, Error *error) {
    const size_t budget = observer ? observer->most_bytes / BUDGET_SHARES / sizeof(Cut) : 0;
    film->window = budget ? MIN(budget, FILM_WINDOW) : MAX(FILM_WINDOW, cell_count(film));
    const bool labelled =
        cell_count(film) <= MOST_CELLS_FOR_LABELS && (film_cost(film) || film_has_arrows(film));
    if (!(film->marks = allocate(cell_count(film), 1, error)) ||
        (labelled && !(film->labels = allocate(cell_count(film), sizeof *film->labels, error))) ||
        !shoot((Take){.film = film, .outer = observer, .to_the_end = true, .error = error}, kept))
        return false;
    film->length = film->frame;
    film->played = 0;
    rewind_fully(film);
    return true;
}

bool film_generator(Film *film, const Recipe *recipe, Maze *maze, const Observer *observer,
                    Error *error) {
    *film = (Film){.recipe = *recipe, .maze = maze};
    *maze = (Maze){0};
    return generate_blank(recipe, observer, &film->built, error) &&
           first_take(film, maze, observer, error);
}

bool film_solver(Film *film, const Solver *solver, const Maze *maze, const Observer *observer,
                 Error *error) {
    *film = (Film){.solver = solver, .maze = maze};
    return first_take(film, NULL, observer, error);
}

bool film_seek(Film *film, uint32_t frame, const Observer *observer, Error *error) {
    frame = MIN(frame, film->length);
    if (frame != film->frame && (frame < film->first || frame > film->last) &&
        !shoot((Take){.film = film, .outer = observer, .wanted = frame, .error = error}, NULL))
        return false;
    while (film->frame < frame) play_cut(film, film->cuts[film->played++]);
    for (; film->frame > frame; film->frame--) {
        for (film->played--; film->played && film->cuts[film->played - 1].kind != EVENT_STEP;)
            flip(film, film->cuts[--film->played]);
        film->cursor = film->played ? film->cuts[film->played - 1].cell : film->first_cursor;
    }
    return true;
}

bool film_play(Film *film, FrameHandler *show, void *context, Error *error) {
    const Take take = {.film = film,
                       .to_the_end = true,
                       .full = true,
                       .show = show,
                       .context = context,
                       .error = error};
    rewind_fully(film);
    const bool ok = show(context, 0, error) && shoot(take, NULL);
    /* No events were kept, so the window is just the frame that it has come to. */
    begin_window(film);
    return ok;
}

void film_free(Film *film) {
    route_free(&film->solution.route);
    maze_free(&film->built);
    free(film->marks);
    free(film->labels);
    free(film->cuts);
    *film = (Film){0};
}
