/* Decides how pictures are sent to a terminal, from its replies and its environment. */
#ifndef UI_TERM_PROTOCOL_H
#define UI_TERM_PROTOCOL_H

#include "replies.h"

/* It has no padding, so two can be compared with memcmp. */
typedef struct {
    Graphics kind; /* never GRAPHICS_AUTO */
    CellSize cell;
    int colours;      /* of a sixel image */
    CellSize largest; /* image that the terminal takes */
} Protocol;

/* False where the environment shows that there will be no pictures, and that a question about them
 * might be displayed or become the window's title. */
bool protocol_worth_asking(void);
/* The questions whose answers protocol_choose needs. */
const char *protocol_questions(Graphics wanted);
/* Whether the size of a cell is known without asking. */
bool window_has_cell_size(void);
Protocol protocol_choose(Graphics wanted, const Replies *replies);

#endif
