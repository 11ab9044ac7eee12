/* Tests of room logs on disk, and of races in the database. */
#include "race_records.h"
#include "stored.h"

#include <mazeplay/modes/race.h>
#include <mazeplay/store/races.h>

#include <poll.h>
#include <signal.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#define CORRIDOR "prim:4x1:1"

static RoomLog *open_at(const RoomDirectory *directory, const char *name, int64_t time) {
    LogName log_name;
    Text first = {0};
    PRINT(log_name.text, "%s", name);
    post_snapshot((LogWriter){&first, 1, time}, &(RaceRoom){0});
    RoomLog *log = log_open(directory, log_name, &first, &error);
    text_free(&first);
    return log;
}

/* Forks a process that joins this room, on a server with space for three rooms. It exits when this
 * process's end of the socket closes, so a failed test does not leave it behind. */
static pid_t occupy(const char *folder, const char *name, const char *key, int64_t time) {
    int ends[2];
    assert_int_equal(socketpair(AF_UNIX, SOCK_STREAM, 0, ends), 0);
    const pid_t other = fork();
    if (!other) {
        RoomDirectory directory;
        close(ends[0]);
        rooms_enter(&directory, folder, 3 * HOSTED_QUOTA_MB_PER_ROOM, (VisitorInfo){.key = key});
        const bool entered = open_at(&directory, name, time) && write(ends[1], "", 1) == 1;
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
        RoomDirectory directory, stranger;
        rooms_enter(&directory, folder, 3 * HOSTED_QUOTA_MB_PER_ROOM, (VisitorInfo){.key = key});
        rooms_enter(&stranger, folder, 3 * HOSTED_QUOTA_MB_PER_ROOM,
                    (VisitorInfo){.address = "192.0.2.1"});
        REFUSED(open_at(&directory, "b", monotonic_ms()), "in 1 other room already");
        RoomLog *shared = open_at(&directory, "a", 0),
                *strangers = open_at(&stranger, "b", monotonic_ms());
        end_process(other);
        RoomLog *next = open_at(&directory, "c", monotonic_ms());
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
    RoomDirectory directory;
    rooms_enter(&directory, folder, 3 * HOSTED_QUOTA_MB_PER_ROOM, (VisitorInfo){0});
    log_close(open_at(&directory, "before-a-restart", now + 1000000));
    log_close(open_at(&directory, "dropped", MAX(now - 2 * (int64_t)AWAY_AFTER_MS, 0)));
    assert_true(rooms_list(&directory, names) == 1 && strcmp(names->text, "dropped") == 0);
    log_close(open_at(&directory, "hung-up-on", now));
    const pid_t stopped =
        occupy(folder, "stopped", "ann", MAX(now - 2 * (int64_t)AWAY_AFTER_MS, 0));
    assert_int_equal(rooms_list(&directory, names), 3);
    const pid_t others[] = {stopped, occupy(folder, "a", "bob", now),
                            occupy(folder, "b", "cy", now), occupy(folder, "c", "dee", now)};
    assert_true(rooms_list(&directory, names) == 3 && path_exists(path_in(folder, "rooms/a")));
    REFUSED(open_at(&directory, "d", now), "no room for another race");
    for (size_t i = 0; i < COUNT(others); i++) end_process(others[i]);
    RoomLog *log = open_at(&directory, "d", now);
    MUST(log);
    RaceRoom room = {0};
    Text heartbeats = {0};
    while (heartbeats.length < 100000) post_heartbeat((LogWriter){&heartbeats, 1, now});
    while (log_append(log, &heartbeats, &error)) MUST(log_read(log, &room, &error));
    assert_true(log_size(log) <= HOSTED_ROOM_BYTES &&
                strstr(error.text, "longer than the server allows"));
    text_free(&heartbeats);
    room_free(&room);
    log_close(log);
}

TEST(a_long_log_is_replaced_and_keeps_its_members) {
    const char *folder = scratch_folder();
    RoomDirectory directory;
    RaceSession *sessions[2];
    rooms_enter(&directory, folder, 100, (VisitorInfo){0});
    PlayerContext player = {
        .store = store_open_in_memory(&error), .rooms = &directory, .guest = true};
    const StartRequest start = {
        .kind = START_RACE, .race = {"den", .settings = race_request_default(&player).settings}};
    for (int i = 0; i < 2; i++)
        MUST(sessions[i] = (RaceSession *)session_open(&player, &start, &error));
    race_session_choose(sessions[0], (RaceSettings){.track = 3});
    for (int i = 0; i <= 20000; i++) {
        directory.control_paid_until = 0; /* bypasses the rate limit */
        if (i < 20000) race_session_set_ready(sessions[1], i % 2);
        MUST(session_tick(&sessions[1]->base, 0, &error) &&
             session_tick(&sessions[0]->base, 0, &error));
    }
    assert_true(folder_bytes(path_in(folder, "rooms"), "room-den", &(int){0}) <
                (int64_t)3 * HOSTED_STALE_LOG_BYTES);
    assert_true(sessions[0]->room.settings.track == 3 && race_session_owns_room(sessions[0]));
    assert_true(room_member(&sessions[0]->room, sessions[1]->connection)->ready);
    for (int i = 0; i < 2; i++) session_close(&sessions[i]->base);
    assert_false(path_exists(path_in(folder, "rooms/room-den")));
    MUST(store_close(player.store, &error));
}

TEST(the_result_of_a_race_with_a_long_log_stays_to_be_read) {
    RoomDirectory directory;
    Text heartbeats = {0};
    rooms_enter(&directory, scratch_folder(), 100, (VisitorInfo){0});
    PlayerContext player = {
        .store = store_open_in_memory(&error), .rooms = &directory, .guest = true};
    const StartRequest start = {.kind = START_RACE,
                                .race = {"den", .ready = true, .settings = {.bots = 1}}};
    RaceSession *session = (RaceSession *)session_open(&player, &start, &error);
    MUST(session);
    while (race_session_phase(session) != RACE_RUNNING) {
        MUST(session_tick(&session->base, 0, &error));
        poll(NULL, 0, SESSION_POLL_MS);
    }
    while (heartbeats.length < (size_t)3 * HOSTED_STALE_LOG_BYTES)
        post_heartbeat((LogWriter){&heartbeats, session->connection, session->now});
    MUST(log_append(session->log, &heartbeats, &error) &&
         session_act(&session->base, (Command){.kind = DO_GIVE_UP}, 0, &error) &&
         session_tick(&session->base, 0, &error));
    assert_int_equal(race_session_phase(session), RACE_RESULT);
    text_free(&heartbeats);
    session_close(&session->base);
    MUST(store_close(player.store, &error));
}

static void run_and_save(Store *store, const char *code, bool open, const char *name,
                         int64_t player, uint32_t pace, int times) {
    RaceRecord record = race_record_of(code);
    record.bots_are_rated = open;
    add_entrant(&record, person(name, player), route_of(code), 500, pace);
    add_entrant(&record, person("ann", 1), "", 0, 0);
    fill_results(&record);
    while (times--) store_save_race(store, &record);
    race_record_free(&record);
    wait_for_writes(store);
}

TEST(a_race_counts_once_and_is_deleted_with_the_last_of_its_players) {
    const char *path = path_in(scratch_folder(), "db");
    Store *ann = join_server(path, 100, "ann"), *bob = join_server(path, 100, "bob");
    Rating ratings[TABLE_ROWS + 1];
    PastRace past[4];
    run_and_save(ann, CORRIDOR, false, "bob", 2, 100, 2);
    run_and_save(bob, CORRIDOR, false, "bob", 2, 1, 1);
    assert_int_equal(store_ratings(ann, ratings), 2);
    assert_true(!strcmp(ratings->name, "bob") && ratings->rating == 1020 && ratings->races == 1 &&
                ratings->wins == 1);
    assert_true(ratings[1].mine && ratings[1].rating == 980 && ratings[1].races == 2 &&
                !ratings[1].wins);
    assert_int_equal(store_rating(ann).place, 2);
    Store *cy = join_server(path, 100, "cy");
    assert_true(store_past_races(ann, past, 4) == 2 && !store_past_races(cy, past, 4));
    MUST(store_remove_player(cy, "bob", &error));
    assert_true(store_ratings(ann, ratings) == 1 && store_past_races(ann, past, 4) == 2);
    MUST(store_remove_player(cy, "ann", &error));
    assert_int_equal(
        sql_number(path, "SELECT (SELECT count(*) FROM races) + count(*) FROM entries"), 0);
    MUST(store_close(ann, &error) && store_close(bob, &error) && store_close(cy, &error));
}

TEST(a_racer_who_does_not_finish_has_no_place_in_the_past_races) {
    const char *path = path_in(scratch_folder(), "db");
    Store *ann = join_server(path, 100, "ann"), *bob = join_server(path, 100, "bob"),
          *cy = join_server(path, 100, "cy");
    PastRace past[4];
    run_and_save(ann, CORRIDOR, true, "bob", 2, 100, 1);
    RaceRecord record = race_record_of(CORRIDOR);
    add_entrant(&record, person("ann", 1), "", 0, 0)->gave_up = true;
    add_entrant(&record, person("bob", 2), "", 0, 0)->gave_up = true;
    fill_results(&record);
    store_save_race(ann, &record);
    race_record_free(&record);
    wait_for_writes(ann);
    assert_int_equal(store_past_races(ann, past, 4), 2);
    assert_true(past[0].took_part && !past[0].place && past[1].took_part && !past[1].place);
    assert_int_equal(store_past_races(bob, past, 4), 2);
    assert_true(past[0].took_part && !past[0].place && !*past[0].winner && past[1].place == 1);
    assert_true(store_past_races(cy, past, 4) == 1 && !past->took_part && !past->place);
    MUST(store_close(ann, &error) && store_close(bob, &error) && store_close(cy, &error));
}

/* Bob wins in person, as a recording or by a program, and ann comes second. */
static void save_bobs_win(Store *store, Racer bob) {
    RaceRecord record = race_record_of(CORRIDOR);
    record.bots_are_rated = true;
    add_entrant(&record, bob, route_of(CORRIDOR), 500, 100);
    add_entrant(&record, person("ann", 1), route_of(CORRIDOR), 900, 100);
    fill_results(&record);
    store_save_race(store, &record);
    race_record_free(&record);
    wait_for_writes(store);
}

static void assert_all_won_by(Store *ann, int count, const char *name) {
    PastRace past[2 * HOSTED_RACES_PER_PLAYER];
    assert_int_equal(store_past_races(ann, past, COUNT(past)), count);
    for (int i = 0; i < count; i++) {
        RaceRecord record;
        Race race;
        MUST(store_race(ann, past[i].id, &record, &error) &&
             race_open(&race, &record, NULL, &error) && race_verify(&race, &error));
        assert_true(past[i].place == 2 && record.count == 2 && record.entrants->finish.place == 1);
        assert_string_equal(past[i].winner, name);
        assert_string_equal(record.entrants[0].racer.name, name);
        assert_string_equal(record.entrants[1].racer.name, "ann");
        race_close(&race);
        race_record_free(&record);
    }
}

TEST(stored_races_follow_a_rename_and_outlast_a_removal) {
    static const char wide[] = "迷路迷路迷路迷路";
    const char *path = path_in(scratch_folder(), "db");
    Store *ann = join_server(path, 100, "ann"), *bob = join_server(path, 100, "bob");
    Racer ways[] = {person("bob", 2), person("bob", 2), person("bob", NO_PLAYER)};
    char name[NAME_SIZE];
    ways[1].kind = RACER_RECORDED;
    ways[2].program = true;
    for (size_t i = 0; i < COUNT(ways); i++) save_bobs_win(ann, ways[i]);
    MUST(store_rename(bob, wide, name, &error));
    save_bobs_win(ann, ways[0]);
    assert_all_won_by(ann, 4, wide);
    MUST(store_remove_player(ann, wide, &error));
    for (size_t i = 0; i < COUNT(ways); i++) save_bobs_win(ann, ways[i]);
    assert_all_won_by(ann, 7, "");
    assert_int_equal(sql_number(path, "SELECT count(*) FROM entries WHERE player != 1"), 0);
    MUST(store_close(ann, &error) && store_close(bob, &error));
}

TEST(a_program_in_a_race_from_before_the_upgrade_loses_its_name_too) {
    const char *path = path_in(scratch_folder(), "db");
    copy_file("tests/fixtures/version-4.db", path);
    sql_run(path, "UPDATE races SET card = replace(card, 'person easy 2 ', 'program easy -1 ');"
                  "DELETE FROM entries WHERE player = 2");
    Store *store = join_server(path, 100, "ann");
    assert_int_equal(sql_number(path, "SELECT card LIKE '%program easy -1 1000 bob%' FROM races"),
                     1);
    MUST(store_remove_player(store, "bob", &error));
    assert_int_equal(sql_number(path, "SELECT card LIKE '%bob%' FROM races"), 0);
    MUST(store_close(store, &error));
}

TEST(a_race_is_kept_while_it_is_among_the_latest_of_one_of_its_players) {
    const char *path = path_in(scratch_folder(), "db");
    Store *ann = join_server(path, 100, "ann");
    MUST(store_close(join_server(path, 100, "bob"), &error));
    run_and_save(ann, CORRIDOR, false, "bob", 2, 100, 1);
    for (int i = 0; i < 2 * HOSTED_RACES_PER_PLAYER; i++)
        run_and_save(ann, CORRIDOR, false, "", NO_PLAYER, 100, 1);
    assert_int_equal(sql_number(path, "SELECT count(*) FROM races"), HOSTED_RACES_PER_PLAYER + 1);
    assert_int_equal(store_rating(ann).races, 2 * HOSTED_RACES_PER_PLAYER + 1);
    sql_run(path, "UPDATE sqlite_sequence SET seq = seq + 5000 WHERE name = 'races'");
    run_and_save(ann, CORRIDOR, false, "", NO_PLAYER, 100, 1);
    assert_int_equal(
        sql_number(path, "SELECT (SELECT count(*) FROM races) + count(*) FROM entries"), 2);
    MUST(store_close(ann, &error));
}

TEST(only_an_unrushed_public_run_in_a_maze_that_is_new_to_all_is_rerun) {
    const char *path = path_in(scratch_folder(), "db");
    Store *store = join_server(path, 100, "ann");
    MUST(store_close(join_server(path, 100, "bob"), &error));
    RaceRecord field = race_record_of(CORRIDOR);
    const int64_t hash = race_record_board_hash(&field);
    int64_t id;
    add_entrant(&field, person("cy", 3), "", 0, 0);
    run_and_save(store, "prim:5x1:1", false, "bob", 2, 100, 1);
    run_and_save(store, "prim:6x1:1", true, "bob", 2, 1, 1);
    assert_false(store_race_to_rerun(store, &field, NULL, 0, &id));
    run_and_save(store, CORRIDOR, true, "bob", 2, 100, 1);
    assert_true(store_race_to_rerun(store, &field, NULL, 0, &id) && id == 3);
    assert_false(store_race_to_rerun(store, &field, &hash, 1, &id));
    while (field.count < RACE_SLOTS - 1) add_entrant(&field, person("cy", 3), "", 0, 0);
    add_entrant(&field, person("ann", 1), "", 0, 0);
    assert_false(store_race_to_rerun(store, &field, NULL, 0, &id));
    race_record_free(&field);
    MUST(store_close(store, &error));
}

TEST(a_database_of_version_4_opens_whole) {
    const char *path = path_in(scratch_folder(), "db");
    PastRace past[2] = {0};
    RaceRecord record;
    Race race;
    copy_file("tests/fixtures/version-4.db", path);
    Store *store = join_server(path, 100, "ann");
    assert_true(store_rating(store).rating == 1020 && store_past_races(store, past, 2) == 1 &&
                past->place == 1);
    MUST(store_race(store, past->id, &record, &error) && race_open(&race, &record, NULL, &error) &&
         race_verify(&race, &error));
    assert_true(record.count == 3 && record.entrants[2].racer.kind == RACER_BOT &&
                runner_has_finished(&race, 1));
    assert_string_equal(race.runners->game->board.code, "wilson:8x6:3+keys=1");
    race_close(&race);
    race_record_free(&record);
    MUST(store_close(store, &error));
}

TEST(at_home_a_race_waits_for_ready) {
    PlayerContext player = {.store = store_open_in_memory(&error)};
    const StartRequest start = {.kind = START_RACE, .race = race_request_default(&player)};
    RaceSession *session = (RaceSession *)session_open(&player, &start, &error);
    MUST(session);
    assert_false(room_can_start(&session->room, session->now));
    MUST(session_act(&session->base, (Command){.kind = DO_READY}, 0, &error) &&
         session_tick(&session->base, 0, &error));
    assert_true(session->room.running);
    session_close(&session->base);
    MUST(store_close(player.store, &error));
}

TEST(the_last_racer_to_quit_an_open_race_gives_it_up) {
    RoomDirectory directory;
    rooms_enter(&directory, scratch_folder(), 100, (VisitorInfo){0});
    PlayerContext player = {
        .store = store_open_in_memory(&error), .rooms = &directory, .guest = true};
    const StartRequest start = {.kind = START_RACE, .race.ready = true};
    RaceSession *session = (RaceSession *)session_open(&player, &start, &error);
    MUST(session);
    while (race_session_phase(session) != RACE_RUNNING) {
        MUST(session_tick(&session->base, 0, &error));
        poll(NULL, 0, SESSION_POLL_MS);
    }
    MUST(session_act(&session->base, (Command){.kind = DO_LEAVE}, 0, &error) &&
         session_tick(&session->base, 0, &error));
    assert_int_equal(race_session_phase(session), RACE_RESULT);
    session_close(&session->base);
    MUST(store_close(player.store, &error));
}

RUN_TESTS(CASE(the_last_racer_to_quit_an_open_race_gives_it_up),
          CASE(at_home_a_race_waits_for_ready), CASE(one_key_or_address_cannot_hold_every_room),
          CASE(dead_rooms_are_cleared_and_live_ones_are_bounded),
          CASE(a_long_log_is_replaced_and_keeps_its_members),
          CASE(the_result_of_a_race_with_a_long_log_stays_to_be_read),
          CASE(a_racer_who_does_not_finish_has_no_place_in_the_past_races),
          CASE(a_race_counts_once_and_is_deleted_with_the_last_of_its_players),
          CASE(stored_races_follow_a_rename_and_outlast_a_removal),
          CASE(a_program_in_a_race_from_before_the_upgrade_loses_its_name_too),
          CASE(a_race_is_kept_while_it_is_among_the_latest_of_one_of_its_players),
          CASE(only_an_unrushed_public_run_in_a_maze_that_is_new_to_all_is_rerun),
          CASE(a_database_of_version_4_opens_whole))
