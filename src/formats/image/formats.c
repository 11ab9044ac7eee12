/* Detects an image's format by its signature, and calls its decoder. */
#include "vector.h"

#include <string.h>

/* In a signature '?' is any byte, '0' a zero, and '_' white space or the start of a comment. */
static const struct {
    const char *signature;
    Decoder *decode;
} SUPPORTED[NOT_AN_IMAGE] = {
    [IMAGE_PNG] = {"\x89PNG", decode_png},        [IMAGE_PBM] = {"P4_", decode_pbm},
    [IMAGE_GIF] = {"GIF8?a", decode_gif},         [IMAGE_BMP] = {"BM?????????????000", decode_bmp},
    [IMAGE_JPEG] = {"\xff\xd8\xff", decode_jpeg}, [IMAGE_WEBP] = {"RIFF????WEBP", decode_webp},
    [IMAGE_PDF] = {"%PDF-", decode_pdf},          [IMAGE_SVG] = {"<", decode_svg},
};

static const char *const UNSUPPORTED[][2] = {{"????ftypavi", "AVIF"},  {"????ftyphe", "HEIC"},
                                             {"????ftypmif1", "HEIC"}, {"????ftypmsf1", "HEIC"},
                                             {"%!PS", "PostScript"},   {"II*0", "TIFF"},
                                             {"MM0*", "TIFF"},         {"\xff\n", "JPEG XL"},
                                             {"000?JXL", "JPEG XL"},   {"000?jP  ", "JPEG 2000"},
                                             {"8BPS0", "Photoshop"},   {"P2\n", "PGM"},
                                             {"P5\n", "PGM"},          {"P3\n", "PPM"},
                                             {"P6\n", "PPM"},          {"P7\n", "PAM"}};

static bool has_signature(const char *bytes, size_t length, const char *signature) {
    for (size_t i = 0; signature[i]; i++) {
        const char wanted = signature[i];
        if (i == length) return false;
        if (wanted == '_' ? !bytes[i] || !strchr(" \t\r\n#", bytes[i])
                          : wanted != '?' && bytes[i] != (wanted == '0' ? '\0' : wanted))
            return false;
    }
    return true;
}

/* Any number of declarations and comments may come before the root, whose name may have a prefix.
 */
static bool has_svg_element(const char *bytes, size_t length) {
    for (size_t at = 0; at < length; at++)
        if ((bytes[at] == '<' || bytes[at] == ':') &&
            has_signature(bytes + at + 1, length - at - 1, "svg"))
            return true;
    return false;
}

bool image_open(ImageFile *file, const char *bytes, size_t length, Error *error) {
    *file = (ImageFile){.bytes = bytes, .length = length};
    while (file->format < NOT_AN_IMAGE &&
           !has_signature(bytes, length, SUPPORTED[file->format].signature))
        file->format++;
    if (has_signature(bytes, length, "P1_")) file->format = IMAGE_PBM;
    if (file->format == IMAGE_SVG && !has_svg_element(bytes, length)) {
        file->format = NOT_AN_IMAGE;
        if (has_signature(bytes, length, "<?xml"))
            return fail(error, "this XML file is no SVG, and cannot be read");
    }
    for (size_t i = 0; i < COUNT(UNSUPPORTED); i++)
        if (has_signature(bytes, length, UNSUPPORTED[i][0]))
            return fail(error, "%s cannot be read; save the picture as PNG or JPEG",
                        UNSUPPORTED[i][1]);
    return true;
}

bool image_decode(const ImageFile *file, const PixelSink *sink, Error *error) {
    return SUPPORTED[file->format].decode((const uint8_t *)file->bytes, file->length, sink, error);
}

bool image_read_captions(const ImageFile *file, Captions *captions, Error *error) {
    *captions = (Captions){0};
    return file->format == IMAGE_SVG ? svg_captions(file, captions, error)
                                     : pdf_captions(file, captions, error);
}
