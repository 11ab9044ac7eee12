/* How hard composed puzzles are, and that they survive being written and read. */
#include "bots.h"

#include <mazeplay/engine/puzzle.h>
#include <mazeplay/formats/export/board_document.h>

TEST(the_plain_walker_misses_three_stars_and_the_best_route_needs_the_pieces) {
    static const char *const lists[] = {
        "ice=1",    "bridges=1", "portals=1",          "levers=1",
        "cracks=1", "bull=1",    "ice=1,levers=1,fog", "portals=1,bull=1,gems=1"};
    for (size_t i = 0; i < COUNT(lists); i++) {
        int fooled = 0, needed = 0;
        for (int seed = 0; seed < 10; seed++) {
            char code[40];
            Game *game = game_of(
                PRINT(code, seed ? "backtracker:19x10:%d" : "tiles:39x21:%d", seed), lists[i]);
            const Route *best = &game->board.best.route;
            Position at = game->now;
            int uses = 0;
            for (size_t n = 0; n < best->length; n++)
                uses +=
                    (board_move(&game->board, &at, best->moves[n]) &
                     (EV_SLID | EV_CROSSED | EV_JUMPED | EV_FLIPPED | EV_FELL | EV_CHARGED)) != 0;
            plain_bot(game);
            fooled += game->now.outcome != WON || game_stars(game) < MAX_STARS;
            needed += uses > 1;
            game_free(game);
        }
        REQUIRE(fooled >= 8 && needed >= 9, "%s: %d fooled, %d with two uses", lists[i], fooled,
                needed);
    }
}

TEST(the_best_route_passes_the_doors_that_cracks_bring) {
    int doors = 0, passed = 0;
    for (int seed = 0; seed < 8; seed++) {
        char code[40];
        Game *game = game_of(PRINT(code, "wilson:14x8:%d", seed), "cracks=3");
        const Board *board = &game->board;
        Position at = game->now;
        unsigned entered = 0;
        for (size_t n = 0; n < board->best.route.length; n++) {
            board_move(board, &at, board->best.route.moves[n]);
            const Piece *piece = pieces_at(&board->pieces, at.player);
            if (piece && piece->kind->shape == SHAPE_DOOR) entered |= 1U << piece->id;
        }
        doors += board->rules.strength[RULE_KEYS];
        for (; entered; entered &= entered - 1) passed++;
        game_free(game);
    }
    REQUIRE(doors && 4 * passed >= 3 * doors, "%d of %d doors", passed, doors);
}

TEST(a_strength_is_a_grade) {
    for (int strength = 1; strength <= MAX_PUZZLE_GRADE; strength++) {
        char list[24];
        int grade;
        Game *game = game_of("wilson:19x10:1", PRINT(list, "bridges=%d", strength));
        MUST(board_grade(&game->board, &grade, &error));
        assert_int_equal(grade, strength);
        game_free(game);
    }
}

TEST(a_detour_is_a_turn_away_from_the_walker) {
    static const struct {
        const char *drawing;
        uint32_t detours;
        int grade;
    } cases[] = {{"+-+-+-+-+\n|S ~ ~ G|\n+-+-+-+-+", 0, 0},
                 {"+-+-+-+-+-+-+-+-+-+-+\n|1 S . . . . . . G 1|\n+-+-+-+-+-+-+-+-+-+-+", 1, 1},
                 {"+-+-+-+-+\n|L S T G|\n+-+-+-+-+", 0, 0},
                 {"+-+-+-+-+\n|S ~ . .|\n+-+ +-+ +\n|G . . .|\n+-+-+-+-+", 1, 1}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        Game *game = game_typed(cases[i].drawing, "");
        WalkerStats stats = {0};
        int grade;
        MUST(game && walker_compare_route(&game->board, &game->board.best.route, &stats, &error) &&
             board_grade(&game->board, &grade, &error));
        REQUIRE(stats.detours == cases[i].detours && grade == cases[i].grade,
                "board %zu: %u detours, grade %d", i, (unsigned)stats.detours, grade);
        game_free(game);
    }
}

TEST(what_cannot_work_is_refused_before_any_maze_is_made) {
    static const char *const cases[][2] = {
        {"prim:9x9:1+ice,shift", "cannot shift"},
        {"prim:9x9:1:braid=50+bull,minotaur", "use the bull"},
        {"prim:9000x9000:1+portals", "portals needs a maze of at most 2500 cells"},
        {"prim:40x31:1+bull", "at most 1200 cells"},
        {"prim:30x20:1+bull,gems=5", "at most 500 cells with that many gems"},
        {"prim:9x9:1+levers,keys=3,gems=4", "at most 6 keys and gems"},
        {"prim:9x9:1+ice=6", "ice must be"}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        Draft draft;
        REFUSED(draft_parse(cases[i][0], &draft, &error), cases[i][1]);
        draft_free(&draft);
    }
    REFUSED(game_new("prim:2x2:1+bridges", &(Rules){0}, NULL, &error), "no room for a puzzle");
    assert_int_equal(error.kind, ERROR_UNSUITABLE);
}

static void assert_same_board(Game *game, const Game *other) {
    MUST(game);
    assert_true(maze_same(&game->board.maze, &other->board.maze) &&
                pieces_same(&game->board.pieces, &other->board.pieces));
    assert_int_equal(game->board.par, other->board.par);
}

#define MIX "ice=1,bridges=1,portals=1,levers=1,cracks=1,bull=1"

TEST(fog_and_the_clock_change_no_deal_and_cracks_bring_gems) {
    Game *game = game_of("wilson:12x8:1", "cracks=1"),
         *other = game_of("wilson:12x8:1", "cracks=1,gems=2,fog,clock");
    assert_string_equal(game->board.code, "wilson:12x8:1+gems=2,cracks=1");
    assert_same_board(other, game);
    game_free(game);
    game_free(other);
}

static Game *written_and_read(const Game *game, FormatId format, bool with_code) {
    DocumentParts parts;
    MazeDocument document = board_document(&game->board, &parts);
    char *bytes = NULL;
    size_t length;
    FILE *out = open_memstream(&bytes, &length);
    if (!with_code) document.code = NULL;
    MUST(out && maze_write(out, &FORMATS[format], &document, &error) && fclose(out) == 0);
    Game *read = game_read(bytes);
    free(bytes);
    return read;
}

TEST(a_deal_reads_back_with_its_code_and_without_it_as_a_drawn_board) {
    for (int tiles = 0; tiles < 2; tiles++) {
        Game *game = game_of(tiles ? "tiles:21x13:1" : "wilson:12x8:1", MIX);
        for (int variant = 0; variant < 3; variant++) {
            Game *read = written_and_read(game, variant ? FORMAT_JSON : FORMAT_ASCII, variant < 2);
            assert_same_board(read, game);
            assert_int_equal(strcmp(read->board.code, game->board.code) == 0, variant < 2);
            Game *again = variant < 2 ? NULL : game_of(read->board.code, "none");
            if (again) assert_same_board(again, game);
            game_free(again);
            game_free(read);
        }
        game_free(game);
    }
}

TEST(a_replay_holds_the_walls_that_the_deal_changed) {
    Text text = get_file("tests/fixtures/puzzle.replay");
    Game *dealt = game_of("wilson:12x8:1", MIX);
    const Observer no_dealer = {.max_bytes = 1};
    REFUSED(game_new(dealt->board.code, &(Rules){0}, &no_dealer, &error), "more memory");
    for (RecordingOrigin from = FROM_FILE; from <= FROM_STORE; from++) {
        Game *game = game_from_replay(text.bytes, text.length, from,
                                      from == FROM_STORE ? &no_dealer : NULL, &error);
        assert_same_board(game, dealt);
        assert_string_equal(game->board.code, dealt->board.code);
        assert_int_equal(game->now.outcome, WON);
        Game *copy = game_copy(game);
        assert_same_board(copy, dealt);
        game_free(copy);
        game_free(game);
    }
    strstr(text.bytes, "12x8:1")[5] = '2';
    Game *forged = game_from_replay(text.bytes, text.length, FROM_FILE, NULL, &error);
    assert_same_board(forged, dealt);
    assert_memory_equal(forged->board.name.text, DRAWN_PREFIX, strlen(DRAWN_PREFIX));
    strstr(text.bytes, "12x8:2")[3] = '9';
    REFUSED(game_from_replay(text.bytes, text.length, FROM_FILE, NULL, &error),
            "not those of a maze of this size");
    game_free(forged);
    game_free(dealt);
    text_free(&text);
}

TEST(a_daily_puzzle_is_the_same_for_all_and_within_a_servers_budget) {
    for (int day = 0; day < 7; day++) {
        const Level level = level_puzzle(20900 + day);
        Game *game = level_deal(&level, NULL, 1, NULL, &error),
             *hosted =
                 level_deal(&level, NULL, 2, &(Observer){.max_bytes = HOSTED_WORK_BYTES}, &error);
        int grade;
        MUST(game && board_grade(&game->board, &grade, &error));
        assert_same_board(hosted, game);
        assert_true(grade >= 3 && game->board.puzzle);
        game_free(game);
        game_free(hosted);
    }
}

TEST(a_wall_that_was_changed_by_hand_makes_another_board) {
    Game *game = game_of("wilson:9x6:1", "ice=1");
    Maze *maze = &game->board.maze;
    Cell cell = maze->start;
    while (maze_is_open(maze, cell, EAST)) cell++;
    assert_false(maze_is_solid(maze, cell + 1));
    maze_carve(maze, cell, EAST);
    Game *read = written_and_read(game, FORMAT_JSON, true);
    MUST(read);
    assert_true(maze_same(&read->board.maze, maze) && !read->board.dealt);
    game_free(read);
    game_free(game);
}

RUN_TESTS(CASE(the_plain_walker_misses_three_stars_and_the_best_route_needs_the_pieces),
          CASE(the_best_route_passes_the_doors_that_cracks_bring), CASE(a_strength_is_a_grade),
          CASE(a_detour_is_a_turn_away_from_the_walker),
          CASE(what_cannot_work_is_refused_before_any_maze_is_made),
          CASE(fog_and_the_clock_change_no_deal_and_cracks_bring_gems),
          CASE(a_deal_reads_back_with_its_code_and_without_it_as_a_drawn_board),
          CASE(a_replay_holds_the_walls_that_the_deal_changed),
          CASE(a_daily_puzzle_is_the_same_for_all_and_within_a_servers_budget),
          CASE(a_wall_that_was_changed_by_hand_makes_another_board))
