#include "screen_checks.h"

Setup with_settings(Setup setup, const char *settings) {
    setup.home = scratch_folder();
    put_file(path_in(setup.home, ".config/mazeplay/config.ini"), settings);
    return setup;
}

const char *board_file(const char *head, const char *drawing) {
    const char *path = path_in(scratch_folder(), "level.ini");
    char text[2000];
    put_file(path, PRINT(text, "%s\n[board]\n%s\n", head, drawing));
    return path;
}

Player *begin_board(Setup setup, const char *head, const char *drawing, const char *options) {
    char text[PATH_SIZE];
    return begin(setup, PRINT(text, "play %s %s", board_file(head, drawing), options));
}

Player *begin_in_ascii(const char *drawing) {
    return begin_board((Setup){.environment = {"NO_COLOR=1"}}, "", drawing, "--ascii");
}

Direction facing_shown(Player *player) {
    char text[32];
    Direction way = NORTH;
    await(player, "Facing ");
    while (way < WEST && !sees(player, PRINT(text, "Facing %s", WAYS[way].name))) way++;
    return way;
}

const char *first_person_keys(Direction facing, const char *route) {
    static const char *const by_turn[] = {"w", "dw", "ddw", "aw"};
    static char keys[4096];
    keys[0] = '\0';
    for (; *route && strlen(keys) + 4 < sizeof keys; route++) {
        const Direction way = (Direction)strcspn(DIRECTION_LETTERS, (char[]){*route, '\0'});
        PRINT_MORE(keys, "%s", by_turn[(way + FLAT_DIRECTIONS - facing) % FLAT_DIRECTIONS]);
        facing = way;
    }
    return keys;
}

static uint32_t rgb_of(const Player *player, VTermColor colour) {
    if (VTERM_COLOR_IS_DEFAULT_FG(&colour) || VTERM_COLOR_IS_DEFAULT_BG(&colour))
        return DEFAULT_RGB;
    /* libvterm's 256-colour palette differs from xterm's, so work out xterm's. */
    if (VTERM_COLOR_IS_INDEXED(&colour) && colour.indexed.idx >= 16) {
        static const uint32_t steps[] = {0, 95, 135, 175, 215, 255};
        const uint32_t index = colour.indexed.idx - 16U;
        return index >= 216
                   ? (8 + 10 * (index - 216)) * 0x010101
                   : steps[index / 36] << 16 | steps[index / 6 % 6] << 8 | steps[index % 6];
    }
    vterm_screen_convert_color_to_rgb(player->screen, &colour);
    return (uint32_t)(colour.rgb.red << 16 | colour.rgb.green << 8 | colour.rgb.blue);
}

ShownCell cell_shown_at(Player *player, int row, int column) {
    VTermScreenCell cell;
    REQUIRE(vterm_screen_get_cell(player->screen, (VTermPos){row, column}, &cell),
            "off the screen");
    return (ShownCell){cell.chars[0] ? cell.chars[0] : ' ', rgb_of(player, cell.fg),
                       rgb_of(player, cell.bg)};
}

ShownCell cell_shown_for(Player *player, const char *text) {
    int row, column;
    locate(player, text, &row, &column);
    return cell_shown_at(player, row, column);
}

/* Cells that look the same must hash the same. A half block may be sent either way up, and a blank
 * with any foreground. */
static ShownCell normalise(ShownCell shown) {
    if (shown.glyph == 0x2580) return (ShownCell){0x2584, shown.background, shown.foreground};
    return shown.glyph == ' ' ? (ShownCell){' ', 0, shown.background} : shown;
}

uint64_t picture_hash(Player *player) {
    int rows, columns;
    uint64_t hash = 0;
    vterm_get_size(player->vterm, &rows, &columns);
    for (int i = columns; i < (rows - 2) * columns; i++) {
        const ShownCell shown = normalise(cell_shown_at(player, i / columns, i % columns));
        hash = scramble(scramble(hash + shown.glyph) +
                        ((uint64_t)shown.foreground << 32 | shown.background));
    }
    return hash;
}

void await_picture_hash(Player *player, uint64_t hash) {
    AWAIT_UNTIL(player, picture_hash(player) == hash, "the picture stays different:\n%s",
                screen_text(player));
}

int count_glyph(Player *player, uint32_t glyph) {
    int rows, columns, count = 0;
    vterm_get_size(player->vterm, &rows, &columns);
    for (int i = 2 * columns; i < (rows - 2) * columns; i++)
        count += cell_shown_at(player, i / columns, i % columns).glyph == glyph;
    return count;
}
