/* The size limits and the layout of images, and the allocation of bitmaps. */
#include <mazeplay/formats/image.h>

#include <inttypes.h>
#include <stdlib.h>

bool image_check_size(int64_t width, int64_t height, int max_pixels, Error *error) {
    if (width >= 1 && height >= 1 && width <= MAX_IMAGE_SIDE && height <= MAX_IMAGE_SIDE &&
        width * height <= max_pixels)
        return true;
    return fail(error,
                "a picture of %" PRId64 "x%" PRId64 " pixels is beyond the limits: "
                "1 to %d a side, %d in all",
                width, height, MAX_IMAGE_SIDE, max_pixels);
}

bool bitmap_init(Bitmap *bitmap, int64_t width, int64_t height, Error *error) {
    if (!image_check_size(width, height, MAX_IMAGE_PIXELS, error)) return false;
    bitmap->width = (int)width;
    bitmap->height = (int)height;
    bitmap->row_bytes = ((size_t)width + 7) / 8;
    return (bitmap->bits = allocate(bitmap->row_bytes, (size_t)height, error)) != NULL;
}

void bitmap_free(Bitmap *bitmap) {
    free(bitmap->bits);
    free(bitmap->metadata);
    *bitmap = (Bitmap){0};
}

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
