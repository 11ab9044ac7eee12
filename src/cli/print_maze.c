/* print_maze: writes a maze to its output, or shows it in the terminal. */
#include "print.h"
#include "show_png.h"

#include <mazeplay/formats/export/tileset.h>

#include <sys/stat.h>

static bool write_png(FILE *out, const void *document, Error *error) {
    const bool ok = maze_write(out, &FORMATS[FORMAT_PNG], document, error);
    progress_clear();
    return ok;
}

static bool show_maze(MazeDocument document, Error *error) {
    enum { MAX_SHOWN_CELLS = 250000 };
    document.observer = progress_for("Drawing");
    return maze_cell_count(document.maze) <= MAX_SHOWN_CELLS ? show_png(write_png, &document, error)
                                                             : fail(error, TOO_LARGE_TO_SHOW);
}

static bool write_tileset(const char *path, Error *error) {
    Text png = {0};
    Output output;
    bool ok = tileset_write(&png, error) && result_open(&output, path, error);
    if (ok) fwrite(png.bytes, 1, png.length, output.stream);
    text_free(&png);
    return ok && result_close(&output, true, error);
}

/* A tileset that is there already may have been repainted, so it is kept. */
static bool add_tileset(const Output *map, Error *error) {
    Text path = {0};
    struct stat info;
    if (!map->temporary) {
        if (fflush(map->stream) == 0 && !ferror(map->stream))
            print_message("the map needs " TILESET_FILE " beside it, which -o FILE writes too");
        return true;
    }
    text_addf(&path, "%.*s" TILESET_FILE, (int)(file_name_of(map->name) - map->name), map->name);
    const bool ok =
        text_ok(&path, error) && (lstat(path.bytes, &info) == 0 || is_pending(path.bytes) ||
                                  write_tileset(path.bytes, error));
    text_free(&path);
    return ok;
}

bool print_maze(const Args *args, const Output *output, const ExportFormat *format,
                MazeDocument document, Error *error) {
    document.paper = args->paper;
    document.picture = args->picture;
    document.hides_code = args->values[OPT_NO_CODE];
    if (format == &FORMATS[FORMAT_PNG] && shows_pictures(args)) return show_maze(document, error);
    if (format->is_image && !check_not_terminal(output, format->name, error)) return false;
    /* On a terminal the maze itself shows the progress as it is printed. */
    if (output->terminal) progress_clear();
    else document.observer = progress_for("Writing");
    return maze_write(output->stream, format, &document, error) &&
           (format != &FORMATS[FORMAT_TMX] || add_tileset(output, error));
}
