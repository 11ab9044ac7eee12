/* Chooses the start and the goal of an imported maze where the file does not mark them. */
#include "importer.h"

static bool is_in_gap(const Maze *maze, const Gaps *gaps, size_t gap, Cell cell) {
    if (cell == NO_CELL) return false;
    const Place first = maze_place(maze, gaps->first[gap]),
                last = maze_place(maze, gaps->last[gap]), at = maze_place(maze, cell);
    return place_distance(first, at) + place_distance(at, last) == place_distance(first, last);
}

/* A tile maze with no outer wall is open in many places, and none of those is an entrance. */
static bool has_outer_wall(const Maze *maze, const Gaps *gaps) {
    return !maze->tiles ||
           2 * (gaps->bottom_cells + gaps->other_cells) <= (uint32_t)(maze->width + maze->height);
}

typedef enum { FROM_GAPS, FROM_CORNERS, UNCLEAR } EndsSource;

/* Fills in whichever of start and goal is NO_CELL. If the gaps leave that unclear, it uses the
 * first and the last open cell. */
static EndsSource complete_ends(const Maze *maze, const Gaps *gaps, Cell *start, Cell *goal) {
    const Cell known = *start == NO_CELL ? *goal : *start;
    Cell entrance = maze_first_open(maze), exit_cell = maze_last_open(maze);
    EndsSource source = gaps->count && has_outer_wall(maze, gaps) ? UNCLEAR : FROM_CORNERS;
    /* The way into a polar maze leads from its rim to its middle. */
    if (maze->grid == GRID_POLAR) {
        entrance = maze_last_open(maze);
        exit_cell = maze_first_open(maze);
    } else if (gaps->count == 2) {
        size_t in = gaps->first[1] < gaps->first[0];
        /* If a known end lies in one gap, the other end goes in the other gap. */
        if (is_in_gap(maze, gaps, !in, *start) || is_in_gap(maze, gaps, in, *goal)) in = !in;
        entrance = gaps->first[in];
        exit_cell = gaps->last[!in];
        source = FROM_GAPS;
    } else if (source == UNCLEAR && gaps->count == 1 && known != NO_CELL &&
               !is_in_gap(maze, gaps, 0, known)) {
        entrance = exit_cell = gaps->first[0];
        source = FROM_GAPS;
    }
    if (*start == NO_CELL) *start = entrance;
    if (*goal == NO_CELL) *goal = exit_cell;
    return source;
}

bool default_ends(const Maze *maze, Cell *start, Cell *goal) {
    const Gaps gaps = maze->tiles ? tiles_gaps(maze) : (Gaps){0};
    *start = *goal = NO_CELL;
    return complete_ends(maze, &gaps, start, goal) != UNCLEAR;
}

static void describe_gaps(const Maze *maze, const Gaps *gaps, char *text, size_t size) {
    const uint32_t listed = MIN(gaps->count, MAX_LISTED_GAPS);
    print_to(text, size, "its outer wall has %u opening%s, at", (unsigned)gaps->count,
             plural(gaps->count));
    for (uint32_t i = 0; i < listed; i++)
        print_more(text, size, "%s %s", i ? " and" : "", place_write(maze, gaps->first[i]).text);
    if (listed < gaps->count) print_more(text, size, " and elsewhere");
}

bool importer_complete_ends(Importer *importer) {
    Maze *maze = importer->maze;
    Error *error = importer->error;
    if (maze_first_open(maze) == NO_CELL) return fail(error, "no maze: it is all wall");
    if (!ends_apply(&importer->ends, maze, error)) return false;
    const bool has_start = maze->start != NO_CELL, has_goal = maze->goal_count;
    if (has_start && has_goal) return true;
    Cell goal = has_goal ? maze->goals[0] : NO_CELL;
    const EndsSource source = complete_ends(maze, &importer->gaps, &maze->start, &goal);
    if (source == UNCLEAR) {
        describe_gaps(maze, &importer->gaps, importer->gap_text, sizeof importer->gap_text);
        importer->doubt = importer->gap_text;
    }
    if (source != FROM_GAPS && importer->doubt && !importer->ends.may_guess) {
        if (has_start)
            return fail(error, "the goal is unclear: %s; give --goal X,Y", importer->doubt);
        if (has_goal)
            return fail(error, "the start is unclear: %s; give --start X,Y", importer->doubt);
        return fail(error,
                    "the start and the goal are unclear: %s; give --start X,Y and --goal X,Y",
                    importer->doubt);
    }
    return has_goal || maze_add_goal(maze, goal, error);
}
