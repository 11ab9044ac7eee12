/* Which part of a photograph is in view, and scaling that part to dots. */
#include <mazeplay/ui/view/photo.h>

#include <stdlib.h>

uint32_t mean_colour(const RgbImage *image, double left, double top, double side) {
    double red = 0, green = 0, blue = 0, total = 0;
    for (int y = (int)top; y < top + side && y < image->height; y++) {
        const Rgb *row = image->pixels + (size_t)y * (size_t)image->width;
        const double height = MIN(y + 1, top + side) - MAX(y, top);
        for (int x = (int)left; x < left + side && x < image->width; x++) {
            const double share = height * (MIN(x + 1, left + side) - MAX(x, left));
            red += share * row[x].red;
            green += share * row[x].green;
            blue += share * row[x].blue;
            total += share;
        }
    }
    return rgb_pack((Rgb){(uint8_t)(red / total + 0.5), (uint8_t)(green / total + 0.5),
                          (uint8_t)(blue / total + 0.5)});
}

double photo_view_magnification(const PhotoView *view) {
    return exp2(view->zoom / 2.0);
}

static double scale_for_zoom(const PhotoView *view) {
    return fmax((double)view->image->width / view->frame.width,
                (double)view->image->height / view->frame.height) /
           photo_view_magnification(view);
}

/* Along one axis. The gap beside the photograph may be as wide on the screen as it is with no
 * zoom. That centres the whole photograph, and lets zooming in keep any place where it is. */
static double limit_corner(const PhotoView *view, double corner, int dots, int size) {
    const double visible = dots * view->frame.scale,
                 gap = (visible - size / photo_view_magnification(view)) / 2;
    return fmax(-gap, fmin(corner, size + gap - visible));
}

static void move_corner(PhotoView *view, Point corner) {
    PhotoFrame *frame = &view->frame;
    frame->corner = (Point){limit_corner(view, corner.x, frame->width, view->image->width),
                            limit_corner(view, corner.y, frame->height, view->image->height)};
}

void photo_view_place(PhotoView *view, Rect area, CellSize cell) {
    view->area = area;
    view->cell = cell;
    view->frame.width = area.columns * cell.width;
    view->frame.height = area.rows * cell.height;
    view->frame.scale = scale_for_zoom(view);
    move_corner(view, view->frame.corner);
}

void photo_view_zoom(PhotoView *view, int steps, Point anchor) {
    PhotoFrame *frame = &view->frame;
    const double before = frame->scale;
    /* Once a pixel is as high as a row, each one can be pointed at. */
    if (steps > 0 && before * view->cell.height <= 1) return;
    view->zoom = MAX(0, view->zoom + steps);
    frame->scale = scale_for_zoom(view);
    move_corner(view, point_between(anchor, frame->corner, frame->scale / before));
}

/* By how many dots the view must move along one axis. It moves by whole cells. */
static int dots_to_pan(int at, int first, int count, int margin, int cell_size) {
    margin = MIN(margin, (count - 1) / 2);
    return cell_size * (at - clamp(at, first + margin, first + count - 1 - margin));
}

void photo_view_follow(PhotoView *view, Point place, int margin) {
    const Rect at = photo_view_cell_of(view, place), area = view->area;
    const PhotoFrame *frame = &view->frame;
    const int right = dots_to_pan(at.left, area.left, area.columns, 2 * margin, view->cell.width),
              down = dots_to_pan(at.top, area.top, area.rows, margin, view->cell.height);
    move_corner(view, (Point){frame->corner.x + right * frame->scale,
                              frame->corner.y + down * frame->scale});
}

Point photo_view_place_at(const PhotoView *view, int y, int x) {
    const PhotoFrame *frame = &view->frame;
    const double across = (x - view->area.left + 0.5) * view->cell.width * frame->scale,
                 down = (y - view->area.top + 0.5) * view->cell.height * frame->scale;
    return (Point){fmax(0.5, fmin(frame->corner.x + across, view->image->width - 0.5)),
                   fmax(0.5, fmin(frame->corner.y + down, view->image->height - 0.5))};
}

Point photo_view_dot_of(const PhotoView *view, Point place) {
    const double far = 1 << 28;
    const PhotoFrame *frame = &view->frame;
    return (Point){fmax(-far, fmin((place.x - frame->corner.x) / frame->scale, far)),
                   fmax(-far, fmin((place.y - frame->corner.y) / frame->scale, far))};
}

Rect photo_view_cell_of(const PhotoView *view, Point place) {
    const Point dot = photo_view_dot_of(view, place);
    return (Rect){view->area.top + (int)floor(dot.y / view->cell.height),
                  view->area.left + (int)floor(dot.x / view->cell.width), 1, 1};
}

static bool frames_same(const PhotoFrame *a, const PhotoFrame *b) {
    return a->corner.x == b->corner.x && a->corner.y == b->corner.y && a->scale == b->scale &&
           a->width == b->width && a->height == b->height;
}

static uint32_t dot_colour(const PhotoView *view, int x, int y) {
    const PhotoFrame *frame = &view->frame;
    const double side = frame->scale, left = frame->corner.x + x * side,
                 top = frame->corner.y + y * side;
    const Point size = {view->image->width, view->image->height};
    return point_in_box((Point){left + side / 2, top + side / 2}, (Point){0, 0}, size)
               ? mean_colour(view->image, fmax(left, 0), fmax(top, 0), side)
               : BEYOND_PHOTO;
}

bool photo_view_scale(PhotoView *view, Error *error) {
    const PhotoFrame *frame = &view->frame;
    if (frames_same(frame, &view->scaled)) return true;
    uint32_t *dot = reserve(view->dots, &view->capacity,
                            (size_t)frame->width * (size_t)frame->height, sizeof *dot, error);
    if (!dot) return false;
    view->dots = dot;
    view->scaled = *frame;
    for (int y = 0; y < frame->height; y++)
        for (int x = 0; x < frame->width; x++) *dot++ = dot_colour(view, x, y);
    return true;
}

void photo_view_free(PhotoView *view) {
    free(view->dots);
    *view = (PhotoView){0};
}
