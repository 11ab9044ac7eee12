#include <mazeplay/formats/draw/text_shape.h>

#include <mazeplay/formats/draw/text.h>
#include <mazeplay/formats/image.h>

#include <stdlib.h>
#include <string.h>

/* In pixels. At the usual size the thin strokes of a Chinese character are two cells wide. */
enum { CELL = 4, FONT_SIZE = 24 * CELL, LINE_WIDTH = 9 * FONT_SIZE, MARGIN = FONT_SIZE };
enum { WIDTH = LINE_WIDTH + 2 * MARGIN, MAX_CHARACTERS = SHAPE_TEXT_SIZE - 1 };

static bool is_inked(const uint32_t *pixels, int x, int y) {
    return pixels[y * WIDTH + x] >> 31;
}

/* Makes a mask of the smallest rectangle that holds all the ink. */
static bool crop_to_mask(const uint32_t *pixels, int height, Bitmap *mask, Error *error) {
    int left = WIDTH, top = height, right = 0, bottom = 0;
    for (int y = 0; y < height; y++)
        for (int x = 0; x < WIDTH; x++) {
            if (!is_inked(pixels, x, y)) continue;
            left = MIN(left, x);
            right = MAX(right, x + 1);
            top = MIN(top, y);
            bottom = y + 1;
        }
    if (!bottom) return fail(error, "text needs some letters");
    if (!bitmap_init(mask, right - left, bottom - top, error)) return false;
    for (int y = 0; y < mask->height; y++)
        for (int x = 0; x < mask->width; x++)
            if (is_inked(pixels, left + x, top + y)) bitmap_set(mask, (size_t)x, (size_t)y);
    return true;
}

static bool draw_mask(const char *text, Bitmap *mask, Error *error) {
    const Font font = {FACE_BOLD, FONT_SIZE, 0};
    const int height =
        (int)draw_paragraph(NULL, font, 0, 0, LINE_WIDTH, ANCHOR_MIDDLE, text) + 2 * MARGIN;
    uint32_t *pixels = allocate((size_t)height, WIDTH * sizeof *pixels, error);
    if (!pixels) return false;
    cairo_t *cr = pixel_context_begin(pixels, CAIRO_FORMAT_ARGB32, WIDTH, height, WIDTH);
    draw_paragraph(cr, font, MARGIN, MARGIN, LINE_WIDTH, ANCHOR_MIDDLE, text);
    const bool ok = pixel_context_end(cr, error) && crop_to_mask(pixels, height, mask, error);
    free(pixels);
    return ok;
}

static bool check_length(const char *text, Error *error) {
    int count = 0;
    for (const char *const end = text + strlen(text); text < end; count++) utf8_next(&text, end);
    return count <= MAX_CHARACTERS ||
           fail(error, "text is too long: the most is %d characters", MAX_CHARACTERS);
}

bool recipe_set_words(Recipe *recipe, const char *text, Bitmap *mask, Error *error) {
    if (recipe_set(recipe, "text", text, error)) return true;
    if (error->kind != ERROR_UNSUITABLE || !check_length(text, error) || !fonts_load(error))
        return false;
    if (!fonts_check(text, error)) return fail_at(error, "the text cannot be drawn");
    if (!draw_mask(text, mask, error)) return false;
    recipe->mask = mask;
    recipe->mask_cells = (mask->width / CELL) * (mask->height / CELL) + 1;
    return true;
}
