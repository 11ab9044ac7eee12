/* Races in which someone is killed, is stopped, hangs up or stops reading. */
#include "race_records.h"
#include "racers.h"
#include "stored.h"

#include <mazeplay/store/rooms.h>

#include <signal.h>

#define CODE "wilson:12x7:3"

static void start_race(const char *data, Player **players, const char *const *names, size_t count) {
    for (size_t i = 0; i < count; i++) players[i] = visit_as(data, names[i], "race den " CODE);
    for (size_t i = 0; i < count; i++) {
        await(players[i], names[count - 1]);
        press(players[i], "\r");
    }
    for (size_t i = 0; i < count; i++) await(players[i], "Steps 0");
}

TEST(a_race_waits_neither_for_lost_players_nor_for_the_database) {
    enum { KILLED, STOPPED, NOT_READING, HUNG_UP, ANN, BOB, ALL };
    static const char *const names[] = {"killed", "stopped", "deaf", "hung", "ann", "bob"};
    const char *data = scratch_folder();
    Player *players[ALL];
    start_race(data, players, names, ALL);
    sqlite3 *lock = sql_lock(path_in(data, "mazeplay.db"));
    kill(players[KILLED]->pid, SIGKILL);
    kill(players[STOPPED]->pid, SIGSTOP);
    assert_int_equal(tcflow(players[NOT_READING]->slave_fd, TCOOFF), 0);
    hang_up(players[HUNG_UP]);
    await(players[BOB], "away");
    walk_part(players[ANN], CODE, 0, 5);
    await_rival_steps(players[BOB], "ann", 5);
    walk_by_hand(players[BOB], route_of(CODE));
    await(players[BOB], "You came 1st");
    walk_by_hand(players[ANN], route_of(CODE) + 5);
    await(players[ANN], "You came 2nd");
    /* The race must end without waiting for its deadline, which is 20 s away. */
    while (!sees(players[ANN], "rematch")) {
        REQUIRE(!sees(players[ANN], "others have 9 s"), "it waits:\n%s", screen_text(players[ANN]));
        read_output(players[ANN], 100);
    }
    await(players[BOB], "rematch");
    sqlite3_close(lock);
    await_number(players[BOB], path_in(data, "mazeplay.db"), "SELECT sum(races) FROM ratings", ALL);
    press(players[ANN], "\r");
    press(players[BOB], "\r");
    await(players[ANN], "Steps 0");
    kill(players[STOPPED]->pid, SIGCONT);
    await(players[STOPPED], "Waiting for the next race");
    for (size_t i = 0; i < ALL; i++) player_free(players[i]);
}

TEST(a_named_racer_comes_back_to_the_same_step) {
    static const char *const names[] = {"ann", "bob"};
    const char *data = scratch_folder();
    Player *players[2];
    start_race(data, players, names, 2);
    walk_part(players[0], CODE, 0, 9);
    await_rival_steps(players[1], "ann", 9);
    player_free(players[0]);
    Player *second = visit(data, "ann", "race den", "");
    await_steps(second, 9);
    walk_part(second, CODE, 9, 11);
    await_rival_steps(players[1], "ann", 11);
    Player *third = visit(data, "ann", "race den", "");
    await_steps(third, 11);
    await(second, "on another connection");
    walk(third, route_of(CODE) + 11);
    await(third, "You came 1st");
    quit(second);
    quit(players[1]);
    await(third, "rematch");
    player_free(third);
    third = visit(data, "ann", "race den", "");
    await(third, "Waiting for a friend");
    quit(third);
}

TEST(a_lobby_goes_on_without_its_owner) {
    const char *data = scratch_folder();
    Player *opener = visit_as(data, "opener", "race den --cup"),
           *ann = visit_as(data, "ann", "race den");
    await(ann, "A cup of five");
    kill(opener->pid, SIGSTOP);
    await(ann, "Type a code");
    set_entry(ann, "Bots", "1");
    choose(ann, "Ready");
    await(ann, "Race 1 of 5");
    await(ann, "Steps 0");
    press(ann, "\033");
    await(ann, "Give up this race?");
    press(ann, "y");
    await(ann, "After 1 of 5: Fox leads the cup with 10 points.");
    player_free(opener);
    quit(ann);
}

/* Leaves the log of a race in room den, in which ann took one step against a bot and hung up. */
static void abandon_race(const char *data, int64_t ago) {
    RoomDirectory directory;
    RaceRecord record = race_record_of(CODE);
    Text entries = {0};
    const LogWriter writer = {&entries, 1, monotonic_ms() - ago};
    const Racer ann = person("ann", 1);
    if (writer.time < 0) skip();
    MUST(store_close(join_server(path_in(data, "mazeplay.db"), 100, "ann"), &error));
    record.bots_are_rated = true;
    add_entrant(&record, ann, "", 0, 0);
    add_entrant(&record, bot_racer(0, BOT_FAIR), route_of(CODE), 500, 200);
    post_snapshot(writer, &(RaceRoom){0});
    post_join(writer, &ann, 0);
    post_start(writer, 1, &record, (uint32_t[]){1, 0});
    post_moves(writer, 1, &(Action){100, *route_of(CODE)}, 1);
    rooms_enter(&directory, data, 100, (VisitorInfo){0});
    log_close(log_open(&directory, (LogName){"room-den"}, &entries, &error));
    text_free(&entries);
    race_record_free(&record);
}

TEST(a_race_that_all_its_people_hang_up_on_is_rated) {
    for (int room_is_dead = 0; room_is_dead < 2; room_is_dead++) {
        const char *data = scratch_folder();
        abandon_race(data, (room_is_dead ? HOSTED_DEAD_ROOM_MS : AWAY_AFTER_MS) + 1);
        Player *guest = visit(data, NULL, room_is_dead ? "" : "race den", "");
        await_number(guest, path_in(data, "mazeplay.db"), "SELECT rating FROM ratings", 983);
        quit(guest);
    }
}

TEST(a_race_that_a_stopped_server_cut_off_is_not_rated) {
    const char *data = scratch_folder();
    int port;
    abandon_race(data, AWAY_AFTER_MS + 1);
    Player *server = server_start(data, "", "", &port);
    if (!server) skip();
    await(server, "Ctrl-C stops");
    assert_false(path_exists(path_in(data, "rooms/room-den")));
    press(server, "\003");
    assert_exits_with(server, 0, "has stopped");
    assert_int_equal(sql_number(path_in(data, "mazeplay.db"), "SELECT count(*) FROM ratings"), 0);
}

RUN_TESTS(CASE(a_race_that_a_stopped_server_cut_off_is_not_rated),
          CASE(a_race_that_all_its_people_hang_up_on_is_rated),
          CASE(a_race_waits_neither_for_lost_players_nor_for_the_database),
          CASE(a_named_racer_comes_back_to_the_same_step), CASE(a_lobby_goes_on_without_its_owner))
