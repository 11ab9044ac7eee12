/* Lays out the levels of a pack along its road and side paths, by their `road` and `branch`. */
#include "pack_links.h"

#include <stdlib.h>

static void append(Pack *pack, int last, int level) {
    pack->links[level].previous = last;
    if (last != NO_LEVEL) pack->links[last].next = level;
}

/* Gives `stops` the level at each stop. If no level names a stop, each has the stop of its
 * number. */
static bool find_stops(const Pack *pack, int *stops, int *length, Error *error) {
    *length = 0;
    for (int i = 0; i < pack->count; i++) *length += pack->levels[i].road > 0;
    for (int i = 0; i < pack->count; i++) stops[i] = *length ? NO_LEVEL : i;
    for (int i = 0; i < pack->count; i++) {
        const Level *level = &pack->levels[i];
        if (level->road > *length || level->branch > *length)
            return fail(error, "%s: there is no stop %d, since the road has %d", level->own_file,
                        MAX(level->road, level->branch), *length);
        if (!level->road) continue;
        int *stop = &stops[level->road - 1];
        if (*stop != NO_LEVEL)
            return fail(error, "%s: stop %d of the road is taken by %s", level->own_file,
                        level->road, pack->levels[*stop].own_file);
        *stop = i;
    }
    if (!*length) *length = pack->count;
    return true;
}

/* A level that is not on the road begins a side path, or continues the latest one. */
static bool link_side_paths(Pack *pack, const int *stops, Error *error) {
    for (int i = 0, last = NO_LEVEL; i < pack->count; i++) {
        const Level *level = &pack->levels[i];
        if (level->road) continue;
        if (!level->branch && last == NO_LEVEL)
            return fail(error, "%s: it needs road or branch, since no side path comes before it",
                        level->own_file);
        const int fork = level->branch ? stops[level->branch - 1] : pack->links[last].fork;
        int *first = &pack->links[fork].side_path;
        if (!level->branch) append(pack, last, i);
        else if (*first == NO_LEVEL) *first = i;
        else
            return fail(error, "%s: the side path from stop %d begins with %s already",
                        level->own_file, level->branch, pack->levels[*first].own_file);
        pack->links[i].fork = fork;
        last = i;
    }
    return true;
}

bool pack_link_levels(Pack *pack, Error *error) {
    const size_t count = (size_t)pack->count;
    int *stops = allocate(count, sizeof *stops, error), length = 0;
    bool ok = stops && (pack->links = allocate(count, sizeof *pack->links, error)) &&
              find_stops(pack, stops, &length, error);
    if (ok) {
        for (size_t i = 0; i < count; i++)
            pack->links[i] = (LevelLinks){NO_LEVEL, NO_LEVEL, NO_LEVEL, NO_LEVEL};
        pack->road_start = stops[0];
        for (int stop = 1; stop < length; stop++) append(pack, stops[stop - 1], stops[stop]);
        ok = length == pack->count || link_side_paths(pack, stops, error);
    }
    free(stops);
    return ok;
}
