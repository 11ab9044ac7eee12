#include "events.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

static const int SIGNALS[] = {SIGCHLD, SIGINT, SIGTERM, SIGHUP, SIGQUIT};
static int wake_pipe[2] = {-1, -1};
static volatile sig_atomic_t stopping;

bool prepare_file(int file) {
    return fcntl(file, F_SETFD, FD_CLOEXEC) == 0 && fcntl(file, F_SETFL, O_NONBLOCK) == 0;
}

void close_file(int *file) {
    if (*file >= 0) close(*file);
    *file = -1;
}

static void on_signal(int number) {
    const int saved = errno;
    if (number != SIGCHLD) stopping = true;
    /* A full pipe is readable already. */
    while (write(wake_pipe[1], "", 1) < 0 && errno == EINTR) continue;
    errno = saved;
}

bool events_open(Error *error) {
    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART}, before;
    if (pipe(wake_pipe) != 0 || !prepare_file(wake_pipe[0]) || !prepare_file(wake_pipe[1]))
        return fail(error, "cannot make a pipe: %s", strerror(errno));
    sigemptyset(&action.sa_mask);
    signal(SIGPIPE, SIG_IGN);
    /* Under nohup, SIGHUP stays ignored. */
    for (size_t i = 0; i < COUNT(SIGNALS); i++)
        if (SIGNALS[i] != SIGHUP || sigaction(SIGHUP, NULL, &before) != 0 ||
            before.sa_handler != SIG_IGN)
            sigaction(SIGNALS[i], &action, NULL);
    return true;
}

int events_file(void) {
    return wake_pipe[0];
}

void events_clear(void) {
    char bytes[256];
    while (read(wake_pipe[0], bytes, sizeof bytes) > 0) continue;
}

bool stop_was_requested(void) {
    return stopping;
}

pid_t fork_session(void) {
    sigset_t all, before;
    /* Signals wait meanwhile, or the parent's handler could swallow one that is for the child. */
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    const pid_t child = fork();
    if (child == 0) {
        setsid();
        for (size_t i = 0; i < COUNT(SIGNALS); i++) signal(SIGNALS[i], SIG_DFL);
        signal(SIGPIPE, SIG_DFL);
        close_file(&wake_pipe[0]);
        close_file(&wake_pipe[1]);
        sigemptyset(&before);
    }
    sigprocmask(SIG_SETMASK, &before, NULL);
    return child;
}
