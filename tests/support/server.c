#include "player.h"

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

Player *server_start(const char *folder, const char *wrapper, int *port) {
    if (access("/usr/sbin/sshd", X_OK) != 0) {
        fputs("Skipped: there is no sshd; install openssh-server to run this.\n", stderr);
        return NULL;
    }
    *port = free_port();
    Player *server =
        player_run((Setup){.columns = 200}, "exec %s sh src/packaging/serve.sh \"$MAZEPLAY\" %s %d",
                   wrapper, folder, *port);
    await(server, "Server listening on 127.0.0.1");
    return server;
}

Player *server_visit(const char *folder, int port, const char *options, const char *command) {
    return player_run(USUAL, "exec ssh -F %s/ssh_config -p %d %s 127.0.0.1 %s", folder, port,
                      options, command);
}

void server_stop(Player *server) {
    kill(server->pid, SIGTERM);
    await_exit(server);
    player_free(server);
}

Player *visit_on(Setup setup, const char *data, const char *key, const char *command,
                 const char *options) {
    char auth[PATH_SIZE] = "UNUSED=", wish[400], line[200];
    if (key) {
        put_file(path_in(data, key), PRINT(line, "publickey ssh-ed25519 %s\n", key));
        PRINT(auth, "SSH_USER_AUTH=%s", path_in(data, key));
    }
    setup.environment[0] = auth;
    setup.environment[1] = PRINT(wish, "SSH_ORIGINAL_COMMAND=%s", command);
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
