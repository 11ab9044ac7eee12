/* Prim's algorithm with weights, on any grid. true_prim.c explains it. */
#include "graph.h"
#include "weight_queue.h"

static bool weigh_walls(Generator *gen, WeightQueue *queue, Cell cell) {
    const Neighbourhood *around = maze_neighbourhood(gen->maze, cell);
    for (int i = 0; i < around->side_count; i++) {
        const Direction side = around->sides[i];
        if (!weight_queue_offer(queue, (Cell)(cell + around->step[side]), opposite(side),
                                random_below(&gen->random, WEIGHTS), gen->error))
            return false;
    }
    return true;
}

bool graph_true_prim(Generator *gen) {
    const Maze *maze = gen->maze;
    CellList stacks[WEIGHTS] = {{0}};
    WeightQueue queue = {.stacks = stacks, .cells = maze->cells, .watcher = gen->watcher};
    Cell cell = graph_first_cell(gen);
    for (Cell other = 0; other < maze->size; other++)
        if (!maze_is_solid(maze, other)) maze->cells[other] = UNSEEN;
    maze->cells[cell] = 0;
    bool ok = true;
    for (uint32_t done = 0; ok && done < gen->count; done++) {
        if (done) {
            cell = weight_queue_join(&queue);
            graph_carve(gen, cell, lowest_bit(maze->cells[cell]));
        }
        ok = weigh_walls(gen, &queue, cell) && graph_progress(gen, done, done);
        report_step(gen->watcher, cell, MARK_DONE);
    }
    weight_queue_free(&queue);
    return ok;
}
