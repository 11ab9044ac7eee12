#include "reduce.h"

bool photo_reduce(const RgbImage *photo, PixelBox box, int scale, RgbImage *reduced, Error *error) {
    const int width = (box_span(box, 0) - 1) / scale + 1,
              height = (box_span(box, 1) - 1) / scale + 1;
    *reduced =
        (RgbImage){allocate((size_t)width * (size_t)height, sizeof(Rgb), error), width, height};
    Rgb *out = reduced->pixels;
    for (int top = box.from[1]; out && top < box.to[1]; top += scale) {
        for (int left = box.from[0]; left < box.to[0]; left += scale) {
            const int across = MIN(scale, box.to[0] - left), down = MIN(scale, box.to[1] - top);
            uint64_t red = 0, green = 0, blue = 0;
            for (int y = top; y < top + down; y++) {
                const Rgb *in = photo->pixels + (ptrdiff_t)y * photo->width + left;
                for (int x = 0; x < across; x++) {
                    red += in[x].red;
                    green += in[x].green;
                    blue += in[x].blue;
                }
            }
            const float share = 1 / ((float)across * (float)down);
            *out++ =
                (Rgb){(uint8_t)((float)red * share + 0.5F), (uint8_t)((float)green * share + 0.5F),
                      (uint8_t)((float)blue * share + 0.5F)};
        }
    }
    return reduced->pixels;
}

void placement_to_original(const Reduction *reduction, const Maze *maze, Placement *placement) {
    const int scale = reduction->scale;
    Slant *slant = &placement->slant;
    FloorMap *floor_map = &placement->floor_map;
    /* The straightened page has coordinates of its own, which are scaled but not moved. */
    for (int axis = 0; axis < 2; axis++)
        for (int i = 0; i < (axis ? maze->height : maze->width); i++)
            placement->centres[axis][i] = placement->centres[axis][i] * scale +
                                          (slant->size > 0 ? 0 : reduction->box.from[axis]);
    slant->centre = point_to_original(reduction, slant->centre);
    slant->origin = (Point){slant->origin.x * scale, slant->origin.y * scale};
    slant->size *= scale;
    placement->corridor *= scale;
    floor_map->scale *= scale;
    floor_map->left = floor_map->left * scale + reduction->box.from[0];
    floor_map->top = floor_map->top * scale + reduction->box.from[1];
    for (int end = 0; end < 2; end++) {
        placement->ends[end] = point_to_original(reduction, placement->ends[end]);
        placement->outer_marks[end] = point_to_original(reduction, placement->outer_marks[end]);
    }
}
