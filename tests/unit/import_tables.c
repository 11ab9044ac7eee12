/* Importing tables: grids with no outer wall or with labels, pyamaze's CSV, bitmasks, and tables
 * that are no maze. */
#include "check.h"

enum { SEEDS = 60 };

static Maze maze_for(int seed) {
    return maze_of("%s:%dx%d:%d%s", ALGORITHMS[seed % 5].name, 3 + seed % 11, 3 + seed % 7, seed,
                   seed % 4 ? "" : ":braid=40");
}

/* Frees the text. */
static void assert_reads(Text text, const Maze *maze) {
    Maze back;
    REQUIRE(maze_read(text.bytes, text.length, NULL, &back, &error), "%s\n%s", text.bytes,
            error.text);
    REQUIRE(maze_same(&back, maze), "this is another maze:\n%s", text.bytes);
    maze_free(&back);
    text_free(&text);
}

static void assert_refused(const char *text, const char *cause) {
    assert_no_maze(text, strlen(text), cause);
}

static void assert_length(const char *text, const Ends *ends, int length) {
    Maze maze;
    REQUIRE(maze_read(text, strlen(text), ends, &maze, &error), "%s\n%s", text, error.text);
    const Measures measures = measures_of(&maze);
    assert_int_equal(measures.solved ? (int)measures.solution_length : -1, length);
    maze_free(&maze);
}

/* The maze as tiles, less `margin` of them on each side, with its ends in the corners. */
static Maze tiles_of(const Maze *maze, int margin) {
    Maze tiles;
    MUST(maze_init(&tiles, lattice_span(maze, maze->width) - 2 * margin,
                   lattice_span(maze, maze->height) - 2 * margin, 1, &error));
    for (int y = 0; y < tiles.height; y++)
        for (int x = 0; x < tiles.width; x++)
            if (lattice_is_wall(maze, x + margin, y + margin, 0))
                tiles.cells[maze_cell(&tiles, x, y, 0)] = CELL_SOLID;
    maze_join_tiles(&tiles);
    tiles.start = maze_first_open(&tiles);
    MUST(maze_add_goal(&tiles, maze_last_open(&tiles), &error));
    return tiles;
}

typedef struct {
    const char *separator;
    const char *corner, *prefix; /* of the header, which is left out if `prefix` is NULL */
    int first_label;
    bool index;
} Layout;

static const Layout LAYOUTS[] = {{.separator = ","},          {.separator = " "},
                                 {",", NULL, NULL, 0, true},  {";", NULL, NULL, 1, true},
                                 {",", "", "", 0, true},      {"\t", "", "", 0, true},
                                 {",", NULL, "", 0, false},   {",", "Unnamed: 0", "", 0, true},
                                 {",", "\"\"", "V", 1, true}, {"  ", NULL, "", 0, true},
                                 {",", "0", "", 1, true}};

/* `fields` has the text for each of the 16 sets of open sides, or for floor and wall. */
static Text table_of(const Maze *maze, const Layout *layout, const char *const *fields) {
    Text text = {0};
    if (layout->corner) text_addf(&text, "%s%s", layout->corner, layout->separator);
    for (int x = 0; layout->prefix && x < maze->width; x++)
        text_addf(&text, "%s%d%s", layout->prefix, layout->first_label + x,
                  x + 1 < maze->width ? layout->separator : "\n");
    for (int y = 0; y < maze->height; y++) {
        if (layout->index) text_addf(&text, "%d%s", layout->first_label + y, layout->separator);
        for (int x = 0; x < maze->width; x++) {
            const Cell cell = maze_cell(maze, x, y, 0);
            text_addf(
                &text, "%s%s",
                fields[maze->tiles ? maze_is_solid(maze, cell) : maze->cells[cell] & CELL_SIDES],
                x + 1 < maze->width ? layout->separator : "\n");
        }
    }
    return text;
}

static const char *const DIGITS[][2] = {{"0", "1"}, {"1", "0"}};

TEST(a_grid_with_no_outer_wall_is_read_rightly_or_refused) {
    int read[2] = {0, 0};
    for (int i = 0; i < 2 * SEEDS; i++) {
        Maze maze = maze_for(i / 2), tiles = tiles_of(&maze, 1), back;
        Text text = table_of(&tiles, &LAYOUTS[i / 2 % 2], DIGITS[i % 2]);
        if (maze_read(text.bytes, text.length, NULL, &back, &error)) {
            REQUIRE(maze_same(&back, &tiles), "this is another maze:\n%s", text.bytes);
            read[i % 2]++;
        }
        text_free(&text);
        maze_free(&back);
        maze_free(&tiles);
        maze_free(&maze);
    }
    assert_in_range(read[0], SEEDS - 3, SEEDS);
    assert_in_range(read[1], SEEDS * 3 / 4, SEEDS);
}

TEST(a_grid_that_reads_both_ways_needs_an_end_or_marks) {
    static const char both[] = "1011111\n1000101\n1110101\n1000101\n1111101\n";
    assert_refused(both, "either could be the wall");
    assert_length(both, &(Ends){.has_start = true, .start = {1, 0, 0}}, -1);
    assert_length(both, &(Ends){.has_start = true}, 18);
    assert_length("1S11111\n1000101\n1110101\n1000101\n11111G1\n", NULL, -1);
    assert_length("0100000\n0111010\n0001010\n0111010\n0000010\n", NULL, 18);
    assert_non_null(strstr(notice.text, "no outer wall"));
    assert_refused("00000\n01010\n00000\n", "either could be the wall");
    assert_refused("01110\n00110\n01110\n", "either could be the wall");
}

TEST(obstacles_may_be_few_or_shut_in_some_floor) {
    assert_length("0,1,1,1,0\n0,0,0,0,0\n0,0,0,0,0\n0,0,0,0,0\n0,0,0,0,0\n1,0,0,0,0\n", NULL, 9);
    assert_length("0001010\n0100011\n0001000\n1000010\n0010000\n", NULL, 10);
}

TEST(labels_of_rows_and_columns_are_dropped) {
    for (int i = 0; i < SEEDS; i++) {
        Maze maze = maze_for(i), tiles = tiles_of(&maze, 0);
        for (size_t k = 0; k < COUNT(LAYOUTS); k++)
            assert_reads(table_of(&tiles, &LAYOUTS[k], DIGITS[i % 2]), &tiles);
        assert_reads(table_of(&tiles, &LAYOUTS[4], (const char *[]){"", "#"}), &tiles);
        maze_free(&tiles);
        maze_free(&maze);
    }
    /* With its index, each row has as many numbers as a line of a .num file. */
    assert_length("0,1,1,1,1,1\n1,1,0,0,0,1\n2,1,1,1,0,1\n3,1,0,0,0,1\n4,1,1,1,1,1\n", NULL, 4);
    assert_length(
        "r A B C D E F G H I\n1 1 1 1 1 1 1 1 1 1\n2 1 0 0 0 0 0 0 0 1\n3 1 1 1 1 1 1 1 1 1\n",
        NULL, 6);
    assert_refused("0,1,1,1\n1,1,0,1\n2,1,0,1\n3,1,0,1\n5,1,1,1\n", "line 5, column 1: the number");
    assert_refused("0,1,1,1\n1,1,0,1\n2,1,10,1\n3,1,1,1\n", "line 3, column 3");
}

/* `stride` orders the lines. 1 is pyamaze's own order, column by column. */
static Text pyamaze_csv(const Maze *maze, const char *sides, int stride) {
    const int count = maze->width * maze->height;
    Text text = {0};
    text_addf(&text, "  cell  ,%c,%c,%c,%c", sides[0], sides[1], sides[2], sides[3]);
    for (int i = 0; i < count; i++) {
        const int x = i * stride % count / maze->height, y = i * stride % count % maze->height;
        text_addf(&text, "\r\n\"(%d, %d)\"", y + 1, x + 1);
        for (const char *side = sides; *side; side++)
            text_addf(&text, ",%d",
                      maze_is_open(maze, maze_cell(maze, x, y, 0),
                                   (unsigned)strcspn(DIRECTION_LETTERS, (char[]){*side, '\0'})));
    }
    return text;
}

TEST(the_csv_of_pyamaze_reads_in_any_order) {
    for (int i = 0; i < SEEDS; i++) {
        Maze maze = maze_for(i);
        assert_reads(pyamaze_csv(&maze, i % 3 ? "EWNS" : "NESW", i % 2 ? 1 : 101), &maze);
        maze_free(&maze);
    }
}

TEST(the_csv_of_pyamaze_is_refused_wherever_it_is_cut) {
    Maze maze = maze_of("prim:4x3:1"), back;
    Text text = pyamaze_csv(&maze, "EWNS", 1);
    for (size_t length = 1; length < text.length; length++) {
        REQUIRE(!maze_read(text.bytes, length, NULL, &back, &error), "%.*s", (int)length,
                text.bytes);
        maze_free(&back);
    }
    assert_no_maze(text.bytes, text.length - 1, "line 13, column 1: expected (ROW, COLUMN)");
    text_free(&text);
    maze_free(&maze);
}

TEST(bitmasks_read_in_any_order_of_bits) {
    static const unsigned orders[][FLAT_DIRECTIONS] = {{1, 2, 4, 8}, {1, 4, 2, 8}, {8, 4, 2, 1},
                                                       {1, 8, 2, 4}, {2, 1, 8, 4}, {8, 2, 4, 1}};
    for (int i = 0; i < 4 * SEEDS; i++) {
        char numbers[16][32];
        const char *fields[16];
        for (unsigned open = 0; open < 16; open++) {
            unsigned mask = i / 6 % 2 ? 15 : 0;
            for (unsigned side = NORTH; side < UP; side++)
                mask ^= open & side_bit(side) ? orders[i % 6][side] : 0;
            fields[open] = i % 7 == 0   ? PRINT(numbers[open], "%.18e", (double)mask)
                           : i % 7 == 1 ? PRINT(numbers[open], "%X", mask)
                                        : PRINT(numbers[open], "%u", mask);
        }
        Maze maze = maze_for(i / 4);
        assert_reads(table_of(&maze, &LAYOUTS[(size_t)i % COUNT(LAYOUTS)], fields), &maze);
        maze_free(&maze);
    }
}

#define MASKS "6,10,10,12\n5,6,12,5\n5,1,3,9\n3,10,10,8\n"

TEST(unclear_or_damaged_bitmasks_are_refused) {
    assert_length("Maze 4x4\n4 4\n" MASKS, NULL, 6);
    /* With north and south exchanged these agree too, but the rows fall apart. */
    assert_length("2,10,14,8\n2,10,11,8\n", NULL, 4);
    assert_refused("6,12\n1,1\n", "ambiguous: its numbers may be");
    assert_refused("6,10,10,12\n5,6,12,5\n5,1,7,9\n3,10,10,8\n", "line 4, column 3: these numbers");
    assert_refused("NaN,10,10,12\n5,6,12,5\n5,1,3,9\n3,10,10,8\n", "line 1, column 1");
    assert_refused("6,10,14,12\n5,2,9,5\n7,8,2,13\n", "cut short");
    assert_refused(MASKS "\n" MASKS, "line 6, column 1: a second maze");
    assert_refused(MASKS "Another\n" MASKS, "line 6, column 1: a second maze");
    assert_refused("0,6,10,12\n6,9,4,5\n3,10,11,9\n", "walled in");
}

TEST(words_and_figures_are_no_maze) {
    static const char *const texts[] = {
        "so, so, so\nso, a, so\nso, so, so\n", "ill,old,male,wed\n1,1,1,1\n1,0,0,1\n1,1,1,1\n",
        "1,1,1,1\n1,0,0,1\n1,1,1,1\n27,35,48,96\n", "10,11,10\n11,10,11\n10,11,10\n",
        "Y,N,Y,Y\nY,N,N,N\nN,Y,N,Y\nY,Y,N,Y\n"};
    for (size_t i = 0; i < COUNT(texts); i++) assert_refused(texts[i], "no maze");
    Random random = random_seeded(1);
    for (int i = 0; i < 10 * SEEDS; i++) {
        static const uint32_t ranges[] = {4, 10, 16, 100, 3000};
        const int width = 4 + i % 7, count = width * (5 + i % 9);
        Text text = {0};
        for (int k = 1; k <= count; k++)
            text_addf(&text, "%u%c", (unsigned)random_below(&random, ranges[i % 5]),
                      k % width ? ',' : '\n');
        assert_refused(text.bytes, "");
        text_free(&text);
    }
}

RUN_TESTS(CASE(a_grid_with_no_outer_wall_is_read_rightly_or_refused),
          CASE(a_grid_that_reads_both_ways_needs_an_end_or_marks),
          CASE(obstacles_may_be_few_or_shut_in_some_floor),
          CASE(labels_of_rows_and_columns_are_dropped), CASE(the_csv_of_pyamaze_reads_in_any_order),
          CASE(the_csv_of_pyamaze_is_refused_wherever_it_is_cut),
          CASE(bitmasks_read_in_any_order_of_bits), CASE(unclear_or_damaged_bitmasks_are_refused),
          CASE(words_and_figures_are_no_maze))
