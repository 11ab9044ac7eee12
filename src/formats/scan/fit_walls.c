/* Walls on the lines of a grid, which need not be evenly spaced. */
#include "wall_image.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* A wall may waver by this much to either side. */
static int slack_of(const WallImage *tracing) {
    return tracing->corridor < 6 ? 0 : (int)fmax(1, fmin(tracing->wall, tracing->corridor / 10));
}

/* How much wall runs along a line, in stretches too long to be walls that cross it. */
static uint32_t walls_on_line(const WallImage *tracing, int axis, int at) {
    const Plane *plane = &tracing->plane;
    const int slack = slack_of(tracing), skip = (int)fmax(1, tracing->corridor / 6);
    const int least = (int)(tracing->wall + 0.7 * tracing->corridor) + 1;
    uint32_t sum = 0;
    for (int i = tracing->box.from[!axis], length = 0; i < tracing->box.to[!axis] + skip;
         i += skip) {
        if (plane_along(plane, axis, at, i) == WALL ||
            plane_along(plane, axis, at - slack, i) == WALL ||
            plane_along(plane, axis, at + slack, i) == WALL)
            length += skip;
        else {
            sum += length >= least ? (uint32_t)length : 0;
            length = 0;
        }
    }
    return sum;
}

/* The tip of a star, with the way in at its end, has no wall across it. */
static void add_open_ends(const WallImage *tracing, int axis, Bands *bands) {
    const int first = tracing->box.from[axis], end = tracing->box.to[axis],
              width = (int)fmax(1, tracing->wall);
    if (end - bands->list[bands->count - 1].to > 0.7 * tracing->corridor + width)
        bands->list[bands->count++] = (Band){end - width, end};
    if (bands->list[0].from - first <= 0.7 * tracing->corridor + width) return;
    memmove(bands->list + 1, bands->list, (size_t)bands->count++ * sizeof(Band));
    bands->list[0] = (Band){first, first + width};
}

/* The zigzag of hexagons keeps near lines too, but not as near, and those lie closer together than
 * a corridor is wide. */
static bool are_straight(const WallImage *tracing, const Bands *bands) {
    double widths = 0;
    if (!bands->count) return false;
    for (int i = 0; i < bands->count; i++) widths += bands->list[i].to - bands->list[i].from;
    const double span = band_middle(bands->list[bands->count - 1]) - band_middle(bands->list[0]);
    return widths / bands->count <=
               1.3 * tracing->wall + 2 * slack_of(tracing) + 0.1 * tracing->corridor + 0.5 &&
           span >= 0.72 * (tracing->wall + tracing->corridor) * (bands->count - 1);
}

/* A wall that is thinner than the slack is met three times, with nothing in between. */
static void close_combs(uint32_t *profile, int length, int slack) {
    for (int at = 0; at + slack < length; at++)
        for (int i = 1; i < slack; i++)
            profile[at + i] = MAX(profile[at + i], MIN(profile[at], profile[at + slack]));
}

static bool find_lines(const WallImage *tracing, int axis, Bands *bands, Error *error) {
    const int length = tracing->box.to[axis],
              gap = (int)fmax(1, 0.4 * tracing->corridor - 2 * slack_of(tracing));
    uint32_t *profile = allocate((size_t)length, sizeof *profile, error);
    for (int at = tracing->box.from[axis]; profile && at < length; at++)
        profile[at] = walls_on_line(tracing, axis, at);
    if (profile) close_combs(profile, length, slack_of(tracing));
    const bool ok = profile && bands_pick(profile, length, gap, true, bands, error) &&
                    (are_straight(tracing, bands) || no_maze(error, "its walls lie on no grid"));
    if (ok) add_open_ends(tracing, axis, bands);
    free(profile);
    return ok;
}

static uint8_t value_across(const Plane *plane, int axis, Band line, int along) {
    uint8_t value = PAPER;
    for (int at = line.from; at < line.to && value != WALL; at++) {
        const uint8_t here = plane_along(plane, axis, at, along);
        if (here >= WALL) value = here;
    }
    return value;
}

/* The tip of a wall that ends well inside a stretch of the other axis; empty if none does. */
static Band find_wall_end(const WallImage *tracing, int axis, Band stretch, const Bands *crossing) {
    const int clear = (int)(0.5 * tracing->corridor), width = (int)fmax(1, tracing->wall);
    for (const Band *line = crossing->list; line < crossing->list + crossing->count; line++) {
        const bool first =
            value_across(&tracing->plane, !axis, *line, stretch.from + clear / 2) == WALL;
        if (first ==
            (value_across(&tracing->plane, !axis, *line, stretch.to - 1 - clear / 2) == WALL))
            continue;
        int at = stretch.from + clear / 2;
        while (at < stretch.to &&
               (value_across(&tracing->plane, !axis, *line, at) == WALL) == first)
            at++;
        const Band tip = first ? (Band){at - width, at} : (Band){at, at + width};
        if (tip.from > stretch.from + clear && tip.to < stretch.to - clear) return tip;
    }
    return (Band){0, 0};
}

/* A line with no wall on it shows by the spacing of the others, or else by walls that end on it. In
 * a narrow maze there may be none, and only a double width to go by. */
static bool add_bare_lines(const WallImage *tracing, int axis, Bands bands[2], Error *error) {
    enum { FEW_LINES = 9 };
    Bands *own = &bands[axis];
    const double mean = (double)box_span(tracing->box, axis) / MAX(1, own->count - 1);
    double pitch = tracing->wall + tracing->corridor;
    if (bands_fit_unit(own, &pitch)) return bands_fill_in(own, pitch, error);
    for (int i = 0; i + 1 < own->count; i++) {
        const Band stretch = {own->list[i].to, own->list[i + 1].from};
        Band tip = stretch.to - stretch.from > 1.4 * tracing->corridor
                       ? find_wall_end(tracing, axis, stretch, &bands[!axis])
                       : (Band){0, 0};
        if (!tip.to && (bands[!axis].count > FEW_LINES ||
                        stretch.to - stretch.from < fmax(4, 1.7 * mean - tracing->wall)))
            continue;
        if (!tip.to) tip = (Band){(int)band_middle(stretch), (int)band_middle(stretch) + 1};
        memmove(own->list + i + 2, own->list + i + 1,
                (size_t)(own->count++ - i - 1) * sizeof(Band));
        own->list[i + 1] = tip;
    }
    return true;
}

static Band room_after(const Bands *bands, int line) {
    return (Band){bands->list[line].to, bands->list[line + 1].from};
}

/* What hides under a colour is judged by the rest. A wall has no long break, which tells it from a
 * word or an arrow in a gap. `*doubts` counts those that are partly there. */
static bool has_wall(const Plane *plane, int axis, Band line, Band room, int *doubts) {
    const int skip = (room.to - room.from) / 24 + 1;
    int walls = 0, papers = 0, all = 0, longest = 0;
    for (int i = room.from, length = 0; i < room.to; i += skip, all++) {
        const uint8_t value = value_across(plane, axis, line, i);
        const bool wall = value == WALL, coloured = value >= FIRST_HUE;
        walls += wall;
        papers += !wall && !coloured;
        length = wall || coloured ? 0 : length + 1;
        longest = MAX(longest, length);
    }
    *doubts += 3 * walls > all && 3 * papers > all;
    return walls > papers && 4 * walls >= all && 3 * longest < all;
}

static bool is_littered(const Plane *plane, Band across, Band down) {
    const int width = across.to - across.from, height = down.to - down.from;
    int found = 0, all = 0;
    /* Two lines each way meet any wall that crosses the cell. */
    for (int third = 1; third <= 2; third++) {
        for (int x = across.from + width / 5; x < across.to - width / 5; x++, all++)
            found += plane_get(plane, x, down.from + height * third / 3) == WALL;
        for (int y = down.from + height / 5; y < down.to - height / 5; y++, all++)
            found += plane_get(plane, across.from + width * third / 3, y) == WALL;
    }
    return found > 1 || !all;
}

static void put_wall(Lattice *lattice, int axis, int line, int room) {
    for (int i = 2 * room; i <= 2 * room + 2; i++)
        plane_row(&lattice->dots, axis ? 2 * line : i)[axis ? i : 2 * line] = WALL;
}

static bool sample(const WallImage *tracing, const Bands bands[2], Lattice *lattice, Error *error) {
    const int width = bands[0].count - 1, height = bands[1].count - 1;
    int doubts = 0, littered = 0;
    if (!lattice_init(lattice, 2 * width + 1, 2 * height + 1, looks_tiled(tracing), error))
        return false;
    for (int axis = 0; axis < 2; axis++) {
        for (int dot = 0; dot < 2 * bands[axis].count - 1; dot++)
            lattice->middles[axis][dot] = band_middle(dot % 2 ? room_after(&bands[axis], dot / 2)
                                                              : bands[axis].list[dot / 2]);
        for (int line = 0; line < bands[axis].count; line++) {
            for (int room = 0; room + 1 < bands[!axis].count; room++)
                if (has_wall(&tracing->plane, axis, bands[axis].list[line],
                             room_after(&bands[!axis], room), &doubts))
                    put_wall(lattice, axis, line, room);
        }
    }
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            littered +=
                is_littered(&tracing->plane, room_after(&bands[0], x), room_after(&bands[1], y));
    /* Two cells may hold letters or dots for the ends. */
    const int cells = width * height, allowed = MIN(2 + cells / 12, cells / 4);
    return (littered <= allowed && doubts <= allowed) || no_maze(error, "its walls lie on no grid");
}

bool fit_walls(const WallImage *tracing, Lattice *lattice, Error *error) {
    Bands bands[2] = {{0}, {0}};
    const bool ok =
        find_lines(tracing, 0, &bands[0], error) && find_lines(tracing, 1, &bands[1], error) &&
        add_bare_lines(tracing, 0, bands, error) && add_bare_lines(tracing, 1, bands, error) &&
        sample(tracing, bands, lattice, error);
    free(bands[0].list);
    free(bands[1].list);
    return ok;
}
