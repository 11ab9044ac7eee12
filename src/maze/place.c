/* Places as text. */
#include <mazeplay/maze.h>

#include <string.h>

PlaceText place_write(const Maze *maze, Cell cell) {
    const Place at = maze_place(maze, cell);
    PlaceText text;
    PRINT(text.text, "%d,%d", at.x, at.y);
    if (maze->floors > 1) PRINT_MORE(text.text, ",%d", at.z);
    return text;
}

bool place_parse(const char *what, const char *text, Place *place, Error *error) {
    char copy[64], *rest = PRINT(copy, "%s", text);
    int *const parts[] = {&place->x, &place->y, &place->z};
    size_t count = 0;
    place->z = 0;
    bool ok = strlen(text) < sizeof copy;
    for (; ok && rest && count < COUNT(parts); count++)
        ok = parse_int(what, next_piece(&rest, ','), 0, INT32_MAX, parts[count], error);
    return (ok && !rest && count >= 2) ||
           fail(error, "%s must be X,Y or X,Y,FLOOR, each from 0, not '%.40s'", what, text);
}
