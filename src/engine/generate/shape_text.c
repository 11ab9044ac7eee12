/* A maze in the shape of text: how a code escapes the text, and how it is wrapped and drawn. */
#include "stencil.h"

#include <mazeplay/base/stroke_font.h>

#include <string.h>

/* Sizes are in sixteenths of a cell at the default size, where a stroke is three cells wide. */
enum { CELL = 16, STROKE = 3 * CELL, GAP = 2 * CELL };
static const GlyphScale GLYPH_SCALE = {40, 32, 26};
enum { ADVANCE = 40 * LETTER_RIGHT + STROKE + GAP, LEADING = 32 * LETTER_BASELINE + STROKE + GAP };
/* With fewer cells per letter, a stroke could fall between two cells and vanish. */
enum { MIN_ADVANCE = 6, MIN_LEADING = 8, DEFAULT_LINE_LENGTH = 8 };

/* A code must be one word that needs no quoting in a shell, so punctuation is escaped. */
static const char PUNCTUATION[] = " !?&'+,:",
                  ESCAPES[][4] = {"_", "%21", "%3F", "%26", "%27", "%2B", "%2C", "%3A"};

static uint32_t next_letter(const char **at, const char *end) {
    for (size_t i = 0; i < COUNT(ESCAPES); i++) {
        char head[sizeof *ESCAPES];
        if (!equals_nocase(PRINT(head, "%.*s", (int)strlen(ESCAPES[i]), *at), ESCAPES[i])) continue;
        *at += strlen(ESCAPES[i]);
        return (uint32_t)PUNCTUATION[i];
    }
    const uint32_t letter = utf8_next(at, end);
    return letter >= 'a' && letter <= 'z' ? letter - 'a' + 'A' : letter;
}

static bool has_glyph(uint32_t letter) {
    return (letter >= 'A' && letter <= 'Z') || (letter >= '0' && letter <= '9') ||
           utf8_has(PUNCTUATION, letter) || utf8_has("-.", letter);
}

bool shape_text_parse(char text[SHAPE_TEXT_SIZE], const char *input, Error *error) {
    char parsed[SHAPE_TEXT_SIZE] = "", escaped[3 * SHAPE_TEXT_SIZE];
    size_t length = 0;
    const char *at = input, *const end = input + strlen(input);
    while (at < end && length + 1 < sizeof parsed) {
        const char *from = at;
        const uint32_t letter = next_letter(&at, end);
        if (!has_glyph(letter))
            return fail_as(
                ERROR_UNSUITABLE, error,
                "the text in a code cannot contain '%.*s'; use A to Z, 0 to 9, spaces and -.%s",
                (int)(at - from), from, PUNCTUATION + 1);
        if (letter != ' ' || (length && parsed[length - 1] != ' ')) parsed[length++] = (char)letter;
    }
    shape_text_escape(escaped, sizeof escaped, trim(parsed));
    if (at < end || strlen(escaped) >= SHAPE_TEXT_SIZE)
        return fail(error,
                    "text is too long: at most %d characters, and each of %s counts as three",
                    SHAPE_TEXT_SIZE - 1, PUNCTUATION + 1);
    if (!*parsed) return fail(error, "text needs some letters");
    memcpy(text, parsed, sizeof parsed);
    return true;
}

void shape_text_escape(char *escaped, size_t size, const char *text) {
    for (*escaped = '\0'; *text; text++) {
        const char *mark = strchr(PUNCTUATION, *text);
        if (mark) print_more(escaped, size, "%s", ESCAPES[mark - PUNCTUATION]);
        else print_more(escaped, size, "%c", *text);
    }
}

typedef struct {
    const char *starts[SHAPE_TEXT_SIZE];
    int lengths[SHAPE_TEXT_SIZE];
    int lines, longest;
} WrappedText;

/* A word that is longer than `max_length` has a line to itself. */
static WrappedText wrap(const char *text, int max_length) {
    WrappedText wrapped = {0};
    while (*text) {
        size_t length = strcspn(text, " ");
        while (text[length] && (int)(length + 1 + strcspn(text + length + 1, " ")) <= max_length)
            length += 1 + strcspn(text + length + 1, " ");
        wrapped.starts[wrapped.lines] = text;
        wrapped.lengths[wrapped.lines++] = (int)length;
        wrapped.longest = MAX(wrapped.longest, (int)length);
        text += length + (text[length] != '\0');
    }
    return wrapped;
}

/* Returns the cells per letter in the tighter direction, where 256 is the legible minimum. */
static int letter_scale(const WrappedText *wrapped, int width, int height) {
    return MIN(256 * (width + 1) / MAX(1, wrapped->longest * MIN_ADVANCE),
               256 * (height + 1) / MAX(1, wrapped->lines * MIN_LEADING));
}

static WrappedText best_wrapping(const char *text, int width, int height) {
    WrappedText best = wrap(text, SHAPE_TEXT_SIZE);
    for (int max_length = (int)strlen(text); --max_length > 0;) {
        const WrappedText wrapped = wrap(text, max_length);
        if (letter_scale(&wrapped, width, height) > letter_scale(&best, width, height))
            best = wrapped;
    }
    return best;
}

void shape_text_measure(const char *text, bool minimum, int *width, int *height) {
    const WrappedText wrapped = wrap(text, DEFAULT_LINE_LENGTH);
    *width = minimum ? wrapped.longest * MIN_ADVANCE - 1 : (wrapped.longest * ADVANCE - GAP) / CELL;
    *height = minimum ? wrapped.lines * MIN_LEADING - 1 : (wrapped.lines * LEADING - GAP) / CELL;
}

bool shape_text_fits(const char *text, int width, int height) {
    const WrappedText wrapped = best_wrapping(text, width, height);
    return letter_scale(&wrapped, width, height) >= 256;
}

static int middle_of(int cell, int cells, int span) {
    return (int)((2 * (int64_t)cell + 1) * span / (2 * (int64_t)cells));
}

bool rasterize_text(const StencilArea *area, const char *text, Error *error) {
    const WrappedText wrapped = best_wrapping(text, area->width, area->height);
    for (int y = 0; y < area->height; y++) {
        if (!report_progress(area->observer, (uint64_t)y, (uint64_t)area->height, error))
            return false;
        const int v = middle_of(y, area->height, wrapped.lines * LEADING - GAP), line = v / LEADING;
        const int length = wrapped.lengths[line], indent = (wrapped.longest - length) * ADVANCE / 2;
        for (int x = 0; x < area->width; x++) {
            const int u = middle_of(x, area->width, wrapped.longest * ADVANCE - GAP) - indent;
            if (u >= 0 && u < length * ADVANCE &&
                glyph_covers(wrapped.starts[line][u / ADVANCE], GLYPH_SCALE,
                             u % ADVANCE - STROKE / 2, v % LEADING - STROKE / 2))
                area_open(area, x, y);
        }
    }
    return true;
}
