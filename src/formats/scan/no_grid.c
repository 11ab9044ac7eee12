/* Whether a drawing with no grid is a maze at all, and where it starts and ends. */
#include "ground.h"
#include "marks.h"

#include <stdlib.h>

static double room_in_pixels(const Site *site) {
    return site->room * site->ground.scale;
}

static bool is_in_a_corridor(const Site *site, int x, int y) {
    const Blot *part = blots_at(&site->floors, x, y);
    return part && part->area >= site->room * site->room / 4;
}

/* Moves a point to the nearest floor within half a corridor's width. */
static bool step_onto_floor(const Site *site, Point *at) {
    const Place from = ground_square(&site->ground, *at);
    const int most = (int)ceil(site->room / 2);
    int least = most * most + 1;
    if (is_in_a_corridor(site, from.x, from.y)) return true;
    for (int y = -most; y <= most; y++) {
        for (int x = -most; x <= most; x++) {
            if (x * x + y * y >= least ||
                !plane_get(&site->ground.clearance, from.x + x, from.y + y) ||
                !is_in_a_corridor(site, from.x + x, from.y + y))
                continue;
            least = x * x + y * y;
            *at = ground_point(&site->ground, from.x + x, from.y + y);
        }
    }
    return least <= most * most;
}

/* A dent in the outline is floor too, but a mark in it points at a gap. */
static Whereabouts land(const void *context, Point *at) {
    const Site *site = context;
    const Point from = *at;
    const int near = site->mouths > 1 &&
                     point_distance(from, site->mouth[1]) < point_distance(from, site->mouth[0]);
    const bool by_a_gap =
        site->mouths && point_distance(from, site->mouth[near]) < 3.5 * room_in_pixels(site);
    if (step_onto_floor(site, at) &&
        (!by_a_gap || site_part_at(site, *at)->area > 6 * site->room * site->room))
        return INSIDE;
    *at = by_a_gap ? site->mouth[near] : from;
    return by_a_gap ? BY_A_GAP : ELSEWHERE;
}

/* A maze's floor is one long corridor of much the same width, with little else beside it. */
static bool is_winding(const Site *site) {
    const Blot *largest = blots_largest(&site->floors);
    const double wide = STEP * site->room * 1.2;
    double all = 0, open = 0;
    for (size_t i = 0; i < site->floors.streak_count; i++) {
        const Streak *streak = &site->floors.streaks[i];
        const uint8_t *row = plane_row(&site->ground.clearance, streak->y);
        all += streak->to - streak->from;
        for (int x = streak->from;
             x < streak->to && &site->floors.list[site->floors.owners[i]] == largest; x++)
            open += row[x] > wide;
    }
    return largest->area > 24 * site->room * site->room && largest->area > 0.4 * all &&
           open < 0.15 * largest->area;
}

/* Lines that run on, and not dabs and blotches. */
static bool has_long_walls(const Tracing *tracing, bool *found, Error *error) {
    Blots blots;
    double all = 0, long_ones = 0;
    const bool ok = blots_find(&tracing->plane, WALL, WALL, BY_CORNERS, &blots, error);
    for (size_t i = 0; ok && i < blots.count; i++) {
        all += blots.list[i].area;
        if (box_longer(blots.list[i].box) > 3 * (tracing->room + tracing->wall))
            long_ones += blots.list[i].area;
    }
    *found = long_ones > 0.6 * all;
    blots_free(&blots);
    return ok;
}

static bool take_given(const Site *site, const Plane *plane, const char *what, Place place,
                       Point *at, Error *error) {
    *at = (Point){place.x + 0.5, place.y + 0.5};
    if (place.z || place.x >= plane->width || place.y >= plane->height)
        return fail(error, "the %s %d,%d is outside this picture of %dx%d pixels", what, place.x,
                    place.y, plane->width, plane->height);
    if (plane_get(plane, place.x, place.y) == WALL)
        return fail(error, "the %s %d,%d is inside a wall", what, place.x, place.y);
    return land(site, at) ||
           fail(error, "the %s %d,%d is outside the maze; with no grid, places are pixels", what,
                place.x, place.y);
}

/* Of the part that the one mouth leads into. */
static Point centre_of(const Site *site) {
    const Point heart = blot_heart(&site->floors, site_part_at(site, site->mouth[0]));
    return ground_point(&site->ground, (int)heart.x, (int)heart.y);
}

/* What marks and options leave open comes from the mouths. */
static bool use_mouths(const Site *site, Marks *marks, Error *error) {
    if (marks->has[START] && marks->has[GOAL]) return true;
    if (!site->mouths || site->mouths > 2)
        return fail_as(ERROR_NO_ROOM, error,
                       "no maze with a start and a goal: the picture has %u openings and no two "
                       "coloured marks; give --start and --goal in pixels",
                       (unsigned)site->mouths);
    if (!marks->has[START] && !marks->has[GOAL]) {
        marks->at[START] = site->mouth[0];
        marks->at[GOAL] = site->mouths == 2 ? site->mouth[1] : centre_of(site);
        if (site->mouths == 1) marks->doubt = DOUBT_CENTRE;
        return true;
    }
    const int end = marks->has[START] ? GOAL : START, usual = end == GOAL && site->mouths == 2;
    const bool taken = site->mouths == 2 && point_distance(marks->at[!end], site->mouth[usual]) <
                                                2 * room_in_pixels(site);
    marks->at[end] = site->mouth[usual != taken];
    return true;
}

static bool find_ends(const Photo *photo, const Tracing *tracing, const Site *site,
                      const Ends *ends, Finding *finding, Error *error) {
    const Setting setting = {photo,
                             &tracing->plane,
                             tracing->room,
                             land,
                             site,
                             site->mouths,
                             {site->mouth[0], site->mouth[1]}};
    Marks marks;
    if (!marks_find(&setting, &marks, error) ||
        (ends->has_start &&
         !take_given(site, &tracing->plane, "start", ends->start, &marks.at[START], error)) ||
        (ends->has_goal &&
         !take_given(site, &tracing->plane, "goal", ends->goal, &marks.at[GOAL], error)))
        return false;
    marks.has[START] |= ends->has_start;
    marks.has[GOAL] |= ends->has_goal;
    if (!use_mouths(site, &marks, error)) return false;
    finding->doubt = marks.doubt;
    finding->placement.ends[START] = marks.at[START];
    finding->placement.ends[GOAL] = marks.at[GOAL];
    return true;
}

bool fit_no_grid(const Photo *photo, const Tracing *tracing, const Ends *ends, Finding *finding,
                 Error *error) {
    enum { NARROWEST_ROOM = 3, SMALLEST_MAZE = 64, MOST_MOUTHS = 6 };
    Site site = {0};
    bool lines = tracing->room >= NARROWEST_ROOM && tracing->spread < 3 && tracing->blotchy < 3 &&
                 tracing->wall < 4 * tracing->room && box_longer(tracing->box) >= SMALLEST_MAZE;
    const bool ok =
        (!lines || has_long_walls(tracing, &lines, error)) &&
        (lines || no_maze(error, UNLIKE_A_MAZE)) && site_survey(tracing, &site, error) &&
        (is_winding(&site) || no_maze(error, UNLIKE_A_MAZE)) &&
        (site.mouths <= MOST_MOUTHS || no_maze(error, "the picture has no outer wall")) &&
        find_ends(photo, tracing, &site, ends, finding, error) &&
        site_to_tiles(&site, finding, error) &&
        (finding->sound || !finding->doubt || no_maze(error, UNLIKE_A_MAZE));
    finding->placement.room = tracing->room;
    finding->placement.ground = site.ground;
    site.ground = (Ground){0};
    site_free(&site);
    return ok;
}
