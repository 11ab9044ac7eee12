/* With a locked, full, read-only or damaged database, nothing is lost and the screen says so. */
#include "player.h"
#include "stored.h"

#include <sys/stat.h>

#define CODE "wilson:12x7:3"

static Player *begin_saved(Setup setup) {
    Player *player = begin(setup, "play " CODE);
    await_number(player, path_in(setup.home, OWN_DATABASE), "SELECT count(*) FROM games", 1);
    return player;
}

TEST(a_score_won_under_a_lock_is_stored_at_the_next_start) {
    const Setup setup = {.home = scratch_folder()};
    Player *player = begin_saved(setup);
    sqlite3 *lock = sql_lock(path_in(setup.home, OWN_DATABASE));
    walk_part(player, CODE, 0, 5);
    await(player, "Not saving: the database is locked");
    walk(player, route_of(CODE) + 5);
    await(player, "Solved");
    await(player, "not saved");
    quit_expecting(player, "mazeplay: not saved yet, but kept in a file");
    sqlite3_close(lock);
    assert_prints(setup, "scores", 0, CODE);
    assert_prints(setup, "resume", 2, "no saved game");
    assert_int_equal(spool_files(path_in(setup.home, ".local/share/mazeplay")), 0);
}

TEST(a_game_killed_under_a_lock_resumes_while_still_locked) {
    const Setup setup = {.home = scratch_folder()};
    Player *player = begin_saved(setup);
    sqlite3 *lock = sql_lock(path_in(setup.home, OWN_DATABASE));
    walk_part(player, CODE, 0, 5);
    await(player, "not saved");
    player_free(player);
    player = begin(setup, "resume");
    await_steps(player, 5);
    walk_part(player, CODE, 5, 7);
    await(player, "not saved");
    sqlite3_close(lock);
    await_gone(player, "not saved");
    quit(player);
    assert_int_equal(sql_number(path_in(setup.home, OWN_DATABASE), "SELECT sum(steps) FROM games"),
                     7);
}

static void quit_with_loss(Player *player, const char *message) {
    press(player, "q");
    assert_int_equal(await_exit(player), 2);
    assert_non_null(strstr(player->received.bytes, message));
    assert_terminal_restored(player);
    player_free(player);
}

/* A notice covers the menu's note until a few keys have been pressed, so go round the menu. */
static void await_title_menu_note(Player *player, const char *note) {
    select_entry(player, "Title menu");
    select_entry(player, "Resume");
    select_entry(player, "Title menu");
    await(player, note);
}

TEST(the_screen_reports_a_full_disk_and_recovery_without_a_key) {
    const Setup setup = {.home = scratch_folder()};
    Player *player = begin_saved(setup);
    limit_file_size(player, 0);
    walk_part(player, CODE, 0, 3);
    await(player, "not saved");
    press(player, "p");
    await_title_menu_note(player, "This game is not saved");

    limit_file_size(player, UINT64_MAX);
    await_gone(player, "not saved");
    await(player, "Saving works again");
    await_title_menu_note(player, "This game is kept");
    limit_file_size(player, 0);
    press(player, "p");
    walk_part(player, CODE, 3, 4);
    quit_with_loss(player, "mazeplay: not saved: disk");
    player = begin(setup, "resume");
    await_steps(player, 3);
    quit(player);
}

TEST(a_game_that_cannot_save_warns_and_still_plays) {
    const Setup damaged = {.home = scratch_folder()}, no_home = {.home = "/dev/null"};
    put_file(path_in(damaged.home, OWN_DATABASE), "not a database, but somebody's text");
    for (int i = 0; i < 2; i++) {
        Player *player = begin(i ? no_home : damaged, "play " CODE);
        await(player, i ? "Not saving: Not a directory" : "Not saving: the database is damaged");
        walk(player, route_of(CODE));
        await(player, "Solved");
        await(player, "not saved");
        if (i) quit_with_loss(player, "not saved: Not a directory");
        else quit_expecting(player, "not saved yet");
    }
    Text kept = get_file(path_in(damaged.home, OWN_DATABASE));
    assert_string_equal(kept.bytes, "not a database, but somebody's text");
    text_free(&kept);
    assert_int_equal(remove(path_in(damaged.home, OWN_DATABASE)), 0);
    quit(begin(damaged, ""));
    assert_prints(damaged, "scores", 0, CODE);
}

TEST(a_hosted_player_is_never_shown_a_path_of_the_server) {
    enum { LOCKED, DAMAGED, NO_FOLDER, FAULTS };
    for (int fault = 0; fault < FAULTS; fault++) {
        const char *data = scratch_folder();
        if (fault == LOCKED) quit(visit_as(data, "ann", ""));
        else put_file(path_in(data, "mazeplay.db"), "not a database, but somebody's text");
        sqlite3 *lock = fault == LOCKED ? sql_lock(path_in(data, "mazeplay.db")) : NULL;
        Player *player = visit_on((Setup){.columns = 200},
                                  fault == NO_FOLDER ? path_in(data, "mazeplay.db/a/b") : data,
                                  fault == NO_FOLDER ? NULL : "ann", "play " CODE, "");
        await(player, "Not saving: ");
        press(player, "q");
        assert_int_equal(await_exit(player), 0);
        REQUIRE(!strstr(player->received.bytes, "/tmp/"), "fault %d", fault);
        player_free(player);
        sqlite3_close(lock);
    }
}

TEST(a_read_only_database_of_either_version_is_read_and_left_alone) {
    for (int upgraded = 0; upgraded < 2; upgraded++) {
        const Setup setup = {.home = scratch_folder(), .unprivileged = true};
        char path[PATH_SIZE], folder[PATH_SIZE];
        int files;
        PRINT(folder, "%s/.local/share/mazeplay", setup.home);
        copy_file("tests/fixtures/version-1.db", PRINT(path, "%s/" OWN_DATABASE, setup.home));
        if (upgraded) MUST(store_close(open_store(path), &error));
        assert_true(chmod(path, 0400) == 0 && chmod(folder, upgraded ? 0700 : 0500) == 0);
        assert_prints(setup, "scores", 0, "First steps");
        Player *player = begin(setup, "");
        await(player, "Not saving: the database is read-only");
        await(player, "Continue");
        quit(player);
        folder_bytes(folder, "", &files);
        assert_true(files == 1 && chmod(path, 0600) == 0 && chmod(folder, 0700) == 0);
        assert_int_equal(sql_number(path, "PRAGMA user_version"), upgraded ? 8 : 1);
    }
}

TEST(a_stale_connection_does_not_overwrite_newer_progress) {
    for (int same_game = 0; same_game < 2; same_game++) {
        const Setup setup = {.home = scratch_folder()};
        char database[PATH_SIZE];
        PRINT(database, "%s/" OWN_DATABASE, setup.home);
        Player *stale = begin(setup, "play " CODE);
        walk_part(stale, CODE, 0, 2);
        await_number(stale, database, "SELECT steps FROM games", 2);
        Player *player = begin(setup, same_game ? "resume" : "play prim:12x7:1");
        walk_part(player, same_game ? CODE : "prim:12x7:1", same_game ? 2 : 0, 5);
        quit(player);
        hang_up(stale);
        await_exit(stale);
        player_free(stale);
        assert_int_equal(sql_number(database, "SELECT count(*) FROM games"), 2 - same_game);
        player = begin(setup, "resume");
        await_steps(player, 5);
        quit(player);
    }
}

RUN_TESTS(CASE(a_hosted_player_is_never_shown_a_path_of_the_server),
          CASE(a_stale_connection_does_not_overwrite_newer_progress),
          CASE(a_score_won_under_a_lock_is_stored_at_the_next_start),
          CASE(a_game_killed_under_a_lock_resumes_while_still_locked),
          CASE(the_screen_reports_a_full_disk_and_recovery_without_a_key),
          CASE(a_game_that_cannot_save_warns_and_still_plays),
          CASE(a_read_only_database_of_either_version_is_read_and_left_alone))
