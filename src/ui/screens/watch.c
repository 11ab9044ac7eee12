/* The keys and the pace of the watch screen. */
#include "watch.h"

enum { REST_MS = 900, LOOP_REST_MS = 2500 };

static void seek(Watch *watch, uint32_t position) {
    const Observer *progress = seat_work(watch->visit->seat);
    const uint32_t first_act = watch->generator.length;
    Error error;
    watch->position = position = MIN(position, watch->length);
    bool ok =
        !watch_is_generating(watch) || film_seek(&watch->generator, position, progress, &error);
    for (int i = 0; ok && position >= first_act && i < watch->show.solver_count; i++)
        ok = film_seek(&watch->solvers[i], position - first_act, progress, &error);
    if (ok) return;
    visit_report(watch->visit, &error);
    watch->paused = true;
}

static void clear_solvers(Watch *watch) {
    for (size_t i = 0; i < MAX_RACERS; i++) film_free(&watch->solvers[i]);
}

static bool set_up_solvers(Watch *watch, Error *error) {
    clear_solvers(watch);
    watch->length = watch->generator.length;
    for (int i = 0; i < watch->show.solver_count; i++) {
        if (!film_solver(&watch->solvers[i], watch->show.solvers[i], watch->maze,
                         seat_work(watch->visit->seat), error))
            return false;
        watch->length = MAX(watch->length, watch->generator.length + watch->solvers[i].length);
    }
    watch->position = MIN(watch->position, watch->generator.length + 1);
    seek(watch, watch->position);
    return true;
}

static void clear_films(Watch *watch) {
    clear_solvers(watch);
    film_free(&watch->generator);
    maze_free(&watch->generated);
    distances_free(&watch->distances);
    watch->from_start = false;
}

static bool set_up(Watch *watch, Error *error) {
    Show *show = &watch->show;
    clear_films(watch);
    watch->position = 0;
    watch->rest_until = 0;
    for (size_t i = 0; i < MAX_RACERS; i++) watch->cameras[i] = (Camera){0};
    watch->maze = show->drawn ? &show->drawn->maze : &watch->generated;
    if (show->any_size && !show->drawn) fit_recipe(&show->recipe, &show->rules, show->solver_count);
    if (!show->drawn &&
        !seat_allows_maze(watch->visit->seat, &(Draft){.generated = true, .recipe = show->recipe},
                          error))
        return false;
    return (show->drawn || film_generator(&watch->generator, &show->recipe, &watch->generated,
                                          seat_work(watch->visit->seat), error)) &&
           set_up_solvers(watch, error);
}

/* Skips an algorithm that cannot honour the options. */
static void next_algorithm(Recipe *recipe) {
    Error ignored;
    do recipe->algorithm = &ALGORITHMS[(recipe->algorithm - ALGORITHMS + 1) % ALGORITHM_COUNT];
    while (!recipe_check(recipe, &ignored));
}

static const Solver *solver_after(const Solver *solver) {
    return &SOLVERS[(solver - SOLVERS + 1) % SOLVER_COUNT];
}

static bool next_round(Watch *watch, Error *error) {
    Show *show = &watch->show;
    show->recipe.seed++;
    if (show->any_algorithm && !show->drawn) next_algorithm(&show->recipe);
    if (show->any_solver) show->solvers[0] = solver_after(show->solvers[0]);
    return set_up(watch, error);
}

/* The end of the act that is on, or of the next if this one is over. */
static uint32_t act_end(const Watch *watch) {
    return watch->position < watch->generator.length ? watch->generator.length : watch->length;
}

static bool advance(Watch *watch, int64_t elapsed, Error *error) {
    const int64_t now = ui_now(watch->visit->ui);
    if (watch->paused || now < watch->rest_until) return true;
    if (watch->position == watch->length) return !watch->show.loop || next_round(watch, error);
    const uint32_t end = act_end(watch);
    watch->owed += watch_speed(watch) * (double)MIN(elapsed, 2000) / 1000;
    const uint32_t frames = (uint32_t)MIN(watch->owed, (double)(end - watch->position));
    watch->owed = watch->position + frames == end ? 0 : watch->owed - frames;
    seek(watch, watch->position + frames);
    if (watch->position == end)
        watch->rest_until = now + (end == watch->length ? LOOP_REST_MS : REST_MS);
    return true;
}

static void toggle_race(Show *show) {
    static const int rivals[] = {2, 6, 8, 1};
    const int count = show->solver_count > 1 ? 1 : MAX_RACERS;
    show->solver_count = 1;
    for (size_t i = 0; show->solver_count < count; i++)
        if (&SOLVERS[rivals[i]] != show->solvers[0])
            show->solvers[show->solver_count++] = &SOLVERS[rivals[i]];
}

static bool respond(Watch *watch, int key, Error *error) {
    Show *show = &watch->show;
    switch (key) {
    case ' ':
        watch->paused = watch->position < watch->length && !watch->paused;
        if (watch->position == watch->length) seek(watch, 0);
        break;
    case '.':
    case ',':
    case KEY_CODE_RIGHT:
    case KEY_CODE_LEFT:
        watch->paused = true;
        seek(watch, key == '.' || key == KEY_CODE_RIGHT ? watch->position + 1
                                                        : watch->position - (watch->position > 0));
        break;
    case '+':
    case '=':
    case KEY_CODE_UP: watch->gear = MIN(watch->gear + 1, GEARS); break;
    case '-':
    case KEY_CODE_DOWN: watch->gear = MAX(watch->gear - 1, -GEARS); break;
    case 'e':
    case KEY_CODE_END:
        seek(watch, key == 'e' ? act_end(watch) : watch->length);
        watch->rest_until = ui_now(watch->visit->ui) + LOOP_REST_MS;
        break;
    case KEY_CODE_HOME: seek(watch, 0); break;
    case 'c': watch->by_distance = !watch->by_distance; break;
    case 's':
        show->solvers[0] = solver_after(show->solvers[0]);
        return set_up_solvers(watch, error);
    case 'r':
        toggle_race(show);
        /* A maze that was made to fill the window is made again to fit the panels. */
        if (show->any_size && !set_up(watch, error)) return false;
        watch->position = watch->length;
        return set_up_solvers(watch, error);
    case 'a':
    case 'n':
        if (key == 'n') show->recipe.seed = fresh_seed();
        else if (!show->drawn) next_algorithm(&show->recipe);
        return set_up(watch, error);
    case 'q': ui_leave(watch->visit->ui); break;
    default: break;
    }
    return true;
}

static void play_this_maze(Watch *watch) {
    const Show *show = &watch->show;
    Draft draft = draft_of(&show->recipe, &show->rules);
    Error error;
    clear_films(watch);
    if (!show->drawn || draft_copy(&draft, show->drawn, &error))
        play_screens(watch->visit, &(Wish){.kind = WISH_DRAFT, .draft = &draft});
    else visit_report(watch->visit, &error);
    draft_free(&draft);
}

static int64_t next_wake(const Watch *watch) {
    if (watch->paused || (watch->position == watch->length && !watch->show.loop)) return NEVER;
    return watch->rest_until > ui_now(watch->visit->ui) ? watch->rest_until : NEXT_FRAME;
}

static void explain_keys(Ui *ui) {
    Text text = {0};
    text_add(&text, "space\tpause, go on, or start again\n"
                    "left right , .\tone step back or forward\n"
                    "+ - up down\tfaster, slower\n"
                    "e\tskip to the end of this part\n"
                    "home end\tto the very start, the very end\n"
                    "c\tcolour by distance from the start\n"
                    "a\tthe next algorithm\n"
                    "s\tthe next solver\n"
                    "r\ta race of four solvers, or back to one\n"
                    "n\ta new maze\n"
                    "enter p\tplay this maze\n"
                    "esc\tback\n"
                    "q\tquit\n");
    page_through(ui, "Watching", &text);
    text_free(&text);
}

void watch_screen(Visit *visit, Show show) {
    Ui *ui = visit->ui;
    Watch watch = {.visit = visit, .show = show};
    Error error;
    bool ok = set_up(&watch, &error);
    while (ok && !ui_is_leaving(ui)) {
        const int64_t before = MAX(ui_now(ui), watch.rest_until);
        const Input input = ui_next(ui, watch_paint, &watch, next_wake(&watch));
        if (input.key == KEY_CODE_ENTER || input.key == 'p') play_this_maze(&watch);
        if (input.key == KEY_CODE_ENTER || input.key == 'p' || input.key == KEY_CODE_ESCAPE) break;
        if (input.key == '?') explain_keys(ui);
        ok = input.kind == INPUT_TIME ? advance(&watch, MAX(0, ui_now(ui) - before), &error)
                                      : respond(&watch, input.key, &error);
    }
    if (!ok) visit_report(visit, &error);
    clear_films(&watch);
}
