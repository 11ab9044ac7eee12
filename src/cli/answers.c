#include "answers.h"

#include "print.h"

#include <mazeplay/formats/export.h>
#include <mazeplay/formats/image/decode.h>
#include <mazeplay/formats/import.h>

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

void name_with_infix(Text *name, const char *path, const char *infix) {
    const char *extension = extension_of(path), *end = extension - (*extension != '\0');
    text_addf(name, "%.*s%s%s", (int)(end - path), path, infix, end);
}

void answer_name(Text *name, const char *maze) {
    name_with_infix(name, maze, "-answer");
}

/* Returns how many bytes at the start of `answer` draw a route, or 0. Sets `*covered` to the number
 * of bytes that they replace in `maze`: 1 for a mark on the floor, 0 for an added field
 * or element. */
static size_t route_markup_length(const char *answer, const char *maze, size_t *covered) {
    static const char *const marks[] = {"*", "•", "2"};
    static const char moves[] = ",\"moves\":\"";
    *covered = 0;
    if (has_prefix(answer, moves)) {
        const char *end = strchr(answer + strlen(moves), '"');
        return end ? (size_t)(end + 1 - answer) : 0;
    }
    /* In an SVG the route is the paths that the maze's file lacks. */
    if (has_prefix(answer, "<path ")) {
        const char *end = strstr(answer, "/>\n");
        const size_t length = end ? (size_t)(end + 3 - answer) : 0;
        return strncmp(answer, maze, length) != 0 ? length : 0;
    }
    for (size_t i = 0; *maze && strchr(" .0", *maze) && i < COUNT(marks); i++)
        if (has_prefix(answer, marks[i])) return *covered = 1, strlen(marks[i]);
    return 0;
}

/* For text drawings, CSV, JSON and SVG, where the two files must differ by the route alone. */
static bool is_text_answer(const char *answer, const char *maze) {
    bool has_route = false;
    while (*answer) {
        size_t covered;
        const bool may_differ = *answer != *maze || *answer == '<';
        const size_t length = may_differ ? route_markup_length(answer, maze, &covered) : 0;
        if (!length && *answer != *maze) return false;
        has_route |= length > 0;
        answer += length ? length : 1;
        maze += length ? covered : 1;
    }
    return has_route && !*maze;
}

/* Only a PNG or a PBM has metadata, so no time is spent on decoding any other format. */
static bool read_walls(const Text *file, Bitmap *walls) {
    ImageFile picture;
    ColourStats colours;
    Error ignored;
    const bool ok = image_open(&picture, file->bytes, file->length, &ignored) &&
                    (picture.format == IMAGE_PNG || picture.format == IMAGE_PBM) &&
                    image_wall_bitmap(&picture, walls, &colours, &ignored);
    image_close(&picture);
    return ok && walls->metadata;
}

/* The metadata identifies the maze, and is the same with and without a route. The pixels would not
 * do: a route changes the palette, and the edges of the symbols that it runs under. */
static bool is_picture_answer(const Text *answer, const Text *maze) {
    Bitmap with = {0}, without = {0};
    const bool same = read_walls(answer, &with) && read_walls(maze, &without) &&
                      strcmp(with.metadata, without.metadata) == 0 && with.width == without.width &&
                      with.height == without.height;
    bitmap_free(&with);
    bitmap_free(&without);
    return same;
}

/* Returns the maze's id, which follows PDF_MAZE_KEYWORD in a PDF that mazeplay wrote, or NULL. */
static const char *pdf_maze_id(const Text *file) {
    static const char keyword[] = "/Keywords (" PDF_MAZE_KEYWORD;
    for (const char *at = file->bytes, *end = at + file->length; at < end; at += strlen(at) + 1) {
        const char *found = strstr(at, keyword);
        if (found) return found + strlen(keyword);
    }
    return NULL;
}

static bool is_pdf_answer(const Text *answer, const Text *maze) {
    const char *with = pdf_maze_id(answer), *without = pdf_maze_id(maze);
    return with && without && strncmp(with, without, strcspn(with, ")") + 1) == 0;
}

/* read_file will not do here: it records each file as an input of the command, which would then
 * refuse to replace it. */
static bool read_regular_file(const char *path, Text *content) {
    struct stat info;
    char chunk[1 << 14];
    FILE *file = stat(path, &info) == 0 && S_ISREG(info.st_mode) && info.st_size <= MAX_FILE_BYTES
                     ? fopen(path, "r")
                     : NULL;
    if (!file) return false;
    for (size_t got; (got = fread(chunk, 1, sizeof chunk, file));) text_append(content, chunk, got);
    const bool complete = !ferror(file);
    return fclose(file) == 0 && complete && content->length && !content->failed;
}

bool is_answer_file(const char *answer, const char *maze) {
    Text with = {0}, without = {0};
    const bool answers =
        read_regular_file(answer, &with) && read_regular_file(maze, &without) &&
        (is_pdf_answer(&with, &without) || is_picture_answer(&with, &without) ||
         (strlen(with.bytes) == with.length && is_text_answer(with.bytes, without.bytes)));
    text_free(&with);
    text_free(&without);
    return answers;
}
