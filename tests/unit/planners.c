/* Par and hints, against a brute force that shares nothing with the planners but the move. */
#include "check.h"

#include <mazeplay/engine/rules/plan.h>

/* The fewest steps that win from where the player stands, by trying every move in every position.
 */
static uint32_t brute_force(const Game *original) {
    enum { MAX_POSITIONS = 1 << 16, TURNS = 150 };
    static Position layers[2][MAX_POSITIONS];
    static uint8_t seen[64][64][16];
    Game *game = game_copy(original);
    uint32_t fewest = game->now.outcome == WON ? 0 : NO_PAR;
    size_t count = 1;
    layers[0][0] = game->now;
    /* The copy of the game waits each turn, so that its walls shift. */
    for (uint32_t turn = 0; count && turn < TURNS && fewest == NO_PAR;
         turn++, play_moves(game, game->board.rules.strength[RULE_SHIFT] ? "." : "")) {
        size_t next = 0;
        memset(seen, 0, sizeof seen);
        for (size_t i = 0; i < count * (WAIT + 1); i++) {
            Position at = layers[turn % 2][i / (WAIT + 1)];
            if (board_move(&game->board, &at, (Direction)(i % (WAIT + 1))) & EV_BLOCKED) continue;
            if (at.outcome == WON) fewest = turn + 1;
            if (at.outcome == PLAYING && !seen[at.player][at.hunter][at.held]++)
                layers[!(turn % 2)][next++] = at;
        }
        count = next;
    }
    game_free(game);
    return fewest;
}

static const char *const KINDS[][2] = {
    {"kruskal:6x5:%zu", "none"},
    {"kruskal:6x5:%zu:braid=60", "none"},
    {"kruskal:6x5:%zu", "keys=2,gems=2"},
    {"kruskal:6x5:%zu:braid=60", "keys=2,gems=2"},
    {"wilson:4x4:%zu:floors=2", "keys=1,gems=3"},
    {"kruskal:6x5:%zu", "shift=3,gems=2,keys=1"},
    {"kruskal:6x5:%zu:braid=100", "minotaur=slow,gems=2"},
    {"kruskal:6x5:%zu:braid=100", "minotaur=fast,keys=1"},
    {"kruskal:6x5:%zu:braid=40,grid=hex", "keys=2,gems=2"},
    {"kruskal:6x5:%zu:braid=100,grid=hex", "minotaur=steady,gems=2"},
    {"wilson:9x4:%zu:braid=100,grid=triangle", "minotaur=slow,keys=1"},
    {"wilson:5x1:%zu:braid=60,grid=polar", "keys=1,gems=3"},
    {"wilson:5x1:%zu:braid=100,grid=polar", "minotaur=fast,gems=1"}};

/* NULL where that maze has no room for the pieces. */
static Game *deal_number(size_t number) {
    const char *const *kind = KINDS[number % COUNT(KINDS)], *percent = strchr(kind[0], '%');
    char code[64];
    Rules rules;
    MUST(rules_parse(kind[1], &rules, &error));
    return game_new(
        PRINT(code, "%.*s%zu%s", (int)(percent - kind[0]), kind[0], number, percent + 3), &rules,
        NULL, &error);
}

TEST(par_is_the_fewest_steps_under_every_rule) {
    int dealt = 0;
    for (size_t i = 0; i < 30 * COUNT(KINDS); i++) {
        Game *game = deal_number(i);
        if (game) assert_int_equal(brute_force(game), game->board.par);
        dealt += game != NULL;
        game_free(game);
    }
    assert_true(dealt > 360);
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
    assert_true(won > 850 && hopeless > 0);
}

static uint32_t searched_steps(Game *game) {
    Solution solution = {0};
    MUST(board_search(&game->board, game->now, NULL, &solution, &error));
    const uint32_t steps = solution.verdict == SOLVED ? (uint32_t)solution.route.length : NO_PAR;
    Game *copy = game_copy(game);
    for (size_t i = 0; i < solution.route.length; i++)
        play_moves(copy, (char[]){DIRECTION_LETTERS[solution.route.moves[i]], '\0'});
    assert_true(solution.verdict != GAVE_UP && (copy->now.outcome == WON) == (steps != NO_PAR));
    game_free(copy);
    route_free(&solution.route);
    return steps;
}

TEST(the_general_search_agrees_with_brute_force_and_restores_the_walls) {
    Random random = random_seeded(7);
    for (size_t i = 0; i < 25 * COUNT(KINDS); i++) {
        Game *game = deal_number(i);
        for (int round = 0; game && round < 3; round++) {
            const uint64_t walls = maze_checksum(&game->board.maze);
            assert_int_equal(searched_steps(game), brute_force(game));
            assert_true(maze_checksum(&game->board.maze) == walls);
            for (int moves = 0; moves < 12; moves++)
                play_moves(game, (char[]){"NESWU."[random_below(&random, 6)], '\0'});
        }
        game_free(game);
    }
}

/* Pieces anywhere, as no dealer would put them: keys behind their own doors, and so on. */
TEST(the_fast_paths_agree_with_the_general_search_on_any_board) {
    static const char *const mazes[][2] = {{"tiles:13x9:%d", "keys=2,gems=2,minotaur=steady"},
                                           {"wilson:5x4:%d:floors=2", "keys=3,gems=1"},
                                           {"prim:8x6:%d:braid=40", "keys=4,gems=3"},
                                           {"eller:6x5:%d", "keys=1,gems=2,shift=2"}};
    Random random = random_seeded(11);
    int counts[2] = {0, 0};
    for (int seed = 0; seed < 400; seed++) {
        char code[64];
        const char *pattern = mazes[seed % 4][0], *percent = strchr(pattern, '%');
        Draft draft;
        MUST(draft_parse(PRINT(code, "%.*s%d%s+%s", (int)(percent - pattern), pattern, seed,
                               percent + 2, mazes[seed % 4][1]),
                         &draft, &error) &&
             draft_generate(&draft, NULL, &error));
        const Legend legend = rules_legend();
        for (size_t i = 0; i < legend.count; i++) {
            const PieceKind *kind = legend.kinds[i];
            const int strength = draft.rules.strength[kind->rule];
            for (int id = 0; id < (kind->traits & PIECE_HUNTER ? strength > 0 : strength);) {
                const Cell cell = random_below(&random, draft.maze.size);
                id += cell != draft.maze.start && !maze_is_goal(&draft.maze, cell) &&
                      pieces_add(&draft.pieces, &draft.maze, (Piece){kind, id, cell}, &error);
            }
        }
        draft.placed = true;
        Game *game = game_make(&draft, NULL, &error);
        MUST(game);
        assert_int_equal(game->board.par, searched_steps(game));
        counts[game->board.par == NO_PAR]++;
        draft_free(&draft);
        game_free(game);
    }
    assert_true(counts[0] > 50 && counts[1] > 50);
}

TEST(a_search_past_its_budget_gives_up) {
    Game *game = game_of("kruskal:30x20:1:braid=30", "minotaur=fast,gems=4,keys=2");
    Solution solution = {0};
    REFUSED(
        board_search(&game->board, game->now, &(Observer){.max_bytes = 100000}, &solution, &error),
        "more memory");
    assert_int_equal(error.kind, ERROR_OVER_BUDGET);
    game_free(game);
    game = game_of("wilson:50x50:6", "shift=6,gems=3,keys=1");
    MUST(board_search(&game->board, game->now, NULL, &solution, &error));
    assert_true(solution.verdict == GAVE_UP && !solution.route.length);
    game_free(game);
}

TEST(the_budget_for_hints_covers_the_hardest_deal) {
    Game *dealt = game_of("kruskal:50x50:3:braid=30", "minotaur=fast,gems=4,keys=2"),
         *resumed = game_copy(dealt);
    assert_false(resumed->board.planned);
    const Route *hint = game_hint(resumed, NULL, &error);
    MUST(hint);
    assert_int_equal(hint->length, 389);
    game_free(dealt);
    game_free(resumed);
}

RUN_TESTS(CASE(par_is_the_fewest_steps_under_every_rule),
          CASE(hints_take_the_fewest_steps_after_any_wandering),
          CASE(the_general_search_agrees_with_brute_force_and_restores_the_walls),
          CASE(the_fast_paths_agree_with_the_general_search_on_any_board),
          CASE(a_search_past_its_budget_gives_up),
          CASE(the_budget_for_hints_covers_the_hardest_deal))
