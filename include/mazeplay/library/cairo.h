/* Cairo is loaded when the first picture is drawn, because linking to it would double the time that
 * every command takes to start. So its functions are called through a table: cairo_move_to is
 * cairo.move_to. Their types come from Cairo's own headers. */
#ifndef MAZEPLAY_LIBRARY_CAIRO_H
#define MAZEPLAY_LIBRARY_CAIRO_H

#include <mazeplay/base.h>

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <cairo.h>

// clang-format off
#define CAIRO_FUNCTIONS(X)                                                                         \
    X(arc)                                                                                         \
    X(arc_negative)                                                                                \
    X(clip)                                                                                        \
    X(clip_extents)                                                                                \
    X(close_path)                                                                                  \
    X(create)                                                                                      \
    X(curve_to)                                                                                    \
    X(destroy)                                                                                     \
    X(fill)                                                                                        \
    X(fill_preserve)                                                                               \
    X(font_options_create)                                                                         \
    X(font_options_destroy)                                                                        \
    X(font_options_set_antialias)                                                                  \
    X(font_options_set_hint_metrics)                                                               \
    X(font_options_set_hint_style)                                                                 \
    X(get_source)                                                                                  \
    X(get_target)                                                                                  \
    X(image_surface_create)                                                                        \
    X(image_surface_create_for_data)                                                               \
    X(image_surface_get_data)                                                                      \
    X(image_surface_get_stride)                                                                    \
    X(line_to)                                                                                     \
    X(move_to)                                                                                     \
    X(new_path)                                                                                    \
    X(new_sub_path)                                                                                \
    X(paint)                                                                                       \
    X(pattern_set_extend)                                                                          \
    X(pdf_surface_create_for_stream)                                                               \
    X(pdf_surface_restrict_to_version)                                                             \
    X(pdf_surface_set_metadata)                                                                    \
    X(rectangle)                                                                                   \
    X(restore)                                                                                     \
    X(rotate)                                                                                      \
    X(save)                                                                                        \
    X(scale)                                                                                       \
    X(set_antialias)                                                                               \
    X(set_line_cap)                                                                                \
    X(set_line_join)                                                                               \
    X(set_line_width)                                                                              \
    X(set_source_rgba)                                                                             \
    X(set_source_surface)                                                                          \
    X(set_tolerance)                                                                               \
    X(show_page)                                                                                   \
    X(status)                                                                                      \
    X(status_to_string)                                                                            \
    X(stroke)                                                                                      \
    X(stroke_preserve)                                                                             \
    X(surface_destroy)                                                                             \
    X(surface_finish)                                                                              \
    X(surface_flush)                                                                               \
    X(surface_mark_dirty)                                                                          \
    X(surface_status)                                                                              \
    X(surface_write_to_png_stream)                                                                 \
    X(svg_surface_create_for_stream)                                                               \
    X(transform)                                                                                   \
    X(translate)
// clang-format on

typedef struct {
#define CAIRO_MEMBER(name) __typeof__(cairo_##name) *(name);
    CAIRO_FUNCTIONS(CAIRO_MEMBER)
#undef CAIRO_MEMBER
} CairoFunctions;

extern CairoFunctions cairo;

/* Fills in `cairo`, unless that is done already. */
bool cairo_load(Error *error);
/* Fails with Cairo's own words for a status that is not success. */
bool cairo_check(cairo_status_t status, Error *error);

/* A cairo_write_func_t whose closure is a Text. */
cairo_status_t cairo_append_to_text(void *text, const unsigned char *bytes, unsigned length);

/* Returns a context that draws on the caller's pixels, whose rows are `stride` pixels apart.
 * pixel_context_end frees it, and reports any failure. Only then may the pixels be used. */
cairo_t *pixel_context_begin(uint32_t *pixels, cairo_format_t format, int width, int height,
                             int stride);
bool pixel_context_end(cairo_t *cr, Error *error);

#endif
