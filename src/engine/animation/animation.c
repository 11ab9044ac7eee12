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
    Animation *animation;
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

static uint16_t *label_of(const Animation *animation, AnimationEvent event) {
    return event.kind == EVENT_COST ? &animation->labels[event.cell].cost
                                    : &animation->labels[event.cell].order;
}

/* Returns the bits that an event would toggle; 0 if it changes nothing. */
static unsigned bits_flipped_by(const Animation *animation, AnimationEvent event, unsigned value) {
    if (is_label(event.kind)) return animation->labels ? *label_of(animation, event) ^ value : 0;
    if (event.kind == EVENT_MARK) return animation->marks[event.cell] ^ value;
    if (event.kind == EVENT_DIG) return maze_is_solid(&animation->partial, event.cell);
    return maze_is_open(&animation->partial, event.cell, value) != (event.kind == EVENT_CARVE);
}

static uint32_t is_seen(uint8_t mark) {
    return mark != MARK_NONE && mark != MARK_FRONTIER;
}

static void toggle_event(Animation *animation, AnimationEvent event) {
    Maze *partial = &animation->partial;
    uint8_t *mark = &animation->marks[event.cell];
    if (is_label(event.kind)) *label_of(animation, event) ^= event.flipped;
    else if (event.kind == EVENT_MARK) {
        animation->marked -= is_seen(*mark);
        *mark ^= (uint8_t)event.flipped;
        animation->marked += is_seen(*mark);
    } else if (event.kind == EVENT_DIG) partial->cells[event.cell] ^= CELL_SOLID;
    else
        (maze_is_open(partial, event.cell, event.value) ? maze_build_wall : maze_carve)(
            partial, event.cell, event.value);
}

static void play_event(Animation *animation, AnimationEvent event) {
    if (event.kind != EVENT_STEP) toggle_event(animation, event);
    else {
        animation->cursor = event.cell;
        animation->frame++;
    }
}

/* A generator's finished maze does not exist until after the first run, so `partial` is used. */
static size_t cell_count(const Animation *animation) {
    return (animation->solver ? animation->maze : &animation->partial)->size;
}

static void rewind_fully(Animation *animation) {
    Maze *partial = &animation->partial;
    const unsigned traits = animation->solver ? 0 : animation->recipe.algorithm->traits;
    memset(animation->marks, MARK_NONE, cell_count(animation));
    if (animation->labels)
        memset(animation->labels, 0, cell_count(animation) * sizeof *animation->labels);
    animation->frame = animation->marked = 0;
    animation->cursor = NO_CELL;
    for (Cell cell = 0; cell < partial->size; cell++)
        partial->cells[cell] =
            traits & TRAIT_TILES ? CELL_SOLID : partial->cells[cell] & CELL_SOLID;
    if (traits & TRAIT_WALLS) maze_join_tiles(partial);
    partial->tiles = traits & TRAIT_TILES;
}

static void begin_window(Animation *animation) {
    animation->count = animation->played = 0;
    animation->first = animation->last = animation->frame;
    animation->first_cursor = animation->cursor;
}

static void record(Recorder *recorder, AnimationEvent event) {
    Animation *animation = recorder->animation;
    if (!recorder->full) {
        AnimationEvent *events = reserve(animation->events, &animation->capacity,
                                         animation->count + 1, sizeof *events, recorder->error);
        recorder->full = recorder->failed = !events;
        if (!events) return;
        animation->events = events;
        events[animation->count++] = event;
    }
    play_event(animation, event);
    if (recorder->show && event.kind == EVENT_STEP)
        recorder->failed = !recorder->show(recorder->context, animation->frame, recorder->error);
    if (recorder->full || event.kind != EVENT_STEP) return;
    animation->last = animation->frame;
    if (animation->count >= animation->window && animation->frame < recorder->wanted)
        begin_window(animation);
    recorder->full = animation->count >= animation->window;
}

static void on_event(void *context, EventKind kind, Cell cell, unsigned value) {
    Recorder *recorder = context;
    AnimationEvent event = {cell, (uint8_t)kind, (uint8_t)value, 0};
    if (recorder->failed || (recorder->full && !recorder->to_the_end)) return;
    if (kind == EVENT_STEP) {
        if (recorder->idle++ < recorder->next_shown) return;
        if (recorder->idle >
            (recorder->animation->solver ? SOLVER_IDLE_FRAMES : GENERATOR_IDLE_FRAMES))
            recorder->next_shown = recorder->idle + recorder->idle / 4;
    } else {
        if (!(event.flipped = (uint16_t)bits_flipped_by(recorder->animation, event, value))) return;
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
    Animation *animation = recorder.animation;
    const bool to_the_end = recorder.to_the_end;
    const Observer observer = {.event = on_event, .progress = on_progress, .context = &recorder};
    Maze scratch = {0};
    Solution solution = {0};
    Error cause;
    rewind_fully(animation);
    begin_window(animation);
    const bool finished =
        animation->solver
            ? solve(animation->solver, animation->maze, animation->maze->start, &observer,
                    &solution, &cause)
            : generate(&animation->recipe, &observer, result ? result : &scratch, &cause);
    maze_free(&scratch);
    if (to_the_end && !recorder.show) animation->solution = solution;
    else route_free(&solution.route);
    /* One last frame holds the events after the last step, and hides the cursor. */
    if (finished && !recorder.failed && (!recorder.full || to_the_end))
        record(&recorder, (AnimationEvent){NO_CELL, EVENT_STEP, 0, 0});
    animation->played = animation->count;
    if (!recorder.failed && (finished || (recorder.full && !to_the_end))) return true;
    if (!recorder.failed) *recorder.error = cause;
    rewind_fully(animation);
    begin_window(animation);
    return false;
}

static bool record_first_run(Animation *animation, Maze *result, const Observer *observer,
                             Error *error) {
    const size_t budget =
        observer ? observer->max_bytes / BUDGET_SHARES / sizeof(AnimationEvent) : 0;
    animation->window =
        budget ? MIN(budget, ANIMATION_WINDOW) : MAX(ANIMATION_WINDOW, cell_count(animation));
    const bool labelled = cell_count(animation) <= MAX_LABELLED_CELLS &&
                          (animation_cost_label(animation) || animation_has_arrows(animation));
    if (!(animation->marks = allocate(cell_count(animation), 1, error)) ||
        (labelled && !(animation->labels =
                           allocate(cell_count(animation), sizeof *animation->labels, error))) ||
        !run_algorithm(
            (Recorder){
                .animation = animation, .outer = observer, .to_the_end = true, .error = error},
            result))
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
           record_first_run(animation, maze, observer, error);
}

bool animate_solver(Animation *animation, const Solver *solver, const Maze *maze,
                    const Observer *observer, Error *error) {
    *animation = (Animation){.solver = solver, .maze = maze};
    return record_first_run(animation, NULL, observer, error);
}

bool animation_seek(Animation *animation, uint32_t frame, const Observer *observer, Error *error) {
    frame = MIN(frame, animation->length);
    if (frame != animation->frame && (frame < animation->first || frame > animation->last) &&
        !run_algorithm(
            (Recorder){.animation = animation, .outer = observer, .wanted = frame, .error = error},
            NULL))
        return false;
    while (animation->frame < frame) play_event(animation, animation->events[animation->played++]);
    for (; animation->frame > frame; animation->frame--) {
        for (animation->played--;
             animation->played && animation->events[animation->played - 1].kind != EVENT_STEP;)
            toggle_event(animation, animation->events[--animation->played]);
        animation->cursor = animation->played ? animation->events[animation->played - 1].cell
                                              : animation->first_cursor;
    }
    return true;
}

bool animation_play(Animation *animation, FrameHandler *show, void *context, Error *error) {
    const Recorder recorder = {.animation = animation,
                               .to_the_end = true,
                               .full = true,
                               .show = show,
                               .context = context,
                               .error = error};
    rewind_fully(animation);
    const bool ok = show(context, 0, error) && run_algorithm(recorder, NULL);
    /* No events were recorded, so the window holds only the current frame. */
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
