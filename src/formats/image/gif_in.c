/* Decodes the first frame of a GIF, through giflib. */
#include "decoder.h"

#include <gif_lib.h>
#include <stdlib.h>
#include <string.h>

#if GIFLIB_MAJOR * 100 + GIFLIB_MINOR < 501
#error "giflib 5.1 or later is needed"
#endif

typedef struct {
    const uint8_t *at, *end;
} GifReader;

static int read_bytes(GifFileType *file, GifByteType *bytes, int wanted) {
    GifReader *reader = file->UserData;
    const size_t length = MIN((size_t)wanted, (size_t)(reader->end - reader->at));
    memcpy(bytes, reader->at, length);
    reader->at += length;
    return (int)length;
}

static bool fail_gif(int code, Error *error) {
    const char *cause = GifErrorString(code);
    return fail(error, "the GIF picture is damaged or cut short: %s",
                cause ? cause : "it is empty");
}

/* Skips to the first frame. Sets `*transparent` to its transparent colour, if it has one. */
static bool find_first_image(GifFileType *file, int *transparent) {
    for (GifRecordType type; DGifGetRecordType(file, &type) && type != TERMINATE_RECORD_TYPE;) {
        if (type == IMAGE_DESC_RECORD_TYPE) return DGifGetImageDesc(file);
        int code;
        GifByteType *block;
        GraphicsControlBlock control;
        if (!DGifGetExtension(file, &code, &block)) return false;
        if (code == GRAPHICS_EXT_FUNC_CODE && block &&
            DGifExtensionToGCB(*block, block + 1, &control))
            *transparent = control.TransparentColor;
        while (block)
            if (!DGifGetExtensionNext(file, &block)) return false;
    }
    return false;
}

static bool decode_rows(GifFileType *file, int transparent, const PixelSink *sink, uint8_t *row,
                        Error *error) {
    /* The first row and the step of each pass. Entry 0 is for an image that is not interlaced. */
    static const int passes[][2] = {{0, 1}, {0, 8}, {4, 8}, {2, 4}, {1, 2}};
    const GifImageDesc *image = &file->Image;
    const ColorMapObject *map = image->ColorMap ? image->ColorMap : file->SColorMap;
    if (!map) return fail_gif(D_GIF_ERR_NO_COLOR_MAP, error);
    uint8_t colours[256][RGBA] = {{0}};
    for (int i = 0; i < map->ColorCount; i++) {
        const GifColorType c = map->Colors[i];
        memcpy(colours[i], (uint8_t[]){c.Red, c.Green, c.Blue, i == transparent ? 0 : OPAQUE},
               RGBA);
    }
    for (size_t pass = image->Interlace; pass < (image->Interlace ? COUNT(passes) : 1); pass++) {
        for (int y = passes[pass][0]; y < image->Height; y += passes[pass][1]) {
            if (!DGifGetLine(file, row, image->Width)) return fail_gif(file->Error, error);
            for (size_t x = (size_t)image->Width; x--;)
                memcpy(row + x * RGBA, colours[row[x]], RGBA);
            sink->write(sink->context, (PixelSpan){0, y, 1, 0, image->Width, row});
        }
    }
    return true;
}

bool decode_gif(const uint8_t *bytes, size_t length, const PixelSink *sink, Error *error) {
    GifReader reader = {bytes, bytes + length};
    int code = 0, transparent = NO_TRANSPARENT_COLOR;
    uint8_t *row = NULL;
    GifFileType *file = DGifOpen(&reader, read_bytes, &code);
    if (!file) return fail_gif(code ? code : D_GIF_ERR_READ_FAILED, error);
    const bool ok =
        (find_first_image(file, &transparent) || fail_gif(file->Error, error)) &&
        image_check_size(file->Image.Width, file->Image.Height, MAX_RGB_PIXELS, error) &&
        sink->begin(sink->context, file->Image.Width, file->Image.Height, error) &&
        (row = allocate((size_t)file->Image.Width, RGBA, error)) &&
        decode_rows(file, transparent, sink, row, error);
    DGifCloseFile(file, &code);
    free(row);
    return ok;
}
