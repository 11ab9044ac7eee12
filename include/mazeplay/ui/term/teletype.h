/* A dialogue in lines, with no curses and no control sequence. It needs no terminal, and takes
 * single keys where there is one. What is printed on stdout is flushed before each wait. */
#ifndef MAZEPLAY_UI_TERM_TELETYPE_H
#define MAZEPLAY_UI_TERM_TELETYPE_H

#include <mazeplay/store/clock.h>
#include <mazeplay/store/settings.h>

typedef struct Teletype Teletype;

typedef struct {
    bool for_people;    /* else a terminal is left as it is, and only lines are read */
    bool maze_on_stdin; /* people then type on the controlling terminal */
    bool hosted;
    int idle_seconds; /* 0 for no limit */
} TeletypeOptions;

/* Before anything has been printed. */
Teletype *teletype_open(const TeletypeOptions *options, Error *error);
/* Puts the terminal back. False if a write failed. `*ended_by` is the signal to die of, or 0. */
bool teletype_close(Teletype *teletype, int *ended_by, Error *error);
bool teletype_has_keys(const Teletype *teletype);

enum { LONGEST_LINE = 16 << 10 };

typedef struct {
    /* After TYPED_STOP the next call stops the process. After TYPED_END nothing else comes. */
    enum { TYPED_LINE, TYPED_KEY, TYPED_TIME, TYPED_STOP, TYPED_END } kind;
    char *line;    /* trimmed and printable; good until the next call */
    bool too_long; /* and so left empty */
    int key;
    bool run; /* an arrow with Shift, Ctrl or Alt */
} Typed;

/* Waits for a line, or until `wake`. With `keys`, a terminal gives each key as it is pressed, but
 * still a line if that arrives all at once. */
Typed teletype_next(Teletype *teletype, bool keys, int64_t wake);
/* Milliseconds that stand still while the process is stopped. */
int64_t teletype_now(const Teletype *teletype);
/* For long work to ask. */
bool teletype_is_ending(const Teletype *teletype);
/* Why a server ended the dialogue; NULL if it did not. */
const char *teletype_parting(const Teletype *teletype);

#endif
