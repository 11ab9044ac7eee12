/* How the gaps in the outer wall decide between the exact reader and the scanner. */
#include "defects.h"

#include "../../src/formats/import/picture.h"

static const ColourStats CRISP = {.crisp = true};

/* A 9x9 maze whose top right corner is cut away. */
static Maze notched_maze(void) {
    Maze maze = maze_of("sidewinder:9x9:1");
    for (int x = 0; x < 8; x++) maze_carve(&maze, maze_cell(&maze, x, 2, 0), EAST);
    for (int i = 0; i < 6; i++) {
        const Cell cell = maze_cell(&maze, 6 + i % 3, i / 3, 0);
        for (Direction side = NORTH; side < UP; side++)
            if (maze_is_open(&maze, cell, side)) maze_build_wall(&maze, cell, side);
        maze.cells[cell] = CELL_SOLID;
    }
    for (int y = 0; y < 2; y++)
        for (int x = 0; x < 6; x++) maze_carve(&maze, maze_cell(&maze, x, y, 0), SOUTH);
    maze.shaped = true;
    return maze;
}

/* The exact reader sees a rectangle with a route, and only its many gaps show the mistake. */
TEST(a_crisp_maze_with_a_corner_cut_away_is_read_as_a_shape) {
    Random random = random_seeded(1);
    Maze maze = notched_maze();
    const RgbImage image =
        draw_on_grid(&maze, &(DrawStyle){2, 14, 10, BLACK, WHITE, .gaps = true}, &random);
    Text file = as_png(&image);
    REQUIRE(reads_correctly(&file, &maze), "%s", error.text);
    text_free(&file);
    free(image.pixels);
    maze_free(&maze);
}

/* A well-formed result with that many gaps and no marks. It shares the maze's memory. */
static ScanResult with_gaps(const Maze *maze, uint32_t count) {
    ScanResult result = {.maze = *maze,
                         .placement.corridor = 10,
                         .gaps = {.count = count, .first = {maze->start, maze->goals[0]}},
                         .well_formed = true};
    result.maze.start = NO_CELL;
    result.maze.goal_count = 0;
    return result;
}

static bool is_well_formed(ScanResult exact, bool light_walls) {
    MUST(check_exact_maze(&exact, light_walls, &error));
    return exact.well_formed;
}

TEST(the_exact_reader_is_trusted_with_two_gaps_at_most) {
    Maze ring = maze_drawn("+-+-+-+\n|S    |\n+ +-+ +\n| | | |\n+ +-+ +\n|    G|\n+-+-+-+\n"),
         other = maze_of("prim:4x4:1");
    uint8_t clearance = 0;
    const ScanResult on_grid = with_gaps(&other, 2), closed = with_gaps(&other, 0);
    ScanResult no_grid = on_grid;
    no_grid.placement.floor_map.clearance.pixels = &clearance;
    for (uint32_t gaps = 0; gaps <= 3; gaps++) {
        const ScanResult exact = with_gaps(&ring, gaps);
        assert_int_equal(is_well_formed(exact, false), gaps <= 2);
        assert_int_equal(is_well_formed(exact, true), gaps == 1 || gaps == 2);
        assert_int_equal(is_plausible(&exact), gaps <= 2);
        assert_int_equal(needs_scanning(&exact, CRISP), gaps < 2);
        assert_int_equal(scan_is_better(&on_grid, &exact, CRISP), gaps < 2);
        assert_int_equal(scan_is_better(&no_grid, &exact, CRISP), gaps > 2);
        assert_false(scan_is_better(&closed, &exact, CRISP));
    }
    ScanResult walled_off = with_gaps(&ring, 2);
    walled_off.gaps.first[1] = maze_cell(&ring, 1, 1, 0);
    assert_false(is_well_formed(walled_off, false));
    maze_free(&ring);
    maze_free(&other);
}

RUN_TESTS(CASE(a_crisp_maze_with_a_corner_cut_away_is_read_as_a_shape),
          CASE(the_exact_reader_is_trusted_with_two_gaps_at_most))
