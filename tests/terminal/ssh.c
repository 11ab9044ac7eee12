/* `mazeplay host` under a real sshd on loopback, configured with the Match block of the manual. */
#include "player.h"

#include <time.h>
#include <unistd.h>

#define CODE "wilson:12x7:3"

TEST(over_real_ssh_a_cut_connection_loses_nothing) {
    const char *folder = scratch_folder();
    int port;
    Player *server = manual_sshd_start(folder, "", &port);
    if (!server) skip();
    Player *player = server_visit(folder, port, "-t", "play " CODE);
    await(player, "Pick a name");
    press(player, "ann\r");
    await(player, "╭─");
    walk_part(player, CODE, 0, 9);
    player_free(player);
    /* The first connection may still be saving when the second arrives. */
    for (const time_t limit = time(NULL) + 30;; player_free(player)) {
        player = server_visit(folder, port, "", "");
        await(player, "q quit");
        if (sees(player, "after 9 steps")) break;
        REQUIRE(time(NULL) < limit, "the game was not kept:\n%s", screen_text(player));
    }
    choose(player, "Continue");
    await_steps(player, 9);
    walk(player, route_of(CODE) + 9);
    await(player, "Solved");
    quit(player);
    assert_exits_with(server_visit(folder, port, "", "scores"), 0, CODE);
    assert_exits_with(server_visit(folder, port, "", "daily"), 2, "connect with ssh -t");
    assert_exits_with(server_visit(folder, port, "", "id"), 2, "knows only");
    assert_exits_with(server_visit(folder, port, "-n", "plain"), 0, "Playing as ann.");
    assert_exits_with(server_visit(folder, port, "-n", "json play " CODE "+fog"), 0,
                      "{\"events\":[],");
    player = server_visit(folder, port, "-t", "plain play " CODE);
    await(player, "Steps 0.");
    press(player, "i");
    await(player, "Hint: ");
    quit(player);
    char forward[64];
    assert_exits_with(server_visit(folder, port, PRINT(forward, "-W 127.0.0.1:%d", port), ""), 255,
                      "forwarding failed");
    server_stop(server);
}

static _Noreturn void skip_for(const char *reason) {
    fprintf(stderr, "Skipped: %s.\n", reason);
    skip();
    abort();
}

TEST(the_block_forwards_nothing_and_drops_a_client_that_asks_for_nothing) {
    const char *folder = scratch_folder();
    int port;
    Player *server = manual_sshd_start(folder, "", &port);
    if (!server) skip();
    Player *check = player_run(DEFAULT_SETUP,
                               "/usr/sbin/sshd -T -f %s/sshd_config -C user=\"$(id -un)\" |"
                               " grep -e forwarding -e timeout",
                               folder);
    assert_int_equal(await_exit(check), 0);
    assert_true(sees(check, "x11forwarding no") && sees(check, "allowagentforwarding no"));
    const bool has_timeouts = sees(check, "unusedconnectiontimeout");
    assert_true(!has_timeouts || sees(check, "unusedconnectiontimeout 20"));
    player_free(check);
    server_stop(server);
    if (!has_timeouts) skip_for("this sshd is older than 9.2, and has no timeouts");
    /* The same block, with a shorter timeout. */
    server = player_run(DEFAULT_SETUP,
                        "sed -i 's/ConnectionTimeout 20/ConnectionTimeout 1/' %s/sshd_config &&"
                        " exec /usr/sbin/sshd -D -e -f %s/sshd_config",
                        folder, folder);
    await(server, "Server listening");
    assert_exits_with(server_visit(folder, port, "-N", ""), 255, "closed");
    server_stop(server);
}

/* The server gets its own /etc/default/locale, in a mount namespace. */
TEST(under_pam_the_servers_locale_does_not_decide) {
    const char *folder = scratch_folder();
    Player *trial =
        player_run(DEFAULT_SETUP, "grep -q /etc/default/locale /etc/pam.d/sshd &&"
                                  " unshare -m mount --bind /dev/null /etc/default/locale");
    const bool possible = await_exit(trial) == 0 && geteuid() == 0;
    player_free(trial);
    if (!possible) skip_for("PAM needs root, Debian's sshd and a mount namespace");
    char wrapper[PATH_SIZE];
    int port;
    put_file(path_in(folder, "locale"), "LANG=C\nLC_ALL=C\nNO_COLOR=1\n");
    Player *server = manual_sshd_start(
        folder,
        PRINT(wrapper,
              "unshare -m sh -c 'mount --bind %s/locale /etc/default/locale && exec \"$@\"' sh",
              folder),
        &port);
    Player *player = server_visit(folder, port, "-t", "play " CODE);
    await(player, "╭─");
    await(player, "esc skip");
    /* No colour was sent, which shows that PAM did set the environment. */
    assert_null(strstr(player->received.bytes, "8;5;"));
    player_free(player);
    server_stop(server);
}

RUN_TESTS(CASE(over_real_ssh_a_cut_connection_loses_nothing),
          CASE(the_block_forwards_nothing_and_drops_a_client_that_asks_for_nothing),
          CASE(under_pam_the_servers_locale_does_not_decide))
