/* A symbol that stands in only one cell marks an end, where no letter has. */
#include "symbol_text.h"

enum { MOST_MARKS = 4 };

void record_symbol(Importer *reading, Cell cell, const Line *line, int column, bool foreign) {
    Sighting *sighting = &reading->symbol_uses[symbol_at(line, column)];
    if (!sighting->count) *sighting = (Sighting){line, column, cell, cell, 1, foreign, false};
    if (cell == sighting->last) return;
    sighting->in_a_row |= place_distance(maze_place(reading->maze, cell),
                                         maze_place(reading->maze, sighting->last)) == 1;
    sighting->last = cell;
    sighting->count++;
}

/* Animals, people and faces, and what is green. */
static bool starts(const SymbolText *sheet, uint8_t symbol) {
    static const uint32_t ranges[][2] = {{0x2639, 0x263b},   {0x1f3c2, 0x1f3c4}, {0x1f400, 0x1f43f},
                                         {0x1f464, 0x1f483}, {0x1f600, 0x1f64f}, {0x1f6b4, 0x1f6b6},
                                         {0x1f7e2, 0x1f7e2}, {0x1f7e9, 0x1f7e9}, {0x1f910, 0x1f93a},
                                         {0x1f970, 0x1f97a}, {0x1f980, 0x1f9ae}, {0x1f9b8, 0x1f9b9},
                                         {0x1f9cd, 0x1f9df}, {0x1fab0, 0x1fab3}};
    for (size_t i = 0; symbol >= FIRST_NON_ASCII && i < COUNT(ranges); i++)
        if (sheet->characters[symbol] >= ranges[i][0] && sheet->characters[symbol] <= ranges[i][1])
            return true;
    return is_one_of(symbol, "1oO@");
}

/* These turn up once in a route that is drawn with several symbols. */
static bool is_part_of_a_route(uint8_t symbol) {
    return is_one_of(symbol, ".:+~^v<>-|'/\\") || is_box(symbol);
}

typedef struct {
    uint8_t symbols[SYMBOLS]; /* digits by their value, and all else in reading order */
    int count;
    bool scattered; /* some symbol stands in a few cells that make no row */
} Lone;

static bool comes_before(const Sighting *sightings, uint8_t a, uint8_t b) {
    return is_one_of(a, "0123456789") && is_one_of(b, "0123456789")
               ? a < b
               : sightings[a].first < sightings[b].first;
}

static Lone find_lone(const Sighting *sightings) {
    Lone lone = {0};
    int route_symbols = 0;
    for (unsigned s = 0; s < SYMBOLS; s++)
        route_symbols +=
            sightings[s].count > 1 || (sightings[s].count && is_part_of_a_route((uint8_t)s));
    for (unsigned s = 0; s < SYMBOLS; s++) {
        lone.scattered |=
            sightings[s].count > 1 && sightings[s].count <= MOST_MARKS && !sightings[s].in_a_row;
        if (sightings[s].count != 1 || (route_symbols > 1 && is_part_of_a_route((uint8_t)s)))
            continue;
        int at = lone.count++;
        for (; at && comes_before(sightings, (uint8_t)s, lone.symbols[at - 1]); at--)
            lone.symbols[at] = lone.symbols[at - 1];
        lone.symbols[at] = (uint8_t)s;
    }
    return lone;
}

static Cell use(Importer *reading, uint8_t symbol) {
    reading->symbol_uses[symbol].foreign = false;
    return reading->symbol_uses[symbol].first;
}

static bool take_ends(Importer *reading, const SymbolText *sheet, const Lone *lone) {
    Maze *maze = reading->maze;
    const bool had_start = maze->start != NO_CELL, had_goal = maze->goal_count;
    int start = 0;
    while (start < lone->count && !starts(sheet, lone->symbols[start])) start++;
    bool guessed = start == lone->count && !had_start && lone->count > !had_goal;
    if (guessed) start = 0;
    if (had_start) start = lone->count;
    if (start < lone->count) maze->start = use(reading, lone->symbols[start]);
    for (int i = 0; !had_goal && i < lone->count; i++) {
        if (i == start) continue;
        guessed |= starts(sheet, lone->symbols[i]) || maze->goal_count;
        if (!maze_add_goal(maze, use(reading, lone->symbols[i]), reading->error)) return false;
    }
    if (guessed) reading->doubt = "its symbols are not plainly one start and one goal";
    return true;
}

bool ends_from_unique_symbols(Importer *reading, const Block *block) {
    const Maze *maze = reading->maze;
    const Lone lone = find_lone(reading->symbol_uses);
    const Sighting *stray = NULL;
    if (lone.count <= MOST_MARKS && !take_ends(reading, block->sheet, &lone)) return false;
    const bool lacks_start = maze->start == NO_CELL && !reading->ends.has_start,
               lacks_goal = !maze->goal_count && !reading->ends.has_goal;
    if ((lacks_start || lacks_goal) && (lone.count || lone.scattered))
        reading->doubt = "its symbols do not mark both a start and a goal";
    for (const Sighting *s = reading->symbol_uses; s < reading->symbol_uses + SYMBOLS; s++)
        if (s->foreign && (!stray || s->first < stray->first)) stray = s;
    return !stray || fail_bad_symbol(reading, block, stray->line, stray->column);
}
