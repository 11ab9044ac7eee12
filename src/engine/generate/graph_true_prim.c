/* Prim's algorithm with weights, on any grid. true_prim.c explains it. */
#include "graph.h"
#include "weight_queue.h"

static bool weigh_walls(Generator *gen, WeightQueue *queue, Cell cell) {
    const Maze *maze = gen->maze;
    const Neighbourhood *around = maze_neighbourhood(maze, cell);
    for (int i = 0; i < around->side_count; i++) {
        const Direction side = around->sides[i];
        const Cell next = cell + around->step[side];
        const uint32_t weight = random_below(&gen->random, WEIGHTS);
        if (maze_is_solid(maze, next) || !weight_queue_wants(queue, next, weight)) continue;
        if (!weight_queue_push(queue, next, weight, gen->watcher, gen->error)) return false;
        maze->cells[next] = side_bit(opposite(side));
    }
    return true;
}

bool graph_true_prim(Generator *gen) {
    WeightQueue queue = {.best = allocate(gen->maze->size, 1, gen->error)};
    bool ok = queue.best;
    for (uint32_t done = 0; ok && done < gen->count; done++) {
        const Cell cell = done ? weight_queue_pop(&queue) : graph_first_cell(gen);
        queue.best[cell] = IN_MAZE;
        if (done) graph_carve(gen, cell, lowest_bit(gen->maze->cells[cell]));
        ok = weigh_walls(gen, &queue, cell) && graph_progress(gen, done, done);
        report_step(gen->watcher, cell, MARK_DONE);
    }
    weight_queue_free(&queue);
    return ok;
}
