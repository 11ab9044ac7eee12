/* Finds the coloured patches and small symbols that might mark a start or a goal. */
#include "ink.h"
#include "marks.h"

enum { MAX_CANDIDATES = 400 };

/* The chroma is judged relative to the brightness, since the patch may be in shadow. */
static bool is_saturated(FloatRgb c) {
    return colour_chroma(c) >= fmaxf(30, 0.3F * fmaxf(c.red, fmaxf(c.green, c.blue)));
}

/* Rejects specks, drawn routes and large tinted areas. */
static bool is_patch_shaped(const MarkSearch *search, const Blob *blob) {
    const double width = box_span(blob->box, 0), height = box_span(blob->box, 1),
                 longer = fmax(width, height),
                 page = MAX(search->plane->width, search->plane->height);
    return 36.0 * blob->area >= search->corridor * search->corridor &&
           longer <= 5 * fmin(width, height) && 4.0 * blob->area >= width * height &&
           longer <= fmax(page / 8, fmin(page / 3, 5 * search->corridor));
}

static FloatRgb mean_colour(const MarkSearch *search, const Blob *blob) {
    const PixelBox box = blob->box;
    const int skip = box_longer(box) / 32 + 1;
    FloatRgb sum = {0};
    float count = 0;
    for (int y = box.from[1]; y < box.to[1]; y += skip) {
        for (int x = box.from[0]; x < box.to[0]; x += skip) {
            const int turn = (plane_get(search->plane, x, y) - blob->value + HUES + 1) % HUES;
            const Rgb pixel =
                search->photo->pixels[(size_t)y * (size_t)search->photo->width + (size_t)x];
            if (plane_get(search->plane, x, y) < FIRST_HUE || turn > 2) continue;
            sum = (FloatRgb){sum.red + (float)pixel.red, sum.green + (float)pixel.green,
                             sum.blue + (float)pixel.blue};
            count++;
        }
    }
    count = fmaxf(count, 1);
    return (FloatRgb){sum.red / count, sum.green / count, sum.blue / count};
}

static void add_patch(PatchList *patches, ColourPatch patch, double corridor) {
    for (ColourPatch *other = patches->list; other < patches->list + patches->count; other++) {
        if (hue_distance(other->hue, patch.hue) > SAME_HUE ||
            point_distance(other->at, patch.at) >
                2.5 * corridor + sqrt(MAX(patch.area, other->area)))
            continue;
        if (patch.location > other->location ||
            (patch.location == other->location && patch.area > other->area))
            *other = patch;
        return;
    }
    if (patches->count < MAX_PATCHES) patches->list[patches->count++] = patch;
}

bool patches_find(const MarkSearch *search, PatchList *patches, Error *error) {
    Blobs blobs;
    const bool ok = blobs_find(search->plane, FIRST_HUE, LAST_HUE, BY_CORNERS, &blobs, error);
    for (size_t i = 0, tried = 0; ok && i < blobs.count && tried < MAX_CANDIDATES; i++) {
        const Blob *blob = &blobs.list[i];
        if (!is_patch_shaped(search, blob)) continue;
        const FloatRgb colour = mean_colour(search, blob);
        ColourPatch patch = {blob_centre_pixel(&blobs, blob), .area = blob->area,
                             .hue = colour_hue(colour)};
        tried++;
        if (is_saturated(colour) && (patch.location = search->snap(search->context, &patch.at)))
            add_patch(patches, patch, search->corridor);
    }
    blobs_free(&blobs);
    return ok;
}

bool symbols_find(const MarkSearch *search, PatchList *symbols, Error *error) {
    Blobs blobs;
    const bool ok = blobs_find(search->plane, FAINT, WALL, BY_CORNERS, &blobs, error);
    for (size_t i = 0, tried = 0;
         ok && i < blobs.count && tried < MAX_CANDIDATES && symbols->count < MAX_PATCHES; i++) {
        const Blob *blob = &blobs.list[i];
        const int longer = box_longer(blob->box);
        if (longer < fmax(4, search->corridor / 3) || longer > 0.9 * search->corridor ||
            !is_patch_shaped(search, blob))
            continue;
        ColourPatch symbol = {.at = box_centre(blob->box)};
        tried++;
        if (search->snap(search->context, &symbol.at) == INSIDE)
            symbols->list[symbols->count++] = symbol;
    }
    blobs_free(&blobs);
    return ok;
}
