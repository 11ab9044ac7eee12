/* The roster with many entries or a damaged file, and the limits on challenges. */
#include "check.h"

#include <mazeplay/modes/club.h>

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static const char *open_roster(Roster *roster) {
    const char *folder = scratch_folder();
    assert_int_equal(mkdir(path_in(folder, "rooms"), 0700), 0);
    roster_open(roster, folder);
    return folder;
}

/* Starts a process that is on the roster as that player, until it is ended. */
static pid_t add_visitor(const char *folder, int player) {
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    const pid_t child = fork();
    if (!child) {
        Roster roster;
        roster_open(&roster, folder);
        roster.own.player = player;
        PRINT(roster.own.name, "p%03d", player);
        /* The order of arrival is by milliseconds. */
        poll(NULL, 0, 2);
        roster_enter(&roster, NULL);
        if (write(ends[1], "", 1) == 1) pause();
        _exit(1);
    }
    assert_int_equal(read(ends[0], &(char){0}, 1), 1);
    close(ends[0]);
    close(ends[1]);
    return child;
}

static void end_visitor(pid_t visitor) {
    assert_true(kill(visitor, SIGKILL) == 0 && waitpid(visitor, NULL, 0) == visitor);
}

TEST(a_crowd_is_counted_and_the_slots_of_the_dead_are_used_again) {
    enum { VISITORS = 150, PLAYERS = 100 };
    Roster roster;
    WhoIsOn who = {0};
    pid_t visitors[VISITORS];
    const char *folder = open_roster(&roster);
    for (int i = 0; i < VISITORS; i++) visitors[i] = add_visitor(folder, 1 + i % PLAYERS);
    roster_open(&roster, folder);
    MUST(who_read(&roster, WHO_NEWEST, &who, &error));
    assert_true(who.connections == VISITORS && who.players == PLAYERS &&
                who.count == NEWEST_PEOPLE);
    assert_string_equal(who.people[0].name, "p100");
    assert_string_equal(who.people[NEWEST_PEOPLE - 1].name, "p089");
    for (int i = 0; i < PLAYERS; i++) end_visitor(visitors[i]);
    MUST(who_read(&roster, WHO_EXACT, &who, &error));
    assert_int_equal(who.count, VISITORS - PLAYERS);
    assert_string_equal(who.people[0].name, "p001");
    roster_enter(&roster, NULL);
    assert_true(roster.own.id && roster.own.slot == 0);
    for (int i = PLAYERS; i < VISITORS; i++) end_visitor(visitors[i]);
    who_free(&who);
    roster_close(&roster);
}

TEST(challenges_that_are_off_on_one_connection_are_off_for_the_player) {
    Roster roster;
    RosterEntry person;
    const char *folder = open_roster(&roster);
    roster.own.player = 1;
    roster.own.takes_challenges = true;
    roster_enter(&roster, NULL);
    assert_true(who_find(&roster, 1, &person) && person.takes_challenges);
    const pid_t other = add_visitor(folder, 1);
    const bool found = who_find(&roster, 1, &person);
    end_visitor(other);
    assert_true(found && !person.takes_challenges);
    roster_close(&roster);
}

TEST(a_damaged_entry_is_left_out) {
    Roster roster;
    WhoIsOn who = {0};
    open_roster(&roster);
    roster_enter(&roster, NULL);
    for (off_t at = sizeof(int64_t), size = lseek(roster.file, 0, SEEK_END); at < size; at++) {
        roster_write(&roster);
        MUST(who_read(&roster, WHO_EXACT, &who, &error));
        assert_int_equal(who.connections, 1);
        uint8_t byte;
        assert_int_equal(pread(roster.file, &byte, 1, at), 1);
        assert_int_equal(pwrite(roster.file, &(uint8_t){(uint8_t)~byte}, 1, at), 1);
        MUST(who_read(&roster, WHO_EXACT, &who, &error));
        assert_int_equal(who.connections, 0);
    }
    who_free(&who);
    roster_close(&roster);
}

static void age_challenges(const char *folder, int ms) {
    const int file = open(path_in(folder, "rooms/.challenges"), O_RDWR);
    Challenge challenge;
    for (off_t at = 0; pread(file, &challenge, sizeof challenge, at) > 0;
         at += (off_t)sizeof challenge) {
        challenge.sent_at -= ms;
        assert_int_equal(pwrite(file, &challenge, sizeof challenge, at), sizeof challenge);
    }
    close(file);
}

static bool ask(const Roster *roster, int sender, int target, ChallengeState answer) {
    Challenge challenge = {.sender = sender, .target = target};
    return challenge_send(roster, &challenge, "bob", &error) &&
           (answer == CHALLENGE_WAITING || challenge_settle(roster, &challenge, answer));
}

TEST(a_challenge_has_one_answer_or_lapses) {
    Roster roster;
    Challenge first, second;
    const char *folder = open_roster(&roster);
    MUST(ask(&roster, 1, 2, CHALLENGE_WAITING));
    REFUSED(ask(&roster, 3, 2, CHALLENGE_WAITING), "Someone else is challenging bob");
    assert_false(challenge_find(&roster, 1, &first));
    assert_true(challenge_find(&roster, 2, &first) && challenge_find(&roster, 2, &second));
    assert_true(challenge_settle(&roster, &first, CHALLENGE_ACCEPTED));
    assert_false(challenge_settle(&roster, &second, CHALLENGE_WITHDRAWN));
    assert_int_equal(second.state, CHALLENGE_ACCEPTED);
    MUST(ask(&roster, 1, 2, CHALLENGE_WAITING));
    age_challenges(folder, CHALLENGE_MS);
    assert_false(challenge_find(&roster, 2, &first));
    MUST(ask(&roster, 3, 2, CHALLENGE_WAITING));
}

TEST(nobody_is_pestered) {
    Roster roster;
    const char *folder = open_roster(&roster);
    for (int i = 0; i < CHALLENGES_PER_PAIR; i++) {
        MUST(ask(&roster, 1, 2, CHALLENGE_DECLINED));
        REFUSED(ask(&roster, 1, 2, CHALLENGE_DECLINED), "asked bob");
        age_challenges(folder, CHALLENGE_REPEAT_MS);
    }
    REFUSED(ask(&roster, 1, 2, CHALLENGE_DECLINED), "in ten minutes");
    for (int i = CHALLENGES_PER_PAIR; i < CHALLENGES_PER_TARGET; i++)
        MUST(ask(&roster, -i, 2, CHALLENGE_WITHDRAWN));
    REFUSED(ask(&roster, 3, 2, CHALLENGE_DECLINED), "bob has been challenged too often");
    for (int i = CHALLENGES_PER_PAIR; i < CHALLENGES_PER_SENDER; i++)
        MUST(ask(&roster, 1, 10 + i, CHALLENGE_DECLINED));
    REFUSED(ask(&roster, 1, 3, CHALLENGE_DECLINED), "many challenges");
    age_challenges(folder, CHALLENGE_WINDOW_MS);
    Challenge challenge = {.sender = 1, .target = 2};
    MUST(challenge_send(&roster, &challenge, "bob", &error));
    assert_int_equal(challenge.place, 0);
}

RUN_TESTS(CASE(a_crowd_is_counted_and_the_slots_of_the_dead_are_used_again),
          CASE(challenges_that_are_off_on_one_connection_are_off_for_the_player),
          CASE(a_damaged_entry_is_left_out), CASE(a_challenge_has_one_answer_or_lapses),
          CASE(nobody_is_pestered))
