#include <mazeplay/formats/image.h>

int layout_offset(const ImageLayout *page, int dot) {
    return dot / 2 * (page->wall_size + page->cell_size) + dot % 2 * page->wall_size;
}

ImageLayout image_layout(int columns, int rows, int floors, int wall, int room, int margin) {
    ImageLayout page = {.wall_size = wall, .cell_size = room, .margin = margin};
    page.floor_width = layout_offset(&page, columns);
    page.floor_height = layout_offset(&page, rows);
    page.width = (int64_t)(page.floor_width + margin) * floors + margin;
    page.height = page.floor_height + 2 * margin;
    return page;
}
