/* The Club menus tell how to take progress home. */
#include "player.h"

static Player *visit_from(const char *data, const char *variables, const char *command) {
    return player_run(DEFAULT_SETUP,
                      "exec env -u USER %s SSH_ORIGINAL_COMMAND=%s \"$MAZEPLAY\" host --data %s",
                      variables, command, data);
}

TEST(both_menus_give_the_commands) {
    const char *data = scratch_folder();
    char variables[2 * PATH_SIZE];
    quit(visit_as(data, "ann", "play prim:5x5:1"));
    PRINT(variables, "SSH_USER_AUTH=%s/ann SSH_CONNECTION='192.0.2.7 5000 192.0.2.1 2222'", data);
    Player *player = visit_from(data, variables, "");
    choose(player, "Club");
    choose(player, "Take progress home");
    await(player, "ssh -p 2222 192.0.2.1 export > club.txt");
    await(player, "mazeplay import club.txt");
    player_free(player);

    PRINT(variables, "SSH_USER_AUTH=%s/ann SSH_CONNECTION='::1 5000 ::1 22' USER=play", data);
    player = visit_from(data, variables, "plain");
    choose_numbered(player, "Club");
    choose_numbered(player, "Take progress home");
    await(player, "ssh play@::1 export > club.txt");
    player_free(player);
}

TEST(a_guest_is_told_that_nothing_is_kept) {
    Player *player = visit(scratch_folder(), NULL, "", "");
    choose(player, "Club");
    choose(player, "Take progress home");
    await(player, "Nothing is kept for a guest.");
    player_free(player);
}

RUN_TESTS(CASE(both_menus_give_the_commands), CASE(a_guest_is_told_that_nothing_is_kept))
