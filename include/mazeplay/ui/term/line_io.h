/* Input and output in lines, without curses or control sequences. It needs no terminal, but can
 * read single keys where there is one.
 *
 * It is the counterpart of the event loop in term.h. The caller prints on stdout, which is
 * flushed only before a wait, so a program that sends commands ahead is answered in blocks. */
#ifndef MAZEPLAY_UI_TERM_LINE_IO_H
#define MAZEPLAY_UI_TERM_LINE_IO_H

#include <mazeplay/store/clock.h>
#include <mazeplay/store/settings.h>

typedef struct LineIo LineIo;

typedef struct {
    bool interactive;   /* if false, the terminal's modes are left alone and only lines are read */
    bool maze_on_stdin; /* keys then come from the controlling terminal */
    bool hosted;
    int idle_seconds; /* 0 for no limit */
} LineIoOptions;

/* Call before anything has been printed. */
LineIo *line_io_open(const LineIoOptions *options, Error *error);
/* Restores the terminal. False if a write failed. `*exit_signal` is the signal that the process
 * should die of, or 0. */
bool line_io_close(LineIo *io, int *exit_signal, Error *error);
bool line_io_has_keys(const LineIo *io);

enum { MAX_INPUT_LINE = 16 << 10 };

typedef struct {
    /* After LINE_INPUT_SUSPEND the next call suspends the process. After LINE_INPUT_END nothing
     * else comes. */
    enum {
        LINE_INPUT_LINE,
        LINE_INPUT_KEY,
        LINE_INPUT_TIMEOUT,
        LINE_INPUT_SUSPEND,
        LINE_INPUT_END
    } kind;
    char *line;    /* trimmed and printable; valid until the next call */
    bool too_long; /* the line was over MAX_INPUT_LINE, and `line` is empty */
    int key;
    bool run; /* an arrow with Shift, Ctrl or Alt */
} LineInput;

/* Waits for a line, or until the time `wake` by line_io_now. With `keys`, a terminal gives each
 * key as it is pressed, but a line that arrives all at once is still a line. */
LineInput line_io_next(LineIo *io, bool keys, int64_t wake);
/* A clock in milliseconds, which stands still while the process is suspended. */
int64_t line_io_now(const LineIo *io);
/* Keeps a visitor in touch with the other processes of a server, whatever is being read. */
typedef struct {
    /* Called before each wait. `has_news` says that NEWS_SIGNAL has come, and `keys` that single
     * keys are being read. */
    void (*refresh)(void *context, bool has_news, bool keys);
    /* Sees each line and key first, and may change it. True if it has dealt with it. It may read
     * more input itself, and the clock then leaves out the time that this took. */
    bool (*takes)(void *context, LineInput *input);
    void *context;
} LineNewsHook;
void line_io_set_news_hook(LineIo *io, LineNewsHook hook);
/* Waits until `wake` or a signal, and leaves the input unread. False if the session is ending. */
bool line_io_sleep(LineIo *io, int64_t wake);
/* Long work should stop once this is true. */
bool line_io_is_ending(const LineIo *io);
/* Why the server ended the session; NULL if it did not. */
const char *line_io_exit_message(const LineIo *io);

#endif
