/* The keys and the pace of the watch screen. */
#include "theatre.h"

#include <stdlib.h>

enum { ACT_SECONDS = 12, SLOWEST_USUAL = 14, REST_MS = 900, LOOP_REST_MS = 2500, GEARS = 8 };

/* An act takes about the same time whatever the algorithm. A solver that dawdles does not speed
 * up the race past following. */
double theatre_speed(const Theatre *theatre) {
    const uint32_t solving =
        MIN(theatre->length - theatre->generator.length, 6 * maze_cell_count(theatre->maze));
    const double usual =
        MAX(SLOWEST_USUAL,
            (theatre_is_generating(theatre) ? theatre->generator.length : solving) / ACT_SECONDS);
    return usual * (1 << (theatre->gear + GEARS)) / (1 << GEARS);
}

static void seek(Theatre *theatre, uint32_t position) {
    const Observer *progress = ui_progress(theatre->ui);
    const uint32_t first_act = theatre->generator.length;
    Error error;
    theatre->position = position = MIN(position, theatre->length);
    bool ok = !theatre_is_generating(theatre) ||
              film_seek(&theatre->generator, position, progress, &error);
    for (int i = 0; ok && position >= first_act && i < theatre->show.solver_count; i++)
        ok = film_seek(&theatre->solvers[i], position - first_act, progress, &error);
    if (ok) return;
    ui_report(theatre->ui, &error);
    theatre->paused = true;
}

static void clear_solvers(Theatre *theatre) {
    for (size_t i = 0; i < MAX_RACERS; i++) film_free(&theatre->solvers[i]);
}

static bool stage_solvers(Theatre *theatre, Error *error) {
    clear_solvers(theatre);
    theatre->length = theatre->generator.length;
    for (int i = 0; i < theatre->show.solver_count; i++) {
        if (!film_solver(&theatre->solvers[i], theatre->show.solvers[i], theatre->maze,
                         ui_progress(theatre->ui), error))
            return false;
        theatre->length =
            MAX(theatre->length, theatre->generator.length + theatre->solvers[i].length);
    }
    theatre->position = MIN(theatre->position, theatre->generator.length + 1);
    seek(theatre, theatre->position);
    return true;
}

static void clear_stage(Theatre *theatre) {
    clear_solvers(theatre);
    film_free(&theatre->generator);
    maze_free(&theatre->generated);
    distances_free(&theatre->distances);
    theatre->from_start = false;
}

static bool stage(Theatre *theatre, Error *error) {
    Show *show = &theatre->show;
    clear_stage(theatre);
    theatre->position = 0;
    theatre->rest_until = 0;
    for (size_t i = 0; i < MAX_RACERS; i++) theatre->cameras[i] = (Camera){0};
    theatre->maze = show->drawn ? show->drawn : &theatre->generated;
    if (show->any_size && !show->drawn)
        ui_fit_recipe(&show->recipe, &(Rules){0}, show->solver_count);
    if (!show->drawn && theatre->ui->options->shared && !hosted_size_allowed(&show->recipe, error))
        return false;
    return (show->drawn || film_generator(&theatre->generator, &show->recipe, &theatre->generated,
                                          ui_progress(theatre->ui), error)) &&
           stage_solvers(theatre, error);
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

static bool next_round(Theatre *theatre, Error *error) {
    Show *show = &theatre->show;
    show->recipe.seed++;
    if (show->any_algorithm && !show->drawn) next_algorithm(&show->recipe);
    if (show->any_solver) show->solvers[0] = solver_after(show->solvers[0]);
    return stage(theatre, error);
}

/* The end of the act that is on, or of the next if this one is over. */
static uint32_t act_end(const Theatre *theatre) {
    return theatre->position < theatre->generator.length ? theatre->generator.length
                                                         : theatre->length;
}

static bool advance(Theatre *theatre, int64_t elapsed, Error *error) {
    const int64_t now = ui_now(theatre->ui);
    if (theatre->paused || now < theatre->rest_until) return true;
    if (theatre->position == theatre->length)
        return !theatre->show.loop || next_round(theatre, error);
    const uint32_t end = act_end(theatre);
    theatre->owed += theatre_speed(theatre) * (double)MIN(elapsed, 2000) / 1000;
    const uint32_t frames = (uint32_t)MIN(theatre->owed, (double)(end - theatre->position));
    theatre->owed = theatre->position + frames == end ? 0 : theatre->owed - frames;
    seek(theatre, theatre->position + frames);
    if (theatre->position == end)
        theatre->rest_until = now + (end == theatre->length ? LOOP_REST_MS : REST_MS);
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

static bool respond(Theatre *theatre, int key, Error *error) {
    Show *show = &theatre->show;
    switch (key) {
    case ' ':
        theatre->paused = theatre->position < theatre->length && !theatre->paused;
        if (theatre->position == theatre->length) seek(theatre, 0);
        break;
    case '.':
    case ',':
    case KEY_CODE_RIGHT:
    case KEY_CODE_LEFT:
        theatre->paused = true;
        seek(theatre, key == '.' || key == KEY_CODE_RIGHT
                          ? theatre->position + 1
                          : theatre->position - (theatre->position > 0));
        break;
    case '+':
    case '=':
    case KEY_CODE_UP: theatre->gear = MIN(theatre->gear + 1, GEARS); break;
    case '-':
    case KEY_CODE_DOWN: theatre->gear = MAX(theatre->gear - 1, -GEARS); break;
    case 'e':
    case KEY_CODE_END:
        seek(theatre, key == 'e' ? act_end(theatre) : theatre->length);
        theatre->rest_until = ui_now(theatre->ui) + LOOP_REST_MS;
        break;
    case KEY_CODE_HOME: seek(theatre, 0); break;
    case 'c': theatre->by_distance = !theatre->by_distance; break;
    case 's':
        show->solvers[0] = solver_after(show->solvers[0]);
        return stage_solvers(theatre, error);
    case 'r':
        toggle_race(show);
        /* A maze that was made to fill the window is made again to fit the panels. */
        if (show->any_size && !stage(theatre, error)) return false;
        theatre->position = theatre->length;
        return stage_solvers(theatre, error);
    case 'a':
    case 'n':
        if (key == 'n') show->recipe.seed = fresh_seed();
        else if (!show->drawn) next_algorithm(&show->recipe);
        return stage(theatre, error);
    case 'q': theatre->ui->leaving = true; break;
    default: break;
    }
    return true;
}

static void play_this_maze(Theatre *theatre) {
    Ui *ui = theatre->ui;
    Error error;
    char *source = theatre->show.drawn
                       ? draft_code(&(Draft){.maze = *theatre->maze}, &error)
                       : copy_string(code_write(&theatre->show.recipe).text, &error);
    clear_stage(theatre);
    Game *game = source ? game_new(source, &(Rules){0}, ui_progress(ui), &error) : NULL;
    free(source);
    if (game) ui_play(ui, game, NULL);
    else ui_report(ui, &error);
}

static int64_t next_wake(const Theatre *theatre) {
    if (theatre->paused || (theatre->position == theatre->length && !theatre->show.loop))
        return NEVER;
    return theatre->rest_until > ui_now(theatre->ui) ? theatre->rest_until : NEXT_FRAME;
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
                    "esc\tback to the menu\n"
                    "q\tquit\n");
    page_through(ui, "Watching", &text);
    text_free(&text);
}

void ui_watch(Ui *ui, Show show) {
    Theatre theatre = {.ui = ui, .show = show};
    Error error;
    bool ok = stage(&theatre, &error);
    while (ok && !ui->leaving) {
        const int64_t before = MAX(ui_now(ui), theatre.rest_until);
        const Input input = ui_next(ui, theatre_paint, &theatre, next_wake(&theatre));
        if (input.key == KEY_CODE_ENTER || input.key == 'p') play_this_maze(&theatre);
        if (input.key == KEY_CODE_ENTER || input.key == 'p' || input.key == KEY_CODE_ESCAPE) break;
        if (input.key == '?') explain_keys(ui);
        ok = input.kind == INPUT_TIME ? advance(&theatre, MAX(0, ui_now(ui) - before), &error)
                                      : respond(&theatre, input.key, &error);
    }
    if (!ok) ui_report(ui, &error);
    clear_stage(&theatre);
}
