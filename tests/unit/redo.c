/* Redo, and what undone steps cost. */
#include "check.h"

static Events redo(Game *game) {
    game->events = 0;
    MUST(game_redo(game, &error));
    return game->events;
}

static const char *journal_of(const Game *game) {
    static char codes[64];
    codes[0] = '\0';
    for (size_t i = 0; i < game->journal.count; i++)
        PRINT_MORE(codes, "%c", game->journal.actions[i].code);
    return codes;
}

TEST(redo_makes_the_undone_moves_again_and_a_run_whole) {
    Game *game = game_typed(corridor_drawing("S......G"), "");
    assert_int_equal(redo(game), EV_BLOCKED);
    play_moves(game, "EEeeWzzz");
    for (size_t i = 0; i < 3; i++) {
        assert_int_equal(redo(game), EV_MOVED);
        assert_int_equal(game->now.steps, ((uint32_t[]){1, 4, 5})[i]);
    }
    assert_int_equal(redo(game), EV_BLOCKED);
    assert_string_equal(journal_of(game), "EEeeWzzzEEeeW");
    game_free(game);
}

TEST(only_another_move_or_a_restart_leaves_nothing_to_redo) {
    Game *game = game_typed(corridor_drawing(".S.....G"), "");
    /* A bump, a flag and the same move by hand all keep the rest. */
    play_moves(game, "EeezNfE");
    redo(game);
    assert_int_equal(game->now.steps, 3);
    play_moves(game, "zzW");
    assert_int_equal(redo(game), EV_BLOCKED);
    play_moves(game, "z");
    game_restart(game);
    assert_int_equal(redo(game), EV_BLOCKED);
    game_free(game);
}

TEST(a_saved_game_can_redo) {
    Game *game = game_typed(corridor_drawing("S~~.L.TG"), "");
    play_moves(game, "EEzz");
    Game *resumed = game_copy(game);
    assert_int_equal(redo(resumed), EV_MOVED | EV_SLID);
    assert_int_equal(redo(resumed), EV_MOVED | EV_FLIPPED);
    game_free(resumed);
    game_free(game);
}

TEST(undone_steps_are_free_only_in_a_puzzle_that_is_all_in_sight) {
    static const struct {
        const char *cells, *rules;
        int stars;
    } cases[] = {
        {"S~.G", "", 3}, {"S~.G", "fog = on", 1}, {"S~.G", "first-person = on", 1}, {"S.G", "", 1}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        Game *game = game_typed(corridor_drawing(cases[i].cells), cases[i].rules);
        play_moves(game, "EzEzEzEzEzEzEzEzEzEzEE");
        assert_int_equal(game->now.outcome, WON);
        assert_int_equal(game_stars(game), cases[i].stars);
        game_free(game);
    }
}

RUN_TESTS(CASE(redo_makes_the_undone_moves_again_and_a_run_whole),
          CASE(only_another_move_or_a_restart_leaves_nothing_to_redo), CASE(a_saved_game_can_redo),
          CASE(undone_steps_are_free_only_in_a_puzzle_that_is_all_in_sight))
