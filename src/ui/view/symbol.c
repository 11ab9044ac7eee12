#include "internal.h"

#include <mazeplay/ui/view/symbol.h>

bool can_paint_symbols(const Ui *ui) {
    return best_zoom_kind(ui) <= ZOOM_SOLID;
}

void paint_symbol(Ui *ui, Rect area, Scenery scenery, const Symbol *symbol) {
    SceneCell cell = symbol->cell;
    Scene scene = {.window = {.width = 1, .height = 1},
                   .cells = &cell,
                   .count = 1,
                   .tiles = true,
                   .scenery = scenery};
    if (!can_paint_symbols(ui)) return;
    /* At full size a hunter's horns would reach out of the cell. */
    if (symbol->kind == SYMBOL_ACTOR)
        scene.actors[scene.actor_count++] =
            (Actor){.size = 0.85F, .kind = (uint8_t)symbol->actor, .facing = SOUTH};
    if (best_zoom_kind(ui) == ZOOM_PICTURE) {
        const CellSize size = ui_cell_size(ui);
        paint_picture(
            ui, area, &scene,
            (SceneLayout){.pitch = MIN(area.columns * size.width, area.rows * size.height)});
        return;
    }
    const SolidSizes sizes = solid_sizes(true);
    int size = 0;
    while (size + 1 < sizes.count && sizes.layouts[size].pitch > area.columns) size++;
    paint_solid(ui, area, &scene, sizes.layouts[size]);
}
