#include "line_buffer.h"
#include "signals.h"

#include <mazeplay/base/wait.h>

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* How long the rest of a key or a word may take over a slow link. */
enum { KEY_TAIL_MS = 500 };

struct LineIo {
    LineIoOptions options;
    int input;
    bool has_keys, in_key_mode;
    bool input_ended, ended, stopping, idled;
    int write_failure; /* an errno */
    int64_t last_input, suspended_ms;
    LineBuffer typing;
};

/* A signal may still come after the teletype has gone. */
static TerminalRestore restore;

int64_t line_io_now(const LineIo *io) {
    return monotonic_ms() - io->suspended_ms;
}

bool line_io_has_keys(const LineIo *io) {
    return io->has_keys;
}

bool line_io_is_ending(const LineIo *io) {
    return io->ended || signals_ending(&(int){0});
}

const char *line_io_exit_message(const LineIo *io) {
    int number;
    signals_ending(&number);
    return io->idled ? IDLE_MESSAGE : signal_exit_message(number, io->options.hosted);
}

static void note_input(LineIo *io) {
    io->last_input = line_io_now(io);
    if (io->options.idle_seconds) terminal_set_stall_timeout(io->options.idle_seconds);
}

/* Lines are left to the terminal's own editing and echo. */
static void set_key_mode(LineIo *io, bool keys) {
    struct termios modes = restore.modes;
    if (keys == io->in_key_mode || (keys ? !signals_await_foreground() : !is_in_foreground()))
        return;
    if (keys) {
        modes.c_lflag &= ~(tcflag_t)(ICANON | ECHO);
        modes.c_cc[VMIN] = 1;
        modes.c_cc[VTIME] = 0;
    }
    io->in_key_mode = keys;
    io->ended |= tcsetattr(restore.file, TCSANOW, &modes) != 0;
}

LineIo *line_io_open(const LineIoOptions *options, Error *error) {
    LineIo *io = allocate(1, sizeof *io, error);
    if (!io) return NULL;
    const bool seen = options->interactive && isatty(STDOUT_FILENO);
    const int own = seen && options->maze_on_stdin ? open("/dev/tty", O_RDONLY | O_CLOEXEC) : -1;
    /* A prompt must not show before the terminal is ready for its answer. */
    setvbuf(stdout, NULL, _IOFBF, 0);
    io->options = *options;
    io->input = own >= 0 ? own : STDIN_FILENO;
    restore.file = dup(STDOUT_FILENO);
    io->has_keys = tcgetattr(restore.file, &restore.modes) == 0 && seen && isatty(io->input);
    if ((restore.file >= 0 || fail(error, "cannot write standard output: %s", strerror(errno))) &&
        signals_catch(&restore, error)) {
        note_input(io);
        set_key_mode(io, io->has_keys);
        return io;
    }
    if (own >= 0) close(own);
    free(io);
    return NULL;
}

static void flush(LineIo *io) {
    /* The cause of an earlier failure is gone, unless there is something to fail on again. */
    if (ferror(stdout)) putchar('\n');
    const int cause = fflush(stdout) != 0 ? errno : ferror(stdout) ? EIO : 0;
    if (!cause) return;
    if (!io->write_failure) io->write_failure = cause;
    io->ended = true;
}

bool line_io_close(LineIo *io, int *exit_signal, Error *error) {
    flush(io);
    /* What was typed for the game must not reach the shell. */
    if (io->in_key_mode && is_in_foreground()) tcflush(io->input, TCIFLUSH);
    set_key_mode(io, false);
    signals_ending(exit_signal);
    signals_release_crashes();
    /* A reader that has had enough, or has hung up, is no error. */
    const int cause = io->write_failure;
    const bool ok = !cause || cause == EPIPE || (cause == EIO && io->has_keys) ||
                    fail(error, "cannot write standard output: %s", strerror(cause));
    if (io->input != STDIN_FILENO) close(io->input);
    free(io);
    return ok;
}

static void suspend(LineIo *io) {
    const int64_t began = monotonic_ms();
    flush(io);
    set_key_mode(io, false);
    signals_suspend(false);
    io->suspended_ms += monotonic_ms() - began;
    io->stopping = false;
}

static void read_input(LineIo *io) {
    size_t room;
    char *place = line_buffer_space(&io->typing, &room);
    const ssize_t got = read(io->input, place, room);
    if (got > 0) io->typing.length += (size_t)got;
    else io->input_ended = got == 0 || (errno != EINTR && errno != EAGAIN);
    note_input(io);
}

static void listen_until(LineIo *io, int64_t until) {
    struct pollfd watched[] = {{io->input, POLLIN, 0}, {signals_file(), POLLIN, 0}};
    const int64_t wait = until == NEVER ? -1 : MIN(MAX(until - line_io_now(io), 0), INT32_MAX);
    const int ready = poll_devices(watched, COUNT(watched), (int)wait);
    io->ended |= ready < 0 && errno != EINTR;
    const Signals signals = ready < 0 || watched[1].revents ? signals_take() : (Signals){0};
    io->stopping = signals.suspend && !io->options.hosted;
    /* After a stop that could not be caught, the modes are the shell's again. */
    if (signals.continued) io->in_key_mode = false;
    else if (watched[0].revents && !line_io_is_ending(io)) read_input(io);
}

static bool take(LineIo *io, bool keys, LineInput *typed) {
    const bool overdue = keys && line_io_now(io) >= io->last_input + KEY_TAIL_MS;
    if (!line_buffer_take(&io->typing, keys, io->input_ended || overdue, typed)) return false;
    io->ended |=
        typed->kind == LINE_INPUT_KEY && typed->key && typed->key == restore.modes.c_cc[VEOF];
    return !io->ended;
}

LineInput line_io_next(LineIo *io, bool keys, int64_t wake) {
    const int idle_seconds = io->options.idle_seconds;
    keys = keys && io->has_keys;
    if (io->stopping) suspend(io);
    if (ferror(stdout)) flush(io);
    for (LineInput typed; !line_io_is_ending(io);) {
        if (take(io, keys, &typed)) return typed;
        set_key_mode(io, keys);
        flush(io);
        const int64_t now = line_io_now(io),
                      idle = idle_seconds ? io->last_input + INT64_C(1000) * idle_seconds : NEVER,
                      tail = keys && io->typing.at < io->typing.length
                                 ? io->last_input + KEY_TAIL_MS
                                 : NEVER;
        io->idled = now >= idle;
        io->ended |= io->idled || io->input_ended;
        if (io->ended) break;
        if (io->stopping) return (LineInput){.kind = LINE_INPUT_SUSPEND};
        if (now >= wake) return (LineInput){.kind = LINE_INPUT_TIMEOUT};
        listen_until(io, MIN(wake, MIN(idle, tail)));
    }
    return (LineInput){.kind = LINE_INPUT_END};
}
