/* The inside of a Ui, with a struct for each job, and what the files of this folder share. */
#ifndef UI_TERM_UI_H
#define UI_TERM_UI_H

#include "keyboard.h"
#include "output.h"
#include "terminal.h"

#include <mazeplay/ui/term/widgets.h>

/* surface.c. All three buffers have the size of the window. */
typedef struct {
    CellBuffer frame; /* what is being drawn */
    CellBuffer shown; /* what the terminal shows, if `has_been_sent` */
    bool has_been_sent;
    CellBuffer backdrop; /* has no cells unless one is saved */
    uint64_t backdrop_key;
} Surface;

enum { MAX_HOT_SPOTS = 96 };

/* What a painter says about its frame besides the cells. It lasts until the next frame begins. */
typedef struct {
    Cursor cursor;
    int visible_row; /* no message may cover it */

    Rect picture; /* spans the rasters that are shown */
    bool has_true_colour, has_backdrop;
    /* Where a click stands for a key. */
    struct {
        Rect rect;
        int key;
    } hot_spots[MAX_HOT_SPOTS];
    int hot_spot_count;
} FrameInfo;

/* pixels.c */
typedef struct {
    Pixel *pixels; /* the memory of the open Raster */
    size_t capacity;
    Shades shades;
    bool has_shades;
} PixelStore;

/* A request for the cursor's position, which the terminal answers once it has had all before it. */
typedef struct {
    bool awaited;
    unsigned reports;     /* how many the keyboard had counted before */
    int64_t requested_at; /* by ui_now */
    int64_t expected_at;  /* when a modem would have carried all before it */
} Receipt;

/* pacing.c: the connection to a remote terminal. */
typedef struct {
    int64_t free_at;      /* when it will have carried all that was sent */
    bool is_fast;         /* the last receipt came sooner than a modem could have brought it */
    bool had_picture;     /* the last frame had one */
    bool picture_pending; /* part of that picture was held back */
    int next_row;         /* of the picture, where the next slice starts */
    Receipt receipt;
} Link;

/* notices.c: messages for the player, on the screen and after it has closed. */
typedef struct {
    Error notice;
    int keys_left; /* until the notice goes away */
    Store *store;
    bool unsaved; /* that store cannot save */
    Text exit_message;
    bool failed; /* before the first screen, with `failure` */
    Error failure;
} Notices;

/* loop.c */
typedef struct {
    Keyboard *keyboard;
    bool wants_text, wants_literal_keys;
    int64_t suspended_ms, last_key, burst_began, last_frame;
    enum { SUSPEND_NONE, SUSPEND_REQUESTED, SUSPEND_NOW } suspend;
    bool suspend_whole_job;
    PollHook hook;
    int64_t polled_at;
    bool started;        /* some screen has been drawn */
    bool painted_inside; /* ui_paint_during_work has drawn a frame from within a painter */
    bool quitting;
    bool ended; /* by a signal, or because the terminal is gone */
    int exit_signal;
} Loop;

/* probe.c */
typedef struct {
    bool sent, awaited;
    int64_t sent_at; /* by monotonic_ms */
} Probe;

struct Ui {
    UiOptions options;
    Capabilities caps;
    Probe probe;
    Surface surface;
    FrameInfo frame;
    uint8_t (*scratch)[2];
    size_t scratch_capacity;
    PixelStore pixels;
    Link link;
    Notices notices;
    Loop loop;
    ColourPairs pairs;
};

/* surface.c. After a failure the surface is as it was. */
bool surface_resize(Surface *surface, Rect size, Error *error);
void surface_free(Surface *surface);
void begin_frame(Ui *ui);

/* theme.c */
ScreenCell theme_cell(const Ui *ui, uint32_t glyph, Look look);
/* glyphs.c: the character itself, or a plainer one if the terminal cannot show it. */
uint32_t glyph_for(uint32_t character, bool unicode, bool console);

/* draw.c. How many bytes of `text` fit on its first row: at least one character, unless the line is
 * empty. */
size_t line_break(const char *text, int columns);
void put_unsaved_mark(Ui *ui);

/* output.c */
void send_frame(Ui *ui);

/* pacing.c. Before a frame is sent, takes out of it what has to wait, and books the rest on the
 * link. True if request_receipt should follow the frame. */
bool limit_frame_to_link(Ui *ui, bool screen_is_clear);
void request_receipt(Ui *ui);
void check_receipt(Ui *ui, int64_t now);

/* probe.c. Asks the terminal at most once, and only if the answer could change what is drawn. */
void probe_send(Ui *ui, Characters wanted);
/* True if an answer has come and has changed the capabilities. */
bool probe_check_answer(Ui *ui);

/* notices.c. Shows a notice when saving stops working or works again. */
void check_store(Ui *ui);

/* loop.c. Waits for input or a signal, at most until `until`. True if any came. */
bool ui_wait(Ui *ui, int64_t until);
void reset_idle_timer(Ui *ui);
/* Before the terminal is given back, since a later answer would be typed at the shell. */
void await_receipt(Ui *ui);
/* From within long work: paints a frame if one is due, and queues the keys that have come. */
void ui_paint_during_work(Ui *ui, Painter *paint, void *context);

#endif
