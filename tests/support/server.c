/* Starts servers on loopback and connects to them, or runs `mazeplay host` without sshd. */
#include "player.h"

#include <fcntl.h>
#include <netinet/in.h>
#include <signal.h>
#include <sys/socket.h>
#include <unistd.h>

static int free_port(void) {
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    const int listener = socket(AF_INET, SOCK_STREAM, 0);
    REQUIRE(listener >= 0 && bind(listener, (struct sockaddr *)&address, size) == 0 &&
                getsockname(listener, (struct sockaddr *)&address, &size) == 0,
            "no port on loopback");
    close(listener);
    return ntohs(address.sin_port);
}

void make_key(const char *path) {
    if (path_exists(path)) return;
    assert_exits_with(
        player_run((Setup){.home = "/"}, "exec ssh-keygen -q -t ed25519 -N '' -f %s", path), 0, "");
}

bool has_program(const char *name, const char *package) {
    Player *search = player_run(DEFAULT_SETUP, "test -x \"$(command -v %s)\"", name);
    const bool found = await_exit(search) == 0;
    player_free(search);
    if (!found)
        fprintf(stderr, "Skipped: there is no %s; install %s to run this.\n", name, package);
    return found;
}

/* Waits until the server listens, and writes the client's configuration. The host key goes into
 * known_hosts, so that ssh checks it. */
static Player *set_up_client(Player *server, const char *folder, int port) {
    char line[2 * PATH_SIZE];
    await(server, "listening on ");
    Text key = get_file(path_in(folder, "host_key.pub"));
    put_file(path_in(folder, "known_hosts"), PRINT(line, "[127.0.0.1]:%d %s", port, key.bytes));
    text_free(&key);
    make_key(path_in(folder, "player_key"));
    put_file(path_in(folder, "ssh_config"),
             PRINT(line,
                   "Port %d\nIdentityFile %s/player_key\nIdentitiesOnly yes\nBatchMode yes\n"
                   "UserKnownHostsFile %s/known_hosts\nSendEnv LANG LC_ALL LC_CTYPE NO_COLOR\n",
                   port, folder, folder));
    return server;
}

Player *server_start(const char *folder, const char *wrapper, const char *options, int *port) {
    if (!has_program("ssh", "openssh-client")) return NULL;
    *port = free_port();
    return set_up_client(player_run((Setup){.columns = 200},
                                    "exec %s \"$MAZEPLAY\" serve --data %s --port %d %s", wrapper,
                                    folder, *port, options),
                         folder, *port);
}

Player *manual_sshd_start(const char *folder, const char *wrapper, int *port) {
    if (!has_program("/usr/sbin/sshd", "openssh-server")) return NULL;
    *port = free_port();
    return set_up_client(player_run((Setup){.columns = 200},
                                    "exec %s sh tests/support/block.sh \"$MAZEPLAY\" %s %d",
                                    wrapper, folder, *port),
                         folder, *port);
}

Player *server_visit(const char *folder, int port, const char *options, const char *command) {
    return player_run((Setup){.home = folder}, "exec ssh -F %s/ssh_config -p %d %s 127.0.0.1 %s",
                      folder, port, options, command);
}

int server_connect(int port) {
    const struct sockaddr_in address = {.sin_family = AF_INET,
                                        .sin_port = htons((uint16_t)port),
                                        .sin_addr = {htonl(INADDR_LOOPBACK)}};
    const int file = socket(AF_INET, SOCK_STREAM, 0);
    REQUIRE(file >= 0 && fcntl(file, F_SETFD, FD_CLOEXEC) == 0 &&
                connect(file, (const struct sockaddr *)&address, sizeof address) == 0,
            "cannot connect");
    return file;
}

void server_stop(Player *server) {
    kill(server->pid, SIGTERM);
    await_exit(server);
    player_free(server);
}

Player *visit_on(Setup setup, const char *data, const char *key, const char *command,
                 const char *options) {
    char auth[PATH_SIZE] = "UNUSED=", request[400], line[200];
    if (key) {
        put_file(path_in(data, key), PRINT(line, "publickey ssh-ed25519 %s\n", key));
        PRINT(auth, "SSH_USER_AUTH=%s", path_in(data, key));
    }
    setup.environment[0] = auth;
    setup.environment[1] = PRINT(request, "SSH_ORIGINAL_COMMAND=%s", command);
    return player_start(setup, "host --data %s %s", data, options);
}

Player *visit_as(const char *data, const char *name, const char *command) {
    Player *player = visit(data, name, command, "");
    await(player, "Pick a name");
    press(player, name);
    press(player, "\r");
    await(player, "q quit");
    return player;
}
