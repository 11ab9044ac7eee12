/* A whole game as a code, as a file and in a recording. */
#include "check.h"

#include <mazeplay/formats/export/board_document.h>

static const char *const GAMES[] = {"wilson:17x9:5:braid=20+keys=2,gems=4",
                                    "prim:9x7:2+fog,keys=1,gems=1,clock=500,shift=3",
                                    "tiles:21x13:3+keys=4,gems=2,minotaur=slow",
                                    "kruskal:9x6:1:braid=70+gems=8",
                                    "eller:6x5:4:floors=3+keys=3",
                                    "prim:5x5:1+fog"};

/* A board that no dealer made: the key is right beside its door. */
#define BY_HAND(rules, pieces)                                                                     \
    "{\"width\":5,\"height\":1,\"rows\":[\"2aaa8\"]," rules "\"pieces\":[" pieces "]}"
#define KEY(id, x) "{\"kind\":\"key\",\"id\":" #id ",\"at\":[" #x ",0]}"
#define DOOR(id, x) "{\"kind\":\"door\",\"id\":" #id ",\"at\":[" #x ",0]}"
#define GEM(x) "{\"kind\":\"gem\",\"at\":[" #x ",0]}"

static void assert_same_board(const Board *board, const Board *other) {
    assert_true(maze_same(&board->maze, &other->maze) && rules_same(&board->rules, &other->rules) &&
                pieces_same(&board->pieces, &other->pieces) && board->seed == other->seed &&
                board->par == other->par);
}

static void assert_same_game(const Game *game, Game *other) {
    MUST(other);
    assert_same_board(&game->board, &other->board);
    assert_string_equal(game->board.code, other->board.code);
    assert_string_equal(game->board.name.text, other->board.name.text);
    game_free(other);
}

static Game *from_code(const char *code) {
    return game_new(code, &(Rules){0}, NULL, &error);
}

static Text written(const Game *game, FormatId format) {
    DocumentParts parts;
    const MazeDocument document = board_document(&game->board, &parts);
    return document_written(&document, format);
}

static Game *read_back(const Game *game, FormatId format) {
    return game_in_file(written(game, format));
}

/* The same game with a packed code in place of its recipe. With `by_hand`, its pieces are packed
 * too. */
static Game *as_drawn(const char *code, bool by_hand) {
    Game *dealt = from_code(code);
    MUST(dealt);
    const Board *board = &dealt->board;
    char *packed = draft_code(&(Draft){.maze = board->maze,
                                       .rules = board->rules,
                                       .placed = by_hand,
                                       .pieces = board->pieces,
                                       .has_seed = board_has_seed(board),
                                       .seed = board->seed},
                              &error);
    MUST(packed);
    Game *game = from_code(packed);
    MUST(game);
    assert_same_board(board, &game->board);
    assert_string_equal(game->board.code, board->pieces.count ? packed : game->board.code);
    free(packed);
    game_free(dealt);
    return game;
}

TEST(a_code_is_read_in_many_spellings_and_written_in_one) {
    static const char *const spellings[] = {
        "wilson:17x9:5:braid=20+keys=2,gems=4", "wilson:17x9:5:braid=20 gems=4,keys",
        "wilson:17x9:5:braid=2\n 0+keys=2,ge\r\nms=4",
        " WILSON : 17 x 9 : 5 : braid = +20 + Keys = 2, gems = 4 ",
        "wilson:17x9:5:braid=20  keys=2,gems=4,fog=off"};
    for (size_t i = 0; i < COUNT(spellings); i++) {
        Game *game = from_code(spellings[i]);
        MUST(game);
        assert_string_equal(game->board.code, GAMES[0]);
        assert_string_equal(game->board.name.text, "wilson:17x9:5:braid=20");
        game_free(game);
    }
    static const char *const bad[][2] = {{"prim:5x5:1+", "unknown rule ''"},
                                         {"prim:5x5:1+frog", "unknown rule 'frog'"},
                                         {"prim:5x5+fog", "no seed"},
                                         {"prim:5x5:1:bias=+500+fog", "bias must be"},
                                         {"prim:5x5:1+minotaur", "needs loops"},
                                         {"board:", "check fails"},
                                         {"board:a*b", "check fails"}};
    for (size_t i = 0; i < COUNT(bad); i++) REFUSED(from_code(bad[i][0]), bad[i][1]);
    REFUSED(game_new(GAMES[0], &(Rules){{1}}, NULL, &error), "has its own rules, keys=2,gems=4");
}

TEST(every_format_but_svg_gives_the_same_game_back) {
    static const FormatId formats[] = {FORMAT_JSON, FORMAT_CODE,   FORMAT_ASCII, FORMAT_UNICODE,
                                       FORMAT_PNG,  FORMAT_BLOCKS, FORMAT_PBM};
    for (size_t i = 0; i < 3 * COUNT(GAMES); i++) {
        Game *game = i % 3 ? as_drawn(GAMES[i / 3], i % 3 == 2) : from_code(GAMES[i / 3]);
        MUST(game);
        const Maze *maze = &game->board.maze;
        const size_t count = maze->floors > 1 ? 2
                             : maze->tiles    ? COUNT(formats)
                                              : COUNT(formats) - 2;
        for (size_t f = 0; f < count; f++) assert_same_game(game, read_back(game, formats[f]));
        assert_same_game(game, game_copy(game));
        game_free(game);
    }
}

TEST(any_one_typing_error_in_a_packed_board_is_caught) {
    Game *game = as_drawn(GAMES[1], true);
    char code[400];
    const size_t length = strlen(PRINT(code, "%s", game->board.code));
    assert_int_equal(
        strspn(code + 6, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"),
        length - 6);
    for (size_t at = 6; at < length; at++) {
        const char *const whole = game->board.code;
        for (const char *wrong = "Ab7-_"; *wrong; wrong++)
            if (*wrong != whole[at])
                REFUSED(from_code(PRINT(code, "%.*s%c%s", (int)at, whole, *wrong, whole + at + 1)),
                        "check fails");
        REFUSED(from_code(PRINT(code, "%.*s%s", (int)at, whole, whole + at + 1)), "check fails");
        REFUSED(from_code(PRINT(code, "%.*s", (int)at, whole)), "check fails");
        assert_same_game(game, from_code(PRINT(code, "%.*s\r\n  %s", (int)at, whole, whole + at)));
    }
    game_free(game);
}

TEST(a_bare_board_takes_rules_and_keeps_its_name) {
    Game *bare = as_drawn("prim:9x7:2", false), *game = as_drawn("prim:9x7:2+keys=1", false),
         *by_hand = as_drawn("prim:9x7:2+keys=1", true);
    char code[400];
    assert_same_game(game, from_code(PRINT(code, "%s+keys=1", bare->board.code)));
    assert_same_game(game, from_code(PRINT(code, "%s keys=1", bare->board.code)));
    assert_string_equal(bare->board.name.text, game->board.name.text);
    assert_string_not_equal(bare->board.name.text, by_hand->board.name.text);
    game_free(bare);
    game_free(game);
    game_free(by_hand);
}

TEST(an_edited_board_is_played_as_it_is_and_loses_its_code) {
    Game *game = from_code("prim:9x1:1+gems=1");
    Text json = written(game, FORMAT_JSON), text = written(game, FORMAT_ASCII);
    char *at = strstr(json.bytes, "\"at\":[") + strlen("\"at\":["), *gem = strchr(text.bytes, '$');
    *at = *at == '1' ? '2' : '1';
    gem[strstr(gem, "G") - gem > 4 ? 4 : -4] = '$';
    Game *moved = game_read(json.bytes), *added = game_read(text.bytes);
    MUST(moved && added);
    assert_true(!pieces_same(&moved->board.pieces, &game->board.pieces) &&
                added->board.rules.strength[RULE_GEMS] == 2);
    assert_true(strstr(moved->board.code, "board:") && strstr(added->board.code, "board:"));
    text_free(&json);
    text_free(&text);
    game_free(game);
    game_free(moved);
    game_free(added);
}

TEST(a_bad_board_names_the_piece_and_the_place) {
    static const char *const cases[][2] = {
        {BY_HAND("", DOOR(0, 2)), "there is door A at 2,0, but no key a"},
        {BY_HAND("", KEY(0, 2)), "there is key a at 2,0, but no door A"},
        {BY_HAND("", KEY(1, 1) "," DOOR(1, 2)), "key b at 1,0, but no key a"},
        {BY_HAND("", KEY(0, 1) "," KEY(0, 2)), "key a at 1,0 is there twice, also at 2,0"},
        {BY_HAND("", KEY(4, 1)), "the key at 1,0 needs an id from 0 to 3"},
        {BY_HAND("", GEM(1) "," KEY(0, 1)), "key a at 1,0 shares its cell with gem"},
        {BY_HAND("", GEM(0)), "gem at 0,0 stands on the start"},
        {BY_HAND("", GEM(4)), "gem at 4,0 stands on the goal"},
        {BY_HAND("", GEM(5)), "the gem at 5,0 is outside the maze"},
        {BY_HAND("\"rules\":\"gems=2\",", GEM(1)),
         "the rules gems=2 need 2 gems, and the board has 1"},
        {BY_HAND("\"rules\":\"frog\",", ""), "unknown rule 'frog'"},
        {BY_HAND("\"rules\":7,", ""), "column 48: expected '\"'"},
        {BY_HAND("\"rules\":\"shift\",\"seed\":\"x\",", ""), "seed must be"},
        {BY_HAND("\"rules\":\"fog\",\"rules\":\"fog\",", ""), "given twice"},
        {BY_HAND("", "{\"kind\":\"cat\",\"at\":[1,0]}"),
         "unknown piece 'cat'; choose from key, door"},
        {BY_HAND("", "{\"kind\":\"gem\"}"), "a piece needs"},
        {BY_HAND("", "{\"kind\":\"minotaur\",\"at\":[2,0]}"), "needs loops"},
        {"{\"kind\":\"tiles\",\"width\":3,\"height\":1,\"rows\":[\"0#0\"],\"pieces\":[" GEM(1) "]}",
         "the gem at 1,0 is inside a wall"}};
    for (size_t i = 0; i < COUNT(cases); i++) REFUSED(game_read(cases[i][0]), cases[i][1]);
    Game *game = game_read(BY_HAND("\"rules\":\"keys\\u003d1\",", KEY(0, 3) "," DOOR(0, 2)));
    MUST(game);
    assert_int_equal(game->board.par, NO_PAR);
    game_free(game);
}

static bool count_call(void *context, uint64_t done, uint64_t total) {
    (void)done, (void)total;
    ++*(int *)context;
    return true;
}

TEST(a_save_needs_no_dealer_and_no_planner) {
    static const char text[] = "mazeplay replay 2\nmaze prim:9x1:1\nrules gems=1,clock=1000\n"
                               "piece gem 1,0\npar 50\nprogram yes\nmoves E\nend\n";
    int calls = 0;
    Game *game = game_from_replay(text, strlen(text), FROM_STORE,
                                  &(Observer){.progress = count_call, .context = &calls}, &error);
    MUST(game);
    assert_true(game->now.held && game->board.par == 50 && game->time_limit == 60000 &&
                game->by_program);
    assert_true(calls <= 1 && !game->board.item_table);
    assert_string_equal(game->board.code, "prim:9x1:1+gems=1,clock=1000");
    Text again = {0};
    recording_write(&again, game);
    assert_string_equal(again.bytes, text);
    text_free(&again);
    game_free(game);

    /* From a file the pieces are kept, but neither the code nor the par is trusted. */
    MUST(game = game_from_replay(text, strlen(text), FROM_FILE, NULL, &error));
    assert_true(game->now.held && game->board.par == 8 && strstr(game->board.code, "board:"));
    game_free(game);
}

TEST(a_replay_file_keeps_the_code_that_gives_its_pieces) {
    for (size_t i = 0; i < 3 * COUNT(GAMES); i++) {
        Game *game = i % 3 ? as_drawn(GAMES[i / 3], i % 3 == 2) : from_code(GAMES[i / 3]);
        Text text = {0};
        play_hints(game);
        recording_write(&text, game);
        Game *back = game_from_replay(text.bytes, text.length, FROM_FILE, NULL, &error);
        MUST(back);
        assert_true(back->now.outcome == WON && back->time == game->time);
        assert_same_game(game, back);
        text_free(&text);
        game_free(game);
    }
}

TEST(a_picture_whose_pieces_are_too_small_to_see_gives_the_game_back) {
    Game *game = from_code("tiles:401x401:1+keys=2,gems=3");
    MUST(game);
    assert_same_game(game, read_back(game, FORMAT_PNG));
    assert_same_game(game, read_back(game, FORMAT_PBM));
    game_free(game);
}

RUN_TESTS(CASE(a_code_is_read_in_many_spellings_and_written_in_one),
          CASE(a_picture_whose_pieces_are_too_small_to_see_gives_the_game_back),
          CASE(every_format_but_svg_gives_the_same_game_back),
          CASE(any_one_typing_error_in_a_packed_board_is_caught),
          CASE(a_bare_board_takes_rules_and_keeps_its_name),
          CASE(an_edited_board_is_played_as_it_is_and_loses_its_code),
          CASE(a_bad_board_names_the_piece_and_the_place),
          CASE(a_save_needs_no_dealer_and_no_planner),
          CASE(a_replay_file_keeps_the_code_that_gives_its_pieces))
