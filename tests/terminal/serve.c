/* `mazeplay serve`, with the real ssh. Every address here is the test's own server's. */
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
                sees(server, "Only this machine") && sees(server, "mazeplay host --help"));
    Text banner = {0};
    text_add(&banner, screen_text(server));
    for (char *rest = banner.bytes; rest;) {
        const char *line = split_field(&rest, '\n');
        REQUIRE(text_width(line) <= 80 || strcmp(line, folder) == 0, "too long: %s", line);
    }
    text_free(&banner);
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
    choose(elsewhere, "Workshop");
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
    /* With no command the game starts, and the client's own SSH_USER_AUTH is ignored. */
    Player *player = server_visit(folder, port, "-t -o SetEnv=SSH_USER_AUTH=/nowhere", "");
    await(player, "Pick a name");
    player_free(player);
    server_stop(server);
}

TEST(a_faulty_set_up_is_refused_at_the_start) {
    const char *folder = scratch_folder();
    if (!has_program("ssh-keygen", "openssh-client")) skip();
    make_key(path_in(folder, "friend"));
    static const char *const refusals[][3] = {
        {":", "--keys friend", "is a private key"},
        {"echo Port 22 >other", "--keys other", "has no public key"},
        {"printf '\\377\\376s\\0' >wide", "--keys wide", "is in UTF-16"},
        {"ssh-keygen -e -f friend >putty", "--keys putty", "ssh-keygen -i -f FILE converts it"},
        {":", "--keys none", "No such file"},
        {":", "--keys /dev/null", "must be an ordinary file"},
        {":", "--listen everyone", "takes an address"},
        {":", "--port 0", "from 1 to 65535"},
        {"install -m 644 friend host_key", "--data .", "chmod 600"},
        {"install -m 600 friend.pub host_key", "--data .", "is damaged or has a passphrase"}};
    for (size_t i = 0; i < COUNT(refusals); i++)
        assert_exits_with(player_run(WIDE, "cd %s && %s && exec \"$MAZEPLAY\" serve %s", folder,
                                     refusals[i][0], refusals[i][1]),
                          2, refusals[i][2]);
}

TEST(the_host_key_is_one_that_openssh_reads_and_writes) {
    const char *made = scratch_folder(), *given = scratch_folder();
    char command[2 * PATH_SIZE];
    int port;
    Player *server = server_start(made, "", "", &port);
    if (!server) skip();
    server_stop(server);
    assert_true(succeeds(PRINT(
        command, "cd %s && ssh-keygen -y -f host_key >public && grep -F -f public host_key.pub",
        made)));
    /* The client checks the server against the host_key.pub that ssh-keygen wrote. */
    make_key(path_in(given, "host_key"));
    Text before = get_file(path_in(given, "host_key.pub"));
    server = server_start(given, "", "", &port);
    assert_exits_with(server_visit(given, port, "", "scores"), 0, "No scores");
    server_stop(server);
    Text after = get_file(path_in(given, "host_key.pub"));
    assert_string_equal(before.bytes, after.bytes);
    text_free(&before);
    text_free(&after);
}

static void need_namespaces(void) {
    if (!geteuid() && succeeds("unshare -mn true")) return;
    fputs("Skipped: this needs root, and namespaces of its own.\n", stderr);
    skip();
}

/* The server runs in a namespace with no network, so nothing is really opened. */
TEST(it_says_what_listen_opens) {
    need_namespaces();
    Player *server = player_run(WIDE, "exec unshare -n \"$MAZEPLAY\" serve --listen 0.0.0.0");
    await(server, "This opens port 2222 to everyone who can reach any address");
    await(server, "Root is not needed");
    server_stop(server);
}

/* The account is made up, has no shell, and its new terminals do not belong to the group tty. */
TEST(it_needs_no_root_and_no_usual_account) {
    need_namespaces();
    if (!has_program("ssh", "openssh-client")) skip();
    char folder[] = "/tmp/mazeplay-XXXXXX", words[4 * PATH_SIZE];
    int port;
    assert_true(mkdtemp(folder) && chmod(folder, 0777) == 0);
    assert_true(succeeds(PRINT(words,
                               "cd %s && cp \"$MAZEPLAY\" /etc/passwd . &&"
                               " echo 'ann@corp.example:*:4321:4321::/:/bin/false' >>passwd",
                               folder)));
    Player *server = server_start(
        folder,
        PRINT(words,
              "unshare -m sh -c 'mount --bind %s/passwd /etc/passwd &&"
              " mount -t devpts -o newinstance,ptmxmode=666,mode=600 devpts /dev/pts &&"
              " mount --bind /dev/pts/ptmx /dev/ptmx && shift &&"
              " exec setpriv --reuid 4321 --regid 4321 --clear-groups %s/mazeplay \"$@\"' sh",
              folder, folder),
        "", &port);
    Player *player = server_visit(folder, port, "-t", "race");
    await(player, "Pick a name");
    press(player, "ann\r");
    await(player, "Waiting");
    quit(player);
    server_stop(server);
    assert_true(succeeds(PRINT(words, "rm -r %s", folder)));
}

TEST(hashes_of_addresses_expire_with_or_without_a_visit) {
    static const char add[] =
        "INSERT INTO arrivals VALUES (strftime('%s') - 3600, 1), (strftime('%s') - 3000, 10);"
        "INSERT INTO attempts VALUES ('address', 100, strftime('%s') - 60)",
                      sum[] =
                          "SELECT total(source) + (SELECT total(who) FROM attempts) FROM arrivals";
    const char *folder = scratch_folder();
    char database[PATH_SIZE];
    int port;
    MUST(store_close(open_store(PRINT(database, "%s/mazeplay.db", folder)), &error));
    sql_run(database, add);
    assert_exits_with(visit(folder, NULL, "scores", ""), 0, "No scores yet");
    assert_int_equal(sql_number(database, sum), 10);
    sql_run(database, add);
    Player *server = server_start(folder, "", "", &port);
    if (!server) skip();
    await_number(server, database, sum, 20);
    press(server, "\003");
    assert_exits_with(server, 0, "has stopped");
}

RUN_TESTS(CASE(hashes_of_addresses_expire_with_or_without_a_visit),
          CASE(friends_race_through_it_and_stopping_it_saves_every_game),
          CASE(no_shell_file_forwarding_or_subsystem_can_be_reached),
          CASE(a_faulty_set_up_is_refused_at_the_start),
          CASE(the_host_key_is_one_that_openssh_reads_and_writes), CASE(it_says_what_listen_opens),
          CASE(it_needs_no_root_and_no_usual_account))
