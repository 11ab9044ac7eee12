/* What `mazeplay serve` carries between a client and its game, and its limits on connections. Every
 * address here is the test's own server's. */
#include "child.h"
#include "processes.h"
#include "stored.h"

#include <mazeplay/store/serve_limits.h>

#include <dirent.h>
#include <libssh/libssh.h>
#include <poll.h>
#include <signal.h>
#include <unistd.h>

#define CODE "wilson:12x7:3"
#define SSH "ssh -F %s/ssh_config"
enum { CROWD = 400 };
static const Setup WIDE = {.columns = 250};

static Player *start_or_skip(const char *folder, const char *wrapper, const char *options,
                             int *port) {
    Player *server = server_start(folder, wrapper, options, port);
    if (server) return server;
    skip();
    abort();
}

static void assert_holds_no_socket_or_key(pid_t process) {
    char path[300];
    DIR *files = opendir(PRINT(path, "/proc/%d/fd", (int)process));
    REQUIRE(files, "no %s", path);
    for (const struct dirent *file; (file = readdir(files));) {
        char target[PATH_SIZE] = "";
        if (readlinkat(dirfd(files), file->d_name, target, sizeof target - 1) < 0) continue;
        assert_lacks(target, "socket:");
        assert_lacks(target, "ptmx");
        assert_lacks(target, "host_key");
    }
    closedir(files);
    Text maps = get_file(PRINT(path, "/proc/%d/maps", (int)process));
    assert_lacks(maps.bytes, "libssh");
    text_free(&maps);
}

TEST(the_game_gets_what_sshd_would_give_it_and_no_more) {
    const char *folder = scratch_folder();
    char key_file[64];
    int port;
    Player *server = start_or_skip(folder, "env TZ=Asia/Tokyo SECRET=1", "", &port);
    Player *player = server_visit(
        folder, port, "-t -b 127.0.0.9 -o 'SetEnv=TZ=UTC NO_COLOR=1 LD_BIND_NOW=1'", "play " CODE);
    await(player, "Pick a name");
    const pid_t game = only_child(only_child(server->pid));
    Text environment = environment_of(game);
    static const char *const expected[] = {"TZ=Asia/Tokyo\n", "NO_COLOR=1\n",
                                           "TERM=xterm-256color\n", "SSH_CONNECTION=127.0.0.9 ",
                                           "SSH_USER_AUTH=/"};
    for (size_t i = 0; i < COUNT(expected); i++) assert_has(environment.bytes, expected[i]);
    assert_lacks(environment.bytes, "SECRET");
    assert_lacks(environment.bytes, "LD_BIND_NOW");
    assert_holds_no_socket_or_key(game);
    const char *name = strstr(environment.bytes, "SSH_USER_AUTH=") + strlen("SSH_USER_AUTH=");
    assert_true(path_exists(PRINT(key_file, "%.*s", (int)strcspn(name, "\n"), name)));
    text_free(&environment);
    press(player, "ann\r");
    await(player, "Steps 0");
    resize_and_await(player, 40, 120);
    walk_part(player, CODE, 0, 4);
    /* The client is killed. Its game is saved, and nothing is left behind. */
    player_free(player);
    await_children(server->pid, 0);
    assert_false(path_exists(key_file));
    assert_int_equal(sql_number(path_in(folder, "mazeplay.db"), "SELECT steps FROM games"), 4);
    server_stop(server);
}

TEST(without_a_terminal_errors_and_the_exit_status_come_apart) {
    const char *folder = scratch_folder();
    int port;
    Player *server = start_or_skip(folder, "", "--idle 0", &port);
    assert_exits_with(player_run(WIDE, SSH " 127.0.0.1 daily >/dev/null", folder), 2, "ssh -t");
    assert_exits_with(player_run(WIDE, SSH " 127.0.0.1 scores 2>/dev/null", folder), 0,
                      "No scores");
    assert_exits_with(player_run(WIDE, SSH " 127.0.0.1 $(seq 30000)", folder), 2,
                      "a command of at most");
    server_stop(server);
}

/* The shell reads a byte at a time, so the answers to the short lines hold the game up, while the
 * long ones are more than the server may hold. libssh 0.9 can lose track of the client's window
 * during a key exchange, so there is none with that. */
TEST(much_input_and_output_pass_a_slow_reader_and_new_keys_whole) {
    const char *folder = scratch_folder();
    int port;
    Player *server = start_or_skip(folder, "", "", &port);
    assert_exits_with(
        player_run(WIDE,
                   "{ yes look | head -n 10000; yes \"look$(printf %%10000s)\" | head -n 4000; } |"
                   " { " SSH " -l nokey -o RekeyLimit=%s 127.0.0.1 json play " CODE
                   "; echo status $?; } | { n=0; while read -r line; do"
                   " case $line in *'\"board\":'*'}') n=$((n + 1)) ;; esac; last=$line;"
                   " done; echo \"$n boards, $last.\"; }",
                   folder, LIBSSH_VERSION_INT < SSH_VERSION_INT(0, 10, 0) ? "1G" : "2M"),
        0, "14001 boards, status 0.");
    server_stop(server);
}

TEST(stopping_saves_the_game_of_a_client_that_does_not_answer) {
    const char *folder = scratch_folder();
    int port;
    Player *server = start_or_skip(folder, "", "", &port);
    Player *player = server_visit(folder, port, "-t", "play " CODE);
    await(player, "Pick a name");
    press(player, "ann\r");
    await(player, "Steps 0");
    walk_part(player, CODE, 0, 6);
    kill(player->pid, SIGSTOP);
    kill(server->pid, SIGTERM);
    assert_int_equal(await_exit(server), 0);
    assert_false(sees(server, "cut off"));
    assert_int_equal(sql_number(path_in(folder, "mazeplay.db"), "SELECT steps FROM games"), 6);
    player_free(player);
    player_free(server);
}

TEST(a_shared_connection_has_one_session_at_a_time) {
    const char *folder = scratch_folder();
    char options[PATH_SIZE];
    int port;
    Player *server = start_or_skip(folder, "", "", &port);
    Player *master = server_visit(
        folder, port,
        PRINT(options, "-N -M -S %s/m -o PermitLocalCommand=yes -o 'LocalCommand=echo ready'",
              folder),
        "");
    await(master, "ready");
    /* With this proxy, ssh cannot fall back on a connection of its own. */
    PRINT(options, "-t -S %s/m -o ProxyCommand=false", folder);
    assert_exits_with(server_visit(folder, port, options, "scores"), 0, "No scores");
    Player *player = server_visit(folder, port, options, "");
    await(player, "Pick a name");
    assert_exits_with(server_visit(folder, port, options, "scores"), 255, "refused");
    player_free(player);
    player_free(master);
    server_stop(server);
}

/* Returns what comes next, which is empty once the server has closed the connection. */
static const char *receive(int file) {
    static char bytes[4096];
    REQUIRE(poll(&(struct pollfd){file, POLLIN, 0}, 1, TEST_TIMEOUT_MS) == 1, "nothing came");
    const ssize_t got = read(file, bytes, sizeof bytes - 1);
    bytes[MAX(got, 0)] = '\0';
    return bytes;
}

TEST(silent_connections_get_few_processes_keep_nobody_out_and_are_closed) {
    const char *folder = scratch_folder();
    int port, crowd[CROWD];
    Player *server = start_or_skip(folder, "", "", &port);
    /* A client may wait for the server to speak first. */
    assert_has(receive(crowd[0] = server_connect(port)), "SSH-2.0-");
    for (int i = 1; i < CROWD; i++) crowd[i] = server_connect(port);
    Player *player = server_visit(folder, port, "-t", "");
    await(player, "Pick a name");
    await(server, "dropped to make room");
    /* One that has been dropped is counted until it has been waited for. */
    assert_in_range(children_of(server->pid, NULL, 0), 1, 2 * SERVE_SILENT_LOGINS + 1);
    for (int i = 0; i < CROWD; i++) {
        while (*receive(crowd[i])) continue;
        close(crowd[i]);
    }
    await_children(server->pid, 1);
    press(player, "ann\r");
    await(player, "q quit");
    quit(player);
    server_stop(server);
}

TEST(logins_that_stall_give_way_to_a_player) {
    const char *folder = scratch_folder();
    int port, crowd[CROWD];
    Player *server = start_or_skip(folder, "", "", &port);
    for (int i = 0; i < CROWD; i++)
        assert_true(dprintf(crowd[i] = server_connect(port), "SSH-2.0-stalled\r\n") > 0);
    await_children(server->pid, SERVE_LOGINS);
    assert_exits_with(server_visit(folder, port, "", "scores"), 0, "No scores");
    await(server, "dropped to make room");
    assert_false(strstr(strstr(screen_text(server), "Ctrl-C stops"), "127.0.0"));
    for (int i = 0; i < CROWD; i++) close(crowd[i]);
    await_children(server->pid, 0);
    server_stop(server);
}

/* Loopback has no such limit, so this needs a network namespace with other addresses. */
TEST(one_address_has_only_so_many_connections) {
    const char *folder = scratch_folder();
    Player *trial = player_run(WIDE, "unshare -n ip link set lo up");
    const bool possible = await_exit(trial) == 0;
    player_free(trial);
    if (!possible) {
        fputs("Skipped: this needs root, ip, and a namespace of its own.\n", stderr);
        skip();
    }
    int port;
    Player *server = start_or_skip(folder,
                                   "unshare -n sh -c 'ip link set lo up && ip address add"
                                   " 192.0.2.1/24 dev lo && exec \"$@\"' sh",
                                   "", &port);
    char client[2 * PATH_SIZE];
    PRINT(client, "nsenter -t %d -n " SSH " -l nokey -b 192.0.2", (int)server->pid, folder);
    Child *visitors[SERVE_CONNECTIONS_PER_ADDRESS];
    for (size_t i = 0; i < SERVE_CONNECTIONS_PER_ADDRESS; i++)
        visitors[i] = child_run(folder, "exec %s.7 127.0.0.1 json play " CODE, client);
    for (size_t i = 0; i < SERVE_CONNECTIONS_PER_ADDRESS; i++) child_await(visitors[i], "board");
    assert_exits_with(player_run(WIDE, "%s.7 127.0.0.1 scores", client), 2, "from one address");
    await(server, "refused a visitor");
    assert_exits_with(player_run(WIDE, "%s.8 127.0.0.1 scores", client), 0, "No scores");
    for (size_t i = 0; i < SERVE_CONNECTIONS_PER_ADDRESS; i++)
        assert_int_equal(child_finish(visitors[i], 1), 0);
    await_children(server->pid, 0);
    assert_exits_with(player_run(WIDE, "%s.7 127.0.0.1 scores", client), 0, "No scores");
    server_stop(server);
}

RUN_TESTS(CASE(the_game_gets_what_sshd_would_give_it_and_no_more),
          CASE(without_a_terminal_errors_and_the_exit_status_come_apart),
          CASE(much_input_and_output_pass_a_slow_reader_and_new_keys_whole),
          CASE(stopping_saves_the_game_of_a_client_that_does_not_answer),
          CASE(a_shared_connection_has_one_session_at_a_time),
          CASE(silent_connections_get_few_processes_keep_nobody_out_and_are_closed),
          CASE(logins_that_stall_give_way_to_a_player),
          CASE(one_address_has_only_so_many_connections))
