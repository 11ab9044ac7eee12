/* Which names a server takes, and which it holds for the same. */
#include "stored.h"

#include <mazeplay/store/moderation.h>
#include <mazeplay/store/names.h>

TEST(letters_of_any_script_are_taken_in_their_normal_form) {
    static const char *const names[][2] = {{"ann_1.b-c"},
                                           {"sixteen-letters."},
                                           {"Straße"},
                                           {"Дима"},
                                           {"Σοφία"},
                                           {"Nguyễn"},
                                           {"山田たろうタロウ"},
                                           {"민준2"},
                                           {"محمد"},
                                           {"שרה"},
                                           {"लक्ष्मी"},
                                           {"น้องพี่"},
                                           {"ნინო"},
                                           {"ᏣᎳᎩ"},
                                           {"Kɔfi"},
                                           {"Zoe\u0308", "Zo\u00eb"},
                                           {"ａｎｎ", "ann"},
                                           {"𝐚𝐧𝐧", "ann"}};
    for (size_t i = 0; i < COUNT(names); i++) {
        char name[NAME_SIZE];
        REQUIRE(name_normalise(names[i][0], name, &error), "%s: %s", names[i][0], error.text);
        assert_string_equal(name, names[i][names[i][1] != NULL]);
    }
}

TEST(what_is_not_a_visible_letter_is_refused) {
    static const char *const names[][2] = {{"", "1 to 16"},
                                           {"seventeen-letters", "1 to 16"},
                                           {"一二三四五六七八九", "1 to 16"},
                                           {"a\xff", "UTF-8"},
                                           {"a b", "only letters"},
                                           {"a|b", "only letters"},
                                           {"a，b", "only letters"},
                                           {"\033[2J", "only letters"},
                                           {"a\u200bnn", "only letters"},
                                           {"a\u200dnn", "only letters"},
                                           {"ann\u200f", "only letters"},
                                           {"ann\ufe0f", "only letters"},
                                           {"ann\u034f", "only letters"},
                                           {"민\u3164", "only letters"},
                                           {"\u1161", "only letters"},
                                           {"\u0301ann", "only letters"},
                                           {"ann😀", "only letters"},
                                           {"ᴀɴɴ", "only letters"},
                                           {"\u0430nn", "mixes scripts"},
                                           {"م1٢", "mixes scripts"},
                                           {"x\u0301\u0301", "cannot be seen"},
                                           {"i\u0307", "cannot be seen"},
                                           {"x\u0300\u0301\u0302\u0303\u0304", "too many marks"}};
    char name[NAME_SIZE], huge[2000] = "";
    for (size_t i = 0; i < COUNT(names); i++)
        REQUIRE(!name_normalise(names[i][0], name, &error) && strstr(error.text, names[i][1]),
                "name %zu: %s", i, error.text);
    REFUSED(name_normalise(memset(huge, 'a', sizeof huge - 1), name, &error), "1 to 16");
}

TEST(no_name_passes_for_another) {
    static const struct {
        const char *first, *second;
        bool refused;
    } pairs[] = {{"Дима", "дИМА", true}, {"Straße", "STRASSE", true}, {"cope", "соре", true},
                 {"tom", "ТОМ", true},   {"annie", "ΑΝΝΙΕ", true},    {"bill", "BiII", true},
                 {"bob", "b0b", true},   {"marc", "rnarc", true},     {"kay", "ｋａｙ", true},
                 {"ali", "all", false},  {"zoe", "zoë", false},       {"Анна", "anna", false},
                 {"太郎", "次郎", false}};
    Store *store = store_open_server(path_in(scratch_folder(), "db"), 64, &error);
    for (size_t i = 0; i < COUNT(pairs); i++) {
        MUST(store && store_register(store, pairs[i].first, pairs[i].first, "", &error));
        const bool taken = store_register(store, pairs[i].second, pairs[i].second, "", &error);
        REQUIRE(pairs[i].refused ? !taken && error.kind == ERROR_TAKEN : taken, "%s",
                pairs[i].second);
    }
    REFUSED(store_register(store, "key", "Guest_3", "", &error), "by guests");
    REFUSED(store_register(store, "key", "ＧＵＥＳＴ", "", &error), "by guests");
    REFUSED(store_register(store, "key", "0tter", "", &error), "by a bot");
    MUST(store_register(store, "key", "guesthouse", "", &error));

    int64_t player;
    char name[NAME_SIZE];
    MUST(store_find_player(store, "ДИМА", &player, name, &error));
    assert_string_equal(name, "Дима");
    MUST(store_find_player(store, "ZOE\u0308", &player, name, &error));
    assert_string_equal(name, "zoë");
    REFUSED(store_find_player(store, "соре", &player, name, &error), "no player");
    MUST(store_close(store, &error));
}

TEST(the_players_of_an_older_server_keep_their_names_keys_and_ids) {
    const char *path = path_in(scratch_folder(), "db");
    copy_file("tests/fixtures/release-1/server.db", path);
    sql_run(path, "INSERT INTO players VALUES (70, 'bill', 'bill', 'x'), (71, 'biII', 'biII', ''),"
                  " (72, 'Fox', 'Fox', ''), (90, 'gone', 'gone', '');"
                  "DELETE FROM players WHERE id = 90");
    static const char *const names[] = {"bill", "biII", "Fox", "new"};
    for (size_t i = 0; i < COUNT(names); i++)
        MUST(store_close(join_server(path, 64, names[i]), &error));
    assert_int_equal(sql_number(path, "SELECT id FROM players WHERE settings = 'x'"), 70);
    assert_int_equal(sql_number(path, "SELECT id FROM players WHERE name = 'new'"), 91);
}

TEST(renames_are_limited_and_free_the_old_name_unless_the_organiser_took_it) {
    const char *path = path_in(scratch_folder(), "db");
    Store *ann = join_server(path, 64, "ann"), *bob = join_server(path, 64, "bob");
    char name[NAME_SIZE], typed[16];
    REFUSED(store_rename(ann, "B0B", name, &error), "looks like bob");
    for (int i = 0; i < RENAMES_PER_DAY; i++)
        MUST(store_rename(ann, i ? PRINT(typed, "ann%d", i) : "Ann", name, &error));
    REFUSED(store_rename(ann, "anna", name, &error), "too many names");
    MUST(store_rename(bob, "ann", name, &error));
    sql_run(path, "UPDATE attempts SET time = time - 86400");
    MUST(store_rename(ann, "rude", name, &error));

    MUST(store_force_rename(bob, "RUDE", "polite", name, &error));
    REFUSED(store_rename(ann, "Rude", name, &error), "reserved");
    REFUSED(store_register(ann, "new key", "ｒｕｄｅ", "", &error), "reserved");
    MUST(store_unban(bob, "rude", &error) && store_rename(ann, "rude", name, &error));
    MUST(store_close(ann, &error) && store_close(bob, &error));
}

RUN_TESTS(CASE(letters_of_any_script_are_taken_in_their_normal_form),
          CASE(what_is_not_a_visible_letter_is_refused), CASE(no_name_passes_for_another),
          CASE(the_players_of_an_older_server_keep_their_names_keys_and_ids),
          CASE(renames_are_limited_and_free_the_old_name_unless_the_organiser_took_it))
