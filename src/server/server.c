/* server_run: checks the set-up, tells the organiser about it, and runs the dispatcher. */
#include "authorized_keys.h"
#include "dispatcher.h"
#include "events.h"
#include "host_key.h"
#include "listener.h"

#include <mazeplay/store.h>
#include <mazeplay/store/clock.h>
#include <mazeplay/store/rooms.h>

#include <string.h>
#include <unistd.h>

/* What the organiser is told at the start. */
typedef struct {
    Listener listener;
    char fingerprint[FINGERPRINT_SIZE];
    int key_count; /* of the --keys file */
} Startup;

bool server_database_path(char path[PATH_SIZE], const char *folder, Error *error) {
    /* The prefix keeps SQLite from taking a relative name for a URI. */
    print_to(path, PATH_SIZE, "%s%s/mazeplay.db", *folder == '/' ? "" : "./", folder);
    return strlen(path) + 1 < PATH_SIZE || fail(error, "the path of --data is too long");
}

static void print_access(FILE *out, const Startup *startup) {
    const Listener *listener = &startup->listener;
    if (listener->address.loopback)
        fputs("Only this machine can reach it. To let others in: --listen 0.0.0.0\n", out);
    else
        fprintf(out,
                "This opens port %d to everyone who can reach %s:\n"
                "your network, and the internet unless a firewall or a router is in the way.\n"
                "They get the game and nothing else: no shell, no files and no forwarding.\n"
                "It runs under this account, so a fault in it would expose the account.%s\n",
                listener->address.port,
                listener->any_address ? "any address of this machine" : "that address",
                geteuid() ? "" : "\nRoot is not needed: start it as another user.");
    if (startup->key_count)
        fprintf(out, "Only the listed keys are admitted, and no guests: %d key%s.\n",
                startup->key_count, plural((uint64_t)startup->key_count));
    else
        fputs("A player is known by their SSH key, and a visitor with none is a guest.\n"
              "To admit only the keys that a file lists: --keys FILE\n",
              out);
}

/* No line is longer than 80 columns, unless a path or a host name makes it so. */
static bool announce(const Startup *startup, const char *folder, Error *error) {
    const Address *address = &startup->listener.address;
    char host[256] = "";
    Output output;
    if (!startup->listener.any_address || gethostname(host, sizeof host - 1) != 0)
        PRINT(host, "%s", address->host);
    if (!output_open(&output, NULL, error)) return false;
    fprintf(output.stream,
            "mazeplay is listening on %s port %d.\n"
            "Players connect like this, for the menu or straight into a race:\n\n"
            "    ssh -t -p %d play@%s\n    ssh -t -p %d play@%s race\n\n"
            "Any user name works in place of play, and the command help lists all commands.\n"
            "Host key fingerprint: %s\n\n",
            address->host, address->port, address->port, host, address->port, host,
            startup->fingerprint);
    print_access(output.stream, startup);
    fprintf(output.stream,
            "\nPlayers and scores are kept in this folder:\n    %s\n"
            "To manage the server, see mazeplay host --help.\n"
            "Ctrl-C stops the server.\n",
            folder);
    return output_close(&output, true, error);
}

/* Opens the database once, so that a fault shows at start-up and no player waits for an upgrade. */
static bool check_database(const char *path, int quota_mb, Error *error) {
    Store *store = store_open_server(path, quota_mb, error);
    const bool ok = store && !store_problem(store, error);
    return (store_close(store, ok ? error : &(Error){.text = ""}) && ok) ||
           fail_at(error, "%s", path);
}

static bool check_keys(const char *path, int *count, Error *error) {
    Text file = {0}, problems = {0};
    bool ok = authorized_keys_read(path, &file, error);
    if (ok) *count = authorized_keys_check(&file, unix_seconds(), &problems);
    for (char *rest = problems.bytes; rest && *rest;)
        fprintf(stderr, "mazeplay: --keys: %s\n", split_field(&rest, '\n'));
    ok = ok && text_ok(&problems, error) &&
         (*count ||
          fail(error, "%s has no public key; put one on each line, as in authorized_keys", path));
    text_free(&file);
    text_free(&problems);
    return ok || fail_at(error, "--keys");
}

/* The system's configuration of libssh is not read, since it could name other host keys. */
static bool open_bind(ssh_bind *bind, Error *error) {
    return ((*bind = ssh.bind_new()) && ssh.bind_options_set(*bind, SSH_BIND_OPTIONS_PROCESS_CONFIG,
                                                             &(bool){false}) == SSH_OK) ||
           fail(error, "libssh cannot start a server");
}

bool server_run(const ServerConfig *given, Error *error) {
    char database[PATH_SIZE], program[PATH_SIZE] = "";
    ServerConfig config = *given;
    Service service = {.config = &config, .database = database};
    Startup startup = {0};
    if (!ssh_library_load(error)) return false;
    /* Where the system can say which file this is, the game is started from that. */
    if (readlink("/proc/self/exe", program, sizeof program - 1) > 0) config.program = program;
    bool ok = server_database_path(database, config.folder, error) &&
              (!config.keys || check_keys(config.keys, &startup.key_count, error)) &&
              open_bind(&service.bind, error) &&
              host_key_load(service.bind, config.folder, startup.fingerprint, error) &&
              check_database(database, config.quota_mb, error) && events_open(error) &&
              listener_open(&startup.listener, config.address, config.port, error);
    if (ok) rooms_remove_empty(config.folder);
    ok = ok && announce(&startup, config.folder, error) &&
         dispatcher_run(startup.listener.socket, &service, error);
    if (service.bind) ssh.bind_free(service.bind);
    return ok;
}
