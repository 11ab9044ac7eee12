/* Playing a game: moves, undo, stars, fog, the clock, replays and ghosts. */
#include "check.h"

static const char FORK[] = "+-+-+-+-+\n|S     G|\n+-+-+ +-+\n|       |\n+-+-+-+-+\n";

TEST(a_bump_is_no_step_and_starts_no_clock) {
    Game *game = game_of(FORK, "none");
    play_moves(game, "NWS.U");
    game_set_time(game, 5000);
    assert_true(!game->now.steps && !game->journal.count && !game->time && game->board.par == 3);
    play_moves(game, "EEE");
    game_set_time(game, 5000);
    assert_true(game->now.outcome == WON && game->time == 200 && game_stars(game) == 3);
    game_free(game);
}

TEST(a_run_stops_at_a_choice_and_is_undone_whole) {
    Game *game = game_of(FORK, "none");
    MUST(game_run(game, EAST, &error));
    assert_int_equal(game->now.steps, 2);
    play_moves(game, "z");
    assert_true(game->now.player == game->board.maze.start && game->undone == 2 &&
                !game->notes[game->now.player + 1]);
    play_moves(game, "EfW");
    MUST(game_run(game, EAST, &error));
    assert_int_equal(game->now.steps, 3);
    game_free(game);
}

TEST(a_click_walks_only_where_the_player_has_been_or_can_see) {
    Game *game = game_of(FORK, "none");
    const Maze *maze = &game->board.maze;
    MUST(game_walk_to(game, maze_cell(maze, 0, 1, 0), &error));
    assert_int_equal(game->now.steps, 0);
    play_moves(game, "EES");
    MUST(game_walk_to(game, maze_cell(maze, 0, 1, 0), &error) &&
         game_walk_to(game, maze->start, &error));
    assert_true(game->now.player == maze->start && game->now.steps == 10);
    game_free(game);
}

TEST(detours_undos_and_hints_cost_stars) {
    static const struct {
        const char *moves;
        int stars;
    } cases[] = {{"EWEEE", 3},     {"EWEWEEE", 2}, {"EzEzEzEEE", 2},
                 {"EWEWEWEEE", 1}, {"?-EEE", 2},   {"?!*-EEE", 1}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        Game *game = game_of(FORK, "none");
        play_moves(game, cases[i].moves);
        assert_int_equal(game_stars(game), cases[i].stars);
        game_free(game);
    }
}

TEST(fog_shows_corridors_and_remembers) {
    Game *game = game_of(FORK, "fog");
    const Cell start = game->now.player, below = maze_cell(&game->board.maze, 2, 1, 0);
    assert_true(game->notes[start + 3] & NOTE_IN_SIGHT && !game->notes[below]);
    play_moves(game, "EES");
    assert_int_equal(game->notes[start] & (NOTE_SEEN | NOTE_IN_SIGHT), NOTE_SEEN);
    assert_true(game->notes[below - 2] & NOTE_IN_SIGHT);
    game_free(game);
}

TEST(a_door_needs_its_key_and_the_exit_every_gem) {
    static const char code[] = "backtracker:9x7:2";
    Game *game = game_of(code, "keys=1");
    play_moves(game, route_of(code));
    assert_true(game->now.outcome == PLAYING && !game->now.held &&
                !game->notes[game->board.pieces.list[0].cell]);
    game_free(game);
    game = game_of(code, "gems=2");
    play_moves(game, route_of(code));
    assert_true(game->now.outcome == PLAYING && maze_is_goal(&game->board.maze, game->now.player));
    play_hints(game);
    assert_int_equal(game->now.outcome, WON);
    game_free(game);
}

TEST(time_runs_out_and_undo_gives_some_back) {
    Game *game = game_of(FORK, "clock=1000");
    assert_int_equal(game->time_limit, 13000);
    play_moves(game, "E");
    MUST(game_act(game, (Action){9000, 'E'}, &error));
    MUST(game_act(game, (Action){20000, 'E'}, &error));
    assert_true(game->now.outcome == OUT_OF_TIME && game->now.steps == 2 && game->time == 13000);
    play_moves(game, "z");
    assert_int_equal(game_time_left(game), 13000);
    game_set_time(game, 14000);
    play_moves(game, "EE");
    assert_true(game->now.outcome == WON && game->time == 14200);
    game_restart(game);
    play_moves(game, "Ez");
    game_set_time(game, 99000);
    assert_int_equal(game->now.outcome, OUT_OF_TIME);
    play_moves(game, "zEEE");
    assert_int_equal(game->now.outcome, WON);
    game_free(game);
}

TEST(shifting_walls_stay_perfect_and_undo_puts_them_back) {
    Game *game = game_of("wilson:8x6:1:floors=2", "shift=7");
    const uint64_t before = maze_checksum(&game->board.maze);
    for (int turn = 0; turn < 300; turn++) {
        play_moves(game, ".");
        assert_true(measures_of(&game->board.maze).perfect);
    }
    assert_true(maze_checksum(&game->board.maze) != before);
    while (game->now.steps) play_moves(game, "z");
    assert_true(maze_checksum(&game->board.maze) == before);
    game_free(game);
}

TEST(a_cornered_player_gets_no_hint_until_they_undo) {
    int hopeless = 0;
    for (int seed = 0; seed < 10; seed++) {
        char code[64];
        Game *game = game_of(PRINT(code, "backtracker:9x7:%d:braid=60", seed), "minotaur=steady");
        for (; game->now.outcome == PLAYING; play_moves(game, "."))
            hopeless += !game_hint(game, NULL, &error)->length;
        assert_int_equal(game->now.outcome, CAUGHT);
        while (!game_hint(game, NULL, &error)->length) play_moves(game, "z");
        play_hints(game);
        assert_int_equal(game->now.outcome, WON);
        game_free(game);
    }
    assert_true(hopeless > 0);
}

TEST(rules_that_cannot_work_are_refused_with_a_reason) {
    static const char *const cases[][3] = {
        {"prim:9x9:1", "minotaur", "loops"},     {"tiles:9x9:1", "shift", "perfect"},
        {"prim:60x60:1", "shift", "2500 cells"}, {"prim:2x2:1", "keys=3", "too small"},
        {"prim:1x1:1", "gems=1", "too small"},   {"prim:9x9:1", "shift,gems=8", "at most 6"},
        {"prim:9x9:1", "keys=5", "1 to 4"},      {"prim:9x9:1", "frog", "fog, keys"}};
    Rules rules;
    for (size_t i = 0; i < COUNT(cases); i++)
        REFUSED(rules_parse(cases[i][1], &rules, &error) &&
                    game_new(cases[i][0], &rules, NULL, &error),
                cases[i][2]);
}

TEST(a_clock_is_labelled_with_its_exact_time) {
    assert_string_equal(rule_label(RULE_CLOCK, 1800).text, "1.8 s a step");
    assert_string_equal(rule_label(RULE_CLOCK, 150).text, "0.15 s a step");
}

TEST(an_end_on_a_missing_floor_is_told_how_many_there_are) {
    Maze maze;
    MUST(maze_init(&maze, 3, 3, 2, &error));
    REFUSED(ends_apply(&(Ends){.has_start = true, .start = {1, 1, 2}}, &maze, &error),
            "has 2 floors");
    maze_free(&maze);
}

TEST(a_replay_is_checked_move_by_move) {
    static const char *const cases[][2] = {
        {"mazeplay replay 1\nmaze prim:3x3:1\nmoves N\nend\n", "action 1, 'N', is not possible"},
        {"mazeplay replay 1\nmaze prim:3x3:1\nmoves 5", "line 3"},
        {"mazeplay replay 1\nmaze prim:3x3:1\n", "cut short"},
        {"mazeplay replay 3\n", "newer"},
        {"mazeplay replay 1\nmaze prim:3x3:1\nmaze prim:3x3:2\nend\n", "'maze' is given twice"},
        {"mazeplay replay 2\nmaze prim:3x3:1\npiece cat 1,1\nend\n", "line 3: unknown piece 'cat'"},
        {"mazeplay replay 2\nmaze prim:3x3:1\npiece key 1,1\nend\n", "line 3: its id must be"},
        {"mazeplay replay 2\nmaze prim:3x3:1\npiece gem 3,1\nend\n", "gem at 3,1 is outside"},
        {"mazeplay replay 2\nmaze prim:3x3:1\npiece gem 1,1\nend\n", "need 0 gems"},
        {"mazeplay replay 2\nmaze prim:3x3:1\npiece gem 1,1 x\nend\n", "line 3: unexpected 'x'"},
        {"mazeplay replay 2\nmaze prim:3x3:1\nmover E\nend\n", "line 3: unknown word 'mover'"},
        {"mazeplay replay 2 x\n", "not a replay"},
        {"mazeplay rerun 2\n", "not a replay"},
        {"hello\n", "not a replay"}};
    for (size_t i = 0; i < COUNT(cases); i++)
        REFUSED(game_from_replay(cases[i][0], strlen(cases[i][0]), FROM_FILE, NULL, &error),
                cases[i][1]);
}

TEST(a_ghost_keeps_its_times_and_leaves_the_game_unchanged) {
    Game *earlier = game_of(FORK, "none"), *game = game_of(FORK, "none");
    Ghost ghost;
    uint32_t next;
    play_moves(earlier, "EEE");
    play_moves(game, "EW");
    MUST(ghost_make(&ghost, game, &earlier->journal, NULL, &error));
    assert_true(game->now.steps == 2 && game->journal.count == 2 && game->time == 100);
    assert_true(ghost_at(&ghost, 150, &next) == game->board.maze.start + 2 && next == 200);
    ghost_free(&ghost);
    game_free(game);
    game_free(earlier);
}

TEST(hints_from_an_earlier_attempt_are_part_of_the_run) {
    for (int max_stars = 1; max_stars <= 3; max_stars++) {
        Game *game = game_of(FORK, "none");
        Text text = {0};
        MUST(game_carry_hints(game, MAX(max_stars, 2), &error));
        assert_false(game_has_begun(game) || game->hint != HINT_OFF);
        play_moves(game, "EEE");
        MUST(game_carry_hints(game, max_stars, &error));
        recording_write(&text, game);
        Game *again = game_from_replay(text.bytes, text.length, FROM_FILE, NULL, &error);
        MUST(again);
        assert_true(game_stars(game) == max_stars && game_stars(again) == max_stars &&
                    again->time == 200);
        text_free(&text);
        game_free(game);
        game_free(again);
    }
}

TEST(fog_and_a_moving_maze_allow_more_steps_for_a_star) {
    static const struct {
        const char *rules;
        uint32_t three, two;
    } cases[] = {{"none", 122, 202},  {"keys,gems,clock", 122, 202}, {"fog", 212, 352},
                 {"shift", 152, 252}, {"minotaur", 152, 252},        {"fog,shift", 264, 439}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        Rules rules;
        MUST(rules_parse(cases[i].rules, &rules, &error));
        assert_int_equal(steps_for_stars(100, &rules, 3), cases[i].three);
        assert_int_equal(steps_for_stars(100, &rules, 2), cases[i].two);
    }
    Game *game = game_of(FORK, "fog");
    play_moves(game, "EWEWEEE");
    assert_int_equal(game_stars(game), 3);
    game_free(game);
}

static Game *board_of(const char *drawing, const char *rules) {
    char text[400];
    Game *game = game_read(PRINT(text, "%s" GAME_CAPTION "tiles:9x9:1+%s\n", drawing, rules));
    MUST(game);
    return game;
}

static Events events_of(Game *game, const char *moves) {
    game->events = 0;
    play_moves(game, moves);
    return game->events;
}

TEST(each_action_reports_its_events) {
    Game *game = board_of("###########\n#$a S A G #\n###########\n", "none");
    assert_int_equal(events_of(game, "N"), EV_BLOCKED);
    assert_int_equal(events_of(game, "z"), EV_BLOCKED);
    assert_int_equal(events_of(game, "."), EV_BLOCKED);
    assert_int_equal(events_of(game, "E"), EV_MOVED);
    assert_int_equal(events_of(game, "E"), EV_BLOCKED | EV_LOCKED);
    assert_int_equal(events_of(game, "WWW"), EV_MOVED | EV_KEY);
    assert_int_equal(events_of(game, "EEEEEE"), EV_MOVED | EV_EXIT_SHUT);
    assert_int_equal(events_of(game, "WWWWWWW"), EV_MOVED | EV_GEM | EV_EXIT_OPENED);
    assert_int_equal(events_of(game, "Ezf?"), EV_MOVED | EV_UNDONE | EV_FLAGGED | EV_HINT);
    assert_int_equal(events_of(game, "EEEEEEE"), EV_MOVED | EV_WON);
    assert_int_equal(events_of(game, "z"), EV_BLOCKED);
    assert_int_equal(game->now.outcome, WON);
    game_free(game);
}

TEST(a_run_stops_at_an_item_and_before_the_minotaur) {
    Game *game = board_of("###########\n#S  $    G#\n###########\n", "none");
    MUST(game_run(game, EAST, &error));
    assert_int_equal(game->now.steps, 3);
    game_free(game);
    for (int gap = 3; gap < 9; gap++) {
        char drawing[200];
        game = board_of(
            PRINT(
                drawing,
                "###############\n#S%*sM%*s#\n# ########### #\n#            G#\n###############\n",
                gap, "", 11 - gap, ""),
            "minotaur=fast");
        MUST(game_run(game, EAST, &error));
        assert_true(game->now.outcome == PLAYING && game->now.steps > 0);
        assert_true(events_of(game, "E") & EV_CAUGHT);
        game_free(game);
    }
}

TEST(a_minotaur_that_is_walled_off_stays) {
    Game *game = board_of("#######\n#S   G#\n# ### #\n# #M# #\n# ### #\n#     #\n#######\n",
                          "minotaur=fast");
    const Cell start = game->now.hunter;
    assert_int_equal(events_of(game, "...."), EV_WAITED);
    assert_true(game->now.hunter == start && game->board.par == 4);
    game_free(game);
}

TEST(sight_ends_at_a_locked_door_and_includes_solid_tiles) {
    Game *game = board_of("#########\n#a S A G#\n#########\n", "fog");
    const Maze *maze = &game->board.maze;
    assert_true(game_sees(game, maze_cell(maze, 5, 1, 0)) &&
                !game_knows(game, maze_cell(maze, 6, 1, 0)));
    assert_true(game_knows(game, maze_cell(maze, 0, 0, 0)) &&
                game_knows(game, maze_cell(maze, 0, 2, 0)));
    play_moves(game, "WW");
    assert_true(game_sees(game, maze->goals[0]));
    game_free(game);
}

TEST(ten_steps_with_hints_cost_one_star_and_more_cost_two) {
    Game *game = game_of("prim:20x1:1", "none");
    play_moves(game, "?EEEEEEEEEE");
    assert_int_equal(game_max_stars(game), 2);
    play_moves(game, "E");
    assert_int_equal(game_max_stars(game), 1);
    game_free(game);
}

TEST(a_route_down_the_stairs_expands_on_a_board_with_pieces) {
    Game *game = game_of("wilson:9x7:3:floors=2", "keys=2");
    const Route *best = &game->board.best.route;
    Route path = {0};
    assert_non_null(memchr(best->moves, DOWN, best->length));
    MUST(board_expand_route(&game->board, best, &path, &error));
    assert_int_equal(path.length, best->length);
    assert_memory_equal(path.moves, best->moves, path.length);
    route_free(&path);
    game_free(game);
}

RUN_TESTS(
    CASE(a_route_down_the_stairs_expands_on_a_board_with_pieces),
    CASE(a_bump_is_no_step_and_starts_no_clock), CASE(a_run_stops_at_a_choice_and_is_undone_whole),
    CASE(a_click_walks_only_where_the_player_has_been_or_can_see),
    CASE(detours_undos_and_hints_cost_stars), CASE(fog_shows_corridors_and_remembers),
    CASE(a_door_needs_its_key_and_the_exit_every_gem), CASE(time_runs_out_and_undo_gives_some_back),
    CASE(shifting_walls_stay_perfect_and_undo_puts_them_back),
    CASE(a_clock_is_labelled_with_its_exact_time),
    CASE(an_end_on_a_missing_floor_is_told_how_many_there_are),
    CASE(a_cornered_player_gets_no_hint_until_they_undo),
    CASE(rules_that_cannot_work_are_refused_with_a_reason), CASE(a_replay_is_checked_move_by_move),
    CASE(a_ghost_keeps_its_times_and_leaves_the_game_unchanged),
    CASE(hints_from_an_earlier_attempt_are_part_of_the_run),
    CASE(fog_and_a_moving_maze_allow_more_steps_for_a_star), CASE(each_action_reports_its_events),
    CASE(a_run_stops_at_an_item_and_before_the_minotaur), CASE(a_minotaur_that_is_walled_off_stays),
    CASE(sight_ends_at_a_locked_door_and_includes_solid_tiles),
    CASE(ten_steps_with_hints_cost_one_star_and_more_cost_two))
