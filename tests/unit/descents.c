/* Whole descents: what is dealt, what is offered, and runs that are played again. */
#include "../../src/engine/descent/delving.h"
#include "delvers.h"

#include <mazeplay/engine/descent/feats.h>

static void follow_best_route(Descent *descent) {
    const Route *best = &descent->game->board.best.route;
    for (size_t i = 0; i < best->length; i++)
        do_deeds(descent, (char[]){DIRECTION_LETTERS[best->moves[i]], '\0'});
}

static int tool_in_offer(const Descent *descent) {
    int place = 0;
    while (descent->offer[place] >= TOOLS) place++;
    return place;
}

TEST(every_depth_can_be_finished_by_one_who_arrives_with_an_empty_torch) {
    for (uint64_t seed = 1; seed <= 10; seed++) {
        Descent descent;
        MUST(descent_open(&descent, seed, 1 + (int)(seed % GRADES), &error));
        for (follow_best_route(&descent); descent.phase == CHOOSING; follow_best_route(&descent)) {
            descent.oil = 0;
            const Deed deed = {DEED_TAKE, WAIT, tool_in_offer(&descent),
                               seed % 2 && descent_forks(&descent)};
            MUST(descent_do(&descent, deed, &error));
        }
        assert_true(descent.phase == TRIUMPHANT && descent.depth == DEPTHS &&
                    descent.lives == LIVES);
        descent_close(&descent);
    }
}

TEST(a_run_uses_each_generator_and_each_region_ends_in_a_hunt) {
    Rules met = {0};
    for (uint64_t seed = 1; seed <= 40; seed++) {
        Waypoint waypoints[DEPTHS];
        unsigned generators = 0;
        itinerary_of(seed, waypoints);
        for (int depth = 0; depth < DEPTHS; depth++) {
            const Rules rules =
                waypoint_rules(&waypoints[depth], GRADE_TABLE, waypoints[depth].forks);
            generators |= 1U << (waypoints[depth].algorithm - ALGORITHMS);
            assert_int_equal(rules.of[RULE_MINOTAUR] || rules.of[RULE_BULL],
                             depth % REGION_DEPTHS == 2);
            for (size_t id = 0; id < RULE_COUNT; id++) met.of[id] |= rules.of[id];
        }
        assert_int_equal(generators, (1U << DEPTHS) - 1);
    }
    for (size_t id = 0; id < RULE_COUNT; id++) assert_int_equal(!met.of[id], id == RULE_CLOCK);
}

/* Every position that can be reached, each once; `via` marks those that have been to that cell. */
static bool wins_by_way_of(const Board *board, Position from, Cell via) {
    enum { MOST = 1 << 16 };
    static struct Step {
        Position position;
        uint32_t been;
    } queue[MOST];
    static uint32_t slots[2 * MOST];
    memset(slots, 0, sizeof slots);
    queue[0] = (struct Step){from, via == NO_CELL};
    for (uint32_t head = 0, count = 1; head < count; head++)
        for (Direction way = NORTH; way <= WAIT; way++) {
            struct Step next = queue[head];
            if (board_move(board, &next.position, way) & (EV_BLOCKED | EV_CAUGHT)) continue;
            if (next.position.outcome == WON && next.been) return true;
            next.been |= next.position.player == via;
            next.position.steps = 0;
            const Position *p = &next.position;
            uint64_t slot =
                scramble(scramble((uint64_t)p->player << 32 | p->hunter) + p->fallen) +
                scramble((uint64_t)p->held << 2 | (unsigned)p->flipped << 1 | next.been);
            while (slots[slot %= COUNT(slots)] &&
                   memcmp(&queue[slots[slot]], &next, sizeof next) != 0)
                slot++;
            if (slots[slot]) continue;
            assert_true(count < MOST);
            queue[slots[slot] = count++] = next;
        }
    return false;
}

static bool is_on_best_route(const Board *board, Cell wanted) {
    Route path = {0};
    Cell cell = board->maze.start;
    MUST(board_unfold(board, &board->best.route, &path, &error));
    for (size_t i = 0; i < path.length && cell != wanted; i++)
        cell = path_next(&board->maze, &board->pieces, cell, path.moves[i]);
    route_free(&path);
    return cell == wanted;
}

TEST(loot_lies_off_the_best_route_and_is_no_trap) {
    int loot = 0, in_puzzles = 0;
    for (uint64_t seed = 1; seed <= 6; seed++) {
        Waypoint waypoints[DEPTHS];
        itinerary_of(seed, waypoints);
        for (const Waypoint *waypoint = waypoints; waypoint < waypoints + DEPTHS; waypoint++) {
            Game *game = depth_deal(waypoint, GRADE_TABLE, false, &error);
            MUST(game);
            const Board *board = &game->board;
            for (size_t i = 0; i < board->pieces.count; i++) {
                const Piece *piece = &board->pieces.list[i];
                if (!is_loot(piece)) continue;
                loot++;
                in_puzzles += board->puzzle;
                assert_false(is_on_best_route(board, piece->cell));
                assert_true(!board->puzzle ||
                            wins_by_way_of(board, board_start(board), piece->cell));
            }
            game_free(game);
        }
    }
    assert_true(loot > 6 * DEPTHS * 4 && in_puzzles > 50);
}

TEST(no_portal_in_the_dark_leads_where_there_is_no_way_on) {
    /* The first board that each of these comes to has such a portal. */
    static const uint64_t seeds[] = {348, 365, 432};
    for (const uint64_t *seed = seeds; seed < seeds + COUNT(seeds); seed++) {
        int portals = 0;
        Waypoint waypoints[DEPTHS];
        itinerary_of(*seed, waypoints);
        Game *game = depth_deal(&waypoints[4], GRADE_TABLE, false, &error);
        MUST(game);
        for (size_t i = 0; i < game->board.pieces.count; i++) {
            const Piece *piece = &game->board.pieces.list[i];
            if (!piece_is(piece, PIECE_TWINNED)) continue;
            portals++;
            assert_true(wins_by_way_of(&game->board, (Position){.player = piece->cell}, NO_CELL));
        }
        assert_true(portals >= 2);
        game_free(game);
    }
}

TEST(an_offer_is_three_different_things_and_every_boon_comes_up) {
    uint32_t offered = 0;
    for (uint64_t seed = 1; seed <= 30; seed++) {
        Descent descent = {.seed = seed, .grade = 1};
        itinerary_of(seed, descent.waypoints);
        for (descent.depth = 1; descent.depth < DEPTHS; descent.depth++) {
            const BoonId *offer = descent.offer;
            offer_draw(&descent);
            assert_true(offer[0] != offer[1] && offer[1] != offer[2] && offer[0] != offer[2]);
            for (int i = 0; i < OFFERS; i++) {
                offered |= 1U << offer[i];
                assert_true(offer[i] < TOOLS || !descent_has_taken(&descent, offer[i]));
                /* Neither floor lies within two depths of these. */
                assert_true(offer[i] != TOOL_BOOTS || (descent.depth > 2 && descent.depth != 5));
            }
            descent.taken |= 1U << MAX(offer[0], offer[1]);
        }
    }
    assert_int_equal(offered, (1U << BOONS) - 1);
}

TEST(a_depth_begun_again_is_whole_but_for_its_loot_and_stays_known) {
    Descent descent;
    Maze dealt;
    MUST(descent_open(&descent, 6, 1, &error) &&
         maze_copy(&dealt, &descent.game->board.maze, &error));
    descent.uses[TOOL_HAMMER] = descent.uses[TOOL_GRAPPLE] = descent.uses[TOOL_FLARE] = 1;
    const int loot = descent.tales[0].loot_left;
    do_deeds(&descent, "dh");
    for (Direction way = NORTH; descent.uses[TOOL_HAMMER]; way++)
        assert_true(descent_do(&descent, (Deed){DEED_USE, way, TOOL_HAMMER, false}, &error) ||
                    way < WEST);
    assert_false(maze_same(&dealt, &descent.game->board.maze));
    Chart before, after;
    chart_draw(&before, descent.game);
    descent.oil = 1;
    do_deeds(&descent, "-+");
    chart_draw(&after, descent.game);
    assert_true(maze_same(&dealt, &descent.game->board.maze) && descent.lives == 2 &&
                descent.tales[0].loot_left == loot - 1 &&
                descent.oil > (int)descent.game->board.par);
    assert_memory_equal(before.known, after.known, sizeof before.known);
    assert_memory_equal(before.pieces, after.pieces, sizeof before.pieces);
    maze_free(&dealt);
    descent_close(&descent);
}

TEST(a_run_that_is_played_again_is_the_same_at_every_depth) {
    for (DelverKind kind = RANDOM_DELVER; kind <= CAREFUL_DELVER; kind++) {
        Delver delver = delver_of(kind, 5);
        Descent first, again;
        Text text = {0};
        delver_run(&delver, &first, 5, 1);
        descent_write(&text, &first);
        MUST(descent_read(&again, text.bytes, &error));
        assert_memory_equal(first.tales, again.tales, sizeof first.tales);
        assert_memory_equal(first.game->notes, again.game->notes, first.game->board.maze.size);
        assert_true(first.phase == again.phase && descent_score(&first) == descent_score(&again));
        assert_true(kind == RANDOM_DELVER ? first.depth <= 2 : first.depth > 3);
        descent_close(&first);
        descent_close(&again);
        text_free(&text);
    }
}

TEST(a_record_that_could_not_have_been_played_is_refused) {
    static const char *const records[][2] = {
        {"mazeplay descent 2 5 1 ", "newer"},
        {"mazeplay descent 1 x 1 ", "seed"},
        {"mazeplay descent 1 5 6 ", "grade"},
        {"mazeplay descent 1 5 1 U", "deed 1: that move is blocked"},
        {"mazeplay descent 1 5 1 ^aE", "deed 2: you have no hammer"},
        {"mazeplay descent 1 5 1 1", "still on your way"},
        {"mazeplay descent 1 5 1 !^", "over"},
        {"mazeplay descent 1 5 1 a", "no deed"},
        {"mazeplay descent 1 5 1 ?", "no deed"}};
    for (size_t i = 0; i < COUNT(records); i++) {
        Descent descent;
        REFUSED(descent_read(&descent, records[i][0], &error), records[i][1]);
        descent_close(&descent);
    }
}

/* With every tool at hand and no end of oil, on each depth in turn. */
TEST(any_tool_anywhere_leaves_a_sound_game) {
    Random random = random_seeded(1);
    for (uint64_t seed = 1; seed <= 4; seed++) {
        Descent descent;
        MUST(descent_open(&descent, seed, 1, &error));
        for (int deeds = 1; !descent_has_ended(&descent); deeds++) {
            const uint32_t pick = random_below(&random, 4 * TOOLS);
            Deed deed = {pick < TOOLS ? DEED_USE : DEED_MOVE,
                         (Direction)random_below(&random, WAIT + 1), (int)pick, false};
            if (pick < TOOLS) descent.uses[pick] = 1;
            descent.lives = LIVES;
            descent.oil = 100;
            if (deeds % 400 == 0 && descent.depth == DEPTHS) break;
            if (deeds % 400 == 0) descent.phase = CHOOSING;
            if (descent.phase != DELVING)
                deed = (Deed){.kind = descent.phase == FALLEN ? DEED_RISE : DEED_TAKE};
            if (!descent_do(&descent, deed, &error)) assert_int_equal(deed.kind, DEED_USE);
            const Game *game = descent.game;
            assert_false(maze_is_solid(&game->board.maze, game->now.player) ||
                         piece_is(pieces_at(&game->board.pieces, game->now.player), PIECE_NO_STOP));
            assert_true(game->now.player != game->now.hunter || descent.phase == FALLEN);
            assert_true(game_sees(game, game->now.player));
            if (descent.guided && deeds % 20 == 0) MUST(game_hint(descent.game, NULL, &error));
        }
        descent_close(&descent);
    }
}

static bool has_feat(const Descent *descent, const char *name) {
    return descent_feats(descent) >> FIND_NAME("feat", name, FEAT_TABLE, &error) & 1;
}

TEST(the_score_and_the_feats_follow_from_the_tales) {
    Descent descent = {.grade = 1, .depth = 4, .lives = 2, .oil = 50};
    for (int depth = 0; depth < DEPTHS; depth++)
        descent.tales[depth] = (Tale){
            .steps = 50, .par = 40, .gold = 2, .oil = 50, .dark = true, .cleared = depth < 3};
    assert_int_equal(descent_score(&descent), 300 + 100 + 8 * 25);
    assert_true(has_feat(&descent, "Outrun") && count_feats(descent_feats(&descent)) == 1);
    descent.tales[0].steps = 40;
    descent.tales[1].oil = 3;
    descent.tales[3].steps = 1;
    assert_true(has_feat(&descent, "Dead reckoning") && has_feat(&descent, "By a whisker") &&
                !has_feat(&descent, "Short cut"));
    for (int depth = 0; depth < DEPTHS; depth++) descent.tales[depth].cleared = true;
    descent.depth = DEPTHS;
    descent.phase = TRIUMPHANT;
    descent.grade = 3;
    assert_int_equal(descent_score(&descent), (1200 + 400 + 24 * 25 + 500 + 400 + 50) * 3 / 2);
    assert_true(has_feat(&descent, "Unscathed") && has_feat(&descent, "Bare hands") &&
                !has_feat(&descent, "Theseus") && !has_feat(&descent, "Greed"));
    descent.tales[5].lives_lost = descent.tales[8].tools_used = 1;
    assert_true(has_feat(&descent, "Daylight") && !has_feat(&descent, "Unscathed") &&
                !has_feat(&descent, "Bare hands"));
}

TEST(a_bot_chooses_the_same_whatever_lies_in_the_dark) {
    Delver delver = delver_of(CAREFUL_DELVER, 1);
    Descent descent;
    MUST(descent_open(&descent, 3, 1, &error));
    while (descent.depth < 4) {
        Maze *maze = &descent.game->board.maze;
        uint8_t cells[CHART_CELLS];
        Delver twins[] = {delver, delver};
        const Deed honest = delver_choose(&twins[0], &descent, true);
        memcpy(cells, maze->cells, maze->size);
        for (Cell cell = 0; !descent.guided && cell < maze->size; cell++)
            if (!game_knows(descent.game, cell)) maze->cells[cell] &= (uint8_t)~CELL_EXITS;
        const Deed blind = delver_choose(&twins[1], &descent, true);
        memcpy(maze->cells, cells, maze->size);
        assert_true(honest.kind == blind.kind && honest.way == blind.way &&
                    honest.choice == blind.choice);
        delver_act(&delver, &descent);
    }
    descent_close(&descent);
}

RUN_TESTS(CASE(every_depth_can_be_finished_by_one_who_arrives_with_an_empty_torch),
          CASE(a_run_uses_each_generator_and_each_region_ends_in_a_hunt),
          CASE(loot_lies_off_the_best_route_and_is_no_trap),
          CASE(no_portal_in_the_dark_leads_where_there_is_no_way_on),
          CASE(an_offer_is_three_different_things_and_every_boon_comes_up),
          CASE(a_depth_begun_again_is_whole_but_for_its_loot_and_stays_known),
          CASE(a_run_that_is_played_again_is_the_same_at_every_depth),
          CASE(a_record_that_could_not_have_been_played_is_refused),
          CASE(any_tool_anywhere_leaves_a_sound_game),
          CASE(the_score_and_the_feats_follow_from_the_tales),
          CASE(a_bot_chooses_the_same_whatever_lies_in_the_dark))
