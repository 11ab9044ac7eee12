/* The largest tiles that keep every passage of a maze with no grid. A step between two tiles
 * never crosses a wall. */
#include "gridless.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const Gridless *site;
    const Point *ends;
    Box box;            /* round the parts that hold them */
    bool joined;        /* they are in one part */
    Polyline wide;      /* a point in each stretch of corridor */
    size_t islands;     /* walls that one can walk round */
    int size, first[2]; /* of a tile, and the middle of the first, in squares */
    Plane tiles;
    Blobs parts;
    Place end_tiles[2];
} Trial;

/* Of the widest place in a block, if that is in a corridor that counts. */
static bool note_wide_place(Trial *trial, int left, int top, int block, Error *error) {
    const Gridless *site = trial->site;
    Place best = {0};
    for (int y = top; y < top + block; y++)
        for (int x = left; x < left + block; x++)
            if (plane_get(&site->floor_map.clearance, x, y) > best.z)
                best = (Place){x, y, plane_get(&site->floor_map.clearance, x, y)};
    if (best.z < STEP * site->corridor * 0.35) return true;
    const Point at = floor_point(&site->floor_map, best.x, best.y);
    const Blob *part = gridless_part_at(site, at);
    return (part != gridless_part_at(site, trial->ends[0]) &&
            part != gridless_part_at(site, trial->ends[1])) ||
           polyline_add(&trial->wide, at, error);
}

/* The walls and the outside are the blots of 0, and the first of them goes round all. */
static bool count_islands(const Plane *plane, double least, size_t *count, Error *error) {
    Blobs blots;
    const bool ok = blobs_find(plane, 0, 0, BY_CORNERS, &blots, error);
    *count = 0;
    for (size_t i = 1; ok && i < blots.count; i++) *count += box_longer(blots.list[i].box) >= least;
    blobs_free(&blots);
    return ok;
}

static bool prepare(Trial *trial, Error *error) {
    const Gridless *site = trial->site;
    const Blob *from = gridless_part_at(site, trial->ends[0]),
               *to = gridless_part_at(site, trial->ends[1]);
    const int block = (int)fmax(2, site->corridor * 0.7);
    trial->box = box_join(from->box, to->box);
    trial->joined = from == to;
    for (int y = trial->box.from[1]; y < trial->box.to[1]; y += block)
        for (int x = trial->box.from[0]; x < trial->box.to[0]; x += block)
            if (!note_wide_place(trial, x, y, block, error)) return false;
    return count_islands(&site->floor_map.clearance, site->corridor, &trial->islands, error);
}

static Point tile_point(const Trial *trial, int x, int y) {
    return floor_point(&trial->site->floor_map, trial->first[0] + x * trial->size,
                       trial->first[1] + y * trial->size);
}

/* The nearest floor tile in sight of a point, in a part whose value is at least `least`. */
static bool find_tile(const Trial *trial, Point at, uint8_t least, Place *tile) {
    const Place square = floor_square(&trial->site->floor_map, at);
    const int column = (square.x - trial->first[0] + trial->size / 2) / trial->size,
              row = (square.y - trial->first[1] + trial->size / 2) / trial->size;
    for (int away = 0; away <= 2; away++) {
        for (int y = row - 1; y <= row + 1; y++) {
            for (int x = column - 1; x <= column + 1; x++) {
                if (abs(x - column) + abs(y - row) != away ||
                    plane_get(&trial->tiles, x, y) < least ||
                    !floor_line_is_clear(&trial->site->floor_map, at, tile_point(trial, x, y)) ||
                    !floor_line_is_clear(&trial->site->floor_map, tile_point(trial, x, y), at))
                    continue;
                *tile = (Place){x, y, 0};
                return true;
            }
        }
    }
    return false;
}

enum { SOLID, FLOOR, KEPT };

/* Whether a wall lies between a square and the one that is a tile before it on an axis. */
static bool is_parted(const Plane *clearance, int x, int y, int axis, int size) {
    for (int i = 1; i < size; i++)
        if (!plane_get(clearance, axis ? x : x - i, axis ? y - i : y)) return true;
    return false;
}

/* A tile is floor if its middle is. Of two with a wall between them, the nearer to it gives way. */
static void lay_tile(Trial *trial, int column, int row) {
    const Plane *clearance = &trial->site->floor_map.clearance;
    const int size = trial->size, x = trial->first[0] + column * size,
              y = trial->first[1] + row * size, own = plane_get(clearance, x, y);
    uint8_t *const tile = plane_row(&trial->tiles, row) + column;
    uint8_t *const before[] = {tile - 1, tile - trial->tiles.width};
    bool parted[2];
    if (!own) return;
    for (int axis = 0; axis < 2; axis++) {
        parted[axis] = *before[axis] == FLOOR && is_parted(clearance, x, y, axis, size);
        if (parted[axis] && plane_get(clearance, axis ? x : x - size, axis ? y - size : y) >= own)
            return;
    }
    *tile = FLOOR;
    for (int axis = 0; axis < 2; axis++)
        if (parted[axis]) *before[axis] = SOLID;
}

static bool lay_tiles(Trial *trial, int size, int shift, Error *error) {
    int counts[2];
    trial->size = size;
    for (int axis = 0; axis < 2; axis++) {
        trial->first[axis] =
            trial->box.from[axis] - size + (axis ? shift / 2 : shift % 2) * size / 2;
        counts[axis] = (trial->box.to[axis] - 1 - trial->first[axis]) / size + 2;
    }
    plane_free(&trial->tiles);
    blobs_free(&trial->parts);
    if (!plane_init(&trial->tiles, counts[0], counts[1], error)) return false;
    for (int y = 1; y + 1 < counts[1]; y++)
        for (int x = 1; x + 1 < counts[0]; x++) lay_tile(trial, x, y);
    return blobs_find(&trial->tiles, FLOOR, FLOOR, BY_SIDES, &trial->parts, error);
}

/* Every passage is kept if the ends are still joined, each stretch of corridor has a tile that
 * they reach, and no two walls have grown together. */
static bool try_tiles(Trial *trial, bool *kept, Error *error) {
    Blob *parts[2];
    Place ignored;
    size_t islands;
    *kept = false;
    for (int end = 0; end < 2; end++) {
        if (!find_tile(trial, trial->ends[end], FLOOR, &trial->end_tiles[end])) return true;
        parts[end] = blobs_at(&trial->parts, trial->end_tiles[end].x, trial->end_tiles[end].y);
    }
    if (trial->joined && parts[0] != parts[1]) return true;
    for (size_t i = 0; i < trial->parts.count; i++) trial->parts.list[i].value = SOLID;
    parts[0]->value = parts[1]->value = KEPT;
    blobs_paint(&trial->parts, &trial->tiles);
    *kept = trial->size == 1;
    for (size_t i = 0; !*kept && i < trial->wide.count; i++)
        if (!find_tile(trial, trial->wide.points[i], KEPT, &ignored)) return true;
    if (!count_islands(&trial->tiles, 0, &islands, error)) return false;
    *kept |= !trial->joined || islands >= trial->islands;
    return true;
}

static bool make_maze(const Trial *trial, ScanResult *finding, Error *error) {
    Maze *maze = &finding->maze;
    const Place *ends = trial->end_tiles;
    const Box box = box_join(blobs_at(&trial->parts, ends[0].x, ends[0].y)->box,
                             blobs_at(&trial->parts, ends[1].x, ends[1].y)->box);
    const int left = box.from[0] - 1, top = box.from[1] - 1;
    if (!maze_init(maze, box_span(box, 0) + 2, box_span(box, 1) + 2, 1, error) ||
        !placement_init(&finding->placement, maze, error))
        return false;
    for (int y = 0; y < maze->height; y++) {
        finding->placement.centres[1][y] = tile_point(trial, 0, top + y).y;
        for (int x = 0; x < maze->width; x++)
            if (plane_get(&trial->tiles, left + x, top + y) == SOLID)
                maze->cells[maze_cell(maze, x, y, 0)] = CELL_SOLID;
    }
    for (int x = 0; x < maze->width; x++)
        finding->placement.centres[0][x] = tile_point(trial, left + x, 0).x;
    maze_join_tiles(maze);
    maze->shaped = true;
    finding->well_formed = trial->joined;
    maze->start = maze_cell(maze, ends[0].x - left, ends[0].y - top, 0);
    return maze_add_goal(maze, maze_cell(maze, ends[1].x - left, ends[1].y - top, 0), error);
}

bool gridless_to_tiles(const Gridless *site, ScanResult *finding, Error *error) {
    enum { LARGE = 1 << 20 };
    const Plane *clearance = &site->floor_map.clearance;
    /* Moving the tiles by half their size may help, and is worth the time in a small maze. */
    const int shifts = (int64_t)clearance->width * clearance->height < LARGE ? 4 : 1;
    Trial trial = {site, finding->placement.ends, .size = 0};
    bool ok = prepare(&trial, error), kept = false;
    for (int size = (int)fmax(1, site->corridor * 0.8); ok && !kept && size; size--)
        for (int shift = 0; ok && !kept && shift < shifts; shift++)
            ok = lay_tiles(&trial, size, shift, error) && try_tiles(&trial, &kept, error);
    ok = ok && (kept || no_maze(error, "the picture has no corridors")) &&
         make_maze(&trial, finding, error);
    if (ok) seal_corners(&finding->maze);
    free(trial.wide.points);
    plane_free(&trial.tiles);
    blobs_free(&trial.parts);
    return ok;
}
