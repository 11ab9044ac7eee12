/* Where a board lies in pictures and in solid text: its size, its zooms, and what a click hits. */
#include "graphics.h"
#include "screen_checks.h"

static const Graphics PROTOCOLS[] = {GRAPHICS_TEXT, GRAPHICS_SIXEL};
#define DEFAULT_WALLS "walls = auto\n"

static GraphicsTerminal *start(Graphics protocol, const char *settings, const char *command,
                               const char *cells) {
    const Setup setup = with_settings((Setup){.kind = NO_EMULATOR}, settings);
    GraphicsTerminal *terminal = graphics_attach(
        player_start(setup, "%s %s", command, board_file("", corridor_drawing(cells))),
        (GraphicsSpec){.protocol = protocol});
    graphics_await_text(terminal, "Par");
    GRAPHICS_AWAIT(terminal, protocol == GRAPHICS_TEXT || terminal->images, "no picture");
    return terminal;
}

/* Waits for a whole frame that shows this text. The cursor then rests on the player, or on the
 * editor's cell. */
static VTermPos cursor_with(GraphicsTerminal *terminal, const char *text) {
    VTermPos cursor;
    GRAPHICS_AWAIT(
        terminal,
        (vterm_state_get_cursorpos(vterm_obtain_state(terminal->player->vterm), &cursor),
         sees(terminal->player, text) && !terminal->in_frame && cursor.row > 0 && cursor.row < 21),
        "no whole frame with '%s'", text);
    return cursor;
}

static VTermPos step(GraphicsTerminal *terminal, const char *keys, int steps) {
    char text[24];
    press(terminal->player, keys);
    return cursor_with(terminal, PRINT(text, "Steps %d ", steps));
}

TEST(cells_grow_to_fill_the_window_and_a_click_hits_the_right_one) {
    for (size_t i = 0; i < COUNT(PROTOCOLS); i++) {
        GraphicsTerminal *terminal =
            start(PROTOCOLS[i], DEFAULT_WALLS NO_ANIMATION, "play", "S......G");
        const VTermPos first = step(terminal, "", 0), third = step(terminal, "dd", 2);
        const int pitch = (third.col - first.col) / 2;
        assert_in_range(pitch, 8, 10);
        step(terminal, "dddd", 6);
        click(terminal->player, third.row - 1, third.col - pitch / 2 + 1);
        assert_int_equal(step(terminal, "", 10).col, third.col);
        click(terminal->player, first.row + 1, first.col + pitch / 2 - 1);
        assert_int_equal(step(terminal, "", 12).col, first.col);
        graphics_quit(terminal);
    }
}

TEST(the_zoom_keys_step_through_smaller_and_larger_cells) {
    for (size_t i = 0; i < COUNT(PROTOCOLS); i++) {
        GraphicsTerminal *terminal =
            start(PROTOCOLS[i], DEFAULT_WALLS NO_ANIMATION, "play", "S....G");
        static const char *const keys[] = {"", "-", "-", "-", "+"};
        int spans[COUNT(keys)];
        for (int zoom = 0; zoom < (int)COUNT(keys); zoom++) {
            press(terminal->player, keys[zoom]);
            const VTermPos east = step(terminal, "dddd", 8 * zoom + 4);
            spans[zoom] = east.col - step(terminal, "aaaa", 8 * zoom + 8).col;
        }
        assert_true(spans[0] > spans[1] && spans[1] > spans[2] && spans[2] > spans[3]);
        assert_int_equal(spans[4], spans[2]);
        graphics_quit(terminal);
    }
}

TEST(in_the_editor_a_click_hits_a_tool_a_cell_or_a_wall) {
    for (size_t i = 0; i < COUNT(PROTOCOLS); i++) {
        GraphicsTerminal *terminal = start(PROTOCOLS[i], DEFAULT_WALLS, "edit", "S.......G");
        Player *player = terminal->player;
        int row, column;
        press(player, "l");
        const VTermPos second = cursor_with(terminal, " 1,0");
        press(player, "l");
        const VTermPos third = cursor_with(terminal, " 2,0");
        locate(player, "~", &row, &column);
        click(player, row, column + 2);
        graphics_await_text(terminal, "ice");
        click(player, second.row, second.col);
        graphics_await_text(terminal, "Par 7");
        /* Of the columns between the middles of two cells, one has the wall. */
        click(player, second.row, second.col + (third.col - second.col) / 2);
        graphics_await_text(terminal, "Cannot be won");
        graphics_quit(terminal);
    }
}

TEST(a_jump_takes_many_frames_in_a_picture) {
    GraphicsTerminal *terminal = start(GRAPHICS_SIXEL, DEFAULT_WALLS, "play", "S1..1.G");
    step(terminal, "d", 1);
    const int images = terminal->images;
    GRAPHICS_AWAIT(terminal, terminal->images > images + 3, "too few frames");
    graphics_quit(terminal);
}

TEST(every_board_survives_any_window_and_font) {
    static const char *const screens[][3] = {{"play wilson:300x200:1+fog,gems=1", "ds-", "Steps"},
                                             {"play wilson:9x6:1:floors=3", "m", "Floor 3"},
                                             {"play tiles:41x21:1", "v", "Facing"},
                                             {"edit wilson:40x30:1", "", "wall"},
                                             {"watch wilson:150x90:1", " er", "Race"},
                                             {"play backtracker:2x1:1", "d", "Solved"}};
    static const int sizes[][4] = {{1, 1, 10, 20},  {3, 200, 4, 8}, {60, 5, 30, 64},
                                   {7, 12, 10, 10}, {5, 30, 7, 15}, {24, 80, 10, 20}};
    for (size_t i = 0; i < COUNT(screens); i++) {
        const Setup setup = with_settings((Setup){.kind = NO_EMULATOR}, DEFAULT_WALLS);
        GraphicsTerminal *terminal =
            graphics_attach(player_start(setup, "%s", screens[i][0]),
                            (GraphicsSpec){.protocol = GRAPHICS_SIXEL, .ignores_images = true});
        graphics_await_text(terminal, "help");
        press(terminal->player, screens[i][1]);
        graphics_await_text(terminal, screens[i][2]);
        for (size_t j = 0; j < COUNT(sizes); j++) {
            const int frames = terminal->frames;
            const Text *received = &terminal->player->received;
            const size_t before = received->length;
            graphics_resize(terminal, sizes[j][0], sizes[j][1], sizes[j][2], sizes[j][3], true);
            /* A frame counts only if it draws something, and a window of one cell may be blank. */
            GRAPHICS_AWAIT(terminal,
                           sizes[j][0] == 1 ? strstr(received->bytes + before, "\033[2J") != NULL
                                            : terminal->frames > frames,
                           "no frame in %s", screens[i][0]);
        }
        graphics_await_text(terminal, screens[i][2]);
        graphics_quit(terminal);
    }
}

RUN_TESTS(CASE(cells_grow_to_fill_the_window_and_a_click_hits_the_right_one),
          CASE(the_zoom_keys_step_through_smaller_and_larger_cells),
          CASE(in_the_editor_a_click_hits_a_tool_a_cell_or_a_wall),
          CASE(a_jump_takes_many_frames_in_a_picture),
          CASE(every_board_survives_any_window_and_font))
