/* How many spoilt pictures are read right, and how many other pictures pass for mazes. The seeds
 * are none of those that the tests use. */
#include "defects.h"
#include "figures.h"

enum { PICTURES = 300, FIRST_SEED = 1000000 };

static void try_faults(int count, double least) {
    char text[40];
    int right = 0;
    for (int i = 0; i < PICTURES; i++) {
        Random random = random_seeded(FIRST_SEED * (uint64_t)count + (uint64_t)i);
        unsigned faults = 0;
        for (int added = 0; added < count;) {
            const Defect fault = random_below(&random, DEFECTS);
            added += !has_defect(faults, fault);
            faults |= 1U << fault;
        }
        const DrawStyle pencil = style_with(faults, &random);
        Maze maze = any_maze(&random, "");
        RgbImage photo = draw_on_grid(&maze, &pencil, &random);
        Text file = degrade(&photo, &pencil, faults, &random);
        right += reads_correctly(&file, &maze);
        free(photo.pixels);
        text_free(&file);
        maze_free(&maze);
    }
    figure_at_least(PRINT(text, "%d of the %d faults", count, DEFECTS), 100.0 * right / PICTURES,
                    least, "%");
}

static void try_scenes(void) {
    int refused = 0;
    for (int i = 0; i < PICTURES; i++) {
        Random random = random_seeded(FIRST_SEED + (uint64_t)i);
        RgbImage photo = draw_non_maze((NonMaze)(i % NON_MAZES), 400 + i, 400, &random);
        Text file =
            degrade(&photo, NULL, 1U << SHADOWED | 1U << GRAINY | 1U << COMPRESSED, &random);
        Maze maze;
        refused += !maze_read(file.bytes, file.length, NULL, &maze, &error);
        free(photo.pixels);
        text_free(&file);
        maze_free(&maze);
    }
    figure_at_least("other things, refused", 100.0 * refused / PICTURES, 99, "%");
}

int main(void) {
    printf("%d pictures each, read with every wall and both ends right\n", PICTURES);
    try_faults(1, 99);
    try_faults(3, 97);
    try_faults(6, 90);
    try_scenes();
    return figures_status();
}
