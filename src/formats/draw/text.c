#include <mazeplay/formats/draw/text.h>
#include <mazeplay/library.h>

#include <math.h>
#include <pango/pangocairo.h>
#include <string.h>

// clang-format off
#define PANGO_FUNCTIONS(X)                                                                         \
    X(attr_font_features_new)                                                                      \
    X(attr_list_insert)                                                                            \
    X(attr_list_new)                                                                               \
    X(attr_list_unref)                                                                             \
    X(cairo_context_set_font_options)                                                              \
    X(cairo_font_map_get_default)                                                                  \
    X(cairo_show_layout)                                                                           \
    X(cairo_show_layout_line)                                                                      \
    X(color_parse)                                                                                 \
    X(context_load_font)                                                                           \
    X(context_set_round_glyph_positions)                                                           \
    X(font_description_free)                                                                       \
    X(font_description_from_string)                                                                \
    X(font_description_set_absolute_size)                                                          \
    X(font_map_create_context)                                                                     \
    X(layout_get_line_readonly)                                                                    \
    X(layout_get_size)                                                                             \
    X(layout_get_unknown_glyphs_count)                                                             \
    X(layout_new)                                                                                  \
    X(layout_set_alignment)                                                                        \
    X(layout_set_attributes)                                                                       \
    X(layout_set_font_description)                                                                 \
    X(layout_set_spacing)                                                                          \
    X(layout_set_text)                                                                             \
    X(layout_set_width)                                                                            \
    X(layout_set_wrap)
// clang-format on

static struct {
#define PANGO_MEMBER(name) __typeof__(pango_##name) *(name);
    PANGO_FUNCTIONS(PANGO_MEMBER)
    __typeof__(g_object_unref) *unref;
} pango;

/* All text is laid out at this size and then scaled, so that each font is looked up only once. */
enum { LAYOUT_SIZE = 64 };

/* DejaVu comes first so that pages look the same wherever it is installed. */
static const char *const FACE_NAMES[FACES] = {"DejaVu Sans,sans-serif",
                                              "DejaVu Sans,sans-serif Bold",
                                              "DejaVu Sans Mono,monospace", "DejaVu Serif,serif"};

/* They last until the process ends. */
static PangoContext *context;
static PangoLayout *layouts[FACES];

static void create_context(void) {
    cairo_font_options_t *options = cairo.font_options_create();
    cairo.font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo.font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo.font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    context = pango.font_map_create_context(pango.cairo_font_map_get_default());
    pango.cairo_context_set_font_options(context, options);
    pango.context_set_round_glyph_positions(context, FALSE);
    cairo.font_options_destroy(options);
}

/* Returns NULL if there is no font. */
static PangoLayout *create_layout(FontFace face) {
    PangoFontDescription *description = pango.font_description_from_string(FACE_NAMES[face]);
    pango.font_description_set_absolute_size(description, LAYOUT_SIZE * PANGO_SCALE);
    PangoFont *font = pango.context_load_font(context, description);
    PangoLayout *layout = font ? pango.layout_new(context) : NULL;
    if (layout) {
        /* A ligature would come out of a PDF as one character, which a search does not find. */
        PangoAttrList *attributes = pango.attr_list_new();
        pango.attr_list_insert(attributes, pango.attr_font_features_new("liga=0"));
        pango.layout_set_attributes(layout, attributes);
        pango.attr_list_unref(attributes);
        pango.layout_set_font_description(layout, description);
        pango.layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
        pango.layout_set_spacing(layout, LAYOUT_SIZE * PANGO_SCALE / 6);
        pango.unref(font);
    }
    pango.font_description_free(description);
    return layout;
}

static bool pango_load(Error *error) {
#define ENTRY(name) {"pango_" #name, &pango.name},
    static const LibraryFunction functions[] = {{"g_object_unref", &pango.unref},
                                                PANGO_FUNCTIONS(ENTRY)};
    if (!context) {
        if (!cairo_load(error) || !library_load(LIBRARY_FILE("pangocairo-1.0", "0"), "drawing text",
                                                functions, COUNT(functions), error))
            return false;
        create_context();
    }
    return true;
}

bool colour_parse(const char *name, Colour *colour, Error *error) {
    PangoColor parsed;
    char with_sign[16];
    if (!pango_load(error)) return false;
    /* A shell takes an unquoted # for a comment, so it may be left out. */
    if (!pango.color_parse(&parsed, name) &&
        !pango.color_parse(&parsed, PRINT(with_sign, "#%s", name)))
        return fail(error, "'%.40s' is not a colour; give a name such as navy, or 1a3c8f", name);
    *colour = (Colour)(parsed.red >> 8 << 16 | parsed.green >> 8 << 8 | parsed.blue >> 8);
    return true;
}

bool fonts_load(Error *error) {
    if (!pango_load(error)) return false;
    for (FontFace face = 0; face < FACES; face++)
        if (!layouts[face] && !(layouts[face] = create_layout(face)))
            return fail(error, "no font is installed; install one, such as DejaVu Sans");
    return true;
}

static PangoLayout *lay_out(FontFace face, const char *text, size_t length) {
    pango.layout_set_text(layouts[face], text, (int)length);
    return layouts[face];
}

static bool breaks_line(uint32_t character) {
    return character < ' ' || (character >= 0x7f && character < 0xa0) || character == 0x2028 ||
           character == 0x2029;
}

bool fonts_check(const char *text, Error *error) {
    for (const char *const end = text + strlen(text); text < end;) {
        const char *from = text;
        const uint32_t character = utf8_next(&text, end);
        if (character == REPLACEMENT_CHARACTER) return fail(error, "it is not UTF-8");
        if (breaks_line(character))
            return fail(error, "it has the control character U+%04X", (unsigned)character);
        if (pango.layout_get_unknown_glyphs_count(lay_out(FACE_PLAIN, from, (size_t)(text - from))))
            return fail(error, "no installed font has '%.*s' (U+%04X)", (int)(text - from), from,
                        (unsigned)character);
    }
    return true;
}

double font_width(Font font, const char *text) {
    const size_t length = strnlen(text, MAX_LINE_BYTES + 1);
    int width;
    if (length > MAX_LINE_BYTES) return INFINITY;
    pango.layout_get_size(lay_out(font.face, text, length), &width, NULL);
    return font.size * width / (LAYOUT_SIZE * PANGO_SCALE);
}

Font font_fitted(Font font, const char *text, double width) {
    const double natural = font_width(font, text);
    if (natural > width) font.size *= MAX(0, width) / natural;
    return font;
}

/* Until cairo.restore, the origin is at x, y, and the units are those of the layout. */
static void begin_text(cairo_t *cr, Font font, double x, double y) {
    cairo.save(cr);
    draw_set_colour(cr, font.colour);
    cairo.translate(cr, x, y);
    cairo.scale(cr, font.size / LAYOUT_SIZE, font.size / LAYOUT_SIZE);
    cairo.move_to(cr, 0, 0);
}

void draw_text(cairo_t *cr, Font font, double x, double y, TextAnchor anchor, const char *text) {
    /* Measuring leaves the text in the face's layout. */
    const double width = font_width(font, text);
    if (!isfinite(width) || font.size <= 0) return;
    begin_text(cr, font, x - width * (int)anchor / 2, y);
    pango.cairo_show_layout_line(cr, pango.layout_get_line_readonly(layouts[font.face], 0));
    cairo.new_path(cr);
    cairo.restore(cr);
}

double draw_paragraph(cairo_t *cr, Font font, double left, double top, double width,
                      TextAnchor anchor, const char *text) {
    static const PangoAlignment alignments[] = {PANGO_ALIGN_LEFT, PANGO_ALIGN_CENTER,
                                                PANGO_ALIGN_RIGHT};
    const size_t length = strnlen(text, MAX_LINE_BYTES + 1);
    if (!length || length > MAX_LINE_BYTES) return length ? INFINITY : 0;
    const double units_per_point = LAYOUT_SIZE * PANGO_SCALE / font.size;
    PangoLayout *layout = lay_out(font.face, text, length);
    int height;
    pango.layout_set_width(layout, (int)(width * units_per_point));
    pango.layout_set_alignment(layout, alignments[anchor]);
    pango.layout_get_size(layout, NULL, &height);
    if (cr) {
        begin_text(cr, font, left, top);
        pango.cairo_show_layout(cr, layout);
        cairo.new_path(cr);
        cairo.restore(cr);
    }
    pango.layout_set_width(layout, -1);
    return height / units_per_point;
}
