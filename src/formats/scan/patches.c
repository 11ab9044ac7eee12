/* Finds the coloured patches and small symbols that might mark a start or a goal. */
#include "clues.h"
#include "colour.h"

enum { MAX_CANDIDATES = 400 };

static bool has_size_of_a_mark(const Blob *blob, const Plane *plane, double corridor) {
    const double page = MAX(plane->width, plane->height);
    return 36.0 * blob->area >= corridor * corridor &&
           box_longer(blob->box) <= fmax(page / 8, fmin(page / 3, 5 * corridor));
}

bool is_compact(const Blob *blob, const Plane *plane, double corridor) {
    const double width = box_span(blob->box, 0), height = box_span(blob->box, 1);
    return has_size_of_a_mark(blob, plane, corridor) &&
           fmax(width, height) <= 5 * fmin(width, height) && 4.0 * blob->area >= width * height;
}

bool is_like_a_wall(const Blob *blob, double corridor) {
    const double length = box_longer(blob->box);
    return length > 0.8 * corridor && !blob->has_hole && length * length > 4.0 * blob->area;
}

/* A mark may be a short line, but several such lines are walls of another colour. */
static bool has_coloured_walls(const Blobs *blobs, const EndSearch *search) {
    int count = 0;
    for (const Blob *blob = blobs->list; blob < blobs->list + blobs->count; blob++) {
        Point at = box_centre(blob->box);
        count += is_like_a_wall(blob, search->corridor) &&
                 (search->is_inside(search->context, &at) ||
                  boxes_are_close(blob->box, search->image->box, search->corridor));
    }
    return count > 2;
}

/* Among coloured walls, a thin or tiny patch is likely to be a piece of one. */
static bool is_solid_and_large(const Blob *blob, double corridor) {
    return blob->area >= fmax(0.5 * pow(box_longer(blob->box), 2), pow(corridor, 2) / 12);
}

/* Returns the colour that a blob would have if the paper around it were not tinted by the light. */
static FloatRgb mean_colour(const EndSearch *search, const Blob *blob) {
    const RgbImage *photo = &search->reduction->photo;
    const PixelBox box = blob->box;
    const int border = box_longer(box) / 2 + 2, skip = box_longer(box) / 32 + 1;
    FloatRgb own = {0}, paper = {1, 1, 1};
    float count = 0;
    for (int y = MAX(0, box.from[1] - border); y < MIN(photo->height, box.to[1] + border);
         y += skip) {
        for (int x = MAX(0, box.from[0] - border); x < MIN(photo->width, box.to[0] + border);
             x += skip) {
            const FloatRgb colour = colour_of(photo->pixels[(ptrdiff_t)y * photo->width + x]);
            const int value = plane_get(&search->image->plane, x, y);
            if (value == PAPER && !search->image->ink->negative)
                paper = colour_plus(paper, colour, 1);
            if (value < FIRST_HUE || (value - blob->value + HUES + 1) % HUES > 2) continue;
            own = colour_plus(own, colour, 1);
            count++;
        }
    }
    const float gain = colour_mean(paper) / fmaxf(count, 1);
    return (FloatRgb){own.red * gain / paper.red, own.green * gain / paper.green,
                      own.blue * gain / paper.blue};
}

/* The chroma is judged relative to the brightness, since the patch may be in shadow. A camera
 * leaves coloured fringes along walls, so a mark that is only a short line needs a purer colour. */
static bool is_saturated(FloatRgb colour, bool compact) {
    return colour_chroma(colour) >= fmaxf(16, (compact ? 0.3F : 0.75F) * colour_max(colour));
}

/* Joins patches that lie close together: a word, a disc and its arrow, or the two halves of a mark
 * that a wall divides. With `any_hue` it also joins the colours of a cartoon. The largest patch
 * inside the maze stands for them all. */
static void join_patch(Clues *patches, Clue patch, double corridor, bool any_hue) {
    for (Clue *other = patches->list; other < patches->list + patches->count; other++) {
        const bool alike = hue_distance(other->hue, patch.hue) <= SAME_HUE;
        const double reach = (alike     ? 2.5
                              : any_hue ? 0.5
                                        : 0) *
                                 corridor +
                             (alike || any_hue ? sqrt(MAX(patch.area, other->area)) : 0);
        if (point_distance(other->at, patch.at) > reach) continue;
        if (patch.outside == other->outside ? patch.area > other->area : other->outside)
            *other = patch;
        return;
    }
    if (patches->count < MAX_CLUES) patches->list[patches->count++] = patch;
}

bool patches_find(const EndSearch *search, Clues *clues, Error *error) {
    Blobs blobs;
    Clues patches = {0};
    const bool ok =
        blobs_find(&search->image->plane, FIRST_HUE, LAST_HUE, BY_CORNERS, &blobs, error);
    const bool only_solid = ok && has_coloured_walls(&blobs, search);
    for (size_t i = 0, tried = 0; ok && i < blobs.count && tried < MAX_CANDIDATES; i++) {
        const Blob *blob = &blobs.list[i];
        if (only_solid && !is_solid_and_large(blob, search->corridor)) continue;
        const bool compact = is_compact(blob, &search->image->plane, search->corridor);
        if (!compact && (!has_size_of_a_mark(blob, &search->image->plane, search->corridor) ||
                         box_longer(blob->box) > 3 * search->corridor))
            continue;
        const FloatRgb colour = mean_colour(search, blob);
        Clue patch = {CLUE_PATCH, .area = blob->area, .hue = colour_hue(colour)};
        tried++;
        /* The centre of a ring or of a letter is not one of its pixels. */
        const Point at = blob->has_hole ? box_centre(blob->box) : blob_centre_pixel(&blobs, blob);
        patch.centre = at;
        if (is_saturated(colour, compact) &&
            clue_locate(search, at, box_longer(blob->box) / 2.0, &patch))
            join_patch(&patches, patch, search->corridor, false);
    }
    for (int i = 0; i < patches.count; i++)
        join_patch(clues, patches.list[i], search->corridor, patches.count > 2);
    blobs_free(&blobs);
    return ok;
}

/* Whether much of a blob is about as dark as a wall, which a smudge is not. */
static bool is_dark(const Ink *ink, const Blob *blob) {
    uint32_t count = 0;
    for (int y = blob->box.from[1]; y < blob->box.to[1]; y++)
        for (int x = blob->box.from[0]; x < blob->box.to[0]; x++)
            count += (float)plane_row(&ink->darkness, y)[x] >= 0.6F * ink->wall;
    return 3 * count > blob->area;
}

bool symbols_find(const EndSearch *search, Clues *clues, Error *error) {
    const WallImage *image = search->image;
    /* At a high threshold walls break into pieces, and on a dirty floor there are specks. */
    if (image->threshold > ink_usual_threshold(image->ink) || image->faint_share > 0.03)
        return true;
    Blobs blobs;
    const bool ok = blobs_find(&search->image->plane, FAINT, WALL, BY_CORNERS, &blobs, error);
    for (size_t i = 0, tried = 0; ok && i < blobs.count && tried < MAX_CANDIDATES; i++) {
        const Blob *blob = &blobs.list[i];
        const int longer = box_longer(blob->box),
                  shorter = MIN(box_span(blob->box, 0), box_span(blob->box, 1));
        if (longer < fmax(5, search->corridor / 3) || longer > 0.9 * search->corridor ||
            longer > 2 * shorter || !is_compact(blob, &search->image->plane, search->corridor) ||
            !is_dark(search->image->ink, blob))
            continue;
        Clue symbol = {.kind = CLUE_SYMBOL};
        tried++;
        if (clue_locate(search, box_centre(blob->box), 0, &symbol) && !symbol.outside)
            clues_add(search, clues, symbol);
    }
    blobs_free(&blobs);
    return ok;
}
