/* The drawings that give the packed codes in the catalogue. The catalogue links only the engine, so
 * it cannot read them itself. */
#include "check.h"

static void assert_code(Draft *draft, const char *expected) {
    char *code = draft_code(draft, &error);
    MUST(code);
    assert_string_equal(code, expected);
    free(code);
    draft_free(draft);
}

TEST(a_maze_file_gives_the_code_that_it_always_has) {
    static const char *const cases[][2] = {
        {"+-+-+-+-+-+\n|S    |   |\n+-+-+ + + +\n|     | | |\n+ +-+-+ + +\n|       "
         "|G|\n+-+-+-+-+-+\n",
         "board:IUYVP4fAAXA0tq8"},
        {"###########\n#S  #    G#\n# # # ### #\n# #     # #\n# ##### # #\n#G        "
         "#\n###########\n",
         "board:Ms4X_4g1doLfWAP_wDCFHAAWhbG"},
        {"{\"width\":3,\"height\":2,\"floors\":2,\"rows\":[\"6ac\",\"129\",\"2ac\",\"2a9\"],"
         "\"stairs\":[[1,1,0]],\"start\":[0,1,0],\"goals\":[[0,0,1]]}",
         "board:IMQnWuJDEwA5W6-"}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        Draft draft;
        MUST(draft_read(cases[i][0], strlen(cases[i][0]), NULL, &draft, NULL, &error));
        assert_code(&draft, cases[i][1]);
    }
}

TEST(the_board_of_a_level_gives_the_code_that_it_always_has) {
    static const char *const cases[][2] = {
        {"+-+-+-+-+\n|S ~ 1 L|\n+ + + + +\n|% H T U|\n+ + + +-+\n|1 t $ G|\n+-+-+-+-+\n",
         "board:KQYX_9wAKzCcaBpGoaxsGBRAsATjkilgBqOwEQFJK3ViO"},
        {"+---+---+---+\n|###| S   $ |\n+---+   +---+\n| G     |###|\n+---+---+---+\nshaped\n",
         "board:SMQUPARMwgCIgyocE"}};
    const Legend legend = rules_legend();
    for (size_t i = 0; i < COUNT(cases); i++) {
        Draft draft = {.placed = true};
        MUST(level_board_read(cases[i][0], &legend, &draft.maze, &draft.pieces, &error));
        draft_infer_rules(&draft, true);
        assert_code(&draft, cases[i][1]);
    }
}

RUN_TESTS(CASE(a_maze_file_gives_the_code_that_it_always_has),
          CASE(the_board_of_a_level_gives_the_code_that_it_always_has))
