/* Importing mazes in many styles of drawing, encodings and scales, and refusing damaged ones. */
#include "check.h"

static const char *describe(const char *bytes, size_t length) {
    static char text[600];
    Maze maze;
    if (maze_read(bytes, length, NULL, &maze, &error)) {
        const Measures m = measures_of(&maze);
        PRINT(text, "%s\t%d\t%d\t", maze.tiles ? "tiles" : "walls", maze.width, maze.height);
        PRINT_MORE(text, m.solved ? "%u" : "none", (unsigned)m.solution_length);
    } else PRINT(text, "-\t-\t-\trefused");
    maze_free(&maze);
    return text;
}

static void assert_reads(const char *text, const char *expected) {
    error.text[0] = '\0';
    const char *found = describe(text, strlen(text));
    REQUIRE(strcmp(found, expected) == 0, "%s\nis %s, not %s. %s", text, expected, found,
            error.text);
}

/* Draws one maze with various characters for wall, floor and marks, and various separators and
 * titles. */
TEST(tiles_in_any_spelling) {
    static const char maze[] = "#######\n#S#   #\n# # # #\n#   #G#\n#######\n";
    static const struct {
        const char *wall, *floor, *start, *goal, *between, *before, *after;
    } spellings[] = {
        {"#", " ", "s", "e", "", "", ""},
        {"*", ".", "A", "B", "", "\t", "  "},
        {"@", " ", "S", "F", "", "    ", ""},
        {"+", " ", "S", "G", "", "", ""},
        {"W", "O", "S", "E", "", "", ""},
        {"B", " ", "S", "E", "", "", ""},
        {"▓", "░", "S", "G", "", "", ""},
        {"⬛", "⬜", "Ｓ", "Ｇ", "", "", ""},
        {"██", "  ", "S ", " G", "", "", ""},
        {"[]", "  ", "SS", "GG", "", "", ""},
        {"###", "   ", " S ", " G ", "", "", ""},
        {"#", ".", "S", "G", " ", "", ""},
        {"#", " ", "S", "G", " ", "", ""},
        {"X", "", "S", "G", ",", "", ""},
        {"X", "", "S", "G", "\t", "", ""},
        {"'#'", "' '", "'S'", "'G'", ", ", "[", "],"},
        {"1", "0", "S", "G", ";", "", ";;"},
        {"0", "1", "S", "G", "\t", "", ""},
        {"1", "0", "S", "G", "|", "|", "|"},
        {"1", "0", "S", "G", ", ", "  [", "],"},
        {"\"1\"", "\"0\"", "S", "G", ",", "", ""},
        {"1.0", "0.0", "S", "G", ",", "", ""},
        {"1", " ", "S", "G", "", "", ""},
        {"\033[44m#\033[0m", "\xc2\xa0", "S", "G", "", "", ""},
        {"█", " ", "S", "G", "", "", "\r"},
        {"%", " ", "P", ".", "", "", ""},
        {"#", " ", "S", "G", "", "", "\n"},
        {"|", " ", "S", "G", "", "", ""},
        {"■", "·", "S", "G", "", "", ""},
        {"#", "-", "S", "G", "", "", "\r\r"},
    };
    static const char *const surroundings[][2] = {{"", ""},
                                                  {"5 7\n", ""},
                                                  {"Level 1\n=======\n", "The end.\n"},
                                                  {"# Maze\n```text\n", "```\n"}};
    for (size_t i = 0; i < COUNT(spellings) * COUNT(surroundings); i++) {
        Text text = {0};
        const size_t s = i / COUNT(surroundings);
        text_add(&text, surroundings[i % COUNT(surroundings)][0]);
        for (const char *c = maze; *c; c++) {
            text_add(&text, *c == '\n'                   ? spellings[s].after
                            : c == maze || c[-1] == '\n' ? spellings[s].before
                                                         : spellings[s].between);
            text_add(&text, *c == '#'   ? spellings[s].wall
                            : *c == ' ' ? spellings[s].floor
                            : *c == 'S' ? spellings[s].start
                            : *c == 'G' ? spellings[s].goal
                                        : "\n");
        }
        text_add(&text, surroundings[i % COUNT(surroundings)][1]);
        assert_reads(text.bytes, "tiles\t7\t5\t10");
        text_free(&text);
    }
}

TEST(walls_in_any_spelling) {
    static const char *const drawings[] = {
        "+-+-+-+\n|S|   |\n+ + + +\n|   |G|\n+-+-+-+\n",
        ("+-----+-----+-----+\n|  S  |           |\n|     |           |\n+     +     +     +\n|    "
         " "
         "      |  G  |\n|           |     |\n+-----+-----+-----+\n"),
        "Maze\n----\n.--.--.--.\nI  I     I\n:  :  :  :\nI     I  I\n:--:--:--:\n",
        "┏━━━┳━━━━━━━┓\n┃ S ┃ * * * ┃\n┃ * ╹ * ╻ * ┃\n┃ * * * ┃ G ┃\n┗━━━━━━━┻━━━┛\n",
        "╭─┬───╮\n│ │   │\n│ ╵ ╷ │\n│   │ │\n╰───┴─╯\n",
        "┌─┬───┐\n│ ╵ ╷ │\n└───┴─┘\n",
        "╔══╦═════╗\n║  ║     ║\n║  ║  ║  ║\n║     ║  ║\n╚═════╩══╝\n",
        "+---+---+---+\n| S | .---. |\n+ | + | + | +\n| '---' | G |\n+---+---+---+\n",
        ("  S\n+   +---+---+\n|   |       |\n+   +   +   +\n|       |   |\n+---+---+   +\n         "
         " "
         "E\n"),
        ("    +---+---+---+\n -> S   |       |\n    +   +   +   +\n    |       |     <- exit\n    "
         "+---+---+---+\n"),
        "+ - + - + - +\n|   |       |\n+   +   +   +\n|       |   |\n+ - + - + - +\n",
        " _ _ _\n| |   |\n|_ _|_|\n",
        "_______\n| |   |\n|___|_|\n",
        "_ _ _\n| |   |\n|_ _|_|\n",
        ".__.__.__.\n|  |     |\n|__.__|__|\n",
    };
    for (size_t i = 0; i < COUNT(drawings); i++) assert_reads(drawings[i], "walls\t3\t2\t5");
}

/* These have no vertical inner wall, so only the ends of the horizontal ones show where the posts
 * are. */
TEST(cell_width_is_found_from_horizontal_walls) {
    assert_reads("══════╗\n      ║\n╔════ ║\n║     ║\n╠══ ══╝\n║\n╚══════\n", "walls\t3\t3\t6");
    assert_reads("║   ════╗\n║       ║\n╠════   ║\n║       ║\n╚════   ║\n", "walls\t2\t2\t2");
    assert_reads("```\n ___\n|_  |\n|  _|\n|___|\n```\n", "walls\t2\t3\t5");
}

/* In UTF-16 or UTF-32, as `unit` is 2 or 4. The text has no character past U+FFFF. */
static Text widen(const char *utf8, size_t unit, bool big_endian) {
    Text wide = {0};
    for (const char *const end = utf8 + strlen(utf8); utf8 < end;) {
        const uint32_t c = utf8_next(&utf8, end);
        for (size_t i = 0; i < unit; i++)
            text_append(&wide, &(char){(char)(c >> 8 * (big_endian ? unit - 1 - i : i))}, 1);
    }
    return wide;
}

TEST(a_lone_mark_in_one_opening_leaves_the_other_for_the_other_end) {
    assert_reads("#G###\n#   #\n### #\n", "tiles\t5\t3\t4");
    assert_reads("# ###\n#   #\n###S#\n", "tiles\t5\t3\t4");
}

TEST(a_byte_order_mark_names_the_encoding) {
    Maze maze = maze_of("prim:60x60:1");
    Text drawing = document_written(&(MazeDocument){.maze = &maze}, FORMAT_UNICODE), marked = {0};
    char expected[64];
    PRINT(expected, "%s", describe(drawing.bytes, drawing.length));
    text_addf(&marked, "\ufeff%s", drawing.bytes);
    assert_reads(marked.bytes, expected);
    for (unsigned variant = 0; variant < 4; variant++) {
        Text wide = widen(marked.bytes, variant < 2 ? 2 : 4, variant % 2);
        assert_string_equal(describe(wide.bytes, wide.length), expected);
        assert_no_maze(wide.bytes, wide.length - 1, "text is damaged or cut short at byte");
        text_free(&wide);
        wide = widen(drawing.bytes, 2, variant % 2);
        assert_no_maze(wide.bytes, wide.length, "needs a byte-order mark");
        text_free(&wide);
    }
    text_free(&drawing);
    text_free(&marked);
    maze_free(&maze);
}

/* Some callers decode a text twice, so the result must not change the second time. */
TEST(line_ends_and_stray_marks_are_normalised) {
    static const char *const cases[][2] = {
        {"a\r\nb\r\r\nc\r\rd\r", "a\nb\nc\n\nd\n"}, {"a\u2028b\xc2\x85", "a\nb\n"},
        {"\ufeffa\n\ufeffb\n\x1a", "a\nb\n"},       {"\xc2\ufeff\x85", "\n"},
        {"caf\xe9 \ufffd", "caf\xe9 \ufffd"},       {"", ""}};
    for (size_t i = 0; i < 2 * COUNT(cases); i++) {
        const char *input = cases[i / 2][i % 2];
        Text text = {0};
        MUST(text_decode(input, strlen(input), &text, &error));
        assert_string_equal(text.bytes, cases[i / 2][1]);
        assert_int_equal(text.length, strlen(text.bytes));
        text_free(&text);
    }
}

TEST(an_8_bit_encoding_is_refused_only_in_the_drawing) {
    static const char *const cases[][2] = {
        {"\xc9\xcd\xcd\xbb\n\xba  \xba\n\xc8\xcd\xcd\xbc\n", "line 1, column 1: this is not UTF-8"},
        {"#####\n#S\xb7G#\n#####\n", "line 2, column 3: this is not UTF-8"},
        {"wwwww\nwS\xb7Gw\nwwwww\n", "line 2, column 3: this is not UTF-8"}};
    for (size_t i = 0; i < COUNT(cases); i++)
        assert_no_maze(cases[i][0], strlen(cases[i][0]), cases[i][1]);
    assert_reads("Labyrinthe num\xe9ro un\n#####\n#S G#\n#####\n", "tiles\t5\t3\t2");
    REFUSED(game_typed("#####\n#S\xb7G#\n#####\n", ""), "column 3: this is not UTF-8");
}

TEST(only_valid_and_harmless_characters_are_printable) {
    static const char *const cases[][2] = {{"é─🧀", "é─🧀"},
                                           {"a\033\x7f\xc2\x9b", "a???"},
                                           {"\x9b\xe2\x94z\xf0\x9f", "???z??"},
                                           {"\xc0\x9b", "??"},            /* overlong */
                                           {"\xed\xa0\x80", "???"},       /* a surrogate */
                                           {"\xf4\x90\x80\x80", "????"}}; /* past U+10FFFF */
    for (size_t i = 0; i < COUNT(cases); i++) {
        char text[16];
        make_printable(PRINT(text, "%s", cases[i][0]));
        assert_string_equal(text, cases[i][1]);
    }
    assert_true(utf8_has("é─🧀", 0x1f9c0) && !utf8_has("é─🧀", 0x2502));
}

static bool list_entry(void *context, const IniLine *line, Error *cause) {
    (void)cause;
    text_addf(context, "%d %s/%s <%s> <%s>\n", line->line, line->section, line->key, line->value,
              line->whole_value);
    return true;
}

TEST(ini_lines_are_split_into_section_key_and_value) {
    static const char ini[] = "Top=1\n; r\xe9glages\n# x\n\n [ My Part ] ; y\n  Key : a=b ; c\n"
                              "q\u00a0= \" x \"\nhash = a#b\t# c\nempty =";
    static const char *const wrong[][2] = {{"\n[part\n", "line 2: expected"},
                                           {"a = 1\n  more\n", "line 2: expected"},
                                           {"[ ]", "line 1: a section needs a name"},
                                           {"name = Caf\xe9", "line 1: this is not UTF-8"}};
    Text found = {0};
    char long_line[1002];
    MUST(ini_read(ini, strlen(ini), list_entry, &found, &error));
    assert_string_equal(found.bytes, "1 /top <1> <1>\n6 my part/key <a=b> <a=b ; c>\n"
                                     "7 my part/q < x > < x >\n8 my part/hash <a#b> <a#b\t# c>\n"
                                     "9 my part/empty <> <>\n");
    for (size_t i = 0; i < COUNT(wrong); i++)
        REFUSED(ini_read(wrong[i][0], strlen(wrong[i][0]), list_entry, &found, &error),
                wrong[i][1]);
    PRINT(long_line, "a=%0999d", 0);
    MUST(ini_read(long_line, 1000, list_entry, &found, &error));
    REFUSED(ini_read(long_line, 1001, list_entry, &found, &error), "longer than 1000 bytes");
    text_free(&found);
}

/* Found by fuzzing: these few bytes cost two gigabytes. */
TEST(a_png_chunk_cannot_claim_more_than_the_file_holds) {
    static const char png[] = "\x89PNG\r\n\x1a\n\x7b\0\0\0tEXt";
    Maze maze;
    REFUSED(maze_read(png, sizeof png - 1, NULL, &maze, &error), "longer than the file");
}

TEST(ends_follow_the_first_rule_that_applies) {
    assert_reads("#####\n#G S#\n### #\n#G  #\n#####\n", "tiles\t5\t5\t2");
    assert_reads("### #\n#   #\n### #\n    #\n#####\n", "tiles\t5\t5\t6");
    assert_reads("### #\n#   #\n### #\nS   #\n#####\n", "tiles\t5\t5\t6");
    assert_reads("###\n# #\n# #\n# #\n# #\n# #\n###\n", "tiles\t3\t7\t4");
    assert_reads("..#.\n.##.\n....\n", "tiles\t4\t3\t5");
    assert_reads("type octile\nheight 2\nwidth 3\nmap\n.T.\nGS.\n", "tiles\t3\t2\t3");
    assert_reads("maze = [[1,1,1,1],\n        [1,0,0,1],\n        [1,1,1,1]]\n", "tiles\t4\t3\t1");
    static const char two_starts[] = "######\n#S SG#\n######\n";
    Maze maze;
    MUST(maze_read(two_starts, strlen(two_starts), &(Ends){.has_start = true, .start = {2, 1, 0}},
                   &maze, &error));
    assert_int_equal(measures_of(&maze).solution_length, 2);
    REFUSED(ends_apply(&(Ends){.has_goal = true, .goal = {0, 0, 0}}, &maze, &error),
            "inside a wall");
    REFUSED(ends_apply(&(Ends){.has_goal = true, .goal = {6, 0, 0}}, &maze, &error), "outside");
    maze_free(&maze);
}

TEST(a_damaged_maze_is_refused_with_line_and_column) {
    static const char *const cases[][2] = {
        {"", "empty"},
        {"\1", "no maze"},
        {"Dear all,\nsee you soon.\nBest\nAl\n", "no maze"},
        {"a,b\n1,2\n3,4\n5,6\n", ""},
        {"- one\n- two\n- six\n", "no maze"},
        {"######\n#S? G#\n######\n", "line 2, column 3"},
        {"#####\n#S.G#\n#..#\n#####\n", "line 3, column 5"},
        {"#####\n#S G#\n#   ##\n#   #\n#####\n", "line 3, column 6"},
        {"#####\n#S G#\n#####\n\n#####\n#S G#\n#####\n", "line 5"},
        {"#######\n#S    #\n# ### #\n# #G# #\n", "cut short"},
        {"111111\n102021\n111111\n", "line 2, column 3"},
        {"1,1,1\n1,0\n1,1,1\n", "line 2"},
        {"1,1,1,1\n1,0,NaN,1\n1,0,0,1\n1,1,1,1\n", "line 2, column 3"},
        {"1111\n\n1001\n1001\n1001\n1111\n", "line 1, column 1: this looks like a row"},
        {"1100\n1000\n0111\n0011\n", "either could be the wall"},
        {"###\n###\n###\n", "all wall"},
        {"+---+---+\n|       |\n+-  +   +\n|       |\n+---+---+\n", "line 3, column 2"},
        {"+---+---+\n|    |  |\n+---+---+\n", "line 2, column 6"},
        {" _ _\n|S| |\n|_ _|\n", "hides"},
        {"type octile\nheight 3\nwidth 2\nmap\n..\n..\n", "fewer rows"},
        {"type octile\nheight 99999\nwidth 99999\nmap\n", "too large"},
        {"{\"width\":2,\"height\":1,\"rows\":[\"20\"]}", "disagree"},
        {"{\"width\":2,\"height\":1,\"rows\":[\"28\"],\"start\":[2,0]}", "outside"},
        {"P1 3 3 1 1 1 1 0", "cut short"},
        {"P4 900000 900000 ", "beyond the limits"},
        {"GIF89a", "GIF"},
        {"P4 8 3 \xff\x81", "cut short"},
        {"P1 3 3 111 101 111 1", "more pixels"},
        {"P1 3 3 111 121 111", "row 2, column 2"},
        {"P1 4 4 0000 0100 0000 0001", "no maze: the picture has no corridors"},
        {"P1 7 4 1111111 1000001 1000001 1010101", "cut short"},
        {"| | |\n|_ _|\n|_ _|\n", "no top wall"},
        {" _ _ _\n| |_  |\n|_", "cut short"},
        {"+--+--+\n|     |\n+--+\n|     |\n+--+--+\n", "line 3, column 5"},
        {"type octile\nheight 1\nwidth 2\nmap\n..\n..\n", "more rows"},
        {"{\"a\":1}", "needs"},
        {"{\"width\":1,\"height\":1,\"rows\":[\"0\"],\"stairs\":[[0,0]]}", "lead nowhere"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        Maze maze;
        error.text[0] = '\0';
        REQUIRE(!maze_read(cases[i][0], strlen(cases[i][0]), NULL, &maze, &error) &&
                    strstr(error.text, cases[i][1]),
                "%s\nshould be refused with '%s': %s", cases[i][0], cases[i][1], error.text);
        maze_free(&maze);
    }
}

/* Draws a maze as a plain PBM, with gaps at the top left and the bottom right. */
static Text draw_pbm(const Maze *maze, double wall, double corridor, int margin, bool negative) {
    const double pitch = wall + corridor;
    const int width = (int)(maze->width * pitch + wall + 0.5),
              height = (int)(maze->height * pitch + wall + 0.5);
    Text text = {0};
    text_addf(&text, "P1\n%d %d\n", width + 2 * margin, height + 2 * margin);
    for (int y = -margin; y < height + margin; y++) {
        for (int x = -margin; x < width + margin; x++) {
            const int cell_x = (int)((x + 0.5) / pitch), cell_y = (int)((y + 0.5) / pitch);
            const int dot_x = 2 * cell_x + (x + 0.5 - cell_x * pitch >= wall),
                      dot_y = 2 * cell_y + (y + 0.5 - cell_y * pitch >= wall);
            const bool gap = (dot_x == 1 && dot_y == 0) ||
                             (dot_x == 2 * maze->width - 1 && dot_y == 2 * maze->height);
            text_add(&text, (x >= 0 && y >= 0 && !gap && lattice_is_wall(maze, dot_x, dot_y, 0)) !=
                                    negative
                                ? "1"
                                : "0");
        }
    }
    return text;
}

TEST(pictures_at_any_scale) {
    static const double sizes[][2] = {{1, 1}, {2, 2},  {5, 5},    {1, 2},    {1, 9},    {2, 14},
                                      {3, 4}, {4, 16}, {2, 10.5}, {3, 17.3}, {7.4, 7.4}};
    for (size_t i = 0; i < 4 * COUNT(sizes); i++) {
        const double wall = sizes[i / 4][0], corridor = sizes[i / 4][1];
        const bool tiles = !(wall < corridor || wall > corridor), negative = i % 4 == 3;
        Maze maze = maze_of("%s:%zux9:%zu", ALGORITHMS[i % 5].name, 7 + i, i);
        const uint32_t length = measures_of(&maze).solution_length;
        Text text =
            draw_pbm(&maze, wall, corridor,
                     i % 4 == 2 || (negative && (wall < corridor || i / 4 % 2)) ? 6 : 0, negative);
        char expected[64];
        PRINT(expected, "%s\t%d\t%d\t%u", tiles ? "tiles" : "walls",
              maze.width * (1 + tiles) + tiles, tiles ? 19 : 9, tiles ? 2 * length + 2 : length);
        REQUIRE(strcmp(describe(text.bytes, text.length), expected) == 0,
                "case %zu, walls of %g and rooms of %g: %s, not %s. %s", i, wall, corridor,
                describe(text.bytes, text.length), expected, error.text);
        text_free(&text);
        maze_free(&maze);
    }
}

RUN_TESTS(CASE(a_lone_mark_in_one_opening_leaves_the_other_for_the_other_end),
          CASE(tiles_in_any_spelling), CASE(walls_in_any_spelling),
          CASE(cell_width_is_found_from_horizontal_walls),
          CASE(a_byte_order_mark_names_the_encoding),
          CASE(line_ends_and_stray_marks_are_normalised),
          CASE(an_8_bit_encoding_is_refused_only_in_the_drawing),
          CASE(only_valid_and_harmless_characters_are_printable),
          CASE(ini_lines_are_split_into_section_key_and_value),
          CASE(a_png_chunk_cannot_claim_more_than_the_file_holds),
          CASE(ends_follow_the_first_rule_that_applies),
          CASE(a_damaged_maze_is_refused_with_line_and_column), CASE(pictures_at_any_scale))
