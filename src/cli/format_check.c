/* What each format can hold. A file that lacked part of its game would pass for another game. */
#include "loaded_game.h"

static bool check_csv(const MazeDocument *document, bool with_route, Error *error) {
    const Maze *maze = document->maze;
    if (document->game && !equals_nocase(document->game->rules, "none"))
        return fail(error, "csv cannot hold the rules %s; use json", document->game->rules);
    if (maze->floors > 1) return fail(error, "csv cannot hold stairs; use json");
    /* A route shows its own ends. */
    if (with_route) return true;
    Cell start, goal;
    if (!default_ends(maze, &start, &goal))
        return fail(error, "csv cannot hold this start and goal; use json");
    if (maze->start == start && maze->goal_count == 1 && *maze->goals == goal) return true;
    return fail(error,
                "csv cannot hold this start and goal; use json, or for the walls alone convert "
                "with --start %s --goal %s",
                place_write(maze, start).text, place_write(maze, goal).text);
}

/* As tiles, the cells of a maze of walls lie two steps apart. That changes any game in which a move
 * slides, jumps or is answered by another. */
static bool check_as_tiles(const ExportFormat *format, const Board *board, Error *error) {
    return board->maze.tiles || !(board->puzzle || board->dynamic) ||
           fail(error, "%s turns walls into tiles, and cannot hold the rules %s; use %s",
                format->name, rules_write(&board->rules).text, format->is_image ? "png" : "ascii");
}

bool check_format_holds(const ExportFormat *format, const LoadedGame *loaded, bool with_route,
                        Error *error) {
    switch (format - FORMATS) {
    case FORMAT_CSV: return check_csv(&loaded->document, with_route, error);
    case FORMAT_BLOCKS:
    case FORMAT_PBM: return !loaded->game || check_as_tiles(format, &loaded->game->board, error);
    case FORMAT_CHECKSUM:
    case FORMAT_CODE:
        return !with_route || fail(error, "%s cannot hold a route; use json", format->name);
    default: return true;
    }
}
