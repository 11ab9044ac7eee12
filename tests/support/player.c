#include "player.h"
#include "stored.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <unistd.h>

#ifdef __linux__
#include <linux/capability.h>
#include <pty.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <utmp.h>
#else
#include <util.h>
#endif

static int on_property(VTermProp property, VTermValue *value, void *context) {
    Player *player = context;
    if (property == VTERM_PROP_ALTSCREEN) player->alternate_screen = value->boolean;
    if (property == VTERM_PROP_CURSORVISIBLE) player->cursor_hidden = !value->boolean;
    if (property == VTERM_PROP_MOUSE) player->mouse = value->number;
    return 1;
}

static void on_terminal_reply(const char *bytes, size_t length, void *context) {
    const Player *player = context;
    char reply[64];
    PRINT(reply, "%.*s", (int)length, bytes);
    if (player->kind == WIDE_LINES_TERMINAL && strcmp(reply, "\033[1;4R") == 0)
        PRINT(reply, "\033[1;5R");
    if (player->kind == GNU_SCREEN_TERMINAL && has_prefix(reply, "\033[>"))
        PRINT(reply, "\033[>83;40900;0c");
    if (player->kind != SILENT_TERMINAL)
        assert_int_equal(write(player->master_fd, reply, strlen(reply)), strlen(reply));
}

static _Noreturn void exec_in_terminal(const Player *player, const Setup *setup,
                                       const char *command) {
    static const char *const inherited[] = {"XDG_DATA_HOME",  "XDG_CONFIG_HOME",
                                            "NO_COLOR",       "COLORTERM",
                                            "SSH_CONNECTION", "SSH_TTY",
                                            "SSH_USER_AUTH",  "SSH_ORIGINAL_COMMAND",
                                            "SSH_AUTH_SOCK",  "TMUX",
                                            "LANG",           "ENV"};
    for (size_t i = 0; i < COUNT(inherited); i++) unsetenv(inherited[i]);
    setenv("HOME", player->home, 1);
    setenv("TERM", setup->term ? setup->term : "xterm-256color", 1);
    setenv("LC_ALL", setup->locale ? setup->locale : "C.UTF-8", 1);
    for (size_t i = 0; i < COUNT(setup->environment) && setup->environment[i]; i++)
        putenv(strdup(setup->environment[i]));
    /* A shell that runs the tests in the background makes them inherit some signals as ignored. */
    static const int signals[] = {SIGINT, SIGQUIT, SIGTSTP, SIGTTIN, SIGTTOU, SIGPIPE, SIGHUP};
    for (size_t i = 0; i < COUNT(signals); i++)
        signal(signals[i], signals[i] == SIGHUP && setup->ignore_hangup ? SIG_IGN : SIG_DFL);
#ifdef __linux__
    /* Make file permissions apply to root. For other users this fails, and is not needed. */
    if (setup->unprivileged) prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE);
#endif
    if (login_tty(player->slave_fd) == 0) execl("/bin/sh", "sh", "-c", command, (char *)NULL);
    _exit(127);
}

Player *player_run(Setup setup, const char *format, ...) {
    static const VTermScreenCallbacks callbacks = {.settermprop = on_property};
    char command[2048];
    va_list arguments;
    va_start(arguments, format);
    assert_in_range(vsnprintf(command, sizeof command, format, arguments), 1, sizeof command - 1);
    va_end(arguments);
    Player *player = allocate(1, sizeof *player, &error);
    MUST(player);
    REQUIRE(getenv("MAZEPLAY"), "set MAZEPLAY to the binary, as make test does");
    const struct winsize size = {(unsigned short)(setup.rows ? setup.rows : 24),
                                 (unsigned short)(setup.columns ? setup.columns : 80), 0, 0};
    player->home = setup.home ? setup.home : scratch_folder();
    REQUIRE(openpty(&player->master_fd, &player->slave_fd, NULL, NULL, &size) == 0 &&
                tcgetattr(player->slave_fd, &player->modes_before) == 0 &&
                fcntl(player->master_fd, F_SETFD, FD_CLOEXEC) == 0 &&
                fcntl(player->slave_fd, F_SETFD, FD_CLOEXEC) == 0 && (player->pid = fork()) >= 0,
            "no pseudo-terminal: %s", strerror(errno));
    if (player->pid == 0) exec_in_terminal(player, &setup, command);
    player->vterm = vterm_new(size.ws_row, size.ws_col);
    vterm_set_utf8(player->vterm, setup.kind != LATIN_1_TERMINAL);
    vterm_output_set_callback(player->vterm, on_terminal_reply, player);
    player->kind = setup.kind;
    player->screen = vterm_obtain_screen(player->vterm);
    vterm_screen_set_callbacks(player->screen, &callbacks, player);
    vterm_screen_enable_altscreen(player->screen, 1);
    vterm_screen_reset(player->screen, 1);
    return player;
}

/* libvterm loses a character that is split between two writes, so hold back a partial one. */
static void feed_emulator(Player *player) {
    const char *bytes = player->received.bytes;
    size_t end = player->received.length, lead = end;
    while (lead > player->fed && (bytes[lead - 1] & 0xc0) == 0x80) lead--;
    const uint8_t first = lead > player->fed ? (uint8_t)bytes[lead - 1] : 0;
    if (first >= 0xc0 && end - lead < (first >= 0xf0 ? 3U : first >= 0xe0 ? 2U : 1U))
        end = lead - 1;
    vterm_input_write(player->vterm, bytes + player->fed, end - player->fed);
    player->fed = end;
}

/* The game does not exit while it still expects an answer. It may have died, so the write can fail.
 */
static void answer_cursor_requests(Player *player) {
    static const char request[] = "\033[6n", answer[] = "\033[1;4R";
    for (; player->fed + strlen(request) <= player->received.length; player->fed++)
        if (memcmp(player->received.bytes + player->fed, request, strlen(request)) == 0 &&
            write(player->master_fd, answer, strlen(answer)) < 0)
            return;
}

bool read_output(Player *player, int ms) {
    struct pollfd watched = {player->master_fd, POLLIN, 0};
    char bytes[1 << 14];
    if (poll(&watched, 1, ms) <= 0) return false;
    const ssize_t got = read(player->master_fd, bytes, sizeof bytes);
    if (got <= 0) return false;
    text_append(&player->received, bytes, (size_t)got);
    MUST(text_ok(&player->received, &error));
    if (player->kind == CURSOR_REPORTER) answer_cursor_requests(player);
    else if (player->kind != NO_EMULATOR) feed_emulator(player);
    return true;
}

void press(Player *player, const char *bytes) {
    for (size_t left = strlen(bytes); left;) {
        const ssize_t sent = write(player->master_fd, bytes, MIN(left, 1000));
        REQUIRE(sent > 0, "cannot type: %s", strerror(errno));
        bytes += sent;
        left -= (size_t)sent;
        while (left && read_output(player, 0)) continue;
    }
}

void walk(Player *player, const char *letters) {
    static const char *const keys[] = {"\033[A", "\033[C", "\033[B", "\033[D", "<", ">", "."};
    Text text = {0};
    for (; *letters; letters++)
        text_add(&text, keys[strcspn(DIRECTION_LETTERS, (char[]){*letters, '\0'}) % COUNT(keys)]);
    press(player, text_string(&text));
    text_free(&text);
}

void click(Player *player, int row, int column) {
    char report[64];
    press(player,
          PRINT(report, "\033[<0;%d;%dM\033[<0;%d;%dm", column + 1, row + 1, column + 1, row + 1));
}

/* libvterm crashes at some tiny sizes, so its own screen only ever grows. */
void resize(Player *player, int rows, int columns) {
    const struct winsize size = {(unsigned short)rows, (unsigned short)columns, 0, 0};
    int old_rows, old_columns;
    vterm_get_size(player->vterm, &old_rows, &old_columns);
    vterm_set_size(player->vterm, MAX(rows, old_rows), MAX(columns, old_columns));
    assert_int_equal(ioctl(player->master_fd, TIOCSWINSZ, &size), 0);
}

/* The two forms are those of xterm, and of the VT100 and the Linux console. */
static void await_clear(Player *player, size_t since) {
    AWAIT_UNTIL(player,
                strstr(text_string(&player->received) + since, "\033[2J") ||
                    strstr(text_string(&player->received) + since, "\033[H\033[J"),
                "the screen was not drawn again:\n%s", screen_text(player));
}

/* Returns how much has been received in all. */
static size_t read_pending_output(Player *player) {
    while (read_output(player, 0)) continue;
    return player->received.length;
}

void resize_and_await(Player *player, int rows, int columns) {
    const size_t before = read_pending_output(player);
    resize(player, rows, columns);
    await_clear(player, before);
}

void redraw(Player *player) {
    const size_t before = read_pending_output(player);
    press(player, "\014");
    await_clear(player, before);
}

size_t put_cell_text(const VTermScreenCell *cell, char *bytes) {
    return utf8_put(cell->chars[0] && cell->chars[0] < 0x110000 ? cell->chars[0] : ' ', bytes);
}

const char *screen_text(Player *player) {
    int rows, columns;
    vterm_get_size(player->vterm, &rows, &columns);
    player->screen_buffer.length = 0;
    for (int y = 0; y < rows; y++) {
        for (int x = 0; x < columns; x++) {
            VTermScreenCell cell;
            char bytes[4];
            vterm_screen_get_cell(player->screen, (VTermPos){y, x}, &cell);
            text_append(&player->screen_buffer, bytes, put_cell_text(&cell, bytes));
        }
        text_add(&player->screen_buffer, "\n");
    }
    return text_string(&player->screen_buffer);
}

bool sees(Player *player, const char *text) {
    return strstr(screen_text(player), text);
}

void locate(Player *player, const char *text, int *row, int *column) {
    await(player, text);
    const char *at = screen_text(player), *const found = strstr(at, text);
    for (*row = *column = 0; at < found; at++) {
        *row += *at == '\n';
        *column = *at == '\n' ? 0 : *column + ((*at & 0xc0) != 0x80);
    }
}

void click_on(Player *player, const char *text) {
    int row, column;
    locate(player, text, &row, &column);
    click(player, row, column);
}

/* WNOWAIT leaves the status for await_exit to collect. */
static bool has_exited(const Player *player) {
    siginfo_t end = {0};
    return waitid(P_PID, (id_t)player->pid, &end, WEXITED | WNOHANG | WNOWAIT) != 0 || end.si_pid;
}

bool await_output(Player *player, int64_t deadline) {
    const bool exited = has_exited(player);
    return (read_output(player, 20) || !exited) && monotonic_ms() <= deadline;
}

void await_state(Player *player, const char *text, bool present, const char *file, int line) {
    for (const int64_t deadline = monotonic_ms() + TEST_TIMEOUT_MS; sees(player, text) != present;)
        if (!await_output(player, deadline))
            give_up(file, line, "'%s' never %s this screen:\n%s", text,
                    present ? "came on" : "left", screen_text(player));
}

void await_steps(Player *player, size_t steps) {
    char text[32];
    await(player, PRINT(text, "Steps %zu ", steps));
}

void run_script(Player *player, const char *const (*script)[2], size_t rows) {
    for (size_t i = 0; i < rows; i++) {
        press(player, script[i][0]);
        await(player, script[i][1]);
    }
}

Player *begin(Setup setup, const char *arguments) {
    Player *player = player_start(setup, "%s", arguments);
    await(player, "q quit");
    return player;
}

void walk_part(Player *player, const char *code, size_t from, size_t to) {
    char moves[4096];
    walk(player, PRINT(moves, "%.*s", (int)(to - from), route_of(code) + from));
    await_steps(player, to);
}

void sync_screen(Player *player) {
    press(player, "p");
    await(player, "enter choose");
    press(player, "p");
    await_gone(player, "enter choose");
    await(player, "u undo");
}

/* A frame draws the hint after the step count, so a new count does not prove a new hint. The pause
 * menu hides the hint, so this opens and closes it after each move. */
void follow_hints(Player *player) {
    press(player, "\t");
    for (int moves = 0;; moves++) {
        press(player, "p");
        AWAIT_UNTIL(player, sees(player, "enter choose") || sees(player, "Solved"),
                    "the game does not pause:\n%s", screen_text(player));
        if (!sees(player, "enter choose")) return;
        REQUIRE(moves < 2000, "the hints do not win:\n%s", screen_text(player));
        press(player, "p");
        /* The rest of the old key help may still show, if the menu has come only in part. */
        await_gone(player, "enter choose");
        await(player, "tab more");
        char hint[32];
        int way = NORTH;
        while (way <= WAIT && !sees(player, PRINT(hint, "Hint: %s ", COMMANDS[way].name))) way++;
        REQUIRE(way <= WAIT, "no hint:\n%s", screen_text(player));
        walk(player, (char[]){DIRECTION_LETTERS[way], '\0'});
    }
}

void hang_up(Player *player) {
    close(player->master_fd);
    player->master_fd = -1;
}

int await_exit(Player *player) {
    int status = 0;
    for (const int64_t deadline = monotonic_ms() + TEST_TIMEOUT_MS;
         waitpid(player->pid, &status, WNOHANG) == 0; read_output(player, 2))
        REQUIRE(monotonic_ms() < deadline, "the program never ended:\n%s", screen_text(player));
    player->pid = 0;
    read_pending_output(player);
    return shell_status(status);
}

void assert_terminal_restored(Player *player) {
    struct termios modes;
    const struct termios *before = &player->modes_before;
    assert_int_equal(tcgetattr(player->master_fd, &modes), 0);
    assert_true(modes.c_lflag == before->c_lflag && modes.c_iflag == before->c_iflag &&
                modes.c_oflag == before->c_oflag);
    Error tail;
    error_set(&tail, "%s",
              player->received.bytes + player->received.length - MIN(player->received.length, 300));
    REQUIRE(!player->alternate_screen && !player->cursor_hidden && !player->mouse,
            "the screen was not put back by %s", tail.text);
    /* Bracketed paste must have been switched off last. */
    const char *paste = NULL;
    for (const char *at = text_string(&player->received); (at = strstr(at, "\033[?2004")); at++)
        paste = at;
    assert_true(!paste || paste[7] == 'l');
}

void quit_expecting(Player *player, const char *text) {
    press(player, "q");
    REQUIRE(await_exit(player) == 0, "a bad exit:\n%s", screen_text(player));
    REQUIRE(strstr(text_string(&player->received), text), "no '%s' in:\n%s", text,
            screen_text(player));
    assert_terminal_restored(player);
    player_free(player);
}

void quit(Player *player) {
    quit_expecting(player, "");
}

void player_free(Player *player) {
    if (player->pid) {
        kill(player->pid, SIGKILL);
        waitpid(player->pid, NULL, 0);
    }
    if (player->master_fd >= 0) close(player->master_fd);
    close(player->slave_fd);
    vterm_free(player->vterm);
    text_free(&player->received);
    text_free(&player->screen_buffer);
    free(player);
}

void assert_exits_with(Player *player, int status, const char *text) {
    REQUIRE(await_exit(player) == status && sees(player, text), "expected '%s':\n%s", text,
            screen_text(player));
    player_free(player);
}

void assert_prints(Setup setup, const char *arguments, int status, const char *text) {
    setup.columns = 250;
    assert_exits_with(player_start(setup, "%s", arguments), status, text);
}

void await_number(Player *player, const char *database, const char *sql, int64_t number) {
    AWAIT_UNTIL(player, sql_number(database, sql) == number, "%s never came to %d", sql,
                (int)number);
}

void limit_file_size(const Player *player, uint64_t bytes) {
    uint64_t limit[2];
    assert_int_equal(syscall(SYS_prlimit64, player->pid, RLIMIT_FSIZE, NULL, limit), 0);
    limit[0] = MIN(bytes, limit[1]);
    assert_int_equal(syscall(SYS_prlimit64, player->pid, RLIMIT_FSIZE, limit, NULL), 0);
}

int64_t proc_number(const Player *player, const char *file, const char *label) {
    char path[64];
    Text text = get_file(PRINT(path, "/proc/%d/%s", (int)player->pid, file));
    const char *found = strstr(text.bytes, label);
    REQUIRE(found, "%s has no %s", path, label);
    const int64_t number = strtoll(found + strlen(label), NULL, 10);
    text_free(&text);
    return number;
}
