/* Encodes GIF, through giflib. */
#include <mazeplay/formats/image/gif.h>

#include <gif_lib.h>
#include <stdlib.h>
#include <string.h>

/* One more colour follows the palette. It is transparent, and marks a pixel that has not
 * changed. */
enum { UNCHANGED = GIF_COLOURS, COLOURS = GIF_COLOURS + 1, COLOUR_RESOLUTION = 8 };

struct Gif {
    GifFileType *file;
    Text *bytes;
    size_t width, height;
    uint8_t *shown, *row;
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

static bool put_header(const Gif *gif, const Rgb palette[GIF_COLOURS]) {
    static const char application[] = "NETSCAPE2.0";
    static const uint8_t loop_for_ever[] = {1, 0, 0};
    GifColorType colours[COLOURS] = {{0}};
    for (size_t i = 0; i < GIF_COLOURS; i++)
        colours[i] = (GifColorType){palette[i].red, palette[i].green, palette[i].blue};
    const ColorMapObject map = {COLOURS, GifBitSize(COLOURS), false, colours};
    EGifSetGifVersion(gif->file, true);
    return EGifPutScreenDesc(gif->file, (int)gif->width, (int)gif->height, COLOUR_RESOLUTION, 0,
                             &map) &&
           EGifPutExtensionLeader(gif->file, APPLICATION_EXT_FUNC_CODE) &&
           EGifPutExtensionBlock(gif->file, sizeof application - 1, application) &&
           EGifPutExtensionBlock(gif->file, sizeof loop_for_ever, loop_for_ever) &&
           EGifPutExtensionTrailer(gif->file);
}

static bool begin(Gif *gif, const Rgb palette[GIF_COLOURS], Error *error) {
    int code = 0;
    if (!(gif->shown = allocate(gif->width, gif->height, error)) ||
        !(gif->row = allocate(gif->width, 1, error)))
        return false;
    memset(gif->shown, UNCHANGED, gif->width * gif->height);
    if (!(gif->file = EGifOpen(gif, write_bytes, &code))) return fail_gif(code, error);
    return put_header(gif, palette) || fail_gif(gif->file->Error, error);
}

Gif *gif_open(int width, int height, const Rgb palette[GIF_COLOURS], Text *bytes, Error *error) {
    Gif *gif = allocate(1, sizeof *gif, error);
    if (!gif) return NULL;
    *gif = (Gif){.bytes = bytes, .width = (size_t)width, .height = (size_t)height};
    if (begin(gif, palette, error)) return gif;
    gif_close(gif, false, error);
    return NULL;
}

typedef struct {
    size_t left, top, right, bottom; /* right and bottom are exclusive */
} ChangedRect;

/* The box around all changed pixels. It is one pixel if none has changed, as no frame may be
 * empty. */
static ChangedRect find_change(const Gif *gif, const uint8_t *pixels) {
    ChangedRect rect = {gif->width, gif->height, 0, 0};
    for (size_t y = 0; y < gif->height; y++) {
        const uint8_t *now = pixels + y * gif->width, *before = gif->shown + y * gif->width;
        size_t left = 0, right = gif->width;
        if (memcmp(now, before, gif->width) == 0) continue;
        while (now[left] == before[left]) left++;
        while (now[right - 1] == before[right - 1]) right--;
        rect = (ChangedRect){MIN(rect.left, left), MIN(rect.top, y), MAX(rect.right, right), y + 1};
    }
    return rect.bottom ? rect : (ChangedRect){0, 0, 1, 1};
}

bool gif_add(Gif *gif, const uint8_t *pixels, int centiseconds, Error *error) {
    const ChangedRect rect = find_change(gif, pixels);
    const size_t width = rect.right - rect.left;
    const GraphicsControlBlock control = {DISPOSE_DO_NOT, false, centiseconds, UNCHANGED};
    GifByteType packed[4];
    bool ok = EGifPutExtension(gif->file, GRAPHICS_EXT_FUNC_CODE,
                               (int)EGifGCBToExtension(&control, packed), packed) &&
              EGifPutImageDesc(gif->file, (int)rect.left, (int)rect.top, (int)width,
                               (int)(rect.bottom - rect.top), false, NULL);
    for (size_t y = rect.top; ok && y < rect.bottom; y++) {
        const uint8_t *now = pixels + y * gif->width + rect.left;
        uint8_t *before = gif->shown + y * gif->width + rect.left;
        for (size_t x = 0; x < width; x++) gif->row[x] = now[x] == before[x] ? UNCHANGED : now[x];
        memcpy(before, now, width);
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
    free(gif);
    return ok;
}
