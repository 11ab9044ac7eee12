/* Picks a reader by the content. */
#include "reading.h"

#include <stdlib.h>
#include <string.h>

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
    if (!read_content(&reading, bytes, length) || !reading_settle_ends(&reading) ||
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
