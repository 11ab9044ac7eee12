/* Records an algorithm's events, and plays them forwards and backwards. */
#include <mazeplay/engine/animation.h>

#include <stdlib.h>
#include <string.h>

/* Up to this many consecutive steps that change nothing get a frame each; after that ever fewer do.
 * This keeps the long tail of a random walk short. Solvers have a higher limit, so that races
 * between them are fair. */
enum { GENERATOR_IDLE_FRAMES = 16, SOLVER_IDLE_FRAMES = 1000 };

/* One window may use max_bytes divided by this. A race holds five animations, and each also needs
 * memory for its mazes and its algorithm. */
enum { BUDGET_SHARES = 10 };

typedef struct {
    Animation *anim;
    const Observer *outer;
    uint32_t wanted; /* the frame that the window must hold */
    bool to_the_end; /* keep running when the window is full, to count or show all frames */
    bool full, failed;
    FrameHandler *show; /* may be NULL */
    void *context;
    uint64_t idle, next_shown;
    Error *error;
} Recorder;

static bool is_label(unsigned kind) {
    return kind == EVENT_COST || kind == EVENT_ORDER;
}

static uint16_t *label_of(const Animation *anim, AnimationEvent event) {
    return event.kind == EVENT_COST ? &anim->labels[event.cell].cost
                                    : &anim->labels[event.cell].order;
}

/* Returns the bits that an event would toggle; 0 if it changes nothing. */
static unsigned bits_flipped_by(const Animation *anim, AnimationEvent event, unsigned value) {
    if (is_label(event.kind)) return anim->labels ? *label_of(anim, event) ^ value : 0;
    if (event.kind == EVENT_MARK) return anim->marks[event.cell] ^ value;
    if (event.kind == EVENT_DIG) return maze_is_solid(&anim->partial, event.cell);
    return maze_is_open(&anim->partial, event.cell, value) != (event.kind == EVENT_CARVE);
}

static uint32_t is_seen(uint8_t mark) {
    return mark != MARK_NONE && mark != MARK_FRONTIER;
}

static void toggle_event(Animation *anim, AnimationEvent event) {
    Maze *partial = &anim->partial;
    uint8_t *mark = &anim->marks[event.cell];
    if (is_label(event.kind)) *label_of(anim, event) ^= event.flipped;
    else if (event.kind == EVENT_MARK) {
        anim->marked -= is_seen(*mark);
        *mark ^= (uint8_t)event.flipped;
        anim->marked += is_seen(*mark);
    } else if (event.kind == EVENT_DIG) partial->cells[event.cell] ^= CELL_SOLID;
    else
        (maze_is_open(partial, event.cell, event.value) ? maze_build_wall : maze_carve)(
            partial, event.cell, event.value);
}

static void play_event(Animation *anim, AnimationEvent event) {
    if (event.kind != EVENT_STEP) toggle_event(anim, event);
    else {
        anim->cursor = event.cell;
        anim->frame++;
    }
}

/* A generator's finished maze does not exist until after the first run, so `partial` is used. */
static size_t cell_count(const Animation *anim) {
    return (anim->solver ? anim->maze : &anim->partial)->size;
}

static void rewind_fully(Animation *anim) {
    Maze *partial = &anim->partial;
    const unsigned traits = anim->solver ? 0 : anim->recipe.algorithm->traits;
    memset(anim->marks, MARK_NONE, cell_count(anim));
    if (anim->labels) memset(anim->labels, 0, cell_count(anim) * sizeof *anim->labels);
    anim->frame = anim->marked = 0;
    anim->cursor = NO_CELL;
    for (Cell cell = 0; cell < partial->size; cell++)
        partial->cells[cell] =
            traits & TRAIT_TILES ? CELL_SOLID : partial->cells[cell] & CELL_SOLID;
    if (traits & TRAIT_WALLS) maze_join_tiles(partial);
    partial->tiles = traits & TRAIT_TILES;
}

static void begin_window(Animation *anim) {
    anim->count = anim->played = 0;
    anim->first = anim->last = anim->frame;
    anim->first_cursor = anim->cursor;
}

static void record(Recorder *recorder, AnimationEvent event) {
    Animation *anim = recorder->anim;
    if (!recorder->full) {
        AnimationEvent *events = reserve(anim->events, &anim->capacity, anim->count + 1,
                                         sizeof *events, recorder->error);
        recorder->full = recorder->failed = !events;
        if (!events) return;
        anim->events = events;
        events[anim->count++] = event;
    }
    play_event(anim, event);
    if (recorder->show && event.kind == EVENT_STEP)
        recorder->failed = !recorder->show(recorder->context, anim->frame, recorder->error);
    if (recorder->full || event.kind != EVENT_STEP) return;
    anim->last = anim->frame;
    if (anim->count >= anim->window && anim->frame < recorder->wanted) begin_window(anim);
    recorder->full = anim->count >= anim->window;
}

static void on_event(void *context, EventKind kind, Cell cell, unsigned value) {
    Recorder *recorder = context;
    AnimationEvent event = {cell, (uint8_t)kind, (uint8_t)value, 0};
    if (recorder->failed || (recorder->full && !recorder->to_the_end)) return;
    if (kind == EVENT_STEP) {
        if (recorder->idle++ < recorder->next_shown) return;
        if (recorder->idle > (recorder->anim->solver ? SOLVER_IDLE_FRAMES : GENERATOR_IDLE_FRAMES))
            recorder->next_shown = recorder->idle + recorder->idle / 4;
    } else {
        if (!(event.flipped = (uint16_t)bits_flipped_by(recorder->anim, event, value))) return;
        if (!is_label(kind)) recorder->idle = recorder->next_shown = 0;
    }
    record(recorder, event);
}

static bool on_progress(void *context, uint64_t done, uint64_t total) {
    const Recorder *recorder = context;
    return !recorder->failed && (!recorder->full || recorder->to_the_end) &&
           report_progress(recorder->outer, done, total, recorder->error);
}

/* Runs the algorithm from the beginning, and leaves the animation at the end of the window that
 * holds frame `recorder.wanted`. A generator's maze is stored in `result`, unless that is NULL. */
static bool run_algorithm(Recorder recorder, Maze *result) {
    Animation *anim = recorder.anim;
    const bool to_the_end = recorder.to_the_end;
    const Observer observer = {.event = on_event, .progress = on_progress, .context = &recorder};
    Maze scratch = {0};
    Solution solution = {0};
    Error cause;
    rewind_fully(anim);
    begin_window(anim);
    const bool finished =
        anim->solver
            ? solve(anim->solver, anim->maze, anim->maze->start, &observer, &solution, &cause)
            : generate(&anim->recipe, &observer, result ? result : &scratch, &cause);
    maze_free(&scratch);
    if (to_the_end && !recorder.show) anim->solution = solution;
    else route_free(&solution.route);
    /* One last frame holds the events after the last step, and hides the cursor. */
    if (finished && !recorder.failed && (!recorder.full || to_the_end))
        record(&recorder, (AnimationEvent){NO_CELL, EVENT_STEP, 0, 0});
    anim->played = anim->count;
    if (!recorder.failed && (finished || (recorder.full && !to_the_end))) return true;
    if (!recorder.failed) *recorder.error = cause;
    rewind_fully(anim);
    begin_window(anim);
    return false;
}

static bool record_first_run(Animation *anim, Maze *result, const Observer *observer,
                             Error *error) {
    const size_t budget =
        observer ? observer->max_bytes / BUDGET_SHARES / sizeof(AnimationEvent) : 0;
    anim->window = budget ? MIN(budget, ANIMATION_WINDOW) : MAX(ANIMATION_WINDOW, cell_count(anim));
    const bool labelled = cell_count(anim) <= MAX_LABELLED_CELLS &&
                          (animation_cost_label(anim) || animation_has_arrows(anim));
    if (!(anim->marks = allocate(cell_count(anim), 1, error)) ||
        (labelled && !(anim->labels = allocate(cell_count(anim), sizeof *anim->labels, error))) ||
        !run_algorithm(
            (Recorder){.anim = anim, .outer = observer, .to_the_end = true, .error = error},
            result))
        return false;
    anim->length = anim->frame;
    anim->played = 0;
    rewind_fully(anim);
    return true;
}

bool animate_generator(Animation *anim, const Recipe *recipe, Maze *maze, const Observer *observer,
                       Error *error) {
    *anim = (Animation){.recipe = *recipe, .maze = maze};
    *maze = (Maze){0};
    return generate_blank(recipe, observer, &anim->partial, error) &&
           record_first_run(anim, maze, observer, error);
}

bool animate_solver(Animation *anim, const Solver *solver, const Maze *maze,
                    const Observer *observer, Error *error) {
    *anim = (Animation){.solver = solver, .maze = maze};
    return record_first_run(anim, NULL, observer, error);
}

bool animation_seek(Animation *anim, uint32_t frame, const Observer *observer, Error *error) {
    frame = MIN(frame, anim->length);
    if (frame != anim->frame && (frame < anim->first || frame > anim->last) &&
        !run_algorithm((Recorder){.anim = anim, .outer = observer, .wanted = frame, .error = error},
                       NULL))
        return false;
    while (anim->frame < frame) play_event(anim, anim->events[anim->played++]);
    for (; anim->frame > frame; anim->frame--) {
        for (anim->played--; anim->played && anim->events[anim->played - 1].kind != EVENT_STEP;)
            toggle_event(anim, anim->events[--anim->played]);
        anim->cursor = anim->played ? anim->events[anim->played - 1].cell : anim->first_cursor;
    }
    return true;
}

bool animation_play(Animation *anim, FrameHandler *show, void *context, Error *error) {
    const Recorder recorder = {.anim = anim,
                               .to_the_end = true,
                               .full = true,
                               .show = show,
                               .context = context,
                               .error = error};
    rewind_fully(anim);
    const bool ok = show(context, 0, error) && run_algorithm(recorder, NULL);
    /* No events were recorded, so the window holds only the current frame. */
    begin_window(anim);
    return ok;
}

void animation_free(Animation *anim) {
    route_free(&anim->solution.route);
    maze_free(&anim->partial);
    free(anim->marks);
    free(anim->labels);
    free(anim->events);
    *anim = (Animation){0};
}
