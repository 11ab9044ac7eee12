#include <mazeplay/engine/animation/describe.h>

static const char *const VERDICTS[] = {[NO_ROUTE] = "no route", [GAVE_UP] = "gave up"};

Subtitle recipe_title(const Recipe *recipe) {
    Subtitle title;
    if (recipe->mask)
        PRINT(title.text, "%s in %s", recipe->algorithm->name,
              recipe->mask_cells ? "the shape of words" : "a picture's shape");
    else PRINT(title.text, "%s", code_write(recipe).text);
    return title;
}

Subtitle animation_progress_text(const Animation *anim) {
    const unsigned frame = anim->frame;
    Subtitle out;
    if (!anim->solver) PRINT(out.text, "step %u of %u", frame, (unsigned)anim->length);
    else if (!animation_is_over(anim))
        PRINT(out.text, "step %u, seen %u", frame, (unsigned)anim->marked);
    else {
        PRINT(out.text, "%u step%s, seen %u, ", frame, plural(frame),
              (unsigned)anim->solution.visited);
        if (anim->solution.verdict == SOLVED)
            PRINT_MORE(out.text, "route %zu", anim->solution.route.length);
        else PRINT_MORE(out.text, "%s", VERDICTS[anim->solution.verdict]);
    }
    return out;
}

Subtitle animation_race_text(const Animation *anim, const Animation *racers, int count) {
    Subtitle out;
    int place = 1;
    for (int i = 0; i < count; i++)
        place += racers[i].solution.verdict == SOLVED && racers[i].length < anim->length;
    if (animation_is_over(anim) && anim->solution.verdict == SOLVED)
        PRINT(out.text, "#%d %s: %u step%s, route %zu", place, anim->solver->name,
              (unsigned)anim->length, plural(anim->length), anim->solution.route.length);
    else
        PRINT(out.text, "%s %s", anim->solver->name,
              animation_is_over(anim) ? VERDICTS[anim->solution.verdict]
                                      : animation_progress_text(anim).text);
    return out;
}

const char *const *animation_legend(const Animation *anim, bool in_race) {
    static const char *const shared[MARKS] = {NULL, "searched", "path", "frontier", "ruled out"};
    return !anim->solver ? anim->recipe.algorithm->legend : in_race ? shared : anim->solver->legend;
}

static uint32_t queue_key(const Animation *anim, Cell cell) {
    return (uint32_t)anim->labels[cell].cost << 16 | anim->labels[cell].order;
}

size_t animation_queue(const Animation *anim, Cell *cells, size_t capacity) {
    size_t count = 0;
    for (Cell cell = 0; anim->labels && cell < animation_walls(anim)->size; cell++) {
        if (anim->marks[cell] != MARK_FRONTIER) continue;
        size_t place = MIN(count, capacity);
        for (; place && queue_key(anim, cell) < queue_key(anim, cells[place - 1]); place--)
            if (place < capacity) cells[place] = cells[place - 1];
        if (place < capacity) cells[place] = cell;
        count++;
    }
    return count;
}

bool animation_shows_sets(const Animation *anim) {
    return !anim->solver && anim->recipe.algorithm->traits & TRAIT_SETS &&
           !animation_is_over(anim) && anim->partial.size <= MAX_CELLS_FOR_SETS;
}

/* A set is numbered by the largest hash of its cells, so when two sets merge the larger one usually
 * keeps its number. */
void animation_number_sets(const Animation *anim, Distances *distances, uint16_t *sets) {
    for (Cell cell = 0; cell < anim->partial.size; cell++) {
        if (sets[cell] || !anim->marks[cell]) continue;
        distances_measure(distances, &anim->partial, cell, NULL, 0);
        uint64_t hash = 0;
        for (uint32_t i = 0; i < distances->reached; i++)
            hash = MAX(hash, scramble(distances->order[i]));
        for (uint32_t i = 0; i < distances->reached; i++)
            sets[distances->order[i]] = (uint16_t)(1 + hash % UINT16_MAX);
    }
}
