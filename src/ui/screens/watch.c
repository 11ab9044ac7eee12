/* The keys and the timing of the watch screen. */
#include "watch.h"
#include "copy.h"

#include <stdlib.h>

enum { PHASE_HOLD_MS = 900, END_HOLD_MS = 2500 };

static void seek(Watch *watch, uint32_t frame) {
    const Observer *progress = player_begin_work(watch->screens->player);
    const uint32_t solvers_start = watch->generation.length;
    Error error;
    watch->frame = frame = MIN(frame, watch->length);
    bool ok =
        !watch_is_generating(watch) || animation_seek(&watch->generation, frame, progress, &error);
    for (int i = 0; ok && frame >= solvers_start && i < watch->options.solver_count; i++)
        ok = animation_seek(&watch->solvers[i], frame - solvers_start, progress, &error);
    if (ok) return;
    screens_report(watch->screens, &error);
    watch->paused = true;
}

static void clear_solvers(Watch *watch) {
    for (size_t i = 0; i < MAX_RACING_SOLVERS; i++) animation_free(&watch->solvers[i]);
}

static bool set_up_solvers(Watch *watch, Error *error) {
    clear_solvers(watch);
    watch->length = watch->generation.length;
    for (int i = 0; i < watch->options.solver_count; i++) {
        if (!animate_solver(&watch->solvers[i], watch->options.solvers[i], watch->maze,
                            player_begin_work(watch->screens->player), error))
            return false;
        watch->length = MAX(watch->length, watch->generation.length + watch->solvers[i].length);
    }
    seek(watch, MIN(watch->frame, watch->generation.length + 1));
    return true;
}

static void clear_animations(Watch *watch) {
    clear_solvers(watch);
    animation_free(&watch->generation);
    maze_free(&watch->generated);
    distances_free(&watch->distances);
    watch->has_start_distances = false;
}

static bool set_up(Watch *watch, Error *error) {
    WatchOptions *options = &watch->options;
    PlayerContext *player = watch->screens->player;
    clear_animations(watch);
    watch->frame = 0;
    watch->hold_until = 0;
    for (size_t i = 0; i < MAX_RACING_SOLVERS; i++) watch->cameras[i] = (Camera){0};
    watch->maze = options->given_maze ? &options->given_maze->maze : &watch->generated;
    if (options->given_maze) return set_up_solvers(watch, error);
    if (options->fits_window) fit_recipe(&options->recipe, &options->rules, options->solver_count);
    return player_allows_maze(player, &(Draft){.generated = true, .recipe = options->recipe},
                              error) &&
           animate_generator(&watch->generation, &options->recipe, &watch->generated,
                             player_begin_work(player), error) &&
           set_up_solvers(watch, error);
}

/* Skips algorithms that do not support the recipe's options. */
static void next_algorithm(Recipe *recipe) {
    Error ignored;
    do recipe->algorithm = &ALGORITHMS[(recipe->algorithm - ALGORITHMS + 1) % ALGORITHM_COUNT];
    while (!recipe_check(recipe, &ignored));
}

static const Solver *solver_after(const Solver *solver) {
    return &SOLVERS[(solver - SOLVERS + 1) % SOLVER_COUNT];
}

/* Starts the next maze of a loop. */
static bool next_round(Watch *watch, Error *error) {
    WatchOptions *options = &watch->options;
    options->recipe.seed++;
    if (options->cycles_algorithms && !options->given_maze) next_algorithm(&options->recipe);
    if (options->cycles_solvers) options->solvers[0] = solver_after(options->solvers[0]);
    return set_up(watch, error);
}

/* The last frame of the current phase, or of the next one if this phase is over. */
static uint32_t phase_end(const Watch *watch) {
    return watch->frame < watch->generation.length ? watch->generation.length : watch->length;
}

static bool advance(Watch *watch, int64_t elapsed, Error *error) {
    const int64_t now = ui_now(watch->screens->ui);
    if (watch->paused || now < watch->hold_until) return true;
    if (watch->frame == watch->length) return !watch->options.loop || next_round(watch, error);
    const uint32_t end = phase_end(watch);
    watch->frame_fraction += watch_speed(watch) * (double)MIN(elapsed, 2000) / 1000;
    const uint32_t frames = (uint32_t)MIN(watch->frame_fraction, (double)(end - watch->frame));
    watch->frame_fraction = watch->frame + frames == end ? 0 : watch->frame_fraction - frames;
    seek(watch, watch->frame + frames);
    if (watch->frame == end)
        watch->hold_until = now + (end == watch->length ? END_HOLD_MS : PHASE_HOLD_MS);
    return true;
}

static void toggle_solver_race(WatchOptions *options) {
    static const char *const opponents[] = {"astar", "tremaux", "flood-fill", "dfs"};
    Error ignored;
    const int count = options->solver_count > 1 ? 1 : MAX_RACING_SOLVERS;
    options->solver_count = 1;
    for (size_t i = 0; options->solver_count < count; i++) {
        const Solver *solver = &SOLVERS[FIND_NAME("", opponents[i], SOLVERS, &ignored)];
        if (solver != options->solvers[0]) options->solvers[options->solver_count++] = solver;
    }
}

static void copy_maze_code(const Watch *watch) {
    Error error;
    const WatchOptions *options = &watch->options;
    const Draft generated = draft_of(&options->recipe, &options->rules);
    char *code = draft_code(options->given_maze ? options->given_maze : &generated, &error);
    if (code) copy_code(watch->screens, code);
    else screens_report(watch->screens, &error);
    free(code);
}

static bool handle_key(Watch *watch, int key, Error *error) {
    WatchOptions *options = &watch->options;
    switch (key) {
    case ' ':
    case 'p':
        watch->paused = watch->frame < watch->length && !watch->paused;
        if (watch->frame == watch->length) seek(watch, 0);
        break;
    case '.':
    case ',':
    case KEY_CODE_RIGHT:
    case KEY_CODE_LEFT:
        watch->paused = true;
        seek(watch, key == '.' || key == KEY_CODE_RIGHT ? watch->frame + 1
                                                        : watch->frame - (watch->frame > 0));
        break;
    case '+':
    case '=':
    case KEY_CODE_UP: watch->speed_level = MIN(watch->speed_level + 1, MAX_SPEED_LEVEL); break;
    case '-':
    case KEY_CODE_DOWN: watch->speed_level = MAX(watch->speed_level - 1, -MAX_SPEED_LEVEL); break;
    case KEY_CODE_END:
        seek(watch, phase_end(watch));
        watch->hold_until = ui_now(watch->screens->ui) + END_HOLD_MS;
        break;
    case KEY_CODE_HOME: seek(watch, 0); break;
    case 'c': watch->by_distance = !watch->by_distance; break;
    case 's':
        options->solvers[0] = solver_after(options->solvers[0]);
        return set_up_solvers(watch, error);
    case 'r':
        toggle_solver_race(options);
        /* A maze that was sized to the window is generated again to fit the panels. */
        if (options->fits_window && !set_up(watch, error)) return false;
        watch->frame = watch->length;
        return set_up_solvers(watch, error);
    case 'a':
    case 'n':
        if (key == 'n') options->recipe.seed = random_seed();
        else if (!options->given_maze) next_algorithm(&options->recipe);
        return set_up(watch, error);
    case COPY_KEY: copy_maze_code(watch); break;
    case 'q': ui_quit(watch->screens->ui); break;
    default: break;
    }
    return true;
}

static void play_this_maze(Watch *watch) {
    const WatchOptions *options = &watch->options;
    Draft draft = draft_of(&options->recipe, &options->rules);
    Error error;
    clear_animations(watch);
    if (!options->given_maze || draft_copy(&draft, options->given_maze, &error))
        play_screens(watch->screens, &(StartRequest){.kind = START_DRAFT, .draft = &draft});
    else screens_report(watch->screens, &error);
    draft_free(&draft);
}

static int64_t next_wake(const Watch *watch) {
    if (watch->paused || (watch->frame == watch->length && !watch->options.loop)) return NEVER;
    return watch->hold_until > ui_now(watch->screens->ui) ? watch->hold_until : NEXT_FRAME;
}

static void show_help(Ui *ui) {
    Text text = {0};
    text_add(&text, "space p\tpause, go on, or start again\n"
                    "left right , .\tone step back or forward\n"
                    "+ - up down\tfaster, slower\n"
                    "end\tskip to the finished maze, and then to its solution\n"
                    "home\tback to the start\n"
                    "c\tcolour by distance from the start\n"
                    "a\tthe next algorithm\n"
                    "s\tthe next solver\n"
                    "r\ta race of four solvers, or back to one\n"
                    "n\ta new maze\n"
                    "y\tcopy its code\n"
                    "enter\tplay this maze\n"
                    "esc\tback\n"
                    "q\tquit\n");
    show_pager(ui, "Help", &text);
    text_free(&text);
}

void watch_screen(Screens *screens, WatchOptions options) {
    Ui *ui = screens->ui;
    Watch watch = {.screens = screens, .options = options};
    Error error;
    bool ok = set_up(&watch, &error);
    while (ok && !ui_is_quitting(ui)) {
        const int64_t before = MAX(ui_now(ui), watch.hold_until);
        const Input input = ui_next_input(ui, watch_paint, &watch, next_wake(&watch));
        if (input.key == KEY_CODE_ENTER) play_this_maze(&watch);
        if (input.key == KEY_CODE_ENTER || input.key == KEY_CODE_ESCAPE) break;
        if (input.key == '?') show_help(ui);
        ok = input.kind == INPUT_TIMEOUT ? advance(&watch, MAX(0, ui_now(ui) - before), &error)
                                         : handle_key(&watch, input.key, &error);
    }
    if (!ok) screens_report(screens, &error);
    clear_animations(&watch);
}
