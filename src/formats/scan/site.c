/* Tells the inside of a maze with no grid from its outside, which is all that lies beyond a string
 * drawn tight round the walls, and all that a large disc can cover from there. */
#include "ground.h"

#include <stdlib.h>
#include <string.h>

/* A corridor is at least this many squares wide, where it has the pixels, and under twice that. */
enum { SQUARES_IN_A_ROOM = 10, MOUTH = FAINT };
/* Radii, in corridors. A smaller disc follows an outline more closely, but sinks into a wide gap.
 */
static const double NO_DISC = 0, SMALL_DISC = 1.25, LARGE_DISC = 2.5;

/* A square is wall if any of its pixels is. */
static bool shrink(const Tracing *tracing, Site *site, Plane *map, Error *error) {
    const Box box = tracing->box;
    const int scale = (int)fmax(1, tracing->room / SQUARES_IN_A_ROOM);
    site->room = tracing->room / scale;
    const int rim = (int)(LARGE_DISC * site->room) + 3;
    site->ground = (Ground){.scale = scale, box.from[0] - rim * scale, box.from[1] - rim * scale};
    if (!plane_init(map, box_span(box, 0) / scale + 1 + 2 * rim,
                    box_span(box, 1) / scale + 1 + 2 * rim, error))
        return false;
    for (int y = 0; y < box_span(box, 1); y++) {
        const uint8_t *from = plane_row(&tracing->plane, box.from[1] + y) + box.from[0];
        uint8_t *to = plane_row(map, rim + y / scale) + rim;
        for (int x = 0; x < box_span(box, 0); x++)
            if (from[x] == WALL) to[x / scale] = WALL;
    }
    return true;
}

/* Lowers the values to the convex line under them. INT32_MAX is no value. */
static void draw_tight(int *values, int count, int *corners) {
    int top = 0;
    for (int i = 0; i < count; i++) {
        if (values[i] == INT32_MAX) continue;
        while (top >= 2 && ((int64_t)values[corners[top - 1]] - values[corners[top - 2]]) *
                                   (i - corners[top - 2]) >=
                               ((int64_t)values[i] - values[corners[top - 2]]) *
                                   (corners[top - 1] - corners[top - 2]))
            top--;
        corners[top++] = i;
    }
    for (int c = 0; c + 1 < top; c++) {
        const int from = corners[c], length = corners[c + 1] - from;
        for (int i = 1; i < length; i++)
            values[from + i] =
                values[from] +
                (int)lround((double)(values[from + length] - values[from]) * i / length);
    }
}

/* The string goes round the long walls only, so that an arrow or a word beside a gap is outside. */
static bool cut_to_string(const Site *site, Plane *map, Error *error) {
    const size_t rows = (size_t)map->height;
    int *left = allocate(3 * rows, sizeof *left, error);
    Blots blots = {0};
    const bool ok = left && blots_find(map, WALL, WALL, BY_CORNERS, &blots, error);
    if (ok) {
        int *right = left + rows; /* negated */
        for (size_t y = 0; y < 2 * rows; y++) left[y] = INT32_MAX;
        for (size_t i = 0; i < blots.streak_count; i++) {
            const Streak *streak = &blots.streaks[i];
            if (box_longer(blots.list[blots.owners[i]].box) < 2 * site->room) continue;
            left[streak->y] = MIN(left[streak->y], streak->from);
            right[streak->y] = MIN(right[streak->y], -streak->to);
        }
        draw_tight(left, map->height, right + rows);
        draw_tight(right, map->height, right + rows);
        for (int y = 0; y < map->height; y++) {
            const int from = MIN(left[y], map->width), to = MAX(-right[y], 0);
            memset(plane_row(map, y), OUTSIDE, (size_t)from);
            memset(plane_row(map, y) + to, OUTSIDE, (size_t)(map->width - to));
        }
    }
    blots_free(&blots);
    free(left);
    return ok;
}

/* Leaves in `work` how far each square is from a place where the disc's centre can be. */
static bool roll_disc(const Plane *clearance, int radius, Plane *work, Error *error) {
    Blots blots;
    for (size_t i = 0; i < plane_area(work); i++)
        work->at[i] = clearance->at[i] >= radius ? 0 : FAR;
    const bool ok = blots_find(work, 0, 0, BY_SIDES, &blots, error);
    for (size_t i = 1; ok && i < blots.count; i++) blots.list[i].value = FAR;
    if (ok) blots_paint(&blots, work);
    plane_spread(work);
    blots_free(&blots);
    return ok;
}

static bool is_large(const Blot *part, const Blot *largest) {
    return 6 * (uint64_t)part->area >= largest->area;
}

static bool find_mouths(Site *site, Plane *work, Error *error) {
    const Blot *largest = blots_largest(&site->floors);
    Blots blots;
    for (size_t i = 0; i < site->floors.streak_count; i++) {
        const Streak *streak = &site->floors.streaks[i];
        uint8_t *row = plane_row(work, streak->y);
        if (!is_large(&site->floors.list[site->floors.owners[i]], largest)) continue;
        for (int x = streak->from; x < streak->to; x++)
            if (borders_outside(work, x, streak->y)) row[x] = MOUTH;
    }
    const bool ok = blots_find(work, MOUTH, MOUTH, BY_CORNERS, &blots, error);
    site->mouths = 0;
    for (size_t i = 0; ok && i < blots.count; i++) {
        if (box_longer(blots.list[i].box) < site->room / 6) continue;
        const Point heart = blot_heart(&blots, &blots.list[i]);
        const Point at = ground_point(&site->ground, (int)heart.x, (int)heart.y);
        bool known = false;
        for (uint32_t m = 0; m < MIN(site->mouths, 2); m++)
            known |= point_distance(at, site->mouth[m]) < 0.8 * site->room * site->ground.scale;
        if (!known && site->mouths++ < 2) site->mouth[site->mouths - 1] = at;
    }
    blots_free(&blots);
    return ok;
}

/* The floor keeps a little away from the walls, which closes the cracks between strokes. */
static bool part_ground(Site *site, const Plane *map, double radius, Plane *work, Error *error) {
    const Plane *clearance = &site->ground.clearance;
    const int reach = (int)(STEP * radius * site->room), margin = (int)(STEP * site->room / 11);
    if (!reach) memset(work->at, FAR, plane_area(work));
    else if (!roll_disc(clearance, reach, work, error)) return false;
    for (size_t i = 0; i < plane_area(work); i++)
        work->at[i] = clearance->at[i] <= margin                            ? WALL
                      : map->at[i] == OUTSIDE || work->at[i] < reach + STEP ? OUTSIDE
                                                                            : PAPER;
    blots_free(&site->floors);
    return blots_find(work, PAPER, PAPER, BY_SIDES, &site->floors, error) &&
           (site->floors.count || no_maze(error, "the picture has no outer wall")) &&
           find_mouths(site, work, error);
}

/* A disc that has sunk into one gap makes two mouths of it, which it may even part. */
static bool mouths_are_plain(const Site *site) {
    return !site->mouths || (site->mouths == 2 && site_part_at(site, site->mouth[0]) ==
                                                      site_part_at(site, site->mouth[1]));
}

/* Whether the disc has covered much that lies inside the string. */
static bool has_bays(const Plane *map, const Plane *work) {
    size_t within = 0, covered = 0;
    for (size_t i = 0; i < plane_area(map); i++) {
        within += map->at[i] != OUTSIDE;
        covered += map->at[i] != OUTSIDE && work->at[i] == OUTSIDE;
    }
    return 10 * covered > within;
}

/* The string alone is the last word on a convex outline with wide gaps. */
static bool try_discs(Site *site, const Plane *map, Plane *work, Error *error) {
    if (!part_ground(site, map, LARGE_DISC, work, error)) return false;
    const bool bays = has_bays(map, work);
    const uint32_t mouths = site->mouths;
    if (!bays && (mouths == 1 || mouths_are_plain(site))) return true;
    if (!part_ground(site, map, bays ? SMALL_DISC : NO_DISC, work, error)) return false;
    return mouths_are_plain(site) || (site->mouths && site->mouths <= mouths) ||
           part_ground(site, map, LARGE_DISC, work, error);
}

bool site_survey(const Tracing *tracing, Site *site, Error *error) {
    Plane map = {0}, work = {0}, *clearance = &site->ground.clearance;
    *site = (Site){0};
    bool ok = shrink(tracing, site, &map, error) && cut_to_string(site, &map, error) &&
              plane_init(clearance, map.width, map.height, error) &&
              plane_init(&work, map.width, map.height, error);
    for (size_t i = 0; ok && i < plane_area(&map); i++)
        clearance->at[i] = map.at[i] == WALL ? 0 : FAR;
    if (ok) plane_spread(clearance);
    ok = ok && try_discs(site, &map, &work, error);
    for (size_t i = 0; ok && i < plane_area(&map); i++)
        if (work.at[i] == WALL || work.at[i] == OUTSIDE) clearance->at[i] = 0;
    plane_free(&map);
    plane_free(&work);
    return ok;
}

void site_free(Site *site) {
    plane_free(&site->ground.clearance);
    blots_free(&site->floors);
}

const Blot *site_part_at(const Site *site, Point at) {
    const Place square = ground_square(&site->ground, at);
    return blots_at(&site->floors, square.x, square.y);
}
