/* A maze in the shape of words: how a code spells them, and how they are set in lines. */
#include "stencil.h"

#include <mazeplay/base/stroke_font.h>

#include <string.h>

/* In sixteenths of a cell at the best size, where a stroke is three cells wide. */
enum { CELL = 16, STROKE = 3 * CELL, GAP = 2 * CELL };
static const GlyphScale NIB = {40, 32, 26};
enum { ADVANCE = 40 * LETTER_RIGHT + STROKE + GAP, LEADING = 32 * LETTER_BASELINE + STROKE + GAP };
/* With fewer cells for a letter, a stroke could fall between two. */
enum { LEAST_ADVANCE = 6, LEAST_LEADING = 8, USUAL_LINE = 8 };

/* A code is one word that a shell leaves alone, so it has an escape for each sign. */
static const char SIGNS[] = " !?&'+,:",
                  ESCAPES[][4] = {"_", "%21", "%3F", "%26", "%27", "%2B", "%2C", "%3A"};

static uint32_t next_letter(const char **at, const char *end) {
    for (size_t i = 0; i < COUNT(ESCAPES); i++) {
        char head[sizeof *ESCAPES];
        if (!equals_nocase(PRINT(head, "%.*s", (int)strlen(ESCAPES[i]), *at), ESCAPES[i])) continue;
        *at += strlen(ESCAPES[i]);
        return (uint32_t)SIGNS[i];
    }
    const uint32_t letter = utf8_next(at, end);
    return letter >= 'a' && letter <= 'z' ? letter - 'a' + 'A' : letter;
}

static bool has_form(uint32_t letter) {
    return (letter >= 'A' && letter <= 'Z') || (letter >= '0' && letter <= '9') ||
           utf8_has(SIGNS, letter) || utf8_has("-.", letter);
}

bool shape_text_parse(char words[SHAPE_TEXT_SIZE], const char *text, Error *error) {
    char taken[SHAPE_TEXT_SIZE] = "", spelling[3 * SHAPE_TEXT_SIZE];
    size_t length = 0;
    const char *at = text, *const end = text + strlen(text);
    while (at < end && length + 1 < sizeof taken) {
        const char *from = at;
        const uint32_t letter = next_letter(&at, end);
        if (!has_form(letter))
            return fail(error,
                        "text has no letter form for '%.*s'; it has A to Z, 0 to 9 and - . %s",
                        (int)(at - from), from, SIGNS + 1);
        if (letter != ' ' || (length && taken[length - 1] != ' ')) taken[length++] = (char)letter;
    }
    shape_text_escape(spelling, sizeof spelling, trim(taken));
    if (at < end || strlen(spelling) >= SHAPE_TEXT_SIZE)
        return fail(error, "text is too long: it takes %d letters, and a sign counts as three",
                    SHAPE_TEXT_SIZE - 1);
    if (!*taken) return fail(error, "text needs some letters");
    memcpy(words, taken, sizeof taken);
    return true;
}

void shape_text_escape(char *spelling, size_t size, const char *words) {
    for (*spelling = '\0'; *words; words++) {
        const char *sign = strchr(SIGNS, *words);
        if (sign) print_more(spelling, size, "%s", ESCAPES[sign - SIGNS]);
        else print_more(spelling, size, "%c", *words);
    }
}

typedef struct {
    const char *starts[SHAPE_TEXT_SIZE];
    int lengths[SHAPE_TEXT_SIZE];
    int lines, longest;
} Setting;

/* A word that is longer than `most` has a line to itself. */
static Setting set_in_lines(const char *words, int most) {
    Setting setting = {0};
    while (*words) {
        size_t length = strcspn(words, " ");
        while (words[length] && (int)(length + 1 + strcspn(words + length + 1, " ")) <= most)
            length += 1 + strcspn(words + length + 1, " ");
        setting.starts[setting.lines] = words;
        setting.lengths[setting.lines++] = (int)length;
        setting.longest = MAX(setting.longest, (int)length);
        words += length + (words[length] != '\0');
    }
    return setting;
}

/* The cells for each letter in the tighter direction, in 256ths of the least that will do. */
static int roominess(const Setting *setting, int width, int height) {
    return MIN(256 * (width + 1) / MAX(1, setting->longest * LEAST_ADVANCE),
               256 * (height + 1) / MAX(1, setting->lines * LEAST_LEADING));
}

static Setting best_setting(const char *words, int width, int height) {
    Setting best = set_in_lines(words, SHAPE_TEXT_SIZE);
    for (int most = (int)strlen(words); --most > 0;) {
        const Setting setting = set_in_lines(words, most);
        if (roominess(&setting, width, height) > roominess(&best, width, height)) best = setting;
    }
    return best;
}

void shape_text_measure(const char *words, bool least, int *width, int *height) {
    const Setting setting = set_in_lines(words, USUAL_LINE);
    *width = least ? setting.longest * LEAST_ADVANCE - 1 : (setting.longest * ADVANCE - GAP) / CELL;
    *height = least ? setting.lines * LEAST_LEADING - 1 : (setting.lines * LEADING - GAP) / CELL;
}

bool shape_text_fits(const char *words, int width, int height) {
    const Setting setting = best_setting(words, width, height);
    return roominess(&setting, width, height) >= 256;
}

static int middle_of(int cell, int cells, int span) {
    return (int)((2 * (int64_t)cell + 1) * span / (2 * (int64_t)cells));
}

bool rasterize_text(const StencilArea *field, const char *words, Error *error) {
    const Setting setting = best_setting(words, field->width, field->height);
    for (int y = 0; y < field->height; y++) {
        if (!report_progress(field->observer, (uint64_t)y, (uint64_t)field->height, error))
            return false;
        const int v = middle_of(y, field->height, setting.lines * LEADING - GAP),
                  line = v / LEADING;
        const int length = setting.lengths[line], indent = (setting.longest - length) * ADVANCE / 2;
        for (int x = 0; x < field->width; x++) {
            const int u = middle_of(x, field->width, setting.longest * ADVANCE - GAP) - indent;
            if (u >= 0 && u < length * ADVANCE &&
                letter_covers(setting.starts[line][u / ADVANCE], NIB, u % ADVANCE - STROKE / 2,
                              v % LEADING - STROKE / 2))
                area_open(field, x, y);
        }
    }
    return true;
}
