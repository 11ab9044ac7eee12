/* The map of a maze that is too large for its walls to be drawn. */
#include "internal.h"

static void paint_unwalked(const View *chart) {
    const ScreenPos size = view_size(chart);
    for (int y = 1; y + 1 < size.y; y++)
        for (int x = 1 + y % 2; x + 1 < size.x; x += 2)
            if (view_sketch_holds(chart, y, x))
                put_glyph(chart->ui, chart->area.top - chart->scroll.y + y,
                          chart->area.left - chart->scroll.x + x, '.', LOOK(STYLE_FADED));
}

/* A character for each stretch of ground that has been walked, so that the shortest walk shows. */
static uint32_t paint_walked(const View *chart, const Game *game) {
    uint32_t cells = 1;
    for (uint32_t i = 0; i < game->now.steps; i++) {
        view_glyph(chart, game->history[i].before.player, "▒", LOOK(STYLE_TRAIL));
        cells += game->history[i].first_visit;
    }
    return cells;
}

void paint_explored_map(const View *chart, const Game *game) {
    const ScreenPos size = view_size(chart);
    const int top = chart->area.top - chart->scroll.y;
    char text[48];
    if (!view_fits(chart)) return;
    view_paint_walls(chart);
    paint_unwalked(chart);
    const uint32_t cells = paint_walked(chart, game);
    if (top > chart->area.top)
        put_centred(chart->ui, top - 1, chart->area,
                    PRINT(text, "All %dx%d", chart->maze->width, chart->maze->height),
                    LOOK(STYLE_DIM));
    if (top + size.y < chart->area.top + chart->area.rows)
        put_centred(chart->ui, top + size.y, chart->area,
                    PRINT(text, "▒ %u cell%s walked", (unsigned)cells, plural(cells)),
                    LOOK(STYLE_TRAIL));
}
