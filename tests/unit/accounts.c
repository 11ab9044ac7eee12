/* Linked keys, bans, and the log of visits. */
#include "stored.h"

#include <mazeplay/store/keys.h>
#include <mazeplay/store/moderation.h>
#include <mazeplay/store/visit_log.h>

static LinkCode code_of(Store *store) {
    LinkCode code;
    MUST(store_make_link_code(store, &code, &error) && is_link_code(code.text));
    return code;
}

/* The name that a key signs in with, or the reason why it cannot. */
static const char *owner(const char *path, const char *key) {
    static char name[NAME_SIZE];
    Text settings = {0};
    Store *store = store_open_server(path, 64, &error);
    MUST(store);
    const bool ok = store_sign_in(store, key, name, &settings, &error);
    text_free(&settings);
    MUST(store_close(store, &error));
    return ok ? name : error.text;
}

static bool unlink_number(Store *store, int number) {
    KeyList list;
    Text key = {0};
    MUST(store_keys(store, "", &list, &error) && number <= list.count);
    const bool ok = store_unlink(store, list.keys[number - 1].id, &key, &error);
    text_free(&key);
    return ok;
}

TEST(a_code_works_once_and_for_ten_minutes) {
    const char *path = path_in(scratch_folder(), "db");
    Store *ann = join_server(path, 64, "ann");
    const LinkCode replaced = code_of(ann);
    LinkCode code = code_of(ann);
    REFUSED(store_link(ann, "laptop", replaced.text, "", &error), "wrong");
    REFUSED(store_link(ann, "ann", code.text, "", &error), "own player");
    sql_run(path, "UPDATE link_codes SET made_at = made_at - 500");
    make_lower_case(code.text);
    MUST(store_link(ann, "laptop", code.text, "", &error));
    assert_string_equal(owner(path, "laptop"), "ann");
    REFUSED(store_link(ann, "other", code.text, "", &error), "wrong");

    code = code_of(ann);
    sql_run(path, "UPDATE link_codes SET made_at = made_at - 600");
    REFUSED(store_link(ann, "other", code.text, "", &error), "wrong");
    code = code_of(ann);
    MUST(unlink_number(ann, 2));
    REFUSED(store_link(ann, "laptop", code.text, "", &error), "wrong");
    assert_string_equal(owner(path, "laptop"), "");
    REFUSED(unlink_number(ann, 1), "only key");

    char key[16];
    for (int i = 1; i < KEYS_PER_PLAYER; i++)
        MUST(store_link(ann, PRINT(key, "key %d", i), code_of(ann).text, "", &error));
    REFUSED(store_make_link_code(ann, &code, &error), "the most");
    MUST(store_close(ann, &error));
}

/* Tries wrong codes, each with a new key. The rows are dated ahead, so that a slow machine does not
 * outlast their minute. */
static void guess(Store *store, const char *path, const char *address, int count) {
    static int keys;
    char key[16];
    for (int i = 0; i < count; i++)
        REFUSED(store_link(store, PRINT(key, "%d", keys++), "2222-2222", address, &error),
                "is wrong");
    sql_run(path, "UPDATE attempts SET time = strftime('%s') + 50 WHERE kind != 'key'");
}

TEST(guessing_is_limited_and_one_guesser_locks_out_nobody_else) {
    const char *path = path_in(scratch_folder(), "db");
    Store *ann = join_server(path, 64, "ann");
    char address[16];
    for (int i = 0; i < GUESSES_PER_KEY; i++)
        REFUSED(store_link(ann, "guesser", "x", "192.0.2.1", &error), "is wrong");
    REFUSED(store_link(ann, "guesser", code_of(ann).text, "192.0.2.9", &error), "this key");
    guess(ann, path, "192.0.2.1", GUESSES_PER_ADDRESS_MINUTE - GUESSES_PER_KEY);
    for (int i = 0; i < GUESSES_PER_SERVER_MINUTE; i++)
        REFUSED(store_link(ann, "fresh", "x", "192.0.2.1", &error), "in a minute");
    MUST(store_link(ann, "laptop", code_of(ann).text, "192.0.2.2", &error));

    for (int i = 1; i < GUESSES_PER_SERVER_MINUTE / GUESSES_PER_ADDRESS_MINUTE; i++)
        guess(ann, path, PRINT(address, "192.0.2.1%d", i), GUESSES_PER_ADDRESS_MINUTE);
    REFUSED(store_link(ann, "phone", code_of(ann).text, "192.0.2.2", &error), "in a minute");
    sql_run(path, "UPDATE attempts SET time = time - 110");
    MUST(store_link(ann, "phone", code_of(ann).text, "192.0.2.1", &error));
    REFUSED(store_link(ann, "guesser", code_of(ann).text, "192.0.2.9", &error), "this key");
    MUST(store_close(ann, &error));
}

TEST(a_player_gets_their_only_key_back) {
    const char *path = path_in(scratch_folder(), "db");
    Store *ann = join_server(path, 64, "ann"), *bob = join_server(path, 64, "bob");
    MUST(store_link(bob, "spare", code_of(bob).text, "", &error));
    MUST(store_link(bob, "spare", code_of(ann).text, "", &error));
    MUST(store_link(bob, "bob", code_of(ann).text, "", &error));
    assert_string_equal(owner(path, "bob"), "ann");
    KeyList list;
    MUST(store_keys(ann, "bob", &list, &error) && list.count == 3);
    assert_true(list.keys[2].in_use && !list.keys[1].in_use && !*list.keys[1].former_player);
    assert_string_equal(list.keys[2].former_player, "bob");
    MUST(unlink_number(ann, 3) && unlink_number(ann, 2));
    assert_string_equal(owner(path, "bob"), "bob");
    assert_string_equal(owner(path, "spare"), "");
    MUST(store_close(ann, &error) && store_close(bob, &error));
}

TEST(a_ban_covers_every_key_hides_the_name_and_outlasts_a_removal) {
    const char *path = path_in(scratch_folder(), "db");
    Store *ann = join_server(path, 64, "ann"), *bob = join_server(path, 64, "bob");
    char name[NAME_SIZE];
    finish_at(ann, (ModeInfo){.mode = MODE_DAILY, .level = "2027-01-01"}, "prim:5x1:1", "", 200);
    wait_for_writes(ann);
    MUST(store_link(ann, "laptop", code_of(ann).text, "", &error));
    const LinkCode code = code_of(ann);
    MUST(store_ban(bob, "ANN", &error));
    assert_string_equal(owner(path, "ann"), BANNED_MESSAGE);
    assert_string_equal(owner(path, "laptop"), BANNED_MESSAGE);
    assert_string_equal(table_of(bob, TABLE_DAY, "2027-01-01").rows[0].player, "banned 1");
    REFUSED(store_link(bob, "new", code.text, "", &error), "wrong");
    REFUSED(store_link(ann, "laptop", code_of(bob).text, "", &error), "banned");
    REFUSED(store_rename(ann, "anna", name, &error), "banned");
    REFUSED(store_rename(bob, "Ann", name, &error), "reserved");
    REFUSED(store_force_rename(bob, "bob", "ann", name, &error), "reserved");

    MUST(store_force_rename(bob, "ann", "anna", name, &error) && store_unban(bob, "anna", &error));
    assert_string_equal(owner(path, "laptop"), "anna");
    assert_string_equal(table_of(bob, TABLE_DAY, "2027-01-01").rows[0].player, "anna");

    MUST(store_ban(bob, "anna", &error) && store_remove_player(bob, "anna", &error));
    assert_int_equal(table_of(bob, TABLE_DAY, "2027-01-01").count, 0);
    assert_string_equal(owner(path, "laptop"), BANNED_MESSAGE);
    REFUSED(store_rename(bob, "anna", name, &error), "reserved");
    MUST(store_unban(bob, "anna", &error) && store_remove_player(bob, "anna", &error));
    assert_int_equal(sql_number(path, "SELECT count(*) FROM player_keys"), 1);
    MUST(store_rename(bob, "anna", name, &error));
    MUST(store_close(ann, &error) && store_close(bob, &error));
}

TEST(the_log_is_bounded_and_keeps_its_latest_lines_in_order) {
    enum { LINES = 6000 };
    const char *folder = scratch_folder();
    for (int i = 1; i <= LINES; i++) visit_log_add(folder, "%d \033[2J\n%400s", i, "");
    int files, previous = 0, count = 0;
    assert_in_range(folder_bytes(folder, "visits", &files), VISIT_LOG_FILE_BYTES,
                    2 * VISIT_LOG_FILE_BYTES + 1000);
    Text current = get_file(path_in(folder, "visits.log"));
    assert_null(strchr(text_string(&current), '\033'));
    text_free(&current);
    FILE *out = tmpfile();
    MUST(out && visit_log_print(folder, out, &error) && fseek(out, 0, SEEK_SET) == 0);
    for (char line[500]; fgets(line, sizeof line, out); count++) {
        const int number = (int)strtol(line + strcspn(line, " "), NULL, 10);
        assert_true(!previous || number == previous + 1);
        previous = number;
    }
    assert_true(previous == LINES && count > 1000 && fclose(out) == 0);
}

TEST(refusals_are_bounded_apart_from_the_visits_and_print_among_them) {
    const char *folder = scratch_folder();
    char line[500];
    int files;
    put_file(path_in(folder, "visits.log"),
             "2000-01-01T00:00:00Z first\n9999-01-01T00:00:00Z last\n");
    for (int i = 0; i < 6000; i++) visit_log_add_refusal(folder, "refused%400s", "");
    assert_in_range(folder_bytes(folder, "refused", &files), REFUSAL_LOG_FILE_BYTES,
                    2 * REFUSAL_LOG_FILE_BYTES + 1000);
    FILE *out = tmpfile();
    MUST(out && visit_log_print(folder, out, &error) && fseek(out, 0, SEEK_SET) == 0);
    assert_true(fgets(line, sizeof line, out) && strstr(line, "first"));
    assert_true(fgets(line, sizeof line, out) && strstr(line, "refused"));
    while (strstr(line, "refused")) assert_non_null(fgets(line, sizeof line, out));
    assert_true(strstr(line, "last") && !fgets(line, sizeof line, out) && fclose(out) == 0);
}

RUN_TESTS(CASE(refusals_are_bounded_apart_from_the_visits_and_print_among_them),
          CASE(a_code_works_once_and_for_ten_minutes),
          CASE(guessing_is_limited_and_one_guesser_locks_out_nobody_else),
          CASE(a_player_gets_their_only_key_back),
          CASE(a_ban_covers_every_key_hides_the_name_and_outlasts_a_removal),
          CASE(the_log_is_bounded_and_keeps_its_latest_lines_in_order))
