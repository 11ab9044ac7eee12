/* The clipboard of the machine that the terminal runs on, which may be at the far end of SSH. */
#ifndef MAZEPLAY_UI_TERM_CLIPBOARD_H
#define MAZEPLAY_UI_TERM_CLIPBOARD_H

#include <mazeplay/ui/term.h>

/* Asks the terminal to put `text` on its clipboard. A terminal may refuse, and does not say so.
 * False if it cannot be asked, or the text is too long. */
bool ui_copy_to_clipboard(const Ui *ui, const char *text, Error *error);

#endif
