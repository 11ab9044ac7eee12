/* The setting `keyboard`, and settings files that are older than a key. */
#include "check.h"

static Settings settings_of(const char *text) {
    Settings settings;
    MUST(settings_parse(&settings, text, strlen(text), &error));
    return settings;
}

/* `keys` are those for north, west, south, east and quit. */
static void assert_keys(const Settings *settings, const char *keys) {
    static const int commands[] = {COMMAND_NORTH, COMMAND_WEST, COMMAND_SOUTH, COMMAND_EAST,
                                   COMMAND_QUIT};
    for (size_t i = 0; i < COUNT(commands); i++)
        assert_int_equal(settings_command(settings, keys[i]), commands[i]);
}

TEST(each_keyboard_moves_with_the_same_fingers_and_loses_no_key) {
    static const char *const keys[] = {"wasdq", "zqsda", ",aoeq"};
    Settings settings = settings_of("");
    for (int keyboard = (int)COUNT(keys); keyboard--;) {
        settings_choose(&settings, KEYBOARD, keyboard);
        assert_keys(&settings, keys[keyboard]);
        for (int command = 0; command < COMMAND_COUNT; command++)
            assert_int_equal(settings_command(&settings, settings.keys[command][0]), command);
    }
    text_free(&settings.ini);
}

TEST(own_keys_win_over_a_keyboard_until_they_are_put_back) {
    Settings settings = settings_of("[keys]\nundo = z ; mine\n[display]\nkeyboard = azerty\n");
    assert_int_equal(settings_command(&settings, 'z'), COMMAND_UNDO);
    assert_int_equal(settings_command(&settings, 'q'), COMMAND_WEST);
    settings_reset_keys(&settings);
    assert_keys(&settings, "zqsda");
    assert_string_equal(settings.ini.bytes, "[keys]\n; mine\n[display]\nkeyboard = azerty\n");
    text_free(&settings.ini);
}

TEST(a_file_of_2_0_keeps_the_keys_that_new_actions_would_have) {
    Settings settings = settings_of("[keys]\nnorth = i\nflag = x\nundo = o u\n");
    assert_int_equal(settings_command(&settings, 'i'), COMMAND_NORTH);
    assert_int_equal(settings_command(&settings, 'x'), COMMAND_FLAG);
    assert_int_equal(settings_command(&settings, 'o'), COMMAND_UNDO);
    assert_string_equal(settings_key_list(&settings, COMMAND_LOOK).text, "none");
    text_free(&settings.ini);
}

RUN_TESTS(CASE(each_keyboard_moves_with_the_same_fingers_and_loses_no_key),
          CASE(own_keys_win_over_a_keyboard_until_they_are_put_back),
          CASE(a_file_of_2_0_keeps_the_keys_that_new_actions_would_have))
