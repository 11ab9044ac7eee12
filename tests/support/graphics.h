/* Plays the part of a terminal that shows pictures, for a Player. It answers the questions, decodes
 * the images, and leaves the text to libvterm.
 *
 * It is stricter than a real one. Text or erasing wipes a sixel. One of kitty's images goes only
 * when it is deleted. It fails the test if the alternate screen scrolls under a picture. */
#ifndef TESTS_GRAPHICS_H
#define TESTS_GRAPHICS_H

#include "graphics_decode.h"
#include "player.h"

typedef struct {
    Graphics protocol;           /* GRAPHICS_TEXT for a terminal that has neither */
    int cell_width, cell_height; /* 10 and 20 by default */
    int colours;                 /* of sixels; 256 by default */
    int largest;                 /* side of a sixel image; 0 for no limit */
    uint32_t background;
    int model;            /* in the secondary device attributes */
    bool hides_cell_size; /* it does not answer that question */
    bool ignores_images;  /* it does not decode them, for speed */
    /* These delay the replies as such a link would. */
    int round_trip_ms, bytes_per_second;
} GraphicsSpec;

typedef struct {
    int id, z, row, column, rows, columns;
    DecodedImage image;
} KittyImage;

typedef struct {
    Player *player;
    GraphicsSpec spec;
    int rows, columns;
    bool holds_replies; /* they then gather in `replies` */
    Text replies;
    bool reports_focus;
    bool in_frame;                 /* of synchronized output */
    int frames, images, questions; /* so far; the last counts only those about pictures */
    KittyImage kitty[1024];
    int kitty_count;

    VTerm *cells; /* a second emulator, which reports what is written and erased */
    DecodedImage sixels, shown;
    char control[128]; /* of the kitty image that is coming */
    Text payload;
    bool resized;
    size_t parsed;
    double link_busy_ms, reply_due_ms;
} GraphicsTerminal;

/* Takes over a Player that was started with NO_EMULATOR. The waits of player.h then see nothing new
 * on the screen, so use those below. */
GraphicsTerminal *graphics_attach(Player *player, GraphicsSpec spec);
/* Starts the binary with these arguments, and waits for its first screen. */
GraphicsTerminal *graphics_begin(Setup setup, GraphicsSpec spec, const char *arguments);
/* Handles the output that has been read, and sends the replies that are due. Returns the player. */
Player *graphics_update(GraphicsTerminal *terminal);

#define GRAPHICS_AWAIT(terminal, condition, ...)                                                   \
    AWAIT_UNTIL((terminal)->player, (graphics_update(terminal), (condition)), __VA_ARGS__)
void graphics_await_text(GraphicsTerminal *terminal, const char *text);
/* Reads and answers until no output has come for `ms`, and returns how many bytes there were. */
size_t graphics_drain(GraphicsTerminal *terminal, int ms);

/* The pixels of the whole window. They are valid until the next call. */
const DecodedImage *graphics_shown(GraphicsTerminal *terminal);
int graphics_pixel_count(GraphicsTerminal *terminal);
/* Changes the window or the font. With `tell_pixels` the window's size includes its pixels. */
void graphics_resize(GraphicsTerminal *terminal, int rows, int columns, int cell_width,
                     int cell_height, bool tell_pixels);
/* Waits for the program to end, and requires that it has left no picture, and no reply for the
 * shell to read. Returns its status, and frees the terminal. */
int graphics_finish(GraphicsTerminal *terminal);
/* Presses q, and requires a clean exit. */
void graphics_quit(GraphicsTerminal *terminal);
void graphics_free(GraphicsTerminal *terminal);

#endif
