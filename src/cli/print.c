/* Printing a maze. */
#include "print.h"

bool check_not_terminal(const Output *output, const char *what, Error *error) {
    return !output->terminal ||
           fail(error, "%s is a picture, which a terminal cannot show; give -o FILE", what);
}

bool print_maze(const Output *output, const ExportFormat *format, MazeDocument document,
                Error *error) {
    if (format->is_image && !check_not_terminal(output, format->name, error)) return false;
    /* On a terminal the maze itself shows the progress as it is printed. */
    if (output->terminal) progress_clear();
    else document.observer = progress_for("Writing");
    return maze_write(output->stream, format, &document, error);
}
