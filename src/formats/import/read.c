/* Picks a reader by the content. */
#include "importer.h"

#include <stdlib.h>
#include <string.h>

static void write_notice(const Importer *reading, Notice *notice) {
    const Maze *maze = reading->maze;
    PlaceText ends[] = {place_write(maze, maze->start), place_write(maze, maze->goals[0])};
    for (size_t i = 0; reading->in_pixels && i < COUNT(ends); i++) {
        const Point at = reading->info->picture->placement.ends[i];
        PRINT(ends[i].text, "%d,%d", (int)at.x, (int)at.y);
    }
    if (reading->doubt && !(reading->ends.has_start && reading->ends.has_goal))
        PRINT(notice->text,
              "%s, so it was read as going from %s to %s%s; --start and --goal say otherwise",
              reading->doubt, ends[0].text, ends[1].text,
              maze->goal_count > 1 ? " or a nearer goal" : "");
    if (reading->warning)
        PRINT_MORE(notice->text, "%s%s", *notice->text ? ". Also, " : "", reading->warning);
}

static bool read_content(Importer *reading, const char *bytes, size_t length) {
    ImageFile picture;
    Text text = {0};
    bool ok = content_decode(bytes, length, &picture, &text, reading->error);
    const char *content = text_string(&text), *json = find_json(content);
    content += strspn(content, " \t\n");
    if (ok && picture.format != NOT_AN_IMAGE) ok = read_picture(reading, &picture);
    else if (ok && json) ok = read_json(reading, text.bytes, json);
    else if (ok)
        ok = *content ? read_text(reading, text.bytes, text.length)
                      : fail(reading->error, "no maze: it is empty");
    text_free(&text);
    return ok;
}

bool board_import(const char *bytes, size_t length, const Ends *ends, const Legend *legend,
                  Maze *maze, ImportInfo *info, Error *error) {
    Importer reading = {.maze = maze,
                        .ends = ends ? *ends : (Ends){0},
                        .legend = legend,
                        .info = info,
                        .error = error};
    *maze = (Maze){0};
    *info = (ImportInfo){0};
    if (!read_content(&reading, bytes, length) || !importer_complete_ends(&reading) ||
        (reading.has_outside && !importer_remove_outside(&reading)))
        return false;
    write_notice(&reading, &info->notice);
    return true;
}

void import_info_free(ImportInfo *info) {
    pieces_free(&info->pieces);
    free(info->rules);
    free(info->seed);
    free(info->code);
    source_picture_free(info->picture);
    *info = (ImportInfo){0};
}
