/* Picks the blots that are the maze. Two gaps part its walls in two, and loops into more. */
#include "wall_image.h"

#include <stdlib.h>

/* The value of a blot until it is WALL or PAPER. */
enum { UNDECIDED = WALL + 1, FRAME, ROUND_RING, AT_THE_EDGE };

static bool touches_edge(const Blob *blot, const Plane *plane) {
    const Box box = blot->box;
    return !box.from[0] || !box.from[1] || box.to[0] == plane->width || box.to[1] == plane->height;
}

static double breadth_of(const Blob *blot) {
    return (double)blot->area / blot->run_count;
}

/* Whether a streak reaches into a box that is less by one part in so many on each side. */
static bool is_well_within(const PixelRun *streak, Box box, int parts) {
    const int across = box_span(box, 0) / parts, down = box_span(box, 1) / parts;
    return streak->y >= box.from[1] + down && streak->y < box.to[1] - down &&
           streak->to > box.from[0] + across && streak->from < box.to[0] - across;
}

/* A ring goes all round and has nothing in its middle: a frame, or a round wall, which cuts the
 * corners of its box. What touches the edge and keeps out of the middle is the table or a shadow.
 */
static void mark_surrounds(const Blobs *blots, const Plane *plane) {
    const Box whole = {{0, 0}, {plane->width, plane->height}};
    bool any_inland = false;
    for (Blob *blot = blots->list; blot < blots->list + blots->count; blot++) {
        const bool ring = blot->has_hole && blot->run_count < 2.3 * box_span(blot->box, 1);
        blot->value = touches_edge(blot, plane) ? AT_THE_EDGE : ring ? FRAME : UNDECIDED;
        any_inland |= blot->value == UNDECIDED &&
                      4 * box_longer(blot->box) > MIN(plane->width, plane->height);
    }
    for (size_t i = 0; i < blots->run_count; i++) {
        Blob *blot = &blots->list[blots->owners[i]];
        const PixelRun *streak = &blots->runs[i];
        if (blot->value == FRAME && is_well_within(streak, blot->box, 8)) blot->value = ROUND_RING;
        if (blot->value == AT_THE_EDGE ? !any_inland || (is_well_within(streak, whole, 4) &&
                                                         streak->from && streak->to < plane->width)
                                       : is_well_within(streak, blot->box, 4))
            blot->value = UNDECIDED;
    }
}

/* What the other blots are held against. */
typedef struct {
    const Blob *blot;
    double room;
    bool at_the_edge;
} Core;

/* Of a corridor, roughly: the streaks of a row that lie closest together. */
static double room_in(const Blobs *blots, const Blob *blot) {
    enum { SAMPLES = 256 };
    int gaps[SAMPLES], count = 0;
    const PixelRun *last = NULL;
    for (size_t i = 0, seen = 0; i < blots->run_count && count < SAMPLES; i++) {
        const PixelRun *streak = &blots->runs[i];
        if (&blots->list[blots->owners[i]] != blot) continue;
        if (last && last->y == streak->y && seen++ % (blot->run_count / SAMPLES + 1) == 0)
            gaps[count++] = streak->from - last->to;
        last = streak;
    }
    sort_widths(gaps, count);
    return count ? gaps[count / 3] : 0;
}

/* How far two boxes overlap along an axis; below 0, the gap between them. */
static int overlap(Box a, Box b, int axis) {
    return MIN(a.to[axis], b.to[axis]) - MAX(a.from[axis], b.from[axis]);
}

/* More than a letter or a rule. */
static bool is_substantial(const Blob *blot, const Core *core) {
    return 25 * (uint64_t)blot->run_count >= core->blot->run_count &&
           box_longer(blot->box) > 1.8 * core->room &&
           MIN(box_span(blot->box, 0), box_span(blot->box, 1)) > 0.8 * core->room;
}

/* Whether the sides of two boxes on an axis are at most that far from each other. */
static bool are_flush(Box a, Box b, int axis, double slack) {
    return abs(a.from[axis] - b.from[axis]) <= slack && abs(a.to[axis] - b.to[axis]) <= slack;
}

static bool encloses(Box outer, Box inner) {
    return outer.from[0] < inner.from[0] && outer.from[1] < inner.from[1] &&
           outer.to[0] > inner.to[0] && outer.to[1] > inner.to[1];
}

static bool belongs(const Blob *blot, const Core *core, const WallImage *tracing) {
    const Box box = tracing->box;
    const double breadth = breadth_of(core->blot);
    if (blot->value == ROUND_RING && encloses(blot->box, box))
        return are_flush(blot->box, box, 0, 2.5 * core->room) &&
               are_flush(blot->box, box, 1, 2.5 * core->room);
    if (blot->value == WALL || blot->value == FRAME ||
        blot->area <= fmin(breadth * breadth / 8, core->room * core->room / 16) ||
        (touches_edge(blot, &tracing->plane) && !core->at_the_edge &&
         (blot->value == AT_THE_EDGE || breadth_of(blot) > 2 * breadth ||
          encloses(blot->box, box))))
        return false;
    bool within = true, beside = is_substantial(blot, core) && breadth_of(blot) < 3 * breadth;
    for (int axis = 0; axis < 2; axis++) {
        within &= 3 * overlap(blot->box, box, axis) >=
                  2 * MIN(box_span(blot->box, axis), box_span(box, axis));
        beside &= overlap(blot->box, box, axis) >= -1.3 * core->room;
    }
    return within || beside;
}

static bool is_bare_side(const Blob *blot, const Core *core, Box box) {
    const int axis = box_span(blot->box, 1) > box_span(blot->box, 0);
    return blot->value == UNDECIDED && are_flush(blot->box, box, axis, core->room / 2) &&
           overlap(blot->box, box, !axis) >= -1.5 * core->room;
}

static void gather(const Blobs *blots, Blob *first, WallImage *tracing) {
    enum { ROUNDS = 4 };
    const Core core = {first, room_in(blots, first), touches_edge(first, &tracing->plane)};
    Blob *const end = blots->list + blots->count;
    first->value = WALL;
    tracing->box = first->box;
    for (int round = 0; round < ROUNDS; round++) {
        for (Blob *blot = blots->list; blot < end; blot++) {
            if (!belongs(blot, &core, tracing)) {
                if (!round || tracing->drops_lone_lines || !is_bare_side(blot, &core, tracing->box))
                    continue;
                tracing->has_lone_line = true;
            }
            blot->value = WALL;
            tracing->box = box_join(tracing->box, blot->box);
        }
    }
    uint64_t left_out = 0;
    for (Blob *blot = blots->list; blot < end; blot++) {
        if (blot->value == UNDECIDED && is_substantial(blot, &core)) left_out += blot->run_count;
        if (blot->value != WALL) blot->value = PAPER;
    }
    tracing->has_other_maze = 2 * left_out > first->run_count;
}

bool isolate_maze(WallImage *tracing, Error *error) {
    Blobs blots;
    Blob *core = NULL;
    bool ok = blobs_find(&tracing->plane, WALL, WALL, BY_CORNERS, &blots, error);
    if (ok) mark_surrounds(&blots, &tracing->plane);
    for (size_t i = 0; ok && i < blots.count; i++)
        if (blots.list[i].value == UNDECIDED &&
            (!core || blots.list[i].run_count > core->run_count))
            core = &blots.list[i];
    ok = ok && (core || no_maze(error, "the picture has no walls"));
    if (ok) {
        gather(&blots, core, tracing);
        blobs_paint(&blots, &tracing->plane);
    }
    blobs_free(&blots);
    return ok;
}
