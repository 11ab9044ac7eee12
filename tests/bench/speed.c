/* Whole processes, timed beside the yardstick. The two take turns, so both meet the same noise. */
#include "processes.h"

#include <math.h>

enum { SEEDS = 11, LARGE_SEEDS = 5, YARDSTICK_ALGORITHMS = 5, SIDE = 1000, LARGE_SIDE = 3162 };

static Cost ours(const char *algorithm, int side, int seed, bool solving) {
    char code[64];
    PRINT(code, "%s:%dx%d:%d", algorithm, side, side, seed + 1);
    return solving ? RUN_TIMED("MAZEPLAY", "solve", code, "--json")
                   : RUN_TIMED("MAZEPLAY", "generate", code, "-f", "checksum");
}

static double beside_yardstick(const char *algorithm, bool solving) {
    double times[2][SEEDS];
    char text[80];
    for (int seed = 0; seed < SEEDS; seed++) {
        times[0][seed] = RUN_TIMED("YARDSTICK", algorithm, "1000", PRINT(text, "%d", seed + 1),
                                   solving ? "solve" : NULL)
                             .seconds;
        times[1][seed] = ours(algorithm, SIDE, seed, solving).seconds;
    }
    const double theirs = median(times[0], SEEDS), own = median(times[1], SEEDS);
    figure_at_least(PRINT(text, "%s (%.1f ms against %.1f)", algorithm, own * 1000, theirs * 1000),
                    theirs / own, solving ? 2.5 : 3, "times");
    return theirs / own;
}

static void beside_backtracker(const char *algorithm) {
    double times[2][SEEDS];
    for (int seed = 0; seed < SEEDS; seed++)
        for (int i = 0; i < 2; i++)
            times[i][seed] = ours(i ? algorithm : "backtracker", SIDE, seed, false).seconds;
    figure_at_most(algorithm, median(times[1], SEEDS) / median(times[0], SEEDS), 2, "times");
}

static void ten_times_the_cells(const char *algorithm) {
    double small[SEEDS], large[LARGE_SEEDS], bytes = 0;
    char text[80];
    for (int seed = 0; seed < SEEDS; seed++) {
        small[seed] = ours(algorithm, SIDE, seed, false).seconds;
        if (seed % 2 == 0) continue;
        const Cost cost = ours(algorithm, LARGE_SIDE, seed, false);
        large[seed / 2] = cost.seconds;
        bytes = MAX(bytes, cost.bytes);
    }
    const bool kruskal = same_word(algorithm, "kruskal"),
               walks = same_word(algorithm, "wilson") || same_word(algorithm, "aldous-broder");
    const bool lists = same_word(algorithm, "prim") || same_word(algorithm, "growing-tree");
    figure_at_most(PRINT(text, "%s, time", algorithm),
                   median(large, LARGE_SEEDS) / median(small, SEEDS),
                   kruskal ? 35
                   : walks ? 25
                           : 16,
                   "times");
    figure_at_most(PRINT(text, "%s, peak memory", algorithm), bytes / LARGE_SIDE / LARGE_SIDE,
                   kruskal ? 14
                   : lists ? 6
                           : 2,
                   "B/cell");
}

int main(void) {
    double product = 1;
    puts("generate at 1000x1000: as fast as the yardstick");
    for (int i = 0; i < YARDSTICK_ALGORITHMS; i++)
        product *= beside_yardstick(ALGORITHMS[i].name, false);
    figure_at_least("geometric mean", pow(product, 1.0 / YARDSTICK_ALGORITHMS), 4, "times");
    puts("solve --json at 1000x1000: as fast as the yardstick");
    for (int i = 0; i < YARDSTICK_ALGORITHMS; i++) beside_yardstick(ALGORITHMS[i].name, true);
    puts("generate at 1000x1000: the time of our backtracker");
    for (int i = YARDSTICK_ALGORITHMS + 1; i < ALGORITHM_COUNT; i++)
        beside_backtracker(ALGORITHMS[i].name);
    puts("generate at 3162x3162, against 1000x1000");
    for (int i = 0; i < ALGORITHM_COUNT; i++) ten_times_the_cells(ALGORITHMS[i].name);
    return figures_status();
}
