/* Refuses a format that cannot hold all of a game, since the file would read back as
 * another game. */
#include "loaded_game.h"

static bool check_walls_alone(const ExportFormat *format, const MazeDocument *document,
                              Error *error) {
    if (document->game && !equals_nocase(document->game->rules, "none"))
        return fail(error, "%s cannot hold the rules %s; use json", format->name,
                    document->game->rules);
    return document->maze->floors == 1 ||
           fail(error, "%s cannot hold stairs; use json", format->name);
}

static bool check_no_route(const ExportFormat *format, bool with_route, Error *error) {
    return !with_route || fail(error, "%s cannot hold a route; use json", format->name);
}

static bool check_csv_ends(const Maze *maze, bool with_route, Error *error) {
    /* A drawn route shows where the start and the goal are. */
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

/* When a maze of walls is written as tiles, neighbouring cells end up two steps apart. That changes
 * any game in which a move slides or jumps, or in which the board moves in reply. */
static bool check_as_tiles(const ExportFormat *format, const Board *board, Error *error) {
    return board->maze.tiles || !(board->puzzle || board->dynamic) ||
           fail(error, "%s turns walls into tiles, and cannot hold the rules %s; use %s",
                format->name, rules_write(&board->rules).text, format->is_image ? "png" : "ascii");
}

bool check_format_holds(const ExportFormat *format, const LoadedGame *loaded, bool with_route,
                        Error *error) {
    /* maze_write refuses these, with the reason. */
    if (format->needs_squares && !maze_is_square(loaded->document.maze)) return true;
    switch (format - FORMATS) {
    case FORMAT_CSV:
        return check_walls_alone(format, &loaded->document, error) &&
               check_csv_ends(loaded->document.maze, with_route, error);
    case FORMAT_STL:
        return check_walls_alone(format, &loaded->document, error) &&
               check_no_route(format, with_route, error);
    case FORMAT_BLOCKS:
    case FORMAT_PBM: return !loaded->game || check_as_tiles(format, &loaded->game->board, error);
    case FORMAT_CHECKSUM:
    case FORMAT_CODE:
    case FORMAT_TMX: return check_no_route(format, with_route, error);
    default: return true;
    }
}
