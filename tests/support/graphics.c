#include "graphics.h"

#include <sys/ioctl.h>
#include <unistd.h>

static void fill(const DecodedImage *target, int left, int top, int width, int height,
                 const DecodedImage *source) {
    for (int y = 0; y < height && top + y < target->height; y++)
        for (int x = 0; x < width && left + x < target->width; x++)
            target->pixels[(top + y) * target->width + left + x] =
                source ? source->pixels[y * source->height / height * source->width +
                                        x * source->width / width]
                       : NO_PIXEL;
}

static int on_erase(VTermRect rect, int selective, void *context) {
    const GraphicsTerminal *terminal = context;
    const int width = terminal->spec.cell_width, height = terminal->spec.cell_height;
    (void)selective;
    fill(&terminal->sixels, rect.start_col * width, rect.start_row * height,
         (rect.end_col - rect.start_col) * width, (rect.end_row - rect.start_row) * height, NULL);
    return 1;
}

static int on_glyph(VTermGlyphInfo *info, VTermPos at, void *context) {
    return on_erase((VTermRect){at.row, at.row + 1, at.col, at.col + info->width}, 0, context);
}

static int on_scroll(VTermRect rect, int down, int right, void *context) {
    GraphicsTerminal *terminal = context;
    REQUIRE(!terminal->player->alternate_screen || !graphics_pixel_count(terminal),
            "row %d scrolled by %d,%d under a picture", rect.start_row, down, right);
    return 1;
}

static void ignore_reply(const char *bytes, size_t length, void *context) {
    (void)bytes;
    (void)length;
    (void)context;
}

static void queue_reply(const char *bytes, size_t length, void *context) {
    GraphicsTerminal *terminal = context;
    terminal->reply_due_ms = terminal->link_busy_ms + terminal->spec.round_trip_ms;
    text_append(&terminal->replies, bytes, length);
}

static void reset_window(GraphicsTerminal *terminal) {
    const int width = terminal->columns * terminal->spec.cell_width,
              height = terminal->rows * terminal->spec.cell_height;
    const bool keeps_pixels = !terminal->spec.ignores_images;
    free(terminal->sixels.pixels);
    free(terminal->shown.pixels);
    terminal->sixels = keeps_pixels ? blank_image(width, height) : (DecodedImage){0};
    terminal->shown = keeps_pixels ? blank_image(width, height) : (DecodedImage){0};
}

static void open_cells(GraphicsTerminal *terminal) {
    static const VTermStateCallbacks callbacks = {
        .putglyph = on_glyph, .erase = on_erase, .scrollrect = on_scroll};
    terminal->cells = vterm_new(terminal->rows, terminal->columns);
    vterm_set_utf8(terminal->cells, true);
    vterm_output_set_callback(terminal->cells, ignore_reply, NULL);
    vterm_state_set_callbacks(vterm_obtain_state(terminal->cells), &callbacks, terminal);
    vterm_state_reset(vterm_obtain_state(terminal->cells), true);
}

GraphicsTerminal *graphics_attach(Player *player, GraphicsSpec spec) {
    GraphicsTerminal *terminal = allocate(1, sizeof *terminal, &error);
    MUST(terminal);
    assert_int_equal(player->kind, NO_EMULATOR);
    if (!spec.cell_width) spec.cell_width = 10;
    if (!spec.cell_height) spec.cell_height = 20;
    if (!spec.colours) spec.colours = 256;
    terminal->player = player;
    terminal->spec = spec;
    vterm_get_size(player->vterm, &terminal->rows, &terminal->columns);
    reset_window(terminal);
    vterm_output_set_callback(player->vterm, queue_reply, terminal);
    open_cells(terminal);
    return terminal;
}

GraphicsTerminal *graphics_begin(Setup setup, GraphicsSpec spec, const char *arguments) {
    setup.kind = NO_EMULATOR;
    GraphicsTerminal *terminal = graphics_attach(player_start(setup, "%s", arguments), spec);
    graphics_await_text(terminal, "q quit");
    return terminal;
}

static VTermPos cursor_of(const GraphicsTerminal *terminal) {
    VTermPos cursor;
    vterm_state_get_cursorpos(vterm_obtain_state(terminal->cells), &cursor);
    return cursor;
}

static void write_text(const GraphicsTerminal *terminal, const char *bytes, size_t length) {
    vterm_input_write(terminal->player->vterm, bytes, length);
    vterm_input_write(terminal->cells, bytes, length);
}

/* It leaves the cursor on the row below, as many terminals do. */
static void show_sixel(GraphicsTerminal *terminal, const char *data) {
    const GraphicsSpec *spec = &terminal->spec;
    const VTermPos at = cursor_of(terminal);
    const DecodedImage image = decode_sixel(data, spec->colours);
    const int rows = (image.height + spec->cell_height - 1) / spec->cell_height;
    char move[32];
    /* An image that was drawn for the window before a resize need not fit. */
    REQUIRE(at.row + rows < terminal->rows || terminal->resized, "a sixel reaches the bottom row");
    assert_true(!spec->largest || MAX(image.width, image.height) <= spec->largest);
    fill(&terminal->sixels, at.col * spec->cell_width, at.row * spec->cell_height, image.width,
         image.height, &image);
    PRINT(move, "\033[%dB", rows);
    write_text(terminal, move, strlen(move));
    free(image.pixels);
}

static void delete_kitty_images(GraphicsTerminal *terminal, const char *control) {
    const int which = kitty_key(control, 'd');
    REQUIRE(which == 'A' || which == 'I', "a deletion that frees no memory: %.30s", control);
    for (int i = terminal->kitty_count; i--;) {
        if (which == 'I' && terminal->kitty[i].id != kitty_key(control, 'i')) continue;
        free(terminal->kitty[i].image.pixels);
        terminal->kitty[i] = terminal->kitty[--terminal->kitty_count];
    }
}

static void take_kitty_command(GraphicsTerminal *terminal, const char *command) {
    const char *control = terminal->control, *payload = command + strcspn(command, ";\033");
    const size_t length = *payload == ';' ? strcspn(++payload, "\033") : 0;
    assert_int_equal(kitty_key(command, 'q'), 2);
    assert_in_range(length, 0, 4096);
    if (kitty_key(command, 'a') == 'd') {
        delete_kitty_images(terminal, command);
        return;
    }
    if (!terminal->payload.length)
        PRINT(terminal->control, "%.*s", (int)(payload - command), command);
    text_append(&terminal->payload, payload, length);
    if (kitty_key(command, 'm')) return;
    assert_true(kitty_key(control, 'a') == 'T' && kitty_key(control, 'C') == 1);
    assert_in_range(terminal->kitty_count, 0, COUNT(terminal->kitty) - 1);
    terminal->kitty[terminal->kitty_count++] =
        (KittyImage){kitty_key(control, 'i'),
                     kitty_key(control, 'z'),
                     cursor_of(terminal).row,
                     cursor_of(terminal).col,
                     kitty_key(control, 'r'),
                     kitty_key(control, 'c'),
                     decode_kitty(control, &terminal->payload)};
    terminal->payload.length = 0;
}

/* False if the sequence is no question that libvterm would get wrong. */
static bool answer(GraphicsTerminal *terminal, const char *sequence) {
    const GraphicsSpec *spec = &terminal->spec;
    const uint32_t rgb = spec->background;
    char reply[80] = "";
    if (has_prefix(sequence, "[c"))
        PRINT(reply, "\033[?62;%s22c", spec->protocol == GRAPHICS_SIXEL ? "4;" : "");
    else if (has_prefix(sequence, "[>c")) PRINT(reply, "\033[>%d;100;0c", spec->model);
    else if (has_prefix(sequence, "[?2026$p")) PRINT(reply, "\033[?2026;2$y");
    else if (has_prefix(sequence, "[16t") && !spec->hides_cell_size)
        PRINT(reply, "\033[6;%d;%dt", spec->cell_height, spec->cell_width);
    else if (has_prefix(sequence, "[?1;1;0S")) PRINT(reply, "\033[?1;0;%dS", spec->colours);
    else if (has_prefix(sequence, "[?2;1;0S") && spec->largest)
        PRINT(reply, "\033[?2;0;%d;%dS", spec->largest, spec->largest);
    else if (has_prefix(sequence, "]11;?"))
        PRINT(reply, "\033]11;rgb:%04x/%04x/%04x\033\\", (rgb >> 16) * 0x101,
              (rgb >> 8 & 0xff) * 0x101, (rgb & 0xff) * 0x101);
    else if (has_prefix(sequence, "_G") && kitty_key(sequence + 2, 'a') == 'q') {
        terminal->questions++;
        if (spec->protocol != GRAPHICS_KITTY) return true;
        PRINT(reply, "\033_Gi=%d;OK\033\\", kitty_key(sequence + 2, 'i'));
    } else return false;
    queue_reply(reply, strlen(reply), terminal);
    return true;
}

static void take_sequence(GraphicsTerminal *terminal, const char *at, size_t length) {
    const bool sixel = has_prefix(at, "\033P"), kitty = has_prefix(at, "\033_G");
    if (*at == '\033' && answer(terminal, at + 1)) return;
    if (has_prefix(at, "\033[?1004")) terminal->reports_focus = at[length - 1] == 'h';
    else if (has_prefix(at, "\033[?2026")) {
        terminal->in_frame = at[length - 1] == 'h';
        terminal->frames += !terminal->in_frame;
    } else if (sixel || kitty) {
        assert_int_equal(terminal->spec.protocol, sixel ? GRAPHICS_SIXEL : GRAPHICS_KITTY);
        terminal->images += sixel || kitty_key(at + 3, 'a') == 'T';
        if (terminal->spec.ignores_images) return;
        if (sixel) show_sixel(terminal, at + 2);
        else take_kitty_command(terminal, at + 3);
    } else write_text(terminal, at, length);
}

/* The length of a control sequence or of a run of text. 0 if more of it may come. */
static size_t sequence_length(const char *at) {
    size_t length = 2;
    if (*at != '\033') {
        length = strcspn(at, "\033");
        /* libvterm loses a character that is split between two writes. */
        size_t lead = length - 1;
        while (lead && (at[lead] & 0xc0) == 0x80) lead--;
        const uint8_t first = (uint8_t)at[lead];
        return first >= 0xc0 && length - lead < 2U + (first >= 0xe0) + (first >= 0xf0) ? lead
                                                                                       : length;
    }
    if (at[1] && strchr("P_]", at[1])) {
        length = 1 + strcspn(at + 1, "\a\033");
        return at[length] == '\a' ? length + 1 : at[length] && at[length + 1] ? length + 2 : 0;
    }
    if (at[1] != '[') return at[1] ? 2 : 0;
    while (at[length] && at[length] < '@') length++;
    return at[length] ? length + 1 : 0;
}

Player *graphics_update(GraphicsTerminal *terminal) {
    Player *player = terminal->player;
    const int speed = terminal->spec.bytes_per_second;
    const double now = (double)monotonic_ms();
    for (size_t length; terminal->parsed < player->received.length &&
                        (length = sequence_length(player->received.bytes + terminal->parsed));
         terminal->parsed += length) {
        terminal->link_busy_ms =
            MAX(terminal->link_busy_ms, now) + (speed ? 1000.0 * (double)length / speed : 0);
        take_sequence(terminal, player->received.bytes + terminal->parsed, length);
    }
    if (terminal->replies.length && !terminal->holds_replies && now >= terminal->reply_due_ms) {
        assert_int_equal(
            write(player->master_fd, terminal->replies.bytes, terminal->replies.length),
            terminal->replies.length);
        text_free(&terminal->replies);
    }
    return player;
}

void graphics_await_text(GraphicsTerminal *terminal, const char *text) {
    GRAPHICS_AWAIT(terminal, sees(terminal->player, text), "'%s' never came on this screen:\n%s",
                   text, screen_text(terminal->player));
}

size_t graphics_drain(GraphicsTerminal *terminal, int ms) {
    const size_t before = terminal->player->received.length;
    while (read_output(graphics_update(terminal), ms)) continue;
    return terminal->player->received.length - before;
}

static int compare_depth(const void *a, const void *b) {
    return ((const KittyImage *)a)->z - ((const KittyImage *)b)->z;
}

const DecodedImage *graphics_shown(GraphicsTerminal *terminal) {
    const int width = terminal->spec.cell_width, height = terminal->spec.cell_height;
    const DecodedImage *shown = &terminal->shown;
    if (terminal->spec.protocol != GRAPHICS_KITTY) return &terminal->sixels;
    fill(shown, 0, 0, shown->width, shown->height, NULL);
    qsort(terminal->kitty, (size_t)terminal->kitty_count, sizeof *terminal->kitty, compare_depth);
    for (const KittyImage *at = terminal->kitty; at < terminal->kitty + terminal->kitty_count; at++)
        fill(shown, at->column * width, at->row * height,
             at->columns ? at->columns * width : at->image.width,
             at->rows ? at->rows * height : at->image.height, &at->image);
    return shown;
}

int graphics_pixel_count(GraphicsTerminal *terminal) {
    const DecodedImage *shown = graphics_shown(terminal);
    int count = 0;
    for (int i = 0; i < shown->width * shown->height; i++) count += shown->pixels[i] != NO_PIXEL;
    return count;
}

void graphics_resize(GraphicsTerminal *terminal, int rows, int columns, int cell_width,
                     int cell_height, bool tell_pixels) {
    const struct winsize size = {(unsigned short)rows, (unsigned short)columns,
                                 (unsigned short)(tell_pixels * columns * cell_width),
                                 (unsigned short)(tell_pixels * rows * cell_height)};
    terminal->rows = rows;
    terminal->columns = columns;
    terminal->spec.cell_width = cell_width;
    terminal->spec.cell_height = cell_height;
    terminal->resized = true;
    vterm_set_size(terminal->player->vterm, rows, columns);
    /* libvterm 0.3 overruns its memory if a terminal that has no screen grows. */
    vterm_free(terminal->cells);
    open_cells(terminal);
    reset_window(terminal);
    assert_int_equal(ioctl(terminal->player->master_fd, TIOCSWINSZ, &size), 0);
}

void graphics_free(GraphicsTerminal *terminal) {
    delete_kitty_images(terminal, "d=A");
    player_free(terminal->player);
    vterm_free(terminal->cells);
    free(terminal->sixels.pixels);
    free(terminal->shown.pixels);
    text_free(&terminal->replies);
    text_free(&terminal->payload);
    free(terminal);
}

int graphics_finish(GraphicsTerminal *terminal) {
    Player *player = terminal->player;
    GRAPHICS_AWAIT(terminal, !player->alternate_screen, "the program never ended:\n%s",
                   screen_text(player));
    const int status = await_exit(player);
    graphics_update(terminal);
    assert_terminal_restored(player);
    assert_false(terminal->in_frame || terminal->reports_focus);
    assert_int_equal(terminal->replies.length, 0);
    /* The terminal's driver echoes a reply that comes too late, and writes its Escape like this. */
    assert_null(strstr(player->received.bytes + player->received.length - 40, "^[["));
    assert_int_equal(terminal->kitty_count, 0);
    assert_int_equal(graphics_pixel_count(terminal), 0);
    graphics_free(terminal);
    return status;
}

void graphics_quit(GraphicsTerminal *terminal) {
    press(terminal->player, "q");
    assert_int_equal(graphics_finish(terminal), 0);
}
