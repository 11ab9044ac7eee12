/* Times whole processes against the yardstick, a reference program. The two take turns on one core,
 * so both meet the same noise. */
/* NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): for sched_getcpu */
#define _GNU_SOURCE
#include "timed_run.h"

#include <mazeplay/engine/game/checkpoint.h>
#include <mazeplay/engine/maze/grid.h>

#include <math.h>
#include <sched.h>

enum {
    SEEDS = 11,
    MANY_SEEDS = 31,
    LARGE_SEEDS = 5,
    YARDSTICK_ALGORITHMS = 5,
    SIDE = 1000,
    LARGE_SIDE = 3162
};

static RunCost run_mazeplay(const char *algorithm, int side, int seed, bool solving) {
    char code[64];
    PRINT(code, "%s:%dx%d:%d", algorithm, side, side, seed + 1);
    return solving ? RUN_TIMED("MAZEPLAY", "solve", code, "--json")
                   : RUN_TIMED("MAZEPLAY", "generate", code, "-f", "checksum");
}

static double compare_with_yardstick(const char *algorithm, bool solving) {
    double times[2][SEEDS];
    char text[80];
    for (int seed = 0; seed < SEEDS; seed++) {
        times[0][seed] = RUN_TIMED("YARDSTICK", algorithm, "1000", PRINT(text, "%d", seed + 1),
                                   solving ? "solve" : NULL)
                             .seconds;
        times[1][seed] = run_mazeplay(algorithm, SIDE, seed, solving).seconds;
    }
    const double theirs = median(times[0], SEEDS), own = median(times[1], SEEDS);
    figure_at_least(PRINT(text, "%s (%.1f ms against %.1f)", algorithm, own * 1000, theirs * 1000),
                    theirs / own, solving ? 2.5 : 3, "times");
    return theirs / own;
}

static double seconds_for(const char *code) {
    double times[LARGE_SEEDS];
    for (int i = 0; i < LARGE_SEEDS; i++)
        times[i] = RUN_TIMED("MAZEPLAY", "generate", code, "-f", "checksum").seconds;
    return median(times, LARGE_SEEDS);
}

static void compare_with_backtracker(const char *algorithm) {
    static const struct {
        const char *name;
        double min;
    } bounds[] = {{"backtracker", 4.5},  {"eller", 5},        {"division", 10},
                  {"sidewinder", 8},     {"binary-tree", 10}, {"hunt-and-kill", 3},
                  {"growing-tree", 2},   {"true-prim", 1.5},  {"growing-forest", 1.5},
                  {"origin-shift", 0.25}};
    const int row = FIND_NAME("", algorithm, bounds, &error);
    if (row < 0) return;
    double times[2][MANY_SEEDS];
    char text[80];
    for (int seed = 0; seed < MANY_SEEDS; seed++) {
        times[0][seed] =
            RUN_TIMED("YARDSTICK", "backtracker", "1000", PRINT(text, "%d", seed + 1)).seconds;
        times[1][seed] = run_mazeplay(algorithm, SIDE, seed, false).seconds;
    }
    const double theirs = median(times[0], MANY_SEEDS), own = median(times[1], MANY_SEEDS);
    figure_at_least(PRINT(text, "%s (%.1f ms against %.1f)", algorithm, own * 1000, theirs * 1000),
                    theirs / own, bounds[row].min, "times");
}

static void measure_long_work(void) {
    static const char *const mazes[] = {"backtracker:1000x1000:1", "wilson:1000x1000:1",
                                        "prim:1000x1000:1", "prim:1000x1000:1:braid=30"};
    char code[80];
    figure_at_most("32 floors of 200x200 against 8",
                   seconds_for("prim:200x200:1:floors=32,ends=far") /
                       seconds_for("prim:200x200:1:floors=8,ends=far"),
                   6, "times");
    for (size_t i = 0; i < COUNT(mazes); i++) {
        PRINT(code, "%s+keys=4,gems=8", mazes[i]);
        figure_at_most(code, seconds_for(code), i < 3 ? 0.3 : 1.2, "s");
    }
}

/* Steps back further than the interval between checkpoints, so that the mean includes the steps
 * that replay the whole run. */
static void measure_stepping_back(void) {
    enum { ACTIONS = 100000, STEPS = 5000 };
    static const char code[] = "backtracker:100x100:1";
    const char *route = route_of(code);
    Game *game = game_of(code, "fog");
    ReplayCheckpoint checkpoint = {0};
    for (int i = 0; i < ACTIONS; i++)
        MUST(game_act(game, (Action){(uint32_t)i, shuttle_move(route, i)}, &error));
    Journal run = game_take_journal(game);
    const double began = seconds_now();
    MUST(game_seek(game, &run, ACTIONS, &checkpoint, &error));
    const double at_end = seconds_now();
    for (size_t i = 1; i <= STEPS; i++)
        MUST(game_seek(game, &run, ACTIONS - i, &checkpoint, &error));
    const double step = (seconds_now() - at_end) / STEPS;
    char text[80];
    figure_at_least(PRINT(text, "a step back (%.2f ms) against the whole run", step * 1000),
                    (at_end - began) / step, 5, "times");
    checkpoint_free(&checkpoint);
    journal_free(&run);
    game_free(game);
}

static void put_moving_ai_map(const char *path, const Text *blocks) {
    Text map = {0};
    text_addf(&map, "type octile\nheight %d\nwidth %d\nmap\n", 2 * SIDE + 1, 2 * SIDE + 1);
    for (const char *c = blocks->bytes; *c; c++)
        text_add(&map, *c == '\n' ? "\n" : *c == '#' ? "@" : ".");
    put_file(path, map.bytes);
    text_free(&map);
}

/* Both sides end in a checksum, so that writing does not count. */
static void compare_reading_with_generating(const char *kind, const char *path) {
    double times[2][MANY_SEEDS];
    char text[80];
    for (int seed = 0; seed < MANY_SEEDS; seed++) {
        times[0][seed] = run_mazeplay("backtracker", SIDE, seed, false).seconds;
        times[1][seed] = RUN_TIMED("MAZEPLAY", "convert", path, "-f", "checksum").seconds;
    }
    const double generating = median(times[0], MANY_SEEDS), reading = median(times[1], MANY_SEEDS);
    figure_at_most(
        PRINT(text, "%s (%.1f ms against %.1f)", kind, reading * 1000, generating * 1000),
        reading / generating, 3, "times");
}

static void measure_reading(void) {
    const char *path = path_in(scratch_folder(), "maze");
    Maze maze = maze_of("backtracker:%dx%d:1", SIDE, SIDE);
    Text blocks = document_written(&(MazeDocument){.maze = &maze}, FORMAT_BLOCKS);
    put_file(path, blocks.bytes);
    compare_reading_with_generating("blocks", path);
    put_moving_ai_map(path, &blocks);
    compare_reading_with_generating("Moving AI map", path);
    text_free(&blocks);
    maze_free(&maze);
}

static bool walks_at_random(const char *algorithm) {
    return equals_nocase(algorithm, "wilson") || equals_nocase(algorithm, "aldous-broder") ||
           equals_nocase(algorithm, "origin-shift");
}

static void measure_scaling(const char *algorithm) {
    double small[SEEDS], large[LARGE_SEEDS], bytes = 0;
    char text[80];
    for (int seed = 0; seed < SEEDS; seed++) {
        small[seed] = run_mazeplay(algorithm, SIDE, seed, false).seconds;
        if (seed % 2 == 0) continue;
        const RunCost cost = run_mazeplay(algorithm, LARGE_SIDE, seed, false);
        large[seed / 2] = cost.seconds;
        bytes = MAX(bytes, cost.bytes);
    }
    const bool kruskal = equals_nocase(algorithm, "kruskal"), walks = walks_at_random(algorithm);
    const bool lists = equals_nocase(algorithm, "prim") ||
                       equals_nocase(algorithm, "growing-tree") ||
                       equals_nocase(algorithm, "true-prim");
    figure_at_most(PRINT(text, "%s, time", algorithm),
                   median(large, LARGE_SEEDS) / median(small, SEEDS),
                   kruskal ? 35
                   : walks ? 25
                           : 16,
                   "times");
    figure_at_most(PRINT(text, "%s, peak memory", algorithm), bytes / LARGE_SIDE / LARGE_SIDE,
                   kruskal                                      ? 14
                   : equals_nocase(algorithm, "growing-forest") ? 10
                   : lists                                      ? 6
                                                                : 2,
                   "B/cell");
}

/* `side` is that of a square with about as many cells. The cost is per cell. */
static RunCost run_on_grid(const char *algorithm, Grid grid, int side, int seed) {
    const int height = grid == GRID_POLAR ? 1 : side;
    int width = side;
    while (grid_cell_count(grid, width - 1, height) >= (int64_t)side * side) width--;
    char code[64];
    const RunCost cost = RUN_TIMED(
        "MAZEPLAY", "generate",
        PRINT(code, "%s:%dx%d:%d:grid=%s", algorithm, width, height, seed + 1, GRIDS[grid].name),
        "-f", "checksum");
    const double cells = (double)grid_cell_count(grid, width, height);
    return (RunCost){cost.seconds / cells, cost.bytes / cells};
}

static void compare_with_squares(const char *algorithm, Grid grid) {
    enum { FEW_SEEDS = 3 };
    double square[SEEDS], small[SEEDS], large[FEW_SEEDS], bytes = 0;
    char text[80];
    for (int seed = 0; seed < SEEDS; seed++) {
        square[seed] = run_on_grid(algorithm, GRID_SQUARE, SIDE, seed).seconds;
        const RunCost cost = run_on_grid(algorithm, grid, SIDE, seed);
        small[seed] = cost.seconds;
        bytes = MAX(bytes, cost.bytes);
    }
    const char *name = GRIDS[grid].name;
    figure_at_most(PRINT(text, "%s, %s: over squares", algorithm, name),
                   median(small, SEEDS) / median(square, SEEDS), 4, "times");
    figure_at_most(PRINT(text, "%s, %s: peak memory", algorithm, name), bytes, 16, "B/cell");
    if (walks_at_random(algorithm)) return;
    for (int seed = 0; seed < FEW_SEEDS; seed++)
        large[seed] = run_on_grid(algorithm, grid, LARGE_SIDE, seed).seconds;
    figure_at_most(PRINT(text, "%s, %s: ten times the cells", algorithm, name),
                   10 * median(large, FEW_SEEDS) / median(small, SEEDS), 16, "times");
}

/* Two programs that take turns tend to get a core each, and shared cores differ by a third. */
static void keep_to_one_core(void) {
#ifdef __linux__
    const int core = sched_getcpu();
    REQUIRE(core >= 0, "cannot tell which core this is");
    cpu_set_t cores;
    CPU_ZERO(&cores);
    CPU_SET((size_t)core, &cores);
    REQUIRE(sched_setaffinity(0, sizeof cores, &cores) == 0, "cannot keep to core %d", core);
#endif
}

/* With an argument, it leaves out the largest mazes and the other grids. */
int main(int argc, char **argv) {
    (void)argv;
    double product = 1;
    keep_to_one_core();
    puts("generate at 1000x1000: as fast as the yardstick");
    for (int i = 0; i < YARDSTICK_ALGORITHMS; i++)
        product *= compare_with_yardstick(ALGORITHMS[i].name, false);
    figure_at_least("geometric mean", pow(product, 1.0 / YARDSTICK_ALGORITHMS), 4, "times");
    puts("solve --json at 1000x1000: as fast as the yardstick");
    for (int i = 0; i < YARDSTICK_ALGORITHMS; i++) compare_with_yardstick(ALGORITHMS[i].name, true);
    puts("generate at 1000x1000: as fast as the yardstick's backtracker");
    for (int i = 0; i < ALGORITHM_COUNT; i++) compare_with_backtracker(ALGORITHMS[i].name);
    puts("read 2001x2001 characters, against generating that maze");
    measure_reading();
    puts("long work");
    measure_long_work();
    measure_stepping_back();
    if (argc > 1) return figures_status();
    puts("generate at 3162x3162, against 1000x1000");
    for (int i = 0; i < ALGORITHM_COUNT; i++) measure_scaling(ALGORITHMS[i].name);
    puts("generate a million cells on the other grids");
    for (const Algorithm *algorithm = ALGORITHMS; algorithm < ALGORITHMS + ALGORITHM_COUNT;
         algorithm++)
        for (Grid grid = GRID_HEX; grid < GRID_COUNT && algorithm->carve_graph; grid++)
            compare_with_squares(algorithm->name, grid);
    return figures_status();
}
