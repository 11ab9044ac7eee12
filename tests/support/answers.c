#include "answers.h"

#include "encoders.h"

#include <mazeplay/formats/import/source_picture.h>

#include <unistd.h>

static double distance_to(const Polyline *line, Point at) {
    double nearest = point_distance(line->points[0], at);
    for (size_t i = 1; i < line->count; i++) {
        const Point from = line->points[i - 1], to = line->points[i];
        const int steps = (int)point_distance(from, to) + 1;
        for (int step = 1; step <= steps; step++)
            nearest =
                fmin(nearest, point_distance(at, point_between(from, to, (double)step / steps)));
    }
    return nearest;
}

static bool is_on_the_floor(const FloorMap *map, Point at) {
    const int x = (int)floor((at.x - map->left) / map->scale),
              y = (int)floor((at.y - map->top) / map->scale);
    return x >= 0 && y >= 0 && x < map->clearance.width && y < map->clearance.height &&
           map->clearance.pixels[y * map->clearance.width + x];
}

static Answer judge_route(const Draft *draft, const Placement *placement, const Polyline *points,
                          double tolerance) {
    Solution solution;
    Polyline line = {0};
    MUST(solve(SHORTEST_ROUTE, &draft->maze, draft->maze.start, NULL, &solution, &error));
    bool passes = solution.verdict == SOLVED;
    if (passes) MUST(polyline_from_route(placement, &draft->maze, &solution.route, &line, &error));
    for (size_t i = 0; passes && i < points->count; i++)
        passes = distance_to(&line, points->points[i]) <= tolerance;
    for (size_t i = 0; passes && has_no_grid(placement) && i < line.count; i++)
        passes = is_on_the_floor(&placement->floor_map, line.points[i]);
    free(line.points);
    route_free(&solution.route);
    return solution.verdict != SOLVED ? SAID_NO_ROUTE : passes ? RIGHT : WRONG;
}

Answer answer_of(const Text *file, const Ends *ends, const Polyline *points, double tolerance) {
    Draft draft;
    ReadDetails details;
    Answer answer = ASKED;
    if (draft_read(file->bytes, file->length, ends, &draft, &details, &error))
        answer = judge_route(&draft, &details.picture->placement, points, tolerance);
    else REQUIRE(error.kind == ERROR_UNCLEAR, "%s", error.text);
    draft_free(&draft);
    source_picture_free(details.picture);
    return answer;
}

Answer card_answer(const Card *card, const Ends *ends) {
    Text file = as_jpeg(&card->image, (JpegOptions){.quality = 85});
    const Answer answer = answer_of(&file, ends, &card->route, 0.7 * card->pitch);
    text_free(&file);
    return answer;
}

Answer sample_answer(const char *path, char *text, double tolerance) {
    enum { MAX_POINTS = 16 };
    Text file = get_file(path);
    ImageFile picture;
    Point points[MAX_POINTS];
    Polyline line = {points, .count = 0};
    MUST(image_open(&picture, file.bytes, file.length, &error) &&
         image_load_rgb(&picture, MAX_RGB_PIXELS, &error));
    const int width = picture.rgb.width, height = picture.rgb.height;
    for (char *rest = text; *rest && line.count < MAX_POINTS;) {
        const double x = strtod(rest, &rest), y = strtod(rest + 1, &rest);
        points[line.count++] = (Point){x * width, y * height};
    }
    const Answer answer = answer_of(&file, NULL, &line, tolerance * MAX(width, height));
    if (answer != RIGHT) fprintf(stderr, "%s: %s\n", path, answer == ASKED ? error.text : "wrong");
    image_close(&picture);
    text_free(&file);
    return answer;
}

bool try_real_photos(int counts[ANSWERS]) {
    if (access(REAL_PHOTOS "/expected.tsv", R_OK) != 0) return false;
    Text table = get_file(REAL_PHOTOS "/expected.tsv");
    char *rest = strchr(table.bytes, '\n') + 1;
    for (char *row; rest && *(row = split_field(&rest, '\n'));) {
        const char *name = split_field(&row, '\t');
        const double tolerance = strtod(split_field(&row, '\t'), NULL);
        counts[sample_answer(path_in(REAL_PHOTOS, name), split_field(&row, '\t'), tolerance)]++;
    }
    text_free(&table);
    return true;
}
