/* The start and the goals of a maze that has been read. */
#include "importer.h"

static bool is_in_gap(const Maze *maze, const Gaps *gaps, size_t gap, Cell cell) {
    if (cell == NO_CELL) return false;
    const Place first = maze_place(maze, gaps->first[gap]),
                last = maze_place(maze, gaps->last[gap]), at = maze_place(maze, cell);
    return place_distance(first, at) + place_distance(at, last) == place_distance(first, last);
}

/* A grid of tiles with no wall round it is open in many places, and none is a way in. */
static bool has_outer_wall(const Maze *maze, const Gaps *gaps) {
    return !maze->tiles ||
           2 * (gaps->bottom_cells + gaps->other_cells) <= (uint32_t)(maze->width + maze->height);
}

typedef enum { FROM_GAPS, FROM_CORNERS, UNCLEAR } Evidence;

/* Fills in whichever of the two is NO_CELL. Where that is unclear, it takes the corners. */
static Evidence complete_ends(const Maze *maze, const Gaps *gaps, Cell *start, Cell *goal) {
    const Cell known = *start == NO_CELL ? *goal : *start;
    Cell way_in = maze_first_open(maze), way_out = maze_last_open(maze);
    Evidence evidence = gaps->count && has_outer_wall(maze, gaps) ? UNCLEAR : FROM_CORNERS;
    if (gaps->count == 2) {
        size_t in = gaps->first[1] < gaps->first[0];
        /* An end in one gap leaves the other gap for the other end. */
        if (is_in_gap(maze, gaps, !in, *start) || is_in_gap(maze, gaps, in, *goal)) in = !in;
        way_in = gaps->first[in];
        way_out = gaps->last[!in];
        evidence = FROM_GAPS;
    } else if (evidence == UNCLEAR && gaps->count == 1 && known != NO_CELL &&
               !is_in_gap(maze, gaps, 0, known)) {
        way_in = way_out = gaps->first[0];
        evidence = FROM_GAPS;
    }
    if (*start == NO_CELL) *start = way_in;
    if (*goal == NO_CELL) *goal = way_out;
    return evidence;
}

bool default_ends(const Maze *maze, Cell *start, Cell *goal) {
    const Gaps gaps = maze->tiles ? tiles_gaps(maze) : (Gaps){0};
    *start = *goal = NO_CELL;
    return complete_ends(maze, &gaps, start, goal) != UNCLEAR;
}

static void describe_gaps(const Maze *maze, const Gaps *gaps, char *text, size_t size) {
    const uint32_t named = MIN(gaps->count, MAX_LISTED_GAPS);
    print_to(text, size, "its outer wall has %u opening%s, at", (unsigned)gaps->count,
             plural(gaps->count));
    for (uint32_t i = 0; i < named; i++)
        print_more(text, size, "%s %s", i ? " and" : "", place_write(maze, gaps->first[i]).text);
    if (named < gaps->count) print_more(text, size, " and elsewhere");
}

bool importer_complete_ends(Importer *reading) {
    Maze *maze = reading->maze;
    if (maze_first_open(maze) == NO_CELL) return fail(reading->error, "no maze: it is all wall");
    if (!reading->in_pixels && !ends_apply(&reading->ends, maze, reading->error)) return false;
    const bool has_start = maze->start != NO_CELL, has_goal = maze->goal_count;
    if (has_start && has_goal) return true;
    Cell goal = has_goal ? maze->goals[0] : NO_CELL;
    const Evidence evidence = complete_ends(maze, &reading->gaps, &maze->start, &goal);
    if (evidence == UNCLEAR) {
        describe_gaps(maze, &reading->gaps, reading->gap_text, sizeof reading->gap_text);
        reading->doubt = reading->gap_text;
    }
    if (evidence != FROM_GAPS && reading->doubt && !reading->ends.may_guess)
        return fail(reading->error, "%s unclear: %s; give %s",
                    has_start  ? "the goal is"
                    : has_goal ? "the start is"
                               : "the start and the goal are",
                    reading->doubt,
                    has_start  ? "--goal X,Y"
                    : has_goal ? "--start X,Y"
                               : "--start X,Y and --goal X,Y");
    return has_goal || maze_add_goal(maze, goal, reading->error);
}
