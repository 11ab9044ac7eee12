/* Par and hints, against a brute force that shares nothing with the planners but the move. */
#include "check.h"

static Game *copy_of(const Game *game) {
    Text text = {0};
    recording_write(&text, game);
    Game *copy = game_from_recording(text.bytes, text.length, NULL, &error);
    MUST(copy);
    text_free(&text);
    return copy;
}

/* The fewest steps that win from where the player stands, by trying every move in every position.
 */
static uint32_t brute_force(const Game *original) {
    enum { MOST = 1 << 16, TURNS = 150 };
    static Position layers[2][MOST];
    static uint8_t seen[64][64][16];
    Game *game = copy_of(original);
    uint32_t fewest = game->now.outcome == WON ? 0 : NO_PAR;
    size_t count = 1;
    layers[0][0] = game->now;
    /* Only a game can move the walls, so one waits alongside. */
    for (uint32_t turn = 0; count && turn < TURNS && fewest == NO_PAR;
         turn++, play_moves(game, game->board.rules.of[RULE_SHIFT] ? "." : "")) {
        size_t next = 0;
        memset(seen, 0, sizeof seen);
        for (size_t i = 0; i < count * (WAIT + 1); i++) {
            Position at = layers[turn % 2][i / (WAIT + 1)];
            if (board_move(&game->board, &at, (Direction)(i % (WAIT + 1))) & EV_BLOCKED) continue;
            if (at.outcome == WON) fewest = turn + 1;
            if (at.outcome == PLAYING && !seen[at.player][at.minotaur][at.held]++)
                layers[!(turn % 2)][next++] = at;
        }
        count = next;
    }
    game_free(game);
    return fewest;
}

static const char *const KINDS[][2] = {{"kruskal:6x5:%zu", "none"},
                                       {"kruskal:6x5:%zu:braid=60", "none"},
                                       {"kruskal:6x5:%zu", "keys=2,gems=2"},
                                       {"kruskal:6x5:%zu:braid=60", "keys=2,gems=2"},
                                       {"wilson:4x4:%zu:floors=2", "keys=1,gems=3"},
                                       {"kruskal:6x5:%zu", "shift=3,gems=2,keys=1"},
                                       {"kruskal:6x5:%zu:braid=100", "minotaur=slow,gems=2"},
                                       {"kruskal:6x5:%zu:braid=100", "minotaur=fast,keys=1"}};

/* NULL where that maze has no room for the pieces. */
static Game *deal_number(size_t number) {
    const char *const *kind = KINDS[number % COUNT(KINDS)], *hole = strchr(kind[0], '%');
    char code[64];
    Rules rules;
    MUST(rules_parse(kind[1], &rules, &error));
    return game_new(PRINT(code, "%.*s%zu%s", (int)(hole - kind[0]), kind[0], number, hole + 3),
                    &rules, NULL, &error);
}

TEST(par_is_the_fewest_steps_under_every_rule) {
    int dealt = 0;
    for (size_t i = 0; i < 30 * COUNT(KINDS); i++) {
        Game *game = deal_number(i);
        if (game) assert_int_equal(brute_force(game), game->board.par);
        dealt += game != NULL;
        game_free(game);
    }
    assert_true(dealt > 220);
}

TEST(hints_take_the_fewest_steps_after_any_wandering) {
    Random random = random_seeded(4);
    int won = 0, hopeless = 0;
    for (size_t i = 0; i < 80 * COUNT(KINDS); i++) {
        Game *game = deal_number(i);
        if (!game) continue;
        for (uint32_t moves = random_below(&random, 60); moves; moves--) {
            if (moves % 9 == 0) MUST(game_hint(game, NULL, &error));
            play_moves(game, (char[]){"NESWESUDz."[random_below(&random, 10)], '\0'});
        }
        if (game->now.outcome == CAUGHT) play_moves(game, "z");
        const uint32_t before = game->now.steps, fewest = brute_force(game);
        if (fewest == NO_PAR) assert_int_equal(game_hint(game, NULL, &error)->length, 0);
        else {
            play_hints(game);
            assert_true(game->now.outcome == WON && game->now.steps == before + fewest);
        }
        ++*(fewest == NO_PAR ? &hopeless : &won);
        game_free(game);
    }
    assert_true(won > 500 && hopeless > 0);
}

RUN_TESTS(CASE(par_is_the_fewest_steps_under_every_rule),
          CASE(hints_take_the_fewest_steps_after_any_wandering))
