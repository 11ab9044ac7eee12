/* Who is on a server: `who`, the title's list, and what one process can tell the others. */
#include "player.h"

#include <mazeplay/store/roster.h>

#include <signal.h>

#define CODE "wilson:12x7:3"

/* What `who` prints. It is valid until the next call. */
static const char *who(const char *data) {
    static char printed[4096];
    Player *asker =
        player_run((Setup){.home = data},
                   "SSH_ORIGINAL_COMMAND=who \"$MAZEPLAY\" host --data %s </dev/null | cat", data);
    assert_int_equal(await_exit(asker), 0);
    *printed = '\0';
    for (const char *c = text_string(&asker->received); *c; c++)
        if (*c != '\r') PRINT_MORE(printed, "%c", *c);
    player_free(asker);
    return printed;
}

static void await_who(const char *data, const char *text) {
    for (const int64_t deadline = monotonic_ms() + TEST_TIMEOUT_MS; !strstr(who(data), text);)
        REQUIRE(monotonic_ms() < deadline, "no '%s' in:\n%s", text, who(data));
}

TEST(who_tells_what_each_plays_but_no_code_or_room) {
    const char *data = scratch_folder();
    assert_non_null(strstr(who(data), "Nobody is on."));
    quit(visit_as(data, "dan", ""));
    enum { VISITS = 7 };
    Player *players[VISITS] = {visit_as(data, "eve", "race hideout"),
                               visit_as(data, "bob", "play " CODE),
                               visit_as(data, "Cy", "campaign"),
                               visit(data, "dan", "edit", ""),
                               visit_as(data, "ann", "descent"),
                               visit(data, "bob", "", ""),
                               visit(data, NULL, "", "")};
    await(players[5], "Playing as bob");
    await(players[6], "Playing as a guest");
    await_who(data, "6 playing now, with 1 guest.\nann: descent, depth 1\nbob: free play\nCy: "
                    "campaign, level 1\n"
                    "dan: in the editor\neve: private race\n");
    assert_null(strstr(who(data), "Open race"));
    player_free(players[1]);
    assert_non_null(strstr(who(data), "bob: in the menus"));
    for (size_t i = 0; i < VISITS; i++)
        if (i != 1) player_free(players[i]);
    assert_non_null(strstr(who(data), "Nobody is on."));
}

TEST(ended_sessions_save_and_say_why_even_if_stopped) {
    const char *data = scratch_folder();
    Roster roster;
    Player *ann = visit_as(data, "ann", "play " CODE), *bob = visit_as(data, "bob", ""),
           *plain = visit(data, "ann", "plain", "");
    await(plain, "Press a number");
    walk_part(ann, CODE, 0, 4);
    kill(ann->pid, SIGSTOP);
    roster_open(&roster, data);
    assert_int_equal(roster_end_sessions(&roster, 1, "ssh-ed25519 bob", "No."), 0);
    assert_int_equal(roster_end_sessions(&roster, 1, NULL, "That is enough."), 2);
    await(ann, "That is enough.");
    assert_int_equal(await_exit(ann), 2);
    assert_terminal_restored(ann);
    player_free(ann);
    assert_exits_with(plain, 2, "That is enough.");
    ann = visit(data, "ann", "resume", "");
    await_steps(ann, 4);
    assert_int_equal(roster_end_sessions(&roster, 1, "ssh-ed25519 ann", "That key is gone."), 1);
    assert_exits_with(ann, 2, "That key is gone.");
    roster_close(&roster);
    quit(bob);
}

TEST(a_new_name_shows_in_open_sessions) {
    const char *data = scratch_folder();
    Roster roster;
    Player *ann = visit_as(data, "ann", ""), *plain = visit(data, "ann", "plain", "");
    await(plain, "Press a number");
    roster_open(&roster, data);
    roster_rename(&roster, 1, "annie");
    roster_close(&roster);
    await(ann, "Playing as annie");
    await(plain, "Your name is now annie.");
    await_who(data, "annie: ");
    quit(ann);
    player_free(plain);
}

TEST(the_title_follows_arrivals_and_is_silent_between_them) {
    const char *data = scratch_folder();
    Player *ann = visit_as(data, "ann", "");
    await(ann, "1 playing now");
    assert_false(sees(ann, "Who is on"));
    Player *bob = visit_as(data, "bob", "play " CODE), *bea = visit_as(data, "bea", "race hideout"),
           *guest = visit(data, NULL, "", "");
    await(ann, "4 playing now");
    await(ann, "1 guest");
    await(ann, "b   bob");
    await(ann, "private race");
    assert_false(sees(ann, "hideout") || sees(ann, "12x7") || sees(ann, "Join"));
    while (read_output(ann, 100)) continue;
    assert_false(read_output(ann, 3 * roster_period_ms(4)));
    /* The letter of one who has just gone must not challenge another. */
    player_free(bob);
    await_gone(ann, "bob");
    Player *ben = visit_as(data, "ben", "");
    await(ann, "n   ben");
    resize_and_await(ann, 20, 45);
    await(ann, "4 playing now");
    click_on(ann, "tab who is on");
    await(ann, "4 playing now, with 1 guest.");
    player_free(ben);
    await(ann, "3 playing now, with 1 guest.");
    assert_false(sees(ann, "ben"));
    quit(ann);
    quit(bea);
    quit(guest);
}

TEST(the_chosen_person_stays_chosen_when_the_list_changes) {
    const char *data = scratch_folder();
    Player *bob = visit_as(data, "bob", ""), *cy = visit_as(data, "cy", ""),
           *dan = visit_as(data, "dan", "");
    await(dan, "Everyone");
    press(dan, "\t");
    select_entry(dan, "cy");
    Player *ann = visit_as(data, "ann", "");
    await(dan, "ann");
    await(dan, "› cy");
    quit(ann);
    quit(bob);
    quit(cy);
    quit(dan);
}

TEST(one_key_joins_a_listed_race) {
    const char *data = scratch_folder();
    Player *ann = visit_as(data, "ann", ""), *cy = visit_as(data, "cy", ""),
           *bob = visit_as(data, "bob", "race");
    await(ann, "r   Join the race");
    press(ann, "r");
    await(ann, "bob");
    await_gone(ann, "Who is on");
    await(cy, "2 waiting");
    AWAIT_UNTIL(cy, sees(cy, "2 racing") || !sees(cy, "Join the race"), "the race never began");
    assert_true(sees(cy, "Join the race"));
    /* The race that is chosen is joined, though a lobby would be preferred. */
    Player *dan = visit_as(data, "dan", ""), *eve = visit_as(data, "eve", "race");
    await(cy, "3 racing");
    await(eve, "race now");
    press(eve, "n");
    await(dan, "x   Join the race");
    await(cy, "2 racing");
    click_on(dan, "2 racing");
    await_gone(dan, "Who is on");
    await(cy, "3 racing");
    player_free(dan);
    player_free(eve);
    /* Nobody would go on with the race of stopped processes. */
    kill(ann->pid, SIGSTOP);
    kill(bob->pid, SIGSTOP);
    await_gone(cy, "Join the race");
    player_free(ann);
    player_free(bob);
    await(cy, "1 playing now");
    quit(cy);
}

RUN_TESTS(CASE(the_title_follows_arrivals_and_is_silent_between_them),
          CASE(the_chosen_person_stays_chosen_when_the_list_changes),
          CASE(one_key_joins_a_listed_race), CASE(who_tells_what_each_plays_but_no_code_or_room),
          CASE(ended_sessions_save_and_say_why_even_if_stopped),
          CASE(a_new_name_shows_in_open_sessions))
