/* Computes where the dots of a maze lie among an image's pixels. */
#include <mazeplay/formats/image.h>

int layout_offset(const ImageLayout *layout, int dot) {
    return dot / 2 * (layout->wall_size + layout->cell_size) + dot % 2 * layout->wall_size;
}

ImageLayout image_layout(int columns, int rows, int floors, int wall_size, int cell_size,
                         int margin) {
    ImageLayout layout = {.wall_size = wall_size, .cell_size = cell_size, .margin = margin};
    layout.floor_width = layout_offset(&layout, columns);
    layout.floor_height = layout_offset(&layout, rows);
    layout.width = (int64_t)(layout.floor_width + margin) * floors + margin;
    layout.height = layout.floor_height + 2 * margin;
    return layout;
}
