/* Picks the blobs that make up the maze, and erases the rest. A maze is seldom one blob: an
 * entrance and an exit split its walls in two, and each loop adds another. */
#include "wall_image.h"

#include <stdlib.h>

/* The values of a blob until it is decided to be WALL or PAPER. */
enum { UNDECIDED = WALL + 1, FRAME, ROUND_RING, AT_THE_EDGE };

static bool touches_edge(const Blob *blob, const Plane *plane) {
    const PixelBox box = blob->box;
    return !box.from[0] || !box.from[1] || box.to[0] == plane->width || box.to[1] == plane->height;
}

static double mean_run_length(const Blob *blob) {
    return (double)blob->area / blob->run_count;
}

/* Whether a run reaches into the box after 1/parts of its size is taken off each side. */
static bool is_well_within(const PixelRun *run, PixelBox box, int parts) {
    const int across = box_span(box, 0) / parts, down = box_span(box, 1) / parts;
    return run->y >= box.from[1] + down && run->y < box.to[1] - down &&
           run->to > box.from[0] + across && run->from < box.to[0] - across;
}

/* Flags the blobs that surround the maze. A ring has nothing in its middle: it is a FRAME, or a
 * ROUND_RING (a circular wall) if it cuts the corners of its box. A blob that touches the edge of
 * the picture and stays out of the middle is the background or a shadow. */
static void mark_frames(const Blobs *blobs, const Plane *plane) {
    const PixelBox whole = {{0, 0}, {plane->width, plane->height}};
    bool any_inside = false;
    for (Blob *blob = blobs->list; blob < blobs->list + blobs->count; blob++) {
        const bool ring = blob->has_hole && blob->run_count < 2.3 * box_span(blob->box, 1);
        blob->value = touches_edge(blob, plane) ? AT_THE_EDGE : ring ? FRAME : UNDECIDED;
        any_inside |= blob->value == UNDECIDED &&
                      4 * box_longer(blob->box) > MIN(plane->width, plane->height);
    }
    for (size_t i = 0; i < blobs->run_count; i++) {
        Blob *blob = &blobs->list[blobs->owners[i]];
        const PixelRun *run = &blobs->runs[i];
        if (blob->value == FRAME && is_well_within(run, blob->box, 8)) blob->value = ROUND_RING;
        if (blob->value == AT_THE_EDGE ? !any_inside || (is_well_within(run, whole, 4) &&
                                                         run->from && run->to < plane->width)
                                       : is_well_within(run, blob->box, 4))
            blob->value = UNDECIDED;
    }
}

/* The blob with the most runs. It is taken to be part of the maze, and the others are compared with
 * it. */
typedef struct {
    const Blob *blob;
    double corridor;
    bool at_the_edge;
} MainBlob;

/* Estimates the width of a corridor from the narrower gaps between a blob's runs in one row. */
static double estimate_corridor(const Blobs *blobs, const Blob *blob) {
    enum { SAMPLES = 256 };
    int gaps[SAMPLES], count = 0;
    const PixelRun *last = NULL;
    for (size_t i = 0, seen = 0; i < blobs->run_count && count < SAMPLES; i++) {
        const PixelRun *run = &blobs->runs[i];
        if (&blobs->list[blobs->owners[i]] != blob) continue;
        if (last && last->y == run->y && seen++ % (blob->run_count / SAMPLES + 1) == 0)
            gaps[count++] = run->from - last->to;
        last = run;
    }
    sort_widths(gaps, count);
    return count ? gaps[count / 3] : 0;
}

/* Returns how far two boxes overlap along an axis. A negative result is the gap between them. */
static int overlap(PixelBox a, PixelBox b, int axis) {
    return MIN(a.to[axis], b.to[axis]) - MAX(a.from[axis], b.from[axis]);
}

/* Whether a blob is larger than a letter or a single line. */
static bool is_substantial(const Blob *blob, const MainBlob *core) {
    return 25 * (uint64_t)blob->run_count >= core->blob->run_count &&
           box_longer(blob->box) > 1.8 * core->corridor &&
           MIN(box_span(blob->box, 0), box_span(blob->box, 1)) > 0.8 * core->corridor;
}

/* Whether the sides of two boxes on an axis are at most that far from each other. */
static bool are_flush(PixelBox a, PixelBox b, int axis, double slack) {
    return abs(a.from[axis] - b.from[axis]) <= slack && abs(a.to[axis] - b.to[axis]) <= slack;
}

static bool encloses(PixelBox outer, PixelBox inner) {
    return outer.from[0] < inner.from[0] && outer.from[1] < inner.from[1] &&
           outer.to[0] > inner.to[0] && outer.to[1] > inner.to[1];
}

static bool belongs(const Blob *blob, const MainBlob *core, const WallImage *image) {
    const PixelBox box = image->box;
    const double breadth = mean_run_length(core->blob);
    if (blob->value == ROUND_RING && encloses(blob->box, box))
        return are_flush(blob->box, box, 0, 2.5 * core->corridor) &&
               are_flush(blob->box, box, 1, 2.5 * core->corridor);
    if (blob->value == WALL || blob->value == FRAME ||
        blob->area <= fmin(breadth * breadth / 8, core->corridor * core->corridor / 16) ||
        (touches_edge(blob, &image->plane) && !core->at_the_edge &&
         (blob->value == AT_THE_EDGE || mean_run_length(blob) > 2 * breadth ||
          encloses(blob->box, box))))
        return false;
    bool within = true, beside = is_substantial(blob, core) && mean_run_length(blob) < 3 * breadth;
    for (int axis = 0; axis < 2; axis++) {
        within &= 3 * overlap(blob->box, box, axis) >=
                  2 * MIN(box_span(blob->box, axis), box_span(box, axis));
        beside &= overlap(blob->box, box, axis) >= -1.3 * core->corridor;
    }
    return within || beside;
}

static bool is_lone_line(const Blob *blob, const MainBlob *core, PixelBox box) {
    const int axis = box_span(blob->box, 1) > box_span(blob->box, 0);
    return blob->value == UNDECIDED && are_flush(blob->box, box, axis, core->corridor / 2) &&
           overlap(blob->box, box, !axis) >= -1.5 * core->corridor;
}

static void collect_walls(const Blobs *blobs, Blob *first, WallImage *image) {
    enum { ROUNDS = 4 };
    const MainBlob core = {first, estimate_corridor(blobs, first),
                           touches_edge(first, &image->plane)};
    Blob *const end = blobs->list + blobs->count;
    first->value = WALL;
    image->box = first->box;
    for (int round = 0; round < ROUNDS; round++) {
        for (Blob *blob = blobs->list; blob < end; blob++) {
            if (!belongs(blob, &core, image)) {
                if (!round || image->drops_lone_lines || !is_lone_line(blob, &core, image->box))
                    continue;
                image->has_lone_line = true;
            }
            blob->value = WALL;
            image->box = box_join(image->box, blob->box);
        }
    }
    uint64_t left_out = 0;
    for (Blob *blob = blobs->list; blob < end; blob++) {
        if (blob->value == UNDECIDED && is_substantial(blob, &core)) left_out += blob->run_count;
        if (blob->value != WALL) blob->value = PAPER;
    }
    image->has_other_maze = 2 * left_out > first->run_count;
}

bool isolate_maze(WallImage *image, Error *error) {
    Blobs blobs;
    Blob *core = NULL;
    bool ok = blobs_find(&image->plane, WALL, WALL, BY_CORNERS, &blobs, error);
    if (ok) mark_frames(&blobs, &image->plane);
    for (size_t i = 0; ok && i < blobs.count; i++)
        if (blobs.list[i].value == UNDECIDED &&
            (!core || blobs.list[i].run_count > core->run_count))
            core = &blobs.list[i];
    ok = ok && (core || no_maze(error, "the picture has no walls"));
    if (ok) {
        collect_walls(&blobs, core, image);
        blobs_paint(&blobs, &image->plane);
    }
    blobs_free(&blobs);
    return ok;
}
