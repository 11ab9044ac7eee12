#include "encoders.h"

#include <gif_lib.h>
#include <jpeglib.h>
#include <png.h>
#include <webp/encode.h>
#include <webp/mux.h>

/* `sides` is EXIF's table: the sides of the upright image on which the first stored row and the
 * first stored column lie. */
static const Rgb *stored_pixel(const RgbImage *image, int orientation, int column, int row) {
    static const char *const sides[] = {"TL", "TL", "TR", "BR", "BL", "LT", "RT", "RB", "LB"};
    int x = 0, y = 0;
    for (int i = 0; i < 2; i++) {
        const char side = sides[orientation][i];
        const int from_it = i ? column : row;
        if (side == 'T' || side == 'B') y = side == 'T' ? from_it : image->height - 1 - from_it;
        else x = side == 'L' ? from_it : image->width - 1 - from_it;
    }
    return photo_at(image, x, y);
}

RgbImage image_with_orientation(const RgbImage *image, int orientation) {
    const int width = orientation > 4 ? image->height : image->width,
              height = image->width + image->height - width;
    const RgbImage stored = {allocate((size_t)width * (size_t)height, sizeof(Rgb), &error), width,
                             height};
    MUST(stored.pixels);
    for (int i = 0; i < width * height; i++)
        stored.pixels[i] = *stored_pixel(image, orientation, i % width, i / width);
    return stored;
}

enum { EXIF_HEADING = 6, EXIF_BYTES = 32 };
typedef struct {
    uint8_t bytes[EXIF_BYTES];
} Exif;

static Exif exif_of(int orientation) {
    static const Exif big = {"Exif\0\0MM\0*\0\0\0\10\0\1\1\22\0\3\0\0\0\1\0?"},
                      little = {"Exif\0\0II*\0\10\0\0\0\1\0\22\1\3\0\1\0\0\0?"};
    Exif exif = orientation % 3 ? big : little;
    *(uint8_t *)memchr(exif.bytes, '?', EXIF_BYTES) = (uint8_t)orientation;
    return exif;
}

static void write_jpeg_rows(struct jpeg_compress_struct *out, const RgbImage *image,
                            JpegOptions jpeg) {
    uint8_t *row = allocate(out->image_width, 4, &error);
    MUST(row);
    while (out->next_scanline < out->image_height) {
        for (size_t x = 0; x < out->image_width; x++) {
            const Rgb *colour =
                stored_pixel(image, jpeg.orientation, (int)x, (int)out->next_scanline);
            const int light = MAX(1, MAX(colour->red, MAX(colour->green, colour->blue)));
            uint8_t *pixel = memcpy(row + 4 * x, colour, sizeof *colour);
            for (int i = 0; jpeg.colour_space == JPEG_CMYK && i < 4; i++)
                pixel[i] = (uint8_t)(i < 3 ? pixel[i] * 255 / light : light);
        }
        jpeg_write_scanlines(out, &row, 1);
    }
    free(row);
}

Text as_jpeg(const RgbImage *image, JpegOptions jpeg) {
    struct jpeg_error_mgr errors;
    struct jpeg_compress_struct out = {.err = jpeg_std_error(&errors)};
    unsigned char *bytes = NULL;
    unsigned long length = 0;
    Text file = {0};
    jpeg_create_compress(&out);
    jpeg_mem_dest(&out, &bytes, &length);
    out.image_width = (JDIMENSION)(jpeg.orientation > 4 ? image->height : image->width);
    out.image_height = (JDIMENSION)(jpeg.orientation > 4 ? image->width : image->height);
    out.input_components = 4;
    out.in_color_space = jpeg.colour_space == JPEG_CMYK ? JCS_CMYK : JCS_EXT_RGBX;
    jpeg_set_defaults(&out);
    if (jpeg.colour_space == JPEG_GREY) jpeg_set_colorspace(&out, JCS_GRAYSCALE);
    jpeg_set_quality(&out, jpeg.quality, TRUE);
    if (jpeg.progressive) jpeg_simple_progression(&out);
    jpeg_start_compress(&out, TRUE);
    if (jpeg.orientation)
        jpeg_write_marker(&out, JPEG_APP0 + 1, exif_of(jpeg.orientation).bytes, EXIF_BYTES);
    write_jpeg_rows(&out, image, jpeg);
    jpeg_finish_compress(&out);
    jpeg_destroy_compress(&out);
    text_append(&file, (const char *)bytes, length);
    free(bytes);
    MUST(text_ok(&file, &error));
    return file;
}

static void add_webp_frame(WebPMux *mux, const uint8_t *rgba, int width, int height,
                           WebpOptions webp) {
    uint8_t *bytes;
    const size_t length = webp.lossless
                              ? WebPEncodeLosslessRGBA(rgba, width, height, 4 * width, &bytes)
                              : WebPEncodeRGBA(rgba, width, height, 4 * width, 90, &bytes);
    const WebPMuxFrameInfo frame = {{bytes, length}, .duration = 100, .id = WEBP_CHUNK_ANMF};
    assert_int_equal(webp.animated ? WebPMuxPushFrame(mux, &frame, true)
                                   : WebPMuxSetImage(mux, &frame.bitstream, true),
                     WEBP_MUX_OK);
    WebPFree(bytes);
}

Text as_webp(const RgbImage *image, WebpOptions webp) {
    const RgbImage stored = image_with_orientation(image, webp.orientation);
    const size_t count = (size_t)stored.width * (size_t)stored.height;
    uint8_t(*rgba)[4] = allocate(count, sizeof *rgba, &error);
    WebPMux *mux = WebPMuxNew();
    MUST(rgba && mux);
    for (size_t i = 0; i < count; i++) {
        const Rgb colour = stored.pixels[i];
        if (!webp.transparent || (colour.red & colour.green & colour.blue) != 255)
            memcpy(rgba[i], (uint8_t[]){colour.red, colour.green, colour.blue, 255}, 4);
    }
    add_webp_frame(mux, *rgba, stored.width, stored.height, webp);
    if (webp.animated) {
        for (size_t i = 0; i < count; i++) memcpy(rgba[i], (uint8_t[]){0, 0, 0, 255}, 4);
        add_webp_frame(mux, *rgba, stored.width, stored.height, webp);
        assert_int_equal(WebPMuxSetAnimationParams(mux, &(WebPMuxAnimParams){0}), WEBP_MUX_OK);
    }
    /* Programs differ in whether they keep the heading. */
    const Exif exif = exif_of(webp.orientation);
    const size_t skipped = webp.orientation % 2 ? EXIF_HEADING : 0;
    const WebPData chunk = {exif.bytes + skipped, EXIF_BYTES - skipped};
    if (webp.orientation) assert_int_equal(WebPMuxSetChunk(mux, "EXIF", &chunk, true), WEBP_MUX_OK);
    WebPData whole;
    Text file = {0};
    assert_int_equal(WebPMuxAssemble(mux, &whole), WEBP_MUX_OK);
    text_append(&file, (const char *)whole.bytes, whole.size);
    WebPDataClear(&whole);
    WebPMuxDelete(mux);
    free(rgba);
    free(stored.pixels);
    return file;
}

Text as_png(const RgbImage *image) {
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = (png_uint_32)image->width,
                     .height = (png_uint_32)image->height,
                     .format = PNG_FORMAT_RGB,
                     .flags = PNG_IMAGE_FLAG_FAST};
    png_alloc_size_t length = 4 * (size_t)png.width * png.height + 1024;
    char *bytes = allocate(length, 1, &error);
    Text file = {0};
    MUST(bytes && png_image_write_to_memory(&png, bytes, &length, 0, image->pixels, 0, NULL));
    text_append(&file, bytes, length);
    free(bytes);
    MUST(text_ok(&file, &error));
    return file;
}

RgbImage rgb_of_png(const Text *file) {
    png_image png = {.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_memory(&png, file->bytes, file->length));
    png.format = PNG_FORMAT_RGB;
    const RgbImage image = photo_blank((int)png.width, (int)png.height, WHITE);
    assert_true(png_image_finish_read(&png, NULL, image.pixels, 0, NULL));
    return image;
}

/* The levels of each channel in a palette of this depth, or 0 for only black and white. */
static int levels_for(int depth) {
    return depth == 8 ? 6 : depth == 4 ? 2 : 0;
}

static uint8_t index_of(const Rgb *colour, int levels) {
    const int top = levels - 1;
    if (!levels) return colour->green > 127;
    return (
        uint8_t)((((colour->red * top + 127) / 255) * levels + (colour->green * top + 127) / 255) *
                     levels +
                 (colour->blue * top + 127) / 255);
}

static Rgb palette_colour(int index, int levels) {
    if (!levels) return index ? WHITE : BLACK;
    const int step = 255 / (levels - 1);
    return (Rgb){(uint8_t)(index / levels / levels * step),
                 (uint8_t)(index / levels % levels * step), (uint8_t)(index % levels * step)};
}

static int append_gif_bytes(GifFileType *gif, const GifByteType *bytes, int length) {
    text_append(gif->UserData, (const char *)bytes, (size_t)length);
    return length;
}

Text as_gif(const RgbImage *image, bool interlaced, bool transparent) {
    const int levels = levels_for(8), white = index_of(&WHITE, levels);
    GifColorType colours[256];
    for (int i = 0; i < 256; i++) {
        const Rgb colour = transparent && i == white ? BLACK : palette_colour(i, levels);
        colours[i] = (GifColorType){colour.red, colour.green, colour.blue};
    }
    const ColorMapObject map = {256, 8, false, colours};
    Text file = {0};
    int code;
    GifFileType *gif = EGifOpen(&file, append_gif_bytes, &code);
    uint8_t *row = allocate((size_t)image->width, 1, &error);
    MUST(gif && row && EGifPutScreenDesc(gif, image->width, image->height, 8, 0, &map) &&
         EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, 4,
                          (uint8_t[]){transparent, 0, 0, (uint8_t)white}) &&
         EGifPutImageDesc(gif, 0, 0, image->width, image->height, interlaced, NULL));
    for (int pass = '1'; pass <= '4'; pass++) {
        for (int y = 0; y < image->height; y++) {
            if ((interlaced ? "14342434" : "11111111")[y % 8] != pass) continue;
            for (int x = 0; x < image->width; x++) row[x] = index_of(photo_at(image, x, y), levels);
            assert_true(EGifPutLine(gif, row, image->width));
        }
    }
    MUST(EGifCloseFile(gif, &code) && text_ok(&file, &error));
    free(row);
    return file;
}

static void put_number(Text *file, uint32_t number, int size) {
    for (int i = 0; i < size; i++, number >>= 8) text_append(file, &(char){(char)number}, 1);
}

static uint32_t bmp_pixel(const Rgb *colour, BmpOptions bmp) {
    const uint32_t red = colour->red, green = colour->green, blue = colour->blue;
    if (bmp.depth <= 8) return index_of(colour, levels_for(bmp.depth));
    if (bmp.depth > 16)
        return bmp.packed ? red << 24 | green << 16 | blue << 8 | 255
                          : red << 16 | green << 8 | blue;
    return (bmp.packed ? red >> 3 << 11 | green >> 2 << 5 : red >> 3 << 10 | green >> 3 << 5) |
           blue >> 3;
}

static void put_pixels(Text *file, const Rgb *row, int count, BmpOptions bmp, size_t multiple) {
    const size_t start = file->length;
    for (int x = 0; x < count;) {
        uint32_t bits = 0;
        for (int taken = 0; taken < 8; taken += bmp.depth, x++)
            bits = bits << bmp.depth % 8 | (x < count ? bmp_pixel(row + x, bmp) : 0);
        put_number(file, bits, (bmp.depth + 7) / 8);
    }
    while ((file->length - start) % multiple) put_number(file, 0, 1);
}

/* Pixels that make no run are written literally, five at a time. */
static void put_runs(Text *file, const Rgb *row, int width, BmpOptions bmp) {
    for (int x = 0, run; x < width; x += run) {
        const uint32_t index = bmp_pixel(row + x, bmp);
        for (run = 1; run < 255 && x + run < width && bmp_pixel(row + x + run, bmp) == index;)
            run++;
        if (run < 3 && x + 5 <= width) {
            put_number(file, (uint32_t)(run = 5) << 8, 2);
            put_pixels(file, row + x, run, bmp, 2);
        } else put_number(file, (index | index << bmp.depth % 8) << 8 | (uint32_t)run, 2);
    }
    put_number(file, 0, 2);
}

static void put_bmp_header(Text *file, const RgbImage *image, BmpOptions bmp) {
    static const uint32_t fields[][4] = {{0xf800, 0x7e0, 0x1f},
                                         {0xff000000, 0xff0000, 0xff00, 0xff}};
    const int colours = bmp.depth <= 8 ? 1 << bmp.depth : 0, entry = bmp.header == 12 ? 3 : 4;
    const bool has_fields = bmp.packed && !colours;
    const int end = 14 + MAX(bmp.header, has_fields ? 52 : 0);
    text_add(file, "BM");
    put_number(file, 0, 8);
    put_number(file, (uint32_t)(end + colours * entry), 4);
    put_number(file, (uint32_t)bmp.header, 4);
    put_number(file, (uint32_t)image->width, bmp.header == 12 ? 2 : 4);
    put_number(file, (uint32_t)(bmp.top_down ? -image->height : image->height),
               bmp.header == 12 ? 2 : 4);
    put_number(file, 1 | (uint32_t)bmp.depth << 16, 4);
    if (bmp.header > 12)
        put_number(file, has_fields ? 3 : bmp.packed ? 8 / (uint32_t)bmp.depth : 0, 24);
    for (size_t i = 0; file->length < (size_t)end && !file->failed; i++)
        put_number(file, has_fields && i < 4 ? fields[bmp.depth > 16][i] : 0, 4);
    for (int i = 0; i < colours; i++) {
        const Rgb colour = palette_colour(i, levels_for(bmp.depth));
        put_number(file, bmp_pixel(&colour, (BmpOptions){.depth = 24}), entry);
    }
}

Text as_bmp(const RgbImage *image, BmpOptions bmp) {
    Text file = {0};
    put_bmp_header(&file, image, bmp);
    for (int i = 0; i < image->height; i++) {
        const Rgb *row = photo_at(image, 0, bmp.top_down ? i : image->height - 1 - i);
        if (bmp.packed && bmp.depth <= 8) put_runs(&file, row, image->width, bmp);
        else put_pixels(&file, row, image->width, bmp, 4);
    }
    MUST(text_ok(&file, &error));
    return file;
}
