/* The key that copies a game's code, or the line to share, on every screen that has one. */
#ifndef UI_SCREENS_COPY_H
#define UI_SCREENS_COPY_H

#include "screen.h"

/* For "yank". c places a key in the editor, and changes the colours in `watch`. */
enum { COPY_KEY = 'y' };

/* COPY_KEY, or 0 if the player has bound that to a command. */
int copy_key(const Ui *ui);
bool is_copy_key(const Ui *ui, Input input);
KeyHelp copy_help(const Ui *ui, const char *action);

/* Each tells the player what has happened. A terminal may refuse, so each code is also printed
 * on exit, as the lines to share always are. */
void copy_code(Screens *screens, const char *code);
void copy_share_line(Screens *screens, const char *line);

/* As code_to_show, but empty for a packed board, whose code is for copying and not for reading. */
const char *readable_code(const Board *board, int columns, ShortCode *name);

#endif
