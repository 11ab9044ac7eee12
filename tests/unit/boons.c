/* Tests of the torch, lives, and each tool and gift, on boards drawn for the purpose. */
#include "../../src/engine/descent/internal.h"
#include "descent_bots.h"

static Descent run;

static Cell at(int x, int y) {
    return maze_cell(&run.game->board.maze, x, y, 0);
}

static void put_piece(const PieceKind *kind, int x, int y) {
    MUST(pieces_add(&run.game->board.pieces, &run.game->board.maze, (Piece){kind, 0, at(x, y)},
                    &error));
    update_light_and_loot(&run);
}

static void set_oil(int oil) {
    run.oil = oil;
    update_light_and_loot(&run);
}

/* Starts a run whose first depth is this drawn board, with 100 oil and this boon. */
static void start_on(const char *drawing, const char *rules, BoonId boon) {
    descent_close(&run);
    MUST(descent_open(&run, 1, 1, &error));
    game_free(run.game);
    MUST(run.game = game_typed(drawing, rules));
    memset(run.game->notes, 0, run.game->board.maze.size);
    run.game->notes[run.game->now.player] = NOTE_VISITED;
    run.stats[0].par = run.game->board.par;
    if (boon != NO_BOON) run.taken = 1U << boon;
    if (boon < TOOLS) run.uses[boon] = 2;
    set_oil(100);
}

static void start_in_corridor(const char *cells, const char *rules, BoonId boon) {
    start_on(corridor_drawing(cells), rules, boon);
}

static bool use(BoonId tool, Direction direction) {
    return descent_act(&run, (DescentAction){DESCENT_USE_TOOL, direction, (int)tool, false},
                       &error);
}

#define DARK "fog = on"
#define LONG_WAY "S                  G"

/* Down, along and up again, with a dead end of two cells off the bottom. */
static const char HAIRPIN[] = "+-+-+-+-+-+\n"
                              "|S|     |G|\n"
                              "+ + +-+ + +\n"
                              "| | | |   |\n"
                              "+ + + +-+-+\n"
                              "|         |\n"
                              "+-+-+-+-+-+\n";
static const char RING[] = "+-+-+-+-+-+\n"
                           "|S       M|\n"
                           "+ +-+-+-+ +\n"
                           "|         |\n"
                           "+-+-+-+-+ +\n"
                           "|G        |\n"
                           "+-+-+-+-+-+\n";
static const char BULL_RUN[] = "+-+-+-+-+-+-+-+-+\n"
                               "|  S           U|\n"
                               "+-+ +-+-+-+-+-+-+\n"
                               "|G              |\n"
                               "+-+-+-+-+-+-+-+-+\n";

static int count_visible(void) {
    int count = 0;
    for (int x = 0; x < run.game->board.maze.width; x++) count += game_sees(run.game, at(x, 0));
    return count;
}

TEST(a_step_burns_one_oil_and_a_bump_none) {
    start_in_corridor(LONG_WAY, DARK, NO_BOON);
    do_actions(&run, "EENW.");
    assert_int_equal(run.oil, 97);
    assert_string_equal(run.actions.bytes, "EEW");
}

TEST(the_light_shrinks_with_the_oil_and_a_lens_adds_to_it) {
    static const int oils[] = {200, 100, 99, 49, 11}, lit[] = {7, 5, 4, 3, 2};
    for (size_t i = 0; i < COUNT(oils); i++) {
        start_in_corridor(LONG_WAY, DARK, NO_BOON);
        set_oil(oils[i]);
        assert_int_equal(count_visible(), lit[i]);
        run.taken = 1U << GIFT_LENS;
        update_light_and_loot(&run);
        assert_true(count_visible() > lit[i]);
    }
}

TEST(light_goes_round_corners_but_only_loot_glints_over_walls) {
    start_on(HAIRPIN, DARK, NO_BOON);
    put_piece(&OIL_PIECE, 3, 0);
    assert_true(game_sees(run.game, at(2, 2)) && game_sees(run.game, at(1, 1)));
    assert_false(game_knows(run.game, at(1, 0)) || game_knows(run.game, at(3, 0)));
    assert_int_equal(game_locate(run.game, run.game->board.pieces.list), at(3, 0));
}

TEST(loot_glints_only_from_near_unless_there_is_a_lodestone) {
    start_in_corridor(LONG_WAY, DARK, NO_BOON);
    put_piece(&GOLD_PIECE, 15, 0);
    assert_int_equal(game_locate(run.game, run.game->board.pieces.list), NO_CELL);
    run.taken = 1U << GIFT_LODESTONE;
    update_light_and_loot(&run);
    assert_int_equal(game_locate(run.game, run.game->board.pieces.list), at(15, 0));
}

TEST(loot_is_taken_once_and_oil_is_capped) {
    start_in_corridor(LONG_WAY, DARK, NO_BOON);
    put_piece(&OIL_PIECE, 1, 0);
    put_piece(&GOLD_PIECE, 2, 0);
    put_piece(&OIL_PIECE, 4, 0);
    do_actions(&run, "EEWEE");
    assert_true(run.oil == 100 - 5 + 12 && run.gold == 1);
    set_oil(MAX_OIL);
    do_actions(&run, "E");
    assert_int_equal(run.oil, MAX_OIL);
}

TEST(the_dark_takes_a_life_and_the_third_ends_the_run) {
    start_in_corridor(LONG_WAY, DARK, NO_BOON);
    set_oil(2);
    do_actions(&run, "EE");
    assert_true(run.phase == PHASE_LIFE_LOST && run.lives == 2 && run.stats[0].death == DEATH_DARK);
    REFUSED(descent_act(&run, (DescentAction){.kind = DESCENT_MOVE, .direction = EAST}, &error),
            "next goes on");
    do_actions(&run, "+");
    assert_true(run.phase == PHASE_EXPLORING && run.oil == 35 && run.game->now.player == at(2, 0));
    set_oil(1);
    do_actions(&run, "E+");
    set_oil(1);
    do_actions(&run, "E");
    assert_true(run.phase == PHASE_LOST && !run.lives);
    REFUSED(descent_act(&run, (DescentAction){.kind = DESCENT_RESPAWN}, &error), "over");
}

TEST(the_last_oil_reaches_the_stairs_and_gold_buys_a_life_there) {
    start_in_corridor("S G", DARK, NO_BOON);
    run.lives = 2;
    run.gold = 31;
    set_oil(2);
    do_actions(&run, "EE");
    assert_true(run.phase == PHASE_CHOOSING && run.lives == 3 && run.gold == 1);
}

TEST(a_walled_in_player_is_told_and_still_burns_oil) {
    start_in_corridor(" %SG", "", NO_BOON);
    assert_false(descent_is_unwinnable(&run));
    do_actions(&run, "WW");
    assert_true(descent_is_unwinnable(&run));
    set_oil(2);
    do_actions(&run, "EN");
    assert_int_equal(run.phase, PHASE_LIFE_LOST);
}

TEST(auto_walk_stops_at_loot_before_a_known_dead_end_and_on_low_oil) {
    static const struct {
        const char *cells;
        Direction direction;
        int oil, flask_at, ends_at;
    } runs[] = {
        {LONG_WAY, EAST, 100, 6, 6}, {LONG_WAY, EAST, 9, 0, 4}, {"   S  G", WEST, 100, 0, 2}};
    for (size_t i = 0; i < COUNT(runs); i++) {
        start_in_corridor(runs[i].cells, DARK, NO_BOON);
        if (runs[i].flask_at) put_piece(&OIL_PIECE, runs[i].flask_at, 0);
        set_oil(runs[i].oil);
        AutoWalk walk = auto_walk_along(run.game, runs[i].direction);
        MUST(descent_auto_walk(&run, &walk, &error));
        assert_int_equal(run.game->now.player, at(runs[i].ends_at, 0));
        assert_int_equal(run.actions.length, run.game->now.steps);
    }
}

TEST(a_click_walks_over_all_that_the_torch_has_shown_and_no_farther) {
    AutoWalk walk;
    start_in_corridor(LONG_WAY, DARK, TOOL_FLARE);
    do_actions(&run, "d");
    run.message[0] = '\0';
    for (int x = 8; x >= 7; x--) {
        MUST(auto_walk_to(run.game, at(x, 0), &walk, &error) &&
             descent_auto_walk(&run, &walk, &error));
        assert_int_equal(run.oil, x == 8 ? 100 : 93);
        auto_walk_free(&walk);
    }
}

TEST(the_hammer_breaks_an_inner_wall_and_the_minotaur_uses_the_gap) {
    start_on(HAIRPIN, DARK, TOOL_HAMMER);
    REFUSED(use(TOOL_HAMMER, NORTH), "outer wall");
    REFUSED(use(TOOL_HAMMER, SOUTH), "no wall");
    REFUSED(use(TOOL_HAMMER, WAIT), "needs a side");
    REFUSED(use(TOOL_FLARE, WAIT), "no flare");
    REFUSED(use(GIFT_LENS, WAIT), "is a gift");
    assert_true(run.uses[TOOL_HAMMER] == 2 && !run.actions.length);
    do_actions(&run, "aEEEEaEE");
    assert_true(run.phase == PHASE_CHOOSING && !run.uses[TOOL_HAMMER] && run.oil == 96);

    start_on("+-+-+-+\n|S  |M|\n+ + +-+\n|    G|\n+-+-+-+\n", "minotaur = slow", TOOL_HAMMER);
    do_actions(&run, "E....aE.");
    assert_int_equal(run.stats[0].death, DEATH_MINOTAUR);

    start_on(HAIRPIN, "shift = 1", TOOL_HAMMER);
    REFUSED(use(TOOL_HAMMER, EAST), "shift");
}

TEST(the_thread_leads_to_the_last_untried_turning_and_refunds_the_way) {
    start_on(HAIRPIN, DARK, TOOL_THREAD);
    REFUSED(use(TOOL_THREAD, WAIT), "every way behind");
    do_actions(&run, "SSEEEEb");
    assert_true(run.game->now.player == at(1, 2) && run.oil == 97);
}

TEST(the_oracle_lasts_thirty_steps) {
    start_in_corridor(LONG_WAY, DARK, TOOL_ORACLE);
    do_actions(&run, "c");
    REFUSED(use(TOOL_ORACLE, WAIT), "already showing");
    do_actions(&run, "EWEWEWEWEWEWEWEWEWEWEWEWEWEWE");
    assert_true(run.oracle_steps && run.game->hint != HINT_OFF);
    do_actions(&run, "E");
    assert_true(!run.oracle_steps && run.game->hint == HINT_OFF);
}

TEST(a_flare_maps_over_walls_and_holds_a_hunter_for_three_turns) {
    start_on(HAIRPIN, DARK, TOOL_FLARE);
    do_actions(&run, "d");
    assert_true(game_knows(run.game, at(4, 1)) && !game_sees(run.game, at(4, 1)));
    start_on(BULL_RUN, "", TOOL_FLARE);
    do_actions(&run, "d...");
    assert_int_equal(run.game->now.hunter, at(7, 0));
    do_actions(&run, ".");
    assert_int_equal(run.game->now.hunter, at(5, 0));
    start_on(HAIRPIN, "", TOOL_FLARE);
    REFUSED(use(TOOL_FLARE, WAIT), "lit already");
}

TEST(a_decoy_draws_either_hunter_for_twelve_turns) {
    start_on(BULL_RUN, "", TOOL_DECOY);
    do_actions(&run, "eSE..........");
    assert_true(run.phase == PHASE_EXPLORING && run.game->now.hunter == at(1, 0));
    do_actions(&run, ".");
    assert_int_equal(run.game->now.hunter, at(2, 0));
    start_on(RING, "minotaur = fast", TOOL_DECOY);
    do_actions(&run, "eSEEEE.....");
    assert_true(run.phase == PHASE_EXPLORING && run.game->now.hunter == at(0, 0));
    start_on(HAIRPIN, "", TOOL_DECOY);
    REFUSED(use(TOOL_DECOY, WAIT), "nothing hunts");
}

TEST(boots_grip_ice_and_spare_cracks) {
    start_in_corridor("S~~% G", "", TOOL_BOOTS);
    do_actions(&run, "fE");
    assert_int_equal(run.game->now.player, at(1, 0));
    do_actions(&run, "EEEWW");
    assert_int_equal(run.game->now.player, at(2, 0));
    REFUSED(use(TOOL_BOOTS, WAIT), "no ice");
}

TEST(a_picklock_opens_doors_and_gates) {
    start_in_corridor("aLSATG", "", TOOL_PICKLOCK);
    do_actions(&run, "g");
    REFUSED(use(TOOL_PICKLOCK, WAIT), "nothing here is locked");
    do_actions(&run, "EEE");
    assert_int_equal(run.phase, PHASE_CHOOSING);
}

TEST(a_grapple_takes_the_nearest_and_a_magpie_what_is_beside) {
    start_on(HAIRPIN, DARK, TOOL_GRAPPLE);
    REFUSED(use(TOOL_GRAPPLE, WAIT), "no oil or gold");
    put_piece(&OIL_PIECE, 3, 0);
    put_piece(&GOLD_PIECE, 2, 1);
    do_actions(&run, "h");
    assert_true(run.gold == 1 && run.oil == 100);
    start_on(HAIRPIN, DARK, GIFT_MAGPIE);
    put_piece(&GOLD_PIECE, 2, 0);
    put_piece(&GOLD_PIECE, 2, 1);
    do_actions(&run, "SSE");
    assert_int_equal(run.gold, 1);
}

TEST(a_hood_saves_fifteen_oil_and_dims_the_light) {
    start_in_corridor(LONG_WAY, DARK, TOOL_HOOD);
    do_actions(&run, "i");
    assert_int_equal(count_visible(), 2);
    REFUSED(use(TOOL_HOOD, WAIT), "already");
    do_actions(&run, "EEEEEEEEEEEEEEEE");
    assert_int_equal(run.oil, 99);
}

TEST(a_mirror_changes_places) {
    start_on(BULL_RUN, "", TOOL_MIRROR);
    do_actions(&run, "j");
    assert_true(run.game->now.player == at(7, 0) && run.game->now.hunter == at(1, 0));
    start_in_corridor("aS AUG", "", TOOL_MIRROR);
    game_set_position(run.game, (Position){.player = at(1, 0), .hunter = at(3, 0)});
    REFUSED(use(TOOL_MIRROR, WAIT), "cannot stand");
}

TEST(the_hunter_shows_in_any_dark) {
    start_on(RING, "minotaur = slow\n" DARK, NO_BOON);
    set_oil(5);
    assert_true(game_sees(run.game, at(4, 0)) && !game_sees(run.game, at(3, 0)));
}

TEST(a_catch_costs_a_life_but_not_the_oil_of_the_depth) {
    for (DeathCause death = DEATH_MINOTAUR; death <= DEATH_GAVE_UP; death++) {
        descent_close(&run);
        MUST(descent_open(&run, 1, 1, &error));
        const int oil = run.oil;
        run.oil -= 10;
        lose_life(&run, death);
        do_actions(&run, "+");
        assert_int_equal(run.oil, death == DEATH_GAVE_UP ? oil - 10 : oil);
    }
}

TEST(an_ember_recharges_at_each_depth_and_an_amulet_in_each_region) {
    start_in_corridor("SG", DARK, NO_BOON);
    for (int depth = 2; depth <= 4; depth++) {
        run.ember_spent = run.amulet_spent = true;
        run.phase = PHASE_CHOOSING;
        do_actions(&run, "1");
        assert_true(!run.ember_spent && run.amulet_spent == (depth < 4));
    }
}

TEST(flags_run_out_so_that_no_run_is_endless) {
    start_in_corridor(LONG_WAY, DARK, NO_BOON);
    for (int i = 0; i < 200; i++) do_actions(&run, "^");
    REFUSED(descent_act(&run, (DescentAction){.kind = DESCENT_FLAG}, &error), "no flags left");
}

TEST(chalk_marks_short_empty_dead_ends_beyond_the_light) {
    static const struct {
        const char *cells;
        int start, gold;
        bool marked;
    } cases[] = {
        {"        S G", 8, 0, true}, {"         S G", 9, 0, false}, {"        S G", 8, 1, false}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        start_in_corridor(cases[i].cells, DARK, GIFT_CHALK);
        if (cases[i].gold) put_piece(&GOLD_PIECE, 0, 0);
        assert_int_equal(!!(run.game->notes[at(cases[i].start - 1, 0)] & NOTE_CHALKED),
                         cases[i].marked);
        assert_false(run.game->notes[at(1, 0)] ||
                     run.game->notes[at(cases[i].start + 1, 0)] & NOTE_CHALKED);
    }
    start_in_corridor(cases->cells, DARK, NO_BOON);
    assert_false(run.game->notes[at(7, 0)] & (NOTE_CHALKED | NOTE_EMPTY_BRANCH));
}

TEST(slippers_alembic_flint_and_laurel_give_oil) {
    start_in_corridor(LONG_WAY, DARK, GIFT_SLIPPERS);
    do_actions(&run, "EEEEWWWWEE");
    assert_int_equal(run.oil, 92);
    start_in_corridor(LONG_WAY, DARK, GIFT_ALEMBIC);
    put_piece(&GOLD_PIECE, 1, 0);
    do_actions(&run, "E");
    assert_int_equal(run.oil, 104);
    start_in_corridor(LONG_WAY, DARK, TOOL_HOOD);
    run.taken |= 1U << GIFT_FLINT;
    do_actions(&run, "i");
    assert_int_equal(run.oil, 106);
    for (int waste = 0; waste < 2; waste++) {
        start_in_corridor("S       G", DARK, GIFT_LAUREL);
        do_actions(&run, waste ? "EWEWEEEEEEEE" : "EWEEEEEEEE");
        assert_int_equal(run.oil, waste ? 88 : 102);
    }
}

TEST(an_ember_and_an_amulet_each_save_once) {
    start_in_corridor(LONG_WAY, DARK, GIFT_EMBER);
    set_oil(1);
    do_actions(&run, "E");
    assert_true(run.phase == PHASE_EXPLORING && run.oil == 8);
    do_actions(&run, "EEEEEEEE");
    assert_int_equal(run.phase, PHASE_LIFE_LOST);
    start_on(BULL_RUN, "", GIFT_AMULET);
    do_actions(&run, "...");
    assert_true(run.phase == PHASE_EXPLORING && run.game->now.hunter == at(7, 0) &&
                !(run.game->events & EV_CAUGHT));
    do_actions(&run, "...");
    assert_true(run.phase == PHASE_LIFE_LOST && run.stats[0].death == DEATH_BULL);
}

TEST(a_bell_maps_from_a_dead_end) {
    start_on(HAIRPIN, DARK, GIFT_BELL);
    do_actions(&run, "SSEE");
    assert_false(game_knows(run.game, at(4, 1)));
    do_actions(&run, "N");
    assert_true(game_knows(run.game, at(4, 1)));
}

TEST(a_satchel_adds_a_use_at_once_with_each_tool_and_in_each_region) {
    start_in_corridor("SG", DARK, TOOL_HAMMER);
    do_actions(&run, "E");
    run.offer[0] = GIFT_SATCHEL;
    do_actions(&run, "1");
    assert_true(run.uses[TOOL_HAMMER] == 3 && !run.uses[TOOL_THREAD]);
    for (int depth = 2; depth <= 3; depth++) {
        run.phase = PHASE_CHOOSING;
        run.offer[0] = depth == 2 ? TOOL_THREAD : GIFT_LENS;
        do_actions(&run, "1");
        assert_true(run.uses[TOOL_THREAD] == depth + 1 && run.uses[TOOL_HAMMER] == depth + 1);
    }
    descent_close(&run);
}

RUN_TESTS(CASE(the_hunter_shows_in_any_dark),
          CASE(a_catch_costs_a_life_but_not_the_oil_of_the_depth),
          CASE(an_ember_recharges_at_each_depth_and_an_amulet_in_each_region),
          CASE(flags_run_out_so_that_no_run_is_endless),
          CASE(a_click_walks_over_all_that_the_torch_has_shown_and_no_farther),
          CASE(a_step_burns_one_oil_and_a_bump_none),
          CASE(the_light_shrinks_with_the_oil_and_a_lens_adds_to_it),
          CASE(light_goes_round_corners_but_only_loot_glints_over_walls),
          CASE(loot_glints_only_from_near_unless_there_is_a_lodestone),
          CASE(loot_is_taken_once_and_oil_is_capped),
          CASE(the_dark_takes_a_life_and_the_third_ends_the_run),
          CASE(the_last_oil_reaches_the_stairs_and_gold_buys_a_life_there),
          CASE(a_walled_in_player_is_told_and_still_burns_oil),
          CASE(auto_walk_stops_at_loot_before_a_known_dead_end_and_on_low_oil),
          CASE(the_hammer_breaks_an_inner_wall_and_the_minotaur_uses_the_gap),
          CASE(the_thread_leads_to_the_last_untried_turning_and_refunds_the_way),
          CASE(the_oracle_lasts_thirty_steps),
          CASE(a_flare_maps_over_walls_and_holds_a_hunter_for_three_turns),
          CASE(a_decoy_draws_either_hunter_for_twelve_turns), CASE(boots_grip_ice_and_spare_cracks),
          CASE(a_picklock_opens_doors_and_gates),
          CASE(a_grapple_takes_the_nearest_and_a_magpie_what_is_beside),
          CASE(a_hood_saves_fifteen_oil_and_dims_the_light), CASE(a_mirror_changes_places),
          CASE(chalk_marks_short_empty_dead_ends_beyond_the_light),
          CASE(slippers_alembic_flint_and_laurel_give_oil),
          CASE(an_ember_and_an_amulet_each_save_once), CASE(a_bell_maps_from_a_dead_end),
          CASE(a_satchel_adds_a_use_at_once_with_each_tool_and_in_each_region))
