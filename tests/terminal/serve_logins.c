/* Who gets into `mazeplay serve`, and as whom, with OpenSSH, PuTTY and Dropbear. */
#include "player.h"
#include "stored.h"

#define CODE "wilson:12x7:3"
#define NO_KEY "-o BatchMode=no -o PubkeyAuthentication=no"
#define GUEST "Playing as a guest"
static const Setup WIDE = {.columns = 250};
static const char *const KEY_TYPES[] = {"ed25519", "rsa", "ecdsa"};

static void run_in(const char *folder, const char *command) {
    assert_exits_with(player_run(WIDE, "cd %s && %s", folder, command), 0, "");
}

/* Makes a key of each type, named after it. */
static void make_keys(const char *folder) {
    run_in(folder, "ssh-keygen -q -t ed25519 -N '' -f ed25519 &&"
                   " ssh-keygen -q -t rsa -m PEM -b 2048 -N '' -f rsa &&"
                   " ssh-keygen -q -t ecdsa -m PEM -b 384 -N '' -f ecdsa");
}

/* Names a key's player after its file. There is no server in this: `host` gets the key as sshd
 * would give it. */
static void register_key(const char *folder, const char *name) {
    char command[300];
    run_in(folder,
           PRINT(command,
                 "echo publickey $(cut -d' ' -f1,2 %s.pub) >auth && echo %s |"
                 " SSH_USER_AUTH=auth SSH_ORIGINAL_COMMAND=plain \"$MAZEPLAY\" host --data .",
                 name, name));
}

static void assert_greets(const char *folder, int port, const char *options, const char *text) {
    char all[2 * PATH_SIZE];
    assert_exits_with(server_visit(folder, port, PRINT(all, "-n %s", options), "plain"), 0, text);
}

static void assert_key_is(const char *folder, int port, const char *key, const char *name) {
    char options[PATH_SIZE], text[64];
    assert_greets(folder, port, PRINT(options, "-i %s/%s", folder, key),
                  PRINT(text, "Playing as %s.", name));
}

static void assert_denied(const char *folder, int port, const char *options) {
    assert_exits_with(server_visit(folder, port, options, "scores"), 255, "Permission denied");
}

TEST(a_key_gives_its_player_under_any_user_name_and_no_key_a_guest) {
    const char *folder = scratch_folder();
    char options[PATH_SIZE];
    int port;
    Player *server = server_start(folder, "", "", &port);
    if (!server) skip();
    make_keys(folder);
    for (size_t i = 0; i < COUNT(KEY_TYPES); i++) {
        register_key(folder, KEY_TYPES[i]);
        assert_key_is(folder, port, KEY_TYPES[i], KEY_TYPES[i]);
    }
    static const char *const users[] = {"root", "guest", "ann@corp.example"};
    for (size_t i = 0; i < COUNT(users); i++) {
        assert_greets(folder, port, PRINT(options, "-l %s -i %s/rsa", users[i], folder), "as rsa.");
        assert_greets(folder, port, PRINT(options, "-l %s " NO_KEY, users[i]), GUEST);
    }
    assert_denied(folder, port, "-o PubkeyAuthentication=no");
    await(server, "in BatchMode, ssh needs the user name nokey");
    assert_greets(folder, port, "-o PubkeyAuthentication=no -l nokey", GUEST);
    server_stop(server);
}

/* Given only the public half of a key, ssh offers it, cannot sign, and goes on. */
TEST(a_key_that_is_only_offered_gives_nothing) {
    const char *folder = scratch_folder();
    char options[2 * PATH_SIZE];
    int port;
    Player *server = server_start(folder, "", "", &port);
    if (!server) skip();
    make_keys(folder);
    register_key(folder, "ed25519");
    register_key(folder, "rsa");
    run_in(folder, "rm ed25519 player_key player_key.pub");
    assert_greets(folder, port,
                  PRINT(options, "-v -E %s/log -o BatchMode=no -i %s/ed25519.pub", folder, folder),
                  GUEST);
    run_in(folder, "grep 'Server accepts key.*ed25519.pub' log");
    assert_greets(folder, port, PRINT(options, "-i %s/ed25519.pub -i %s/rsa", folder, folder),
                  "as rsa.");
    assert_denied(folder, port, PRINT(options, "-i %s/ed25519.pub", folder));
    server_stop(server);
}

TEST(a_key_with_a_certificate_gives_the_player_of_the_key) {
    const char *folder = scratch_folder();
    char options[2 * PATH_SIZE];
    int port;
    Player *server = server_start(folder, "", "", &port);
    if (!server) skip();
    make_keys(folder);
    register_key(folder, "ed25519");
    run_in(folder, "ssh-keygen -q -s ecdsa -I work ed25519.pub");
    assert_greets(
        folder, port,
        PRINT(options, "-i %s/ed25519 -o CertificateFile=%s/ed25519-cert.pub", folder, folder),
        "as ed25519.");
    server_stop(server);
}

TEST(with_keys_only_listed_keys_are_admitted_and_the_file_is_read_each_time) {
    const char *folder = scratch_folder();
    char options[PATH_SIZE];
    int port;
    if (!has_program("ssh", "openssh-client")) skip();
    make_keys(folder);
    for (size_t i = 0; i < COUNT(KEY_TYPES); i++) register_key(folder, KEY_TYPES[i]);
    run_in(folder, "printf 'restrict %s\\r\\nverify-required %s\\r\\n' \"$(cat ed25519.pub)\""
                   " \"$(cat rsa.pub)\" >keys");
    Player *server = server_start(folder, "", PRINT(options, "--keys %s/keys", folder), &port);
    await(server, "no guests: 1 key.");
    assert_true(sees(server, "line 2 admits nobody: 'verify-required'"));
    assert_denied(folder, port, "");
    await(server, "refused a visitor with no key that --keys admits, who offered SHA256:");
    await(server, "; line 2 admits nobody");
    assert_denied(folder, port, NO_KEY " -o PreferredAuthentications=keyboard-interactive");
    assert_denied(folder, port, "-l nokey");
    assert_denied(folder, port, PRINT(options, "-i %s/rsa", folder));
    run_in(folder, "ssh-keygen -l -f rsa.pub | cut -d' ' -f2 >fingerprint");
    Text fingerprint = get_file(path_in(folder, "fingerprint"));
    await(server, trim(fingerprint.bytes));
    text_free(&fingerprint);
    assert_key_is(folder, port, "ed25519", "ed25519");
    run_in(folder, "\"$MAZEPLAY\" host --data . --log >log && ! grep 127.0.0.1 log &&"
                   " grep -F -f fingerprint log | grep 'Z refused a visitor'");
    assert_exits_with(server_visit(folder, port, PRINT(options, "-t -i %s/ed25519", folder), ""),
                      255, "PTY allocation request failed");
    run_in(folder, "printf 'from=\"127.0.0.0/31\" %s\\n' \"$(cat ecdsa.pub)\" >keys");
    assert_denied(folder, port, PRINT(options, "-i %s/ed25519", folder));
    assert_denied(folder, port, PRINT(options, "-b 127.0.0.2 -i %s/ecdsa", folder));
    /* The listed key comes after more than an sshd would look at. */
    run_in(folder, "for i in $(seq 12); do ssh-keygen -q -t ed25519 -N '' -f other$i &&"
                   " echo IdentityFile $PWD/other$i; done >>ssh_config &&"
                   " echo IdentityFile $PWD/ecdsa >>ssh_config");
    assert_greets(folder, port, "", "as ecdsa.");
    run_in(folder, "rm keys");
    assert_denied(folder, port, "");
    server_stop(server);
}

/* `client` is a command that takes -i, -t and the destination. Its keys end in `suffix`. */
static void try_client(const char *folder, const char *client, const char *suffix) {
    char text[64];
    for (size_t i = 0; i < COUNT(KEY_TYPES); i++) {
        register_key(folder, KEY_TYPES[i]);
        assert_exits_with(player_run(WIDE, "cd %s && %s -i %s%s any@127.0.0.1 plain </dev/null",
                                     folder, client, KEY_TYPES[i], suffix),
                          0, PRINT(text, "Playing as %s.", KEY_TYPES[i]));
    }
    assert_exits_with(player_run(WIDE, "cd %s && %s any@127.0.0.1 id", folder, client), 2,
                      "knows only");
    Player *guest =
        player_run(DEFAULT_SETUP, "cd %s && exec %s -t any@127.0.0.1 play " CODE, folder, client);
    await(guest, "Steps 0");
    walk_part(guest, CODE, 0, 5);
    resize_and_await(guest, 20, 45);
    walk(guest, route_of(CODE) + 5);
    await(guest, "Solved");
    quit(guest);
}

TEST(putty_gets_in_with_a_key_or_none) {
    const char *folder = scratch_folder();
    char client[200];
    int port;
    if (!has_program("plink", "putty-tools")) skip();
    Player *server = server_start(folder, "", "", &port);
    if (!server) skip();
    make_keys(folder);
    run_in(folder, "for key in ed25519 rsa ecdsa; do puttygen $key -o $key.ppk; done");
    try_client(folder,
               PRINT(client, "plink -batch -P %d -hostkey $(cut -d' ' -f2 host_key.pub)", port),
               ".ppk");
    server_stop(server);
}

TEST(dropbear_gets_in_with_a_key_or_none) {
    const char *folder = scratch_folder();
    char client[200];
    int port;
    if (!has_program("dbclient", "dropbear-bin")) skip();
    Player *server = server_start(folder, "", "", &port);
    if (!server) skip();
    make_keys(folder);
    run_in(folder, "for key in ed25519 rsa ecdsa; do"
                   " dropbearconvert openssh dropbear $key $key.db; done");
    try_client(folder, PRINT(client, "dbclient -y -y -p %d", port), ".db");
    server_stop(server);
}

RUN_TESTS(CASE(a_key_gives_its_player_under_any_user_name_and_no_key_a_guest),
          CASE(a_key_that_is_only_offered_gives_nothing),
          CASE(a_key_with_a_certificate_gives_the_player_of_the_key),
          CASE(with_keys_only_listed_keys_are_admitted_and_the_file_is_read_each_time),
          CASE(putty_gets_in_with_a_key_or_none), CASE(dropbear_gets_in_with_a_key_or_none))
