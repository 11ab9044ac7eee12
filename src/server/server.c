/* server_run: checks the set-up, tells the administrator about it, and runs the listener. */
#include "listener.h"
#include "sshd.h"

#include <mazeplay/store.h>
#include <mazeplay/store/rooms.h>

#include <poll.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

bool server_database_path(char path[PATH_SIZE], const char *folder, Error *error) {
    /* The prefix keeps SQLite from taking a relative name for a URI. */
    print_to(path, PATH_SIZE, "%s%s/mazeplay.db", *folder == '/' ? "" : "./", folder);
    return strlen(path) + 1 < PATH_SIZE || fail(error, "the path of --data is too long");
}

static void print_access(FILE *out, const Listener *listener, const Sshd *sshd, int port) {
    if (listener->loopback)
        fputs("Only this machine can reach it. To let others in: --listen 0.0.0.0\n", out);
    else
        fprintf(out,
                "This opens port %d to everyone who can reach %s:\n"
                "your network, and the internet unless a firewall or a router is in the way.\n"
                "They get the game and nothing else: no shell, no files and no forwarding.\n"
                "sshd and the game run as %s, so a fault in either would expose that account.%s\n",
                port, listener->any_address ? "any address of this machine" : listener->address,
                sshd->user, geteuid() ? "" : "\nRoot is not needed: start it as another user.");
    if (sshd->key_count)
        fprintf(out, "Only the listed keys are admitted: %d key%s.\n", sshd->key_count,
                plural((uint64_t)sshd->key_count));
    else fputs("Any SSH key is admitted; --keys FILE admits only those that it lists.\n", out);
}

static bool announce(const Listener *listener, const Sshd *sshd, const char *folder, int port,
                     Error *error) {
    char host[256] = "";
    Output output;
    if (!listener->any_address || gethostname(host, sizeof host - 1) != 0)
        PRINT(host, "%s", listener->address);
    if (!output_open(&output, NULL, error)) return false;
    fprintf(output.stream,
            "mazeplay is listening on %s port %d. For the menu, or straight into a race:\n\n"
            "    ssh -t -p %d %s@%s\n    ssh -t -p %d %s@%s race\n\n"
            "The host key's fingerprint is %s\n"
            "A player needs an SSH key; ssh-keygen makes one.\n",
            listener->address, port, port, sshd->user, host, port, sshd->user, host,
            sshd->fingerprint);
    print_access(output.stream, listener, sshd, port);
    if (!sshd_can_give_terminals())
        fputs("Warning: ssh -t will fail here, for new terminals do not belong to the group tty.\n"
              "Join that group, or have /dev/pts mounted with the usual gid=5,mode=620.\n",
              output.stream);
    fprintf(output.stream, "Players and scores are kept in %s\nCtrl-C stops the server.\n", folder);
    return output_close(&output, true, error);
}

/* Opens the database once, so that a fault shows at start-up and no player waits for an upgrade. */
static bool check_database(const char *folder, int quota_mb, Error *error) {
    char path[PATH_SIZE];
    if (!server_database_path(path, folder, error)) return false;
    Store *store = store_open_server(path, quota_mb, error);
    const bool ok = store && !store_problem(store, error);
    return (store_close(store, ok ? error : &(Error){.text = ""}) && ok) ||
           fail_at(error, "%s", path);
}

/* Asks each game of this server to end, and waits while they restore their terminals and save.
 * Games that came in through another server on the same folder are left alone. */
static void end_games(void *context) {
    enum { MAX_POLLS = 150, POLL_MS = 20 };
    const RoomDirectory *directory = context;
    const uint32_t server = (uint32_t)getpid();
    pid_t games[MAX_VISITORS];
    for (int i = rooms_find_games(directory, server, games); i--;) kill(games[i], SIGTERM);
    for (int polls = MAX_POLLS; polls-- && rooms_find_games(directory, server, games);)
        poll(NULL, 0, POLL_MS);
}

static bool serve(const Listener *listener, const Sshd *sshd, const ServerConfig *config,
                  Error *error) {
    RoomDirectory directory;
    rooms_open_directory(&directory, config->folder);
    const bool ok = listener_run(listener, sshd->argv, end_games, &directory, error);
    /* Again, for anyone who was still logging in the first time. */
    end_games(&directory);
    return ok;
}

bool server_run(const ServerConfig *config, Error *error) {
    Sshd sshd;
    Listener listener;
    const bool ok = sshd_prepare(&sshd, config, error) &&
                    check_database(config->folder, config->quota_mb, error) &&
                    listener_open(&listener, config->address, config->port, error) &&
                    announce(&listener, &sshd, config->folder, config->port, error) &&
                    serve(&listener, &sshd, config, error);
    sshd_free(&sshd);
    return ok;
}
