/* The inside of a Ui: a part for each job. */
#ifndef UI_TERM_UI_H
#define UI_TERM_UI_H

#include "keyboard.h"
#include "mosaic.h"
#include "terminal.h"

#include <mazeplay/ui/term/widgets.h>

enum { MOST_HOT_SPOTS = 96, MOST_PAIRS = 255 };

/* surface.c: the colour pairs that curses has been told of. */
typedef struct {
    short pair_of[STYLES][STYLES]; /* 1 + the colour pair, or 0 before its first use */
    short colours[MOST_PAIRS][2], count;
} Palette;

/* draw.c: the frame that is being drawn, or was drawn last. */
typedef struct {
    Rect window;
    int cursor_y, cursor_x; /* -1 while it may rest anywhere */
    int spared_row;
    bool tiled;    /* the frame is a mosaic */
    Rect pictured; /* the part of that which is pixels */
    /* Where a click stands for a key. */
    struct {
        Rect rect;
        int key;
    } hot_spots[MOST_HOT_SPOTS];
    int hot_spot_count;
    uint8_t (*scratch)[2];
    size_t scratch_capacity;
} Canvas;

/* pixels.c */
typedef struct {
    Pixel *pixels;
    size_t capacity;
    Shades shades;
    bool mixed;
    CellBuffer mosaic;
    ScreenCell *backdrop; /* NULL, or as many as the mosaic has */
    uint64_t backdrop_mark;
    bool on_blank_screen; /* none of the mosaic has been sent to it */
} Picture;

/* pacing.c: a question that the terminal answers once it has had all before it. */
typedef struct {
    bool awaited;
    unsigned reports;            /* that the keyboard had counted before */
    int64_t asked_at, line_free; /* as they were then */
} Receipt;

/* notices.c: what the player is told, on the screen and after it. */
typedef struct {
    Error notice;
    int notice_keys; /* until it goes */
    Store *store;
    bool unsaved; /* that store has a problem */
    Text farewell;
    bool failed;
    Error failure;
} Notices;

/* loop.c: keys, the pace of frames, and stopping. */
typedef struct {
    Keyboard *keyboard;
    bool wants_text, wants_literal_keys;
    int64_t stopped_ms, last_key, burst_began, last_frame, line_free;
    enum { STOP_NONE, STOP_ASKED, STOP_NOW } stop;
    bool stop_whole_job;
    PollHook lookout;
    int64_t looked_at;
    Receipt receipt;
    bool picture_owed; /* the last frame went without all of it */
    bool line_is_fast; /* the last receipt came sooner than a modem could bring it */
    bool shown;        /* some screen has been drawn */
    bool interjected, leaving;
    bool gone; /* a signal or the terminal has ended it */
    int ended_by;
} Loop;

/* probe.c: what the terminal is asked about itself. */
typedef struct {
    bool asked, awaited;
    int64_t asked_at; /* by monotonic_ms */
} Probe;

struct Ui {
    UiOptions options;
    Capabilities caps;
    Probe probe;
    Palette palette;
    Canvas canvas;
    Picture picture;
    Notices notices;
    Loop loop;
};

void theme_apply(Ui *ui);
ScreenCell theme_tile(const Ui *ui, uint32_t glyph, Look look);
uint32_t glyph_for(uint32_t character, bool unicode, bool console);
void clear_window(Ui *ui);
void begin_frame(Ui *ui);
/* The bytes of `text` that go on its first row. At least one character, unless the line is empty.
 */
size_t line_break(const char *text, int columns);
void put_unsaved_mark(Ui *ui);
/* After a frame with a picture, this gives the screen back to curses, empty. */
void draw_with_curses(Ui *ui);
void picture_free(Picture *picture);
void send_frame(Ui *ui, int64_t now);
/* Asks once, if the answer could change how things are drawn. */
void probe_ask(Ui *ui, Characters wanted);
/* Whether an answer has come that changes the abilities. */
bool probe_take_answer(Ui *ui);
void note_receipt(Ui *ui, int64_t now);
/* An answer that came after the game has let go of the terminal would be typed at the shell. */
void await_receipt(Ui *ui);
/* Says so when saving stops or starts to work. */
void notice_the_store(Ui *ui);

/* Reads what comes until then. True if anything happened. */
bool ui_listen(Ui *ui, int64_t until);
void note_activity(Ui *ui);
/* From within long work: paints a frame if one is due, and queues the keys that have come. */
void ui_interject(Ui *ui, Painter *paint, void *context);

#endif
