#include "terminal.h"

#include <curses.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

/* A client can claim any size, and curses would allocate it. */
enum { MOST_ROWS = 300, MOST_COLUMNS = 1000, SECONDS_TO_LEAVE = 5 };

static const char PASTE_ON[] = "\033[?2004h", PASTE_OFF[] = "\033[?2004l";
static const char MOUSE_ON[] = "\033[?1000h\033[?1006h", MOUSE_OFF[] = "\033[?1006l\033[?1000l";
static const int CAUGHT_SIGNALS[] = {SIGWINCH, SIGCONT, SIGTSTP, SIGINT, SIGTERM, SIGHUP, SIGQUIT};
static const int CRASH_SIGNALS[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGALRM};

static struct {
    SCREEN *screen;
    FILE *keys;
    int wake[2];
    bool ansi, has_mouse, mouse;
    struct termios modes;
    char rescue[256]; /* what puts the screen back, ready for a signal handler */
    size_t rescue_length;
} terminal;

bool ui_available(bool maze_on_stdin) {
    if (!isatty(STDOUT_FILENO)) return false;
    if (isatty(STDIN_FILENO)) return true;
    const int keys = maze_on_stdin ? open("/dev/tty", O_RDONLY | O_CLOEXEC) : -1;
    return keys >= 0 && close(keys) == 0;
}

Rect terminal_window(void) {
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || !size.ws_row || !size.ws_col)
        return (Rect){0, 0, 24, 80};
    return (Rect){0, 0, MIN(size.ws_row, MOST_ROWS), MIN(size.ws_col, MOST_COLUMNS)};
}

static void on_signal(int number) {
    const int saved = errno;
    const char byte = (char)number;
    /* If the terminal has stopped reading, the loop is stuck in a write and cannot leave. */
    if (number == SIGTERM || number == SIGHUP) alarm(SECONDS_TO_LEAVE);
    /* A full pipe has woken the loop already. */
    while (write(terminal.wake[1], &byte, 1) < 0 && errno == EINTR) continue;
    errno = saved;
}

void terminal_wake(void) {
    on_signal(0);
}

static void on_crash(int number) {
    tcsetattr(STDOUT_FILENO, TCSANOW, &terminal.modes);
    if (number != SIGALRM)
        while (write(STDOUT_FILENO, terminal.rescue, terminal.rescue_length) < 0 && errno == EINTR)
            continue;
    raise(number == SIGALRM ? SIGKILL : number);
}

static void handle(int number, void (*handler)(int), unsigned flags) {
    struct sigaction action = {.sa_handler = handler, .sa_flags = (int)flags};
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

/* A failure here means that the terminal is gone, which the next wait finds out. */
static void send(const char *sequence) {
    if (terminal.ansi && fputs(sequence, stdout) >= 0) fflush(stdout);
}

Rect terminal_size(void) {
    return (Rect){0, 0, LINES, COLS};
}

void terminal_redraw(void) {
    const Rect window = terminal_window();
    resize_term(window.rows, window.columns);
    clearok(curscr, TRUE);
}

static void take_over(void) {
    reset_prog_mode();
    terminal_redraw();
    send(PASTE_ON);
    if (terminal.mouse) send(MOUSE_ON);
}

static void hand_back(void) {
    if (terminal.mouse) send(MOUSE_OFF);
    send(PASTE_OFF);
    endwin();
    /* Some terminals bring back a hidden cursor along with the old screen, if curses has scrolled.
     */
    if (putp(terminfo_string("cnorm")) != ERR) fflush(stdout);
    tcsetattr(STDOUT_FILENO, TCSADRAIN, &terminal.modes);
}

void terminal_want_mouse(bool wanted) {
    wanted = wanted && terminal.has_mouse;
    if (wanted != terminal.mouse) send(wanted ? MOUSE_ON : MOUSE_OFF);
    terminal.mouse = wanted;
}

static bool start_curses(Abilities *abilities, Error *error) {
    const char *name = terminfo_choose(error);
    if (!name) return false;
    PRINT(abilities->name, "%s", name);
    /* curses takes its first size from these, and allocates it. */
    char number[16];
    if (setenv("LINES", PRINT(number, "%d", terminal_window().rows), 1) != 0 ||
        setenv("COLUMNS", PRINT(number, "%d", terminal_window().columns), 1) != 0)
        return fail(error, "out of memory");
    terminal.screen = newterm(abilities->name, stdout, terminal.keys);
    return terminal.screen || fail(error, "cannot draw on a terminal of type %s", abilities->name);
}

static bool open_wake_pipe(Error *error) {
    if (pipe(terminal.wake) != 0 || fcntl(terminal.wake[0], F_SETFL, O_NONBLOCK) != 0 ||
        fcntl(terminal.wake[1], F_SETFL, O_NONBLOCK) != 0)
        return fail(error, "cannot make a pipe: %s", strerror(errno));
    /* Before curses starts, so that it installs no handlers of its own. */
    for (size_t i = 0; i < COUNT(CAUGHT_SIGNALS); i++)
        handle(CAUGHT_SIGNALS[i], on_signal, SA_RESTART);
    return true;
}

bool terminal_open(Abilities *abilities, Error *error) {
    terminal.keys = isatty(STDIN_FILENO) ? stdin : fopen("/dev/tty", "r");
    if (!terminal.keys || tcgetattr(STDOUT_FILENO, &terminal.modes) != 0)
        return fail(error, "cannot use the terminal: %s", strerror(errno));
    abilities->utf8 = locale_says_utf8();
    abilities->utf8_possible = locale_enter_utf8();
    if (!open_wake_pipe(error) || !start_curses(abilities, error)) return false;
    const char *no_colour = getenv("NO_COLOR");
    if (!(no_colour && *no_colour) && has_colors() && start_color() == OK &&
        use_default_colors() == OK)
        abilities->colours = COLORS == 256 ? 256 : COLORS >= 8 ? 8 : 0;
    abilities->console = terminal_is_console();
    abilities->shifted_arrows = *terminfo_string("kRIT");
    terminal.ansi = strncmp(terminfo_string("cup"), "\033[", 2) == 0;
    terminal.has_mouse = *terminfo_string("kmous") && !abilities->console;
    terminal.rescue_length = strlen(PRINT(terminal.rescue, "%s%s\033[m%s%s", MOUSE_OFF, PASTE_OFF,
                                          terminfo_string("cnorm"), terminfo_string("rmcup")));
    for (size_t i = 0; i < COUNT(CRASH_SIGNALS); i++)
        handle(CRASH_SIGNALS[i], on_crash, SA_RESETHAND);
    raw();
    noecho();
    nonl();
    /* Other arrows may only be sent at all, or as described, once the keypad is switched on. */
    keypad(stdscr, !terminfo_has_standard_arrows());
    typeahead(-1);
    leaveok(stdscr, TRUE);
    def_prog_mode();
    take_over();
    curs_set(0);
    return true;
}

void terminal_close(void) {
    /* What was typed for the game must not reach the shell. */
    tcflush(fileno(terminal.keys), TCIFLUSH);
    hand_back();
    delscreen(terminal.screen);
    if (terminal.keys != stdin) fclose(terminal.keys);
    /* The caught signals stay caught, so that none can cut short the saving that follows. */
    handle(SIGALRM, SIG_IGN, 0);
    for (size_t i = 0; CRASH_SIGNALS[i] != SIGALRM; i++) handle(CRASH_SIGNALS[i], SIG_DFL, 0);
}

void terminal_suspend(bool whole_job) {
    hand_back();
    handle(SIGTSTP, SIG_DFL, 0);
    kill(whole_job ? 0 : getpid(), SIGTSTP);
    handle(SIGTSTP, on_signal, SA_RESTART);
    take_over();
}

static void take_signals(Wakening *wakening) {
    char number;
    bool resized = false;
    while (read(terminal.wake[0], &number, 1) == 1) {
        wakening->changed = true;
        if (number == SIGCONT) take_over();
        if (number == SIGWINCH || number == SIGCONT) resized = true;
        else if (number == SIGTSTP) wakening->suspend = true;
        else if (number) {
            wakening->ended = true;
            wakening->signal = number == SIGINT ? 0 : number;
        }
    }
    if (resized) terminal_redraw();
}

Wakening terminal_wait(int timeout, char *bytes, size_t room) {
    struct pollfd watched[] = {{fileno(terminal.keys), room ? POLLIN : 0, 0},
                               {terminal.wake[0], POLLIN, 0}};
    Wakening wakening = {0};
    if (poll(watched, COUNT(watched), timeout) < 0 && errno != EINTR) wakening.ended = true;
    if (watched[0].revents & POLLIN) {
        const ssize_t got = read(watched[0].fd, bytes, room);
        if (got > 0) wakening.length = (size_t)got;
        else wakening.ended = got == 0 || (errno != EINTR && errno != EAGAIN);
    } else if (watched[0].revents) wakening.ended = true; /* a hang-up need not read as the end */
    take_signals(&wakening);
    return wakening;
}
