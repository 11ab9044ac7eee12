/* What a game costs a slow link and a shared server, at 80x24 on xterm-256color. */
#include "usage.h"

enum { QUIET_MS = 2, SEEDS = 5, KEY_ROUNDS = 600, MAX_GRAPH_STEPS = 400 };

/* The game saves bytes only where it believes the terminal to be remote. */
static const Setup OVER_SSH = {.environment = {"SSH_TTY=x"}};

static Player *open_maze(const char *code) {
    Player *player = player_start(OVER_SSH, "play %s", code);
    await(player, "q quit");
    drain(player, 50);
    return player;
}

static size_t step_bytes(Player *player, char letter) {
    const size_t before = player->received.length;
    walk(player, (char[]){letter, '\0'});
    REQUIRE(read_output(player, 5000), "no answer to a key");
    drain(player, QUIET_MS);
    return player->received.length - before;
}

/* The last step is left out: it brings the winning screen. */
static void walk_routes(const char *algorithm, const char *size, Grid grid, double *first_frame,
                        double *median_step, double *mean_step) {
    static double costs[1 << 16];
    size_t count = 0;
    double total = 0;
    *first_frame = 0;
    for (int seed = 1; seed <= SEEDS; seed++) {
        char code[64];
        Player *player =
            open_maze(PRINT(code, "%s:%s:%d:grid=%s", algorithm, size, seed, GRIDS[grid].name));
        *first_frame = MAX(*first_frame, (double)player->received.length);
        for (const char *route = grid ? arrows_of_route(code, 0, MAX_GRAPH_STEPS) : route_of(code);
             route[1] && count < COUNT(costs); route++)
            total += costs[count++] = (double)step_bytes(player, *route);
        quit(player);
    }
    *median_step = median(costs, count);
    *mean_step = total / (double)count;
}

static void measure_steps(void) {
    double first_frame, median_step, mean_step;
    walk_routes("backtracker", "19x10", GRID_SQUARE, &first_frame, &median_step, &mean_step);
    figure_at_most("first frame, 19x10", first_frame, 4500, "bytes");
    figure_at_most("a step with no scrolling, median", median_step, 150, "bytes");
    double largest = 0;
    for (size_t i = 0; i < ALGORITHM_COUNT; i++) {
        char text[80];
        walk_routes(ALGORITHMS[i].name, "100x100", GRID_SQUARE, &first_frame, &median_step,
                    &mean_step);
        figure_at_most(PRINT(text, "a step with scrolling, mean: %s", ALGORITHMS[i].name),
                       mean_step, 400, "bytes");
        largest = MAX(largest, first_frame);
    }
    figure_at_most("first frame, 100x100", largest, 4500, "bytes");
}

static void measure_grid_steps(Grid grid, const char *fitting, const char *scrolling) {
    double first_frame, median_step, mean_step;
    char text[80];
    walk_routes("backtracker", fitting, grid, &first_frame, &median_step, &mean_step);
    figure_at_most(PRINT(text, "%s: first frame", GRIDS[grid].name), first_frame, 4500, "bytes");
    figure_at_most(PRINT(text, "%s: a key with no scrolling, median", GRIDS[grid].name),
                   median_step, 150, "bytes");
    walk_routes("wilson", scrolling, grid, &first_frame, &median_step, &mean_step);
    figure_at_most(PRINT(text, "%s: a key with scrolling, mean", GRIDS[grid].name), mean_step, 400,
                   "bytes");
}

static void measure_idling(void) {
    Player *player = open_maze("backtracker:19x10:1");
    step_bytes(player, *route_of("backtracker:19x10:1"));
    measure_idle(player, "in a maze", 40, 1.5);
    press(player, "p");
    measure_idle(player, "in a pause", 0, 0);
    quit(player);
    player = player_start(DEFAULT_SETUP, "%s", "");
    await(player, "q quit");
    measure_idle(player, "in the title menu", 0, 0);
    quit(player);
}

static void measure_key_cpu(void) {
    static const char *const codes[] = {"backtracker:20x10:1", "backtracker:1000x1000:1"};
    double work[2];
    for (size_t i = 0; i < COUNT(codes); i++) {
        Player *player = open_maze(codes[i]);
        const char *route = route_of(codes[i]);
        const double before = sum_over_threads(player, "schedstat", "");
        for (int key = 0; key < KEY_ROUNDS; key++) step_bytes(player, shuttle_move(route, key));
        work[i] = sum_over_threads(player, "schedstat", "") - before;
        quit(player);
    }
    char text[80];
    figure_at_most(
        PRINT(text, "work per key, 1000x1000 (%.0f us) against 20x10", work[1] / KEY_ROUNDS / 1000),
        work[1] / work[0], 1.5, "times");
}

int main(void) {
    puts("On the wire");
    measure_steps();
    measure_grid_steps(GRID_HEX, "19x9", "100x100");
    measure_grid_steps(GRID_TRIANGLE, "25x6", "100x100");
    measure_grid_steps(GRID_POLAR, "5x1", "50x1");
    measure_idling();
    measure_key_cpu();
    measure_memory("daily", DEFAULT_SETUP, "memory per hosted player, PSS with 50 running");
    return figures_status();
}
