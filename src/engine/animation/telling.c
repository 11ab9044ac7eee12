#include <mazeplay/engine/animation/telling.h>

static const char *const VERDICTS[] = {[NO_ROUTE] = "no route", [GAVE_UP] = "gave up"};

Subtitle recipe_title(const Recipe *recipe) {
    Subtitle title;
    if (recipe->mask) PRINT(title.text, "%s in a picture's shape", recipe->algorithm->name);
    else PRINT(title.text, "%s", code_write(recipe).text);
    return title;
}

Subtitle film_progress(const Film *film) {
    const unsigned frame = film->frame;
    Subtitle said;
    if (!film->solver) PRINT(said.text, "step %u of %u", frame, (unsigned)film->length);
    else if (!film_is_over(film))
        PRINT(said.text, "step %u, seen %u", frame, (unsigned)film->marked);
    else {
        PRINT(said.text, "%u step%s, seen %u, ", frame, plural(frame),
              (unsigned)film->solution.visited);
        if (film->solution.verdict == SOLVED)
            PRINT_MORE(said.text, "route %zu", film->solution.route.length);
        else PRINT_MORE(said.text, "%s", VERDICTS[film->solution.verdict]);
    }
    return said;
}

Subtitle film_standing(const Film *film, const Film *racers, int count) {
    Subtitle said;
    int place = 1;
    for (int i = 0; i < count; i++)
        place += racers[i].solution.verdict == SOLVED && racers[i].length < film->length;
    if (film_is_over(film) && film->solution.verdict == SOLVED)
        PRINT(said.text, "#%d %s: %u step%s, route %zu", place, film->solver->name,
              (unsigned)film->length, plural(film->length), film->solution.route.length);
    else
        PRINT(said.text, "%s %s", film->solver->name,
              film_is_over(film) ? VERDICTS[film->solution.verdict] : film_progress(film).text);
    return said;
}

const char *const *film_legend(const Film *film, bool in_a_race) {
    static const char *const shared[MARKS] = {NULL, "searched", "path", "frontier", "ruled out"};
    return !film->solver ? film->recipe.algorithm->legend
           : in_a_race   ? shared
                         : film->solver->legend;
}

static uint32_t turn_of(const Film *film, Cell cell) {
    return (uint32_t)film->labels[cell].cost << 16 | film->labels[cell].ticket;
}

size_t film_queue(const Film *film, Cell *cells, size_t room) {
    size_t count = 0;
    for (Cell cell = 0; film->labels && cell < film_walls(film)->size; cell++) {
        if (film->marks[cell] != MARK_FRONTIER) continue;
        size_t place = MIN(count, room);
        for (; place && turn_of(film, cell) < turn_of(film, cells[place - 1]); place--)
            if (place < room) cells[place] = cells[place - 1];
        if (place < room) cells[place] = cell;
        count++;
    }
    return count;
}

bool film_shows_sets(const Film *film) {
    return !film->solver && film->recipe.algorithm->traits & TRAIT_SETS && !film_is_over(film) &&
           film->built.size <= MOST_CELLS_FOR_SETS;
}

/* A set takes the number of its luckiest cell, so in a join the larger mostly keeps its own. */
void film_number_sets(const Film *film, Distances *distances, uint16_t *sets) {
    for (Cell cell = 0; cell < film->built.size; cell++) {
        if (sets[cell] || !film->marks[cell]) continue;
        distances_measure(distances, &film->built, cell, NULL, 0);
        uint64_t luck = 0;
        for (uint32_t i = 0; i < distances->reached; i++)
            luck = MAX(luck, scramble(distances->order[i]));
        for (uint32_t i = 0; i < distances->reached; i++)
            sets[distances->order[i]] = (uint16_t)(1 + luck % UINT16_MAX);
    }
}
