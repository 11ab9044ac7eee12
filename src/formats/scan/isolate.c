/* Picks the blobs that make up the maze. A maze is seldom one blob: an entrance and an exit split
 * its walls in two, and each loop adds another. So it grows from one blob, the core, by those that
 * reach into its convex hull or run along it. */
#include "wall_image.h"

#include <stdlib.h>

static double length_of(const Blob *blob) {
    return blob->perimeter / 2.0;
}

static double thickness_of(const Blob *blob) {
    return blob->area / length_of(blob);
}

static double fill_of(const Blob *blob) {
    return (double)blob->area / box_span(blob->box, 0) / box_span(blob->box, 1);
}

/* A line or a few. Drawings and words have far more in the same box. */
static bool is_sparse(const Blob *blob) {
    return length_of(blob) < 1.6 * (box_span(blob->box, 0) + box_span(blob->box, 1));
}

/* A closed line with nothing attached. */
static bool is_ring(const Blob *blob) {
    return blob->has_hole && blob->run_count < 2.3 * box_span(blob->box, 1);
}

static bool reaches_the_middle(const Blobs *blobs, const Blob *blob, const Plane *plane) {
    for (size_t i = 0; i < blobs->run_count; i++) {
        const PixelRun run = blobs->runs[i];
        if (&blobs->list[blobs->owners[i]] == blob && 3 * run.y / plane->height == 1 &&
            3 * run.to > plane->width && 3 * run.from < 2 * plane->width)
            return true;
    }
    return false;
}

/* Returns the blob with the longest lines. One that touches the edge of the picture may be the
 * table, and is taken only if there is no likely other, or if `generous` and it lies where a table
 * would be covered. */
static Blob *choose_core(const Blobs *blobs, const Plane *plane, bool generous, bool *had_choice) {
    Blob *longest = NULL, *inner = NULL;
    for (Blob *blob = blobs->list; blob < blobs->list + blobs->count; blob++) {
        if (is_ring(blob)) continue;
        if (!longest || blob->perimeter > longest->perimeter) longest = blob;
        if (!box_touches_edge(blob->box, plane) && (!inner || blob->perimeter > inner->perimeter) &&
            6 * box_longer(blob->box) > MIN(plane->width, plane->height) &&
            length_of(blob) > 2.5 * box_longer(blob->box))
            inner = blob;
    }
    *had_choice = inner && inner != longest && reaches_the_middle(blobs, longest, plane);
    return inner && !(generous && *had_choice) ? inner : longest;
}

/* Estimates the width of a corridor from the gaps between a blob's runs in one row. Narrow gaps
 * count for less, because a scribbled wall has many. */
static double estimate_corridor(const Blobs *blobs, const Blob *blob) {
    enum { SAMPLES = 512 };
    const int wide = box_longer(blob->box) / 30 + 1;
    int gaps[SAMPLES], count = 0, all = 0;
    const PixelRun *last = NULL;
    for (size_t i = 0, seen = 0; i < blobs->run_count && count < SAMPLES; i++) {
        const PixelRun *run = &blobs->runs[i];
        if (&blobs->list[blobs->owners[i]] != blob) continue;
        if (last && last->y == run->y && seen++ % (blob->run_count / SAMPLES + 1) == 0) {
            gaps[count++] = run->from - last->to;
            all += MIN(run->from - last->to, wide);
        }
        last = run;
    }
    sort_ints(gaps, count);
    for (int i = 0, seen = 0; i < count; i++)
        if (4 * (seen += MIN(gaps[i], wide)) >= all) return gaps[i];
    return wide;
}

/* How a blob lies to the hull of the walls found so far. */
typedef struct {
    uint32_t inside;                   /* the number of its runs that are inside */
    uint32_t beyond;                   /* the number of its runs that reach clearly outside */
    PixelBox near;                     /* around its runs that are within a corridor or two */
    uint64_t near_area, near_darkness; /* sums over those runs */
} Contact;

typedef struct {
    WallImage *image;
    Blobs blobs;
    Contact *contacts; /* one for each blob */
    const Blob *core;
    double corridor;
    double speck; /* the largest area of dirt */
} Isolation;

static void measure_contacts(Isolation *job) {
    const Blobs *blobs = &job->blobs;
    const Hull *hull = &job->image->hull;
    const int slack = (int)(0.3 * job->corridor) + 1;
    for (size_t i = 0; i < blobs->count; i++) job->contacts[i] = (Contact){0};
    for (size_t i = 0; i < blobs->run_count; i++) {
        const PixelRun run = blobs->runs[i];
        Contact *contact = &job->contacts[blobs->owners[i]];
        if (blobs->list[blobs->owners[i]].value != SIGN) continue;
        contact->beyond += !hull_is_near(hull, (PixelRun){run.y, run.from, run.from + 1}, slack) ||
                           !hull_is_near(hull, (PixelRun){run.y, run.to - 1, run.to}, slack);
        if (!hull_is_near(hull, run, (int)(1.5 * job->corridor) + 1)) continue;
        const PixelBox box = {{run.from, run.y}, {run.to, run.y + 1}};
        contact->near = box_longer(contact->near) ? box_join(contact->near, box) : box;
        contact->near_area += (uint64_t)(run.to - run.from);
        for (int x = run.from; x < run.to; x++)
            contact->near_darkness += plane_row(&job->image->ink->darkness, run.y)[x];
        contact->inside += hull_contains(hull, box_centre(box));
    }
}

typedef enum { APART, UNLIKELY_PART, LIKELY_PART, PART } Relation;

static double shorter_side(const Isolation *job) {
    return MIN(box_span(job->image->box, 0), box_span(job->image->box, 1));
}

/* Judges a blob that is near the hull but not in it. If it runs along the maze and is drawn like
 * it, it is a part, unless it is a lone line and may be an underline. Anything else is more often a
 * frame, the table or a cartoon. */
static Relation neighbour_relation(const Isolation *job, const Blob *blob, int along) {
    const Plane *plane = &job->image->plane;
    const double thickness = thickness_of(blob), usual = thickness_of(job->core);
    const bool thick = thickness > 3 * usual + 1, at_edge = box_touches_edge(blob->box, plane);
    const bool runs_along =
        along > 0.4 * shorter_side(job) ||
        (is_sparse(blob) && along > fmax(1.5 * job->corridor, 0.15 * shorter_side(job)));
    if (at_edge && (thick || length_of(blob) > 3 * length_of(job->core))) return APART;
    if (!runs_along || thick || 3 * thickness <= usual || is_ring(blob) ||
        (at_edge && !box_touches_edge(job->core->box, plane)))
        return UNLIKELY_PART;
    return is_sparse(blob) ? LIKELY_PART : PART;
}

static Relation relation_of(const Isolation *job, const Blob *blob, const Contact *contact) {
    const double length = length_of(blob), corridor = job->corridor;
    if (blob->area <= job->speck || !box_longer(contact->near)) return APART;
    /* Something small that lies half in and half out is an arrow in an opening. */
    if (contact->inside && contact->beyond &&
        length < fmin(5 * corridor, 0.6 * shorter_side(job)) &&
        box_longer(blob->box) < 3.5 * corridor)
        return UNLIKELY_PART;
    if (2 * contact->inside >= blob->run_count) return PART;
    /* The two halves of a maze reach into each other. */
    if (contact->inside > corridor / 2 && length > 2 * corridor &&
        (8 * contact->inside > blob->run_count || 20 * contact->inside > job->core->run_count))
        return PART;
    return length < 1.5 * corridor ? APART
                                   : neighbour_relation(job, blob, box_longer(contact->near));
}

static bool belongs(Isolation *job, const Blob *blob, const Contact *contact) {
    const Relation relation = relation_of(job, blob, contact);
    if (relation == APART || relation == PART) return relation == PART;
    job->image->had_choice = true;
    return (relation == LIKELY_PART) != job->image->generous;
}

static bool grow(Isolation *job, Error *error) {
    enum { MAX_ROUNDS = 8 };
    WallImage *image = job->image;
    bool grown = true;
    for (int round = 0; grown; round++) {
        if (!hull_of_walls(&job->blobs, image->plane.height, &image->hull, error)) return false;
        if (round == MAX_ROUNDS) break;
        measure_contacts(job);
        grown = false;
        for (size_t i = 0; i < job->blobs.count; i++) {
            Blob *blob = &job->blobs.list[i];
            if (blob->value != SIGN || !belongs(job, blob, &job->contacts[i])) continue;
            blob->value = WALL;
            image->box = box_join(image->box, blob->box);
            grown |= job->contacts[i].inside < blob->run_count;
        }
    }
    return true;
}

/* Whether the blobs that were left out are drawn like the core, and are half as long as it is. */
static bool has_other_maze(const Isolation *job) {
    const Blobs *blobs = &job->blobs;
    double length = 0;
    for (const Blob *blob = blobs->list; blob < blobs->list + blobs->count; blob++)
        if (blob->value == SIGN && !is_ring(blob) &&
            !box_touches_edge(blob->box, &job->image->plane) &&
            10 * length_of(blob) > length_of(job->core) &&
            fill_of(blob) < 1.5 * fill_of(job->core) &&
            thickness_of(blob) < 1.5 * thickness_of(job->core) &&
            length_of(blob) > 2.5 * box_longer(blob->box))
            length += length_of(blob);
    return 2 * length > length_of(job->core);
}

/* A line is judged by its mean darkness, since even a pale one is dark where two strokes meet. */
static void list_pale_lines(const Isolation *job) {
    WallImage *image = job->image;
    for (size_t i = 0; i < job->blobs.count && image->pale_line_count < MAX_PALE_LINES; i++) {
        const Blob *blob = &job->blobs.list[i];
        const Contact *contact = &job->contacts[i];
        if (blob->value == SIGN && box_longer(contact->near) > 0.6 * job->corridor &&
            is_sparse(blob) && thickness_of(blob) < 1.5 * thickness_of(job->core) &&
            (double)contact->near_darkness < 1.6 * image->threshold * (double)contact->near_area)
            image->pale_lines[image->pale_line_count++] = blob->box;
    }
}

/* At a low threshold a sign would be blurred, and a smudge would pass for one. */
static void fade_signs(const Blobs *blobs, WallImage *image) {
    const float limit = 0.8F * ink_usual_threshold(image->ink);
    for (size_t i = 0; image->threshold < limit && i < blobs->run_count; i++) {
        const PixelRun *run = &blobs->runs[i];
        if (blobs->list[blobs->owners[i]].value != SIGN) continue;
        for (int x = run->from; x < run->to; x++)
            if ((float)plane_row(&image->ink->darkness, run->y)[x] < limit)
                plane_row(&image->plane, run->y)[x] = FAINT;
    }
}

static bool collect_walls(Isolation *job, Blob *core, Error *error) {
    const Blobs *blobs = &job->blobs;
    job->core = core;
    job->corridor = estimate_corridor(blobs, core);
    job->speck = fmin(pow(thickness_of(core), 2) / 2, pow(job->corridor, 2) / 16);
    for (Blob *blob = blobs->list; blob < blobs->list + blobs->count; blob++) blob->value = SIGN;
    core->value = WALL;
    job->image->box = core->box;
    if (!(job->contacts = allocate(blobs->count, sizeof(Contact), error)) || !grow(job, error))
        return false;
    job->image->has_other_maze = has_other_maze(job);
    list_pale_lines(job);
    blobs_paint(blobs, &job->image->plane);
    fade_signs(blobs, job->image);
    return true;
}

bool isolate_maze(WallImage *image, Error *error) {
    Isolation job = {.image = image};
    bool ok = blobs_find(&image->plane, WALL, WALL, BY_CORNERS, &job.blobs, error);
    image->run_count = job.blobs.run_count;
    Blob *core =
        ok ? choose_core(&job.blobs, &image->plane, image->generous, &image->had_choice) : NULL;
    ok = ok && (core ? collect_walls(&job, core, error) : no_maze(error, NO_WALLS));
    blobs_free(&job.blobs);
    free(job.contacts);
    return ok;
}
