#include <mazeplay/engine/animation.h>

#include <stdlib.h>
#include <string.h>

/* Steps that change nothing get a frame each up to this many in a row, and then ever fewer. That
 * is what keeps the long tail of a random walk short. Solvers are spared longer, for fair races. */
enum { GENERATOR_PATIENCE = 16, SOLVER_PATIENCE = 1000 };

/* A race has five films, and each needs room for its mazes and its algorithm too. */
enum { BUDGET_SHARES = 10 };

typedef struct {
    Animation *film;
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
    return kind == EVENT_COST || kind == EVENT_ORDER;
}

static uint16_t *label_of(const Animation *animation, AnimationEvent cut) {
    return cut.kind == EVENT_COST ? &animation->labels[cut.cell].cost
                                  : &animation->labels[cut.cell].ticket;
}

/* The bits that an event would flip. */
static unsigned change_of(const Animation *animation, AnimationEvent cut, unsigned value) {
    if (is_label(cut.kind)) return animation->labels ? *label_of(animation, cut) ^ value : 0;
    if (cut.kind == EVENT_MARK) return animation->marks[cut.cell] ^ value;
    if (cut.kind == EVENT_DIG) return maze_is_solid(&animation->partial, cut.cell);
    return maze_is_open(&animation->partial, cut.cell, value) != (cut.kind == EVENT_CARVE);
}

static uint32_t is_seen(uint8_t mark) {
    return mark != MARK_NONE && mark != MARK_FRONTIER;
}

static void flip(Animation *animation, AnimationEvent cut) {
    Maze *built = &animation->partial;
    uint8_t *mark = &animation->marks[cut.cell];
    if (is_label(cut.kind)) *label_of(animation, cut) ^= cut.flipped;
    else if (cut.kind == EVENT_MARK) {
        animation->marked -= is_seen(*mark);
        *mark ^= (uint8_t)cut.flipped;
        animation->marked += is_seen(*mark);
    } else if (cut.kind == EVENT_DIG) built->cells[cut.cell] ^= CELL_SOLID;
    else
        (maze_is_open(built, cut.cell, cut.value) ? maze_build_wall : maze_carve)(built, cut.cell,
                                                                                  cut.value);
}

static void play_cut(Animation *animation, AnimationEvent cut) {
    if (cut.kind != EVENT_STEP) flip(animation, cut);
    else {
        animation->cursor = cut.cell;
        animation->frame++;
    }
}

/* A generator's finished maze is not there until the first take has made it. */
static size_t cell_count(const Animation *animation) {
    return (animation->solver ? animation->maze : &animation->partial)->size;
}

static void rewind_fully(Animation *animation) {
    Maze *built = &animation->partial;
    const unsigned traits = animation->solver ? 0 : animation->recipe.algorithm->traits;
    memset(animation->marks, MARK_NONE, cell_count(animation));
    if (animation->labels)
        memset(animation->labels, 0, cell_count(animation) * sizeof *animation->labels);
    animation->frame = animation->marked = 0;
    animation->cursor = NO_CELL;
    for (Cell cell = 0; cell < built->size; cell++)
        built->cells[cell] = traits & TRAIT_TILES ? CELL_SOLID : built->cells[cell] & CELL_SOLID;
    if (traits & TRAIT_WALLS) maze_join_tiles(built);
    built->tiles = traits & TRAIT_TILES;
}

static void begin_window(Animation *animation) {
    animation->count = animation->played = 0;
    animation->first = animation->last = animation->frame;
    animation->first_cursor = animation->cursor;
}

static void record(Take *take, AnimationEvent cut) {
    Animation *animation = take->film;
    if (!take->full) {
        AnimationEvent *cuts = reserve(animation->events, &animation->capacity,
                                       animation->count + 1, sizeof *cuts, take->error);
        take->full = take->failed = !cuts;
        if (!cuts) return;
        animation->events = cuts;
        cuts[animation->count++] = cut;
    }
    play_cut(animation, cut);
    if (take->show && cut.kind == EVENT_STEP)
        take->failed = !take->show(take->context, animation->frame, take->error);
    if (take->full || cut.kind != EVENT_STEP) return;
    animation->last = animation->frame;
    if (animation->count >= animation->window && animation->frame < take->wanted)
        begin_window(animation);
    take->full = animation->count >= animation->window;
}

static void on_event(void *context, EventKind kind, Cell cell, unsigned value) {
    Take *take = context;
    AnimationEvent cut = {cell, (uint8_t)kind, (uint8_t)value, 0};
    if (take->failed || (take->full && !take->to_the_end)) return;
    if (kind == EVENT_STEP) {
        if (take->idle++ < take->next_shown) return;
        if (take->idle > (take->film->solver ? SOLVER_PATIENCE : GENERATOR_PATIENCE))
            take->next_shown = take->idle + take->idle / 4;
    } else {
        if (!(cut.flipped = (uint16_t)change_of(take->film, cut, value))) return;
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
    Animation *animation = take.film;
    const bool to_the_end = take.to_the_end;
    const Observer camera = {.event = on_event, .progress = on_progress, .context = &take};
    Maze again = {0};
    Solution solution = {0};
    Error cause;
    rewind_fully(animation);
    begin_window(animation);
    const bool finished = animation->solver
                              ? solve(animation->solver, animation->maze, animation->maze->start,
                                      &camera, &solution, &cause)
                              : generate(&animation->recipe, &camera, kept ? kept : &again, &cause);
    maze_free(&again);
    if (to_the_end && !take.show) animation->solution = solution;
    else route_free(&solution.route);
    /* A last frame takes what was reported after the last step, and puts the cursor away. */
    if (finished && !take.failed && (!take.full || to_the_end))
        record(&take, (AnimationEvent){NO_CELL, EVENT_STEP, 0, 0});
    animation->played = animation->count;
    if (!take.failed && (finished || (take.full && !to_the_end))) return true;
    if (!take.failed) *take.error = cause;
    rewind_fully(animation);
    begin_window(animation);
    return false;
}

static bool first_take(Animation *animation, Maze *kept, const Observer *observer, Error *error) {
    const size_t budget =
        observer ? observer->max_bytes / BUDGET_SHARES / sizeof(AnimationEvent) : 0;
    animation->window =
        budget ? MIN(budget, ANIMATION_WINDOW) : MAX(ANIMATION_WINDOW, cell_count(animation));
    const bool labelled = cell_count(animation) <= MAX_LABELLED_CELLS &&
                          (animation_cost_label(animation) || animation_has_arrows(animation));
    if (!(animation->marks = allocate(cell_count(animation), 1, error)) ||
        (labelled && !(animation->labels =
                           allocate(cell_count(animation), sizeof *animation->labels, error))) ||
        !shoot((Take){.film = animation, .outer = observer, .to_the_end = true, .error = error},
               kept))
        return false;
    animation->length = animation->frame;
    animation->played = 0;
    rewind_fully(animation);
    return true;
}

bool animate_generator(Animation *animation, const Recipe *recipe, Maze *maze,
                       const Observer *observer, Error *error) {
    *animation = (Animation){.recipe = *recipe, .maze = maze};
    *maze = (Maze){0};
    return generate_blank(recipe, observer, &animation->partial, error) &&
           first_take(animation, maze, observer, error);
}

bool animate_solver(Animation *animation, const Solver *solver, const Maze *maze,
                    const Observer *observer, Error *error) {
    *animation = (Animation){.solver = solver, .maze = maze};
    return first_take(animation, NULL, observer, error);
}

bool animation_seek(Animation *animation, uint32_t frame, const Observer *observer, Error *error) {
    frame = MIN(frame, animation->length);
    if (frame != animation->frame && (frame < animation->first || frame > animation->last) &&
        !shoot((Take){.film = animation, .outer = observer, .wanted = frame, .error = error}, NULL))
        return false;
    while (animation->frame < frame) play_cut(animation, animation->events[animation->played++]);
    for (; animation->frame > frame; animation->frame--) {
        for (animation->played--;
             animation->played && animation->events[animation->played - 1].kind != EVENT_STEP;)
            flip(animation, animation->events[--animation->played]);
        animation->cursor = animation->played ? animation->events[animation->played - 1].cell
                                              : animation->first_cursor;
    }
    return true;
}

bool animation_play(Animation *animation, FrameHandler *show, void *context, Error *error) {
    const Take take = {.film = animation,
                       .to_the_end = true,
                       .full = true,
                       .show = show,
                       .context = context,
                       .error = error};
    rewind_fully(animation);
    const bool ok = show(context, 0, error) && shoot(take, NULL);
    /* No events were kept, so the window is just the frame that it has come to. */
    begin_window(animation);
    return ok;
}

void animation_free(Animation *animation) {
    route_free(&animation->solution.route);
    maze_free(&animation->partial);
    free(animation->marks);
    free(animation->labels);
    free(animation->events);
    *animation = (Animation){0};
}
