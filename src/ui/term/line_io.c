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
    bool input_ended, ended, suspending, idled_out;
    int write_errno; /* of the first write that failed */
    int64_t last_input;
    int64_t paused_ms; /* spent suspended or in the hook, which the clock leaves out */
    LineBuffer buffer;
    LineNewsHook news;
};

/* It is static because a signal may still come after the LineIo has been freed. */
static TerminalRestore restore;

int64_t line_io_now(const LineIo *io) {
    return monotonic_ms() - io->paused_ms;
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
    return io->idled_out ? IDLE_MESSAGE : signal_exit_message(number, io->options.hosted);
}

static void reset_idle_timer(LineIo *io) {
    io->last_input = line_io_now(io);
    if (io->options.idle_seconds) terminal_set_stall_timeout(io->options.idle_seconds);
}

static int64_t idle_deadline(const LineIo *io) {
    const int seconds = io->options.idle_seconds;
    return seconds ? io->last_input + INT64_C(1000) * seconds : NEVER;
}

/* Lines are left to the terminal's own editing and echo. */
static void set_key_mode(LineIo *io, bool keys) {
    if (keys == io->in_key_mode || (keys ? !signals_await_foreground() : !is_in_foreground()))
        return;
    const struct termios modes = keys ? single_key_modes(restore.modes) : restore.modes;
    io->in_key_mode = keys;
    io->ended |= tcsetattr(restore.file, TCSANOW, &modes) != 0;
}

LineIo *line_io_open(const LineIoOptions *options, Error *error) {
    LineIo *io = allocate(1, sizeof *io, error);
    if (!io) return NULL;
    const bool on_terminal = options->interactive && isatty(STDOUT_FILENO);
    const int tty =
        on_terminal && options->maze_on_stdin ? open("/dev/tty", O_RDONLY | O_CLOEXEC) : -1;
    /* A prompt must not show before the terminal is ready for its answer. */
    setvbuf(stdout, NULL, _IOFBF, 0);
    io->options = *options;
    io->input = tty >= 0 ? tty : STDIN_FILENO;
    restore.file = dup(STDOUT_FILENO);
    io->has_keys = tcgetattr(restore.file, &restore.modes) == 0 && on_terminal && isatty(io->input);
    if ((restore.file >= 0 || fail(error, "cannot write standard output: %s", strerror(errno))) &&
        signals_catch(&restore, error)) {
        reset_idle_timer(io);
        set_key_mode(io, io->has_keys);
        return io;
    }
    if (tty >= 0) close(tty);
    free(io);
    return NULL;
}

static void flush(LineIo *io) {
    /* The errno of an earlier failure is lost, so this provokes the failure again. */
    if (ferror(stdout)) putchar('\n');
    const int cause = fflush(stdout) != 0 ? errno : ferror(stdout) ? EIO : 0;
    if (!cause) return;
    if (!io->write_errno) io->write_errno = cause;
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
    const int cause = io->write_errno;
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
    io->paused_ms += monotonic_ms() - began;
    io->suspending = false;
}

static void read_input(LineIo *io) {
    size_t room;
    char *place = line_buffer_space(&io->buffer, &room);
    const ssize_t got = read(io->input, place, room);
    if (got > 0) io->buffer.length += (size_t)got;
    else io->input_ended = got == 0 || (errno != EINTR && errno != EAGAIN);
    reset_idle_timer(io);
}

static void wait_until(LineIo *io, int64_t until) {
    struct pollfd watched[] = {{io->input, POLLIN, 0}, {signals_file(), POLLIN, 0}};
    const int ready = poll_devices(watched, COUNT(watched), poll_timeout(until, line_io_now(io)));
    io->ended |= ready < 0 && errno != EINTR;
    const Signals signals = ready < 0 || watched[1].revents ? signals_take() : (Signals){0};
    io->suspending = signals.suspend && !io->options.hosted;
    /* After a SIGSTOP, which cannot be caught, the shell has set its own modes. */
    if (signals.continued) io->in_key_mode = false;
    else if (watched[0].revents && !line_io_is_ending(io)) read_input(io);
}

static bool take(LineIo *io, bool keys, LineInput *input) {
    const bool overdue = keys && line_io_now(io) >= io->last_input + KEY_TAIL_MS;
    if (!line_buffer_take(&io->buffer, keys, io->input_ended || overdue, input)) return false;
    io->ended |=
        input->kind == LINE_INPUT_KEY && input->key && input->key == restore.modes.c_cc[VEOF];
    return !io->ended;
}

void line_io_set_news_hook(LineIo *io, LineNewsHook hook) {
    io->news = hook;
}

static bool hook_takes(LineIo *io, LineInput *input) {
    if (!io->news.takes) return false;
    const int64_t began = line_io_now(io);
    if (!io->news.takes(io->news.context, input)) return false;
    io->paused_ms += line_io_now(io) - began;
    reset_idle_timer(io);
    return true;
}

LineInput line_io_next(LineIo *io, bool keys, int64_t wake) {
    keys = keys && io->has_keys;
    if (io->suspending) suspend(io);
    if (ferror(stdout)) flush(io);
    for (LineInput input; !line_io_is_ending(io);) {
        if (take(io, keys, &input)) {
            if (hook_takes(io, &input)) continue;
            return input;
        }
        if (io->news.refresh) io->news.refresh(io->news.context, signals_take_news(), keys);
        set_key_mode(io, keys);
        flush(io);
        const int64_t now = line_io_now(io), idle = idle_deadline(io),
                      tail = keys && io->buffer.at < io->buffer.length
                                 ? io->last_input + KEY_TAIL_MS
                                 : NEVER;
        io->idled_out = now >= idle;
        io->ended |= io->idled_out || io->input_ended;
        if (io->ended) break;
        if (io->suspending) return (LineInput){.kind = LINE_INPUT_SUSPEND};
        if (now >= wake) return (LineInput){.kind = LINE_INPUT_TIMEOUT};
        wait_until(io, MIN(wake, MIN(idle, tail)));
    }
    return (LineInput){.kind = LINE_INPUT_END};
}

bool line_io_sleep(LineIo *io, int64_t wake) {
    flush(io);
    /* With no events asked for, poll reports only that nobody reads the output any more. */
    struct pollfd watched[] = {{STDOUT_FILENO, 0, 0}, {signals_file(), POLLIN, 0}};
    const int ready = poll_devices(watched, COUNT(watched), poll_timeout(wake, line_io_now(io)));
    if ((ready < 0 || watched[1].revents) && signals_take().suspend && !io->options.hosted)
        suspend(io);
    io->idled_out = line_io_now(io) >= idle_deadline(io);
    io->ended |= io->idled_out || (ready > 0 && watched[0].revents);
    return !line_io_is_ending(io);
}
