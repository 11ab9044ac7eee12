/* Takes the start and the goal from symbols that occur in only one cell, where no letter marks
 * them. */
#include "symbol_text.h"

enum { MAX_MARKS = 4 };

void record_symbol(Importer *importer, Cell cell, const Line *line, int column, bool unknown) {
    SymbolUse *use = &importer->symbol_uses[symbol_at(line, column)];
    if (!use->count) *use = (SymbolUse){line, column, cell, cell, 1, unknown, false};
    if (cell == use->last) return;
    use->has_neighbour |= place_distance(maze_place(importer->maze, cell),
                                         maze_place(importer->maze, use->last)) == 1;
    use->last = cell;
    use->count++;
}

/* Emoji of animals, people, faces and green shapes suggest the start, and so do 1, o, O and @. */
static bool suggests_start(const SymbolText *text, uint8_t symbol) {
    static const uint32_t ranges[][2] = {{0x2639, 0x263b},   {0x1f3c2, 0x1f3c4}, {0x1f400, 0x1f43f},
                                         {0x1f464, 0x1f483}, {0x1f600, 0x1f64f}, {0x1f6b4, 0x1f6b6},
                                         {0x1f7e2, 0x1f7e2}, {0x1f7e9, 0x1f7e9}, {0x1f910, 0x1f93a},
                                         {0x1f970, 0x1f97a}, {0x1f980, 0x1f9ae}, {0x1f9b8, 0x1f9b9},
                                         {0x1f9cd, 0x1f9df}, {0x1fab0, 0x1fab3}};
    for (size_t i = 0; symbol >= FIRST_NON_ASCII && i < COUNT(ranges); i++)
        if (text->characters[symbol] >= ranges[i][0] && text->characters[symbol] <= ranges[i][1])
            return true;
    return is_one_of(symbol, "1oO@");
}

/* These symbols may occur just once in a route that is drawn with several symbols. */
static bool is_route_part(uint8_t symbol) {
    return is_one_of(symbol, ".:+~^v<>-|'/\\") || is_box(symbol);
}

typedef struct {
    uint8_t symbols[SYMBOLS]; /* digits in numeric order, all else in reading order */
    int count;
    bool scattered; /* some symbol occurs in a few cells that do not follow each other */
} UniqueSymbols;

static bool comes_before(const SymbolUse *uses, uint8_t a, uint8_t b) {
    return is_digit(a) && is_digit(b) ? a < b : uses[a].first < uses[b].first;
}

static UniqueSymbols find_unique(const SymbolUse *uses) {
    UniqueSymbols unique = {0};
    int route_symbols = 0;
    for (unsigned s = 0; s < SYMBOLS; s++)
        route_symbols += uses[s].count > 1 || (uses[s].count && is_route_part((uint8_t)s));
    for (unsigned s = 0; s < SYMBOLS; s++) {
        unique.scattered |=
            uses[s].count > 1 && uses[s].count <= MAX_MARKS && !uses[s].has_neighbour;
        if (uses[s].count != 1 || (route_symbols > 1 && is_route_part((uint8_t)s))) continue;
        int at = unique.count++;
        for (; at && comes_before(uses, (uint8_t)s, unique.symbols[at - 1]); at--)
            unique.symbols[at] = unique.symbols[at - 1];
        unique.symbols[at] = (uint8_t)s;
    }
    return unique;
}

static Cell use_as_end(Importer *importer, uint8_t symbol) {
    importer->symbol_uses[symbol].unknown = false;
    return importer->symbol_uses[symbol].first;
}

static bool assign_ends(Importer *importer, const SymbolText *text, const UniqueSymbols *unique) {
    Maze *maze = importer->maze;
    const bool had_start = maze->start != NO_CELL, had_goal = maze->goal_count;
    int start = 0;
    while (start < unique->count && !suggests_start(text, unique->symbols[start])) start++;
    bool guessed = start == unique->count && !had_start && unique->count > !had_goal;
    if (guessed) start = 0;
    if (had_start) start = unique->count;
    if (start < unique->count) maze->start = use_as_end(importer, unique->symbols[start]);
    for (int i = 0; !had_goal && i < unique->count; i++) {
        if (i == start) continue;
        guessed |= suggests_start(text, unique->symbols[i]) || maze->goal_count;
        if (!maze_add_goal(maze, use_as_end(importer, unique->symbols[i]), importer->error))
            return false;
    }
    if (guessed) importer->doubt = "its symbols do not show which is the start and which the goal";
    return true;
}

bool ends_from_unique_symbols(Importer *importer, const Block *block) {
    const Maze *maze = importer->maze;
    const UniqueSymbols unique = find_unique(importer->symbol_uses);
    const SymbolUse *stray = NULL;
    if (unique.count <= MAX_MARKS && !assign_ends(importer, block->text, &unique)) return false;
    const bool lacks_start = maze->start == NO_CELL && !importer->ends.has_start,
               lacks_goal = !maze->goal_count && !importer->ends.has_goal;
    if ((lacks_start || lacks_goal) && (unique.count || unique.scattered))
        importer->doubt = "its symbols do not mark both a start and a goal";
    for (const SymbolUse *s = importer->symbol_uses; s < importer->symbol_uses + SYMBOLS; s++)
        if (s->unknown && (!stray || s->first < stray->first)) stray = s;
    return !stray || fail_bad_symbol(importer, block, stray->line, stray->column);
}
