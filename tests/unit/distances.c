/* Compares Distances and Tree with a textbook breadth-first search. */
#include "check.h"

#include <mazeplay/engine/maze/tree.h>

enum { MAX_SIZE = 8192 };
static struct {
    uint32_t steps[MAX_SIZE], ranks[MAX_SIZE], reached;
    Cell order[MAX_SIZE];
} expected;

static void reference_bfs(const Maze *maze, Cell from, Cell barrier) {
    assert_true(maze->size <= MAX_SIZE);
    memset(expected.steps, 0xff, sizeof expected.steps);
    expected.steps[ *expected.order = from] = 0;
    expected.reached = 1;
    for (uint32_t head = 0; head < expected.reached; head++) {
        const Cell cell = expected.order[head];
        expected.ranks[cell] = head;
        for (unsigned dir = 0; dir < DIRECTIONS && (cell != barrier || !head); dir++) {
            const Cell next = cell + maze->step[dir];
            if (maze_is_open(maze, cell, dir) && expected.steps[next] == UNREACHED)
                expected.steps[expected.order[expected.reached++] = next] =
                    expected.steps[cell] + 1;
        }
    }
}

static Cell any_cell(const Maze *maze, Random *random) {
    Cell cell;
    do cell = random_below(random, maze->size);
    while (maze_is_solid(maze, cell));
    return cell;
}

static void assert_leads_to(const Maze *maze, Cell from, Route *route, Cell to) {
    assert_int_equal(route->length, expected.steps[to]);
    for (size_t i = 0; i < route->length; from += maze->step[route->moves[i++]])
        assert_true(maze_is_open(maze, from, route->moves[i]));
    assert_int_equal(from, to);
    route_free(route);
}

TEST(distances_match_a_textbook_bfs) {
    static const char *const codes[] = {"prim:80x80:1", "wilson:20x20:2:braid=70,floors=5",
                                        "tiles:41x41:3", "kruskal:60x60:4:rooms=9"};
    Random random = random_seeded(1);
    for (size_t i = 0; i < COUNT(codes); i++) {
        Maze maze = maze_of("%s", codes[i]);
        Distances distances;
        MUST(distances_init(&distances, &maze, &error));
        for (int round = 0; round < 30; round++) {
            const Cell from = any_cell(&maze, &random), until = any_cell(&maze, &random),
                       barrier = round ? any_cell(&maze, &random) : from;
            Route route = {0};
            reference_bfs(&maze, from, barrier);
            distances_measure(&distances, &maze, from, &barrier, 1);
            assert_int_equal(distances.reached, expected.reached);
            assert_memory_equal(distances.order, expected.order, expected.reached * sizeof(Cell));
            assert_memory_equal(distances.steps, expected.steps, maze.size * sizeof(uint32_t));
            MUST(distances_bfs(&distances, &maze, (BfsQuery){from, &barrier, 1, until}, NULL,
                               &error));
            assert_int_equal(distances.steps[until], expected.steps[until]);
            if (expected.steps[until] == UNREACHED) continue;
            MUST(distances_route(&distances, &maze, until, &route, &error));
            assert_leads_to(&maze, from, &route, until);
        }
        distances_free(&distances);
        maze_free(&maze);
    }
}

static void assert_bfs_ranks(const Tree *tree, Cell from, Cell barrier, BfsRanks *bfs) {
    uint32_t met = 0;
    reference_bfs(tree->maze, from, barrier);
    MUST(tree_bfs_ranks(tree, from, barrier, bfs, &error));
    for (const PreorderRange *range = bfs->ranges; range < bfs->ranges + bfs->count; range++)
        for (uint32_t number = range->first; number < range->end; number++, met++) {
            const uint32_t steps = tree->depths[number] + range->offset;
            assert_int_equal(steps, expected.steps[tree->cells[number]]);
            assert_int_equal(bfs->next_rank[steps]++, expected.ranks[tree->cells[number]]);
        }
    assert_int_equal(met, expected.reached);
    assert_int_equal(bfs->reached, expected.reached);
}

TEST(tree_queries_match_a_textbook_bfs) {
    static const char *const codes[] = {"backtracker:70x70:1:ends=far", "prim:80x80:2",
                                        "eller:1x9:3", "wilson:4x3:4:floors=30,ends=far",
                                        "kruskal:30x30:5:shape=ring"};
    Random random = random_seeded(2);
    for (size_t i = 0; i < COUNT(codes); i++) {
        Maze maze = maze_of("%s", codes[i]);
        Tree tree;
        BfsRanks bfs = {0};
        MUST(tree_make(&tree, &maze, NULL, &error));
        for (int round = 0; round < 60; round++) {
            const Cell from = any_cell(&maze, &random), to = any_cell(&maze, &random);
            Route route = {0};
            assert_bfs_ranks(&tree, from, NO_CELL, &bfs);
            assert_int_equal(tree_steps(&tree, from, to), expected.steps[to]);
            MUST(tree_route(&tree, from, to, &route, &error));
            assert_leads_to(&maze, from, &route, to);
            reference_bfs(&maze, from, to);
            if (from != to)
                assert_int_equal(tree_count_beyond(&tree, from, to), tree.count - expected.reached);
            if (to != maze.start) assert_bfs_ranks(&tree, maze.start, to, &bfs);
        }
        bfs_ranks_free(&bfs);
        tree_free(&tree);
        maze_free(&maze);
    }
}

RUN_TESTS(CASE(distances_match_a_textbook_bfs), CASE(tree_queries_match_a_textbook_bfs))
