#include "patches.h"

#include "ink.h"

enum { MOST_TRIED = 400 };

/* For its brightness, since it may lie in shadow. */
static bool is_strong(Colour c) {
    return colour_chroma(c) >= fmaxf(30, 0.3F * fmaxf(c.red, fmaxf(c.green, c.blue)));
}

/* Neither a speck, nor a route, nor a tinted floor. */
static bool is_patch_shaped(const Setting *setting, const Blob *blot) {
    const double width = box_span(blot->box, 0), height = box_span(blot->box, 1),
                 longer = fmax(width, height),
                 page = MAX(setting->plane->width, setting->plane->height);
    return 36.0 * blot->area >= setting->room * setting->room &&
           longer <= 5 * fmin(width, height) && 4.0 * blot->area >= width * height &&
           longer <= fmax(page / 8, fmin(page / 3, 5 * setting->room));
}

static Colour mean_colour(const Setting *setting, const Blob *blot) {
    const Box box = blot->box;
    const int skip = box_longer(box) / 32 + 1;
    Colour sum = {0};
    float count = 0;
    for (int y = box.from[1]; y < box.to[1]; y += skip) {
        for (int x = box.from[0]; x < box.to[0]; x += skip) {
            const int turn = (plane_get(setting->plane, x, y) - blot->value + HUES + 1) % HUES;
            const Rgb tint =
                setting->photo->pixels[(size_t)y * (size_t)setting->photo->width + (size_t)x];
            if (plane_get(setting->plane, x, y) < FIRST_HUE || turn > 2) continue;
            sum = (Colour){sum.red + (float)tint.red, sum.green + (float)tint.green,
                           sum.blue + (float)tint.blue};
            count++;
        }
    }
    count = fmaxf(count, 1);
    return (Colour){sum.red / count, sum.green / count, sum.blue / count};
}

static void add_patch(Patches *patches, Patch patch, double room) {
    for (Patch *other = patches->list; other < patches->list + patches->count; other++) {
        if (hue_distance(other->hue, patch.hue) > SAME_HUE ||
            point_distance(other->at, patch.at) > 2.5 * room + sqrt(MAX(patch.area, other->area)))
            continue;
        if (patch.location > other->location ||
            (patch.location == other->location && patch.area > other->area))
            *other = patch;
        return;
    }
    if (patches->count < MAX_PATCHES) patches->list[patches->count++] = patch;
}

bool patches_find(const Setting *setting, Patches *patches, Error *error) {
    Blobs blots;
    const bool ok = blobs_find(setting->plane, FIRST_HUE, LAST_HUE, BY_CORNERS, &blots, error);
    for (size_t i = 0, tried = 0; ok && i < blots.count && tried < MOST_TRIED; i++) {
        const Blob *blot = &blots.list[i];
        if (!is_patch_shaped(setting, blot)) continue;
        const Colour colour = mean_colour(setting, blot);
        Patch patch = {blob_centre_pixel(&blots, blot), .area = blot->area,
                       .hue = colour_hue(colour)};
        tried++;
        if (is_strong(colour) && (patch.location = setting->land(setting->context, &patch.at)))
            add_patch(patches, patch, setting->room);
    }
    blobs_free(&blots);
    return ok;
}

bool symbols_find(const Setting *setting, Patches *signs, Error *error) {
    Blobs blots;
    const bool ok = blobs_find(setting->plane, FAINT, WALL, BY_CORNERS, &blots, error);
    for (size_t i = 0, tried = 0;
         ok && i < blots.count && tried < MOST_TRIED && signs->count < MAX_PATCHES; i++) {
        const Blob *blot = &blots.list[i];
        const int longer = box_longer(blot->box);
        if (longer < fmax(4, setting->room / 3) || longer > 0.9 * setting->room ||
            !is_patch_shaped(setting, blot))
            continue;
        Patch sign = {{(blot->box.from[0] + blot->box.to[0]) / 2.0,
                       (blot->box.from[1] + blot->box.to[1]) / 2.0},
                      .area = blot->area};
        tried++;
        if (setting->land(setting->context, &sign.at) == INSIDE) signs->list[signs->count++] = sign;
    }
    blobs_free(&blots);
    return ok;
}
