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

#define WITH_TEXTS "board:dGIKHgImYQBESFPDvGQyC3N3k1pbmQgInRoZSIgZ2VtLoI7eQMrC5uhc4ePk"

TEST(a_code_holds_the_texts_of_its_board_and_they_do_not_change_its_name) {
    Draft draft;
    MUST(draft_parse(WITH_TEXTS, &draft, &error));
    assert_string_equal(draft.texts.title, "Süd");
    assert_string_equal(draft.texts.author, "Ann");
    assert_string_equal(draft.texts.note, "Mind \"the\" gem.");
    assert_string_equal(draft.texts.idea, "Go east.");
    draft.texts = (BoardTexts){0};
    assert_code(&draft, "board:SMQUPARMwgCIgyocE");
    Game *with = game_of(WITH_TEXTS, "none"), *without = game_of("board:SMQUPARMwgCIgyocE", "none");
    assert_string_equal(with->board.code, WITH_TEXTS);
    assert_string_equal(with->board.name.text, without->board.name.text);
    game_free(with);
    game_free(without);
}

TEST(texts_of_the_greatest_length_are_kept_and_control_characters_are_not) {
    Draft sent, received;
    MUST(draft_parse(WITH_TEXTS, &sent, &error));
    memset(sent.texts.note, 'n', sizeof sent.texts.note - 1);
    PRINT(sent.texts.title, "a\033[2J\nb\xff");
    MUST(draft_copy(&received, &sent, &error));
    assert_string_equal(received.texts.note, sent.texts.note);
    assert_string_equal(received.texts.title, "a?[2J?b?");
    draft_free(&received);
    /* With no end to it, the title runs on into the author. */
    memset(&sent.texts, 't', sizeof sent.texts.title);
    REFUSED(draft_copy(&received, &sent, &error), "its title is longer than 63 bytes");
    draft_free(&received);
    draft_free(&sent);
}

RUN_TESTS(CASE(a_code_holds_the_texts_of_its_board_and_they_do_not_change_its_name),
          CASE(texts_of_the_greatest_length_are_kept_and_control_characters_are_not),
          CASE(a_maze_file_gives_the_code_that_it_always_has),
          CASE(the_board_of_a_level_gives_the_code_that_it_always_has))
