/* The quick ways to distances, against a breadth-first search as a textbook gives it. */
#include "check.h"

#include <mazeplay/engine/maze/tree.h>

enum { MOST = 8192 };
static struct {
    uint32_t steps[MOST], ranks[MOST], reached;
    Cell order[MOST];
} plain;

static void search_plainly(const Maze *maze, Cell from, Cell barrier) {
    assert_true(maze->size <= MOST);
    memset(plain.steps, 0xff, sizeof plain.steps);
    plain.steps[ *plain.order = from] = 0;
    plain.reached = 1;
    for (uint32_t head = 0; head < plain.reached; head++) {
        const Cell cell = plain.order[head];
        plain.ranks[cell] = head;
        for (unsigned way = 0; way < DIRECTIONS && (cell != barrier || !head); way++) {
            const Cell next = cell + maze->step[way];
            if (maze_is_open(maze, cell, way) && plain.steps[next] == UNREACHED)
                plain.steps[plain.order[plain.reached++] = next] = plain.steps[cell] + 1;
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
    assert_int_equal(route->length, plain.steps[to]);
    for (size_t i = 0; i < route->length; from += maze->step[route->moves[i++]])
        assert_true(maze_is_open(maze, from, route->moves[i]));
    assert_int_equal(from, to);
    route_free(route);
}

TEST(a_survey_has_the_order_of_a_plain_search) {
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
            search_plainly(&maze, from, barrier);
            distances_measure(&distances, &maze, from, &barrier, 1);
            assert_int_equal(distances.reached, plain.reached);
            assert_memory_equal(distances.order, plain.order, plain.reached * sizeof(Cell));
            assert_memory_equal(distances.steps, plain.steps, maze.size * sizeof(uint32_t));
            MUST(distances_bfs(&distances, &maze, (BfsQuery){from, &barrier, 1, until}, NULL,
                               &error));
            assert_int_equal(distances.steps[until], plain.steps[until]);
            if (plain.steps[until] == UNREACHED) continue;
            MUST(distances_route(&distances, &maze, until, &route, &error));
            assert_leads_to(&maze, from, &route, until);
        }
        distances_free(&distances);
        maze_free(&maze);
    }
}

static void assert_ripple(const Tree *tree, Cell from, Cell barrier, BfsRanks *bfs) {
    uint32_t met = 0;
    search_plainly(tree->maze, from, barrier);
    MUST(tree_bfs_ranks(tree, from, barrier, bfs, &error));
    for (const PreorderRange *sector = bfs->ranges; sector < bfs->ranges + bfs->count; sector++)
        for (uint32_t number = sector->first; number < sector->end; number++, met++) {
            const uint32_t steps = tree->depths[number] + sector->offset;
            assert_int_equal(steps, plain.steps[tree->cells[number]]);
            assert_int_equal(bfs->next_rank[steps]++, plain.ranks[tree->cells[number]]);
        }
    assert_int_equal(met, plain.reached);
    assert_int_equal(bfs->reached, plain.reached);
}

TEST(a_tree_knows_what_a_survey_would_find) {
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
            assert_ripple(&tree, from, NO_CELL, &bfs);
            assert_int_equal(tree_steps(&tree, from, to), plain.steps[to]);
            MUST(tree_route(&tree, from, to, &route, &error));
            assert_leads_to(&maze, from, &route, to);
            search_plainly(&maze, from, to);
            if (from != to)
                assert_int_equal(tree_count_beyond(&tree, from, to), tree.count - plain.reached);
            if (to != maze.start) assert_ripple(&tree, maze.start, to, &bfs);
        }
        bfs_ranks_free(&bfs);
        tree_free(&tree);
        maze_free(&maze);
    }
}

RUN_TESTS(CASE(a_survey_has_the_order_of_a_plain_search),
          CASE(a_tree_knows_what_a_survey_would_find))
