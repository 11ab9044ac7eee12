#include <mazeplay/engine/animation/describe.h>

static const char *const VERDICTS[] = {[NO_ROUTE] = "no route", [GAVE_UP] = "gave up"};

Subtitle recipe_title(const Recipe *recipe) {
    Subtitle title;
    if (recipe->mask) PRINT(title.text, "%s in a picture's shape", recipe->algorithm->name);
    else PRINT(title.text, "%s", code_write(recipe).text);
    return title;
}

Subtitle animation_progress_text(const Animation *animation) {
    const unsigned frame = animation->frame;
    Subtitle out;
    if (!animation->solver) PRINT(out.text, "step %u of %u", frame, (unsigned)animation->length);
    else if (!animation_is_over(animation))
        PRINT(out.text, "step %u, seen %u", frame, (unsigned)animation->marked);
    else {
        PRINT(out.text, "%u step%s, seen %u, ", frame, plural(frame),
              (unsigned)animation->solution.visited);
        if (animation->solution.verdict == SOLVED)
            PRINT_MORE(out.text, "route %zu", animation->solution.route.length);
        else PRINT_MORE(out.text, "%s", VERDICTS[animation->solution.verdict]);
    }
    return out;
}

Subtitle animation_race_text(const Animation *animation, const Animation *racers, int count) {
    Subtitle out;
    int place = 1;
    for (int i = 0; i < count; i++)
        place += racers[i].solution.verdict == SOLVED && racers[i].length < animation->length;
    if (animation_is_over(animation) && animation->solution.verdict == SOLVED)
        PRINT(out.text, "#%d %s: %u step%s, route %zu", place, animation->solver->name,
              (unsigned)animation->length, plural(animation->length),
              animation->solution.route.length);
    else
        PRINT(out.text, "%s %s", animation->solver->name,
              animation_is_over(animation) ? VERDICTS[animation->solution.verdict]
                                           : animation_progress_text(animation).text);
    return out;
}

const char *const *animation_legend(const Animation *animation, bool in_race) {
    static const char *const shared[MARKS] = {NULL, "searched", "path", "frontier", "ruled out"};
    return !animation->solver ? animation->recipe.algorithm->legend
           : in_race          ? shared
                              : animation->solver->legend;
}

static uint32_t queue_key(const Animation *animation, Cell cell) {
    return (uint32_t)animation->labels[cell].cost << 16 | animation->labels[cell].order;
}

size_t animation_queue(const Animation *animation, Cell *cells, size_t capacity) {
    size_t count = 0;
    for (Cell cell = 0; animation->labels && cell < animation_walls(animation)->size; cell++) {
        if (animation->marks[cell] != MARK_FRONTIER) continue;
        size_t place = MIN(count, capacity);
        for (; place && queue_key(animation, cell) < queue_key(animation, cells[place - 1]);
             place--)
            if (place < capacity) cells[place] = cells[place - 1];
        if (place < capacity) cells[place] = cell;
        count++;
    }
    return count;
}

bool animation_shows_sets(const Animation *animation) {
    return !animation->solver && animation->recipe.algorithm->traits & TRAIT_SETS &&
           !animation_is_over(animation) && animation->partial.size <= MAX_CELLS_FOR_SETS;
}

/* A set is numbered by the largest hash of its cells, so when two sets merge the larger one usually
 * keeps its number. */
void animation_number_sets(const Animation *animation, Distances *distances, uint16_t *sets) {
    for (Cell cell = 0; cell < animation->partial.size; cell++) {
        if (sets[cell] || !animation->marks[cell]) continue;
        distances_measure(distances, &animation->partial, cell, NULL, 0);
        uint64_t hash = 0;
        for (uint32_t i = 0; i < distances->reached; i++)
            hash = MAX(hash, scramble(distances->order[i]));
        for (uint32_t i = 0; i < distances->reached; i++)
            sets[distances->order[i]] = (uint16_t)(1 + hash % UINT16_MAX);
    }
}
