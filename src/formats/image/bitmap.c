/* Allocates bitmaps, and checks the size of any image. */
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
