/* Picks a reader by the content, and settles the start and the goals. */
#include "reading.h"

#include <stdlib.h>
#include <string.h>

static bool find_cell(const Maze *maze, const char *what, Place place, Cell *cell, Error *error) {
    if (!maze_holds(maze, place))
        return fail(error, "the %s %d,%d%s is outside this %dx%d maze", what, place.x, place.y,
                    place.z ? " on that floor" : "", maze->width, maze->height);
    *cell = maze_cell(maze, place.x, place.y, place.z);
    return !maze_is_solid(maze, *cell) ||
           fail(error, "the %s %d,%d is inside a wall", what, place.x, place.y);
}

bool ends_apply(const Ends *ends, Maze *maze, Error *error) {
    if (ends->has_start && !find_cell(maze, "start", ends->start, &maze->start, error))
        return false;
    if (!ends->has_goal) return true;
    Cell goal;
    maze_clear_goals(maze);
    return find_cell(maze, "goal", ends->goal, &goal, error) && maze_add_goal(maze, goal, error);
}

/* Marks come first, then exactly two gaps, then the first and the last open cell. */
static bool settle_ends(Reading *reading) {
    Maze *maze = reading->maze;
    Cell start = maze_first_open(maze), goal = maze_last_open(maze);
    if (start == NO_CELL) return fail(reading->error, "no maze: it is all wall");
    if (reading->gaps.count == 2) {
        const Cell *first = reading->gaps.first, *last = reading->gaps.last;
        size_t in = first[1] < first[0];
        /* A mark in one gap leaves the other gap for the other end. */
        if (maze->start == first[!in] || maze_is_goal(maze, first[in])) in = !in;
        start = first[in];
        goal = last[!in];
    }
    if (maze->start == NO_CELL) maze->start = start;
    return (maze->goal_count || maze_add_goal(maze, goal, reading->error)) &&
           (reading->in_pixels || ends_apply(&reading->ends, maze, reading->error));
}

static void write_notice(const Reading *reading, Notice *notice) {
    const Maze *maze = reading->maze;
    PlaceText ends[] = {place_write(maze, maze->start), place_write(maze, maze->goals[0])};
    for (size_t i = 0; reading->in_pixels && i < COUNT(ends); i++) {
        const Point at = reading->extras->original->placement.ends[i];
        PRINT(ends[i].text, "%d,%d", (int)at.x, (int)at.y);
    }
    if (reading->doubt && !(reading->ends.has_start && reading->ends.has_goal))
        PRINT(notice->text,
              "%s, so it was read as going from %s to %s%s; --start and --goal say otherwise",
              reading->doubt, ends[0].text, ends[1].text,
              maze->goal_count > 1 ? " or a nearer goal" : "");
    if (reading->remark)
        PRINT_MORE(notice->text, "%s%s", *notice->text ? ". Also, " : "", reading->remark);
}

static bool read_content(Reading *reading, const char *bytes, size_t length) {
    PictureFile picture;
    Text text = {0};
    bool ok = content_decode(bytes, length, &picture, &text, reading->error);
    const char *content = text_string(&text), *json = find_json(content);
    content += strspn(content, " \t\n");
    if (ok && picture.format != NO_PICTURE) ok = read_picture(reading, &picture);
    else if (ok && json) ok = read_json(reading, text.bytes, json);
    else if (ok)
        ok = *content ? read_text(reading, text.bytes, text.length)
                      : fail(reading->error, "no maze: it is empty");
    text_free(&text);
    return ok;
}

bool board_read(const char *bytes, size_t length, const Ends *ends, const Legend *legend,
                Maze *maze, Extras *extras, Error *error) {
    Reading reading = {.maze = maze,
                       .ends = ends ? *ends : (Ends){0},
                       .legend = legend,
                       .extras = extras,
                       .error = error};
    *maze = (Maze){0};
    *extras = (Extras){0};
    if (!read_content(&reading, bytes, length) || !settle_ends(&reading) ||
        (reading.has_outside && !reading_cut_outside(&reading)))
        return false;
    write_notice(&reading, &extras->notice);
    return true;
}

void extras_free(Extras *extras) {
    pieces_free(&extras->pieces);
    free(extras->rules);
    free(extras->seed);
    free(extras->code);
    original_free(extras->original);
    *extras = (Extras){0};
}
