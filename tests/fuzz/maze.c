/* Any imported maze can be measured, and survives a round trip through each text format. Any
 * imported game gives a board or a printable error, and its code gives the same board again. */
#include "fuzz.h"

static void require_round_trip(const Maze *maze, const ExportFormat *format) {
    char *bytes = NULL;
    size_t length = 0;
    Error error;
    Draft back;
    FILE *out = open_memstream(&bytes, &length);
    require(out && maze_write(out, format, &(MazeDocument){.maze = maze}, &error) &&
            fclose(out) == 0);
    require(draft_read(bytes, length, NULL, &back, NULL, &error) && maze_same(&back.maze, maze));
    draft_free(&back);
    free(bytes);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Draft draft;
    Measures measures;
    const Maze *maze = &draft.maze;
    Error error = {.text = ""};
    if (!draft_read((const char *)data, size, NULL, &draft, NULL, &error))
        require_printable(&error);
    else if (!draft.generated && maze->size < 5000) {
        require(measure(maze, NULL, &measures, &error));
        const bool only_json = maze->floors > 1 || !maze_is_square(maze);
        for (FormatId id = only_json ? FORMAT_JSON : FORMAT_ASCII; id <= FORMAT_JSON; id++)
            if (id != FORMAT_BLOCKS || maze->tiles) require_round_trip(maze, &FORMATS[id]);
        require_valid_board(&draft);
    }
    draft_free(&draft);
    return 0;
}
