/* A server's published boards, as lists. */
#ifndef UI_TEXT_BOARDS_H
#define UI_TEXT_BOARDS_H

#include <mazeplay/ui/text.h>

void boards_list(TextUi *ui);

#endif
