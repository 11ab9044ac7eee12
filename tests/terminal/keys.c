/* The keys of other keyboards, layouts and terminals. */
#include "screen_checks.h"

#define CORRIDOR "play prim:15x1:1"

/* Each of `keys` must add `each` steps. */
static void assert_steps(Player *player, const char *const *keys, size_t count, size_t each) {
    for (size_t i = 0; i < count; i++) {
        press(player, keys[i]);
        await_steps(player, (i + 1) * each);
    }
    sync_screen(player);
    await_steps(player, count * each);
    quit(player);
}

TEST(an_alt_key_that_could_open_a_reply_swallows_nothing) {
    static const char *const keys[] = {"\033]da", "\033_da",  "\033Pda",
                                       "\033Xda", "\033^da",  "\033]\033[C\033[D",
                                       "\033]64", "\033P>da", "\033]11;rgb:dd\033[Ca"};
    assert_steps(begin(DEFAULT_SETUP, CORRIDOR), keys, COUNT(keys), 2);
    /* Like a key held down, each one comes before the wait after the last has run out. */
    Player *player = begin(DEFAULT_SETUP, CORRIDOR);
    size_t typed = 0;
    for (press(player, "\033]"); sees(player, "Steps 0 "); read_output(player, 20)) {
        press(player, typed++ % 2 ? "a" : "d");
        assert_true(typed < 100);
    }
    await_steps(player, typed);
    quit(player);
}

TEST(a_terminal_reply_is_ignored_whole_or_in_parts) {
    static const char *const keys[] = {"\033_Gi=1;ddd\033\\d", "d\033]11;rgb:dd", "dd/aaaa\033\\d",
                                       "d\033]", "10;rgb:dd/dd/dd\ad"};
    assert_steps(begin(DEFAULT_SETUP, CORRIDOR), keys, COUNT(keys), 1);
}

TEST(the_number_pad_and_other_layouts_move) {
    static const char *const keys[] = {"64", "\033Ov\033Ot", "вф", "др", "δα"};
    static const char *const terms[] = {"xterm-256color", "vt100", "linux"};
    for (size_t i = 0; i < COUNT(terms); i++)
        assert_steps(begin((Setup){.term = terms[i]}, CORRIDOR), keys, COUNT(keys), 2);
    Player *player = begin(DEFAULT_SETUP, "play prim:1x15:1");
    press(player, "2\033Orыіо8\033Oxцлг");
    await_steps(player, 8);
    press(player, "з2");
    await(player, "› Restart");
    press(player, "зЫ");
    await(player, "Solved");
    press(player, "й");
    assert_int_equal(await_exit(player), 0);
    player_free(player);
}

TEST(a_bound_key_is_not_translated) {
    const Setup setup = with_settings(DEFAULT_SETUP, "[keys]\neast = 4 ф\n");
    static const char *const keys[] = {"4ф", "44", "фф"};
    assert_steps(begin(setup, CORRIDOR), keys, COUNT(keys), 2);
}

TEST(there_is_a_way_to_run_on_every_keyboard) {
    static const char *const runs[] = {"\033[1;5C",    "\033[1;3C", "\033\033[C", "\033\033OC",
                                       "\033Oc",       "\033[c",    "gd",         "56",
                                       "\033[E\033[C", "пв"};
    for (size_t i = 0; i < COUNT(runs); i++) {
        Player *player = begin((Setup){.term = i % 2 ? "linux" : "putty"}, CORRIDOR);
        press(player, runs[i]);
        await(player, "Solved");
        quit(player);
    }
    Player *player = begin(DEFAULT_SETUP, CORRIDOR);
    press(player, "dddg");
    await(player, "Run which way?");
    press(player, "gdgad");
    await_steps(player, 9);
    quit(player);
}

RUN_TESTS(CASE(an_alt_key_that_could_open_a_reply_swallows_nothing),
          CASE(a_terminal_reply_is_ignored_whole_or_in_parts),
          CASE(the_number_pad_and_other_layouts_move), CASE(a_bound_key_is_not_translated),
          CASE(there_is_a_way_to_run_on_every_keyboard))
