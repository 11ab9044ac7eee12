#include "cards.h"

enum { CARD_SIDE = 640, MAZE_SIDE = 420 };

Point card_cell(const Card *card, int x, int y) {
    return (Point){card->corner.x + (x + 0.5) * card->pitch,
                   card->corner.y + (y + 0.5) * card->pitch};
}

static Point near_to(Point at, double reach, Random *random) {
    const double across = random_between(random, -reach, reach);
    return (Point){at.x + across, at.y + random_between(random, -reach, reach)};
}

static Rgb grey(double level) {
    return (Rgb){(uint8_t)level, (uint8_t)level, (uint8_t)level};
}

/* A hollow wall takes two passes: all outlines, and then all insides. */
static void paint_wall(Card *card, WallKind kind, const Point ends[2], bool outer, int pass,
                       Random *random) {
    static const Rgb rainbow[] = {{200, 30, 30}, {30, 150, 40}, {30, 60, 210}, {160, 40, 180}};
    const double pitch = card->pitch;
    double width = 2.6;
    Rgb colour = grey(25);
    switch (kind) {
    case THICK: width = 0.38 * pitch; break;
    case PENCIL: width = 1.8, colour = grey(random_between(random, 120, 180)); break;
    case CHALK: width = 4, colour = grey(random_between(random, 160, 235)); break;
    case GREY_IN_A_BORDER: width = outer ? 5 : 1.6, colour = grey(outer ? 25 : 160); break;
    case ONE_COLOUR: width = 0.2 * pitch, colour = (Rgb){200, 30, 150}; break;
    case MANY_COLOURS:
        width = 0.2 * pitch;
        colour = rainbow[(size_t)((ends[0].x + ends[0].y) / 200) % COUNT(rainbow)];
        break;
    case HOLLOW: width = 0.4 * pitch - 4 * pass, colour = pass ? WHITE : colour; break;
    case SCRIBBLED:
        for (int i = 0; i < 14; i++) {
            const Point from = near_to(ends[0], 0.12 * pitch, random);
            paint_line(&card->image, from, near_to(ends[1], 0.12 * pitch, random), width, colour);
        }
        break;
    case PEN:
    case WALL_KINDS: break;
    }
    paint_line(&card->image, ends[0], ends[1], width, colour);
}

static bool has_wall(const Maze *maze, int x, int y, Direction side, bool open_ends) {
    const bool inside = x < maze->width && y < maze->height;
    const Cell cell = maze_cell(maze, MIN(x, maze->width - 1), MIN(y, maze->height - 1), 0);
    if (side == WEST ? y == maze->height : x == maze->width) return false;
    if (open_ends && side == WEST && (x ? !inside && cell == maze->goals[0] : cell == maze->start))
        return false;
    return !inside || !maze_is_open(maze, cell, side);
}

static void paint_walls(Card *card, WallKind kind, bool open_ends, int pass, Random *random) {
    const Maze *maze = &card->maze;
    for (int y = 0; y <= maze->height; y++) {
        for (int x = 0; x <= maze->width; x++) {
            const Point post = {card->corner.x + x * card->pitch, card->corner.y + y * card->pitch};
            if (has_wall(maze, x, y, WEST, open_ends))
                paint_wall(card, kind, (Point[]){post, {post.x, post.y + card->pitch}},
                           x == 0 || x == maze->width, pass, random);
            if (has_wall(maze, x, y, NORTH, open_ends))
                paint_wall(card, kind, (Point[]){post, {post.x + card->pitch, post.y}},
                           y == 0 || y == maze->height, pass, random);
        }
    }
}

/* Both point to the right, from `back`. */
static void paint_arrow(RgbImage *image, Point back, bool triangle, Rgb ink) {
    enum { LENGTH = 30 };
    const Point tip = {back.x + LENGTH, back.y};
    for (int y = -13; triangle && y <= 13; y++)
        paint_line(image, (Point){back.x + 6, back.y + y}, tip, 1.5, ink);
    for (int y = -1; !triangle && y <= 1; y++)
        paint_line(image, y ? (Point){tip.x - 11, tip.y + 8 * y} : back, tip, 2.6, ink);
}

static void paint_cartoon(RgbImage *image, Point centre, Random *random) {
    const Rgb colours[] = {YELLOW, RED, GREEN, WHITE};
    for (size_t i = 0; i < COUNT(colours); i++) {
        const Point at = i ? near_to(centre, 14, random) : centre;
        paint_disc(image, at, i ? 13 : 28, BLACK);
        paint_disc(image, at, i ? 11 : 26, colours[i]);
    }
}

static void paint_ends(Card *card, EndKind kind, Rgb ink, Random *random) {
    const Rgb dots[][2] = {{GREEN, RED}, {{140, 65, 55}, {40, 65, 115}}};
    const double gap = 0.2 * card->pitch + 10;
    for (int end = 0; end < 2; end++) {
        const Point cell = card->route.points[end ? card->route.count - 1 : 0];
        const double wall = card->corner.x + end * MAZE_SIDE;
        if (kind == BRIGHT_DOTS || kind == DULL_DOTS)
            paint_disc(&card->image, cell, 0.24 * card->pitch, dots[kind == DULL_DOTS][end]);
        else if (kind == CARTOONS)
            paint_cartoon(&card->image, (Point){wall + (end ? 1 : -1) * (gap + 32), cell.y},
                          random);
        else if (kind == ARROWS_IN_OPENINGS)
            paint_arrow(&card->image, (Point){wall - (end ? 8 : 22), cell.y}, false, ink);
        else if (kind != OPENINGS && kind != NO_ENDS)
            paint_arrow(&card->image, (Point){end ? wall + gap : wall - gap - 30, cell.y},
                        kind == TRIANGLES_AT_SHUT_WALLS, ink);
    }
}

static void find_route(Card *card, Random *random) {
    Maze *maze = &card->maze;
    Solution solution;
    const int start_row = (int)random_below(random, (uint32_t)maze->height),
              goal_row = (int)random_below(random, (uint32_t)maze->height);
    MUST(ends_apply(&(Ends){true, true, {0, start_row, 0}, .goal = {maze->width - 1, goal_row, 0}},
                    maze, &error) &&
         solve(SHORTEST_ROUTE, maze, maze->start, NULL, &solution, &error) &&
         (card->route.points = allocate(solution.route.length + 1, sizeof(Point), &error)));
    Place at = maze_place(maze, maze->start);
    for (size_t i = 0; i <= solution.route.length; i++) {
        card->route.points[card->route.count++] = card_cell(card, at.x, at.y);
        if (i < solution.route.length) at = place_beside(at, solution.route.moves[i]);
    }
    route_free(&solution.route);
}

Card card_draw(WallKind walls, EndKind ends, Random *random) {
    const bool coarse = walls == THICK || walls == CHALK || walls == SCRIBBLED || walls == HOLLOW;
    const int columns = (coarse ? 7 : 9) + (int)random_below(random, coarse ? 3 : 7),
              rows = columns - 1;
    const Rgb ink = grey(walls == CHALK ? 225 : 25),
              paper = walls == CHALK ? (Rgb){45, 60, 50} : WHITE;
    Card card = {photo_blank(CARD_SIDE, CARD_SIDE, paper),
                 maze_of("wilson:%dx%d:%u", columns, rows, (unsigned)random_below(random, 100000)),
                 .pitch = (double)MAZE_SIDE / columns};
    card.corner = (Point){(CARD_SIDE - MAZE_SIDE) / 2.0, (CARD_SIDE - rows * card.pitch) / 2};
    find_route(&card, random);
    for (int pass = 0; pass <= (walls == HOLLOW); pass++)
        paint_walls(&card, walls,
                    ends == OPENINGS || ends == ARROWS_IN_OPENINGS || ends == CARTOONS, pass,
                    random);
    paint_ends(&card, ends, ink, random);
    paint_words(&card.image, "FIND A WAY", 200, (int)card.corner.y - 50, 2, ink, 1);
    for (int i = 0; i < 4; i++) {
        const Point tag = {i % 2 ? CARD_SIDE - 55 : 25, i / 2 ? CARD_SIDE - 55 : 25};
        for (int ring = 0; ring < 3; ring++)
            paint_box(&card.image, (Point){tag.x + 5 * ring, tag.y + 5 * ring},
                      (Point){tag.x + 30 - 5 * ring, tag.y + 30 - 5 * ring},
                      ring % 2 ? paper : ink);
    }
    return card;
}

void card_free(Card *card) {
    free(card->image.pixels);
    free(card->route.points);
    maze_free(&card->maze);
}
