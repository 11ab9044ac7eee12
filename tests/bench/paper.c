/* Times books, GIFs and packs of levels, as whole processes. */
#include "timed_run.h"

#include <sys/stat.h>

enum { SEEDS = 5 };

static double size_of(const char *path) {
    struct stat about;
    REQUIRE(stat(path, &about) == 0, "%s was not written", path);
    return (double)about.st_size;
}

/* The bound is for 200 pages. Large mazes need many pages of answers, so fewer of them make that.
 */
static void time_book(const char *folder, const char *name, const char *count, const char *option,
                      const char *value) {
    double seconds[SEEDS];
    char text[16];
    for (int seed = 0; seed < SEEDS; seed++)
        seconds[seed] = RUN_TIMED("MAZEPLAY", "book", "--count", count, option, value, "--seed",
                                  PRINT(text, "%d", seed), "-o", path_in(folder, "book.pdf"))
                            .seconds;
    figure_at_most(name, median(seconds, SEEDS), 2, "s");
}

static void time_gifs(const char *folder, const char *size) {
    double seconds = 0, bytes = 0;
    char text[64];
    for (size_t i = 0; i <= ALGORITHM_COUNT; i++) {
        const char *path = path_in(folder, "film.gif");
        const bool race = i == ALGORITHM_COUNT;
        const RunCost cost = RUN_TIMED("MAZEPLAY", "watch", "-s", size, "--seed", "1", "-o", path,
                                       race ? "--solver" : "-a",
                                       race ? "bfs,dfs,astar,tremaux" : ALGORITHMS[i].name);
        seconds = MAX(seconds, cost.seconds);
        bytes = MAX(bytes, size_of(path));
    }
    figure_at_most(PRINT(text, "%s, the slowest", size), seconds, 5, "s");
    figure_at_most(PRINT(text, "%s, the largest", size), bytes / 1e6, 2, "MB");
}

static double time_gif(const char *folder, const char *code, const char *solvers) {
    const char *path = path_in(folder, "film.gif");
    return (solvers ? RUN_TIMED("MAZEPLAY", "watch", code, "-o", path, "--solver", solvers)
                    : RUN_TIMED("MAZEPLAY", "watch", code, "-o", path))
        .seconds;
}

static void time_growth(const char *folder, const char *name, const char *small, const char *large,
                        const char *solvers) {
    const double before = time_gif(folder, small, solvers);
    figure_at_most(name, time_gif(folder, large, solvers) / before, 5, "x");
}

/* Adds levels to the folder until it has `count`, and times listing them. */
static double time_pack(const char *folder, int from, int count) {
    double seconds[SEEDS];
    char name[32];
    for (int i = from; i < count; i++)
        put_file(path_in(folder, PRINT(name, "%d.ini", i)), "size = 4x4\n");
    for (int i = 0; i < SEEDS; i++)
        seconds[i] = RUN_TIMED("MAZEPLAY", "list", "levels", "--levels", folder).seconds;
    return median(seconds, SEEDS);
}

int main(void) {
    const char *folder = scratch_folder();
    puts("a book of 200 pages or more, with its answers");
    time_book(folder, "200 in mixed shapes", "200", "--paper", "a4");
    time_book(folder, "200 for children", "200", "--style", "children");
    time_book(folder, "200 of 30x40", "200", "--size", "30x40");
    time_book(folder, "200 with keys and gems", "200", "--rules", "keys=2,gems=3");
    time_book(folder, "140 for adults", "140", "--style", "adults");
    time_book(folder, "100 hard", "100", "--difficulty", "hard");
    puts("a GIF of each generator, and of a race of four solvers");
    time_gifs(folder, "19x10");
    time_gifs(folder, "130x130");
    puts("a GIF of four times the cells takes");
    time_growth(folder, "backtracker, to 2000x2000", "backtracker:1000x1000:1",
                "backtracker:2000x2000:1", NULL);
    time_growth(folder, "origin-shift, to 400x400", "origin-shift:200x200:1",
                "origin-shift:400x400:1", NULL);
    time_growth(folder, "a race, to 2000x2000", "prim:1000x1000:1", "prim:2000x2000:1",
                "bfs,dfs,astar,tremaux");
    puts("a pack of ten times the levels takes");
    const double few = time_pack(folder, 0, 3000);
    figure_at_most("to 30,000", time_pack(folder, 3000, 30000) / few, 13, "x");
    return figures_status();
}
