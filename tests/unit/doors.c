/* Whether a door is needed, against a brute force that never steps on it; and the choice of a seed
 * whose doors are. */
#include "check.h"

#include <mazeplay/engine/game/level.h>
#include <mazeplay/engine/rules/doors.h>
#include <mazeplay/engine/rules/setup.h>

/* For boards with no hunter, no cracks, and at most six keys and gems. */
static bool wins_without(const Board *board, int id) {
    enum { MAX_POSITIONS = 1 << 18 };
    static Position queue[MAX_POSITIONS];
    const Cell door = pieces_find(&board->pieces, &DOOR_PIECE, id)->cell;
    uint8_t(*seen)[1 << 12][2] = allocate(board->maze.size, sizeof *seen, &error);
    size_t count = 1;
    bool won = false;
    MUST(seen);
    queue[0] = board_start(board);
    for (size_t i = 0; i < count * DIRECTIONS && !won; i++) {
        Position at = queue[i / DIRECTIONS];
        if (board_move(board, &at, (Direction)(i % DIRECTIONS)) & EV_BLOCKED || at.player == door ||
            seen[at.player][at.held][at.flipped])
            continue;
        seen[at.player][at.held][at.flipped] = true;
        won = at.outcome == WON;
        REQUIRE(count < MAX_POSITIONS, "too many positions");
        queue[count++] = at;
    }
    free(seen);
    return won;
}

static DoorNeeds needs_of(Game *game) {
    DoorNeeds needs;
    MUST(board_find_door_needs(&game->board, NULL, &needs, &error));
    return needs;
}

TEST(a_door_is_needed_if_no_win_avoids_it) {
    static const char *const kinds[][2] = {
        {"prim:12x9:%d:braid=30,rooms=2", "keys=3"},
        {"wilson:12x9:%d:braid=25", "keys=2,gems=3"},
        {"wilson:8x6:%d:braid=30,floors=2", "keys=4"},
        {"wilson:9x9:%d:braid=30,grid=hex", "keys=2"},
        {"kruskal:8x7:%d:braid=50", "keys=2,portals=2,levers=2"}};
    int answers[2] = {0};
    for (int seed = 0; seed < 100; seed++) {
        const char *const *kind = kinds[(size_t)seed % COUNT(kinds)], *number = strchr(*kind, '%');
        char code[64];
        Game *game = game_of(
            PRINT(code, "%.*s%d%s", (int)(number - *kind), *kind, seed, number + 2), kind[1]);
        const DoorNeeds needs = needs_of(game);
        for (int id = 0; id < game->board.rules.strength[RULE_KEYS]; id++) {
            const bool needed = needs.needed >> id & 1;
            REQUIRE(needed != wins_without(&game->board, id), "door %d of %s", id, code);
            answers[needed]++;
        }
        assert_int_equal(needs.unknown, 0);
        game_free(game);
    }
    assert_true(answers[false] > 50 && answers[true] > 50);
}

TEST(a_door_is_needed_for_the_key_or_the_gem_behind_it) {
    static const struct {
        const char *cells, *rules;
        unsigned needed;
    } cases[] = {{"bAaSBG", "keys = 2", 3},
                 {"BbAaSG", "keys = 2", 0},
                 {"$AaSG", "keys = 1\ngems = 1", 1},
                 {"AaS~G", "keys = 1\nice = 1", 0}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        Game *game = game_typed(corridor_drawing(cases[i].cells), cases[i].rules);
        MUST(game);
        assert_int_equal(needs_of(game).needed, cases[i].needed);
        play_hints(game);
        assert_int_equal(game->now.outcome, WON);
        game_free(game);
    }
}

/* Returns how many of twenty deals have no door that can be walked round. */
static int count_good_deals(const char *code, DealFilter filter) {
    int good = 0;
    for (uint64_t seed = 0; seed < 20000; seed += 1000) {
        Draft draft;
        Effort effort;
        MUST(draft_parse(code, &draft, &error));
        draft.recipe.seed = seed;
        Game *game = draft_deal(&draft, true, filter, NULL, &error);
        MUST(game && recipe_effort(&draft.recipe, NULL, &effort, &error));
        assert_string_equal(game->board.name.text, code_write(&draft.recipe).text);
        assert_true(filter.needed_doors || draft.recipe.seed == seed);
        assert_true(!filter.effort || effort >= filter.effort->min);
        int needed = 0;
        for (int id = 0; id < draft.rules.strength[RULE_KEYS]; id++)
            needed += !wins_without(&game->board, id);
        good += needed == draft.rules.strength[RULE_KEYS];
        game_free(game);
        draft_free(&draft);
    }
    return good;
}

TEST(a_seed_that_is_ours_gives_doors_that_matter) {
    static const char dungeon[] = "backtracker:20x14:0:braid=40,rooms=4+keys=3",
                      puzzle[] = "kruskal:8x7:0:braid=100+keys=2,levers=1";
    Recipe recipe;
    EffortRange hard;
    MUST(code_parse("backtracker:20x14:0:braid=40,rooms=4", &recipe, &error) &&
         effort_range_find(&recipe, HARD, NULL, &hard, &error));
    assert_true(count_good_deals(dungeon, (DealFilter){0}) < 10);
    assert_int_equal(count_good_deals(dungeon, (DealFilter){.needed_doors = true}), 20);
    assert_int_equal(count_good_deals(dungeon, (DealFilter){.needed_doors = true, .effort = &hard}),
                     20);
    assert_true(count_good_deals(puzzle, (DealFilter){0}) < 20);
    assert_int_equal(count_good_deals(puzzle, (DealFilter){.needed_doors = true}), 20);
}

RUN_TESTS(CASE(a_door_is_needed_if_no_win_avoids_it),
          CASE(a_door_is_needed_for_the_key_or_the_gem_behind_it),
          CASE(a_seed_that_is_ours_gives_doors_that_matter))
