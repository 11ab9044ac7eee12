#include "show_png.h"

#include <mazeplay/formats/image/decode.h>
#include <mazeplay/ui/term/print_image.h>
#include <mazeplay/ui/view/photo.h>

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool shows_pictures(const Args *args) {
    const char *path = args->values[OPT_OUTPUT];
    return (!path || strcmp(path, "-") == 0) && isatty(STDOUT_FILENO) &&
           terminal_prints_images(args->graphics);
}

static bool show_image(const RgbImage *image, Error *error) {
    int width, height;
    terminal_image_room(&width, &height);
    const double fit = MAX((double)image->width / width, (double)image->height / height),
                 side = MAX(fit, 1);
    width = clamp((int)(image->width / side + 0.5), 1, width);
    height = clamp((int)(image->height / side + 0.5), 1, height);
    uint32_t *pixels = allocate((size_t)width * (size_t)height, sizeof *pixels, error),
             *at = pixels;
    if (!pixels) return false;
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++) *at++ = mean_colour(image, x * side, y * side, side);
    const bool ok = terminal_print_image((PixelArea){pixels, width, height, width}, error);
    free(pixels);
    return ok;
}

bool show_png(PngWriter *write_png, const void *context, Error *error) {
    char *bytes = NULL;
    size_t length = 0;
    ImageFile file = {0};
    FILE *memory = open_memstream(&bytes, &length);
    if (!memory) return fail(error, "out of memory");
    bool ok =
        write_png(memory, context, error) && (!ferror(memory) || fail(error, "out of memory"));
    if (fclose(memory) != 0 && ok) ok = fail(error, "out of memory");
    ok = ok && image_open(&file, bytes, length, error) &&
         image_load_rgb(&file, MAX_RGB_PIXELS, error) && show_image(&file.rgb, error);
    if (!ok && error->kind == ERROR_OVER_BUDGET) error_set(error, TOO_LARGE_TO_SHOW);
    image_close(&file);
    free(bytes);
    return ok;
}
