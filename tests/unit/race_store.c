/* Rooms on the disk, and races in the database. */
#include "cards.h"
#include "stored.h"

#include <mazeplay/modes/meet.h>
#include <mazeplay/store/races.h>

#include <signal.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#define CORRIDOR "prim:4x1:1"

static Log *open_at(const Hall *hall, const char *name, int64_t time) {
    LogName log_name;
    Text first = {0};
    PRINT(log_name.text, "%s", name);
    post_room((Post){&first, 1, time}, &(Room){0});
    Log *log = log_open(hall, log_name, &first, &error);
    text_free(&first);
    return log;
}

/* Another process, which stays in that room of a server of three. It waits for this process's end
 * of the socket to close, so a test that fails does not leave it behind. */
static pid_t occupy(const char *folder, const char *name, const char *key, int64_t time) {
    int ends[2];
    assert_int_equal(socketpair(AF_UNIX, SOCK_STREAM, 0, ends), 0);
    const pid_t other = fork();
    if (!other) {
        Hall hall;
        close(ends[0]);
        hall_enter(&hall, folder, 3 * HOSTED_QUOTA_MB_FOR_A_ROOM, (Arrival){.key = key});
        const bool entered = open_at(&hall, name, time) && write(ends[1], "", 1) == 1;
        _exit(!entered || read(ends[1], &(char){0}, 1) != 0);
    }
    close(ends[1]);
    assert_int_equal(read(ends[0], &(char){0}, 1), 1);
    return other;
}

static void end_process(pid_t other) {
    assert_true(kill(other, SIGKILL) == 0 && waitpid(other, NULL, 0) == other);
}

TEST(one_key_or_address_cannot_hold_every_room) {
    for (int keyed = 0; keyed < 2; keyed++) {
        const char *folder = scratch_folder(), *key = keyed ? "ann" : NULL;
        const pid_t other = occupy(folder, "a", key, monotonic_ms());
        Hall hall, stranger;
        hall_enter(&hall, folder, 3 * HOSTED_QUOTA_MB_FOR_A_ROOM, (Arrival){.key = key});
        hall_enter(&stranger, folder, 3 * HOSTED_QUOTA_MB_FOR_A_ROOM,
                   (Arrival){.address = "192.0.2.1"});
        REFUSED(open_at(&hall, "b", monotonic_ms()), "in 1 other room already");
        Log *shared = open_at(&hall, "a", 0), *strangers = open_at(&stranger, "b", monotonic_ms());
        end_process(other);
        Log *next = open_at(&hall, "c", monotonic_ms());
        MUST(shared && strangers && next);
        log_close(shared);
        log_close(strangers);
        log_close(next);
    }
}

TEST(dead_rooms_are_cleared_and_live_ones_are_bounded) {
    const char *folder = scratch_folder();
    const int64_t now = monotonic_ms();
    LogName names[HOSTED_ROOMS];
    Hall hall;
    hall_enter(&hall, folder, 3 * HOSTED_QUOTA_MB_FOR_A_ROOM, (Arrival){0});
    log_close(open_at(&hall, "before-a-restart", now + 1000000));
    log_close(open_at(&hall, "dropped", MAX(now - 2 * (int64_t)SILENCE_MS, 0)));
    assert_true(hall_list(&hall, names) == 1 && strcmp(names->text, "dropped") == 0);
    log_close(open_at(&hall, "hung-up-on", now));
    const pid_t stopped = occupy(folder, "stopped", "ann", MAX(now - 2 * (int64_t)SILENCE_MS, 0));
    assert_int_equal(hall_list(&hall, names), 3);
    const pid_t others[] = {stopped, occupy(folder, "a", "bob", now),
                            occupy(folder, "b", "cy", now), occupy(folder, "c", "dee", now)};
    assert_true(hall_list(&hall, names) == 3 && path_exists(path_in(folder, "rooms/a")));
    REFUSED(open_at(&hall, "d", now), "no room for another race");
    for (size_t i = 0; i < COUNT(others); i++) end_process(others[i]);
    Log *log = open_at(&hall, "d", now);
    MUST(log);
    Room room = {0};
    Text beats = {0};
    while (beats.length < 100000) post_beat((Post){&beats, 1, now});
    while (log_append(log, &beats, &error)) MUST(log_read(log, &room, &error));
    assert_true(log_size(log) <= HOSTED_ROOM_BYTES &&
                strstr(error.text, "longer than the server allows"));
    text_free(&beats);
    room_free(&room);
    log_close(log);
}

TEST(visitors_are_counted_until_they_end_in_any_way) {
    const char *folder = scratch_folder();
    pid_t others[3];
    int ends[2];
    Hall hall;
    assert_int_equal(pipe(ends), 0);
    for (size_t i = 0; i < COUNT(others); i++) {
        if (!(others[i] = fork())) {
            hall_enter(&hall, folder, 1, (Arrival){0});
            if (write(ends[1], "", 1) == 1) pause();
            _exit(1);
        }
        assert_int_equal(read(ends[0], &(char){0}, 1), 1);
    }
    hall_enter(&hall, folder, 1, (Arrival){0});
    for (size_t i = 0; i < COUNT(others); i++) {
        assert_int_equal(hall_count_visitors(&hall), 1 + COUNT(others) - i);
        end_process(others[i]);
    }
    assert_int_equal(hall_count_visitors(&hall), 1);
}

TEST(a_long_log_is_begun_afresh_with_everyone_in_it) {
    const char *folder = scratch_folder();
    Hall hall;
    Meet meets[2];
    hall_enter(&hall, folder, 100, (Arrival){0});
    Seat seat = {.store = store_open_in_memory(&error), .hall = &hall, .guest = true};
    Invitation invitation = invitation_for(&seat);
    PRINT(invitation.room, "den");
    for (int i = 0; i < 2; i++) MUST(meet_open(&meets[i], &seat, &invitation, &error));
    meet_choose(meets, (Programme){.track = 3});
    for (int i = 0; i < 20000; i++) {
        hall.posted_until = 0; /* as if it took days */
        meet_set_ready(&meets[1], i % 2);
        MUST(meet_tend(&meets[1], &error) && meet_tend(meets, &error));
    }
    MUST(meet_tend(&meets[1], &error) && meet_tend(meets, &error));
    assert_true(folder_bytes(path_in(folder, "rooms"), "room-den", &(int){0}) <
                (int64_t)3 * HOSTED_STALE_LOG_BYTES);
    assert_true(meets->room.programme.track == 3 && meet_may_choose(meets));
    assert_true(room_member(&meets->room, meets[1].ticket)->ready);
    for (int i = 0; i < 2; i++) meet_close(&meets[i]);
    assert_false(path_exists(path_in(folder, "rooms/room-den")));
    MUST(store_close(seat.store, &error));
}

static void run_and_keep(Store *store, const char *code, bool open, const char *name,
                         int64_t player, uint32_t pace, int times) {
    Card card = card_of(code);
    card.open = open;
    enter(&card, person(name, player), route_of(code), 500, pace);
    enter(&card, person("ann", 1), "", 0, 0);
    judge(&card);
    while (times--) store_keep_race(store, &card);
    card_free(&card);
    store_settle(store);
}

TEST(a_race_counts_once_and_goes_with_a_player_who_is_removed) {
    const char *path = path_in(scratch_folder(), "db");
    Store *ann = join(path, 100, "ann"), *bob = join(path, 100, "bob");
    Rating ratings[TABLE_ROWS + 1];
    PastRace past[4];
    run_and_keep(ann, CORRIDOR, false, "bob", 2, 100, 2);
    run_and_keep(bob, CORRIDOR, false, "bob", 2, 1, 1);
    assert_int_equal(store_ratings(ann, ratings), 2);
    assert_true(!strcmp(ratings->name, "bob") && ratings->rating == 1020 && ratings->races == 1 &&
                ratings->wins == 1);
    assert_true(ratings[1].mine && ratings[1].rating == 980 && ratings[1].races == 2 &&
                !ratings[1].wins);
    assert_int_equal(store_rating(ann).place, 2);
    Store *cy = join(path, 100, "cy");
    assert_true(store_past_races(ann, past, 4) == 2 && !store_past_races(cy, past, 4));
    MUST(store_remove_player(cy, "bob", &error));
    assert_int_equal(store_ratings(ann, ratings), 1);
    assert_int_equal(
        sql_number(path, "SELECT (SELECT count(*) FROM races) + count(*) FROM entries"), 0);
    MUST(store_close(ann, &error) && store_close(bob, &error) && store_close(cy, &error));
}

TEST(a_race_is_kept_while_it_is_among_the_latest_of_one_of_its_players) {
    const char *path = path_in(scratch_folder(), "db");
    Store *ann = join(path, 100, "ann");
    MUST(store_close(join(path, 100, "bob"), &error));
    run_and_keep(ann, CORRIDOR, false, "bob", 2, 100, 1);
    for (int i = 0; i < 2 * HOSTED_RACES_OF_A_PLAYER; i++)
        run_and_keep(ann, CORRIDOR, false, "", NO_PLAYER, 100, 1);
    assert_int_equal(sql_number(path, "SELECT count(*) FROM races"), HOSTED_RACES_OF_A_PLAYER + 1);
    assert_int_equal(store_rating(ann).races, 2 * HOSTED_RACES_OF_A_PLAYER + 1);
    sql_run(path, "UPDATE sqlite_sequence SET seq = seq + 5000 WHERE name = 'races'");
    run_and_keep(ann, CORRIDOR, false, "", NO_PLAYER, 100, 1);
    assert_int_equal(
        sql_number(path, "SELECT (SELECT count(*) FROM races) + count(*) FROM entries"), 2);
    MUST(store_close(ann, &error));
}

TEST(only_an_honest_open_run_in_a_maze_that_is_new_to_all_is_rerun) {
    const char *path = path_in(scratch_folder(), "db");
    Store *store = join(path, 100, "ann");
    Card field = card_of(CORRIDOR);
    const int64_t mark = card_board_mark(&field);
    int64_t id;
    enter(&field, person("cy", 3), "", 0, 0);
    run_and_keep(store, "prim:5x1:1", false, "bob", 2, 100, 1);
    run_and_keep(store, "prim:6x1:1", true, "bob", 2, 1, 1);
    assert_false(store_race_to_rerun(store, &field, NULL, 0, &id));
    run_and_keep(store, CORRIDOR, true, "bob", 2, 100, 1);
    assert_true(store_race_to_rerun(store, &field, NULL, 0, &id) && id == 3);
    assert_false(store_race_to_rerun(store, &field, &mark, 1, &id));
    enter(&field, person("ann", 1), "", 0, 0);
    assert_false(store_race_to_rerun(store, &field, NULL, 0, &id));
    card_free(&field);
    MUST(store_close(store, &error));
}

TEST(a_database_of_version_4_opens_whole) {
    const char *path = path_in(scratch_folder(), "db");
    PastRace past[2] = {0};
    Card card;
    Race race;
    copy_file("tests/fixtures/version-4.db", path);
    Store *store = join(path, 100, "ann");
    assert_true(store_rating(store).rating == 1020 && store_past_races(store, past, 2) == 1 &&
                past->place == 1);
    MUST(store_race(store, past->id, &card, &error) && race_open(&race, &card, NULL, &error) &&
         race_check(&race, &error));
    assert_true(card.count == 3 && card.entrants[2].racer.kind == RACER_BOT &&
                runner_has_finished(&race, 1));
    assert_string_equal(race.runners->game->board.code, "wilson:8x6:3+keys=1");
    race_close(&race);
    card_free(&card);
    MUST(store_close(store, &error));
}

RUN_TESTS(CASE(one_key_or_address_cannot_hold_every_room),
          CASE(dead_rooms_are_cleared_and_live_ones_are_bounded),
          CASE(visitors_are_counted_until_they_end_in_any_way),
          CASE(a_long_log_is_begun_afresh_with_everyone_in_it),
          CASE(a_race_counts_once_and_goes_with_a_player_who_is_removed),
          CASE(a_race_is_kept_while_it_is_among_the_latest_of_one_of_its_players),
          CASE(only_an_honest_open_run_in_a_maze_that_is_new_to_all_is_rerun),
          CASE(a_database_of_version_4_opens_whole))
