/* Photographs a card that lies on a table. */
#include "cards.h"

enum { WIDTH = 900, HEIGHT = 720 };

/* The card is tilted away at its top, then turned, and then moved to `centre`. */
typedef struct {
    Point centre;
    double half_side, scale, tilt, turn;
} Camera;

static Point turned(Point at, double turn) {
    return (Point){at.x * cos(turn) - at.y * sin(turn), at.x * sin(turn) + at.y * cos(turn)};
}

static Point to_photo(const Camera *camera, Point at) {
    const double x = at.x - camera->half_side, y = at.y - camera->half_side,
                 zoom = camera->scale / (1 - camera->tilt * y / camera->half_side);
    const Point offset = turned((Point){x * zoom, y * zoom}, camera->turn);
    return (Point){camera->centre.x + offset.x, camera->centre.y + offset.y};
}

static Point to_card(const Camera *camera, Point at) {
    const Point offset =
        turned((Point){at.x - camera->centre.x, at.y - camera->centre.y}, -camera->turn);
    const double zoom = camera->scale + camera->tilt * offset.y / camera->half_side;
    return (Point){camera->half_side + offset.x / zoom, camera->half_side + offset.y / zoom};
}

static Rgb table_at(TableKind table, int x, int y) {
    const uint64_t spot = table == WOOD ? (uint64_t)(x / 50) << 16 | (uint64_t)(y / 3)
                                        : (uint64_t)(x / 4) << 16 | (uint64_t)(y / 4);
    const uint8_t grain = (uint8_t)(scramble(spot) % 70);
    if (table == DARK_MAT) return (Rgb){32, 34, 38};
    return table == WOOD ? (Rgb){90 + grain, 55 + grain, 25 + grain / 2}
                         : (Rgb){70 + grain, 70 + grain, 80 + grain};
}

/* Takes the mean of four samples, as a lens blurs. */
static Rgb pixel_at(const Card *card, const Camera *camera, TableKind table, int x, int y) {
    int red = 0, green = 0, blue = 0;
    for (int i = 0; i < 4; i++) {
        const Point at = to_card(camera, (Point){x + (i & 1 ? 0.9 : 0.1), y + (i & 2 ? 0.9 : 0.1)});
        const Rgb colour =
            point_in_box(at, (Point){0, 0}, (Point){card->image.width - 1, card->image.height - 1})
                ? *photo_at(&card->image, (int)at.x, (int)at.y)
                : table_at(table, x, y);
        red += colour.red, green += colour.green, blue += colour.blue;
    }
    return (Rgb){(uint8_t)(red / 4), (uint8_t)(green / 4), (uint8_t)(blue / 4)};
}

/* The light is warm. The shadow is that of a phone, with a sharp edge across the maze. */
static Rgb lit(Rgb colour, ExtraKind extra, int x, int y) {
    const double depth = y - 0.45 * HEIGHT - fabs(x - 0.55 * WIDTH) * 0.6;
    const double light = extra == SHADOW ? 1 - 0.35 * fmax(0, fmin(1, depth / 14)) : 1;
    return (Rgb){(uint8_t)(colour.red * 0.9 * light), (uint8_t)(colour.green * 0.85 * light),
                 (uint8_t)(colour.blue * 0.72 * light)};
}

void card_photograph(Card *card, TableKind table, ViewKind view, ExtraKind extra, Random *random) {
    const double side = card->image.width, across = random_between(random, -60, 60);
    const Camera camera = {{WIDTH / 2.0 + across, HEIGHT / 2.0 - (view == STEEP ? 50 : 0)},
                           side / 2,
                           view == FROM_ABOVE ? 1.05 : 0.92,
                           view == STEEP ? 0.2 : 0.03,
                           view == TURNED ? random_between(random, 0.4, 1.1)
                                          : random_between(random, -0.1, 0.1)};
    RgbImage photo = photo_blank(WIDTH, HEIGHT, WHITE);
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            *photo_at(&photo, x, y) = lit(pixel_at(card, &camera, table, x, y), extra, x, y);
    if (extra == FINGER)
        paint_line(&photo, to_photo(&camera, (Point){0.4 * side, 0.9 * side}),
                   to_photo(&camera, (Point){0.3 * side, 1.5 * side}), 45, (Rgb){175, 120, 85});
    add_shadow(&photo, random, 0.7);
    add_noise(&photo, random, 5);
    for (size_t i = 0; i < card->route.count; i++)
        card->route.points[i] = to_photo(&camera, card->route.points[i]);
    card->pitch *= camera.scale;
    free(card->image.pixels);
    card->image = photo;
}
