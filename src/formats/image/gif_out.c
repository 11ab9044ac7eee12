/* Encodes GIF, through giflib. */
#include <mazeplay/base/palette.h>
#include <mazeplay/formats/image/gif.h>

#include <gif_lib.h>
#include <stdlib.h>
#include <string.h>

/* One more colour follows a frame's palette. It is transparent, and marks a pixel that has not
 * changed. */
enum { MAX_COLOURS = MAX_PALETTE_COLOURS - 1, TOLERANCE = 24, COLOUR_RESOLUTION = 8 };

struct Gif {
    GifFileType *file;
    Text *bytes;
    size_t width, height;
    uint32_t *shown; /* NULL before the first frame */
    uint8_t *row;
    Quantiser *quantiser;
};

static int write_bytes(GifFileType *file, const GifByteType *bytes, int length) {
    const Gif *gif = file->UserData;
    text_append(gif->bytes, (const char *)bytes, (size_t)length);
    return length;
}

static bool fail_gif(int code, Error *error) {
    const char *cause = GifErrorString(code);
    return fail(error, "giflib could not make the GIF: %s", cause ? cause : "no cause given");
}

static bool put_header(const Gif *gif) {
    static const char application[] = "NETSCAPE2.0";
    static const uint8_t loop_for_ever[] = {1, 0, 0};
    EGifSetGifVersion(gif->file, true);
    return EGifPutScreenDesc(gif->file, (int)gif->width, (int)gif->height, COLOUR_RESOLUTION, 0,
                             NULL) &&
           EGifPutExtensionLeader(gif->file, APPLICATION_EXT_FUNC_CODE) &&
           EGifPutExtensionBlock(gif->file, sizeof application - 1, application) &&
           EGifPutExtensionBlock(gif->file, sizeof loop_for_ever, loop_for_ever) &&
           EGifPutExtensionTrailer(gif->file);
}

static bool begin(Gif *gif, Error *error) {
    int code = 0;
    if (!(gif->quantiser = quantiser_new(error)) || !(gif->row = allocate(gif->width, 1, error)))
        return false;
    if (!(gif->file = EGifOpen(gif, write_bytes, &code))) return fail_gif(code, error);
    return put_header(gif) || fail_gif(gif->file->Error, error);
}

Gif *gif_open(int width, int height, Text *bytes, Error *error) {
    Gif *gif = allocate(1, sizeof *gif, error);
    if (!gif) return NULL;
    *gif = (Gif){.bytes = bytes, .width = (size_t)width, .height = (size_t)height};
    if (begin(gif, error)) return gif;
    gif_close(gif, false, error);
    return NULL;
}

typedef struct {
    size_t left, top, right, bottom; /* right and bottom are exclusive */
} ChangedRect;

static bool has_changed(uint32_t now, uint32_t before) {
    return (now ^ before) & 0xffffff;
}

/* Counts the colours of the changed pixels, and returns the box around them. That is one pixel if
 * none has changed, as no frame may be empty. */
static ChangedRect count_changes(const Gif *gif, const uint32_t *pixels) {
    ChangedRect rect = {gif->width, gif->height, 0, 0};
    quantiser_reset(gif->quantiser);
    for (size_t y = 0; y < gif->height; y++) {
        const uint32_t *now = pixels + y * gif->width, *before = gif->shown + y * gif->width;
        if (memcmp(now, before, gif->width * sizeof *now) == 0) continue;
        for (size_t x = 0; x < gif->width; x++) {
            const size_t from = x;
            while (x < gif->width && has_changed(now[x], before[x])) x++;
            if (x == from) continue;
            quantiser_count(gif->quantiser, now + from, x - from);
            rect = (ChangedRect){MIN(rect.left, from), MIN(rect.top, y), MAX(rect.right, x), y + 1};
        }
    }
    if (rect.bottom) return rect;
    quantiser_count(gif->quantiser, pixels, 1);
    return (ChangedRect){0, 0, 1, 1};
}

static bool begin_frame(const Gif *gif, ChangedRect rect, const Palette *palette,
                        int centiseconds) {
    const GraphicsControlBlock control = {DISPOSE_DO_NOT, false, centiseconds, palette->count};
    const int bits = GifBitSize(palette->count + 1);
    GifColorType colours[MAX_PALETTE_COLOURS] = {{0}};
    GifByteType packed[4];
    for (int i = 0; i < palette->count; i++) {
        const Rgb colour = rgb_unpack(palette->colours[i]);
        colours[i] = (GifColorType){colour.red, colour.green, colour.blue};
    }
    return EGifPutExtension(gif->file, GRAPHICS_EXT_FUNC_CODE,
                            (int)EGifGCBToExtension(&control, packed), packed) &&
           EGifPutImageDesc(gif->file, (int)rect.left, (int)rect.top, (int)(rect.right - rect.left),
                            (int)(rect.bottom - rect.top), false,
                            &(ColorMapObject){1 << bits, bits, false, colours});
}

/* Makes every pixel of the first frame count as changed. */
static bool begin_shown(Gif *gif, const uint32_t *pixels, Error *error) {
    const size_t count = gif->width * gif->height;
    if (!(gif->shown = allocate(count, sizeof *gif->shown, error))) return false;
    for (size_t i = 0; i < count; i++) gif->shown[i] = ~pixels[i];
    return true;
}

bool gif_add(Gif *gif, const uint32_t *pixels, int centiseconds, Error *error) {
    if (!gif->shown && !begin_shown(gif, pixels, error)) return false;
    const ChangedRect rect = count_changes(gif, pixels);
    const Palette *palette = quantiser_choose(gif->quantiser, MAX_COLOURS, TOLERANCE);
    const size_t width = rect.right - rect.left;
    bool ok = begin_frame(gif, rect, palette, centiseconds);
    for (size_t y = rect.top; ok && y < rect.bottom; y++) {
        const uint32_t *now = pixels + y * gif->width + rect.left;
        uint32_t *before = gif->shown + y * gif->width + rect.left;
        memset(gif->row, palette->count, width);
        for (size_t x = 0; x < width; x++) {
            const size_t from = x;
            while (x < width && has_changed(now[x], before[x])) x++;
            if (x > from) quantiser_map(gif->quantiser, now + from, x - from, gif->row + from);
        }
        memcpy(before, now, width * sizeof *now);
        ok = EGifPutLine(gif->file, gif->row, (int)width);
    }
    return (ok || fail_gif(gif->file->Error, error)) && text_ok(gif->bytes, error);
}

bool gif_close(Gif *gif, bool ok, Error *error) {
    int code = 0;
    if (gif->file && !EGifCloseFile(gif->file, &code) && ok) ok = fail_gif(code, error);
    ok = ok && text_ok(gif->bytes, error);
    free(gif->shown);
    free(gif->row);
    free(gif->quantiser);
    free(gif);
    return ok;
}
