/* Finds arrows and triangles just outside a maze that point into it or out of it. They show an end
 * even where the opening has been inked shut. */
#include "arrow_shape.h"
#include "clues.h"

enum { MAX_CANDIDATES = 200 };

/* Grows a box by the blobs near it. Returns false if they are too many to be the strokes of an
 * arrow. */
static bool add_neighbours(const Blobs *blobs, const Blob *blob, PixelBox *box) {
    enum { MAX_STROKES = 3 };
    const double gap = 0.7 * box_longer(blob->box);
    *box = blob->box;
    for (int count = 1, last_count = 0; count != last_count;) {
        const PixelBox last = *box;
        last_count = count;
        count = 0;
        for (const Blob *other = blobs->list; other < blobs->list + blobs->count; other++) {
            if (5 * (uint64_t)other->area < blob->area || !boxes_are_close(last, other->box, gap) ||
                box_longer(other->box) > 4 * box_longer(blob->box))
                continue;
            if (++count > MAX_STROKES) return false;
            *box = box_join(*box, other->box);
        }
    }
    return true;
}

/* Returns how far a ray goes before it meets a wall, or INFINITY if that is beyond `reach`. */
static double distance_to_wall(const Plane *plane, Point from, double bearing, double reach) {
    const Point step = point_towards((Point){0, 0}, bearing, 0.5);
    for (int i = 1; i <= 2 * reach; i++)
        if (plane_at(plane, (Point){from.x + i * step.x, from.y + i * step.y}) == WALL)
            return i / 2.0;
    return INFINITY;
}

/* Finds the bearing that is at right angles to the nearest wall, as the mean of the shortest rays.
 */
static bool face_wall(const Plane *plane, Point from, double reach, double *bearing) {
    enum { RAYS = 72 };
    Point sum = {0, 0};
    bool found = false;
    for (int i = 0; i < RAYS; i++) {
        const double distance = distance_to_wall(plane, from, i * FULL_TURN / RAYS, 1.5 * reach);
        found |= distance <= reach;
        sum = point_towards(sum, i * FULL_TURN / RAYS, pow(reach / distance, 6));
    }
    *bearing = point_bearing((Point){0, 0}, sum);
    return found;
}

/* Follows a bearing through the outer wall, to the middle of the corridor behind it. It fails where
 * the line runs into the end of an inner wall, since either side of that may be meant. */
static bool find_target(const EndSearch *search, Point from, double bearing, double reach,
                        Point *target) {
    const Plane *plane = &search->image->plane;
    const double wall = distance_to_wall(plane, from, bearing, 1.5 * reach);
    int depth = 0;
    /* The gap of an opening that is nearly shut may have been too narrow to count. */
    for (int step = 0; step < fmin(wall, reach); step++) {
        *target = point_towards(from, bearing, step);
        if (search->is_inside(search->context, target)) return true;
    }
    while (isfinite(wall) && plane_at(plane, point_towards(from, bearing, wall + depth)) == WALL)
        if (++depth > 0.7 * search->corridor + 1.5 * search->image->wall) return false;
    if (!isfinite(wall)) return false;
    const Point behind = point_towards(from, bearing, wall + depth);
    *target = point_towards(
        behind, bearing,
        0.45 * fmin(search->corridor, distance_to_wall(plane, behind, bearing, search->corridor)));
    return search->is_inside(search->context, target);
}

/* Whether there is more ink on both sides of a sign, along the wall. It is a letter of a title
 * then, even if the others are too pale to be signs. */
static bool is_in_a_row(const WallImage *image, Sign sign, double bearing) {
    const int size = box_longer(sign.box);
    int inked[2] = {0, 0};
    for (int side = 0; side < 2; side++) {
        for (int step = size * 2 / 3 + 1; step < 3 * size; step++) {
            const Point at = point_towards(box_centre(sign.box),
                                           bearing + (side ? 1 : -1) * FULL_TURN / 4, step);
            inked[side] += plane_at(&image->plane, at) != WALL &&
                           (float)plane_at(&image->ink->darkness, at) >
                               MAX(image->ink->faintest, 0.12F * image->ink->wall);
        }
    }
    return MIN(inked[0], inked[1]) > size / 4;
}

/* What the edge of the picture has cut can have any shape, such as a triangle from the corner of a
 * square. And a very large sign may be a finger. */
static bool needs_an_opening(const EndSearch *search, Sign sign) {
    return box_touches_edge(sign.box, &search->image->plane) ||
           box_longer(sign.box) > fmax(3 * search->corridor, box_longer(search->image->box) / 4.0);
}

static void try_sign(const EndSearch *search, Sign sign, Clues *arrows, Clues *dashes) {
    const double size = box_longer(sign.box), reach = size / 2 + fmax(size, 2 * search->corridor);
    const Point centre = box_centre(sign.box);
    Clue clue = {.opening = places_nearest(&search->openings, centre, reach)};
    double bearing;
    clue.area = (uint32_t)(size * size);
    if (size > 8 * search->corridor) return;
    if ((clue.outside = clue.opening != NO_OPENING)) {
        clue.at = search->openings.list[clue.opening];
        bearing = point_bearing(centre, clue.at);
    } else if (needs_an_opening(search, sign) ||
               !face_wall(&search->image->plane, centre, reach, &bearing) ||
               is_in_a_row(search->image, sign, bearing) ||
               !find_target(search, centre, bearing, reach, &clue.at))
        return;
    const SignShape shape = sign_shape(&search->image->plane, sign, bearing);
    clue.kind = shape == POINTS_FORWARDS    ? CLUE_ARROW_IN
                : shape == POINTS_BACKWARDS ? CLUE_ARROW_OUT
                                            : CLUE_DASH;
    if (shape != NO_ARROW) clues_add(search, shape == LIES_ALONG ? dashes : arrows, clue);
}

/* A quick test, which spares the others the many blobs of a patterned table. */
static bool is_beside_maze(const EndSearch *search, const Blob *blob) {
    enum { RAYS = 12 };
    const double reach = 2 * box_longer(blob->box) + 3 * search->corridor;
    Point centre = box_centre(blob->box);
    if (search->is_inside(search->context, &centre)) return false;
    for (int i = 0; i < RAYS; i++)
        if (distance_to_wall(&search->image->plane, centre, i * FULL_TURN / RAYS, reach) < reach)
            return true;
    return false;
}

static bool try_blobs(const EndSearch *search, uint8_t low, uint8_t high, Clues *arrows,
                      Clues *dashes, Error *error) {
    enum { MIN_SIZE = 5 };
    Blobs blobs;
    const bool ok = blobs_find(&search->image->plane, low, high, BY_CORNERS, &blobs, error);
    for (size_t i = 0, tried = 0; ok && i < blobs.count && tried < MAX_CANDIDATES; i++) {
        const Blob *blob = &blobs.list[i];
        const int size = box_longer(blob->box);
        if (size < fmax(MIN_SIZE, 0.2 * search->corridor) || size > 8 * search->corridor ||
            !is_beside_maze(search, blob))
            continue;
        tried++;
        Sign sign = {.low = low, high};
        if (add_neighbours(&blobs, blob, &sign.box)) try_sign(search, sign, arrows, dashes);
    }
    blobs_free(&blobs);
    return ok;
}

bool arrows_find(const EndSearch *search, Clues *arrows, Clues *dashes, Error *error) {
    /* A high threshold breaks up words, and what is left of a letter may look like an arrow. */
    const bool worn = search->image->threshold > ink_usual_threshold(search->image->ink);
    return (worn || try_blobs(search, SIGN, SIGN, arrows, dashes, error)) &&
           try_blobs(search, FIRST_HUE, LAST_HUE, arrows, dashes, error);
}
