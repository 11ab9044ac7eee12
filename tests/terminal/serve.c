/* `mazeplay serve`, with real sshd and ssh. Every address here is the test's own server's. */
#include "racers.h"
#include "stored.h"

#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

#define CODE "wilson:12x7:3"
static const Setup WIDE = {.columns = 250};

static bool succeeds(const char *command) {
    Player *trial = player_run(WIDE, "%s", command);
    const bool ok = await_exit(trial) == 0;
    player_free(trial);
    return ok;
}

static void assert_fails(Player *player) {
    REQUIRE(await_exit(player) != 0, "it worked:\n%s", screen_text(player));
    player_free(player);
}

TEST(friends_race_through_it_and_stopping_it_saves_every_game) {
    const char *folder = scratch_folder();
    char text[PATH_SIZE], fingerprint[64];
    int port;
    Player *server = server_start(folder, "", "", &port);
    if (!server) skip();
    await(server, "Ctrl-C stops");
    assert_true(sees(server, PRINT(text, "ssh -t -p %d ", port)) &&
                sees(server, "Only this machine"));
    PRINT(fingerprint, "%.50s", strstr(screen_text(server), "SHA256:"));
    assert_exits_with(player_run(WIDE, "ssh-keygen -l -f %s/host_key.pub", folder), 0, fingerprint);
    assert_prints(DEFAULT_SETUP, PRINT(text, "serve --data %s --port %d", folder, port), 2,
                  "is in use");
    make_key(path_in(folder, "bob"));
    Player *ann = server_visit(folder, port, "-t", "race den " CODE),
           *bob = server_visit(folder, port, PRINT(text, "-t -i %s/bob", folder), "race den");
    await(ann, "Pick a name");
    press(ann, "ann\r");
    await(ann, "Waiting");
    await(bob, "Pick a name");
    press(bob, "bob\r\r");
    await(ann, "2 bob");
    press(ann, "\r");
    await(ann, "Steps 0");
    walk(ann, route_of(CODE));
    await(bob, "ann has finished");
    quit(bob);
    await(ann, "too fast");
    quit(ann);
    ann = server_visit(folder, port, "-t", "play " CODE);
    await(ann, "Steps 0");
    walk_part(ann, CODE, 0, 7);
    Player *elsewhere = visit(folder, NULL, "", "");
    await(elsewhere, "q quit");
    press(server, "\003");
    await(ann, "The server is stopping");
    await_exit(ann);
    assert_terminal_restored(ann);
    player_free(ann);
    assert_exits_with(server, 0, "has stopped");
    choose(elsewhere, "Free play");
    await(elsewhere, "Algorithm");
    quit(elsewhere);
    assert_int_equal(sql_number(path_in(folder, "mazeplay.db"), "SELECT steps FROM games"), 7);
    server = server_start(folder, "", "", &port);
    await(server, fingerprint);
    server_stop(server);
}

TEST(no_shell_file_forwarding_or_subsystem_can_be_reached) {
    const char *folder = scratch_folder();
    char words[3 * PATH_SIZE], made[PATH_SIZE];
    int port;
    Player *server = server_start(folder, "", "", &port);
    if (!server) skip();
    PRINT(made, "%s/made", folder);
    static const char *const commands[] = {"touch %s", "'race a; touch %s'", "'$(touch %s)'",
                                           "scp -t %s", "play %s"};
    for (size_t i = 0; i < COUNT(commands); i++) {
        const char *placeholder = strstr(commands[i], "%s");
        PRINT(words, "%.*s%s%s", (int)(placeholder - commands[i]), commands[i], made,
              placeholder + 2);
        assert_exits_with(server_visit(folder, port, "-t", words), 2, "mazeplay: ");
    }
    assert_exits_with(server_visit(folder, port, "-s", "sftp"), 255, "subsystem request failed");
    for (int old = 0; old < 2; old++)
        assert_fails(player_run(WIDE, "scp %s -F %s/ssh_config 127.0.0.1:%s/host_key %s",
                                old ? "-O" : "", folder, folder, made));
    assert_exits_with(server_visit(folder, port, PRINT(words, "-W 127.0.0.1:%d", port), ""), 255,
                      "forwarding failed");
    assert_exits_with(
        server_visit(folder, port,
                     PRINT(words, "-N -o ExitOnForwardFailure=yes -R 0:127.0.0.1:%d", port), ""),
        255, "forwarding failed");
    assert_exits_with(
        server_visit(folder, port,
                     PRINT(words, "-N -o ExitOnForwardFailure=yes -R %s:127.0.0.1:%d", made, port),
                     ""),
        255, "forwarding failed");
    assert_false(path_exists(made));
    assert_exits_with(server_visit(folder, port, "-l nobody", ""), 255, "Permission denied");
    /* With no command the game starts, and the client's own SSH_USER_AUTH is ignored. */
    Player *player = server_visit(folder, port, "-t -o SetEnv=SSH_USER_AUTH=/nowhere", "");
    await(player, "Pick a name");
    player_free(player);
    server_stop(server);
}

TEST(with_keys_only_listed_keys_are_admitted) {
    const char *folder = scratch_folder();
    char options[PATH_SIZE], words[2 * PATH_SIZE];
    int port;
    if (access("/usr/sbin/sshd", X_OK) != 0) skip();
    make_key(path_in(folder, "friend"));
    Player *server =
        server_start(folder, "", PRINT(options, "--keys %s/friend.pub", folder), &port);
    await(server, "1 key.");
    assert_exits_with(server_visit(folder, port, "", "scores"), 255, "Permission denied");
    assert_exits_with(server_visit(folder, port, PRINT(options, "-i %s/friend", folder), "scores"),
                      0, "No scores");
    server_stop(server);
    static const char *const refusals[][2] = {
        {"--keys friend", "is a private key"}, {"--keys ssh_config", "has no public key"},
        {"--keys none", "No such file"},       {"--listen everyone", "takes an address"},
        {"--port 0", "from 1 to 65535"},       {"--data \"it's\"", "with a quote"}};
    for (size_t i = 0; i < COUNT(refusals); i++)
        assert_exits_with(player_run(WIDE, "%s",
                                     PRINT(words, "cd %s && exec \"$MAZEPLAY\" serve %s", folder,
                                           refusals[i][0])),
                          2, refusals[i][1]);
}

static void need_namespaces(void) {
    if (!geteuid() && access("/usr/sbin/sshd", X_OK) == 0 && succeeds("unshare -mn true")) return;
    fputs("Skipped: this needs root, sshd, and namespaces of its own.\n", stderr);
    skip();
}

/* The server runs in a namespace with no network, so nothing is really opened. */
TEST(it_says_what_listen_opens_and_what_to_do_with_no_sshd) {
    need_namespaces();
    Player *server = player_run(WIDE, "exec unshare -n \"$MAZEPLAY\" serve --listen 0.0.0.0");
    await(server, "This opens port 2222 to everyone who can reach any address");
    await(server, "Root is not needed");
    server_stop(server);
    assert_exits_with(
        player_run(
            WIDE,
            "unshare -m sh -c 'mount --bind /dev/null /usr/sbin/sshd && exec \"$MAZEPLAY\" serve'"),
        2, "install openssh-server");
}

/* Starts the server as a made-up account, with a /dev/pts of its own mounted with these options. */
static Player *serve_as_player(const char *folder, const char *devpts_options, int *port) {
    char wrapper[4 * PATH_SIZE];
    Player *server = server_start(
        folder,
        PRINT(wrapper,
              "unshare -m sh -c 'mount --bind %s/passwd /etc/passwd &&"
              " mount -t devpts -o newinstance,ptmxmode=666,%s devpts /dev/pts &&"
              " mount --bind /dev/pts/ptmx /dev/ptmx && shift &&"
              " exec setpriv --reuid 4321 --regid 4321 --clear-groups %s/mazeplay \"$@\"' sh",
              folder, devpts_options, folder),
        "", port);
    await(server, "Ctrl-C stops");
    return server;
}

/* This is for root. Any other user has shown the same by running the tests above. */
TEST(it_needs_no_root) {
    need_namespaces();
    char folder[] = "/tmp/mazeplay-XXXXXX", words[2 * PATH_SIZE];
    int port;
    assert_true(mkdtemp(folder) && chmod(folder, 0777) == 0);
    assert_true(succeeds(PRINT(words,
                               "cd %s && cp \"$MAZEPLAY\" /etc/passwd . &&"
                               " echo 'player:*:4321:4321::/:/bin/sh' >>passwd",
                               folder)));
    Player *server = serve_as_player(folder, "gid=5,mode=620", &port);
    assert_true(sees(server, "player@127.0.0.1 race") && !sees(server, "Warning"));
    Player *player = server_visit(folder, port, "-t -l player", "race");
    await(player, "Pick a name");
    press(player, "ann\r");
    await(player, "Waiting");
    quit(player);
    server_stop(server);
    server = serve_as_player(folder, "mode=600", &port);
    assert_true(sees(server, "ssh -t will fail here"));
    server_stop(server);
    assert_true(succeeds(PRINT(words, "rm -r %s", folder)));
}

RUN_TESTS(CASE(friends_race_through_it_and_stopping_it_saves_every_game),
          CASE(no_shell_file_forwarding_or_subsystem_can_be_reached),
          CASE(with_keys_only_listed_keys_are_admitted),
          CASE(it_says_what_listen_opens_and_what_to_do_with_no_sshd), CASE(it_needs_no_root))
