/* Checks that a code that parses has a canonical spelling and gives a solvable maze. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Text text = {0};
    Recipe recipe, again;
    Error error = {.text = ""};
    text_append(&text, (const char *)data, size);
    if (!code_parse(text_string(&text), &recipe, &error)) require_printable(&error);
    else {
        const Code code = code_write(&recipe);
        Maze maze = {0};
        Measures measures;
        require(code_parse(code.text, &again, &error) &&
                strcmp(code_write(&again).text, code.text) == 0);
        if (is_small(&recipe) && generate(&recipe, NULL, &maze, &error))
            require(measure(&maze, NULL, &measures, &error) && measures.solved &&
                    (measures.perfect || recipe_has_loops(&recipe)));
        /* Whether a shape or rooms fit shows only during generation, so those may fail. */
        else require(!is_small(&recipe) || recipe.rooms || recipe_is_shaped(&recipe));
        maze_free(&maze);
    }
    text_free(&text);
    return 0;
}
