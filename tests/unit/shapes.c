/* Tests mazes in the shape of a silhouette, text or a mask, and mazes with rooms. */
#include "check.h"

#include <mazeplay/formats/image/decode.h>

#include <mazeplay/engine/animation.h>
#include <mazeplay/engine/game/level.h>
#include <mazeplay/formats/image.h>

static bool is_inside(const Maze *maze, int x, int y) {
    return maze_contains(maze, (Place){x, y, 0}) &&
           !maze_is_outside(maze, maze_cell(maze, x, y, 0));
}

/* Whether a straight line leaves the maze from a cell, through one wall and no other. */
static bool is_on_outline(const Maze *maze, Cell cell) {
    for (Direction side = NORTH; side < UP; side++) {
        Place at = place_beside(maze_place(maze, cell), side);
        if (maze->tiles && !maze_is_solid(maze, maze_cell(maze, at.x, at.y, at.z))) continue;
        if (maze->tiles) at = place_beside(at, side);
        while (maze_contains(maze, at) && maze_is_outside(maze, maze_cell(maze, at.x, at.y, at.z)))
            at = place_beside(at, side);
        if (!maze_contains(maze, at)) return true;
    }
    return false;
}

static void assert_connected(const Maze *maze, bool perfect, const char *what) {
    Distances distances;
    uint32_t cells = 0, passages = 0;
    MUST(distances_init(&distances, maze, &error));
    distances_measure(&distances, maze, maze->start, NULL, 0);
    for (Cell cell = 0; cell < maze->size; cell++) {
        cells += !maze_is_solid(maze, cell);
        passages += (uint32_t)maze_exit_count(maze, cell);
        REQUIRE(!maze_is_solid(maze, cell) || maze->cells[cell] == CELL_SOLID, "%s leaks", what);
    }
    REQUIRE(distances.reached == cells, "%s is in pieces", what);
    REQUIRE(!perfect || passages == 2 * (cells - 1), "%s has loops", what);
    REQUIRE(!maze->shaped ||
                (is_on_outline(maze, maze->start) && is_on_outline(maze, maze->goals[0])),
            "an end of %s is not on its outline", what);
    distances_free(&distances);
}

TEST(every_generator_fills_every_shape) {
    static const char *const options[] = {"bias=0", "floors=3", "bias=-100", "ends=far"};
    for (size_t a = 0; a < ALGORITHM_COUNT; a++)
        for (int round = 0; round < 8 * (SILHOUETTE_COUNT + 1); round++) {
            const int shape = round / 8;
            char code[128];
            if (shape < SILHOUETTE_COUNT)
                PRINT(code, "%s:%dx%d:%d:shape=%s", ALGORITHMS[a].name, 9 + round * 7 % 30,
                      9 + round * 5 % 21, round, SILHOUETTES[shape].name);
            else PRINT(code, "%s:%dx41:%d:text=Oi_8", ALGORITHMS[a].name, 60 + round, round);
            Maze maze = maze_of("%s", PRINT_MORE(code, ",%s", options[round % 4]));
            assert_true(maze.shaped);
            assert_connected(&maze, !maze.tiles, code);
            maze_free(&maze);
        }
}

/* Each shape fills about as much of its box as geometry predicts, allowing for blunt tips. */
TEST(a_shape_has_its_area_and_its_symmetry) {
    static const struct {
        const char *name;
        int min, max; /* percent */
        bool hollow;
    } shapes[] = {{"circle", 77, 81, false},   {"diamond", 49, 58, false},
                  {"triangle", 49, 58, false}, {"ring", 55, 70, true},
                  {"heart", 60, 78, false},    {"star", 33, 52, false},
                  {"cross", 52, 68, false}};
    for (size_t i = 0; i < COUNT(shapes); i++) {
        Maze maze = maze_of("prim:100x100:1:shape=%s", shapes[i].name);
        int inside = 0;
        for (int at = 0; at < 100 * 100; at++) {
            inside += is_inside(&maze, at % 100, at / 100);
            assert_int_equal(is_inside(&maze, at % 100, at / 100),
                             is_inside(&maze, 99 - at % 100, at / 100));
        }
        assert_in_range(inside / 100, shapes[i].min, shapes[i].max);
        assert_int_equal(is_inside(&maze, 50, 50), !shapes[i].hollow);
        assert_false(is_inside(&maze, 0, 0));
        assert_true(
            place_distance(maze_place(&maze, maze.start), maze_place(&maze, maze.goals[0])) >= 70);
        maze_free(&maze);
    }
}

static bool generate_masked(const char *pbm, int width, int height, Maze *maze) {
    Recipe recipe = recipe_default();
    Bitmap mask = {0};
    ImageFile picture;
    MUST(image_open(&picture, pbm, strlen(pbm), &error) &&
         image_shape_bitmap(&picture, &mask, &error));
    recipe.mask = &mask;
    recipe.width = width;
    recipe.height = height;
    const bool ok = generate(&recipe, NULL, maze, &error);
    bitmap_free(&mask);
    if (!ok) maze_free(maze);
    return ok;
}

TEST(a_mask_gives_its_dark_part_with_the_islands_joined) {
    static const char header[] = "P1 7 3 ", pbm[] = "P1 7 3 110001111000110100000";
    Maze maze;
    int bridge = 0;
    MUST(generate_masked(pbm, 14, 6, &maze));
    assert_connected(&maze, true, "the mask");
    for (int at = 0; at < 14 * 6; at++) {
        const bool dark = pbm[(int)strlen(header) + at / 14 / 2 * 7 + at % 14 / 2] == '1';
        assert_true(!dark || is_inside(&maze, at % 14, at / 14));
        bridge += !dark && is_inside(&maze, at % 14, at / 14);
    }
    assert_in_range(bridge, 6, 8);
    maze_free(&maze);
    REFUSED(generate_masked("P1 2 2 0000", 9, 9, &maze), "empty");
    REFUSED(generate_masked("P1 6 3 100100100100100100", 2, 1, &maze), "too fine");
    REFUSED(generate_masked("P1 4 2 10100101", 2, 1, &maze), "too fine");
}

TEST(text_is_normalised_and_errors_name_the_cause) {
    Recipe recipe = recipe_default(), again;
    MUST(recipe_set(&recipe, "text", "  no,  Way+? ", &error));
    recipe_fit_shape(&recipe, 0);
    assert_string_equal(recipe.text, "NO, WAY+?");
    MUST(code_parse(code_write(&recipe).text, &again, &error));
    assert_string_equal(again.text, recipe.text);
    REFUSED(recipe_set(&recipe, "text", "Ж", &error), "cannot contain 'Ж'");
    REFUSED(recipe_set(&recipe, "text", " ", &error), "needs some letters");
    REFUSED(code_parse("prim:9x5:1:text=LONG", &recipe, &error), "at least");
    REFUSED(code_parse("prim:40x40:1:text=A,shape=ring", &recipe, &error), "one shape");
    REFUSED(code_parse("prim:4x9:1:shape=ring", &recipe, &error), "at least 5x5");
}

static bool is_open_block(const Maze *maze, Cell cell) {
    return maze_is_open(maze, cell, EAST) && maze_is_open(maze, cell, SOUTH) &&
           maze_is_open(maze, cell + 1, SOUTH) &&
           maze_is_open(maze, cell + maze->step[SOUTH], EAST);
}

/* Rooms are rectangles that do not touch, so each has one top left corner. */
TEST(there_are_as_many_rooms_as_were_asked_for) {
    for (int round = 0; round < 10 * ALGORITHM_COUNT; round++) {
        const Algorithm *algorithm = &ALGORITHMS[round % ALGORITHM_COUNT];
        const int wanted = 1 + round % 7;
        int rooms = 0;
        Maze maze = maze_of("%s:31x25:%d:rooms=%d%s", algorithm->name, round, wanted,
                            round % 5 ? "" : ",shape=heart");
        assert_connected(&maze, false, algorithm->name);
        for (Cell cell = maze.step[SOUTH]; cell < maze.size; cell++)
            rooms += is_open_block(&maze, cell) && !is_open_block(&maze, cell - 1) &&
                     !is_open_block(&maze, cell - maze.step[SOUTH]);
        REQUIRE(maze.tiles ? rooms >= wanted : rooms == wanted, "%s: %d of %d", algorithm->name,
                rooms, wanted);
        maze_free(&maze);
    }
    REFUSED(game_new("prim:6x4:1:rooms=9", &(Rules){0}, NULL, &error), "would fit");
}

TEST(every_rule_can_be_won_in_a_shape_and_keeps_it) {
    static const char *const rules[] = {
        "fog,keys=2,gems=3", "shift,clock", "minotaur=slow", "ice=2", "bridges=2",
        "portals=2",         "levers=2",    "cracks=2",      "bull=1"};
    for (size_t i = 0; i < COUNT(rules); i++) {
        char code[96];
        PRINT(code, "wilson:13x13:%zu:braid=%d,shape=%s", i, i == 2 ? 80 : 0,
              SILHOUETTES[i % SILHOUETTE_COUNT].name);
        Maze bare = maze_of("%s", code);
        Game *game = game_of(code, rules[i]);
        play_hints(game);
        Game *stored = game_copy(game);
        assert_true(stored->now.outcome == WON && stored->board.maze.shaped);
        for (Cell cell = 0; cell < bare.size; cell++)
            assert_int_equal(maze_is_solid(&stored->board.maze, cell), maze_is_solid(&bare, cell));
        game_free(stored);
        game_free(game);
        maze_free(&bare);
    }
}

TEST(an_animation_builds_the_same_shape) {
    for (size_t a = 0; a < 2 * (size_t)ALGORITHM_COUNT; a++) {
        Recipe recipe;
        Maze maze;
        Animation animation;
        char code[96];
        PRINT(code, "%s:25x19:%zu:%s", ALGORITHMS[a / 2].name, a,
              a % 2 ? "shape=star" : "shape=ring,rooms=2");
        MUST(code_parse(code, &recipe, &error) &&
             animate_generator(&animation, &recipe, &maze, NULL, &error) &&
             animation_seek(&animation, animation.length, NULL, &error));
        if (maze.tiles) maze_join_tiles(&animation.partial);
        REQUIRE(maze_checksum(&animation.partial) == maze_checksum(&maze), "%s", code);
        animation_free(&animation);
        maze_free(&maze);
    }
}

TEST(a_level_file_keeps_a_shaped_board) {
    static const char *const codes[] = {"prim:9x9:1:shape=ring+gems=2", "tiles:15x15:2:shape=heart",
                                        "eller:7x7:3:floors=2,shape=cross"};
    for (size_t i = 0; i < COUNT(codes); i++) {
        Game *game = game_of(codes[i], "none");
        const Draft draft = {
            .maze = game->board.maze, .pieces = game->board.pieces, .rules = game->board.rules};
        const char *path = path_in(scratch_folder(), "shaped.ini");
        Text text = {0};
        Level level;
        MUST(level_write(&text, &(Level){.name = "Shaped"}, &draft, "", &error));
        put_file(path, text.bytes);
        MUST(level_load(path, &level, &error));
        Game *back = level_deal(&level, NULL, 0, NULL, &error);
        MUST(back);
        assert_true(back->board.maze.shaped && maze_same(&back->board.maze, &game->board.maze));
        game_free(back);
        game_free(game);
        free(level.drawn);
        text_free(&text);
    }
}

RUN_TESTS(CASE(every_generator_fills_every_shape), CASE(a_shape_has_its_area_and_its_symmetry),
          CASE(a_mask_gives_its_dark_part_with_the_islands_joined),
          CASE(text_is_normalised_and_errors_name_the_cause),
          CASE(there_are_as_many_rooms_as_were_asked_for),
          CASE(every_rule_can_be_won_in_a_shape_and_keeps_it),
          CASE(an_animation_builds_the_same_shape), CASE(a_level_file_keeps_a_shaped_board))
