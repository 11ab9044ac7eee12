/* Where clues lie: in the maze, at an opening or at the same place as another. */
#include "clues.h"

void places_add(Places *places, Point at) {
    if (places->count < MAX_LISTED_GAPS) places->list[places->count] = at;
    places->count++;
}

int places_nearest(const Places *places, Point at, double reach) {
    int nearest = -1;
    for (int i = 0; i < (int)MIN(places->count, MAX_LISTED_GAPS); i++) {
        if (point_distance(at, places->list[i]) > reach) continue;
        reach = point_distance(at, places->list[i]);
        nearest = i;
    }
    return nearest;
}

/* Moves a point to the nearest floor within `reach` corridor widths. */
static bool move_inside(const EndSearch *search, double reach, Point *at) {
    enum { STEPS_PER_CORRIDOR = 12, BEARINGS = 16 };
    for (int step = 0; step <= reach * STEPS_PER_CORRIDOR; step++) {
        for (int turn = 0; turn < (step ? BEARINGS : 1); turn++) {
            Point near = point_towards(*at, turn * FULL_TURN / BEARINGS,
                                       step * search->corridor / STEPS_PER_CORRIDOR);
            if (!search->is_inside(search->context, &near)) continue;
            *at = near;
            return true;
        }
    }
    return false;
}

bool clue_locate(const EndSearch *search, Point at, double size, Clue *clue) {
    const int beside = places_nearest(&search->openings, at, 3 * search->corridor + size);
    /* Floor keeps a margin from the walls, so a point in a corridor may just miss it. */
    clue->outside = !move_inside(search, beside == NO_OPENING ? 0.75 : 0.3, &at);
    if (clue->outside && beside == NO_OPENING) return false;
    clue->at = clue->outside ? search->openings.list[beside] : at;
    clue->opening = places_nearest(&search->openings, clue->at, 1.5 * search->corridor);
    return true;
}

/* A dark spot at the edge of a large patch must not count as a second mark. */
static double reach_of(const EndSearch *search, const Clue *clue) {
    return fmax(0.9 * search->corridor, clue->kind == CLUE_PATCH ? sqrt(clue->area) : 0);
}

void clues_add(const EndSearch *search, Clues *clues, Clue clue) {
    for (const Clue *other = clues->list; other < clues->list + clues->count; other++)
        if ((clue.opening != NO_OPENING && clue.opening == other->opening) ||
            point_distance(clue.at, other->at) < reach_of(search, other))
            return;
    if (clues->count < MAX_CLUES) clues->list[clues->count++] = clue;
}
