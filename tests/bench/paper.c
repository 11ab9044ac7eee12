/* Books and films, as whole processes. */
#include "processes.h"

#include <sys/stat.h>

enum { SEEDS = 5 };

static double size_of(const char *path) {
    struct stat about;
    REQUIRE(stat(path, &about) == 0, "%s was not written", path);
    return (double)about.st_size;
}

static void time_book(const char *folder, const char *name, const char *option, const char *value) {
    double seconds[SEEDS];
    char text[16];
    for (int seed = 0; seed < SEEDS; seed++)
        seconds[seed] = RUN_TIMED("MAZEPLAY", "book", "--count", "200", option, value, "--seed",
                                  PRINT(text, "%d", seed), "-o", path_in(folder, "book.pdf"))
                            .seconds;
    figure_at_most(name, median(seconds, SEEDS), 2, "s");
}

static void time_films(const char *folder, const char *size) {
    double seconds = 0, bytes = 0;
    char text[64];
    for (size_t i = 0; i <= ALGORITHM_COUNT; i++) {
        const char *path = path_in(folder, "film.gif");
        const bool race = i == ALGORITHM_COUNT;
        const Cost cost = RUN_TIMED("MAZEPLAY", "watch", "-s", size, "--seed", "1", "-o", path,
                                    race ? "--solver" : "-a",
                                    race ? "bfs,dfs,astar,tremaux" : ALGORITHMS[i].name);
        seconds = MAX(seconds, cost.seconds);
        bytes = MAX(bytes, size_of(path));
    }
    figure_at_most(PRINT(text, "%s, the slowest", size), seconds, 5, "s");
    figure_at_most(PRINT(text, "%s, the largest", size), bytes / 1e6, 2, "MB");
}

int main(void) {
    const char *folder = scratch_folder();
    puts("a book of 200 pages of puzzles and 34 of answers");
    time_book(folder, "mixed shapes", "--paper", "a4");
    time_book(folder, "hard, in mixed shapes", "--difficulty", "hard");
    time_book(folder, "30x40", "--size", "30x40");
    time_book(folder, "keys and gems", "--rules", "keys=2,gems=3");
    puts("a film of each generator, and of a race of four solvers");
    time_films(folder, "19x10");
    time_films(folder, "130x130");
    return figures_status();
}
