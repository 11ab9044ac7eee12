/* A person at a terminal: runs a real program on a pseudo-terminal, and reads its screen through
 * libvterm. Every wait is for something to show, and fails the test if it never does. */
#ifndef TESTS_PLAYER_H
#define TESTS_PLAYER_H

#include "check.h"

#include <sys/types.h>
#include <termios.h>
#include <vterm.h>

/* By default the terminal speaks UTF-8, and answers when it is asked where its cursor is. The last
 * two only answer as those would. */
typedef enum {
    DEFAULT_TERMINAL,
    LATIN_1_TERMINAL,
    SILENT_TERMINAL,
    NO_EMULATOR,
    WIDE_LINES_TERMINAL,
    GNU_SCREEN_TERMINAL
} TerminalKind;

typedef struct {
    const char *home;           /* NULL for a new one */
    const char *term, *locale;  /* xterm-256color and C.UTF-8 by default */
    const char *environment[4]; /* "NAME=value" */
    int rows, columns;          /* 24 and 80 by default */
    bool ignore_hangup, unprivileged;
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
    Text received; /* every byte so far */
    size_t fed;    /* how many of them libvterm has had */
    Text screen_buffer;
} Player;

/* Runs a shell command line, in which $MAZEPLAY is the binary. */
Player *player_run(Setup setup, const char *format, ...) PRINTF_LIKE(2);
/* Runs the binary itself with these arguments. */
#define player_start(setup, ...) player_run(setup, "exec \"$MAZEPLAY\" " __VA_ARGS__)
#define DEFAULT_SETUP ((Setup){0})

/* From the top of the title menu; after "j" where it offers to continue. */
#define TO_DESCENT "jj\r"
#define TO_RACE "j" TO_DESCENT
#define TO_FREE_PLAY "j" TO_RACE
#define TO_WORKSHOP "j" TO_FREE_PLAY
#define TO_WATCH TO_WORKSHOP "\r"
#define TO_EDITOR TO_WORKSHOP "j\r"
#define TO_SETTINGS "jj" TO_WORKSHOP

void press(Player *player, const char *bytes);
/* Presses the key for each of the letters NESWUD and ".". */
void walk(Player *player, const char *letters);
void click(Player *player, int row, int column);
/* Waits for a menu entry that begins with this label, and chooses it. */
void choose(Player *player, const char *label);
void resize(Player *player, int rows, int columns);

/* Takes what arrives within `ms`; false if nothing did. */
bool read_output(Player *player, int ms);
const char *screen_text(Player *player);
bool sees(Player *player, const char *text);
/* The row and column where a text starts. */
void locate(Player *player, const char *text, int *row, int *column);
void await_state(Player *player, const char *text, bool present, const char *file, int line);
#define await(player, text) await_state(player, text, true, __FILE__, __LINE__)
#define await_gone(player, text) await_state(player, text, false, __FILE__, __LINE__)
void await_steps(Player *player, size_t steps);
/* Starts the binary and waits for its first screen. */
Player *begin(Setup setup, const char *arguments);
/* Walks a stretch of a maze's route, and waits until the steps have been counted. */
void walk_part(Player *player, const char *code, size_t from, size_t to);
/* Pauses and resumes, so that every key before it has been handled and the frame is whole. */
void sync_screen(Player *player);
/* Turns hints on and does as they say until the screen says Solved. */
void follow_hints(Player *player);

/* Waits until `sql` selects this number. */
void await_number(Player *player, const char *database, const char *sql, int64_t number);
/* Stands in for a full disk while the program runs. Linux only. */
void limit_file_size(const Player *player, uint64_t bytes);
/* Requires this end, and frees the player. */
void assert_exits_with(Player *player, int status, const char *text);
/* The same for a new run of the binary. */
void assert_prints(Setup setup, const char *arguments, int status, const char *text);

void hang_up(Player *player);
/* The exit status, or 128 plus the signal. */
int await_exit(Player *player);
void assert_terminal_restored(Player *player);
/* Presses q, requires a clean exit, and frees the player. */
void quit(Player *player);
/* The same, and requires these parting words. */
void quit_expecting(Player *player, const char *text);
/* Kills the program if it still runs. */
void player_free(Player *player);

/* `mazeplay host`, as sshd would start it. A NULL key is a guest. */
Player *visit_on(Setup setup, const char *data, const char *key, const char *command,
                 const char *options);
#define visit(...) visit_on(DEFAULT_SETUP, __VA_ARGS__)
/* For the first time, with the name as the key. */
Player *visit_as(const char *data, const char *name, const char *command);
/* A number from one of the program's files in /proc. Linux only. */
int64_t proc_number(const Player *player, const char *file, const char *label);

/* Each gives a server on loopback, or NULL if sshd is missing: `mazeplay serve`, and an sshd with
 * the block from the manual. `wrapper` is a command to run it under, or empty. */
Player *server_start(const char *folder, const char *wrapper, const char *options, int *port);
Player *manual_sshd_start(const char *folder, const char *wrapper, int *port);
/* A pair of SSH keys, unless it is there. */
void make_key(const char *path);
/* `options` go before the destination and `command` after it. */
Player *server_visit(const char *folder, int port, const char *options, const char *command);
void server_stop(Player *server);

#endif
