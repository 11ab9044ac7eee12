#include "game_process.h"

#include "events.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

extern char **environ;

/* TZ comes from the server alone, or visitors could choose their day. */
static const char *const CLIENT_NAMES[CLIENT_VARIABLES] = {"TERM", "LANG", "LC_ALL", "LC_CTYPE",
                                                           "NO_COLOR"};
static const char *const SERVER_NAMES[] = {"HOME", "PATH", "TZ"};
enum { STREAMS = 3, EXEC_FAILED = 127 };

bool game_request_set(GameRequest *request, const char *name, const char *value) {
    for (size_t i = 0; i < CLIENT_VARIABLES; i++)
        if (strcmp(name, CLIENT_NAMES[i]) == 0 && strlen(value) < CLIENT_VALUE_SIZE) {
            PRINT(request->values[i], "%s", value);
            return true;
        }
    return false;
}

static bool write_auth_file(GameProcess *game, const char *key) {
    const int file = mkstemp(PRINT(game->auth_path, "/tmp/mazeplay-key.XXXXXX"));
    if (file < 0) {
        *game->auth_path = '\0';
        return false;
    }
    const bool written = dprintf(file, "publickey %s\n", key) > 0;
    return close(file) == 0 && written;
}

/* libssh does not pass on the modes of the client's terminal, so this one has the system's usual
 * ones. The game sets all that it needs. */
static bool open_terminal(GameProcess *game, const struct winsize *window, int ends[STREAMS]) {
    const char *name;
    return (game->output = posix_openpt(O_RDWR | O_NOCTTY)) >= 0 && prepare_file(game->output) &&
           (game->input = dup(game->output)) >= 0 && prepare_file(game->input) &&
           grantpt(game->output) == 0 && unlockpt(game->output) == 0 &&
           (name = ptsname(game->output)) && (ends[0] = open(name, O_RDWR | O_NOCTTY)) >= 0 &&
           (ends[1] = dup(ends[0])) >= 0 && (ends[2] = dup(ends[0])) >= 0 &&
           ioctl(ends[0], TIOCSWINSZ, window) == 0;
}

static bool open_pipe(int *reader, int *writer) {
    int files[2];
    if (pipe(files) != 0) return false;
    *reader = files[0];
    *writer = files[1];
    return true;
}

static bool open_pipes(GameProcess *game, int ends[STREAMS]) {
    return open_pipe(&ends[0], &game->input) && open_pipe(&game->output, &ends[1]) &&
           open_pipe(&game->errors, &ends[2]) && prepare_file(game->input) &&
           prepare_file(game->output) && prepare_file(game->errors);
}

static bool set_variable(const char *name, const char *value) {
    return !value || !*value || setenv(name, value, 1) == 0;
}

static bool replace_environment(const GameProcess *game, GameVisitor visitor,
                                const GameRequest *request) {
    static char *empty[] = {NULL};
    const char *kept[COUNT(SERVER_NAMES)];
    for (size_t i = 0; i < COUNT(kept); i++) kept[i] = getenv(SERVER_NAMES[i]);
    environ = empty;
    bool ok = set_variable("SSH_CONNECTION", visitor.connection) &&
              set_variable("SSH_USER_AUTH", game->auth_path) &&
              set_variable("SSH_ORIGINAL_COMMAND", request->command.bytes);
    for (size_t i = 0; i < COUNT(kept); i++) ok = ok && set_variable(SERVER_NAMES[i], kept[i]);
    for (size_t i = 0; i < CLIENT_VARIABLES; i++)
        ok = ok && set_variable(CLIENT_NAMES[i], request->values[i]);
    return ok;
}

static bool take_streams(const int ends[STREAMS], bool terminal) {
    if (terminal && ioctl(ends[0], TIOCSCTTY, 0) != 0) return false;
    for (int i = 0; i < STREAMS; i++)
        if (dup2(ends[i], i) < 0 || close(ends[i]) != 0) return false;
    return true;
}

static void exec_host(const ServerConfig *config) {
    char idle[16], quota[16];
    execlp(config->program, config->program, "host", "--data", config->folder, "--idle",
           PRINT(idle, "%d", config->idle_seconds), "--quota", PRINT(quota, "%d", config->quota_mb),
           config->log_addresses ? "--log-addresses" : (char *)NULL, (char *)NULL);
}

bool game_process_start(GameProcess *game, const ServerConfig *config, GameVisitor visitor,
                        const GameRequest *request, Error *error) {
    int ends[STREAMS] = {-1, -1, -1};
    pid_t child = -1;
    const bool ok = ((!*visitor.key || write_auth_file(game, visitor.key)) ||
                     fail(error, "the server cannot write to /tmp: %s", strerror(errno))) &&
                    ((request->terminal ? open_terminal(game, &request->window, ends)
                                        : open_pipes(game, ends)) ||
                     fail(error, "the server cannot open a %s: %s",
                          request->terminal ? "terminal" : "pipe", strerror(errno))) &&
                    ((child = fork_session()) >= 0 ||
                     fail(error, "the server cannot start a process: %s", strerror(errno)));
    if (child == 0) {
        if (take_streams(ends, request->terminal) && replace_environment(game, visitor, request))
            exec_host(config);
        perror("mazeplay: the server cannot start the game");
        _exit(EXEC_FAILED);
    }
    for (int i = 0; i < STREAMS; i++) close_file(&ends[i]);
    if (ok) game->pid = child;
    return ok;
}

void game_process_resize(const GameProcess *game, const struct winsize *window) {
    /* This fails only if the game has ended. */
    if (game->output >= 0) ioctl(game->output, TIOCSWINSZ, window);
}

static void reap(GameProcess *game, int options) {
    int status;
    if (!game->pid || waitpid(game->pid, &status, options) != game->pid) return;
    game->status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    game->pid = 0;
}

void game_process_check(GameProcess *game) {
    reap(game, WNOHANG);
}

void game_process_close(GameProcess *game) {
    if (game->pid) kill(game->pid, SIGHUP);
    close_file(&game->input);
    close_file(&game->output);
    close_file(&game->errors);
    reap(game, 0);
    if (*game->auth_path) unlink(game->auth_path);
    *game->auth_path = '\0';
}
