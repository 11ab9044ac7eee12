/* Tests of standings, results, ratings and bots. */
#include "race_records.h"

#include <mazeplay/engine/rules/plan.h>

#define CORRIDOR "prim:11x1:1"
#define ALL "EEEEEEEEEE"

static void assert_finish(const Entrant *entrant, int place, int status, int change) {
    assert_int_equal(entrant->finish.place, place);
    assert_int_equal(entrant->finish.status, status);
    assert_int_equal(entrant->finish.rating_change, change);
}

TEST(places_go_by_time_and_then_by_steps_left) {
    RaceRecord record = race_record_of(CORRIDOR);
    const Entrant *far = add_entrant(&record, person("far", 1), "EEEW", 0, 100),
                  *slow = add_entrant(&record, person("slow", 2), ALL, 0, 200),
                  *near = add_entrant(&record, person("near", 3), "EEE", 0, 100),
                  *quick = add_entrant(&record, person("quick", 4), "NNN" ALL, 0, 100);
    Entrant *quitter = add_entrant(&record, person("quitter", NO_PLAYER), "EEEEEEEEE", 0, 100);
    quitter->gave_up = true;
    fill_results(&record);
    /* Each change is 40 times (the share of three games won, less a half). Those who did not finish
     * drew. */
    assert_finish(quick, 1, FINISHED, 20);
    assert_finish(slow, 2, FINISHED, 7);
    assert_finish(near, 3, UNFINISHED, -13);
    assert_finish(far, 4, UNFINISHED, -13);
    assert_finish(quitter, 5, UNFINISHED, 0);
    assert_int_equal(quick->finish.time, 1200);
    race_record_free(&record);
}

TEST(racers_share_one_table_and_each_has_their_own_minotaur) {
    RaceRecord record = race_record_of("prim:12x12:2:braid=60+minotaur=slow"),
               other = race_record_of("prim:12x12:3:braid=60+minotaur=slow");
    add_entrant(&record, person("idle", 1), "", 0, 100);
    add_entrant(&record, person("hunted", 2), "", 0, 100);
    Race race;
    Game *own, *alone, *stranger;
    MUST(race_open(&race, &record, NULL, &error));
    const Game *idle = race.runners[0].game;
    MUST((own = race_game(&record, idle, NULL, &error)) &&
         (alone = race_game(&record, NULL, NULL, &error)) &&
         (stranger = race_game(&other, idle, NULL, &error)));
    const void *table = idle->board.state[RULE_MINOTAUR];
    assert_ptr_equal(race.runners[1].game->board.state[RULE_MINOTAUR], table);
    assert_ptr_equal(own->board.state[RULE_MINOTAUR], table);
    assert_ptr_not_equal(stranger->board.state[RULE_MINOTAUR], table);
    const Cell hunter_start = idle->now.hunter;
    race_close(&race);
    for (uint32_t time = 0; time < 4; time++) {
        const Action wait = {time, DIRECTION_LETTERS[WAIT]};
        MUST(game_act(own, wait, &error) && game_act(alone, wait, &error));
    }
    assert_true(own->now.hunter != hunter_start && own->now.hunter == alone->now.hunter);
    game_free(own);
    game_free(alone);
    game_free(stranger);
    race_record_free(&record);
    race_record_free(&other);
}

TEST(a_pasted_route_wins_no_rating_and_costs_nobody_any) {
    RaceRecord record = race_record_of(CORRIDOR);
    const Entrant *paster = add_entrant(&record, person("paster", 1), ALL, 5000, 20),
                  *honest = add_entrant(&record, person("honest", 2), ALL, 5000, 31);
    Entrant *pauser = add_entrant(&record, person("sly", 3), ALL, 9000, 0),
            *lagging = add_entrant(&record, person("lagging", NO_PLAYER), ALL, 9000, 125);
    pauser->run.actions->time = 0;
    for (int i = 2; i < 6; i++) lagging->run.actions[i].time = lagging->run.actions[6].time;
    fill_results(&record);
    assert_finish(pauser, 3, RUSHED, 0);
    assert_finish(lagging, 4, FINISHED, 0);
    assert_finish(paster, 1, RUSHED, 0);
    assert_finish(honest, 2, FINISHED, 0);
    race_record_free(&record);
}

TEST(a_program_changes_nobodys_rating_even_by_hurrying_them) {
    RaceRecord record = race_record_of(CORRIDOR), copy;
    Text text = {0};
    /* These two finish long after the time that a person's win would leave them. */
    const Entrant *first = add_entrant(&record, person("ann", 1), ALL, 100000, 100),
                  *second = add_entrant(&record, person("bob", 2), ALL, 110000, 100);
    Entrant *program = add_entrant(&record, person("cat", NO_PLAYER), ALL, 0, 100);
    program->racer.program = true;
    fill_results(&record);
    assert_finish(program, 1, FINISHED, 0);
    assert_finish(first, 2, FINISHED, 20);
    assert_finish(second, 3, FINISHED, -20);
    race_record_write(&text, &record);
    MUST(race_record_parse(text.bytes, &copy, &error));
    assert_true(copy.entrants[2].racer.program && copy.entrants[2].racer.kind == RACER_PERSON &&
                !copy.entrants[0].racer.program);
    text_free(&text);
    race_record_free(&copy);
    race_record_free(&record);
}

TEST(bots_count_for_the_rating_only_in_a_public_race) {
    for (int open = 0; open < 2; open++) {
        RaceRecord record = race_record_of(CORRIDOR);
        Racer recorded = person("old", 2), bot = bot_racer(0, BOT_SHARP);
        recorded.kind = RACER_RECORDED;
        bot.rating = INITIAL_RATING + 400;
        record.bots_are_rated = open;
        const Entrant *own = add_entrant(&record, person("own", 1), ALL, 0, 100);
        add_entrant(&record, bot, ALL, 0, 200);
        add_entrant(&record, recorded, ALL, 0, 50);
        fill_results(&record);
        assert_finish(own, 2, FINISHED, open ? 36 : 0);
        assert_true(!record.entrants[1].finish.rating_change &&
                    !record.entrants[2].finish.rating_change);
        race_record_free(&record);
    }
}

TEST(the_first_finish_sets_the_deadline_for_the_others) {
    static const struct {
        RacerKind winner;
        uint32_t won_at, last_chance;
    } cases[] = {{RACER_PERSON, 1000, 21000},
                 {RACER_PERSON, 40000, 80000},
                 {RACER_PERSON, 100000, 160000},
                 {RACER_BOT, 1000, 61000}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        RaceRecord record = race_record_of(CORRIDOR);
        add_entrant(&record, (Racer){.kind = cases[i].winner}, ALL, cases[i].won_at - 900, 100);
        const Entrant *just = add_entrant(&record, bot_racer(0, BOT_EASY), ALL,
                                          cases[i].last_chance - 900, 100),
                      *late = add_entrant(&record, bot_racer(1, BOT_EASY), ALL,
                                          cases[i].last_chance - 899, 100);
        fill_results(&record);
        assert_true(just->finish.status == FINISHED && late->finish.status == UNFINISHED);
        assert_int_equal(late->run.count, strlen(ALL) - 1);
        race_record_free(&record);
    }
}

TEST(a_result_that_the_moves_do_not_give_is_refused) {
    RaceRecord record = race_record_of(CORRIDOR), copy;
    Text text = {0};
    add_entrant(&record, person("ann", 1), ALL, 0, 100);
    add_entrant(&record, person("guest 1", NO_PLAYER), ALL, 0, 200);
    fill_results(&record);
    race_record_write(&text, &record);
    MUST(race_record_parse(text.bytes, &copy, &error));
    assert_string_equal(copy.entrants[1].racer.name, "guest 1");
    for (int forgery = 0; forgery < 4; forgery++) {
        const Entrant honest = copy.entrants[1];
        Race race;
        if (forgery == 1) copy.entrants[1].run.count--;
        if (forgery == 2) copy.entrants[1].finish.time = 1000;
        if (forgery == 3) copy.entrants[1].finish.place = 1;
        MUST(race_open(&race, &copy, NULL, &error));
        if (forgery) REFUSED(race_verify(&race, &error), "the moves of guest 1 do not give");
        else MUST(race_verify(&race, &error));
        race_close(&race);
        copy.entrants[1] = honest;
    }
    text_free(&text);
    race_record_free(&record);
    race_record_free(&copy);
}

/* Without doors and hunters, the distance table must be exact. */
TEST(steps_left_match_a_full_search) {
    static const char *const codes[] = {"wilson:9x6:1:braid=40", "kruskal:8x6:2:braid=30+gems=4",
                                        "prim:5x4:3:floors=2+gems=2",
                                        "kruskal:9x7:4+ice=2,portals=1"};
    for (size_t i = 0; i < COUNT(codes); i++) {
        RaceRecord record = race_record_of(codes[i]);
        Entrant *entrant = add_entrant(&record, person("ann", 1), "", 0, 0);
        Random random = random_seeded(i);
        Race race;
        MUST(race_open(&race, &record, NULL, &error));
        Game *game = race.runners->game;
        for (int step = 0; step < 400 && game->now.outcome == PLAYING; step++) {
            Solution best = {0};
            MUST(race_rank(&race, &error) &&
                 board_search(&game->board, game->now, NULL, &best, &error));
            if (best.verdict == SOLVED)
                assert_int_equal(race.runners->steps_left, best.route.length);
            route_free(&best.route);
            MUST(journal_add(&entrant->run,
                             (Action){0, DIRECTION_LETTERS[random_below(&random, DIRECTIONS)]},
                             &error) &&
                 race_advance(&race, 0, &error));
        }
        race_close(&race);
        race_record_free(&record);
    }
}

TEST(no_two_racers_have_one_letter) {
    static const char *const names[] = {"ann", "Anna", "a", "_7", "nan"};
    RaceRecord record = race_record_of(CORRIDOR);
    Race race;
    for (size_t i = 0; i < COUNT(names); i++)
        add_entrant(&record, person(names[i], (int64_t)i), "", 0, 0);
    MUST(race_open(&race, &record, NULL, &error));
    for (size_t i = 0; i < COUNT(names); i++) assert_int_equal(race.runners[i].letter, "AN345"[i]);
    race_close(&race);
    race_record_free(&record);
}

TEST(bots_finish_every_track_at_a_human_pace_and_the_stronger_sooner) {
    uint64_t times[BOT_STRENGTHS] = {0}, steps[BOT_STRENGTHS] = {0}, pars = 0;
    for (const Track *track = TRACKS; track < TRACKS + TRACK_COUNT; track++) {
        Game *game = game_on(track, 7);
        assert_true(game->board.maze.width <= 14 && game->board.maze.height <= 10);
        pars += game->board.par;
        for (BotStrength strength = 0; strength < BOT_STRENGTHS; strength++) {
            Journal run;
            MUST(bot_run(game, strength, 3, NULL, &run, &error));
            game_start_clock(game);
            for (size_t i = 0; i < run.count; i++) {
                assert_true(run.actions[i].time >= (i ? run.actions[i - 1].time + 70 : 400));
                MUST(game_act(game, run.actions[i], &error));
            }
            REQUIRE(game->now.outcome == WON, "the %s bot is lost in %s", STRENGTH_NAMES[strength],
                    track->name);
            times[strength] += game->time;
            steps[strength] += run.count;
            game_restart(game);
            journal_free(&run);
        }
        game_free(game);
    }
    assert_true(times[BOT_EASY] > times[BOT_FAIR] && times[BOT_FAIR] > times[BOT_SHARP]);
    assert_true(steps[BOT_SHARP] > pars * 11 / 10);
}

/* The two boards differ only out of sight, in which of the two corridors leads to the goal. */
TEST(in_fog_a_bot_cannot_know_the_way) {
    static const char *const drawings[] = {
        "+---+---+---+\n|     S     |\n+   +---+   +\n|   |   |   |\n"
        "+   +---+   +\n|     G |   |\n+---+---+---+\n",
        "+---+---+---+\n|     S     |\n+   +---+   +\n|   |   |   |\n"
        "+   +---+   +\n|   | G     |\n+---+---+---+\n"};
    for (int foggy = 0; foggy < 2; foggy++) {
        int alike = 0;
        for (uint64_t seed = 0; seed < 20; seed++) {
            Journal runs[2];
            for (int i = 0; i < 2; i++) {
                Game *game = game_typed(drawings[i], foggy ? "fog = on\n" : "");
                MUST(game && bot_run(game, BOT_SHARP, seed, NULL, &runs[i], &error));
                game_free(game);
            }
            alike += runs[0].actions->code == runs[1].actions->code;
            journal_free(&runs[0]);
            journal_free(&runs[1]);
        }
        assert_int_equal(alike, foggy ? 20 : 0);
    }
}

TEST(a_cup_has_five_different_tracks) {
    unsigned ever = 0;
    for (uint64_t seed = 0; seed < 50; seed++)
        for (int race = 0, last = -1; race < CUP_RACES; race++) {
            assert_true(track_of_cup(seed, race) > last);
            ever |= 1U << (last = track_of_cup(seed, race));
        }
    assert_int_equal(ever, (1 << TRACK_COUNT) - 1);
}

RUN_TESTS(CASE(places_go_by_time_and_then_by_steps_left),
          CASE(racers_share_one_table_and_each_has_their_own_minotaur),
          CASE(a_pasted_route_wins_no_rating_and_costs_nobody_any),
          CASE(a_program_changes_nobodys_rating_even_by_hurrying_them),
          CASE(bots_count_for_the_rating_only_in_a_public_race),
          CASE(the_first_finish_sets_the_deadline_for_the_others),
          CASE(a_result_that_the_moves_do_not_give_is_refused),
          CASE(steps_left_match_a_full_search), CASE(no_two_racers_have_one_letter),
          CASE(bots_finish_every_track_at_a_human_pace_and_the_stronger_sooner),
          CASE(in_fog_a_bot_cannot_know_the_way), CASE(a_cup_has_five_different_tracks))
