#include "graph_walk.h"

bool graph_walk_init(GraphWalk *walk, const Generator *gen) {
    const Maze *maze = gen->maze;
    *walk = (GraphWalk){.choices = allocate_huge_pages(
                            maze->neighbourhood_count * sizeof *walk->choices, gen->error),
                        .neighbourhood_of = maze->neighbourhood_of};
    for (uint16_t index = 1; walk->choices && index < maze->neighbourhood_count; index++) {
        const Neighbourhood *around = &maze->neighbourhoods[index];
        WalkChoice *const slots = walk->choices[index];
        for (int slot = 0, each = WALK_SLOTS / around->side_count; slot < WALK_SLOTS; slot++) {
            const uint8_t side =
                slot / each < around->side_count ? around->sides[slot / each] : WAIT;
            slots[slot] = (WalkChoice){slots, around->step[side], index, side};
        }
    }
    return walk->choices;
}
