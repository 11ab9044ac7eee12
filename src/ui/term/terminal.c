#include "signals.h"

#include <mazeplay/base/wait.h>
#include <mazeplay/store/hosted.h>

#include <curses.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

static const char PASTE_ON[] = "\033[?2004h", PASTE_OFF[] = "\033[?2004l";
static const char MOUSE_ON[] = "\033[?1000h\033[?1006h", MOUSE_OFF[] = "\033[?1006l\033[?1000l";

static struct {
    SCREEN *screen;
    FILE *keys;
    bool ansi, has_mouse, mouse;
    bool hosted, taken_over, cut_off;
    enum { KEPT, LENT, LENT_AND_SPOILT } loan;
    Rect size; /* while it is lent */
    Rescue rescue;
} terminal;

bool terminal_available(bool maze_on_stdin) {
    if (!isatty(STDOUT_FILENO)) return false;
    if (isatty(STDIN_FILENO)) return true;
    const int keys = maze_on_stdin ? open("/dev/tty", O_RDONLY | O_CLOEXEC) : -1;
    return keys >= 0 && close(keys) == 0;
}

Rect terminal_window_size(void) {
    const Rect most =
        terminal.hosted ? (Rect){0, 0, HOSTED_ROWS, HOSTED_COLUMNS} : (Rect){0, 0, 300, 1000};
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || !size.ws_row || !size.ws_col)
        return (Rect){0, 0, 24, 80};
    terminal.cut_off = size.ws_col > most.columns;
    return (Rect){0, 0, MIN(size.ws_row, most.rows), MIN(size.ws_col, most.columns)};
}

bool terminal_is_cut_off(void) {
    return terminal.cut_off;
}

/* A failure here means that the terminal is gone, which the next wait finds out. */
static void send_control(const char *sequence) {
    if (terminal.ansi && fputs(sequence, stdout) >= 0) fflush(stdout);
}

Rect terminal_size(void) {
    return terminal.loan ? terminal.size : (Rect){0, 0, LINES, COLS};
}

void terminal_redraw(void) {
    terminal.size = terminal_window_size();
    if (terminal.loan) terminal.loan = LENT_AND_SPOILT;
    else resize_term(terminal.size.rows, terminal.size.columns);
    clearok(curscr, TRUE);
}

/* curses' three copies of the screen take more memory than a picture does. */
void terminal_lend(void) {
    terminal.size = terminal_size();
    clearok(curscr, TRUE);
    refresh();
    resize_term(1, 1);
#ifdef __GLIBC__
    malloc_trim(0);
#endif
    terminal.loan = LENT;
}

bool terminal_is_lent(void) {
    return terminal.loan;
}

bool terminal_is_as_left(void) {
    return terminal.loan == LENT;
}

void terminal_take_back(void) {
    if (!terminal.loan) return;
    terminal.loan = KEPT;
    resize_term(terminal.size.rows, terminal.size.columns);
    clearok(curscr, TRUE);
}

static void take_over(void) {
    if (!signals_await_foreground()) return;
    terminal.taken_over = true;
    reset_prog_mode();
    terminal_redraw();
    send_control(PASTE_ON);
    if (terminal.mouse) send_control(MOUSE_ON);
}

static void hand_back(void) {
    const bool taken_over = terminal.taken_over;
    terminal.taken_over = false;
    if (!taken_over) return;
    /* After a stop that could not be caught, the modes are the shell's again already. */
    if (!is_in_foreground()) {
        rescue_send();
        return;
    }
    if (terminal.mouse) send_control(MOUSE_OFF);
    send_control(PASTE_OFF);
    /* curses knows neither what the screen shows nor where the cursor is. */
    if (terminal.loan) {
        terminal_take_back();
        refresh();
    }
    endwin();
    /* Some terminals bring back a hidden cursor along with the old screen, if curses has scrolled.
     */
    if (putp(terminfo_string("cnorm")) != ERR) fflush(stdout);
    tcsetattr(terminal.rescue.file, TCSANOW, &terminal.rescue.modes);
}

void terminal_want_mouse(bool wanted) {
    wanted = wanted && terminal.has_mouse;
    if (wanted != terminal.mouse) send_control(wanted ? MOUSE_ON : MOUSE_OFF);
    terminal.mouse = wanted;
}

/* The letter takes one column in UTF-8 and two in any older encoding. The line takes two where East
 * Asian widths are in force. */
bool terminal_ask(bool identity) {
    if (!terminal.ansi) return false;
    erase();
    refresh();
    if (identity) send_control("\033[>c");
    send_control("\033[H\xc3\xa4\xc3\xa4─\033[6n\r\033[K");
    terminal_redraw();
    return true;
}

void terminal_ask_for_cursor(void) {
    send_control("\033[6n");
}

static bool start_curses(Error *error) {
    const char *chosen = terminfo_choose(error);
    if (!chosen) return false;
    /* It may point into the environment, which changes below. */
    char name[64];
    PRINT(name, "%s", chosen);
    /* curses takes its first size from these, and allocates it. */
    char number[16];
    if (setenv("LINES", PRINT(number, "%d", terminal_window_size().rows), 1) != 0 ||
        setenv("COLUMNS", PRINT(number, "%d", terminal_window_size().columns), 1) != 0)
        return fail(error, "out of memory");
    terminal.screen = newterm(name, stdout, terminal.keys);
    return terminal.screen || fail(error, "cannot draw on a terminal of type %s", name);
}

static bool has_true_colour(void) {
    const char *claim = getenv("COLORTERM");
    return COLORS > 256 ||
           (claim && (equals_nocase(claim, "truecolor") || equals_nocase(claim, "24bit")));
}

/* Every change back to plain text would also leave the line-drawing set, which in UTF-8 or ASCII is
 * never entered. So that is sent once, and cut from curses' description. */
static void shorten_reset(void) {
    static const char LEAVE_LINE_SET[] = "\033(B";
    const size_t cut = sizeof LEAVE_LINE_SET - 1;
    if (!has_prefix(terminfo_string("sgr0"), LEAVE_LINE_SET)) return;
    char *reset = tigetstr("sgr0");
    send_control(LEAVE_LINE_SET);
    memmove(reset, reset + cut, strlen(reset + cut) + 1);
}

static void learn_abilities(Capabilities *abilities) {
    const char *no_colour = getenv("NO_COLOR");
    if (!(no_colour && *no_colour) && has_colors() && start_color() == OK &&
        use_default_colors() == OK)
        abilities->colours = COLORS == 256 ? 256 : COLORS >= 8 ? 8 : 0;
    abilities->console = terminal_is_console();
    abilities->shifted_arrows = *terminfo_string("kRIT");
    terminal.ansi = has_prefix(terminfo_string("cup"), "\033[");
    abilities->true_colour = abilities->colours && !abilities->console && has_true_colour();
    abilities->ansi_colours = terminal.ansi && has_prefix(terminfo_string("setab"), "\033[");
    abilities->back_colour_erase = tigetflag("bce") > 0 && *terminfo_string("ech");
    terminal.has_mouse = *terminfo_string("kmous") && !abilities->console;
    if (terminal.ansi) PRINT(terminal.rescue.sequence, "%s%s\033[m", MOUSE_OFF, PASTE_OFF);
    PRINT_MORE(terminal.rescue.sequence, "%s%s", terminfo_string("cnorm"),
               terminfo_string("rmcup"));
}

bool terminal_open(Capabilities *abilities, bool hosted, Error *error) {
    terminal.hosted = hosted;
    terminal.keys = isatty(STDIN_FILENO) ? stdin : fopen("/dev/tty", "r");
    /* In the background, draining stops the process while a signal can still simply kill it. */
    if (!terminal.keys || tcdrain(STDOUT_FILENO) != 0 ||
        tcgetattr(STDOUT_FILENO, &terminal.rescue.modes) != 0 ||
        (terminal.rescue.file = dup(STDOUT_FILENO)) < 0)
        return fail(error, "cannot use the terminal: %s", strerror(errno));
    abilities->utf8 = locale_is_utf8();
    abilities->utf8_possible = locale_enter_utf8();
    if (!signals_catch(&terminal.rescue, error) || !start_curses(error)) return false;
    terminal.taken_over = true;
    learn_abilities(abilities);
    shorten_reset();
    raw();
    noecho();
    nonl();
    /* Other arrows may only be sent at all, or as described, once the keypad is switched on. */
    keypad(stdscr, !terminfo_has_standard_arrows());
    typeahead(-1);
    def_prog_mode();
    take_over();
    curs_set(0);
    return true;
}

void terminal_close(void) {
    /* What was typed for the game must not reach the shell. */
    if (terminal.taken_over && is_in_foreground()) tcflush(fileno(terminal.keys), TCIFLUSH);
    hand_back();
    delscreen(terminal.screen);
    if (terminal.keys != stdin) fclose(terminal.keys);
    signals_release_crashes();
}

void terminal_suspend(bool whole_job) {
    hand_back();
    signals_suspend(whole_job);
    take_over();
}

Wakening terminal_wait(int timeout, char *bytes, size_t room) {
    struct pollfd watched[] = {{fileno(terminal.keys), room ? POLLIN : 0, 0},
                               {signals_file(), POLLIN, 0}};
    const bool broken = poll_devices(watched, COUNT(watched), timeout) < 0 && errno != EINTR;
    const Signals signals = signals_take();
    Wakening wakening = {.changed = signals.any, .suspend = signals.suspend};
    if (signals.continued) take_over();
    else if (signals.resized) terminal_redraw();
    wakening.ended = signals_ending(&wakening.signal) || broken;
    /* After a stop, what was waiting may have gone to the shell. */
    if (signals.continued || (wakening.ended && !is_in_foreground())) return wakening;
    if (watched[0].revents & POLLIN) {
        const ssize_t got = read(watched[0].fd, bytes, room);
        if (got > 0) wakening.length = (size_t)got;
        else wakening.ended |= got == 0 || (errno != EINTR && errno != EAGAIN);
    } else if (watched[0].revents) wakening.ended = true; /* a hang-up need not read as the end */
    return wakening;
}
