/* Walls on the lines of a grid, which need not be evenly spaced. */
#include "tracing.h"

#include <math.h>
#include <stdlib.h>

/* A wall may waver by this much to either side. */
static int slack_of(const Tracing *tracing) {
    return tracing->room < 6 ? 0 : (int)fmax(1, fmin(tracing->wall, tracing->room / 10));
}

/* How much wall runs along a line, in stretches too long to be walls that cross it. */
static uint32_t walls_on_line(const Tracing *tracing, int axis, int at) {
    const Plane *plane = &tracing->plane;
    const int slack = slack_of(tracing), skip = (int)fmax(1, tracing->room / 6);
    const int least = (int)(tracing->wall + 0.7 * tracing->room) + 1;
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

/* A line with no wall on it shows only where the others are evenly spaced. */
static bool find_lines(const Tracing *tracing, int axis, Bands *bands, Error *error) {
    const int length = tracing->box.to[axis];
    double pitch = tracing->wall + tracing->room;
    uint32_t *profile = allocate((size_t)length, sizeof *profile, error);
    for (int at = tracing->box.from[axis]; profile && at < length; at++)
        profile[at] = walls_on_line(tracing, axis, at);
    const bool ok =
        profile &&
        bands_pick(profile, length, (int)fmax(1, 0.4 * tracing->room - 2 * slack_of(tracing)), true,
                   bands, error) &&
        (bands->count > 1 || no_maze(error, "its walls lie on no grid")) &&
        (!bands_fit_unit(bands, &pitch) || bands_fill_in(bands, pitch, error));
    free(profile);
    return ok;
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
        bool wall = false, coloured = false;
        for (int at = line.from; at < line.to && !wall; at++) {
            wall = plane_along(plane, axis, at, i) == WALL;
            coloured |= plane_along(plane, axis, at, i) >= FIRST_HUE;
        }
        walls += wall;
        papers += !wall && !coloured;
        length = wall || coloured ? 0 : length + 1;
        longest = MAX(longest, length);
    }
    *doubts += 3 * walls > all && 3 * papers > all;
    return walls > papers && 3 * longest < all;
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

static bool sample(const Tracing *tracing, const Bands bands[2], Lattice *lattice, Error *error) {
    const int width = bands[0].count - 1, height = bands[1].count - 1;
    int doubts = 0, littered = 0;
    if (!lattice_init(lattice, 2 * width + 1, 2 * height + 1, false, error)) return false;
    for (int axis = 0; axis < 2; axis++) {
        for (int line = 0; line < bands[axis].count; line++) {
            if (line)
                lattice->middles[axis][line - 1] = band_middle(room_after(&bands[axis], line - 1));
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

bool fit_walls(const Tracing *tracing, Lattice *lattice, Error *error) {
    Bands bands[2] = {{0}, {0}};
    const bool ok = find_lines(tracing, 0, &bands[0], error) &&
                    find_lines(tracing, 1, &bands[1], error) &&
                    sample(tracing, bands, lattice, error);
    free(bands[0].list);
    free(bands[1].list);
    return ok;
}
