/* Whatever the scanner finds in a photo can be solved and drawn on it, and with no grid the route
 * never leaves the floor. A mutated file seldom decodes, so the input is the picture itself: three
 * bytes for its scale, its lean and its waves, and then lines with a character for each square. */
#include "fuzz.h"

#include <mazeplay/formats/export/overlay.h>

enum { HEADER = 3, MOST_SQUARES = 40, MARGIN = 6 };

static Rgb tint_of(uint8_t square) {
    if (square == '#' || square <= ' ')
        return square == '#' ? (Rgb){0, 0, 0} : (Rgb){255, 255, 255};
    if (square == 'S' || square == 'G') return square == 'S' ? (Rgb){0, 180, 0} : (Rgb){220, 0, 0};
    return square & 0x80 ? (Rgb){square << 1 & 0xc0, square << 3 & 0xc0, square << 5 & 0xc0}
                         : (Rgb){2 * square & 0xff, 2 * square & 0xff, 2 * square & 0xff};
}

/* With a high bit in the first byte every other square is thin. */
static int square_at(const uint8_t *data, double at) {
    const int room = 1 + data[0] % 8, wall = data[0] & 0x80 ? 1 : room, pixel = (int)at;
    return at < 0 ? MOST_SQUARES : pixel / (wall + room) * 2 + (pixel % (wall + room) >= wall);
}

static RgbImage paint(const uint8_t *data, size_t size) {
    uint8_t squares[MOST_SQUARES][MOST_SQUARES] = {{0}};
    int counts[2] = {1, 1};
    Error error;
    for (size_t i = HEADER, x = 0; i < size && counts[1] <= MOST_SQUARES; i++) {
        if (data[i] == '\n') x = 0;
        else if (x < MOST_SQUARES) squares[counts[1] - 1][x++] = data[i];
        counts[0] = MAX(counts[0], (int)x);
        counts[1] += data[i] == '\n';
    }
    const int scale = 1 + data[0] % 8, margin = data[0] & 0x40 ? 0 : MARGIN;
    RgbImage photo = {NULL, counts[0] * scale + 2 * margin, counts[1] * scale + 2 * margin};
    require(
        (photo.pixels = allocate((size_t)photo.width * (size_t)photo.height, sizeof(Rgb), &error)));
    for (int y = 0; y < photo.height; y++) {
        const double wave = data[2] / 40.0 * sin(y / 5.0), lean = (int8_t)data[1] / 400.0;
        for (int x = 0; x < photo.width; x++) {
            const int column = square_at(data, x - margin + wave - lean * y),
                      row = square_at(data, y - margin + lean * x);
            photo.pixels[y * photo.width + x] =
                tint_of(MAX(column, row) < MOST_SQUARES ? squares[row][column] : 0);
        }
    }
    return photo;
}

static void require_on_the_floor(const ScanResult *finding, const Route *route) {
    const FloorMap *ground = &finding->placement.floor_map;
    Place at = {(int)floor(finding->placement.ends[0].x), (int)floor(finding->placement.ends[0].y),
                0};
    Polyline thread;
    Route moves = {0};
    Error error;
    require(polyline_from_route(&finding->placement, &finding->maze, route, &thread, &error) &&
            polyline_to_moves(&thread, &moves, &error));
    for (size_t i = 0; i < moves.length; i++) {
        at = place_beside(at, moves.moves[i]);
        require(ground->clearance
                    .pixels[(at.y - ground->top) / ground->scale * ground->clearance.width +
                            (at.x - ground->left) / ground->scale]);
    }
    free(thread.points);
    route_free(&moves);
}

static void require_answer(ScanResult *finding, RgbImage *photo) {
    Maze *maze = &finding->maze;
    Solution solution;
    Error error;
    FILE *out = fopen("/dev/null", "w");
    if (maze->start == NO_CELL) maze->start = maze_first_open(maze);
    require(out && (maze->goal_count || maze_add_goal(maze, maze_last_open(maze), &error)));
    require(!maze_is_solid(maze, maze->start) && !maze_is_solid(maze, maze->goals[0]));
    require(solve(SHORTEST_ROUTE, maze, maze->start, NULL, &solution, &error));
    const Route *route = solution.verdict == SOLVED ? &solution.route : NULL;
    if (route && has_no_grid(&finding->placement)) require_on_the_floor(finding, route);
    require(write_overlay(out, photo, &finding->placement,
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
                       false};
    ScanResult finding;
    Error error = {.text = ""};
    if (scan_photo(&photo, &ends, &finding, &error)) require_answer(&finding, &photo);
    else require_printable(&error);
    scan_result_free(&finding);
    free(photo.pixels);
    return 0;
}
