/* Imports a maze: picks the reader by the content, completes the ends and writes the notice. */
#include "importer.h"

#include <stdlib.h>
#include <string.h>

static void write_notice(const Importer *importer, Notice *notice) {
    const Maze *maze = importer->maze;
    PlaceText ends[] = {place_write(maze, maze->start), place_write(maze, maze->goals[0])};
    for (size_t i = 0; importer->in_pixels && i < COUNT(ends); i++) {
        const Point at = importer->info->picture->placement.ends[i];
        PRINT(ends[i].text, "%d,%d", (int)at.x, (int)at.y);
    }
    if (importer->doubt && !(importer->ends.has_start && importer->ends.has_goal))
        PRINT(notice->text,
              "%s, so it was read as going from %s to %s%s; --start and --goal say otherwise",
              importer->doubt, ends[0].text, ends[1].text,
              maze->goal_count > 1 ? " or a nearer goal" : "");
    if (importer->warning)
        PRINT_MORE(notice->text, "%s%s", *notice->text ? ". Also, " : "", importer->warning);
}

static bool read_content(Importer *importer, const char *bytes, size_t length) {
    ImageFile picture;
    Text text = {0};
    bool ok = content_decode(bytes, length, &picture, &text, importer->error);
    const char *content = text_string(&text), *json = find_json(content);
    content += strspn(content, " \t\n");
    if (ok && picture.format != NOT_AN_IMAGE) ok = read_picture(importer, &picture);
    else if (ok && json) ok = read_json(importer, text.bytes, json);
    else if (ok)
        ok = *content ? read_text(importer, text.bytes, text.length)
                      : fail(importer->error, "no maze: it is empty");
    text_free(&text);
    return ok;
}

bool board_import(const char *bytes, size_t length, const Ends *ends, const Legend *legend,
                  Maze *maze, ImportInfo *info, Error *error) {
    Importer importer = {.maze = maze,
                         .ends = ends ? *ends : (Ends){0},
                         .legend = legend,
                         .info = info,
                         .error = error};
    *maze = (Maze){0};
    *info = (ImportInfo){0};
    if (!read_content(&importer, bytes, length) || !importer_complete_ends(&importer) ||
        (importer.has_outside && !importer_remove_outside(&importer)))
        return false;
    write_notice(&importer, &info->notice);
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
