/* Picks the blots that are the maze. Two gaps part its walls in two, and loops into more. */
#include "tracing.h"

static bool touches_edge(const Blot *blot, const Plane *plane) {
    const Box box = blot->box;
    return !box.from[0] || !box.from[1] || box.to[0] == plane->width || box.to[1] == plane->height;
}

static double breadth_of(const Blot *blot) {
    return (double)blot->area / blot->streaks;
}

/* A frame, or the table round a page: it goes all round, and has nothing in its middle. */
static void mark_surrounds(const Blots *blots, const Plane *plane) {
    for (Blot *blot = blots->list; blot < blots->list + blots->count; blot++)
        if (blot->looped &&
            (touches_edge(blot, plane) || 2 * blot->streaks < 5 * (uint32_t)box_span(blot->box, 1)))
            blot->value = OUTSIDE;
        else blot->value = PAPER;
    for (size_t i = 0; i < blots->streak_count; i++) {
        Blot *blot = &blots->list[blots->owners[i]];
        const Streak *streak = &blots->streaks[i];
        const Box box = blot->box;
        const int across = box_span(box, 0) / 4, down = box_span(box, 1) / 4;
        if (streak->y >= box.from[1] + down && streak->y < box.to[1] - down &&
            streak->to > box.from[0] + across && streak->from < box.to[0] - across)
            blot->value = PAPER;
    }
}

/* How far two boxes overlap along an axis; below 0, the gap between them. */
static int overlap(Box a, Box b, int axis) {
    return MIN(a.to[axis], b.to[axis]) - MAX(a.from[axis], b.from[axis]);
}

static bool is_substantial(const Blot *blot, const Blot *core) {
    return 12 * (uint64_t)blot->streaks >= core->streaks &&
           3 * box_longer(blot->box) >= box_longer(core->box);
}

static bool belongs(const Blot *blot, const Blot *core, Box box, const Plane *plane) {
    const double breadth = breadth_of(core);
    const double pitch = (double)box_span(core->box, 0) * box_span(core->box, 1) / core->streaks;
    if (8 * (double)blot->area <= breadth * breadth ||
        (touches_edge(blot, plane) && !touches_edge(core, plane) && breadth_of(blot) > 3 * breadth))
        return false;
    bool within = true, beside = is_substantial(blot, core);
    for (int axis = 0; axis < 2; axis++) {
        within &= 3 * overlap(blot->box, box, axis) >=
                  2 * MIN(box_span(blot->box, axis), box_span(box, axis));
        beside &= overlap(blot->box, box, axis) >= -0.6 * pitch;
    }
    return within || beside;
}

static void gather(const Blots *blots, Blot *core, Tracing *tracing) {
    enum { ROUNDS = 8 };
    Blot *const end = blots->list + blots->count;
    core->value = WALL;
    tracing->box = core->box;
    for (int round = 0; round < ROUNDS; round++) {
        for (Blot *blot = blots->list; blot < end; blot++) {
            if (blot->value != PAPER || !belongs(blot, core, tracing->box, &tracing->plane))
                continue;
            blot->value = WALL;
            tracing->box = box_join(tracing->box, blot->box);
        }
    }
    for (Blot *blot = blots->list; blot < end; blot++) {
        tracing->crowded |= blot->value == PAPER && is_substantial(blot, core) &&
                            2 * blot->streaks > core->streaks &&
                            !touches_edge(blot, &tracing->plane);
        if (blot->value == OUTSIDE) blot->value = PAPER;
    }
}

bool tracing_isolate(Tracing *tracing, Error *error) {
    Blots blots;
    Blot *core = NULL;
    bool ok = blots_find(&tracing->plane, WALL, WALL, BY_CORNERS, &blots, error);
    if (ok) mark_surrounds(&blots, &tracing->plane);
    for (size_t i = 0; ok && i < blots.count; i++)
        if (blots.list[i].value == PAPER && (!core || blots.list[i].streaks > core->streaks))
            core = &blots.list[i];
    ok = ok && (core || no_maze(error, "the picture has no walls"));
    if (ok) {
        gather(&blots, core, tracing);
        blots_paint(&blots, &tracing->plane);
    }
    blots_free(&blots);
    return ok;
}
