/* A piece by itself, as the board shows it, for the help page and the editor's palette. */
#ifndef MAZEPLAY_UI_VIEW_SYMBOL_H
#define MAZEPLAY_UI_VIEW_SYMBOL_H

#include <mazeplay/formats/export/legend.h>
#include <mazeplay/ui/term/draw.h>

/* False with line walls, where a piece is a character. */
bool can_paint_symbols(const Ui *ui);
/* Draws a cell's or an actor's symbol on a square of floor, if it can. `area` is twice as many
 * columns as rows. */
void paint_symbol(Ui *ui, Rect area, Scenery scenery, const Symbol *symbol);

#endif
