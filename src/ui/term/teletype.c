#include "signals.h"
#include "typing.h"

#include <mazeplay/base/wait.h>

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* How long the rest of a key or a word may take over a slow link. */
enum { KEY_TAIL_MS = 500 };

struct Teletype {
    TeletypeOptions options;
    int input;
    bool has_keys, in_key_mode;
    bool input_ended, ended, stopping, idled;
    int write_failure; /* an errno */
    int64_t last_input, stopped_ms;
    Typing typing;
};

/* A signal may still come after the teletype has gone. */
static Rescue rescue;

int64_t teletype_now(const Teletype *teletype) {
    return monotonic_ms() - teletype->stopped_ms;
}

bool teletype_has_keys(const Teletype *teletype) {
    return teletype->has_keys;
}

bool teletype_is_ending(const Teletype *teletype) {
    return teletype->ended || signals_ending(&(int){0});
}

const char *teletype_parting(const Teletype *teletype) {
    int number;
    signals_ending(&number);
    return teletype->idled ? AWAY_TOO_LONG : signal_parting(number, teletype->options.hosted);
}

static void note_input(Teletype *teletype) {
    teletype->last_input = teletype_now(teletype);
    if (teletype->options.idle_seconds) terminal_give_up_after(teletype->options.idle_seconds);
}

/* Lines are left to the terminal's own editing and echo. */
static void set_key_mode(Teletype *teletype, bool keys) {
    struct termios modes = rescue.modes;
    if (keys == teletype->in_key_mode || (keys ? !signals_await_foreground() : !is_in_foreground()))
        return;
    if (keys) {
        modes.c_lflag &= ~(tcflag_t)(ICANON | ECHO);
        modes.c_cc[VMIN] = 1;
        modes.c_cc[VTIME] = 0;
    }
    teletype->in_key_mode = keys;
    teletype->ended |= tcsetattr(rescue.file, TCSANOW, &modes) != 0;
}

Teletype *teletype_open(const TeletypeOptions *options, Error *error) {
    Teletype *teletype = allocate(1, sizeof *teletype, error);
    if (!teletype) return NULL;
    const bool seen = options->for_people && isatty(STDOUT_FILENO);
    const int own = seen && options->maze_on_stdin ? open("/dev/tty", O_RDONLY | O_CLOEXEC) : -1;
    /* A prompt must not show before the terminal is ready for its answer. */
    setvbuf(stdout, NULL, _IOFBF, 0);
    teletype->options = *options;
    teletype->input = own >= 0 ? own : STDIN_FILENO;
    rescue.file = dup(STDOUT_FILENO);
    teletype->has_keys =
        tcgetattr(rescue.file, &rescue.modes) == 0 && seen && isatty(teletype->input);
    if ((rescue.file >= 0 || fail(error, "cannot write standard output: %s", strerror(errno))) &&
        signals_catch(&rescue, error)) {
        note_input(teletype);
        set_key_mode(teletype, teletype->has_keys);
        return teletype;
    }
    if (own >= 0) close(own);
    free(teletype);
    return NULL;
}

static void flush(Teletype *teletype) {
    /* The cause of an earlier failure is gone, unless there is something to fail on again. */
    if (ferror(stdout)) putchar('\n');
    const int cause = fflush(stdout) != 0 ? errno : ferror(stdout) ? EIO : 0;
    if (!cause) return;
    if (!teletype->write_failure) teletype->write_failure = cause;
    teletype->ended = true;
}

bool teletype_close(Teletype *teletype, int *ended_by, Error *error) {
    flush(teletype);
    /* What was typed for the game must not reach the shell. */
    if (teletype->in_key_mode && is_in_foreground()) tcflush(teletype->input, TCIFLUSH);
    set_key_mode(teletype, false);
    signals_ending(ended_by);
    signals_release_crashes();
    /* A reader that has had enough, or has hung up, is no error. */
    const int cause = teletype->write_failure;
    const bool ok = !cause || cause == EPIPE || (cause == EIO && teletype->has_keys) ||
                    fail(error, "cannot write standard output: %s", strerror(cause));
    if (teletype->input != STDIN_FILENO) close(teletype->input);
    free(teletype);
    return ok;
}

static void suspend(Teletype *teletype) {
    const int64_t began = monotonic_ms();
    flush(teletype);
    set_key_mode(teletype, false);
    signals_suspend(false);
    teletype->stopped_ms += monotonic_ms() - began;
    teletype->stopping = false;
}

static void read_input(Teletype *teletype) {
    size_t room;
    char *place = typing_room(&teletype->typing, &room);
    const ssize_t got = read(teletype->input, place, room);
    if (got > 0) teletype->typing.length += (size_t)got;
    else teletype->input_ended = got == 0 || (errno != EINTR && errno != EAGAIN);
    note_input(teletype);
}

static void listen_until(Teletype *teletype, int64_t until) {
    struct pollfd watched[] = {{teletype->input, POLLIN, 0}, {signals_file(), POLLIN, 0}};
    const int64_t wait =
        until == NEVER ? -1 : MIN(MAX(until - teletype_now(teletype), 0), INT32_MAX);
    const int ready = poll_devices(watched, COUNT(watched), (int)wait);
    teletype->ended |= ready < 0 && errno != EINTR;
    const Signals signals = ready < 0 || watched[1].revents ? signals_take() : (Signals){0};
    teletype->stopping = signals.suspend && !teletype->options.hosted;
    /* After a stop that could not be caught, the modes are the shell's again. */
    if (signals.continued) teletype->in_key_mode = false;
    else if (watched[0].revents && !teletype_is_ending(teletype)) read_input(teletype);
}

static bool take(Teletype *teletype, bool keys, Typed *typed) {
    const bool overdue = keys && teletype_now(teletype) >= teletype->last_input + KEY_TAIL_MS;
    if (!typing_take(&teletype->typing, keys, teletype->input_ended || overdue, typed))
        return false;
    teletype->ended |=
        typed->kind == TYPED_KEY && typed->key && typed->key == rescue.modes.c_cc[VEOF];
    return !teletype->ended;
}

Typed teletype_next(Teletype *teletype, bool keys, int64_t wake) {
    const int idle_seconds = teletype->options.idle_seconds;
    keys = keys && teletype->has_keys;
    if (teletype->stopping) suspend(teletype);
    if (ferror(stdout)) flush(teletype);
    for (Typed typed; !teletype_is_ending(teletype);) {
        if (take(teletype, keys, &typed)) return typed;
        set_key_mode(teletype, keys);
        flush(teletype);
        const int64_t now = teletype_now(teletype),
                      idle = idle_seconds ? teletype->last_input + INT64_C(1000) * idle_seconds
                                          : NEVER,
                      tail = keys && teletype->typing.at < teletype->typing.length
                                 ? teletype->last_input + KEY_TAIL_MS
                                 : NEVER;
        teletype->idled = now >= idle;
        teletype->ended |= teletype->idled || teletype->input_ended;
        if (teletype->ended) break;
        if (teletype->stopping) return (Typed){.kind = TYPED_STOP};
        if (now >= wake) return (Typed){.kind = TYPED_TIME};
        listen_until(teletype, MIN(wake, MIN(idle, tail)));
    }
    return (Typed){.kind = TYPED_END};
}
