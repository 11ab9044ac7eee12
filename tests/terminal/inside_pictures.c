/* First person in a terminal that shows pictures, by the pixels that it is sent. */
#include "graphics.h"
#include "screen_checks.h"

#include <stdlib.h>
#include <string.h>

/* The view in a window of 80x24, without the rows of the compass and the corner map. */
enum { WIDTH = 800, TOP = 180, BOTTOM = 440 };
enum { TOLERANCE = 28 };

static const GraphicsSpec SIXEL = {.protocol = GRAPHICS_SIXEL},
                          KITTY = {.protocol = GRAPHICS_KITTY};

static void press_until(GraphicsTerminal *terminal, const char *keys, const char *text) {
    press(terminal->player, keys);
    graphics_await_text(terminal, text);
}

/* A picture may come in several slices. */
static bool view_is_whole(GraphicsTerminal *terminal) {
    const uint32_t *pixels = graphics_shown(terminal)->pixels;
    for (int i = TOP * WIDTH; i < BOTTOM * WIDTH; i++)
        if (pixels[i] == NO_PIXEL) return false;
    return true;
}

static GraphicsTerminal *begin_corridor(Setup setup, GraphicsSpec spec, const char *cells) {
    char arguments[PATH_SIZE];
    GraphicsTerminal *terminal =
        graphics_begin(with_settings(setup, NO_ANIMATION), spec,
                       PRINT(arguments, "play %s --view first",
                             board_file("scenery = iron", corridor_drawing(cells))));
    GRAPHICS_AWAIT(terminal, view_is_whole(terminal), "no picture");
    return terminal;
}

static uint32_t remembered[BOTTOM * WIDTH];

static void remember_view(GraphicsTerminal *terminal) {
    memcpy(remembered, graphics_shown(terminal)->pixels, sizeof remembered);
}

/* An encoder may replace a rare colour by a near one, and not always by the same. */
static bool view_is_as_remembered(GraphicsTerminal *terminal) {
    const uint32_t *pixels = graphics_shown(terminal)->pixels;
    int changed = 0;
    for (int i = TOP * WIDTH; i < BOTTOM * WIDTH; i++)
        changed += colour_difference(pixels[i], remembered[i]) > TOLERANCE;
    return changed < 100;
}

static void await_view(GraphicsTerminal *terminal, bool same) {
    GRAPHICS_AWAIT(terminal, view_is_as_remembered(terminal) == same, "the view has %s",
                   same ? "not come back" : "not changed");
}

/* Counts the pixels near a colour, in the middle of the corridor, where no landmark hangs. */
static int count_colour(GraphicsTerminal *terminal, uint32_t colour) {
    enum { HALF_WIDTH = 60 };
    const DecodedImage *image = graphics_shown(terminal);
    int count = 0;
    for (int y = TOP; y < BOTTOM; y++)
        for (int x = WIDTH / 2 - HALF_WIDTH; x < WIDTH / 2 + HALF_WIDTH; x++)
            count += colour_difference(image->pixels[y * WIDTH + x], colour) <= TOLERANCE;
    return count;
}

static int count_in_corridor(const char *cells, uint32_t colour) {
    GraphicsTerminal *terminal = begin_corridor(DEFAULT_SETUP, KITTY, cells);
    const int count = count_colour(terminal, colour);
    graphics_quit(terminal);
    return count;
}

/* How many pixels in odd columns differ from the one on their left. If doubled, none do. */
static int count_edges(GraphicsTerminal *terminal) {
    const uint32_t *pixels = graphics_shown(terminal)->pixels;
    int count = 0;
    for (int i = TOP * WIDTH; i < BOTTOM * WIDTH; i++) count += i % 2 && pixels[i] != pixels[i - 1];
    return count;
}

TEST(the_view_has_detail_in_single_pixels_and_comes_back_after_turns_and_menus) {
    for (int kitty = false; kitty <= true; kitty++) {
        GraphicsTerminal *terminal = begin_corridor(DEFAULT_SETUP, kitty ? KITTY : SIXEL, "S   G");
        remember_view(terminal);
        assert_in_range(count_edges(terminal), 8000, WIDTH * BOTTOM);
        assert_int_equal(count_glyph(terminal->player, 0x2584), 0);
        press_until(terminal, "d", "Facing south");
        await_view(terminal, false);
        press_until(terminal, "p", "Paused");
        GRAPHICS_AWAIT(terminal, !graphics_pixel_count(terminal), "the picture has stayed");
        press_until(terminal, "pa", "Facing east");
        await_view(terminal, true);
        graphics_quit(terminal);
    }
}

TEST(each_thing_has_its_colour_and_shrinks_with_distance) {
    static const struct {
        const char *near, *far;
        uint32_t colour;
    } things[] = {{"Sa       AG", "S  a     AG", 0xb97cf5},
                  {"SA       Ga", "S  A     Ga", 0x7444ac},
                  {"S$        G", "S  $      G", 0x35dbe0},
                  {"S~        G", "S ~       G", 0x4890c4},
                  {"S%        G", "S  %      G", 0xd0a870},
                  {"S1       1G", "S  1     1G", 0x3fa9ff},
                  {"SG", "S  G", 0xffcc33}};
    for (size_t i = 0; i < COUNT(things); i++) {
        const int near = count_in_corridor(things[i].near, things[i].colour),
                  far = count_in_corridor(things[i].far, things[i].colour);
        REQUIRE(far > 20 && near > 2 * far, "%s has %d pixels, and %d further off", things[i].near,
                near, far);
    }
}

TEST(a_door_hides_what_is_behind_it_and_a_gate_does_not) {
    enum { GEM = 0x35dbe0 };
    assert_in_range(count_in_corridor("ST$G L", GEM), 100, WIDTH * BOTTOM);
    assert_in_range(count_in_corridor("SA$G a", GEM), 0, 10);
}

TEST(what_changes_while_the_player_stands_still_is_drawn) {
    GraphicsTerminal *terminal = begin_corridor(DEFAULT_SETUP, SIXEL, "S   G");
    remember_view(terminal);
    static const char *const on_and_off[][2] = {{"f", "f"}, {"\t", "\t\t\t"}};
    for (size_t i = 0; i < COUNT(on_and_off); i++) {
        press(terminal->player, on_and_off[i][0]);
        await_view(terminal, false);
        press(terminal->player, on_and_off[i][1]);
        await_view(terminal, true);
    }
    press_until(terminal, "w", "0:01");
    const int images = terminal->images;
    graphics_await_text(terminal, "0:02");
    assert_int_equal(terminal->images, images);
    graphics_quit(terminal);
}

TEST(over_ssh_the_colours_are_flat_and_a_frame_is_small) {
    for (int kitty = false; kitty <= true; kitty++) {
        GraphicsTerminal *terminal = begin_corridor((Setup){.environment = {"SSH_TTY=x"}},
                                                    kitty ? KITTY : SIXEL, "S      G");
        assert_in_range(count_edges(terminal), 100, 4000);
        assert_in_range(terminal->player->received.length, 1000, 30000);
        graphics_quit(terminal);
    }
}

TEST(any_window_is_filled_whether_or_not_its_pixels_are_doubled) {
    static const int sizes[][4] = {
        {5, 30, 4, 5}, {48, 160, 9, 19}, {60, 200, 13, 27}, {24, 80, 10, 20}};
    GraphicsTerminal *terminal = begin_corridor(DEFAULT_SETUP, SIXEL, "S~%aAG");
    remember_view(terminal);
    for (size_t i = 0; i < COUNT(sizes); i++) {
        const int *size = sizes[i], width = size[1] * size[2],
                  last_row = (size[0] - 2) * size[3] - 1;
        graphics_resize(terminal, size[0], size[1], size[2], size[3], true);
        GRAPHICS_AWAIT(terminal,
                       !terminal->in_frame &&
                           graphics_shown(terminal)->pixels[last_row * width + width - 1] !=
                               NO_PIXEL,
                       "the corner of %dx%d is empty", size[1], size[0]);
    }
    await_view(terminal, true);
    graphics_quit(terminal);
}

RUN_TESTS(CASE(the_view_has_detail_in_single_pixels_and_comes_back_after_turns_and_menus),
          CASE(each_thing_has_its_colour_and_shrinks_with_distance),
          CASE(a_door_hides_what_is_behind_it_and_a_gate_does_not),
          CASE(what_changes_while_the_player_stands_still_is_drawn),
          CASE(over_ssh_the_colours_are_flat_and_a_frame_is_small),
          CASE(any_window_is_filled_whether_or_not_its_pixels_are_doubled))
