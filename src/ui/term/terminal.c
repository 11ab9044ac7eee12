#include "replies.h"
#include "signals.h"

#include <mazeplay/base/wait.h>
#include <mazeplay/store/hosted.h>

#include <curses.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char PASTE_ON[] = "\033[?2004h", PASTE_OFF[] = "\033[?2004l";
static const char MOUSE_ON[] = "\033[?1000h\033[?1006h", MOUSE_OFF[] = "\033[?1006l\033[?1000l";
static const char DRAGGING_ON[] = "\033[?1002h", DRAGGING_OFF[] = "\033[?1002l";

static const char FOCUS_ON[] = "\033[?1004h", FOCUS_OFF[] = "\033[?1004l";
static const char FRAME_BEGIN[] = "\033[?2026h", FRAME_END[] = "\033[?2026l";

static struct {
    SCREEN *screen;
    FILE *keys;
    bool ansi; /* it understands the control sequences of ECMA-48 */
    bool has_mouse, mouse, dragging;
    bool hosted;
    bool acquired; /* it is in our modes, and has to be restored */
    bool needs_redraw;
    bool bypassed; /* curses did not send the last frame, so it knows neither screen nor cursor */
    bool synchronizing;
    const char *cleanup; /* removes the pictures; NULL if none has been sent */
    TerminalRestore restore;
} terminal;

bool terminal_available(bool maze_on_stdin) {
    if (!isatty(STDOUT_FILENO)) return false;
    if (isatty(STDIN_FILENO)) return true;
    const int keys = maze_on_stdin ? open("/dev/tty", O_RDONLY | O_CLOEXEC) : -1;
    return keys >= 0 && close(keys) == 0;
}

struct winsize terminal_reported_size(void) {
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || !size.ws_row || !size.ws_col)
        return (struct winsize){.ws_row = 24, .ws_col = 80};
    return size;
}

Rect terminal_window_size(void) {
    const Rect max = terminal.hosted ? (Rect){0, 0, HOSTED_ROWS, HOSTED_COLUMNS}
                                     : (Rect){0, 0, MAX_ROWS, MAX_COLUMNS};
    const struct winsize size = terminal_reported_size();
    return (Rect){0, 0, MIN(size.ws_row, max.rows), MIN(size.ws_col, max.columns)};
}

/* A failure means that the terminal is gone, which the next terminal_wait finds out. */
void terminal_write(const char *bytes, size_t length) {
    for (size_t at = 0; at < length;) {
        const ssize_t written = write(STDOUT_FILENO, bytes + at, length - at);
        if (written < 0 && errno != EINTR) break;
        at += (size_t)MAX(written, 0);
    }
}

void terminal_send(const char *sequence) {
    if (terminal.ansi) terminal_write(sequence, strlen(sequence));
}

void terminal_synchronize(bool begin) {
    if (begin != terminal.synchronizing) terminal_send(begin ? FRAME_BEGIN : FRAME_END);
    terminal.synchronizing = begin;
}

/* A crash can come in the middle of an image, so the sequence first ends any string. */
static void compose_restore_sequence(void) {
    *terminal.restore.sequence = '\0';
    if (terminal.cleanup)
        PRINT(terminal.restore.sequence, "\033\\%s%s%s", terminal.cleanup, FOCUS_OFF, FRAME_END);
    if (terminal.ansi && terminal.dragging)
        PRINT_MORE(terminal.restore.sequence, "%s", DRAGGING_OFF);
    if (terminal.ansi) PRINT_MORE(terminal.restore.sequence, "%s%s\033[m", MOUSE_OFF, PASTE_OFF);
    PRINT_MORE(terminal.restore.sequence, "%s%s", terminfo_string("cnorm"),
               terminfo_string("rmcup"));
}

void terminal_begin_pictures(const char *cleanup, bool report_focus) {
    if (cleanup == terminal.cleanup) return;
    terminal.cleanup = cleanup;
    compose_restore_sequence();
    if (report_focus) terminal_send(FOCUS_ON);
}

Rect terminal_size(void) {
    return (Rect){0, 0, LINES, COLS};
}

/* curses takes its size from these variables, when it starts and again after a suspension. A client
 * can claim any size, so it gets the limited one. */
static bool export_size(Rect size) {
    char number[16];
    return setenv("LINES", PRINT(number, "%d", size.rows), 1) == 0 &&
           setenv("COLUMNS", PRINT(number, "%d", size.columns), 1) == 0;
}

void terminal_redraw(void) {
    const Rect size = terminal_window_size();
    export_size(size);
    resize_term(size.rows, size.columns);
    terminal.needs_redraw = true;
}

/* Afterwards curses knows what the screen shows and where the cursor is, whatever came before. */
static void clear_screen_now(void) {
    clear();
    refresh();
    terminal.bypassed = false;
}

bool terminal_must_clear(bool bypass_curses) {
    return terminal.needs_redraw || (terminal.bypassed && !bypass_curses);
}

void terminal_begin_output(bool bypass_curses, bool whole) {
    if (whole && bypass_curses) clear_screen_now();
    else if (whole) clear();
    terminal.needs_redraw = false;
    terminal.bypassed = bypass_curses;
}

static void send_mouse_modes(bool on) {
    terminal_send(on ? MOUSE_ON : MOUSE_OFF);
    if (terminal.dragging) terminal_send(on ? DRAGGING_ON : DRAGGING_OFF);
}

static void acquire(void) {
    if (!signals_await_foreground()) return;
    terminal.acquired = true;
    terminal.cleanup = NULL;
    reset_prog_mode();
    terminal_redraw();
    terminal_send(PASTE_ON);
    if (terminal.mouse) send_mouse_modes(true);
}

static void release(void) {
    const bool acquired = terminal.acquired;
    terminal.acquired = false;
    if (!acquired) return;
    /* After a SIGSTOP, which cannot be caught, the shell has already set its own modes. */
    if (!is_in_foreground()) {
        send_restore_sequence();
        return;
    }
    if (terminal.mouse) send_mouse_modes(false);
    terminal_send(PASTE_OFF);
    if (terminal.cleanup) {
        terminal_send(terminal.cleanup);
        terminal_send(FOCUS_OFF);
    }
    if (terminal.bypassed) clear_screen_now();
    endwin();
    /* Some terminals bring back a hidden cursor along with the old screen, if curses
     * has scrolled. */
    if (putp(terminfo_string("cnorm")) != ERR) fflush(stdout);
    tcsetattr(terminal.restore.file, TCSANOW, &terminal.restore.modes);
}

void terminal_set_mouse(bool wanted) {
    wanted = wanted && terminal.has_mouse;
    if (wanted != terminal.mouse) send_mouse_modes(wanted);
    terminal.mouse = wanted;
}

/* In most terminals the end of dragging is also the end of clicks, so those are asked for again. */
void terminal_set_dragging(bool wanted) {
    if (terminal.mouse) send_mouse_modes(false);
    terminal.dragging = wanted;
    compose_restore_sequence();
    if (terminal.mouse) send_mouse_modes(true);
}

/* The test characters are two letters with an umlaut and a box line. Such a letter takes one
 * column in UTF-8 and two in any older encoding. The line takes two where East Asian widths are
 * in force. */
void terminal_probe(const char *questions) {
    char probe[256];
    clear_screen_now();
    terminal_send(PRINT(probe, "%s\033[H\xc3\xa4\xc3\xa4─" ASK_CURSOR "\r\033[J", questions));
    terminal_redraw();
}

static bool start_curses(Error *error) {
    const char *chosen = terminfo_choose(error);
    if (!chosen) return false;
    /* It may point into the environment, which changes below. */
    char name[64];
    PRINT(name, "%s", chosen);
    if (!export_size(terminal_window_size())) return fail(error, "out of memory");
    terminal.screen = newterm(name, stdout, terminal.keys);
    return terminal.screen || fail(error, "cannot draw on a terminal of type %s", name);
}

static bool has_true_colour(void) {
    const char *colorterm = getenv("COLORTERM");
    return COLORS > 256 || (colorterm && (equals_nocase(colorterm, "truecolor") ||
                                          equals_nocase(colorterm, "24bit")));
}

static void detect_capabilities(Capabilities *caps) {
    const char *no_colour = getenv("NO_COLOR");
    if (!(no_colour && *no_colour) && has_colors() && start_color() == OK &&
        use_default_colors() == OK)
        caps->colours = COLORS == 256 ? 256 : COLORS >= 8 ? 8 : 0;
    caps->console = terminal_is_console();
    caps->shifted_arrows = *terminfo_string("kRIT");
    caps->ansi = terminal.ansi = has_prefix(terminfo_string("cup"), "\033[");
    caps->true_colour = caps->colours && !caps->console && has_true_colour();
    caps->ansi_colours = terminal.ansi && has_prefix(terminfo_string("setab"), "\033[");

    terminal.has_mouse = *terminfo_string("kmous") && !caps->console;
    compose_restore_sequence();
}

bool terminal_open(Capabilities *caps, bool hosted, Error *error) {
    terminal.hosted = hosted;
    terminal.keys = isatty(STDIN_FILENO) ? stdin : fopen("/dev/tty", "r");
    /* In the background tcdrain stops the process. No signal is caught yet, so one can still
     * kill it. */
    if (!terminal.keys || tcdrain(STDOUT_FILENO) != 0 ||
        tcgetattr(STDOUT_FILENO, &terminal.restore.modes) != 0 ||
        (terminal.restore.file = dup(STDOUT_FILENO)) < 0)
        return fail(error, "cannot use the terminal: %s", strerror(errno));
    caps->utf8 = locale_is_utf8();
    caps->utf8_possible = locale_enter_utf8();
    if (!signals_catch(&terminal.restore, error) || !start_curses(error)) return false;
    terminal.acquired = true;
    detect_capabilities(caps);
    raw();
    noecho();
    nonl();
    /* A terminal with non-standard arrows may send them only once the keypad is switched on. */
    keypad(stdscr, !terminfo_has_standard_arrows());
    typeahead(-1);
    idcok(stdscr, FALSE); /* shifting the characters of a row would tear a picture */
    idlok(stdscr, TRUE);  /* curses may scroll by inserting and deleting lines */
    def_prog_mode();
    acquire();
    curs_set(0);
    return true;
}

void terminal_close(void) {
    /* What was typed for the game must not reach the shell. */
    if (terminal.acquired && is_in_foreground()) tcflush(fileno(terminal.keys), TCIFLUSH);
    release();
    delscreen(terminal.screen);
    if (terminal.keys != stdin) fclose(terminal.keys);
    signals_release_crashes();
}

void terminal_suspend(bool whole_job) {
    release();
    signals_suspend(whole_job);
    acquire();
}

WaitResult terminal_wait(int timeout, char *bytes, size_t room) {
    struct pollfd watched[] = {{fileno(terminal.keys), room ? POLLIN : 0, 0},
                               {signals_file(), POLLIN, 0}};
    const bool broken = poll_devices(watched, COUNT(watched), timeout) < 0 && errno != EINTR;
    const Signals signals = signals_take();
    WaitResult result = {.changed = signals.any,
                         .resized = signals.resized || signals.continued,
                         .suspend = signals.suspend};
    if (signals.continued) acquire();
    else if (signals.resized) terminal_redraw();
    const bool ending = signals_ending(&result.signal);
    result.gone = broken || (ending && !is_in_foreground());
    /* While the process was stopped, the shell may have read the waiting input. */
    const int events = signals.continued || result.gone ? 0 : watched[0].revents;
    if (events & POLLIN) {
        const ssize_t got = read(watched[0].fd, bytes, room);
        if (got > 0) result.length = (size_t)got;
        else result.gone = got == 0 || (errno != EINTR && errno != EAGAIN);
    } else if (events) result.gone = true; /* POLLHUP: after a hang-up, a read need not return 0 */
    result.ended = ending || result.gone;
    return result;
}
