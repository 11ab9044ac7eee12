/* Checks that any maze that the scanner finds can be solved and drawn on its photo, and that with
 * no grid the route stays on the floor. A mutated image file seldom decodes, so the input describes
 * the picture directly: three bytes for its scale, tilt and waviness, then lines with a character
 * for each square. */
#include "fuzz.h"

#include <mazeplay/formats/export/overlay.h>

enum { HEADER = 3, MAX_SQUARES = 40, MARGIN = 6 };

static Rgb colour_of(uint8_t square) {
    if (square == '#' || square <= ' ')
        return square == '#' ? (Rgb){0, 0, 0} : (Rgb){255, 255, 255};
    if (square == 'S' || square == 'G') return square == 'S' ? (Rgb){0, 180, 0} : (Rgb){220, 0, 0};
    return square & 0x80 ? (Rgb){square << 1 & 0xc0, square << 3 & 0xc0, square << 5 & 0xc0}
                         : (Rgb){2 * square & 0xff, 2 * square & 0xff, 2 * square & 0xff};
}

/* Maps a pixel coordinate to a square. If the first byte's high bit is set, every other square is
 * thin. */
static int square_at(const uint8_t *data, double at) {
    const int corridor = 1 + data[0] % 8, wall = data[0] & 0x80 ? 1 : corridor, pixel = (int)at;
    return at < 0 ? MAX_SQUARES
                  : pixel / (wall + corridor) * 2 + (pixel % (wall + corridor) >= wall);
}

static RgbImage paint(const uint8_t *data, size_t size) {
    uint8_t squares[MAX_SQUARES][MAX_SQUARES] = {{0}};
    int counts[2] = {1, 1};
    Error error;
    for (size_t i = HEADER, x = 0; i < size && counts[1] <= MAX_SQUARES; i++) {
        if (data[i] == '\n') x = 0;
        else if (x < MAX_SQUARES) squares[counts[1] - 1][x++] = data[i];
        counts[0] = MAX(counts[0], (int)x);
        counts[1] += data[i] == '\n';
    }
    const int scale = 1 + data[0] % 8, margin = data[0] & 0x40 ? 0 : MARGIN;
    RgbImage photo = {NULL, counts[0] * scale + 2 * margin, counts[1] * scale + 2 * margin};
    require(
        (photo.pixels = allocate((size_t)photo.width * (size_t)photo.height, sizeof(Rgb), &error)));
    for (int y = 0; y < photo.height; y++) {
        const double wave = data[2] / 40.0 * sin(y / 5.0), tilt = (int8_t)data[1] / 400.0;
        for (int x = 0; x < photo.width; x++) {
            const int column = square_at(data, x - margin + wave - tilt * y),
                      row = square_at(data, y - margin + tilt * x);
            photo.pixels[y * photo.width + x] =
                colour_of(MAX(column, row) < MAX_SQUARES ? squares[row][column] : 0);
        }
    }
    return photo;
}

static void require_on_the_floor(const ScanResult *result, const Route *route) {
    const FloorMap *floor_map = &result->placement.floor_map;
    Place at = {(int)floor(result->placement.ends[0].x), (int)floor(result->placement.ends[0].y),
                0};
    Polyline line;
    Route moves = {0};
    Error error;
    require(polyline_from_route(&result->placement, &result->maze, route, &line, &error) &&
            polyline_to_moves(&line, &moves, &error));
    for (size_t i = 0; i < moves.length; i++) {
        at = place_beside(at, moves.moves[i]);
        require(floor_map->clearance.pixels[(at.y - floor_map->top) / floor_map->scale *
                                                floor_map->clearance.width +
                                            (at.x - floor_map->left) / floor_map->scale]);
    }
    free(line.points);
    route_free(&moves);
}

static void require_answer(ScanResult *result, RgbImage *photo) {
    Maze *maze = &result->maze;
    Solution solution;
    Error error;
    FILE *out = fopen("/dev/null", "w");
    if (maze->start == NO_CELL) maze->start = maze_first_open(maze);
    require(out && (maze->goal_count || maze_add_goal(maze, maze_last_open(maze), &error)));
    require(!maze_is_solid(maze, maze->start) && !maze_is_solid(maze, maze->goals[0]));
    require(solve(SHORTEST_ROUTE, maze, maze->start, NULL, &solution, &error));
    const Route *route = solution.verdict == SOLVED ? &solution.route : NULL;
    if (route && has_no_grid(&result->placement)) require_on_the_floor(result, route);
    require(write_overlay(out, photo, &result->placement,
                          &(MazeDocument){.maze = maze, .route = route}, &error) &&
            fclose(out) == 0);
    route_free(&solution.route);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size < HEADER) return 0;
    RgbImage photo = paint(data, size);
    const Ends ends = {data[0] & 0x20,
                       data[0] & 0x10,
                       {data[size - 1], data[size - 2], 0},
                       {data[size - 3], data[size - 1], 0},
                       .in_pixels = data[1] & 1,
                       .has_crop = data[0] & 0x08 && data[2] & 1,
                       .crop = {{data[size - 2] / 8, data[size - 3] / 8, 0},
                                {data[size - 1] * 2, data[size - 2] * 2, 0}}};
    ScanResult result;
    Error error = {.text = ""};
    if (scan_photo(&photo, &ends, &result, &error)) require_answer(&result, &photo);
    else require_printable(&error);
    scan_result_free(&result);
    free(photo.pixels);
    return 0;
}
