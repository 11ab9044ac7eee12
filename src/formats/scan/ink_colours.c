#include "ink_colours.h"

#include <stdlib.h>

/* One pixel of a dull or dark mark cannot be told from a wall, but a solid patch of them can. */
static bool is_solid_patch(const Blob *blob, const Plane *plane) {
    const int page = MAX(plane->width, plane->height), longer = box_longer(blob->box);
    return longer >= MAX(6, page / 150) && longer <= page / 8 &&
           blob->area >= (blob->has_hole ? 0.3 : 0.4) * longer * longer;
}

/* Gives a hue to the pixels of a run and around it that are at least `min` and less than `limit`
 * dark. */
static void colour_around(Plane *darkness, PixelRun run, int reach, float min, float limit,
                          int hue) {
    for (int y = MAX(run.y - reach, 0); y <= MIN(run.y + reach, darkness->height - 1); y++) {
        uint8_t *row = plane_row(darkness, y);
        for (int x = MAX(run.from - reach, 0); x < MIN(run.to + reach, darkness->width); x++)
            if ((float)row[x] >= min && (float)row[x] < limit && row[x] <= DARKEST)
                row[x] = (uint8_t)(HUE_LEVELS + hue);
    }
}

/* JPEG stores colour at a lower resolution than brightness, which leaves a grey fringe around
 * anything coloured. A fringe is paler than a wall, or than the patch that it surrounds. */
static bool colour_patches_and_fringes(Ink *ink, const Plane *hues, const Plane *classes,
                                       size_t max_patches, Error *error) {
    Blobs blobs;
    float *means = NULL;
    const bool ok = blobs_find(hues, FIRST_HUE, LAST_HUE, BY_SIDES, &blobs, error) &&
                    (means = allocate(blobs.count, sizeof *means, error));
    size_t patches = 0;
    for (size_t i = 0; ok && i < blobs.count; i++) patches += is_solid_patch(&blobs.list[i], hues);
    for (size_t i = 0; ok && i < blobs.run_count; i++)
        for (int x = blobs.runs[i].from; x < blobs.runs[i].to; x++)
            means[blobs.owners[i]] += (float)plane_get(&ink->darkness, x, blobs.runs[i].y) /
                                      (float)blobs.list[blobs.owners[i]].area;
    for (size_t i = 0; ok && i < blobs.run_count; i++) {
        const Blob *blob = &blobs.list[blobs.owners[i]];
        const PixelRun run = blobs.runs[i];
        const float mean = means[blobs.owners[i]];
        if (patches <= max_patches && is_solid_patch(blob, hues)) {
            /* Around a strong colour, a dark tint is a wall that the colour has run into. */
            if (plane_at(classes, box_centre(blob->box)) < STRONG_HUES)
                colour_around(&ink->darkness, run, 0, 0, mean + 20, blob->value - FIRST_HUE);
            colour_around(&ink->darkness, run, 2, ink->thresholds[0], 0.95F * mean,
                          blob->value - FIRST_HUE);
        }
        for (int x = run.from; x < run.to; x++)
            if (plane_get(classes, x, run.y) >= STRONG_HUES)
                colour_around(&ink->darkness, (PixelRun){run.y, x, x + 1}, 1, ink->thresholds[0],
                              0.72F * ink->wall, plane_get(hues, x, run.y) - FIRST_HUE);
    }
    free(means);
    blobs_free(&blobs);
    return ok;
}

bool ink_add_colours(Ink *ink, const Plane *classes, size_t max_patches, Error *error) {
    const size_t area = plane_area(classes);
    Plane hues = {0};
    bool ok = !max_patches || plane_init(&hues, classes->width, classes->height, error);
    for (size_t i = 0; hues.pixels && i < area; i++)
        if (classes->pixels[i])
            hues.pixels[i] = (uint8_t)(FIRST_HUE + (classes->pixels[i] - TINTS) % HUES);
    ok =
        ok && (!max_patches || colour_patches_and_fringes(ink, &hues, classes, max_patches, error));
    for (size_t i = 0; ok && i < area; i++)
        if (classes->pixels[i] >= STRONG_HUES)
            ink->darkness.pixels[i] = (uint8_t)(HUE_LEVELS + classes->pixels[i] - STRONG_HUES);
    plane_free(&hues);
    return ok;
}
