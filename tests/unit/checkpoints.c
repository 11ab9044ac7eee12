/* Seeking in a recorded run. */
#include "check.h"

#include <mazeplay/engine/game/checkpoint.h>

enum { ACTIONS = 5000 };

/* A run of random actions that never wins, and undoes each loss. */
static Journal random_run(Game *game, Random *random) {
    static const char codes[] = "NESWNESWNESWnesw.zf?-";
    for (uint32_t time = 0; game->journal.count < ACTIONS; time += 3) {
        char code = codes[random_below(random, sizeof codes - 1)];
        if (game->now.outcome != PLAYING) code = ACTION_UNDO;
        MUST(game_act(game, (Action){time, code}, &error));
        assert_int_not_equal(game->now.outcome, WON);
    }
    return game_take_journal(game);
}

static void assert_same_state(const Game *game, const Game *other) {
    const Maze *maze = &game->board.maze;
    Text texts[2] = {{0}};
    recording_write(&texts[0], game);
    recording_write(&texts[1], other);
    assert_string_equal(texts[0].bytes, texts[1].bytes);
    assert_true(maze_same(maze, &other->board.maze));
    assert_memory_equal(game->notes, other->notes, maze->size);
    for (Cell cell = 0; game->remembered && cell < maze->size; cell++)
        if (game_knows(game, cell))
            assert_int_equal(game->remembered[cell], other->remembered[cell]);
    for (uint32_t i = 0; i < game->now.steps; i++)
        assert_int_equal(game->history[i].before.player, other->history[i].before.player);
    assert_true(game->now.player == other->now.player && game->now.hunter == other->now.hunter &&
                game->now.steps == other->now.steps && game->time == other->time &&
                game->undone == other->undone && game->hint == other->hint &&
                game->plan_known == other->plan_known);
    if (game->plan_known)
        assert_memory_equal(game->plan.moves, other->plan.moves, game->plan.length);
    text_free(&texts[0]);
    text_free(&texts[1]);
}

TEST(a_seek_gives_what_playing_from_the_start_does) {
    static const char *const games[][2] = {{"backtracker:40x40:1", "none"},
                                           {"wilson:20x20:2", "fog,shift=3,gems=4"},
                                           {"prim:14x14:3:braid=60", "minotaur=slow,gems=4"}};
    static const size_t positions[] = {ACTIONS, 4999, 4096, 3073, 3072, 3071, 3070, 1,
                                       0,       2049, 2050, 4200, 2048, 1025, 1024};
    Random random = random_seeded(3);
    for (size_t i = 0; i < COUNT(games); i++) {
        Game *game = game_of(games[i][0], games[i][1]), *plain = game_of(games[i][0], games[i][1]);
        Journal run = random_run(game, &random);
        ReplayCheckpoint checkpoint = {0};
        for (size_t p = 0; p < COUNT(positions); p++) {
            MUST(game_seek(game, &run, positions[p], &checkpoint, &error));
            game_restart(plain);
            for (size_t a = 0; a < positions[p]; a++) MUST(game_act(plain, run.actions[a], &error));
            assert_same_state(game, plain);
            REQUIRE(positions[p] < 3000 || (checkpoint.state &&
                                            positions[p] - checkpoint.state->journal.count <= 2048),
                    "no checkpoint is near %zu", positions[p]);
        }
        checkpoint_free(&checkpoint);
        journal_free(&run);
        game_free(game);
        game_free(plain);
    }
}

RUN_TESTS(CASE(a_seek_gives_what_playing_from_the_start_does))
