/* A dialogue in lines, with no curses and no control sequence. It needs no terminal, and takes
 * single keys where there is one. What is printed on stdout is flushed before each wait. */
#ifndef MAZEPLAY_UI_TERM_LINE_IO_H
#define MAZEPLAY_UI_TERM_LINE_IO_H

#include <mazeplay/store/clock.h>
#include <mazeplay/store/settings.h>

typedef struct LineIo LineIo;

typedef struct {
    bool interactive;   /* else a terminal is left as it is, and only lines are read */
    bool maze_on_stdin; /* people then type on the controlling terminal */
    bool hosted;
    int idle_seconds; /* 0 for no limit */
} LineIoOptions;

/* Before anything has been printed. */
LineIo *line_io_open(const LineIoOptions *options, Error *error);
/* Puts the terminal back. False if a write failed. `*ended_by` is the signal to die of, or 0. */
bool line_io_close(LineIo *io, int *ended_by, Error *error);
bool line_io_has_keys(const LineIo *io);

enum { MAX_INPUT_LINE = 16 << 10 };

typedef struct {
    /* After LINE_INPUT_SUSPEND the next call stops the process. After LINE_INPUT_END nothing else
     * comes. */
    enum {
        LINE_INPUT_LINE,
        LINE_INPUT_KEY,
        LINE_INPUT_TIMEOUT,
        LINE_INPUT_SUSPEND,
        LINE_INPUT_END
    } kind;
    char *line;    /* trimmed and printable; good until the next call */
    bool too_long; /* and so left empty */
    int key;
    bool run; /* an arrow with Shift, Ctrl or Alt */
} LineInput;

/* Waits for a line, or until `wake`. With `keys`, a terminal gives each key as it is pressed, but
 * still a line if that arrives all at once. */
LineInput line_io_next(LineIo *io, bool keys, int64_t wake);
/* Milliseconds that stand still while the process is stopped. */
int64_t line_io_now(const LineIo *io);
/* Waits until `wake` or a signal, and leaves the input unread. False if the dialogue is ending. */
bool line_io_sleep(LineIo *io, int64_t wake);
/* For long work to ask. */
bool line_io_is_ending(const LineIo *io);
/* Why a server ended the dialogue; NULL if it did not. */
const char *line_io_exit_message(const LineIo *io);

#endif
