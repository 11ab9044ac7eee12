/* The moves of the puzzle rules, on boards that are small enough to check by eye. */
#include "check.h"

static Game *corridor(const char *cells) {
    Game *game = game_typed(corridor_drawing(cells), "");
    MUST(game);
    return game;
}

static int column_of(const Game *game, Cell cell) {
    return maze_place(&game->board.maze, cell).x;
}

TEST(each_move_ends_where_the_manual_says) {
    static const struct {
        const char *cells, *moves;
        int column;
        uint32_t steps;
        Events last;
    } cases[] = {{"S~~~..G", "E", 4, 1, EV_MOVED | EV_SLID},
                 {"GS~~", "E", 3, 1, EV_MOVED | EV_SLID},
                 {"aS~~AG", "E", 3, 1, EV_MOVED | EV_SLID},
                 {"aS~~AG", "WEE", 4, 3, EV_MOVED | EV_SLID},
                 {"S~~$~G", "E", 3, 1, EV_MOVED | EV_SLID | EV_GEM | EV_EXIT_OPENED},
                 {"S~~G~$", "E", 3, 1, EV_MOVED | EV_SLID | EV_EXIT_SHUT},
                 {"S1..1.G", "E", 4, 1, EV_MOVED | EV_JUMPED},
                 {"S1..1.G", "EWE", 1, 3, EV_MOVED | EV_JUMPED},
                 {"S~1.1~G", "E", 4, 1, EV_MOVED | EV_SLID | EV_JUMPED},
                 {"GS11", "EW", 3, 2, EV_MOVED | EV_JUMPED},
                 {"LSTG", "E", 1, 0, EV_BLOCKED | EV_BARRED},
                 {"LSTG", "WEE", 2, 3, EV_MOVED},
                 {"SLtG", "EE", 1, 1, EV_BLOCKED | EV_BARRED},
                 {"SLtG", "EWEE", 2, 4, EV_MOVED},
                 {"S%.G", "EE", 2, 2, EV_MOVED | EV_FELL},
                 {"S%.G", "EEW", 2, 2, EV_BLOCKED | EV_BARRED},
                 {"GS%~~.", "EEW", 3, 3, EV_MOVED | EV_SLID},
                 {"GS%.", "EEzW", 1, 2, EV_MOVED | EV_FELL},
                 {"S.G", ".", 0, 0, EV_BLOCKED},
                 {"GS.U", "W", 0, 1, EV_MOVED | EV_WON},
                 {"G.S..U", "E", 3, 1, EV_MOVED | EV_CHARGED | EV_CAUGHT},
                 {"G.S~U~", "E", 4, 1, EV_MOVED | EV_SLID | EV_CAUGHT},
                 {"GSTU", ".", 1, 1, EV_WAITED | EV_CHARGED | EV_CAUGHT},
                 {"GSL.......U", "E.", 2, 2, EV_WAITED | EV_CHARGED},
                 {"GS%........U", "E.", 2, 2, EV_WAITED | EV_CHARGED}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        Game *game = corridor(cases[i].cells);
        for (const char *move = cases[i].moves; *move; move++) {
            game->events = 0;
            play_moves(game, (char[]){*move, '\0'});
        }
        REQUIRE(column_of(game, game->now.player) == cases[i].column &&
                    game->now.steps == cases[i].steps && game->events == cases[i].last,
                "%s after %s: at %d, %u steps, events %x", cases[i].cells, cases[i].moves,
                column_of(game, game->now.player), (unsigned)game->now.steps, game->events);
        game_free(game);
    }
}

static const char CROSSING[] = "+-+-+-+-+\n"
                               "|L .|. G|\n"
                               "+ + + + +\n"
                               "|S H T .|\n"
                               "+-+ +-+ +\n"
                               "|. . . .|\n"
                               "+-+-+-+-+";

TEST(a_bridge_is_crossed_and_never_stood_on) {
    Game *game = game_typed(CROSSING, "");
    MUST(game);
    play_moves(game, "E");
    assert_true(game->events == (EV_BLOCKED | EV_BARRED) && !game->now.steps);
    play_moves(game, "NES");
    assert_string_equal(place_write(&game->board.maze, game->now.player).text, "1,2");
    play_moves(game, "zzSE");
    assert_string_equal(place_write(&game->board.maze, game->now.player).text, "2,1");
    game_free(game);
}

TEST(the_bull_goes_sideways_first_and_keeps_to_its_floor) {
    Game *game;
    MUST(game = game_typed("+---+---+---+\n| S<      G |\n+   +   +   +\n|           |\n+   +   +  "
                           " +\n|   |       |\n+   +   +   +\n|   |     U |\n+---+---+---+\n\n"
                           "+---+---+---+\n|           |\n+   +   +   +\n|           |\n+   +   +  "
                           " +\n|           |\n+   +   +   +\n|           |\n+---+---+---+",
                           ""));
    static const char *const places[] = {"1,2,0", "0,1,0", "0,0,0", "0,0,0"};
    for (size_t i = 0; i < COUNT(places); i++) {
        play_moves(game, i ? "." : "U");
        assert_string_equal(place_write(&game->board.maze, game->now.hunter).text, places[i]);
    }
    assert_int_equal(game->now.outcome, PLAYING);
    play_moves(game, "D");
    assert_int_equal(game->now.outcome, CAUGHT);
    game_free(game);
}

TEST(a_run_leaves_each_choice_to_the_player) {
    static const struct {
        const char *cells;
        int stops[2];
    } cases[] = {{"S..~~...G", {2, 5}}, {"S..1.1..G", {2, 5}},     {"S..L...tG", {2, 3}},
                 {"S..%...G", {2, 3}},  {"S......G....U", {1, 2}}, {"S..t..G.L", {6, 6}}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        Game *game = corridor(cases[i].cells);
        for (size_t run = 0; run < 2; run++) {
            MUST(game_run(game, EAST, &error));
            REQUIRE(column_of(game, game->now.player) == cases[i].stops[run],
                    "%s: run %zu ends at %d", cases[i].cells, run,
                    column_of(game, game->now.player));
        }
        game_free(game);
    }
}

TEST(a_click_slides_and_jumps_and_stops_at_levers_and_cracks) {
    static const struct {
        const char *cells;
        int target, column;
    } cases[] = {{"S.~~..G", 5, 5}, {"S.~~..G", 2, 4}, {"S.1..1.G", 2, 5},
                 {"S.L..tG", 4, 2}, {"S.%..G", 4, 2},  {"aS.A.G", 3, 2}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        Game *game = corridor(cases[i].cells);
        MUST(game_walk_to(game, maze_cell(&game->board.maze, cases[i].target, 0, 0), &error));
        REQUIRE(column_of(game, game->now.player) == cases[i].column, "%s: the click ends at %d",
                cases[i].cells, column_of(game, game->now.player));
        play_moves(game, "z");
        assert_true(game->now.player == game->board.maze.start && !game->now.flipped);
        game_free(game);
    }
}

TEST(a_ghost_slides_too) {
    Game *game = corridor("S~~~.1.1G");
    Ghost ghost;
    uint32_t next;
    play_hints(game);
    const Journal run = game_take_journal(game);
    MUST(ghost_make(&ghost, game, &run, NULL, &error));
    assert_int_equal(column_of(game, ghost_at(&ghost, 0, &next)), 4);
    assert_int_equal(column_of(game, ghost_at(&ghost, next, &next)), 7);
    ghost_free(&ghost);
    free(run.actions);
    game_free(game);
}

TEST(a_path_has_every_cell_and_jump) {
    Game *game = corridor("S~~1.1G");
    Route path = {0};
    MUST(board_expand_route(&game->board, &game->board.best.route, &path, &error));
    assert_int_equal(path.length, 5);
    assert_memory_equal(path.moves, ((const uint8_t[]){EAST, EAST, EAST, JUMP, EAST}), 5);
    route_free(&path);
    game_free(game);
}

/* On each of these boards the obvious first moves lose at once. */
TEST(the_obvious_moves_lose_on_the_fixed_boards) {
    static const char *const cases[][2] = {{"39-the-doorstop", "SS"}, {"59-six-islands", "SES"}};
    Pack pack;
    MUST(pack_load(&pack, NULL, &error));
    for (size_t i = 0; i < COUNT(cases); i++) {
        Game *game = level_deal(&pack.levels[pack_find(&pack, cases[i][0])], NULL, 0, NULL, &error);
        MUST(game);
        assert_false(game_is_hopeless(game));
        play_moves(game, cases[i][1]);
        assert_true(game->now.held && game_is_hopeless(game));
        assert_int_equal(game->strongest_hint, HINT_OFF);
        while (game->now.steps) play_moves(game, "z");
        assert_false(game_is_hopeless(game));
        game_free(game);
    }
    pack_free(&pack);
}

TEST(pruning_keeps_the_dead_ends_that_are_needed) {
    static const struct {
        const char *drawing;
        uint32_t par;
    } cases[] = {{"S1G#1..", 4}, {"S%.1#1G", 4}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        Game *game = game_typed(cases[i].drawing, "");
        MUST(game);
        assert_int_equal(game->board.par, cases[i].par);
        game_free(game);
    }
}

TEST(a_run_stops_before_the_bull_would_move) {
    Game *game = game_typed("S.....G\n#######\n###U...", "");
    MUST(game && game_run(game, EAST, &error));
    assert_true(column_of(game, game->now.player) == 3 && column_of(game, game->now.hunter) == 3);
    game_free(game);
}

RUN_TESTS(CASE(each_move_ends_where_the_manual_says), CASE(a_bridge_is_crossed_and_never_stood_on),
          CASE(the_bull_goes_sideways_first_and_keeps_to_its_floor),
          CASE(a_run_leaves_each_choice_to_the_player),
          CASE(a_click_slides_and_jumps_and_stops_at_levers_and_cracks), CASE(a_ghost_slides_too),
          CASE(a_path_has_every_cell_and_jump), CASE(the_obvious_moves_lose_on_the_fixed_boards),
          CASE(pruning_keeps_the_dead_ends_that_are_needed),
          CASE(a_run_stops_before_the_bull_would_move))
