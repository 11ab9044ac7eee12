/* The questions that are put to the terminal, and what it has answered. */
#ifndef UI_TERM_REPLIES_H
#define UI_TERM_REPLIES_H

#include <mazeplay/ui/term/picture.h>

#define ASK_CURSOR "\033[6n"
#define ASK_MODEL "\033[>c"
#define ASK_CELL_SIZE "\033[16t\033[14t"
#define ASK_SYNCHRONIZED_OUTPUT "\033[?2026$p"
#define ASK_BACKGROUND "\033]11;?\033\\"
#define ASK_KITTY "\033_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\033\\"
#define ASK_SIXEL_LIMITS "\033[?1;1;0S\033[?2;1;0S"
/* Every terminal answers this, so it goes after the questions that few do. */
#define ASK_ATTRIBUTES "\033[c"

/* A reply that has not come in this time is not expected any more. */
static inline int reply_patience_ms(bool remote) {
    return remote ? 2000 : 1000;
}

/* A number is 0 until it has been reported. */
typedef struct {
    unsigned count; /* of the replies of all kinds */
    unsigned cursor_reports;
    int column; /* of the cursor, from 1 */
    int model;  /* the first of the secondary device attributes */
    bool has_attributes, sixel, kitty, synchronized_output;
    int sixel_colours;
    CellSize cell, window, sixel_limit; /* in pixels */
    bool unfocused;
    unsigned focus_gains; /* how often the window has got the focus back */
    uint32_t background;  /* 0xRRGGBB */
} Replies;

/* How the multiplexers identify themselves in `model`. */
enum { MODEL_GNU_SCREEN = 'S', MODEL_TMUX = 'T' };

/* Takes note of a whole control sequence, from its Escape on. False if it is no reply. */
bool replies_add(Replies *replies, const char *sequence);

#endif
