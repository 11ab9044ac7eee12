#include "leptonica.h"

#include <mazeplay/library.h>

#include <allheaders.h>
#include <string.h>

#if LIBLEPT_MAJOR_VERSION == 1 && LIBLEPT_MINOR_VERSION < 83
#define LEPTONICA_FILE LIBRARY_FILE("lept", "5")
#else
#define LEPTONICA_FILE LIBRARY_FILE("leptonica", "6")
#endif

// clang-format off
#define LEPTONICA_FUNCTIONS(X)                                                                     \
    X(pixCreate)                                                                                   \
    X(pixDestroy)                                                                                  \
    X(pixDilateGray)                                                                               \
    X(pixEndianByteSwap)                                                                           \
    X(pixErodeGray)                                                                                \
    X(pixGetData)                                                                                  \
    X(pixGetWpl)                                                                                   \
    X(setMsgSeverity)
// clang-format on

static struct {
#define LEPTONICA_MEMBER(name) __typeof__(name) *(name);
    LEPTONICA_FUNCTIONS(LEPTONICA_MEMBER)
} leptonica;

static bool leptonica_load(Error *error) {
#define LEPTONICA_ENTRY(name) {#name, (void *)&leptonica.name},
    static const LibraryFunction functions[] = {LEPTONICA_FUNCTIONS(LEPTONICA_ENTRY)};
    if (!library_load(LEPTONICA_FILE, "reading a photograph", functions, COUNT(functions), error))
        return false;
    leptonica.setMsgSeverity(L_SEVERITY_NONE);
    return true;
}

/* A row is in the order of a Plane only between two calls of pixEndianByteSwap. */
static uint8_t *pix_row(PIX *pix, int y) {
    return (uint8_t *)(leptonica.pixGetData(pix) + (ptrdiff_t)y * leptonica.pixGetWpl(pix));
}

static PIX *pix_from_plane(const Plane *plane) {
    PIX *pix = leptonica.pixCreate(plane->width, plane->height, 8);
    for (int y = 0; pix && y < plane->height; y++)
        memcpy(pix_row(pix, y), plane_row(plane, y), (size_t)plane->width);
    if (pix) leptonica.pixEndianByteSwap(pix);
    return pix;
}

/* The size of a window along one side. Leptonica adds a border of that size, so a window much
 * longer than the side would only waste memory. */
static int window_of(int radius, int side) {
    return 2 * MIN(radius, side) + 1;
}

bool plane_dilate_and_erode(Plane *plane, int dilation, int erosion, Error *error) {
    if (!leptonica_load(error)) return false;
    const int width = plane->width, height = plane->height;
    PIX *given = pix_from_plane(plane);
    PIX *dilated = given ? leptonica.pixDilateGray(given, window_of(dilation, width),
                                                   window_of(dilation, height))
                         : NULL;
    PIX *eroded = dilated ? leptonica.pixErodeGray(dilated, window_of(erosion, width),
                                                   window_of(erosion, height))
                          : NULL;
    const bool ok = eroded && leptonica.pixEndianByteSwap(eroded) == 0;
    for (int y = 0; ok && y < height; y++)
        memcpy(plane_row(plane, y), pix_row(eroded, y), (size_t)width);
    leptonica.pixDestroy(&given);
    leptonica.pixDestroy(&dilated);
    leptonica.pixDestroy(&eroded);
    return ok || fail(error, "out of memory");
}
