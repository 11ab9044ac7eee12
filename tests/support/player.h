/* Runs a real program on a pseudo-terminal, presses keys, and reads its screen through libvterm. A
 * test waits for what the screen shows and never for a fixed time. A wait that times out fails the
 * test. */
#ifndef TESTS_PLAYER_H
#define TESTS_PLAYER_H

#include "process.h"

#include <sys/types.h>
#include <termios.h>
#include <vterm.h>

typedef enum {
    DEFAULT_TERMINAL, /* speaks UTF-8, and reports its cursor when asked */
    LATIN_1_TERMINAL,
    SILENT_TERMINAL,     /* answers no query */
    NO_EMULATOR,         /* only collects the output, so there is no screen to read */
    CURSOR_REPORTER,     /* has no screen either, but answers when asked for its cursor */
    WIDE_LINES_TERMINAL, /* reports line characters as two columns wide */
    GNU_SCREEN_TERMINAL  /* identifies itself as GNU Screen */
} TerminalKind;

typedef struct {
    const char *home;           /* NULL for a new, empty folder */
    const char *term, *locale;  /* xterm-256color and C.UTF-8 by default */
    const char *environment[4]; /* "NAME=value" */
    int rows, columns;          /* 24 and 80 by default */
    bool ignore_hangup;         /* start with SIGHUP ignored, as under nohup */
    bool unprivileged;          /* file permissions apply even to root */
    TerminalKind kind;
} Setup;

typedef struct {
    pid_t pid;
    int master_fd, slave_fd;
    const char *home;
    struct termios modes_before;
    VTerm *vterm;
    VTermScreen *screen;
    TerminalKind kind;
    bool alternate_screen, cursor_hidden, mouse;
    Text received;      /* all output so far */
    size_t fed;         /* how many of those bytes libvterm has been given */
    Text screen_buffer; /* what screen_text last returned */
} Player;

/* Runs a shell command line, in which $MAZEPLAY is the binary. */
Player *player_run(Setup setup, const char *format, ...) PRINTF_LIKE(2);
/* Runs the binary itself with these arguments. */
#define player_start(setup, ...) player_run(setup, "exec \"$MAZEPLAY\" " __VA_ARGS__)
#define DEFAULT_SETUP ((Setup){0})

void press(Player *player, const char *bytes);
/* Presses the movement key for each letter of NESWUD, and the wait key for ".". */
void walk(Player *player, const char *letters);
void click(Player *player, int row, int column);
void resize(Player *player, int rows, int columns);
/* Resizes the window, and waits until the program starts to draw it again. */
void resize_and_await(Player *player, int rows, int columns);
/* Presses Ctrl-L and waits until the screen is cleared. What shows after that was drawn with every
 * earlier key handled. */
void redraw(Player *player);

/* Waits for a menu, and moves to an entry with the arrow keys. `label` is the entry's label, or
 * else any part of its row, such as a date in a list. The menu may scroll. */
void select_entry(Player *player, const char *label);
/* Selects an entry, and presses Enter. */
void choose(Player *player, const char *label);
/* Selects an entry of a form or of the settings, and changes it until it shows this value. */
void set_entry(Player *player, const char *label, const char *value);
/* Presses the digit that the screen shows before a label: on a card, or in a numbered list. */
void choose_numbered(Player *player, const char *label);
/* Moves to a level on the campaign's map. */
void select_level(Player *player, int number);

/* Reads the output that arrives within `ms`. Returns false if none did. */
bool read_output(Player *player, int ms);
/* Writes a cell's character as UTF-8 into up to four bytes. Returns their number. */
size_t put_cell_text(const VTermScreenCell *cell, char *bytes);
/* The screen as lines of text. It is valid until the next call. */
const char *screen_text(Player *player);
/* Whether the screen shows a text now. It does not read new output. */
bool sees(Player *player, const char *text);
/* Waits for a text, and gives the row and column where it starts. */
void locate(Player *player, const char *text, int *row, int *column);
/* Waits for a text, and clicks where it starts. */
void click_on(Player *player, const char *text);

/* Reads output until `condition` holds. Fails the test with a printf-style message if it times out
 * or the program ends first. */
#define AWAIT_UNTIL(player, condition, ...)                                                        \
    for (const int64_t deadline = monotonic_ms() + TEST_TIMEOUT_MS; !(condition);)                 \
    REQUIRE(await_output(player, deadline) || (condition), __VA_ARGS__)
/* Waits briefly for output. Returns false if the deadline has passed, or if the program has ended
 * and all its output has been read. */
bool await_output(Player *player, int64_t deadline);
void await_state(Player *player, const char *text, bool present, const char *file, int line);
#define await(player, text) await_state(player, text, true, __FILE__, __LINE__)
#define await_gone(player, text) await_state(player, text, false, __FILE__, __LINE__)
void await_steps(Player *player, size_t steps);
/* For each row of a table, presses its keys and waits for its text. */
void run_script(Player *player, const char *const (*script)[2], size_t rows);
#define RUN_SCRIPT(player, script) run_script(player, script, COUNT(script))

/* Starts the binary and waits for its first screen. */
Player *begin(Setup setup, const char *arguments);
/* Walks steps `from` to `to` of a maze's shortest route, and waits until they are counted. */
void walk_part(Player *player, const char *code, size_t from, size_t to);
/* Pauses and resumes a game, so that all earlier keys are handled and the frame is complete. */
void sync_screen(Player *player);
/* Turns hints on, and follows them until the screen says Solved. */
void follow_hints(Player *player);

/* Waits until `sql` selects this number. */
void await_number(Player *player, const char *database, const char *sql, int64_t number);
/* Simulates a full disk for the running program. Linux only. */
void limit_file_size(const Player *player, uint64_t bytes);
/* Requires that the program exits with `status` and shows `text`. Frees the player. */
void assert_exits_with(Player *player, int status, const char *text);
/* Runs the binary, and requires the same of it. */
void assert_prints(Setup setup, const char *arguments, int status, const char *text);

void hang_up(Player *player);
/* Returns the exit status, or 128 plus the signal. */
int await_exit(Player *player);
void assert_terminal_restored(Player *player);
/* Presses q, requires a clean exit, and frees the player. */
void quit(Player *player);
/* Like quit, and requires that the program printed `text`. */
void quit_expecting(Player *player, const char *text);
/* Kills the program if it still runs. */
void player_free(Player *player);

/* Starts `mazeplay host` as sshd would, with its data in the folder `data`. `command` is what the
 * client asked for, and `options` are the host's. A NULL key is a guest. */
Player *visit_on(Setup setup, const char *data, const char *key, const char *command,
                 const char *options);
#define visit(...) visit_on(DEFAULT_SETUP, __VA_ARGS__)
/* A first visit, which registers `name`. The name also serves as the key. */
Player *visit_as(const char *data, const char *name, const char *command);
/* Returns the number after `label` in one of the program's files in /proc. Linux only. */
int64_t proc_number(const Player *player, const char *file, const char *label);

/* If it is missing, this says that the test is skipped, and which Debian package has it. */
bool has_program(const char *name, const char *package);
/* Each starts a server on loopback, or returns NULL if OpenSSH is missing. The first runs `mazeplay
 * serve`, and the second an sshd with the Match block from the manual. `wrapper` is a command to
 * run it under, or empty. */
Player *server_start(const char *folder, const char *wrapper, const char *options, int *port);
Player *manual_sshd_start(const char *folder, const char *wrapper, int *port);
/* Creates a pair of SSH keys, unless it exists. */
void make_key(const char *path);
/* Connects with the real ssh. `options` go before the destination, and `command` after it. */
Player *server_visit(const char *folder, int port, const char *options, const char *command);
/* Returns a bare socket that is connected to the server. */
int server_connect(int port);
void server_stop(Player *server);

#endif
