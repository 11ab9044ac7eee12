/* Hexagons, triangles and rings: their neighbours, against where their cells are drawn. */
#include "check.h"

#include <mazeplay/engine/maze/ways.h>

static const char *const CODES[] = {
    "prim:7x6:1:grid=hex",   "prim:1x3:1:grid=hex",    "prim:10x5:1:grid=triangle",
    "prim:2x1:1:grid=polar", "prim:11x1:1:grid=polar", "prim:15x13:1:shape=ring,grid=hex"};

typedef void CellCheck(const Maze *maze, Cell cell);

static void check_each_cell(CellCheck *check) {
    for (size_t i = 0; i < COUNT(CODES); i++) {
        Maze maze = maze_of("%s", CODES[i]);
        for (Cell cell = 0; cell < maze.size; cell++)
            if (!maze_is_solid(&maze, cell)) check(&maze, cell);
        maze_free(&maze);
    }
}

static bool is_at(Point a, Point b) {
    return point_distance(a, b) < 1e-9;
}

static bool has_side(const Maze *maze, Cell cell, Direction side) {
    return maze_neighbourhood(maze, cell)->side_bits & side_bit(side);
}

static void check_outline(const Maze *maze, Cell cell) {
    const Neighbourhood *around = maze_neighbourhood(maze, cell);
    const Point centre = maze_centre(maze, cell), extent = maze_extent(maze);
    for (int i = 0; i < around->side_count; i++) {
        const Edge edge = maze_edge(maze, cell, around->sides[i]),
                   next = maze_edge(maze, cell, around->sides[(i + 1) % around->side_count]);
        assert_true(is_at(edge.to, next.from) && is_at(edge_point(edge, 1), edge.to));
        assert_true(turn_between(point_bearing(centre, edge.from), point_bearing(centre, edge.to)) >
                    0);
        assert_true(point_distance(centre, edge.from) <= MAX_CELL_RADIUS);
        assert_true(point_in_box(edge.from, (Point){-1e-9, -1e-9},
                                 (Point){extent.x + 1e-9, extent.y + 1e-9}));
    }
}

TEST(the_sides_of_a_cell_run_clockwise_round_it) {
    check_each_cell(check_outline);
}

static void check_neighbours(const Maze *maze, Cell cell) {
    const Point centre = maze_centre(maze, cell);
    for (Direction side = NORTH; side < WAIT; side++) {
        if (!maze_has_neighbour(maze, cell, side)) continue;
        const Cell next = maze_next(maze, cell, side);
        assert_true(has_side(maze, cell, side));
        assert_int_equal(maze_next(maze, next, opposite(side)), cell);
        const Edge edge = maze_edge(maze, cell, side), back = maze_edge(maze, next, opposite(side)),
                   passage = maze_passage(maze, cell, side);
        assert_true(is_at(edge.from, back.to) &&
                    is_at(edge_point(edge, 0.3), edge_point(back, 0.7)));
        assert_true(is_at(passage.from, centre) &&
                    is_at(edge_point(passage, 1), maze_centre(maze, next)));
        assert_true(fabs(point_distance(centre, passage.to) - 1.15) < 0.45);
        assert_true(fabs(turn_between(maze_bearing(maze, cell, side),
                                      point_bearing(centre, passage.to))) < FULL_TURN / 7);
        assert_true(abs(maze_least_steps(maze, cell, maze->start) -
                        maze_least_steps(maze, next, maze->start)) <= 1);
    }
    assert_int_equal(maze_least_steps(maze, cell, cell), 0);
}

TEST(neighbours_share_a_side_and_are_about_1_apart) {
    check_each_cell(check_neighbours);
}

static void check_places(const Maze *maze, Cell cell) {
    const Place place = maze_place(maze, cell), start = maze_place(maze, maze->start),
                moved = place_moved_by(maze, start, place_offset(maze, start, place));
    assert_true(maze_contains(maze, place));
    assert_int_equal(maze_cell(maze, place.x, place.y, 0), cell);
    assert_int_equal(maze_cell(maze, moved.x, moved.y, 0), cell);
    for (Direction side = NORTH; side < WAIT; side++) {
        if (!has_side(maze, cell, side)) continue;
        const Point wall = edge_point(maze_edge(maze, cell, side), 0.5);
        assert_int_equal(maze_cell_at(maze, point_between(maze_centre(maze, cell), wall, 0.95)),
                         cell);
        Direction named;
        assert_true(grid_has_way(maze->grid, maze_way(maze, cell, side)));
        assert_true(maze_find_way(maze, cell, maze_way(maze, cell, side), &named) && named == side);
    }
}

TEST(a_cell_is_found_by_its_place_and_by_a_point_and_a_side_by_its_name) {
    check_each_cell(check_places);
}

TEST(the_ways_of_a_hexagon_lead_where_their_names_say) {
    static const Way clockwise[] = {WAY_NORTH, WAY_NORTHEAST, WAY_SOUTHEAST,
                                    WAY_SOUTH, WAY_SOUTHWEST, WAY_NORTHWEST};
    Maze maze = maze_of("prim:4x3:1:grid=hex");
    for (int i = 0; i < 12; i++) {
        const Cell cell = maze_cell(&maze, 1 + i / 6, 1, 0);
        Direction side;
        assert_true(maze_find_way(&maze, cell, clockwise[i % 6], &side));
        assert_true(is_at(maze_centre(&maze, maze_next(&maze, cell, side)),
                          point_towards(maze_centre(&maze, cell), i * FULL_TURN / 6, 1)));
    }
    maze_free(&maze);
}

TEST(where_a_ring_divides_outward_means_the_one_way_that_is_open) {
    Maze maze = maze_of("prim:3x1:1:grid=polar");
    const Cell cell = maze_cell(&maze, 1, 2, 0);
    Direction left, right, found;
    assert_true(maze_find_way(&maze, cell, WAY_OUTWARD_LEFT, &left));
    assert_true(maze_find_way(&maze, cell, WAY_OUTWARD_RIGHT, &right));
    maze.cells[cell] = side_bit(right);
    assert_true(maze_find_way(&maze, cell, WAY_OUTWARD, &found) && found == right);
    maze.cells[cell] = side_bit(left);
    assert_true(maze_find_way(&maze, cell, WAY_OUTWARD, &found) && found == left);
    maze.cells[cell] |= side_bit(right);
    assert_false(maze_find_way(&maze, cell, WAY_OUTWARD, &found));
    maze_free(&maze);
}

TEST(the_cells_of_a_rectangle_are_those_whose_centres_lie_in_it) {
    Random random = random_seeded(1);
    CellList list = {0};
    for (size_t i = 0; i < 100 * COUNT(CODES); i++) {
        Maze maze = maze_of("%s", CODES[i % COUNT(CODES)]);
        const Point extent = maze_extent(&maze),
                    low = {extent.x * random_below(&random, 997) / 811 - 2.001,
                           extent.y * random_below(&random, 997) / 811 - 2.001},
                    high = {low.x + random_below(&random, 997) / 83.0,
                            low.y + random_below(&random, 997) / 83.0};
        size_t count = list.count = 0;
        MUST(maze_list_cells(&maze, low, high, &list, &error));
        for (Cell cell = 0; cell < maze.size; cell++)
            if (!maze_is_solid(&maze, cell) && point_in_box(maze_centre(&maze, cell), low, high))
                assert_true(count < list.count && list.cells[count++] == cell);
        assert_int_equal(count, list.count);
        maze_free(&maze);
    }
    free(list.cells);
}

TEST(rings_divide_so_that_cells_keep_about_one_size) {
    for (int ring = 1; ring < MAX_RINGS; ring++) {
        const int64_t cells =
            grid_cell_count(GRID_POLAR, ring + 1, 1) - grid_cell_count(GRID_POLAR, ring, 1);
        const double width = FULL_TURN * ring / (double)cells;
        REQUIRE(width > 0.75 && width < 1.6, "the cells of ring %d are %.2f wide", ring, width);
    }
}

RUN_TESTS(CASE(the_sides_of_a_cell_run_clockwise_round_it),
          CASE(neighbours_share_a_side_and_are_about_1_apart),
          CASE(a_cell_is_found_by_its_place_and_by_a_point_and_a_side_by_its_name),
          CASE(the_ways_of_a_hexagon_lead_where_their_names_say),
          CASE(where_a_ring_divides_outward_means_the_one_way_that_is_open),
          CASE(the_cells_of_a_rectangle_are_those_whose_centres_lie_in_it),
          CASE(rings_divide_so_that_cells_keep_about_one_size))
