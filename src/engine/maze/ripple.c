/* A survey takes the cells at one distance in the order in which a depth-first walk meets them.
 * From any cell that walk is the way back to the start, and whole branches to either side of it. */
#include <mazeplay/engine/maze/tree.h>

#include <stdlib.h>
#include <string.h>

static bool add(Ripple *ripple, Sector sector, Error *error) {
    Sector *sectors = ripple->count < ripple->capacity
                          ? ripple->sectors
                          : reserve(ripple->sectors, &ripple->capacity, ripple->count + 1,
                                    sizeof *sectors, error);
    if (!sectors) return false;
    ripple->sectors = sectors;
    sectors[ripple->count++] = sector;
    return true;
}

/* A branch in a later direction than the way back is met only after all that lies that way. Those
 * go to `later`, last first. */
static bool climb(const Tree *tree, Cell from, Ripple *ripple, Ripple *later, Error *error) {
    const Maze *maze = tree->maze;
    Direction came = WAIT;
    for (uint32_t steps = 0;; steps++) {
        const uint32_t number = tree->numbers[from], offset = steps - tree->depths[number];
        const Direction back = opposite(tree->ways[number]);
        const unsigned branches =
            maze->cells[from] & CELL_EXITS & ~(side_bit(came) | side_bit(back));
        if (!add(ripple, (Sector){number, number + 1, offset}, error)) return false;
        for (unsigned i = 0; branches && i < DIRECTIONS; i++) {
            const unsigned way = i < back ? i : DIRECTIONS - 1 + back - i;
            if (!(branches >> way & 1)) continue;
            const uint32_t first = tree->numbers[from + maze->step[way]];
            if (!add(way < back ? ripple : later,
                     (Sector){first, first + tree->sizes[first], offset}, error))
                return false;
        }
        if (back == WAIT) return true;
        from += maze->step[back];
        came = tree->ways[number];
    }
}

static bool list_sectors(const Tree *tree, Cell from, Cell barrier, Ripple *ripple, Error *error) {
    const uint32_t shut = tree->numbers[barrier];
    ripple->count = 0;
    if (barrier != NO_CELL)
        return add(ripple, (Sector){0, shut + 1, 0}, error) &&
               add(ripple, (Sector){shut + tree->sizes[shut], tree->count, 0}, error);
    Ripple later = {0};
    bool ok = climb(tree, from, ripple, &later, error);
    while (ok && later.count) ok = add(ripple, later.sectors[--later.count], error);
    ripple_free(&later);
    return ok;
}

bool tree_ripple(const Tree *tree, Cell from, Cell barrier, Ripple *ripple, Error *error) {
    const size_t rings = 2 * (size_t)tree->deepest + 1;
    if ((!ripple->ranks && !(ripple->ranks = allocate(rings, sizeof(uint32_t), error))) ||
        !list_sectors(tree, from, barrier, ripple, error))
        return false;
    uint32_t *const ranks = memset(ripple->ranks, 0, rings * sizeof *ranks);
    const uint32_t *const depths = tree->depths;
    for (size_t i = 0; i < ripple->count; i++) {
        const Sector sector = ripple->sectors[i];
        for (uint32_t number = sector.first; number < sector.end; number++)
            ranks[depths[number] + sector.offset]++;
    }
    uint32_t reached = 0;
    for (size_t steps = 0; steps < rings; steps++) {
        reached += ranks[steps];
        ranks[steps] = reached - ranks[steps];
    }
    ripple->reached = reached;
    return true;
}

void ripple_free(Ripple *ripple) {
    free(ripple->sectors);
    free(ripple->ranks);
    *ripple = (Ripple){0};
}
