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
        {"\xdb", " ", "S", "G", "", "", "\r"},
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
        "+-----+-----+-----+\n|  S  |           |\n|     |           |\n+     +     +     +\n|     "
        "      |  G  |\n|           |     |\n+-----+-----+-----+\n",
        "Maze\n----\n.--.--.--.\nI  I     I\n:  :  :  :\nI     I  I\n:--:--:--:\n",
        "┏━━━┳━━━━━━━┓\n┃ S ┃ * * * ┃\n┃ * ╹ * ╻ * ┃\n┃ * * * ┃ G ┃\n┗━━━━━━━┻━━━┛\n",
        "╭─┬───╮\n│ │   │\n│ ╵ ╷ │\n│   │ │\n╰───┴─╯\n",
        "┌─┬───┐\n│ ╵ ╷ │\n└───┴─┘\n",
        "\xc9\xcd\xcd\xcb\xcd\xcd\xcd\xcd\xcd\xbb\n\xba  \xba     \xba\n\xba  \xba  \xba  "
        "\xba\n\xba     \xba  \xba\n\xc8\xcd\xcd\xcd\xcd\xcd\xca\xcd\xcd\xbc\n",
        "+---+---+---+\n| S | .---. |\n+ | + | + | +\n| '---' | G |\n+---+---+---+\n",
        "  S\n+   +---+---+\n|   |       |\n+   +   +   +\n|       |   |\n+---+---+   +\n          "
        "E\n",
        "    +---+---+---+\n -> S   |       |\n    +   +   +   +\n    |       |     <- exit\n    "
        "+---+---+---+\n",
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

TEST(other_encodings_change_nothing) {
    static const char text[] = "┌─┬───┐\r\n│ ╵ ╷ │\r\n└───┴─┘\r\n";
    for (unsigned variant = 0; variant < 6; variant++) {
        const size_t unit = variant < 4 ? 2 : 4;
        char bytes[200];
        size_t length = 0;
        const char *at = text, *end = text + strlen(text);
        for (uint32_t c = variant / 2 == 1 ? utf8_next(&at, end) : 0xfeff; c;
             c = at < end ? utf8_next(&at, end) : 0)
            for (size_t i = 0; i < unit; i++)
                bytes[length++] = (char)(c >> 8 * (variant % 2 ? unit - 1 - i : i));
        assert_string_equal(describe(bytes, length), "walls\t3\t2\t5");
    }
}

/* Found by fuzzing: U+FFFD was counted as broken UTF-8, so the text was taken for Latin-1. */
TEST(decoding_twice_changes_nothing) {
    static const char replaced[] = "\xef\xbf\xbd";
    Text text = {0};
    MUST(text_decode(replaced, strlen(replaced), &text, &error));
    assert_string_equal(text.bytes, replaced);
    text_free(&text);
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

RUN_TESTS(CASE(tiles_in_any_spelling), CASE(walls_in_any_spelling),
          CASE(cell_width_is_found_from_horizontal_walls), CASE(other_encodings_change_nothing),
          CASE(decoding_twice_changes_nothing),
          CASE(a_png_chunk_cannot_claim_more_than_the_file_holds),
          CASE(ends_follow_the_first_rule_that_applies),
          CASE(a_damaged_maze_is_refused_with_line_and_column), CASE(pictures_at_any_scale))
