/* What rays through a wall image meet. */
#include "wall_image.h"

void wall_image_free(WallImage *image) {
    plane_free(&image->plane);
    hull_free(&image->hull);
}

bool leads_outside(const WallImage *image, Point from, double bearing) {
    const Point step = point_towards((Point){0, 0}, bearing, 0.7);
    for (Point at = from; plane_at(&image->plane, at) != WALL;
         at = (Point){at.x + step.x, at.y + step.y}) {
        if (!hull_contains(&image->hull, at)) return true;
        /* A thin diagonal wall has pixels that touch only at their corners. */
        if (plane_at(&image->plane, (Point){at.x + step.x, at.y}) == WALL) break;
    }
    return false;
}

/* Counts the thin coloured lines with a corridor before them, on a ray from just outside the hull.
 */
static int count_coloured_lines(const WallImage *image, Point from, double bearing) {
    const Point step = point_towards((Point){0, 0}, bearing, 1);
    int lines = 0, gap = 0, width = 0;
    for (int i = 0, outside = 0; outside < 5 * image->corridor; i++) {
        const Point at = {from.x + i * step.x, from.y + i * step.y};
        if (hull_contains(&image->hull, at)) continue;
        outside++;
        if (plane_at(&image->plane, at) >= FIRST_HUE) width++;
        else if (width) {
            lines += gap > image->corridor / 2 && width < 2 * image->wall + 3;
            gap = width = 0;
        } else gap++;
    }
    return lines;
}

bool has_coloured_walls_around(const WallImage *image) {
    enum { RAYS = 48 };
    int crowded = 0;
    for (int i = 0; i < RAYS; i++)
        crowded += count_coloured_lines(image, box_centre(image->box), i * FULL_TURN / RAYS) >= 2;
    return 5 * crowded > RAYS;
}
