/* Tests that a photograph gets the right route or a question, and never a wrong answer. */
#include "answers.h"
#include "encoders.h"

static Card card_of(WallKind walls, EndKind ends, int seed) {
    Random random = random_seeded((uint64_t)seed);
    return card_draw(walls, ends, &random);
}

static Card photo_of(WallKind walls, EndKind ends, int seed) {
    Random random = random_seeded((uint64_t)seed);
    Card card = card_of(walls, ends, seed);
    card_photograph(&card, (TableKind)(seed % TABLE_KINDS), (ViewKind)(seed / 2 % VIEW_KINDS),
                    (ExtraKind)(seed / 3 % EXTRA_KINDS), &random);
    return card;
}

/* Both free the card. */
static void assert_right(Card card, const Ends *ends, int seed) {
    const Answer answer = card_answer(&card, ends);
    REQUIRE(answer == RIGHT, "seed %d: %s", seed, answer == ASKED ? error.text : "wrong");
    card_free(&card);
}

static void assert_asked(Card card, const Ends *ends, const char *words) {
    const Answer answer = card_answer(&card, ends);
    REQUIRE(answer == ASKED && strstr(error.text, words), "no '%s': %s", words,
            answer == ASKED ? error.text : "it was answered");
    card_free(&card);
}

static Point last_point(const Card *card) {
    return card->route.points[card->route.count - 1];
}

static Place pixel_of(Point at) {
    return (Place){(int)at.x, (int)at.y, 0};
}

/* The two ends of the wall that would lie between two cells. */
static void wall_between(Point a, Point b, Point ends[2]) {
    const Point middle = point_between(a, b, 0.5), half = {(b.y - a.y) / 2, (b.x - a.x) / 2};
    ends[0] = (Point){middle.x - half.x, middle.y - half.y};
    ends[1] = (Point){middle.x + half.x, middle.y + half.y};
}

/* Finds the wall that hides the longest short cut. */
static void find_short_cut(const Card *card, Point ends[2]) {
    const Point *points = card->route.points;
    size_t longest = 0;
    for (size_t i = 0; i < card->route.count; i++) {
        for (size_t j = i + MAX(3, longest + 1); j < card->route.count; j++) {
            if (point_distance(points[i], points[j]) > 1.1 * card->pitch) continue;
            longest = j - i;
            wall_between(points[i], points[j], ends);
        }
    }
    assert_true(longest >= 3);
}

static void erase_wall(Card *card, const Point ends[2]) {
    paint_line(&card->image, point_between(ends[0], ends[1], 0.12),
               point_between(ends[0], ends[1], 0.88), 6, WHITE);
}

TEST(real_pictures_get_their_routes) {
    int counts[ANSWERS] = {0};
    if (!try_real_photos(counts)) {
        fputs("Skipped: there is no " REAL_PHOTOS " with sample files.\n", stderr);
        skip();
    }
    assert_int_equal(counts[WRONG] + counts[SAID_NO_ROUTE], 0);
    assert_true(counts[RIGHT] >= 14);
}

TEST(walls_of_every_kind_are_read_on_any_table) {
    for (int seed = 0; seed < 2 * WALL_KINDS; seed++)
        assert_right(photo_of((WallKind)(seed % WALL_KINDS), OPENINGS, seed), NULL, seed);
}

TEST(ends_of_every_kind_are_found) {
    for (int seed = 0; seed < 2 * END_KINDS; seed++)
        assert_right(photo_of(PEN, (EndKind)(seed % END_KINDS), seed), NULL, seed);
}

/* Turned half round, the start comes last in reading order as often as first. Frees the card. */
static void assert_starts_on_the_left(Card card) {
    for (int orientation = 1; orientation <= 3; orientation += 2) {
        const RgbImage turned = image_with_orientation(&card.image, orientation);
        Text file = as_jpeg(&turned, (JpegOptions){.quality = 85});
        Maze maze;
        MUST(maze_read(file.bytes, file.length, NULL, &maze, &error));
        assert_int_equal(maze_place(&maze, maze.start).x, orientation == 1 ? 0 : maze.width - 1);
        maze_free(&maze);
        text_free(&file);
        free(turned.pixels);
    }
    card_free(&card);
}

TEST(the_arrow_that_points_in_is_the_start) {
    for (EndKind kind = ARROWS_AT_SHUT_WALLS; kind <= TRIANGLES_AT_SHUT_WALLS; kind++)
        assert_starts_on_the_left(card_of(PEN, kind, 1));
}

TEST(an_arrow_that_reaches_into_an_opening_is_no_wall) {
    Card card = card_of(PEN, OPENINGS, 1);
    const Point tip = {card.corner.x + 12, card.route.points[0].y};
    for (int y = -1; y <= 1; y++)
        paint_line(&card.image, (Point){tip.x - (y ? 11 : 30), tip.y + 7 * y}, tip, 2.6, BLACK);
    assert_starts_on_the_left(card);
}

/* The cards of tests/bench/photos.c, by their numbers there. */
static Card bench_card(int number) {
    Random random = random_seeded(4000000 + (uint64_t)number);
    Card card = card_draw((WallKind)(number % WALL_KINDS), (EndKind)(number % END_KINDS), &random);
    const TableKind table = random_below(&random, TABLE_KINDS);
    const ViewKind view = random_below(&random, VIEW_KINDS);
    card_photograph(&card, table, view, random_below(&random, EXTRA_KINDS), &random);
    return card;
}

static void assert_not_wrong(int number) {
    Card card = bench_card(number);
    const Answer answer = card_answer(&card, NULL);
    REQUIRE(answer == RIGHT || answer == ASKED, "card %d got a wrong answer", number);
    card_free(&card);
}

TEST(a_tag_at_the_edge_and_a_fingertip_are_no_arrows) {
    assert_right(bench_card(400), NULL, 400);
    assert_right(bench_card(1472), NULL, 1472);
}

/* Where an arrow is taken for a wall, there is a gap on each side of it. */
TEST(an_arrow_does_not_split_an_opening_in_two) {
    assert_right(bench_card(239), NULL, 239);
}

TEST(a_corner_in_broken_pencil_lines_is_no_opening) {
    assert_right(bench_card(83), NULL, 83);
}

TEST(a_hairline_across_an_opening_of_thick_walls_leaves_it_open) {
    for (int seed = 0; seed < 3; seed++) {
        Card card = card_of(THICK, OPENINGS, seed);
        const Point goal = last_point(&card);
        const double x = goal.x + 0.6 * card.pitch;
        paint_line(&card.image, (Point){x, goal.y - card.pitch}, (Point){x, goal.y + card.pitch},
                   1.5, BLACK);
        assert_right(card, NULL, seed);
    }
}

TEST(unclear_ends_get_a_question_that_says_what_was_found) {
    assert_asked(photo_of(PEN, NO_ENDS, 0), NULL,
                 "it has no opening, and no mark; give --start X,Ypx and --goal X,Ypx");
    Card card = card_of(PEN, OPENINGS, 2);
    Point top[2];
    wall_between(card_cell(&card, 3, -1), card_cell(&card, 3, 0), top);
    erase_wall(&card, top);
    assert_asked(card, NULL, "it has 3 openings, at ");
    card = card_of(PEN, OPENINGS, 2);
    paint_disc(&card.image, card_cell(&card, 4, 4), card.pitch / 4, RED);
    assert_asked(card, NULL, "and 1 mark, at ");
}

TEST(a_wall_of_another_ink_is_not_crossed) {
    static const Rgb inks[] = {{205, 205, 205}, {220, 40, 40}};
    for (int seed = 0; seed < 4; seed++) {
        Card card = card_of(PEN, OPENINGS, 3 + seed / 2 * 2);
        Point ends[2] = {{0, 0}, {0, 0}};
        find_short_cut(&card, ends);
        erase_wall(&card, ends);
        paint_line(&card.image, ends[0], ends[1], 2, inks[seed % 2]);
        REQUIRE(card_answer(&card, NULL) < WRONG, "seed %d", seed);
        card_free(&card);
    }
}

/* A line of ink as dark as the walls leaves no route. One that the walls are far darker than is a
 * crease. */
TEST(no_route_is_said_only_of_a_wall) {
    for (int level = 25; level <= 190; level += 165) {
        Card card = card_of(PEN, OPENINGS, 3);
        const Point *middle = card.route.points + card.route.count / 2;
        Point ends[2];
        wall_between(middle[0], middle[1], ends);
        paint_line(&card.image, ends[0], ends[1], 2.6,
                   (Rgb){(uint8_t)level, (uint8_t)level, (uint8_t)level});
        assert_int_equal(card_answer(&card, NULL), level == 25 ? SAID_NO_ROUTE : RIGHT);
        card_free(&card);
    }
}

/* Frees the card. */
static void assert_not_solved(Card card, int seed) {
    const Answer answer = card_answer(&card, NULL);
    REQUIRE(answer == ASKED || answer == SAID_NO_ROUTE, "seed %d", seed);
    card_free(&card);
}

/* A grid has no place for a wall through the middle of a cell, and so misses it. */
TEST(a_wall_that_lies_off_the_grid_is_not_crossed) {
    for (int seed = 0; seed < 3; seed++) {
        Card card = card_of(PEN, OPENINGS, seed);
        const Point *at = card.route.points + card.route.count / 2;
        Point ends[2];
        /* It runs between opposite corners of a cell that the route passes straight through. */
        while (point_distance(at[-1], at[1]) < 1.9 * card.pitch) at++;
        wall_between(at[0], at[1], ends);
        paint_line(&card.image, ends[0], point_between(ends[0], at[0], 2), 5, BLACK);
        assert_not_solved(card, seed);
    }
}

TEST(a_wide_grey_block_is_no_shadow) {
    for (int seed = 0; seed < 3; seed++) {
        Card card = card_of(PEN, OPENINGS, seed);
        const Point at = card.route.points[card.route.count / 2];
        paint_box(&card.image, (Point){at.x - 50, at.y - 50}, (Point){at.x + 50, at.y + 50},
                  (Rgb){134, 134, 134});
        Card copy = card;
        copy.route.count = 1;
        copy.route.points = card.route.points + card.route.count / 2;
        /* A route round the block would be fine, but none through it. */
        REQUIRE(card_answer(&copy, NULL) != RIGHT, "seed %d", seed);
        card_free(&card);
    }
}

/* A sharp edge may be that of a wide wall, and so may a soft one if the band is nearly black. */
TEST(a_band_that_is_darker_than_a_shadow_is_not_crossed) {
    static const struct { double light, edge; } bands[] = {{0.33, 1}, {0.2, 40}};
    for (size_t i = 0; i < COUNT(bands); i++) {
        Card card = card_of(PEN, OPENINGS, 0);
        const double middle = card.route.points[card.route.count / 2].x;
        for (int x = 0; x < card.image.width; x++) {
            const double light =
                fmin(1, bands[i].light + fmax(0, fabs(x - middle) - 25) / bands[i].edge);
            for (int y = 0; y < card.image.height; y++) {
                const uint8_t level = (uint8_t)(photo_at(&card.image, x, y)->red * light);
                *photo_at(&card.image, x, y) = (Rgb){level, level, level};
            }
        }
        assert_asked(card, NULL, "would cross a wall");
    }
}

/* A quarter of the walls that run across are grey, and another quarter cannot be seen at all. */
TEST(walls_that_fade_away_are_too_faint) {
    Card card = card_of(PEN, OPENINGS, 2);
    for (int y = 0, count = 0; y + 1 < card.maze.height; y++) {
        for (int x = 0; x < card.maze.width; x++) {
            if (maze_is_open(&card.maze, maze_cell(&card.maze, x, y, 0), SOUTH) || count++ % 2)
                continue;
            Point ends[2];
            wall_between(card_cell(&card, x, y), card_cell(&card, x, y + 1), ends);
            erase_wall(&card, ends);
            if (count / 2 % 2) paint_line(&card.image, ends[0], ends[1], 2, (Rgb){150, 150, 150});
        }
    }
    assert_asked(card, NULL, "too faint");
}

TEST(a_wall_of_the_palest_grey_is_not_crossed) {
    for (int seed = 1; seed < 4; seed++) {
        Card card = card_of(PEN, OPENINGS, seed);
        Point ends[2] = {0};
        find_short_cut(&card, ends);
        erase_wall(&card, ends);
        paint_line(&card.image, point_between(ends[0], ends[1], 0.12),
                   point_between(ends[0], ends[1], 0.88), 2.6, (Rgb){230, 230, 230});
        const Answer answer = card_answer(&card, NULL);
        REQUIRE(answer == RIGHT || answer == ASKED, "seed %d: a wrong answer", seed);
        card_free(&card);
    }
}

TEST(two_openings_side_by_side_are_not_the_ends) {
    Card card = card_of(PEN, NO_ENDS, 1);
    int x = 2;
    while (!maze_is_open(&card.maze, maze_cell(&card.maze, x, 0, 0), EAST)) x++;
    for (int i = 0; i < 2; i++) {
        Point ends[2];
        wall_between(card_cell(&card, x + i, -1), card_cell(&card, x + i, 0), ends);
        erase_wall(&card, ends);
    }
    assert_asked(card, NULL, "only dents");
}

static bool is_on_the_route(const Card *card, Point at) {
    for (size_t i = 0; i < card->route.count; i++)
        if (point_distance(at, card->route.points[i]) < 1) return true;
    return false;
}

TEST(a_reading_that_leaves_much_cut_off_has_failed) {
    Card card = card_of(PEN, OPENINGS, 3);
    for (int y = 0; y < card.maze.height; y++) {
        for (int x = 0; x < card.maze.width; x++) {
            Point ends[2];
            wall_between(card_cell(&card, x, y), card_cell(&card, x, y + 1), ends);
            if (!is_on_the_route(&card, card_cell(&card, x, y)) &&
                !is_on_the_route(&card, card_cell(&card, x, y + 1)))
                paint_line(&card.image, ends[0], ends[1], 2.6, BLACK);
        }
    }
    assert_asked(card, NULL, "cut off");
}

TEST(pencil_is_read_under_a_sharp_shadow) {
    for (int seed = 6; seed < 9; seed++) assert_right(photo_of(PENCIL, OPENINGS, seed), NULL, seed);
}

/* With one opening, a round maze leads to the room in its middle. */
TEST(a_room_in_the_middle_is_the_goal) {
    Card card = {photo_blank(420, 420, WHITE), .pitch = 30};
    const Point centre = {210, 210};
    for (int ring = 0; ring < 5; ring++) {
        const double radius = 60 + 30 * ring, door = ring * M_PI, half_door = 15 / radius;
        for (int step = 0; step < 200 * (FULL_TURN - 2 * half_door); step++)
            paint_disc(&card.image, point_towards(centre, door + half_door + step / 200.0, radius),
                       1.5, BLACK);
        if (ring)
            paint_line(&card.image, point_towards(centre, door + 1, radius),
                       point_towards(centre, door + 1, radius - 30), 3, BLACK);
    }
    MUST((card.route.points = allocate(2, sizeof(Point), &error)));
    card.route.points[card.route.count++] = point_towards(centre, 0, 175);
    card.route.points[card.route.count++] = centre;
    assert_right(card, NULL, 0);
}

TEST(a_maze_in_many_parts_is_not_said_to_have_no_route) {
    Card card = card_of(PEN, OPENINGS, 3);
    for (size_t i = 2; i <= 3; i++) {
        const Point *at = card.route.points + i * card.route.count / 5;
        Point ends[2];
        wall_between(at[0], at[1], ends);
        paint_line(&card.image, ends[0], ends[1], 2.6, BLACK);
    }
    assert_asked(card, NULL, "cut off");
}

TEST(the_route_does_not_go_round_between_the_maze_and_a_frame) {
    for (int seed = 0; seed < 4; seed++) {
        Card card = card_of(PEN, OPENINGS, seed);
        const Point low = card_cell(&card, -1, -1),
                    high = card_cell(&card, card.maze.width, card.maze.height),
                    first = card.route.points[0], last = last_point(&card);
        const double half = card.pitch / 2;
        const Point corners[] = {{low.x - half, low.y - half},
                                 {high.x + half, low.y - half},
                                 {high.x + half, high.y + half},
                                 {low.x - half, high.y + half}};
        for (int i = 0; i < 4; i++)
            paint_line(&card.image, corners[i], corners[(i + 1) % 4], 2.6, BLACK);
        /* This joins the frame to the maze, so that it cannot be left out. */
        paint_line(&card.image, (Point){320, corners[2].y}, (Point){320, high.y - half}, 2.6,
                   BLACK);
        paint_disc(&card.image, (Point){low.x, first.y}, card.pitch / 4, GREEN);
        paint_disc(&card.image, (Point){high.x, last.y}, card.pitch / 4, RED);
        REQUIRE(card_answer(&card, NULL) < WRONG, "seed %d", seed);
        card_free(&card);
    }
}

TEST(a_chequered_ground_is_floor) {
    for (int seed = 0; seed < 3; seed++) {
        Card card = card_of(THICK, OPENINGS, seed);
        for (int y = 0; y < card.image.height; y++)
            for (int x = 0; x < card.image.width; x++)
                if ((x / 14 + y / 14) % 2 && photo_at(&card.image, x, y)->red > 204)
                    *photo_at(&card.image, x, y) = (Rgb){204, 204, 204};
        assert_right(card, NULL, seed);
    }
}

TEST(the_lines_of_a_board_are_no_walls) {
    enum { TILE = 28 };
    const Maze maze = maze_of("wilson:6x5:2");
    Card card = {photo_blank(13 * TILE + 2, 11 * TILE + 2, BLACK), maze, .pitch = TILE};
    Point ends[] = {{1.5 * TILE, 1.5 * TILE}, {11.5 * TILE, 9.5 * TILE}};
    for (int y = 0; y < 11; y++)
        for (int x = 0; x < 13; x++)
            paint_box(&card.image, (Point){x * TILE + 2, y * TILE + 2},
                      (Point){(x + 1) * TILE, (y + 1) * TILE},
                      x * y == 1                        ? GREEN
                      : x * y == 99                     ? RED
                      : lattice_is_wall(&maze, x, y, 0) ? (Rgb){70, 40, 110}
                                                        : WHITE);
    card.route = (Polyline){ends, .count = 2};
    const Answer answer = card_answer(&card, NULL);
    REQUIRE(answer == RIGHT, "%s", error.text);
    card.route.points = NULL;
    card_free(&card);
}

TEST(ends_are_pixels_if_they_say_so_or_lie_beyond_the_grid) {
    for (int seed = 0; seed < 6; seed++) {
        Card card = photo_of(PEN, NO_ENDS, seed);
        const Ends ends = {true, true, pixel_of(card.route.points[0]), pixel_of(last_point(&card)),
                           .in_pixels = seed % 2};
        assert_right(card, &ends, seed);
    }
    Card card = card_of(PEN, NO_ENDS, 0);
    Ends cells = {true, true, maze_place(&card.maze, card.maze.start),
                  maze_place(&card.maze, card.maze.goals[0]), .in_pixels = false};
    assert_right(card, &cells, 0);
    cells.in_pixels = true;
    assert_asked(card_of(PEN, NO_ENDS, 0), &cells, "px is outside the maze");
}

/* The page is wide enough to be reduced, so that the route has to be moved and scaled back. */
TEST(a_box_chooses_one_of_two_mazes) {
    for (int turned = 0; turned < 2; turned++) {
        Card cards[] = {card_of(PEN, OPENINGS, 1), (turned ? photo_of : card_of)(PEN, OPENINGS, 4)};
        RgbImage page = photo_blank(2600, 800, WHITE);
        paint_photo(&page, &cards[0].image, 0, 0);
        paint_photo(&page, &cards[1].image, 1700, 50);
        for (size_t i = 0; i < cards[1].route.count; i++)
            cards[1].route.points[i] =
                (Point){cards[1].route.points[i].x + 1700, cards[1].route.points[i].y + 50};
        free(cards[1].image.pixels);
        cards[1].image = page;
        assert_right(cards[1], &(Ends){.has_crop = true, .crop = {{800, 30, 0}, {2599, 799, 0}}},
                     turned);
        card_free(&cards[0]);
    }
}

TEST(a_gap_in_a_pale_outer_wall_is_no_end) {
    assert_right(bench_card(2387), NULL, 2387);
    assert_right(bench_card(2567), NULL, 2567);
    assert_right(bench_card(3377), NULL, 3377);
}

TEST(neither_a_part_of_a_maze_nor_the_table_around_it_is_solved) {
    assert_not_wrong(2221);
    assert_not_wrong(3400);
    assert_not_wrong(6188);
}

TEST(a_wide_junction_does_not_stand_in_for_a_missed_dot) {
    assert_not_wrong(4611);
}

TEST(one_large_dot_is_not_both_ends) {
    assert_right(bench_card(3176), NULL, 3176);
}

TEST(a_finger_that_points_at_a_wall_is_no_arrow) {
    assert_right(bench_card(4769), NULL, 4769);
}

TEST(specks_of_a_coloured_wall_are_no_marks) {
    assert_right(bench_card(2815), NULL, 2815);
}

TEST(doubtful_marks_do_not_show_that_there_is_no_route) {
    assert_not_wrong(3589);
}

RUN_TESTS(
    CASE(an_arrow_does_not_split_an_opening_in_two),
    CASE(an_arrow_that_reaches_into_an_opening_is_no_wall),
    CASE(a_tag_at_the_edge_and_a_fingertip_are_no_arrows),
    CASE(a_corner_in_broken_pencil_lines_is_no_opening), CASE(a_gap_in_a_pale_outer_wall_is_no_end),
    CASE(neither_a_part_of_a_maze_nor_the_table_around_it_is_solved),
    CASE(a_wide_junction_does_not_stand_in_for_a_missed_dot), CASE(one_large_dot_is_not_both_ends),
    CASE(a_finger_that_points_at_a_wall_is_no_arrow), CASE(specks_of_a_coloured_wall_are_no_marks),
    CASE(doubtful_marks_do_not_show_that_there_is_no_route),
    CASE(a_band_that_is_darker_than_a_shadow_is_not_crossed),
    CASE(walls_that_fade_away_are_too_faint), CASE(a_wall_of_the_palest_grey_is_not_crossed),
    CASE(real_pictures_get_their_routes), CASE(walls_of_every_kind_are_read_on_any_table),
    CASE(ends_of_every_kind_are_found), CASE(the_arrow_that_points_in_is_the_start),
    CASE(a_hairline_across_an_opening_of_thick_walls_leaves_it_open),
    CASE(unclear_ends_get_a_question_that_says_what_was_found),
    CASE(a_wall_of_another_ink_is_not_crossed), CASE(no_route_is_said_only_of_a_wall),
    CASE(a_maze_in_many_parts_is_not_said_to_have_no_route),
    CASE(the_route_does_not_go_round_between_the_maze_and_a_frame),
    CASE(a_wall_that_lies_off_the_grid_is_not_crossed), CASE(a_room_in_the_middle_is_the_goal),
    CASE(a_wide_grey_block_is_no_shadow), CASE(two_openings_side_by_side_are_not_the_ends),
    CASE(a_reading_that_leaves_much_cut_off_has_failed), CASE(pencil_is_read_under_a_sharp_shadow),
    CASE(a_chequered_ground_is_floor), CASE(the_lines_of_a_board_are_no_walls),
    CASE(ends_are_pixels_if_they_say_so_or_lie_beyond_the_grid),
    CASE(a_box_chooses_one_of_two_mazes))
