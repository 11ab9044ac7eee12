/* Tests of whole descents: the depths that are dealt, the offers, and replaying a run. */
#include "../../src/engine/descent/internal.h"
#include "descent_bots.h"

#include <mazeplay/engine/descent/feats.h>

static void follow_best_route(Descent *descent) {
    const Route *best = &descent->game->board.best.route;
    for (size_t i = 0; i < best->length; i++)
        do_actions(descent, (char[]){DIRECTION_LETTERS[best->moves[i]], '\0'});
}

static int tool_in_offer(const Descent *descent) {
    int place = 0;
    while (descent->offer[place] >= TOOLS) place++;
    return place;
}

TEST(every_depth_can_be_finished_after_arriving_with_no_oil) {
    for (uint64_t seed = 1; seed <= 10; seed++) {
        Descent descent;
        MUST(descent_open(&descent, seed, 1 + (int)(seed % DESCENT_GRADES), &error));
        for (follow_best_route(&descent); descent.phase == PHASE_CHOOSING;
             follow_best_route(&descent)) {
            descent.oil = 0;
            const DescentAction action = {DESCENT_TAKE_BOON, WAIT, tool_in_offer(&descent),
                                          seed % 2 && descent_forks(&descent)};
            MUST(descent_act(&descent, action, &error));
        }
        assert_true(descent.phase == PHASE_WON && descent.depth == DEPTHS &&
                    descent.lives == LIVES);
        descent_close(&descent);
    }
}

TEST(a_run_uses_each_generator_and_each_region_ends_in_a_hunt) {
    Rules seen = {0};
    for (uint64_t seed = 1; seed <= 40; seed++) {
        DepthPlan plans[DEPTHS];
        unsigned generators = 0;
        plan_depths(seed, plans);
        for (int depth = 0; depth < DEPTHS; depth++) {
            const Rules rules = depth_rules(&plans[depth], GRADE_TABLE, plans[depth].forks);
            generators |= 1U << (plans[depth].algorithm - ALGORITHMS);
            assert_int_equal(rules.strength[RULE_MINOTAUR] || rules.strength[RULE_BULL],
                             depth % REGION_DEPTHS == 2);
            for (size_t id = 0; id < RULE_COUNT; id++) seen.strength[id] |= rules.strength[id];
        }
        assert_int_equal(generators, (1U << DEPTHS) - 1);
    }
    for (size_t id = 0; id < RULE_COUNT; id++)
        assert_int_equal(!seen.strength[id], id == RULE_CLOCK);
}

/* Whether the board can be won by a route through the cell `via`, by a brute-force search.
 * `visited_via` marks the positions that have been there. */
static bool can_win_through(const Board *board, Position from, Cell via) {
    enum { MAX_STEPS = 1 << 16 };
    static struct Step {
        Position position;
        uint32_t visited_via;
    } queue[MAX_STEPS];
    static uint32_t slots[2 * MAX_STEPS];
    memset(slots, 0, sizeof slots);
    queue[0] = (struct Step){from, via == NO_CELL};
    for (uint32_t head = 0, count = 1; head < count; head++)
        for (Direction direction = NORTH; direction <= WAIT; direction++) {
            struct Step next = queue[head];
            if (board_move(board, &next.position, direction) & (EV_BLOCKED | EV_CAUGHT)) continue;
            if (next.position.outcome == WON && next.visited_via) return true;
            next.visited_via |= next.position.player == via;
            next.position.steps = 0;
            const Position *p = &next.position;
            uint64_t slot =
                scramble(scramble((uint64_t)p->player << 32 | p->hunter) + p->fallen) +
                scramble((uint64_t)p->held << 2 | (unsigned)p->flipped << 1 | next.visited_via);
            while (slots[slot %= COUNT(slots)] &&
                   memcmp(&queue[slots[slot]], &next, sizeof next) != 0)
                slot++;
            if (slots[slot]) continue;
            assert_true(count < MAX_STEPS);
            queue[slots[slot] = count++] = next;
        }
    return false;
}

static bool is_on_best_route(const Board *board, Cell wanted) {
    Route path = {0};
    Cell cell = board->maze.start;
    MUST(board_expand_route(board, &board->best.route, &path, &error));
    for (size_t i = 0; i < path.length && cell != wanted; i++)
        cell = path_next(&board->maze, &board->pieces, cell, path.moves[i]);
    route_free(&path);
    return cell == wanted;
}

TEST(loot_lies_off_the_best_route_and_is_no_trap) {
    int loot = 0, in_puzzles = 0;
    for (uint64_t seed = 1; seed <= 6; seed++) {
        DepthPlan plans[DEPTHS];
        plan_depths(seed, plans);
        for (const DepthPlan *plan = plans; plan < plans + DEPTHS; plan++) {
            Game *game = depth_deal(plan, GRADE_TABLE, false, &error);
            MUST(game);
            const Board *board = &game->board;
            for (size_t i = 0; i < board->pieces.count; i++) {
                const Piece *piece = &board->pieces.list[i];
                if (!is_loot(piece)) continue;
                loot++;
                in_puzzles += board->puzzle;
                assert_false(is_on_best_route(board, piece->cell));
                assert_true(!board->puzzle ||
                            can_win_through(board, board_start(board), piece->cell));
            }
            game_free(game);
        }
    }
    assert_true(loot > 6 * DEPTHS * 4 && in_puzzles > 50);
}

TEST(no_portal_in_the_dark_is_a_trap) {
    /* For each of these seeds, the first board that is tried has such a portal. */
    static const uint64_t seeds[] = {348, 365, 432};
    for (const uint64_t *seed = seeds; seed < seeds + COUNT(seeds); seed++) {
        int portals = 0;
        DepthPlan plans[DEPTHS];
        plan_depths(*seed, plans);
        Game *game = depth_deal(&plans[4], GRADE_TABLE, false, &error);
        MUST(game);
        for (size_t i = 0; i < game->board.pieces.count; i++) {
            const Piece *piece = &game->board.pieces.list[i];
            if (!piece_is(piece, PIECE_TWINNED)) continue;
            portals++;
            assert_true(can_win_through(&game->board, (Position){.player = piece->cell}, NO_CELL));
        }
        assert_true(portals >= 2);
        game_free(game);
    }
}

TEST(an_offer_is_three_different_things_and_every_boon_comes_up) {
    uint32_t offered = 0;
    for (uint64_t seed = 1; seed <= 30; seed++) {
        Descent descent = {.seed = seed, .grade = 1};
        plan_depths(seed, descent.plans);
        for (descent.depth = 1; descent.depth < DEPTHS; descent.depth++) {
            const BoonId *offer = descent.offer;
            offer_draw(&descent);
            assert_true(offer[0] != offer[1] && offer[1] != offer[2] && offer[0] != offer[2]);
            for (int i = 0; i < OFFERS; i++) {
                offered |= 1U << offer[i];
                assert_true(offer[i] < TOOLS || !descent_has_taken(&descent, offer[i]));
                /* No ice or cracks lie within two depths of these. */
                assert_true(offer[i] != TOOL_BOOTS || (descent.depth > 2 && descent.depth != 5));
            }
            descent.taken |= 1U << MAX(offer[0], offer[1]);
        }
    }
    assert_int_equal(offered, (1U << BOONS) - 1);
}

TEST(a_restarted_depth_gets_its_walls_back_but_not_its_loot_or_fog) {
    Descent descent;
    Maze dealt;
    MUST(descent_open(&descent, 6, 1, &error) &&
         maze_copy(&dealt, &descent.game->board.maze, &error));
    descent.uses[TOOL_HAMMER] = descent.uses[TOOL_GRAPPLE] = descent.uses[TOOL_FLARE] = 1;
    const int loot = descent.stats[0].loot_left;
    do_actions(&descent, "dh");
    for (Direction direction = NORTH; descent.uses[TOOL_HAMMER]; direction++)
        assert_true(descent_act(&descent,
                                (DescentAction){DESCENT_USE_TOOL, direction, TOOL_HAMMER, false},
                                &error) ||
                    direction < WEST);
    assert_false(maze_same(&dealt, &descent.game->board.maze));
    KnownMap before, after;
    known_map_build(&before, descent.game);
    descent.oil = 1;
    do_actions(&descent, "-+");
    known_map_build(&after, descent.game);
    assert_true(maze_same(&dealt, &descent.game->board.maze) && descent.lives == 2 &&
                descent.stats[0].loot_left == loot - 1 &&
                descent.oil > (int)descent.game->board.par);
    assert_memory_equal(before.known, after.known, sizeof before.known);
    assert_memory_equal(before.pieces, after.pieces, sizeof before.pieces);
    maze_free(&dealt);
    descent_close(&descent);
}

TEST(a_replayed_run_is_the_same_at_every_depth) {
    for (DescentBotKind kind = RANDOM_DESCENT_BOT; kind <= CAREFUL_DESCENT_BOT; kind++) {
        DescentBot bot = descent_bot_new(kind, 5);
        Descent first, again;
        Text text = {0};
        descent_bot_run(&bot, &first, 5, 1);
        descent_write(&text, &first);
        MUST(descent_read(&again, text.bytes, &error));
        assert_memory_equal(first.stats, again.stats, sizeof first.stats);
        assert_memory_equal(first.game->notes, again.game->notes, first.game->board.maze.size);
        assert_true(first.phase == again.phase && descent_score(&first) == descent_score(&again));
        assert_true(kind == RANDOM_DESCENT_BOT ? first.depth <= 2 : first.depth > 3);
        descent_close(&first);
        descent_close(&again);
        text_free(&text);
    }
}

TEST(a_record_that_could_not_have_been_played_is_refused) {
    static const char *const records[][2] = {
        {"mazeplay descent 2 5 1 ", "newer"},
        {"mazeplay descent 1 x 1 ", "not 'x'"},
        {"mazeplay descent 1 5 6 ", "grade: expected a number from 1 to 5"},
        {"mazeplay descent 1 5", "grade: expected a number"},
        {"mazeplay descent 1 5 1 ^ ^", "action 2: that is not an action"},
        {"mazeplay descent 1 5 1 U", "action 1: that move is blocked"},
        {"mazeplay descent 1 5 1 ^aE", "action 2: you have no hammer"},
        {"mazeplay descent 1 5 1 1", "still on your way"},
        {"mazeplay descent 1 5 1 !^", "over"},
        {"mazeplay descent 1 5 1 a", "not an action"},
        {"mazeplay descent 1 5 1 ?", "not an action"}};
    for (size_t i = 0; i < COUNT(records); i++) {
        Descent descent;
        REFUSED(descent_read(&descent, records[i][0], &error), records[i][1]);
        descent_close(&descent);
    }
}

/* Plays each depth at random, with every tool available and unlimited oil. */
TEST(any_tool_anywhere_leaves_a_valid_game) {
    Random random = random_seeded(1);
    for (uint64_t seed = 1; seed <= 4; seed++) {
        Descent descent;
        MUST(descent_open(&descent, seed, 1, &error));
        for (int actions = 1; !descent_has_ended(&descent); actions++) {
            const uint32_t pick = random_below(&random, 4 * TOOLS);
            DescentAction action = {pick < TOOLS ? DESCENT_USE_TOOL : DESCENT_MOVE,
                                    (Direction)random_below(&random, WAIT + 1), (int)pick, false};
            if (pick < TOOLS) descent.uses[pick] = 1;
            descent.lives = LIVES;
            descent.oil = 100;
            if (actions % 400 == 0 && descent.depth == DEPTHS) break;
            if (actions % 400 == 0) descent.phase = PHASE_CHOOSING;
            if (descent.phase != PHASE_EXPLORING)
                action = (DescentAction){
                    .kind = descent.phase == PHASE_LIFE_LOST ? DESCENT_RESPAWN : DESCENT_TAKE_BOON};
            if (!descent_act(&descent, action, &error))
                assert_int_equal(action.kind, DESCENT_USE_TOOL);
            const Game *game = descent.game;
            assert_false(maze_is_solid(&game->board.maze, game->now.player) ||
                         piece_is(pieces_at(&game->board.pieces, game->now.player), PIECE_NO_STOP));
            assert_true(game->now.player != game->now.hunter || descent.phase == PHASE_LIFE_LOST);
            assert_true(game_sees(game, game->now.player));
            if (descent.oracle_steps && actions % 20 == 0)
                MUST(game_hint(descent.game, NULL, &error));
        }
        descent_close(&descent);
    }
}

static bool has_feat(const Descent *descent, const char *name) {
    return descent_feats(descent) >> FIND_NAME("feat", name, FEAT_TABLE, &error) & 1;
}

TEST(the_score_and_the_feats_follow_from_the_depth_stats) {
    Descent descent = {.grade = 1, .depth = 4, .lives = 2, .oil = 50};
    for (int depth = 0; depth < DEPTHS; depth++)
        descent.stats[depth] = (DepthStats){
            .steps = 50, .par = 40, .gold = 2, .oil = 50, .dark = true, .cleared = depth < 3};
    assert_int_equal(descent_score(&descent), 300 + 100 + 8 * 25);
    assert_true(has_feat(&descent, "Outrun") && count_feats(descent_feats(&descent)) == 1);
    descent.stats[0].steps = 40;
    descent.stats[1].oil = 3;
    descent.stats[3].steps = 1;
    assert_true(has_feat(&descent, "Dead reckoning") && has_feat(&descent, "By a whisker") &&
                !has_feat(&descent, "Short cut"));
    for (int depth = 0; depth < DEPTHS; depth++) descent.stats[depth].cleared = true;
    descent.depth = DEPTHS;
    descent.phase = PHASE_WON;
    descent.grade = 3;
    assert_int_equal(descent_score(&descent), (1200 + 400 + 24 * 25 + 500 + 400 + 50) * 3 / 2);
    assert_true(has_feat(&descent, "Unscathed") && has_feat(&descent, "Bare hands") &&
                !has_feat(&descent, "Theseus") && !has_feat(&descent, "Greed"));
    descent.stats[5].lives_lost = descent.stats[8].tools_used = 1;
    assert_true(has_feat(&descent, "Daylight") && !has_feat(&descent, "Unscathed") &&
                !has_feat(&descent, "Bare hands"));
}

TEST(a_bot_chooses_the_same_whatever_lies_in_the_dark) {
    DescentBot bot = descent_bot_new(CAREFUL_DESCENT_BOT, 1);
    Descent descent;
    MUST(descent_open(&descent, 3, 1, &error));
    while (descent.depth < 4) {
        Maze *maze = &descent.game->board.maze;
        uint8_t cells[KNOWN_MAP_CELLS];
        DescentBot copies[] = {bot, bot};
        const DescentAction seeing = descent_bot_choose(&copies[0], &descent, true);
        memcpy(cells, maze->cells, maze->size);
        for (Cell cell = 0; !descent.oracle_steps && cell < maze->size; cell++)
            if (!game_knows(descent.game, cell)) maze->cells[cell] &= (uint8_t)~CELL_EXITS;
        const DescentAction blind = descent_bot_choose(&copies[1], &descent, true);
        memcpy(maze->cells, cells, maze->size);
        assert_true(seeing.kind == blind.kind && seeing.direction == blind.direction &&
                    seeing.choice == blind.choice);
        descent_bot_act(&bot, &descent);
    }
    descent_close(&descent);
}

RUN_TESTS(CASE(every_depth_can_be_finished_after_arriving_with_no_oil),
          CASE(a_run_uses_each_generator_and_each_region_ends_in_a_hunt),
          CASE(loot_lies_off_the_best_route_and_is_no_trap), CASE(no_portal_in_the_dark_is_a_trap),
          CASE(an_offer_is_three_different_things_and_every_boon_comes_up),
          CASE(a_restarted_depth_gets_its_walls_back_but_not_its_loot_or_fog),
          CASE(a_replayed_run_is_the_same_at_every_depth),
          CASE(a_record_that_could_not_have_been_played_is_refused),
          CASE(any_tool_anywhere_leaves_a_valid_game),
          CASE(the_score_and_the_feats_follow_from_the_depth_stats),
          CASE(a_bot_chooses_the_same_whatever_lies_in_the_dark))
