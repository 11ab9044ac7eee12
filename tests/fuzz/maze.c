/* Whatever is read as a maze can be solved, and comes back the same from each text format. */
#include "fuzz.h"

static void require_round_trip(const Maze *maze, const Format *format) {
    char *bytes = NULL;
    size_t length = 0;
    Error error;
    Maze back;
    FILE *out = open_memstream(&bytes, &length);
    require(out && maze_write(out, format, &(Figure){.maze = maze}, &error) && fclose(out) == 0);
    require(maze_read(bytes, length, NULL, &back, &error) && back.size == maze->size &&
            back.start == maze->start && memcmp(back.cells, maze->cells, maze->size) == 0);
    maze_free(&back);
    free(bytes);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Maze maze;
    Measures measures;
    Error error = {.text = ""};
    if (!maze_read((const char *)data, size, NULL, &maze, &error)) require_plain(&error);
    else if (maze.size < 5000) {
        require(measure(&maze, NULL, &measures, &error));
        for (FormatId id = maze.floors > 1 ? FORMAT_JSON : FORMAT_ASCII; id <= FORMAT_JSON; id++)
            if (id != FORMAT_BLOCKS || maze.tiles) require_round_trip(&maze, &FORMATS[id]);
    }
    maze_free(&maze);
    return 0;
}
