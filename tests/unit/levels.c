/* Dealing levels, and parsing level files, packs and settings. */
#include "bots.h"

#include <mazeplay/engine/puzzle.h>

static uint32_t win_by_hints(const Level *level, const Algorithm *algorithm, uint64_t seed) {
    Game *game = level_deal(level, algorithm, seed, NULL, &error);
    REQUIRE(game, "%s: %s", level->id, error.text);
    play_hints(game);
    const uint32_t par = game->board.par;
    REQUIRE(game->now.outcome == WON && game->now.steps == par, "%s is not won in par in %s",
            level->id, game->board.name.text);
    game_free(game);
    return par;
}

TEST(hints_win_every_level_and_each_deal_passes_its_filter) {
    Pack pack;
    MUST(pack_load(&pack, NULL, &error));
    assert_true(pack.count >= 70);
    for (const Level *level = pack.levels; level < pack.levels + pack.count; level++)
        for (uint64_t seed = 0; seed < (rules_have(&level->rules, RULE_PUZZLE) ? 1 : 50); seed++) {
            const uint32_t par = win_by_hints(level, NULL, 100 * seed);
            if (level->filter.max_par)
                assert_in_range(par, level->filter.min_par, level->filter.max_par);
        }
    pack_free(&pack);
}

TEST(a_level_can_ask_for_deals_that_a_plain_walker_fails) {
    static const char text[] = "size = 12x7\nbraid = 60\ngems = 6\ngrade = 1";
    int three_stars[2] = {0, 0};
    Level level;
    MUST(level_parse("id", text, strlen(text), &level, &error));
    for (uint64_t seed = 0; seed < 40; seed++) {
        level.filter.min_grade = (int)(seed % 2);
        Game *game = level_deal(&level, NULL, 100 * seed, NULL, &error);
        MUST(game);
        plain_bot(game);
        three_stars[seed % 2] += game_stars(game) == MAX_STARS;
        game_free(game);
    }
    assert_true(three_stars[0] > 12 && three_stars[1] < 5);
}

/* Seeds 1, 5 and 7 themselves give grade 2. */
TEST(a_puzzle_whose_seed_nobody_chose_has_the_grade_of_its_rules) {
    static const char text[] = "algorithm = backtracker\nsize = 12x8\ncracks = 3";
    Level level;
    MUST(level_parse("id", text, strlen(text), &level, &error));
    level.filter.needed_doors = true;
    for (uint64_t seed = 1; seed <= 7; seed += 2) {
        int grade = 0;
        Game *game = level_deal(&level, NULL, seed, NULL, &error);
        MUST(game && board_grade(&game->board, &grade, &error));
        assert_true(grade >= 3);
        game_free(game);
    }
}

TEST(every_level_takes_every_algorithm) {
    Pack pack;
    MUST(pack_load(&pack, NULL, &error));
    for (int i = 0; i < pack.count; i++)
        for (size_t a = 0; a < ALGORITHM_COUNT; a++) /* A puzzle takes far longer to deal. */
            if (!rules_have(&pack.levels[i].rules, RULE_PUZZLE) || (size_t)i % ALGORITHM_COUNT == a)
                win_by_hints(&pack.levels[i], &ALGORITHMS[a], a);
    Game *game = level_deal(pack.levels, &ALGORITHMS[4], 7, NULL, &error);
    assert_string_equal(game->board.name.text, "wilson:6x4:7:ends=far");
    game_free(game);
    pack_free(&pack);
}

TEST(a_year_of_days_and_the_endless_depths_can_be_won) {
    assert_string_equal(level_daily(0).id, "1970-01-01");
    assert_string_equal(level_daily(11016).id, "2000-02-29");
    assert_string_equal(level_daily(47541).id, "2100-03-01");
    for (int i = 1; i <= 366; i++) {
        const Level daily = level_daily(20800 + i), endless = level_endless(i);
        assert_int_equal(win_by_hints(&daily, NULL, 1), win_by_hints(&daily, NULL, 2));
        if (i < 70) win_by_hints(&endless, NULL, 1);
    }
}

TEST(the_spelling_of_a_level_makes_no_difference) {
    static const char text[] =
        "\xef\xbb\xbf; mine\r\n [ Level ]\r\n  NAME=Go ; then "
        "stop\r\n[MAZE]\r\n\tAlgorithm :  PRIM ; best\r\n"
        "   size = 9 X 5\r\n[rules]\r\nFog =\xc2\xa0Yes\r\nkeys = 1 # one\r\n";
    Level level;
    MUST(level_parse("id", text, strlen(text), &level, &error));
    assert_string_equal(level.name, "Go ; then stop");
    assert_string_equal(code_write(&level.recipe).text, "prim:9x5:0");
    assert_string_equal(rules_write(&level.rules).text, "fog,keys=1");
    char long_text[500];
    PRINT(long_text, "size=3x3\ntext=%0300d\033[2J\n", 0);
    MUST(level_parse("id", long_text, strlen(long_text), &level, &error));
    assert_string_equal(level.text + 299, "0?[2J");
}

TEST(a_mistake_names_file_line_and_cause) {
    static const char *const cases[][2] = {
        {"[maze]\nsize = 5x5\nalgoritm = prim\n", "1.ini: line 3: unknown key 'algoritm'"},
        {"[maze]\nsize 5x5\n", "1.ini: line 2: expected"},
        {"[mazes]\nsize = 5x5\n", "line 2: unknown section"},
        {"size = 5x5\n\nsize = 6x6\n", "line 3: size was already given on line 1"},
        {"size = 5x5\nminotaur = on\n", "line 2: the minotaur needs loops"},
        {"name = x\n", "without a size"},
        {"size = 5x5\npar = 9-3\n", "line 2: par is a range"},
        {"size = 5x5\nopens = doors\n", "line 2: unknown thing to open"},
        {"\nfile = missing.txt\n", "1.ini: line 2: "},
        {"file = a.txt\nsize = 5x5\n", "not both"}};
    const char *folder = scratch_folder();
    Pack pack;
    REFUSED(pack_load(&pack, folder, &error), "holds no levels");
    for (size_t i = 0; i < COUNT(cases); i++) {
        put_file(path_in(folder, "1.ini"), cases[i][0]);
        REFUSED(pack_load(&pack, folder, &error), cases[i][1]);
        pack_free(&pack);
    }
}

TEST(a_pack_is_in_natural_order_and_can_name_a_drawn_maze) {
    const char *folder = scratch_folder();
    Pack pack;
    put_file(path_in(folder, "10-last.INI"), "file = drawn.txt\nfog = on\n");
    put_file(path_in(folder, "._2-first.ini"), "what macOS leaves beside a file");
    put_file(path_in(folder, "2-first.ini"), "size = 4x4\n");
    put_file(path_in(folder, "drawn.txt"), "#####\n#S G#\n#####\n");
    MUST(pack_load(&pack, folder, &error));
    assert_true(pack.count == 2 && pack_find(&pack, "10-last") == 1);
    assert_int_equal(win_by_hints(&pack.levels[1], NULL, 0), 2);
    pack_free(&pack);
}

static bool parse(Settings *settings, const char *text) {
    const bool ok = settings_parse(settings, text, strlen(text), &error);
    if (!ok) text_free(&settings->ini);
    return ok;
}

TEST(settings_keep_the_users_comments) {
    Settings settings, again;
    MUST(parse(&settings, "\xef\xbb\xbf; mine\r\n[Display]\r\nTHEME = Paper ; "
                          "nice\r\n\r\n\xc2\xa0[keys]\r\nundo = Z, tab\r\n"));
    assert_true(settings.chosen[THEME] == THEME_PAPER &&
                settings_command(&settings, 'z') == COMMAND_UNDO);
    assert_true(settings_command(&settings, 'u') == NO_COMMAND && !settings.keys[COMMAND_HINT][0]);
    settings_choose(&settings, THEME, THEME_AMBER);
    settings_choose(&settings, ANIMATION, 1);
    settings_bind(&settings, COMMAND_MAP, 'z');
    settings_bind(&settings, COMMAND_FLAG, ';');
    assert_string_equal(settings.ini.bytes,
                        "; mine\n[Display]\ntheme = amber ; nice\nanimation = off\n\n[keys]\nundo "
                        "= tab\nmap = z m\nflag = semicolon f\n");
    MUST(parse(&again, settings.ini.bytes));
    assert_memory_equal(again.keys, settings.keys, sizeof again.keys);
    text_free(&again.ini);
    settings_reset_keys(&settings);
    MUST(parse(&again, settings.ini.bytes));
    assert_true(settings_command(&again, KEY_CODE_TAB) == COMMAND_HINT &&
                settings_command(&again, 'z') == NO_COMMAND);
    text_free(&again.ini);
    text_free(&settings.ini);
    /* A lax parser would take these as the top of the file, and as more of the line before. */
    REFUSED(parse(&settings, "[display]\n[]\ntheme = paper\n"), "line 2: a section needs a name");
    REFUSED(parse(&settings, "[keys]\nmap = x\n\vstray\n"), "line 3: expected");
    REFUSED(parse(&settings, "\ntheme = pink\n"),
            "line 2: unknown theme 'pink'; choose from journey");
    REFUSED(parse(&settings, "[keys]\nundo = x\nmap = x\n"),
            "line 3: 'x' is already the key for undo");
    /* The keys of a line that a later line overrides are free for other commands, in any order. */
    MUST(parse(&settings, "[keys]\nundo = x\nmap = x y\nflag = y\nundo = z\nflag = f\n"));
    assert_true(settings_command(&settings, 'x') == COMMAND_MAP &&
                settings_command(&settings, 'y') == COMMAND_MAP);
    text_free(&settings.ini);
    REFUSED(parse(&settings, "[keys]\nundo = bakspace\n"), "line 2: unknown key");
}

typedef struct {
    int calls, stop_at;
} Stopper;

static bool stop_once(void *context, uint64_t done, uint64_t total) {
    Stopper *stopper = context;
    assert_true(done <= total);
    return ++stopper->calls != stopper->stop_at;
}

/* Going on to the next seed would give this player another daily maze than everyone else. */
TEST(a_deal_can_be_stopped_at_any_point_and_is_then_not_replaced) {
    for (int day = 0; day < 7; day++) {
        const Level level = level_daily(20811 + day);
        Stopper stopper = {0};
        const Observer observer = {.progress = stop_once, .context = &stopper};
        game_free(level_deal(&level, NULL, 0, &observer, &error));
        const int calls = stopper.calls;
        assert_true(calls >= 2 * level.rules.strength[RULE_KEYS] + level.rules.strength[RULE_GEMS]);
        for (int stop_at = 1; stop_at <= calls; stop_at++) {
            stopper = (Stopper){.stop_at = stop_at};
            REFUSED(level_deal(&level, NULL, 0, &observer, &error), "interrupted");
            assert_int_equal(stopper.calls, stop_at);
        }
    }
}

TEST(a_budget_refuses_a_deal_and_never_changes_one) {
    int refused = 0, dealt = 0;
    for (int week = 0; week < 60; week++) {
        Level level = level_daily(20813 + 7 * week);
        const Observer limited = {.max_bytes = 60000};
        Game *whole = level_deal(&level, NULL, 0, NULL, &error),
             *game = level_deal(&level, NULL, 0, &limited, &error);
        MUST(whole && whole->board.rules.strength[RULE_MINOTAUR]);
        if (game) {
            assert_string_equal(game->board.name.text, whole->board.name.text);
            assert_true(game->now.hunter == whole->now.hunter &&
                        game->board.par == whole->board.par);
            dealt++;
        } else {
            assert_int_equal(error.kind, ERROR_OVER_BUDGET);
            level.fixed_seed = false;
            MUST(game = level_deal(&level, NULL, level.recipe.seed, &limited, &error));
            refused++;
        }
        game_free(game);
        game_free(whole);
    }
    assert_true(refused > 0 && dealt > 0);
}

TEST(levels_whose_names_start_alike_are_told_apart) {
    static const char *const endings[] = {"1.ini", "2.INI", "2.ini"};
    const char *folder = scratch_folder();
    char name[100];
    Pack pack;
    for (size_t i = 0; i < COUNT(endings); i++)
        put_file(path_in(folder, PRINT(name, "%070d%s", 0, endings[i])), "size = 2x1\n");
    MUST(pack_load(&pack, folder, &error));
    assert_string_equal(pack.levels[0].id, PRINT(name, "%063d", 0));
    for (int i = 0; i < 3; i++) assert_int_equal(pack_find(&pack, pack.levels[i].id), i);
    pack_free(&pack);
}

typedef struct {
    int calls;
    double fraction;
} HintProgress;

static bool log_progress(void *context, uint64_t done, uint64_t total) {
    HintProgress *log = context;
    const double fraction = (double)done / (double)total;
    log->calls++;
    assert_true(fraction >= log->fraction && fraction < 1);
    log->fraction = fraction;
    return true;
}

TEST(a_hint_in_a_large_maze_reports_progress_that_only_rises) {
    Game *game = game_of("kruskal:400x400:1:braid=10", "keys=2,gems=1");
    HintProgress log = {0};
    game->plan_known = false;
    MUST(game_hint(game, &(Observer){.progress = log_progress, .context = &log}, &error));
    assert_true(log.calls > 0);
    game_free(game);
}

TEST(a_maze_that_seldom_has_room_is_tried_with_many_seeds) {
    Level level;
    uint64_t max_tries = 0;
    static const char text[] = "size = 4x4\nkeys = 4\n";
    MUST(level_parse("id", text, strlen(text), &level, &error));
    for (uint64_t seed = 0; seed < 4000; seed += 100) {
        Game *game = level_deal(&level, NULL, seed, NULL, &error);
        Recipe recipe;
        MUST(game && code_parse(game->board.maze_code, &recipe, &error));
        max_tries = MAX(max_tries, recipe.seed - seed);
        game_free(game);
    }
    assert_true(max_tries > 8);
}

TEST(a_name_cannot_change_the_direction_of_text) {
    char override[5] = "", isolate[5] = "", text[64];
    utf8_put(0x202e, override);
    utf8_put(0x2067, isolate);
    PRINT(text, "name = a%sb%s\nsize = 3x3", override, isolate);
    Level level;
    MUST(level_parse("id", text, strlen(text), &level, &error));
    assert_string_equal(level.name, "a?b?");
}

TEST(a_changed_value_keeps_a_comment_of_either_kind) {
    Text ini = {0};
    text_add(&ini, "[keys]\nundo = z # mine\nredo = y\t; yours\nhint = ;\n");
    ini_update(&ini, "keys", "undo", "u");
    ini_update(&ini, "keys", "redo", NULL);
    ini_update(&ini, "keys", "hint", "h");
    assert_string_equal(ini.bytes, "[keys]\nundo = u # mine\n; yours\nhint = h\n");
    text_free(&ini);
}

TEST(a_long_section_name_is_not_taken_for_its_first_word) {
    Text ini = {0};
    text_addf(&ini, "[keys%70s]\n", "x");
    ini_update(&ini, "keys", "undo", "u");
    assert_non_null(strstr(ini.bytes, "[keys]\nundo = u\n"));
    text_free(&ini);
}

TEST(free_text_is_not_repeated_as_a_comment_when_a_level_is_saved) {
    static const char file[] = "[level]\nname = A ; B\nauthor = Team #4\nchapter = C #1\n"
                               "text = D ; E\nspoken = F ; G\nidea = Push ; then pull\n";
    Text merged = {0};
    level_merge_comments(&merged, file, file);
    assert_string_equal(merged.bytes, file);
    text_free(&merged);
}

TEST(a_saved_level_keeps_its_place_in_the_pack) {
    Draft draft;
    MUST(draft_parse("prim:2x1:1", &draft, &error) && draft_generate(&draft, NULL, &error));
    for (int on_road = 0; on_road < 2; on_road++) {
        const Level level = {.road = on_road ? 7 : 0, .branch = on_road ? 0 : 3};
        Level again;
        Text text = {0};
        MUST(level_write(&text, &level, &draft, "", &error) &&
             level_parse("id", text.bytes, text.length, &again, &error));
        assert_true(again.road == level.road && again.branch == level.branch);
        free(again.drawn);
        text_free(&text);
    }
    draft_free(&draft);
}

RUN_TESTS(CASE(a_saved_level_keeps_its_place_in_the_pack),
          CASE(a_changed_value_keeps_a_comment_of_either_kind),
          CASE(a_long_section_name_is_not_taken_for_its_first_word),
          CASE(free_text_is_not_repeated_as_a_comment_when_a_level_is_saved),
          CASE(hints_win_every_level_and_each_deal_passes_its_filter),
          CASE(a_level_can_ask_for_deals_that_a_plain_walker_fails),
          CASE(a_puzzle_whose_seed_nobody_chose_has_the_grade_of_its_rules),
          CASE(every_level_takes_every_algorithm),
          CASE(a_year_of_days_and_the_endless_depths_can_be_won),
          CASE(the_spelling_of_a_level_makes_no_difference),
          CASE(a_mistake_names_file_line_and_cause),
          CASE(a_pack_is_in_natural_order_and_can_name_a_drawn_maze),
          CASE(settings_keep_the_users_comments),
          CASE(a_deal_can_be_stopped_at_any_point_and_is_then_not_replaced),
          CASE(a_budget_refuses_a_deal_and_never_changes_one),
          CASE(levels_whose_names_start_alike_are_told_apart),
          CASE(a_hint_in_a_large_maze_reports_progress_that_only_rises),
          CASE(a_maze_that_seldom_has_room_is_tried_with_many_seeds),
          CASE(a_name_cannot_change_the_direction_of_text))
