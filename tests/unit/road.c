/* The road and side paths of a pack: how they are laid out, what opens, and what comes next. */
#include "check.h"

#include <mazeplay/modes/campaign.h>

/* Each string is what a level has besides its size. */
static bool load_pack(Pack *pack, const char *const *keys, size_t count) {
    const char *folder = scratch_folder();
    char name[16], text[100];
    for (size_t i = 0; i < count; i++)
        put_file(path_in(folder, PRINT(name, "%zu.ini", i + 1)),
                 PRINT(text, "size = 2x1\n%s\n", keys[i]));
    return pack_load(pack, folder, &error);
}

/* The road is 1, 6, 2, 7, 9. From 6 the path 3, 4, 5 leaves it, and from 9 the path 8. */
static Pack forked_pack(void) {
    static const char *const keys[] = {"road = 1", "road = 3",   "branch = 2\nchapter = Ice",
                                       "",         "",           "road = 2",
                                       "road = 4", "branch = 5", "road = 5"};
    Pack pack;
    MUST(load_pack(&pack, keys, COUNT(keys)));
    return pack;
}

/* `won` has a digit for each level that is won. Valid until the next call. */
static LevelProgress *progress_of(const char *won) {
    static LevelProgress progress[9];
    for (size_t i = 0; i < COUNT(progress); i++)
        progress[i] = (LevelProgress){.stars = strchr(won, '1' + (int)i) != NULL};
    return progress;
}

/* A digit for each open level, and E for the endless maze. */
static const char *open_levels(const Pack *pack, const char *won) {
    static char list[16];
    *list = '\0';
    for (int level = 0; level <= pack->count; level++)
        if (level_is_open(pack, progress_of(won), level))
            PRINT_MORE(list, "%c", level < pack->count ? '1' + level : 'E');
    return list;
}

TEST(a_win_opens_the_next_two_levels_and_a_side_path) {
    static const char *const cases[][2] = {{"", "16"},     {"1", "126"},   {"6", "123467"},
                                           {"2", "12679"}, {"3", "13456"}, {"7", "1679"},
                                           {"9", "1689E"}, {"5", "156"}};
    Pack pack = forked_pack();
    for (size_t i = 0; i < COUNT(cases); i++)
        assert_string_equal(open_levels(&pack, cases[i][0]), cases[i][1]);
    assert_true(level_opener(&pack, 2) == 5 && level_opener(&pack, 1) == 5 &&
                level_opener(&pack, pack.count) == 8);
    pack_free(&pack);
}

TEST(a_pack_that_names_no_road_is_one_road_and_a_level_can_open_more) {
    static const char *const keys[] = {"opens = chapters", "opens = endless", "", "",
                                       "chapter = B",      "chapter = B"};
    Pack pack;
    MUST(load_pack(&pack, keys, COUNT(keys)));
    assert_string_equal(open_levels(&pack, "1"), "1235");
    assert_string_equal(open_levels(&pack, "2"), "1234E");
    assert_int_equal(level_after(&pack, progress_of("6"), 5), pack.count);
    pack_free(&pack);
}

TEST(next_skips_what_is_won_and_a_side_path_leads_back) {
    static const struct {
        const char *won;
        int after, next;
    } cases[] = {{"1", 1, 6},   {"162", 1, 7}, {"16279", 1, 6},  {"63", 3, 4},
                 {"165", 5, 2}, {"9", 9, 10},  {"162798", 8, 3}, {"123456789", 5, 10}};
    Pack pack = forked_pack();
    for (size_t i = 0; i < COUNT(cases); i++)
        assert_int_equal(level_after(&pack, progress_of(cases[i].won), cases[i].after - 1) + 1,
                         cases[i].next);
    pack_free(&pack);
}

TEST(a_win_says_what_it_has_opened_and_only_once) {
    static const struct {
        const char *won;
        int level;
        const char *text;
    } cases[] = {{"", 1, "Now open: 2."},
                 {"1", 6, "Now open: the side path \"Ice\" and 7."},
                 {"", 6, "Now open: 2, the side path \"Ice\" and 7."},
                 {"16", 6, ""},
                 {"7", 9, "Now open: the side path \"8\" and the endless maze."}};
    Pack pack = forked_pack();
    for (size_t i = 0; i < COUNT(cases); i++) {
        LevelProgress *progress = progress_of(cases[i].won);
        assert_string_equal(
            mark_level_won(&pack, progress, cases[i].level - 1, (LevelProgress){2, false})
                .text.text,
            cases[i].text);
        assert_int_equal(progress[cases[i].level - 1].stars, 2);
    }
    pack_free(&pack);
}

TEST(a_road_that_does_not_join_up_is_refused_by_the_name_of_a_file) {
    static const char *const cases[][4] = {
        {"road = 1", "road = 1", "road = 2", "2.ini: stop 1 of the road is taken by 1.ini"},
        {"road = 1", "road = 3", "branch = 1", "2.ini: there is no stop 3, since the road has 2"},
        {"", "", "branch = 1", "3.ini: there is no stop 1"},
        {"road = 1", "", "branch = 1", "2.ini: it needs road or branch"},
        {"road = 1", "branch = 1", "branch = 1", "3.ini: the side path from stop 1 begins with 2"},
        {"road = 1\nbranch = 1", "", "", "1.ini: line 3: a level is on the road or begins"}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        Pack pack;
        REFUSED(load_pack(&pack, cases[i], 3), cases[i][3]);
        pack_free(&pack);
    }
}

TEST(on_the_built_in_road_fresh_mazes_and_designed_boards_take_turns) {
    enum { FIRST_PUZZLE_STOP = 3, MAX_STOPS = 36, OFF_SQUARES = 6, FIRST_DESIGNED = 81 };
    Pack pack;
    int stops = 0, off_squares = 0;
    MUST(pack_load(&pack, NULL, &error));
    for (int level = pack.road_start; level != NO_LEVEL; level = pack.links[level].next) {
        /* The chapter of other grids has no designed boards. */
        if (pack.levels[level].recipe.grid != GRID_SQUARE) {
            off_squares++;
            continue;
        }
        const bool designed = ++stops >= FIRST_PUZZLE_STOP && stops % 2;
        assert_int_equal(pack.levels[level].drawn != NULL, designed);
        assert_int_equal(level + 1 >= FIRST_DESIGNED, designed);
    }
    assert_int_equal(off_squares, OFF_SQUARES);
    assert_in_range(stops + off_squares, FIRST_PUZZLE_STOP, MAX_STOPS);
    for (int level = 0; level < pack.count; level++)
        assert_int_equal(strtol(pack.levels[level].id, NULL, 10), level + 1);
    pack_free(&pack);
}

RUN_TESTS(CASE(a_win_opens_the_next_two_levels_and_a_side_path),
          CASE(a_pack_that_names_no_road_is_one_road_and_a_level_can_open_more),
          CASE(next_skips_what_is_won_and_a_side_path_leads_back),
          CASE(a_win_says_what_it_has_opened_and_only_once),
          CASE(a_road_that_does_not_join_up_is_refused_by_the_name_of_a_file),
          CASE(on_the_built_in_road_fresh_mazes_and_designed_boards_take_turns))
