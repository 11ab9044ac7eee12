/* Importing text: ends that are marked with symbols, cell lists, blank rows and JSON syntax. */
#include "check.h"

/* Asserts that the text gives this maze and no notice. Frees the maze. */
static void assert_reads(const char *text, Maze maze) {
    Maze back = maze_drawn(text);
    REQUIRE(maze_same(&back, &maze), "this is another maze:\n%s", text);
    REQUIRE(!*notice.text, "%s'%s'", text, notice.text);
    maze_free(&back);
    maze_free(&maze);
}

static void assert_refused(const char *text, const char *cause) {
    assert_no_maze(text, strlen(text), cause);
}

/* Replaces S and G. The result is valid until the next call. */
static const char *replace_ends(const char *text, const char *start, const char *goal) {
    static char result[4000];
    *result = '\0';
    for (; *text; text++)
        PRINT_MORE(result, "%s",
                   *text == 'S'   ? start
                   : *text == 'G' ? goal
                                  : (char[]){*text, '\0'});
    return result;
}

TEST(symbols_mark_the_ends_wherever_they_stand) {
    static const char *const pairs[][2] = {{"1", "2"},        {"o", "*"},    {"@", "$"},
                                           {"o", "x"},        {"@", "?"},    {"S", "*"},
                                           {"@", "G"},        {"🐭", "🧀"}, {"🧙‍♀️", "💎"},
                                           {"🏃🏽", "⭐"}, {"☺", "♥"}};
    for (size_t i = 0; i < 12 * COUNT(pairs); i++) {
        Maze maze = maze_of("%s:%zux%zu:%zu", ALGORITHMS[i % 5].name, 5 + i % 4, 4 + i % 3, i);
        const Place high = {(int)(i % 5), 0, 0}, low = {(int)(i / 5 % 5), 2 + (int)(i % 2), 0};
        MUST(ends_apply(
            &(Ends){true, true, i % 2 ? high : low, i % 2 ? low : high, .may_guess = false}, &maze,
            &error));
        Text text = document_written(&(MazeDocument){.maze = &maze}, i % 3 == 0   ? FORMAT_ASCII
                                                                     : i % 3 == 1 ? FORMAT_UNICODE
                                                                                  : FORMAT_BLOCKS);
        assert_reads(replace_ends(text.bytes, pairs[i / 12][0], pairs[i / 12][1]),
                     maze_drawn(text.bytes));
        text_free(&text);
        maze_free(&maze);
    }
}

#define DRAWING "#######\n#  G# #\n# ### #\n# S   #\n#######\n"

TEST(an_emoji_may_be_two_columns_wide) {
    assert_reads(
        "##############\n##    🧀##  ##\n##  ######  ##\n##  🐭      ##\n##############\n",
        maze_drawn(DRAWING));
}

TEST(a_row_of_symbols_is_a_route) {
    assert_reads("#######\n#**G# #\n#*### #\n#*S   #\n#######\n", maze_drawn(DRAWING));
    assert_reads("#######\n#oo*# #\n#o### #\n#o@   #\n#######\n", maze_drawn(DRAWING));
    assert_reads("#####\n#ooo#\n# #o#\n#####\n", maze_drawn("#####\n#S  #\n# #G#\n#####\n"));
}

TEST(unclear_marks_give_an_error_or_a_notice_unless_the_ends_are_given) {
    /* The first two mark two places and get a notice. The others are refused. */
    static const char *const texts[] = {"#######\n#  ?# #\n# ### #\n# !   #\n#######\n",
                                        "#######\n#  G#E#\n# ### #\n# S   #\n#######\n",
                                        "#######\n#   # #\n# ### #\n# @   #\n#######\n",
                                        "#######\n#* *# #\n# ### #\n# S  *#\n#######\n"};
    for (size_t i = 0; i < COUNT(texts); i++) {
        Maze maze;
        if (i >= 2) assert_refused(texts[i], "the goal is unclear: its symbols");
        MUST(maze_read(texts[i], strlen(texts[i]), &(Ends){.may_guess = i >= 2}, &maze, &error));
        REQUIRE(strstr(notice.text, "--start") && !strchr(notice.text, '\n'), "%s'%s'", texts[i],
                notice.text);
        maze_free(&maze);
        MUST(maze_read(texts[i], strlen(texts[i]),
                       &(Ends){true, true, {1, 1, 0}, {5, 1, 0}, .may_guess = false}, &maze,
                       &error));
        assert_string_equal(notice.text, "");
        maze_free(&maze);
    }
}

TEST(a_list_of_cells_reads_in_any_order) {
    for (int seed = 0; seed < 20; seed++) {
        Maze maze = maze_of("%s:%dx%d:%d", ALGORITHMS[seed % 5].name, 2 + seed, 3 + seed % 7, seed);
        const int count = maze.width * maze.height;
        Text text = {0};
        for (int i = 0; i < count; i++) {
            const int x = seed % 2 ? i / maze.height : (count - 1 - i) % maze.width,
                      y = seed % 2 ? i % maze.height : (count - 1 - i) / maze.width;
            text_addf(&text, "%d %d", x, y);
            for (Direction side = NORTH; side < UP; side++)
                text_addf(&text, " %d",
                          !maze_is_open(&maze, maze_cell(&maze, x, maze.height - 1 - y, 0), side));
            text_add(&text, seed % 3 ? "\n" : "\r\n");
        }
        assert_reads(text.bytes, maze);
        text_free(&text);
    }
    assert_refused("0 0 1 0 1 1\n1 0 1 0 1 0\n2 0 1 0 1 1\n3 0 1 0 1 0\n4 0 1 1 1 0\n", "line 3");
    assert_refused("0 0 1 0 1 1\n2 0 1 0 1 0\n3 0 1 0 1 0\n4 0 1 1 1 0\n", "cut short");
}

TEST(a_blank_row_is_floor_or_is_skipped) {
    assert_reads("#S# #\n     \n# #G#\n#####\n", maze_drawn("#S#.#\n.....\n#.#G#\n#####\n"));
    assert_reads("1,1,1,1\n1,0,0,1\n,,,\n1,1,0,1\n1,1,1,1\n",
                 maze_drawn("####\n#  #\n## #\n####\n"));
    assert_reads("1,1,1,1\n\n1,0,0,1\n \n1,1,0,1\n1,1,0,1\n1,1,0,1\n1,1,1,1\n",
                 maze_drawn("####\n#  #\n## #\n## #\n## #\n####\n"));
    assert_refused("1,0,1,1\n1,0,0,1\n1,1,0,1\n\n1,0,1,1\n1,0,0,1\n1,1,0,1\n", "a second maze");
}

TEST(an_empty_field_is_floor_also_at_the_end_of_a_row) {
    static const char *const tables[] = {
        "1,1,1,1\n,0,,1\n1,1,0,\n1,1,1,1\n",
        "1,1,1,1,\n0,0,0,1,\n1,1,0,,\n1,1,1,1,\n",
        ",1,1,1,1\n,,0,0,1\n,1,1,0,\n,1,1,1,1\n",
        "#;#;#;#\n.;.;.;#\n#;#;.;\n#;#;#;#\n",
        "1\t1\t1\t1\n0\t0\t0\t1\n1\t1\t0\t\n1\t1\t1\t1\n",
        "1,0;1,0;1,0;1,0\n0,0;0,0;0,0;1,0\n1,0;1,0;0,0;\n1,0;1,0;1,0;1,0\n"};
    for (size_t i = 0; i < COUNT(tables); i++)
        assert_reads(tables[i], maze_drawn("####\n   #\n##  \n####\n"));
    assert_refused("1,1,1,1,\n0,0,0,1,\n1,1,0,\n1,1,1,1,\n",
                   "line 3, column 4: the line is cut short");
}

TEST(the_last_row_may_be_open_if_the_way_out_lies_there) {
    Maze maze = maze_drawn("#######\n#S    #\n# ### #\n#   #G#\n");
    assert_true(maze.height == 4 && measures_of(&maze).solution_length == 6);
    maze_free(&maze);
    assert_refused("#######\n#S   G#\n# ### #\n#   # #\n", "cut short");
}

#define ROWS "\"height\":1,\"rows\":[\"2a8\"]"

TEST(json_is_read_by_its_standard) {
    static const char *const same[] = {
        "{\"width\":3.0," ROWS "}",
        "{\"width\":0.03E+2," ROWS "}",
        "{\"w\\u0069dth\":3," ROWS "}",
        "{\"width\":3,\"height\":1,\"rows\":[\"2\\u00618\"]}",
        "{\"width\":3," ROWS ",\"x\":[{},[],-1e-9,\"\\ud83e\\uddc0\\/\",null]}",
        "Here it is:\n```json\n{\"width\":3," ROWS "}\n```\nHave fun.\n"};
    static const char *const wrong[] = {"3-7",
                                        "3.5",
                                        "03",
                                        "3.",
                                        "+3",
                                        "-3",
                                        "3e",
                                        "3.0000000000000001",
                                        "3,\"x\":[1 2,,:]",
                                        "3,\"x\":[1,]",
                                        "3,\"x\":{1:2}",
                                        "3,\"x\":tru",
                                        "3,\"x\":\"\\q\"",
                                        "3,\"x\":\"\\u12\"",
                                        "3,\"x\":\"a\nb\"",
                                        "3,"};
    char text[100];
    for (size_t i = 0; i < COUNT(same); i++)
        assert_reads(same[i], maze_drawn("{\"width\":3," ROWS "}"));
    for (size_t i = 0; i < COUNT(wrong); i++)
        assert_refused(PRINT(text, "{\"width\":%s," ROWS "}", wrong[i]), "line 1, column");
}

RUN_TESTS(CASE(symbols_mark_the_ends_wherever_they_stand), CASE(an_emoji_may_be_two_columns_wide),
          CASE(a_row_of_symbols_is_a_route),
          CASE(unclear_marks_give_an_error_or_a_notice_unless_the_ends_are_given),
          CASE(a_list_of_cells_reads_in_any_order), CASE(a_blank_row_is_floor_or_is_skipped),
          CASE(an_empty_field_is_floor_also_at_the_end_of_a_row),
          CASE(the_last_row_may_be_open_if_the_way_out_lies_there),
          CASE(json_is_read_by_its_standard))
