/* Every exported maze imports as the same maze. */
#include "check.h"

static Text export_maze(const Maze *maze, FormatId format, bool with_route) {
    Solution solution;
    MUST(solve(SHORTEST_ROUTE, maze, maze->start, NULL, &solution, &error));
    const Text text = document_written(
        &(MazeDocument){
            .maze = maze, .code = "a<&>code", .route = with_route ? &solution.route : NULL},
        format);
    route_free(&solution.route);
    return text;
}

static bool same_place(const Maze *a, Cell in_a, const Maze *b, Cell in_b) {
    const Place p = maze_place(a, in_a), q = maze_place(b, in_b);
    return lattice_centre(a, p.x) == lattice_centre(b, q.x) &&
           lattice_centre(a, p.y) == lattice_centre(b, q.y) && p.z == q.z;
}

/* When a wall maze is exported as tiles, a post that touches no wall becomes floor. */
static bool is_wall_in(const Maze *maze, const Maze *copy, int x, int y) {
    int walls = 0;
    for (Direction side = NORTH; side < UP; side++) {
        const Place dot = place_beside((Place){x, y, 0}, side);
        walls += lattice_is_wall(maze, dot.x, dot.y, 0);
    }
    return lattice_is_wall(maze, x, y, 0) && (walls || maze->tiles || !copy->tiles);
}

static bool same_lattice(const Maze *a, const Maze *b) {
    const int columns = lattice_span(a, a->width), rows = lattice_span(a, a->height);
    bool same = columns == lattice_span(b, b->width) && rows == lattice_span(b, b->height) &&
                a->shaped == b->shaped && a->goal_count == b->goal_count &&
                same_place(a, a->start, b, b->start) &&
                (a->tiles != b->tiles || maze_checksum(a) == maze_checksum(b));
    for (int i = 0; same && i < columns * rows; i++)
        same = is_wall_in(a, b, i % columns, i / columns) ==
               lattice_is_wall(b, i % columns, i / columns, 0);
    for (size_t i = 0; same && i < a->goal_count; i++) {
        size_t j = 0;
        while (j < b->goal_count && !same_place(a, a->goals[i], b, b->goals[j])) j++;
        same = j < b->goal_count;
    }
    return same;
}

static void assert_round_trip(const Maze *maze, FormatId format, bool with_route) {
    Text text = export_maze(maze, format, with_route), json = export_maze(maze, FORMAT_JSON, false);
    Maze back;
    error.text[0] = '\0';
    REQUIRE(maze_read(text.bytes, text.length, NULL, &back, &error) && same_lattice(maze, &back) &&
                back.tiles == (maze->tiles || format == FORMAT_BLOCKS || format == FORMAT_PBM),
            "%s came back wrong: %s\n%s%s", FORMATS[format].name, error.text, json.bytes,
            FORMATS[format].is_image ? "" : text.bytes);
    maze_free(&back);
    text_free(&text);
    text_free(&json);
}

static void try_formats(Maze maze, uint32_t round) {
    for (FormatId format = FORMAT_ASCII; format <= FORMAT_JSON; format++)
        assert_round_trip(&maze, format, round % 2);
    if (round % 7 == 0) assert_round_trip(&maze, FORMAT_PNG, round % 2);
    if (round % 7 == 1) assert_round_trip(&maze, FORMAT_PBM, round % 2);
    maze_free(&maze);
}

static Cell any_open_cell(const Maze *maze, Random *random) {
    for (;;) {
        const Cell cell = random_below(random, maze->size);
        if (!maze_is_solid(maze, cell)) return cell;
    }
}

static void scatter_ends(Maze *maze, Random *random) {
    maze_clear_goals(maze);
    maze->start = any_open_cell(maze, random);
    for (uint32_t goals = 1 + random_below(random, 5) / 3; goals; goals--)
        MUST(maze_add_goal(maze, any_open_cell(maze, random), &error));
}

TEST(generated_mazes_round_trip) {
    Random random = random_seeded(2);
    for (uint32_t round = 0; round < 1500; round++) {
        const Algorithm *algorithm = &ALGORITHMS[round % ALGORITHM_COUNT];
        const uint32_t min = algorithm->traits & TRAIT_TILES ? 3 : 1,
                       width = min + random_below(&random, 9);
        Maze maze =
            maze_of("%s:%ux%u:%u:braid=%d", algorithm->name, width, min + random_below(&random, 7),
                    round, min == 1 && round % 5 == 0 ? 100 : 0);
        if (round % 3 == 0) scatter_ends(&maze, &random);
        try_formats(maze, round);
    }
}

/* Open rooms, sealed parts and no border, as in mazes that were read from somewhere else. */
TEST(random_walls_and_tiles_round_trip) {
    Random random = random_seeded(3);
    for (uint32_t round = 0; round < 3000; round++) {
        Maze maze;
        const int width = 1 + (int)random_below(&random, 8),
                  height = 1 + (int)random_below(&random, 6);
        const uint32_t openness = random_below(&random, 11);
        const bool tiles = round % 3, walled = round % 3 == 1 && width > 2 && height > 2;
        MUST(maze_init(&maze, width, height, 1, &error));
        for (int i = 0; i < width * height; i++) {
            const int x = i % width, y = i / width;
            const Cell cell = maze_cell(&maze, x, y, 0);
            const bool border = !x || !y || x == width - 1 || y == height - 1;
            if (tiles && (x != width / 2 || y != height / 2) &&
                random_below(&random, walled && border ? 100 : 10) >= openness)
                maze.cells[cell] = CELL_SOLID;
            if (!tiles && x && random_below(&random, 10) < openness) maze_carve(&maze, cell, WEST);
            if (!tiles && y && random_below(&random, 10) < openness) maze_carve(&maze, cell, NORTH);
        }
        if (tiles) maze_join_tiles(&maze);
        scatter_ends(&maze, &random);
        try_formats(maze, round % 70 < 14 ? round : 2 + round % 2);
    }
}

TEST(shapes_round_trip) {
    for (uint32_t round = 0; round < 500; round++) {
        char shape[32] = "text=I_8";
        const uint32_t kind = round % 11, width = kind < SILHOUETTE_COUNT ? 7 + round % 13 : 41;
        if (kind < SILHOUETTE_COUNT) PRINT(shape, "shape=%s", SILHOUETTES[kind].name);
        else if (kind > SILHOUETTE_COUNT) continue;
        Maze maze = maze_of("%s:%ux%u:%u:%s", ALGORITHMS[round % ALGORITHM_COUNT].name, width + 2,
                            width + round % 5, round, shape);
        try_formats(maze, round % 35 < 7 ? round : 2 + round % 2);
    }
}

TEST(fuzzer_findings_round_trip) {
    static const char *const mazes[] = {"tiles 3x5\n###\n#S#\n...\n#G#\n###\n"};
    for (size_t i = 0; i < COUNT(mazes); i++) try_formats(maze_drawn(mazes[i]), 2);
}

static void try_floors(Maze maze, FormatId last) {
    Maze back;
    assert_round_trip(&maze, FORMAT_JSON, true);
    for (FormatId format = FORMAT_ASCII; format <= last; format++) {
        Text text = export_maze(&maze, format, true);
        REQUIRE(maze_read(text.bytes, text.length, NULL, &back, &error) == (format == FORMAT_JSON),
                "%s", text.bytes);
        maze_free(&back);
        text_free(&text);
    }
    maze_free(&maze);
}

TEST(only_json_round_trips_floors) {
    for (int seed = 0; seed < 240; seed++)
        try_floors(maze_of("%s:%dx%d:%d:floors=%d", ALGORITHMS[seed % ALGORITHM_COUNT].name,
                           4 + seed % 7, 4 + seed % 5, seed, 2 + seed % 2),
                   seed < 2 ? FORMAT_PBM : FORMAT_JSON);
}

/* Other programs drop the metadata. The gaps in the outer wall then give the two ends. */
TEST(a_picture_reads_without_its_metadata) {
    for (int seed = 0; seed < 12; seed++) {
        Maze maze = maze_of("%s:%dx%d:%d", ALGORITHMS[seed % 5].name, 3 + 5 * seed, 2 + 3 * seed,
                            seed),
             back;
        Text png = export_maze(&maze, FORMAT_PNG, seed % 2);
        char *keyword = png.bytes;
        while (strncmp(keyword, "mazeplay", 8) != 0) keyword++;
        *keyword = 'M';
        MUST(maze_read(png.bytes, png.length, NULL, &back, &error));
        REQUIRE(!back.tiles && same_lattice(&maze, &back), "seed %d", seed);
        maze_free(&maze);
        maze_free(&back);
        text_free(&png);
    }
}

/* Tiles that lack only their bottom wall are accepted with a notice, since the goal lies in their
 * last row. */
TEST(a_truncated_file_is_never_silently_misread) {
    static const FormatId formats[] = {FORMAT_ASCII, FORMAT_UNICODE, FORMAT_BLOCKS, FORMAT_JSON,
                                       FORMAT_PNG};
    Maze maze = maze_of("kruskal:9x4:3"), back;
    for (size_t f = 0; f < COUNT(formats); f++) {
        Text text = export_maze(&maze, formats[f], false);
        for (size_t length = 0; length + 1 < text.length;
             length += FORMATS[formats[f]].is_image ? 97 : 1) {
            REQUIRE(!maze_read(text.bytes, length, NULL, &back, &error) ||
                        same_lattice(&maze, &back) ||
                        (back.height == 8 && strstr(notice.text, "no bottom wall")),
                    "this was misread:\n%.*s", (int)length, text.bytes);
            maze_free(&back);
        }
        text_free(&text);
    }
    maze_free(&maze);
}

RUN_TESTS(CASE(generated_mazes_round_trip), CASE(random_walls_and_tiles_round_trip),
          CASE(shapes_round_trip), CASE(fuzzer_findings_round_trip),
          CASE(only_json_round_trips_floors), CASE(a_picture_reads_without_its_metadata),
          CASE(a_truncated_file_is_never_silently_misread))
