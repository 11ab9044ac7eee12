/* The map of a maze that is too large for its walls to be drawn. */
#include "internal.h"

static void paint_unwalked(const View *view, Rect picture) {
    for (int y = 1; y + 1 < picture.rows; y++)
        for (int x = 1 + y % 2; x + 1 < picture.columns; x += 2)
            if (view_outline_contains(view, y, x))
                put_glyph(view->ui, picture.top + y, picture.left + x, '.', LOOK(STYLE_FADED));
}

/* Shades each character that holds any walked cell, so that even a short walk shows. Returns the
 * number of cells walked. */
static uint32_t paint_walked(const View *view, const Game *game) {
    uint32_t cells = 1;
    for (uint32_t i = 0; i < game->now.steps; i++) {
        view_glyph(view, game->history[i].before.player, "▒", LOOK(STYLE_TRAIL));
        cells += game->history[i].first_visit;
    }
    return cells;
}

void paint_explored_map(const View *view, const Game *game) {
    const Rect picture = view_picture(view);
    char text[48];
    if (!view_fits(view)) return;
    view_paint_walls(view);
    paint_unwalked(view, picture);
    const uint32_t cells = paint_walked(view, game);
    if (picture.top > view->area.top)
        put_centred(view->ui, picture.top - 1, view->area,
                    PRINT(text, "All %dx%d", view->maze->width, view->maze->height),
                    LOOK(STYLE_DIM));
    if (picture.top + picture.rows < view->area.top + view->area.rows)
        put_centred(view->ui, picture.top + picture.rows, view->area,
                    PRINT(text, "▒ %u cell%s walked", (unsigned)cells, plural(cells)),
                    LOOK(STYLE_TRAIL));
}
