/* Tests of how a log's entries change a room, on a simulated clock. */
#include "race_records.h"

#include <mazeplay/engine/race/room.h>
#include <mazeplay/store/hosted.h>

enum { ANN = 1, BOB, CY };
#define CORRIDOR "prim:4x1:1"

static Text entries;
static RaceRoom room;

static LogWriter by(uint32_t connection, int64_t time) {
    return (LogWriter){&entries, connection, time};
}

static const RaceRoom *read_log(void) {
    for (char *rest = entries.bytes; rest;)
        MUST(room_apply(&room, split_field(&rest, '\n'), &error));
    text_free(&entries);
    return &room;
}

static void open_with(RaceRoom first, int people) {
    static const char *const names[] = {"ann", "bob", "cy"};
    room_free(&room);
    post_snapshot(by(ANN, 0), &first);
    for (int i = 0; i < people; i++) {
        const Racer racer = person(names[i], i + 1);
        post_join(by((uint32_t)i + 1, 0), &racer, 0);
    }
    read_log();
}

static void start(uint32_t connection, int number, int64_t time) {
    RaceRecord record = race_record_of(CORRIDOR);
    record.id = connection;
    add_entrant(&record, room_member(&room, ANN)->racer, "", 0, 0);
    add_entrant(&record, room_member(&room, BOB)->racer, "", 0, 0);
    post_start(by(connection, time), number, &record, (uint32_t[]){ANN, BOB});
    race_record_free(&record);
}

static void finish(uint32_t connection, uint32_t time) {
    const Action moves[] = {{time - 200, 'E'}, {time - 100, 'E'}, {time, 'E'}};
    post_moves(by(connection, room.start_time + time), room.race_number, moves, COUNT(moves));
}

static bool should_end(int64_t elapsed) {
    Race race;
    MUST(race_open(&race, &read_log()->record, NULL, &error) &&
         race_advance(&race, (uint32_t)elapsed, &error));
    const bool ends = room_should_end(&room, &race, room.start_time + elapsed);
    race_close(&race);
    return ends;
}

static void end(uint32_t connection, int64_t time) {
    Race race;
    Finish finishes[RACE_SLOTS];
    MUST(race_open(&race, &room.record, NULL, &error) &&
         race_compute_results(&race, finishes, &error));
    post_end(by(connection, time), room.race_number, &race, finishes);
    race_close(&race);
}

static bool starts_at(int64_t time, int people) {
    for (int i = 0; i < people; i++) post_heartbeat(by((uint32_t)i + 1, time));
    return room_should_start(read_log(), time);
}

TEST(a_private_room_needs_two_and_stops_waiting_for_the_unready) {
    open_with((RaceRoom){0}, 1);
    post_ready(by(ANN, 0), true);
    assert_false(starts_at(100000, 1));
    open_with((RaceRoom){0}, 3);
    post_ready(by(ANN, 0), true);
    assert_false(starts_at(100000, 3));
    post_ready(by(BOB, 100000), true);
    assert_false(starts_at(100000 + AWAY_AFTER_MS - 1, 2));
    assert_true(starts_at(100000 + AWAY_AFTER_MS, 2));
    assert_false(starts_at(129999, 3));
    assert_true(starts_at(130000, 3));
    assert_false(member_would_race(&room, room_member(&room, CY), 130000));
}

TEST(nobody_can_keep_those_who_are_ready_waiting) {
    open_with((RaceRoom){0}, 3);
    post_ready(by(BOB, 0), true);
    post_ready(by(CY, 1000), true);
    for (int64_t time = 1000; time < 1000 + MAX_READY_WAIT_MS; time += 1000) {
        post_settings(by(ANN, time), (RaceSettings){.track = (int)(time / 1000 % 2)});
        assert_false(starts_at(time, 3));
        post_snapshot(by(ANN, time), &room);
        room_free(&room);
    }
    assert_true(starts_at(1000 + MAX_READY_WAIT_MS, 3));
}

TEST(a_flooded_room_takes_back_only_its_own_racers_until_the_race_is_over) {
    open_with((RaceRoom){0}, 3);
    start(ANN, 1, 0);
    for (int phrases = 0; !room_is_flooded(read_log()); phrases++) {
        assert_true(phrases < 100000);
        post_phrase(by(CY, 0), 0);
    }
    assert_true(room_admits(&room, BOB) && !room_admits(&room, CY) &&
                !room_admits(&room, NO_PLAYER));
    const Racer bob = person("bob", BOB);
    for (int i = 0; i < 20; i++) post_join(by(BOB, 0), &bob, 0);
    assert_true(!room_admits(read_log(), BOB) && room_admits(&room, ANN));
    end(ANN, 0);
    assert_true(room_admits(read_log(), CY));
}

TEST(a_public_room_starts_by_itself_and_waits_for_the_people_of_a_rematch) {
    open_with((RaceRoom){.is_public = true, .auto_start = true}, 1);
    assert_false(starts_at(AUTO_START_MS - 1, 1));
    assert_true(starts_at(AUTO_START_MS, 1) && AUTO_START_MS + COUNTDOWN_MS < 14000);
    assert_int_equal(room_count_bots(&room, 1), 3);
    for (int expected_people = 0; expected_people <= 2; expected_people += 2) {
        const Racer ann = person("ann", 1);
        open_with((RaceRoom){.is_public = true, .auto_start = true}, 0);
        post_join(by(ANN, 0), &ann, expected_people);
        post_ready(by(ANN, 0), true);
        assert_int_equal(starts_at(1, 1), !expected_people);
    }
}

TEST(a_room_holds_two_races_of_people_and_absent_members_make_way) {
    const Racer guest = person("", NO_PLAYER);
    open_with((RaceRoom){0}, 0);
    for (uint32_t connection = 1; connection <= 33; connection++)
        post_join(by(connection, connection), &guest, 0);
    assert_true(room_member(read_log(), 32) && !room_member(&room, 33));
    assert_string_equal(room_member(&room, 32)->racer.name, "guest 32");
    post_leave(by(1, 40));
    post_join(by(33, 41), &guest, 0);
    assert_string_equal(room_member(read_log(), 33)->racer.name, "guest 1");
    assert_int_equal(room_owner(&room, 41)->connection, 2);
}

/* Starts a race with those who would be in it. */
static void start_full_race(int64_t time) {
    RaceRecord record = race_record_of(CORRIDOR);
    uint32_t connections[RACE_SLOTS];
    assert_true(room_should_start(read_log(), time));
    for (const RoomMember *member = room.members; member < room.members + room.member_count;
         member++) {
        if (!member_would_race(&room, member, time)) continue;
        assert_true(record.count < RACE_SLOTS);
        connections[record.count] = member->connection;
        add_entrant(&record, member->racer, "", 0, 0);
    }
    assert_int_equal(record.count, RACE_SLOTS);
    post_start(by(ANN, time), room.race_number + 1, &record, connections);
    race_record_free(&record);
    read_log();
}

static void join_guests(uint32_t first, uint32_t last, int64_t time) {
    const Racer guest = person("", NO_PLAYER);
    for (; first <= last; first++) post_join(by(first, time), &guest, 0);
}

TEST(a_seventeenth_and_a_latecomer_go_first_in_the_next_race) {
    open_with((RaceRoom){.settings = {CUP_TRACKS, .bots = 3}}, 0);
    join_guests(1, 17, 0);
    for (uint32_t i = 1; i <= 17; i++) post_ready(by(i, i), true);
    start_full_race(20);
    assert_true(room_member(&room, 16)->slot == 15 && room_member(&room, 17)->slot == NO_SLOT);
    assert_int_equal(room_count_bots(&room, 17), 0);
    join_guests(18, 18, 30);
    for (uint32_t i = 1; i <= 16; i++) finish(i, 300 + i);
    read_log();
    end(ANN, 4000);
    assert_false(starts_at(4001, 18));
    assert_true(room_points(&room, &room_member(&room, 1)->racer) == 10 &&
                room_points(&room, &room_member(&room, 16)->racer) == 1);
    for (uint32_t i = 1; i <= 16; i++) post_ready(by(i, 4000 + i), true);
    start_full_race(4020);
    assert_true(room_member(&room, 17)->slot != NO_SLOT &&
                room_member(&room, 18)->slot != NO_SLOT &&
                room_member(&room, 15)->slot == NO_SLOT && room_member(&room, 15)->ready);
}

TEST(a_latecomer_does_not_start_the_next_race_while_the_result_is_new) {
    open_with((RaceRoom){.settings.bots = 1}, 2);
    start(ANN, 1, 0);
    join_guests(CY, CY, 1);
    read_log();
    end(ANN, 100000);
    assert_false(starts_at(100000 + UNREADY_TIMEOUT_MS - 1, 3));
    assert_true(starts_at(100000 + UNREADY_TIMEOUT_MS, 3));
}

TEST(the_longest_race_of_a_full_room_fits_its_log) {
    enum { LONGEST_MS = MAX_RACE_PAR * 1000 };
    const LogWriter writer = by(UINT32_MAX, (int64_t)20 * 365 * 24 * 3600 * 1000);
    post_moves(writer, 999, &(Action){LONGEST_MS, 'E'}, 1);
    const size_t move = entries.length;
    post_heartbeat(writer);
    const size_t heartbeat = entries.length - move;
    text_free(&entries);
    /* The log may be stale at the start, and control entries may add twice as much. */
    assert_true(move * RACE_SLOTS * MAX_RACE_ACTIONS +
                    heartbeat * ROOM_MEMBERS * (LONGEST_MS / HEARTBEAT_MS) +
                    (size_t)3 * HOSTED_STALE_LOG_BYTES <
                HOSTED_ROOM_BYTES);
}

TEST(every_racer_has_a_mark_of_their_own_whatever_the_names) {
    RaceRecord record = race_record_of(CORRIDOR);
    Race race;
    char marks[RACE_SLOTS + 1] = "";
    for (int slot = 0; slot < RACE_SLOTS; slot++)
        add_entrant(&record, person(slot % 5 ? "迷路" : "zy", slot), "", 0, 0);
    MUST(race_open(&race, &record, NULL, &error));
    for (int slot = 0; slot < RACE_SLOTS; slot++) {
        const char mark = race.runners[slot].letter;
        assert_true(!strchr(marks, mark) &&
                    ((mark >= '1' && mark <= '9') || (mark >= 'A' && mark <= 'Z')));
        marks[slot] = mark;
    }
    race_close(&race);
    race_record_free(&record);
}

TEST(only_the_first_start_and_the_first_end_count) {
    open_with((RaceRoom){0}, 2);
    start(BOB, 1, 10);
    start(ANN, 1, 20);
    assert_true(read_log()->record.id == BOB && room.start_time == 10 + COUNTDOWN_MS);
    finish(BOB, 1000);
    read_log();
    /* Ann's last moves are logged after Bob computes the results, but before he posts them. */
    finish(ANN, 1500);
    end(BOB, 5000);
    read_log();
    assert_true(!room.running && room.record.entrants[0].finish.status == UNFINISHED);
    assert_int_equal(room.record.entrants[0].run.count, 0);
    end(ANN, 5001);
    start(ANN, 1, 5002);
    assert_false(read_log()->running);
    assert_int_equal(room_member(&room, BOB)->racer.rating, INITIAL_RATING + 20);
}

TEST(a_start_with_a_damaged_record_leaves_the_last_race_intact) {
    open_with((RaceRoom){0}, 2);
    start(ANN, 1, 0);
    read_log();
    end(ANN, 5000);
    read_log();
    start(ANN, 2, 6000);
    *strstr(entries.bytes, "racer") = '?';
    char *rest = entries.bytes;
    while (rest && room_apply(&room, split_field(&rest, '\n'), &error)) continue;
    text_free(&entries);
    assert_true(room.race_number == 1 && !room.running);
    assert_int_equal(room.record.count, 2);
    assert_int_equal(room_member(&room, BOB)->slot, 1);
}

TEST(a_finish_that_comes_in_later_takes_nobodys_place) {
    open_with((RaceRoom){0}, 2);
    start(ANN, 1, 0);
    read_log();
    finish(BOB, 1000);
    finish(ANN, 990);
    read_log();
    end(ANN, 5000);
    assert_int_equal(read_log()->record.entrants[1].finish.place, 1);
}

TEST(a_race_waits_for_those_who_are_there_until_its_deadline) {
    open_with((RaceRoom){0}, 2);
    start(ANN, 1, 0);
    read_log();
    finish(ANN, 1000);
    post_heartbeat(by(BOB, room.start_time + 1000));
    assert_false(should_end(1000 + AWAY_AFTER_MS - 1));
    assert_true(should_end(1000 + AWAY_AFTER_MS));
    post_heartbeat(by(BOB, room.start_time + 21000));
    assert_false(should_end(21000));
    assert_true(should_end(21001));
    post_give_up(by(BOB, room.start_time + 21000), 1);
    assert_true(should_end(21000));
}

TEST(a_named_racer_takes_the_slot_back_from_an_older_connection) {
    enum { AGAIN = 9 };
    const Racer bob = person("bob", 2), stranger = person("", NO_PLAYER);
    open_with((RaceRoom){0}, 2);
    start(ANN, 1, 0);
    post_moves(by(BOB, 3100), 1, &(Action){100, 'E'}, 1);
    post_join(by(CY, 60000), &stranger, 0);
    post_join(by(AGAIN, 60001), &bob, 0);
    post_moves(by(BOB, 60002), 1, &(Action){57002, 'W'}, 1);
    post_moves(by(AGAIN, 60003), 1, &(Action){57003, 'E'}, 1);
    const Journal *run = &read_log()->record.entrants[1].run;
    assert_true(run->count == 2 && run->actions[1].code == 'E' && !room_member(&room, BOB));
    assert_int_equal(room_member(&room, CY)->slot, NO_SLOT);
}

TEST(a_truncated_entry_changes_nothing_and_damages_no_other) {
    open_with((RaceRoom){0}, 2);
    start(ANN, 1, 12345);
    Text whole = entries;
    entries = (Text){0};
    for (size_t length = 0; length + 1 < whole.length; length++) {
        text_append(&entries, whole.bytes, length);
        post_phrase(by(BOB, (int64_t)length), 1);
        assert_true(!read_log()->running && room_member(&room, BOB)->phrase_at == (int64_t)length);
    }
    text_free(&whole);
}

TEST(a_cup_adds_up_over_a_new_log_and_then_begins_again) {
    open_with((RaceRoom){.settings.track = CUP_TRACKS}, 2);
    for (int number = 1; number <= CUP_RACES + 1; number++) {
        const int64_t time = (int64_t)number * 100000;
        start(ANN, number, time);
        read_log();
        finish(number == 2 ? BOB : ANN, 1000);
        finish(number == 2 ? ANN : BOB, 1500);
        read_log();
        end(ANN, room.start_time + 2000);
        read_log();
        post_snapshot(by(ANN, room.start_time + 2000), &room);
        room_free(&room);
        const int expected[] = {10, 17, 27, 37, 47, 10};
        read_log();
        assert_int_equal(room_points(&room, &room_member(&room, ANN)->racer), expected[number - 1]);
        assert_true(room.cup_races == (number - 1) % CUP_RACES + 1 && room.race_number == number);
    }
    room_free(&room);
}

TEST(a_new_guest_does_not_inherit_the_points_of_one_who_left) {
    const Racer guest = person("", NO_PLAYER);
    open_with((RaceRoom){.settings.track = CUP_TRACKS}, 1);
    post_join(by(BOB, 0), &guest, 0);
    read_log();
    start(ANN, 1, 0);
    read_log();
    finish(BOB, 1000);
    read_log();
    end(ANN, room.start_time + 2000);
    assert_int_equal(room_points(&room, &room_member(read_log(), BOB)->racer), 10);
    post_leave(by(BOB, room.start_time + 2000));
    post_join(by(CY, room.start_time + 2000), &guest, 0);
    assert_int_equal(room_points(&room, &room_member(read_log(), CY)->racer), 0);
    room_free(&room);
}

TEST(a_race_changes_no_rating_of_one_who_neither_got_ready_nor_moved) {
    enum { IDLE, GOT_READY, MOVED };
    for (int bob = IDLE; bob <= MOVED; bob++) {
        open_with((RaceRoom){.is_public = true, .auto_start = true}, 2);
        post_ready(by(BOB, 0), bob == GOT_READY);
        start(ANN, 1, 0);
        read_log();
        if (bob == MOVED) post_moves(by(BOB, 3100), 1, &(Action){100, 'E'}, 1);
        finish(ANN, 1000);
        read_log();
        end(ANN, 5000);
        const Entrant *entrants = read_log()->record.entrants;
        assert_int_equal(entrants[0].finish.rating_change, bob == IDLE ? 0 : 20);
        assert_int_equal(entrants[1].finish.rating_change, bob == IDLE ? 0 : -20);
    }
}

TEST(a_snapshot_keeps_a_member_whose_ready_time_is_in_the_future) {
    enum { NOW = 5000, BEFORE_A_RESTART = 900000 };
    const RaceRoom before = {.member_count = 1,
                             .members = {{.connection = 7,
                                          .racer = {.player = 1, .name = "ann"},
                                          .ready = true,
                                          .ready_at = BEFORE_A_RESTART,
                                          .last_seen = NOW}}};
    RaceRoom again = {0};
    Text log = {0};
    post_snapshot((LogWriter){&log, 7, NOW}, &before);
    for (char *line = strtok(log.bytes, "\n"); line; line = strtok(NULL, "\n"))
        MUST(room_apply(&again, line, &error));
    assert_int_equal(room_count_ready(&again, NOW), 1);
    room_free(&again);
    text_free(&log);
}

RUN_TESTS(CASE(a_snapshot_keeps_a_member_whose_ready_time_is_in_the_future),
          CASE(a_race_changes_no_rating_of_one_who_neither_got_ready_nor_moved),
          CASE(nobody_can_keep_those_who_are_ready_waiting),
          CASE(a_flooded_room_takes_back_only_its_own_racers_until_the_race_is_over),
          CASE(a_private_room_needs_two_and_stops_waiting_for_the_unready),
          CASE(a_public_room_starts_by_itself_and_waits_for_the_people_of_a_rematch),
          CASE(a_room_holds_two_races_of_people_and_absent_members_make_way),
          CASE(a_seventeenth_and_a_latecomer_go_first_in_the_next_race),
          CASE(a_latecomer_does_not_start_the_next_race_while_the_result_is_new),
          CASE(the_longest_race_of_a_full_room_fits_its_log),
          CASE(every_racer_has_a_mark_of_their_own_whatever_the_names),
          CASE(only_the_first_start_and_the_first_end_count),
          CASE(a_start_with_a_damaged_record_leaves_the_last_race_intact),
          CASE(a_finish_that_comes_in_later_takes_nobodys_place),
          CASE(a_race_waits_for_those_who_are_there_until_its_deadline),
          CASE(a_named_racer_takes_the_slot_back_from_an_older_connection),
          CASE(a_truncated_entry_changes_nothing_and_damages_no_other),
          CASE(a_cup_adds_up_over_a_new_log_and_then_begins_again),
          CASE(a_new_guest_does_not_inherit_the_points_of_one_who_left))
