/* Measures how many degraded pictures are read correctly, and how many pictures of other things are
 * rejected. The seeds differ from those of the tests. */
#include "defects.h"
#include "figures.h"

enum { PICTURES = 300, FIRST_SEED = 1000000 };

static void try_defects(int count, double min) {
    char text[40];
    int right = 0;
    for (int i = 0; i < PICTURES; i++) {
        Random random = random_seeded(FIRST_SEED * (uint64_t)count + (uint64_t)i);
        unsigned defects = 0;
        for (int added = 0; added < count;) {
            const Defect defect = random_below(&random, DEFECTS);
            added += !has_defect(defects, defect);
            defects |= 1U << defect;
        }
        const DrawStyle style = style_with(defects, &random);
        Maze maze = any_maze(&random, "");
        RgbImage photo = draw_on_grid(&maze, &style, &random);
        Text file = degrade(&photo, &style, defects, &random);
        right += reads_correctly(&file, &maze);
        free(photo.pixels);
        text_free(&file);
        maze_free(&maze);
    }
    figure_at_least(PRINT(text, "%d of the %d defects", count, DEFECTS), 100.0 * right / PICTURES,
                    min, "%");
}

static void try_non_mazes(void) {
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
    try_defects(1, 99);
    try_defects(3, 97);
    try_defects(6, 90);
    try_non_mazes();
    return figures_status();
}
