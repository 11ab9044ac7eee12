/* The inside of a Ui, with a struct for each job, and what the files of this folder share. */
#ifndef UI_TERM_UI_H
#define UI_TERM_UI_H

#include "keyboard.h"
#include "kitty_layers.h"
#include "output.h"
#include "protocol.h"
#include "terminal.h"

#include <mazeplay/ui/term/widgets.h>

/* surface.c. Both buffers have the size of the window. */
typedef struct {
    CellBuffer frame; /* what is being drawn */
    CellBuffer shown; /* what the terminal shows, if `has_been_sent` */
    bool has_been_sent;
} Surface;

enum { MAX_HOT_SPOTS = 96 };

/* What a painter says about its frame besides the cells. It lasts until the next frame begins. */
typedef struct {
    Cursor cursor;
    int visible_row; /* no message may cover it */

    Rect picture; /* spans the rasters that are shown */
    bool has_true_colour;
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
    unsigned report;      /* the number of the one that answers it */
    size_t picture_bytes; /* of the frame that it follows */
    int64_t requested_at; /* by ui_now */
    int64_t expected_at;  /* when a modem would have carried all before it */
} Receipt;
/* The receipt for a picture is given up after this long. */
enum { LOST_RECEIPT_MS = 5000 };

/* pacing.c and picture_pacing.c: the connection to the terminal. */
typedef struct {
    int64_t free_at;      /* when it will have carried all that was sent */
    bool is_fast;         /* the last receipt came sooner than a modem could have brought it */
    bool had_picture;     /* the last frame had one */
    bool picture_pending; /* part of that picture was held back */
    int next_row;         /* of the picture, where the next slice starts */
    Receipt receipt;
    unsigned cursor_requests;
    int64_t round_trip_ms;
    int64_t bytes_per_second; /* 0 until it has been measured */
} Link;

/* picture.c and picture_output.c */
typedef struct {
    Protocol protocol;
    CellSize cell; /* in the canvas */
    uint32_t background;
    WindowCanvas canvas;  /* empty until a painter needs it */
    bool visible;         /* the last frame had a picture */
    unsigned focus_gains; /* as in Replies, at the last frame */
    Layers layers;
    Text out; /* bytes on their way to the terminal */
    bool failed, too_slow;
} Pictures;

/* notices.c: messages for the player, on the screen and after it has closed. */
typedef struct {
    Error notice;
    int keys_left; /* until the notice goes away */
    char offer[128];
    int64_t offer_until;
    Store *store;
    bool unsaved;  /* that store cannot save */
    char mark[80]; /* of ui_set_mark */
    Text exit_message;
    bool failed; /* before the first screen, with `failure` */
    Error failure;
} Notices;

/* loop.c */
typedef struct {
    Keyboard *keyboard;
    bool wants_text, wants_literal_keys, wants_dragging;
    int64_t suspended_ms, last_key, burst_began, last_frame;
    enum { SUSPEND_NONE, SUSPEND_REQUESTED, SUSPEND_NOW } suspend;
    bool suspend_whole_job;
    PollHook hook;
    NewsHook news;
    int64_t polled_at;
    bool started;        /* some screen has been drawn */
    bool painted_inside; /* ui_paint_during_work has drawn a frame from within a painter */
    bool must_repaint;   /* what the terminal can show has changed */
    bool quitting;
    bool ended;         /* by a signal, or because the terminal is gone */
    bool terminal_gone; /* nothing more can be read from it */
    int exit_signal;
} Loop;

/* probe.c */
typedef struct {
    bool sent, awaited, tests_characters;
    unsigned asked;  /* a bit for each kind of Graphics whose questions have been put */
    unsigned report; /* the number of the cursor report that ends the answer */
    int64_t sent_at; /* by ui_now */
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
    Pictures pictures;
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

/* bars.c */
void put_top_marks(Ui *ui);

/* output.c */
void send_frame(Ui *ui);

/* pacing.c. Before a frame is sent, takes out of it what has to wait, and books the rest on the
 * link. True if request_receipt should follow the frame. */
bool limit_frame_to_link(Ui *ui, bool screen_is_clear);
void request_receipt(Ui *ui, size_t picture_bytes);
/* True if the receipt has just come. */
bool check_receipt(Ui *ui, int64_t now);

/* Counts a request for the cursor's position, and returns the number of the report that answers. */
unsigned count_cursor_request(Ui *ui);

/* picture_pacing.c. When the link will have no more than that much left to carry. */
int64_t picture_link_ready_at(const Ui *ui, int backlog_ms);
/* When a picture that was held back may go. */
int64_t picture_due_at(const Ui *ui);
/* After about how many bytes of pictures this frame should stop; SIZE_MAX for no limit. */
size_t picture_budget(const Ui *ui);
void book_picture(Ui *ui, size_t bytes);
/* Call when a receipt has come. */
void measure_link(Ui *ui, int64_t now);

/* picture.c. What the options and the environment ask for. With GRAPHICS_AUTO the terminal's
 * replies decide. */
Graphics graphics_wanted(const Ui *ui);
/* Before each frame: settles the protocol and the size of a cell. */
void pictures_configure(Ui *ui);
void pictures_free(Pictures *pictures);

/* picture_output.c. Call before the screen is cleared. */
void pictures_erase(Ui *ui);
/* Compares the frame's pictures with what the terminal has. True if it lacks anything. */
bool pictures_find_changes(Ui *ui);
/* Call after the text. Returns the number of bytes. */
size_t pictures_send(Ui *ui, size_t budget);

/* accessors.c */
Characters characters_wanted(const Ui *ui);

/* probe.c. Puts each question once, and only if the answer could change what is drawn. */
void probe_send(Ui *ui);
/* After a resize, which may be a change of font. */
void probe_cell_size(Ui *ui);
/* When to stop expecting an answer. */
int64_t probe_deadline(const Ui *ui);
/* True if an answer has come and has changed the capabilities. */
bool probe_check_answer(Ui *ui);

/* notices.c. Shows a notice when saving stops working or works again. */
void check_store(Ui *ui);

/* offer.c. The deadline is NEVER if there is no offer. */
int64_t offer_deadline(const Ui *ui);
void put_offer(Ui *ui);

/* loop.c. Waits for input or a signal, at most until `until`. True if a new frame is due for it. */
bool ui_wait(Ui *ui, int64_t until);
void reset_idle_timer(Ui *ui);
/* Before the terminal is given back, since a later answer would be typed at the shell. */
void await_replies(Ui *ui);
/* From within long work: paints a frame if one is due, and queues the keys that have come. */
void ui_paint_during_work(Ui *ui, Painter *paint, void *context);

#endif
