/* Tests the scanning of mazes on a square grid, in degraded pictures. */
#include "defects.h"

/* Frees the maze. */
static void assert_scans(Maze maze, const DrawStyle *style, unsigned defects, Random *random,
                         int seed) {
    RgbImage photo = draw_on_grid(&maze, style, random);
    Text file = degrade(&photo, style, defects, random);
    REQUIRE(reads_correctly(&file, &maze), "seed %d, defects %#x: %s", seed, defects, error.text);
    free(photo.pixels);
    text_free(&file);
    maze_free(&maze);
}

static void try_defects(unsigned defects, int seed) {
    Random random = random_seeded((uint64_t)seed << 16 | defects);
    const DrawStyle style = style_with(defects, &random);
    assert_scans(any_maze(&random, ""), &style, defects, &random, seed);
}

TEST(each_defect_alone) {
    for (Defect defect = 0; defect < DEFECTS; defect++)
        for (int seed = 0; seed < 8; seed++) try_defects(1U << defect, seed);
}

TEST(each_pair_of_defects) {
    for (Defect first = 0; first < DEFECTS; first++)
        for (Defect second = 0; second < first; second++)
            try_defects(1U << first | 1U << second, 0);
}

TEST(a_photograph_of_a_worksheet) {
    for (int seed = 0; seed < 12; seed++)
        try_defects(1U << COMPRESSED | 1U << RESIZED | 1U << TITLED | 1U << SHADOWED | 1U << ASKEW |
                        1U << GRAINY,
                    seed);
}

TEST(a_hairline_is_a_wall_among_thick_ones) {
    for (int seed = 0; seed < 8; seed++) {
        Random random = random_seeded((uint64_t)seed);
        const DrawStyle style = {3, 28, 10, BLACK, WHITE, .ragged = 0.6, .gaps = true};
        assert_scans(any_maze(&random, ""), &style, 1U << GRAINY, &random, seed);
    }
}

TEST(a_frame_and_a_second_maze_are_left_out) {
    for (int seed = 0; seed < 6; seed++) {
        Random random = random_seeded((uint64_t)seed);
        const DrawStyle style = {2, 16, 4, BLACK, WHITE, .gaps = true};
        Maze mazes[] = {maze_of("prim:12x12:%d", seed), maze_of("prim:9x10:%d", seed)}, back;
        RgbImage page = photo_blank(560, 330, WHITE);
        paint_box(&page, (Point){10, 10}, (Point){550, 320}, BLACK);
        paint_box(&page, (Point){13, 13}, (Point){547, 317}, WHITE);
        for (int i = 0; i < 2; i++) {
            const RgbImage part = draw_on_grid(&mazes[i], &style, &random);
            paint_photo(&page, &part, (i + seed) % 2 ? 300 : 25, 50);
            free(part.pixels);
        }
        Text file =
            degrade(&page, &style, 1U << COMPRESSED | (seed < 3 ? 0 : 1U << ASKEW), &random);
        MUST(maze_read(file.bytes, file.length, NULL, &back, &error));
        REQUIRE(maze_same(&back, &mazes[0]) && strstr(notice.text, "more than one maze"),
                "seed %d: %dx%d '%s'", seed, back.width, back.height, notice.text);
        for (int i = 0; i < 2; i++) maze_free(&mazes[i]);
        maze_free(&back);
        free(page.pixels);
        text_free(&file);
    }
}

static Cell any_cell(const Maze *maze, Random *random, int first_row, int rows) {
    const int x = (int)random_below(random, (uint32_t)maze->width);
    return maze_cell(maze, x, first_row + (int)random_below(random, (uint32_t)rows), 0);
}

static void put_ends(Maze *maze, Cell start, Cell goal) {
    maze->start = start;
    maze_clear_goals(maze);
    MUST(maze_add_goal(maze, goal, &error));
}

/* The start lies below the goal, so reading order would get them wrong. */
static Maze maze_with_inner_ends(Random *random) {
    Maze maze = any_maze(random, "");
    const Cell start = any_cell(&maze, random, maze.height - 2, 2);
    put_ends(&maze, start, any_cell(&maze, random, 0, 2));
    return maze;
}

TEST(green_is_the_start_or_else_red) {
    const Rgb pairs[][2] = {
        {GREEN, RED}, {GREEN, BLUE}, {RED, BLUE}, {RED, YELLOW}, {GREEN, YELLOW}};
    for (int seed = 0; seed < 45; seed++) {
        const unsigned defects = seed % 9 == 8 ? 0 : 1U << seed % 9;
        Random random = random_seeded((uint64_t)seed);
        DrawStyle style = style_with(defects, &random);
        style.gaps = false;
        style.mark = random_between(&random, 0.25, 0.45);
        memcpy(style.marks, pairs[seed % 5], sizeof style.marks);
        assert_scans(maze_with_inner_ends(&random), &style, defects, &random, seed);
    }
}

/* Converts a wall maze to tiles, with the ends in the same places. */
static Maze tiles_of(const Maze *maze) {
    Text blocks = document_written(&(MazeDocument){.maze = maze}, FORMAT_BLOCKS);
    const Maze tiles = maze_drawn(blocks.bytes);
    text_free(&blocks);
    return tiles;
}

TEST(tiles_of_any_size_with_marks_that_cover_several) {
    static const unsigned defects[] = {0, 1U << RESIZED, 1U << COMPRESSED,
                                       1U << ASKEW | 1U << SHADOWED};
    for (int seed = 0; seed < 32; seed++) {
        Random random = random_seeded((uint64_t)seed);
        const double tile = 8 + random_below(&random, 8);
        const DrawStyle style = {
            tile, tile, 10, BLACK, WHITE, .mark = seed / 4 % 2 ? 0.9 : 0.45, {RED, BLUE}};
        Maze maze = maze_with_inner_ends(&random), tiles = tiles_of(&maze);
        RgbImage photo = draw_on_grid(&maze, &style, &random);
        Text file = degrade(&photo, &style, defects[seed % 4], &random);
        REQUIRE(reads_correctly(&file, &tiles), "seed %d: %s", seed, error.text);
        free(photo.pixels);
        text_free(&file);
        maze_free(&maze);
        maze_free(&tiles);
    }
}

TEST(ambiguous_patches_give_a_notice) {
    const Rgb pairs[][2] = {{YELLOW, BLUE}, {BLUE, BLUE}, {WHITE, RED}, {BLACK, BLACK}};
    for (size_t i = 0; i < 3 * COUNT(pairs); i++) {
        Random random = random_seeded(i);
        const DrawStyle style = {
            2, 24, 10, BLACK, WHITE, .mark = 0.3, {pairs[i / 3][0], pairs[i / 3][1]}};
        Maze maze = maze_with_inner_ends(&random), back;
        RgbImage photo = draw_on_grid(&maze, &style, &random);
        Text file = degrade(&photo, &style, i % 3 == 2 ? 1U << COMPRESSED : 0, &random);
        /* A white patch is invisible, which leaves one patch and no place for the other end. */
        const bool lone = memcmp(&pairs[i / 3][0], &style.paper, sizeof(Rgb)) == 0;
        if (lone) assert_no_maze(file.bytes, file.length, "and 1 mark, at");
        MUST(maze_read(file.bytes, file.length, &(Ends){.may_guess = lone}, &back, &error));
        REQUIRE(maze_checksum(&back) == maze_checksum(&maze) && strstr(notice.text, "--start"),
                "%zu: '%s'", i, notice.text);
        maze_free(&back);
        const Ends ends = {true, true, maze_place(&maze, maze.start),
                           maze_place(&maze, maze.goals[0]), .may_guess = false};
        MUST(maze_read(file.bytes, file.length, &ends, &back, &error));
        assert_true(maze_same(&back, &maze) && !*notice.text);
        free(photo.pixels);
        text_free(&file);
        maze_free(&maze);
        maze_free(&back);
    }
}

static bool fills_its_frame(const Maze *maze) {
    unsigned sides = 0;
    for (Cell cell = 0; cell < maze->size; cell++) {
        const Place at = maze_place(maze, cell);
        if (!maze_is_solid(maze, cell))
            sides |= (at.x == 0 ? 1U : 0) | (at.y == 0 ? 2U : 0) |
                     (at.x == maze->width - 1 ? 4U : 0) | (at.y == maze->height - 1 ? 8U : 0);
    }
    return sides == 15;
}

TEST(an_outline_makes_a_shaped_maze) {
    static const char *const shapes[] = {":shape=circle", ":shape=star", ":shape=heart",
                                         ":shape=diamond", ":shape=cross"};
    static const unsigned defects[] = {0, 1U << COMPRESSED, 1U << RESIZED | 1U << TITLED,
                                       1U << ASKEW};
    for (int seed = 0; seed < 30; seed++) {
        Random random = random_seeded((uint64_t)seed);
        DrawStyle style = style_with(defects[seed % 4], &random);
        Maze maze = any_maze(&random, shapes[seed % 5]);
        put_ends(&maze, maze_first_open(&maze), maze_last_open(&maze));
        if (seed % 3 == 0)
            style = (DrawStyle){style.wall, style.corridor, style.margin, BLACK,
                                WHITE,      .mark = 0.3,    {GREEN, RED}};
        assert_true(maze.shaped && fills_its_frame(&maze));
        assert_scans(maze, &style, defects[seed % 4], &random, seed);
    }
}

TEST(a_tiny_grid_needs_inner_walls_to_be_a_maze) {
    for (int seed = 0; seed < 6; seed++) {
        Random random = random_seeded((uint64_t)seed);
        const DrawStyle style = {3, 30, 10, BLACK, WHITE, .gaps = true};
        Maze maze = maze_of("prim:4x4:%d", seed), back;
        assert_scans(maze_of("prim:4x4:%d", seed), &style, 1U << COMPRESSED, &random, seed);
        for (int i = 0; i < 12; i++) maze_carve(&maze, maze_cell(&maze, i % 4, i / 4, 0), SOUTH);
        for (int x = 0; x < 3; x++) maze_carve(&maze, maze_cell(&maze, x, 0, 0), EAST);
        RgbImage photo = draw_on_grid(&maze, &style, &random);
        Text file = degrade(&photo, &style, 1U << COMPRESSED, &random);
        REFUSED(maze_read(file.bytes, file.length, NULL, &back, &error), "no maze");
        free(photo.pixels);
        text_free(&file);
        maze_free(&maze);
        maze_free(&back);
    }
}

/* Twigs can look like a maze whose ends are unclear. */
TEST(a_picture_of_something_else_is_no_maze) {
    int called_no_maze = 0;
    for (int seed = 0; seed < 40; seed++) {
        Random random = random_seeded((uint64_t)seed);
        RgbImage photo = draw_non_maze((NonMaze)(seed % NON_MAZES), 300 + 7 * seed, 300, &random);
        Text file = degrade(
            &photo, NULL,
            1U << SHADOWED | 1U << GRAINY | (seed / NON_MAZES % 2 ? 1U << COMPRESSED : 0), &random);
        Maze maze;
        REQUIRE(!maze_read(file.bytes, file.length, NULL, &maze, &error), "seed %d", seed);
        called_no_maze += has_prefix(error.text, "no maze");
        free(photo.pixels);
        text_free(&file);
        maze_free(&maze);
    }
    assert_true(called_no_maze >= 32);
}

RUN_TESTS(CASE(each_defect_alone), CASE(each_pair_of_defects), CASE(a_photograph_of_a_worksheet),
          CASE(a_hairline_is_a_wall_among_thick_ones), CASE(a_frame_and_a_second_maze_are_left_out),
          CASE(green_is_the_start_or_else_red),
          CASE(tiles_of_any_size_with_marks_that_cover_several),
          CASE(ambiguous_patches_give_a_notice), CASE(an_outline_makes_a_shaped_maze),
          CASE(a_tiny_grid_needs_inner_walls_to_be_a_maze),
          CASE(a_picture_of_something_else_is_no_maze))
