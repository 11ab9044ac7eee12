#include <mazeplay/base/stroke_font.h>

/* Each space-separated group is one polyline, with a pair of digits, x then y, for each point. x
 * runs right from 0 to 4, and y down from 0 to the baseline at 6 and on to 8. */
/* clang-format off */
static const char *const STROKES[128] = {
    ['!'] = "2023 26", ['"'] = "1011 3031", ['#'] = "1115 3135 0242 0444",
    ['$'] = "4111021333443505 2026", ['%'] = "0541 0010110100 3545463635",
    ['&'] = "4602011020310405162644", ['\''] = "2022", ['('] = "30121436", [')'] = "10323416",
    ['*'] = "2125 0145 4105", ['+'] = "2125 0343", [','] = "252617", ['-'] = "0343", ['.'] = "26",
    ['/'] = "0541", ['0'] = "11203135261511", ['1'] = "112026 1636", ['2'] = "01103041420646",
    ['3'] = "0110304142334445361605 2333", ['4'] = "3630030444", ['5'] = "400002324345361605",
    ['6'] = "30200205163645443303", ['7'] = "0040411416",
    ['8'] = "13020110304142331304051636454433", ['9'] = "16264441301001021343", [':'] = "22 25",
    [';'] = "22 252617", ['<'] = "311335", ['='] = "0242 0444", ['>'] = "113315",
    ['?'] = "011030414224 26", ['@'] = "3616050110304144242242", ['A'] = "0602204246 0444",
    ['B'] = "06003041423344453606 0333", ['C'] = "4130100105163645", ['D'] = "00304145360600",
    ['E'] = "40000646 0333", ['F'] = "400006 0333", ['G'] = "401001051636454323",
    ['H'] = "0006 4046 0343", ['I'] = "1030 2026 1636", ['J'] = "404536160504",
    ['K'] = "0006 401346 0313", ['L'] = "000646", ['M'] = "0600224046 2223",
    ['N'] = "0600 0145 4046", ['O'] = "103041453616050110", ['P'] = "06003041423303",
    ['Q'] = "103041442616050110 2446", ['R'] = "06003041423303 1346",
    ['S'] = "413010010213334445361605", ['T'] = "0040 2026", ['U'] = "000516364540",
    ['V'] = "0002264240", ['W'] = "0006244640 2423", ['X'] = "00014546 40410506",
    ['Y'] = "0001234140 2326", ['Z'] = "004041050646", ['['] = "30101636", ['\\'] = "0145",
    [']'] = "10303616", ['^'] = "022042", ['_'] = "0747", ['`'] = "1021",
    ['a'] = "1232434616051444", ['b'] = "00063645433202", ['c'] = "421203051646",
    ['d'] = "40461605031242", ['e'] = "461605031232434404", ['f'] = "16112030 0232",
    ['g'] = "183847421203051646", ['h'] = "0006 02324346", ['i'] = "20 122226 1636",
    ['j'] = "30 2232372818", ['k'] = "0006 321436 0414", ['l'] = "10202536",
    ['m'] = "0602324346 2226", ['n'] = "0602324346", ['o'] = "123243453616050312",
    ['p'] = "08023243453606", ['q'] = "48421203051646", ['r'] = "0206 04223243",
    ['s'] = "4212031434453606", ['t'] = "10152636 0232", ['u'] = "0205164642", ['v'] = "0204264442",
    ['w'] = "02051625364542 2325", ['x'] = "0246 4206", ['y'] = "02051646 42473818",
    ['z'] = "02420646", ['{'] = "30212213242536", ['|'] = "2027", ['}'] = "10212233242516",
    ['~'] = "03123443",
};
/* clang-format on */

/* Whether x, y is within `radius` of the line segment from the origin to dx, dy. */
static bool is_near(int64_t x, int64_t y, int64_t dx, int64_t dy, int64_t radius) {
    const int64_t dot = x * dx + y * dy, length_squared = dx * dx + dy * dy,
                  cross = x * dy - y * dx;
    if (dot <= 0) return x * x + y * y <= radius * radius;
    if (dot >= length_squared) return (x - dx) * (x - dx) + (y - dy) * (y - dy) <= radius * radius;
    return cross * cross <= radius * radius * length_squared;
}

const char *glyph_strokes(char letter) {
    const unsigned char index = (unsigned char)letter;
    return index < COUNT(STROKES) && STROKES[index] ? STROKES[index] : "";
}

bool glyph_covers(char letter, GlyphScale scale, int x, int y) {
    for (const char *at = glyph_strokes(letter); *at; at += 2 + (at[2] == ' ')) {
        const char *next = at[2] > ' ' ? at + 2 : at;
        const int from_x = (at[0] - '0') * scale.step_x, from_y = (at[1] - '0') * scale.step_y,
                  dx = (next[0] - at[0]) * scale.step_x, dy = (next[1] - at[1]) * scale.step_y;
        if (is_near(x - from_x, y - from_y, dx, dy, scale.radius)) return true;
    }
    return false;
}

void draw_text_scanline(const char *text, int step, int y, uint8_t ink, uint8_t *pixels,
                        int width) {
    /* The unit is half a pixel, so that the centre of a pixel is a whole number. */
    const GlyphScale scale = {2 * step, 2 * step, step};
    if (y < 0 || y >= LETTER_HEIGHT * step) return;
    for (int left = 0; *text && left < width; text++, left += LETTER_ADVANCE * step)
        for (int x = 0; x < (LETTER_RIGHT + 1) * step && left + x < width; x++)
            if (glyph_covers(*text, scale, 2 * x + 1 - step, 2 * y + 1 - step))
                pixels[left + x] = ink;
}
