#include "signals.h"

#include <mazeplay/base/wait.h>

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

static const int ENDING_SIGNALS[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGXCPU, END_SESSION_SIGNAL};
static const int WAKING_SIGNALS[] = {SIGWINCH, SIGCONT, SIGTSTP, NEWS_SIGNAL};
static const int CRASH_SIGNALS[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};

/* How each signal was handled before signals_catch; the two extra are SIGALRM and SIGTTOU. */
static struct {
    int number;
    struct sigaction action;
} earlier[COUNT(ENDING_SIGNALS) + COUNT(WAKING_SIGNALS) + COUNT(CRASH_SIGNALS) + 2];
static size_t earlier_count;

static const TerminalRestore *restore;
static int wake_pipe[2], dev_null;
static bool errors_on_terminal;
static volatile sig_atomic_t ending, continued, has_news;

static void on_waking(int number) {
    const int saved = errno;
    const char byte = (char)number;
    if (number == SIGCONT) continued = true;
    if (number == NEWS_SIGNAL) has_news = true;
    /* A full pipe has woken the loop already. */
    while (write(wake_pipe[1], &byte, 1) < 0 && errno == EINTR) continue;
    errno = saved;
}

void terminal_wake(void) {
    on_waking(0);
}

/* A repeated signal must not put the alarm off. */
static void on_ending(int number) {
    if (!ending) {
        ending = number;
        alarm(1);
    }
    on_waking(0);
}

/* The process should have ended by now. If the terminal has stopped reading, the process is
 * stuck in a write. That write restarts after this handler and then goes to /dev/null, so the
 * game is still saved. */
static void on_alarm(int number) {
    const int saved = errno;
    struct pollfd screen = {restore->file, POLLOUT, 0};
    if (poll_devices(&screen, 1, 0) == 0) {
        dup2(dev_null, STDOUT_FILENO);
        if (errors_on_terminal) dup2(dev_null, STDERR_FILENO);
        on_ending(number);
    }
    alarm(1);
    errno = saved;
}

void terminal_set_stall_timeout(int seconds) {
    if (!ending) alarm((unsigned)seconds + 1);
}

void send_restore_sequence(void) {
    while (write(STDOUT_FILENO, restore->sequence, strlen(restore->sequence)) < 0 && errno == EINTR)
        continue;
}

/* A screen may have asked the terminal something, and the reply must not reach the shell. */
static void on_crash(int number) {
    enum { REPLY_MS = 250 };
    if (*restore->sequence && poll(NULL, 0, REPLY_MS) == 0) tcflush(restore->file, TCIFLUSH);
    tcsetattr(restore->file, TCSANOW, &restore->modes);
    send_restore_sequence();
    raise(number);
}

static void handle(const int *numbers, size_t count, void (*handler)(int), unsigned flags) {
    struct sigaction action = {.sa_handler = handler, .sa_flags = (int)flags};
    sigemptyset(&action.sa_mask);
    for (size_t i = 0; i < count; i++) sigaction(numbers[i], &action, NULL);
}

/* Like handle, and remembers the earlier handlers for terminal_release_signals. */
static void take_over(const int *numbers, size_t count, void (*handler)(int), unsigned flags) {
    for (size_t i = 0; i < count && earlier_count < COUNT(earlier); i++) {
        earlier[earlier_count].number = numbers[i];
        sigaction(numbers[i], NULL, &earlier[earlier_count++].action);
    }
    handle(numbers, count, handler, flags);
}

bool signals_catch(const TerminalRestore *state, Error *error) {
    if (pipe(wake_pipe) != 0 || fcntl(wake_pipe[0], F_SETFL, O_NONBLOCK) != 0 ||
        fcntl(wake_pipe[1], F_SETFL, O_NONBLOCK) != 0)
        return fail(error, "cannot make a pipe: %s", strerror(errno));
    if ((dev_null = open("/dev/null", O_WRONLY | O_CLOEXEC)) < 0)
        return fail(error, "/dev/null: %s", strerror(errno));
    restore = state;
    errors_on_terminal = isatty(STDERR_FILENO);
    take_over(ENDING_SIGNALS, COUNT(ENDING_SIGNALS), on_ending, SA_RESTART);
    take_over(WAKING_SIGNALS, COUNT(WAKING_SIGNALS), on_waking, SA_RESTART);
    take_over(&(int){SIGALRM}, 1, on_alarm, SA_RESTART);
    take_over(&(int){SIGTTOU}, 1, SIG_DFL, 0);
    take_over(CRASH_SIGNALS, COUNT(CRASH_SIGNALS), on_crash, SA_RESETHAND);
    return true;
}

void signals_release_crashes(void) {
    handle(CRASH_SIGNALS, COUNT(CRASH_SIGNALS), SIG_DFL, 0);
}

void terminal_release_signals(void) {
    if (!earlier_count) return;
    alarm(0);
    while (earlier_count) {
        earlier_count--;
        sigaction(earlier[earlier_count].number, &earlier[earlier_count].action, NULL);
    }
    const int files[] = {wake_pipe[0], wake_pipe[1], dev_null, restore->file};
    for (size_t i = 0; i < COUNT(files); i++) close(files[i]);
}

int signals_file(void) {
    return wake_pipe[0];
}

Signals signals_take(void) {
    Signals signals = {0};
    for (char number; read(wake_pipe[0], &number, 1) == 1; signals.any = true) {
        signals.resized |= number == SIGWINCH;
        signals.continued |= number == SIGCONT;
        signals.suspend |= number == SIGTSTP;
    }
    return signals;
}

bool signals_take_news(void) {
    if (!has_news) return false;
    has_news = false;
    return true;
}

bool signals_ending(int *number) {
    *number =
        ending == SIGINT || ending == SIGALRM || ending == END_SESSION_SIGNAL ? 0 : (int)ending;
    return ending;
}

const char *signal_exit_message(int number, bool hosted) {
    if (number == SIGXCPU)
        return "This visit has used up its processor time. Connect again to go on.";
    return hosted && number == SIGTERM ? "The server is stopping. Goodbye, and come again!" : NULL;
}

void signals_suspend(bool whole_job) {
    handle(&(int){SIGTSTP}, 1, SIG_DFL, 0);
    kill(whole_job ? 0 : getpid(), SIGTSTP);
    handle(&(int){SIGTSTP}, 1, on_waking, SA_RESTART);
}

bool is_in_foreground(void) {
    const pid_t owner = tcgetpgrp(restore->file);
    return owner <= 0 || owner == getpgrp();
}

/* Setting the terminal's modes from the background would also stop the process, but over and
 * over, so it would never act on a SIGTERM. */
bool signals_await_foreground(void) {
    while (!ending && !is_in_foreground()) {
        continued = false;
        kill(getpid(), SIGTTOU);
        /* A job that has lost its shell is not stopped, and nobody can bring it forward. */
        if (!continued) on_ending(SIGHUP);
    }
    return !ending;
}
