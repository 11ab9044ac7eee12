/* Fits thin walls to the lines of a grid, which need not be evenly spaced. */
#include "wall_image.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Returns how many pixels a wall may stray to either side of its line. */
static int slack_of(const WallImage *image) {
    return image->corridor < 6 ? 0 : (int)fmax(1, fmin(image->wall, image->corridor / 10));
}

/* Sums the lengths of wall along a line, ignoring stretches short enough to be crossing walls. */
static uint32_t walls_on_line(const WallImage *image, int axis, int at) {
    const Plane *plane = &image->plane;
    const int slack = slack_of(image), skip = (int)fmax(1, image->corridor / 6);
    const int min_length = (int)(image->wall + 0.7 * image->corridor) + 1;
    uint32_t sum = 0;
    for (int i = image->box.from[!axis], length = 0; i < image->box.to[!axis] + skip; i += skip) {
        if (plane_along(plane, axis, at, i) == WALL ||
            plane_along(plane, axis, at - slack, i) == WALL ||
            plane_along(plane, axis, at + slack, i) == WALL)
            length += skip;
        else {
            sum += length >= min_length ? (uint32_t)length : 0;
            length = 0;
        }
    }
    return sum;
}

/* Adds the first or last line if it has no wall, as when the entrance is at the tip of a star. */
static void add_open_ends(const WallImage *image, int axis, Bands *bands) {
    const int first = image->box.from[axis], end = image->box.to[axis],
              width = (int)fmax(1, image->wall);
    if (end - bands->list[bands->count - 1].to > 0.7 * image->corridor + width)
        bands->list[bands->count++] = (Band){end - width, end};
    if (bands->list[0].from - first <= 0.7 * image->corridor + width) return;
    memmove(bands->list + 1, bands->list, (size_t)bands->count++ * sizeof(Band));
    bands->list[0] = (Band){first, first + width};
}

/* Rejects hexagons. Their zigzag walls also give bands, but those are wider than a wall, and closer
 * together than a corridor is wide. */
static bool are_straight(const WallImage *image, const Bands *bands) {
    double widths = 0;
    if (!bands->count) return false;
    for (int i = 0; i < bands->count; i++) widths += bands->list[i].to - bands->list[i].from;
    const double span = band_middle(bands->list[bands->count - 1]) - band_middle(bands->list[0]);
    return widths / bands->count <=
               1.3 * image->wall + 2 * slack_of(image) + 0.1 * image->corridor + 0.5 &&
           span >= 0.72 * (image->wall + image->corridor) * (bands->count - 1);
}

/* walls_on_line samples three lines, so a wall thinner than the slack gives three separate peaks.
 * This merges them. */
static void fill_narrow_dips(uint32_t *profile, int length, int slack) {
    for (int at = 0; at + slack < length; at++)
        for (int i = 1; i < slack; i++)
            profile[at + i] = MAX(profile[at + i], MIN(profile[at], profile[at + slack]));
}

static bool find_lines(const WallImage *image, int axis, Bands *bands, Error *error) {
    const int length = image->box.to[axis],
              gap = (int)fmax(1, round(0.4 * image->corridor) - 2 * slack_of(image));
    uint32_t *profile = allocate((size_t)length, sizeof *profile, error);
    for (int at = image->box.from[axis]; profile && at < length; at++)
        profile[at] = walls_on_line(image, axis, at);
    if (profile) fill_narrow_dips(profile, length, slack_of(image));
    const bool ok = profile && bands_pick(profile, length, gap, true, bands, error) &&
                    (are_straight(image, bands) || no_maze(error, NO_GRID));
    if (ok) add_open_ends(image, axis, bands);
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

/* Looks for a crossing wall that ends well inside `stretch`, and returns its tip, or an empty
 * band. */
static Band find_wall_end(const WallImage *image, int axis, Band stretch, const Bands *crossing) {
    const int clear = (int)(0.5 * image->corridor), width = (int)fmax(1, image->wall);
    for (const Band *line = crossing->list; line < crossing->list + crossing->count; line++) {
        const bool first =
            value_across(&image->plane, !axis, *line, stretch.from + clear / 2) == WALL;
        if (first ==
            (value_across(&image->plane, !axis, *line, stretch.to - 1 - clear / 2) == WALL))
            continue;
        int at = stretch.from + clear / 2;
        while (at < stretch.to && (value_across(&image->plane, !axis, *line, at) == WALL) == first)
            at++;
        const Band tip = first ? (Band){at - width, at} : (Band){at, at + width};
        if (tip.from > stretch.from + clear && tip.to < stretch.to - clear) return tip;
    }
    return (Band){0, 0};
}

/* Adds the grid lines that have no wall on them. They show in the spacing of the other lines, or
 * else by walls that end on them. In a narrow maze neither may happen, and the only clue is a
 * corridor of double width. */
static bool add_empty_lines(const WallImage *image, int axis, Bands bands[2], Error *error) {
    enum { FEW_LINES = 9 };
    Bands *own = &bands[axis];
    const double mean = (double)box_span(image->box, axis) / MAX(1, own->count - 1);
    double pitch = image->wall + image->corridor;
    if (bands_fit_unit(own, &pitch)) return bands_fill_in(own, pitch, error);
    for (int i = 0; i + 1 < own->count; i++) {
        const Band stretch = {own->list[i].to, own->list[i + 1].from};
        Band tip = stretch.to - stretch.from > 1.4 * image->corridor
                       ? find_wall_end(image, axis, stretch, &bands[!axis])
                       : (Band){0, 0};
        if (!tip.to && (bands[!axis].count > FEW_LINES ||
                        stretch.to - stretch.from < fmax(4, 1.7 * mean - image->wall)))
            continue;
        if (!tip.to) tip = (Band){(int)band_middle(stretch), (int)band_middle(stretch) + 1};
        memmove(own->list + i + 2, own->list + i + 1,
                (size_t)(own->count++ - i - 1) * sizeof(Band));
        own->list[i + 1] = tip;
    }
    return true;
}

static Band corridor_after(const Bands *bands, int line) {
    return (Band){bands->list[line].to, bands->list[line + 1].from};
}

/* Whether there is a wall on `line` beside one cell. Coloured pixels may hide either wall or paper,
 * so they do not vote. Unlike a word or an arrow in a gap, a wall has no long break. `*unclear`
 * counts the walls that are only partly there. */
static bool has_wall(const Plane *plane, int axis, Band line, Band corridor, int *unclear) {
    const int skip = (corridor.to - corridor.from) / 24 + 1;
    int walls = 0, papers = 0, all = 0, longest = 0;
    for (int i = corridor.from, length = 0; i < corridor.to; i += skip, all++) {
        const uint8_t value = value_across(plane, axis, line, i);
        const bool wall = value == WALL, coloured = value >= FIRST_HUE;
        walls += wall;
        papers += !wall && !coloured;
        length = wall || coloured ? 0 : length + 1;
        longest = MAX(longest, length);
    }
    *unclear += 3 * walls > all && 3 * papers > all;
    return walls > papers && 4 * walls >= all && 3 * longest < all;
}

/* Whether there is wall inside a cell, which suggests that the grid is wrong. */
static bool is_obstructed(const Plane *plane, Band across, Band down) {
    const int width = across.to - across.from, height = down.to - down.from;
    int found = 0, all = 0;
    /* Two sample lines in each direction meet any wall that crosses the cell. */
    for (int third = 1; third <= 2; third++) {
        for (int x = across.from + width / 5; x < across.to - width / 5; x++, all++)
            found += plane_get(plane, x, down.from + height * third / 3) == WALL;
        for (int y = down.from + height / 5; y < down.to - height / 5; y++, all++)
            found += plane_get(plane, across.from + width * third / 3, y) == WALL;
    }
    return found > 1 || !all;
}

static void put_wall(DotGrid *grid, int axis, int line, int corridor) {
    for (int i = 2 * corridor; i <= 2 * corridor + 2; i++)
        plane_row(&grid->dots, axis ? 2 * line : i)[axis ? i : 2 * line] = WALL;
}

static bool sample(const WallImage *image, const Bands bands[2], DotGrid *grid, Error *error) {
    const int width = bands[0].count - 1, height = bands[1].count - 1;
    int unclear = 0, obstructed = 0;
    if (!dot_grid_init(grid, 2 * width + 1, 2 * height + 1, looks_tiled(image), error))
        return false;
    for (int axis = 0; axis < 2; axis++) {
        for (int dot = 0; dot < 2 * bands[axis].count - 1; dot++)
            grid->centres[axis][dot] = band_middle(dot % 2 ? corridor_after(&bands[axis], dot / 2)
                                                           : bands[axis].list[dot / 2]);
        for (int line = 0; line < bands[axis].count; line++) {
            for (int corridor = 0; corridor + 1 < bands[!axis].count; corridor++)
                if (has_wall(&image->plane, axis, bands[axis].list[line],
                             corridor_after(&bands[!axis], corridor), &unclear))
                    put_wall(grid, axis, line, corridor);
        }
    }
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            obstructed += is_obstructed(&image->plane, corridor_after(&bands[0], x),
                                        corridor_after(&bands[1], y));
    /* Allow for two cells with letters or dots that mark the start and the goal. */
    const int cells = width * height, allowed = MIN(2 + cells / 12, cells / 4);
    return (obstructed <= allowed && unclear <= allowed) || no_maze(error, NO_GRID);
}

bool fit_walls(const WallImage *image, DotGrid *grid, Error *error) {
    Bands bands[2] = {{0}, {0}};
    const bool ok = find_lines(image, 0, &bands[0], error) &&
                    find_lines(image, 1, &bands[1], error) &&
                    add_empty_lines(image, 0, bands, error) &&
                    add_empty_lines(image, 1, bands, error) && sample(image, bands, grid, error);
    free(bands[0].list);
    free(bands[1].list);
    return ok;
}
