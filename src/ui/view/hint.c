/* Draws the arrows of a hint. */
#include "internal.h"

typedef struct {
    const View *view;
    Cell first, last; /* the cells of the visible rows; `last` is just past them */
} HintArrows;

static void paint_arrow(void *context, Cell cell, Direction came, Direction onward) {
    static const char *const glyphs[] = {"↑", "→", "↓", "←", "•", "•", "•"};
    const HintArrows *arrows = context;
    const View *view = arrows->view;
    if (cell < arrows->first || cell >= arrows->last) return;
    if (view->zoom <= ZOOM_NEAR) view_padded_glyph(view, cell, " ", LOOK(STYLE_PLAIN), false);
    view_path(view, cell, opposite(came), has_full_font(view->ui) ? glyphs[onward] : "•",
              STYLE_HINT);
}

void paint_hint(const View *view, const Game *game, const Route *plan) {
    const Rect cells = view_visible_cells(view);
    HintArrows arrows = {view, maze_cell(view->maze, 0, cells.top, view->floor),
                         maze_cell(view->maze, 0, cells.top + cells.rows, view->floor)};
    visit_hint_cells(game, plan, SIZE_MAX, paint_arrow, &arrows);
}
