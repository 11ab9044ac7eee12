#include "film.h"

#include <mazeplay/formats/image/gif.h>

#include <stdlib.h>

/* In hundredths of a second, which is what a GIF counts in. */
enum { MIN_FRAME_TIME = 7, MAX_HOLD_TIME = 250 };

/* A range of steps that is spread evenly over `time`. A GIF has three: the main part, the hurried
 * tail, and the last frame, which is held. */
typedef struct {
    uint64_t first, steps;
    int time;
} FilmSection;

typedef struct {
    const Film *film;
    const GifExport *options;
    PixelBuffer image;
    Text bytes;
    int frame_time; /* the shortest that a frame may last */
    Gif *gif;
    FilmSection sections[3];
    size_t section; /* the next frame's section */
    int frame;      /* its number in that section */
    uint64_t step;  /* the step that it shows */
    int duration;   /* how long it lasts */
} FilmEncoder;

static bool is_too_large(const FilmEncoder *encoder) {
    return encoder->bytes.length > encoder->options->max_bytes;
}

static int frames_in(const FilmEncoder *encoder, FilmSection section) {
    return (int)MIN(section.steps, (uint64_t)MAX(1, section.time / encoder->frame_time));
}

static bool is_over(const FilmEncoder *encoder) {
    return encoder->section == COUNT(encoder->sections);
}

static void find_next_frame(FilmEncoder *encoder) {
    for (; !is_over(encoder); encoder->section++, encoder->frame = 0) {
        const FilmSection section = encoder->sections[encoder->section];
        const int frames = frames_in(encoder, section);
        if (encoder->frame >= frames) continue;
        encoder->step = section.first + section.steps * (uint64_t)encoder->frame / (uint64_t)frames;
        encoder->duration = MAX(MIN_FRAME_TIME, section.time / frames);
        return;
    }
}

/* Adds a frame if the next one shows this step. Also returns false once the file is too large. */
static bool show_step(void *context, uint64_t step, Error *error) {
    FilmEncoder *encoder = context;
    if (is_over(encoder) || step != encoder->step) return true;
    const Film *film = encoder->film;
    const int time = encoder->duration;
    encoder->frame++;
    find_next_frame(encoder);
    cairo_t *cr = pixel_buffer_begin(&encoder->image, 0, 0);
    const bool painted = film->paint(film->context, step, cr, error);
    return pixel_context_end(cr, error) && painted &&
           gif_add(encoder->gif, encoder->image.pixels, time, error) &&
           report_progress(encoder->options->observer, step, film->length, error) &&
           !is_too_large(encoder);
}

static bool show_steps(FilmEncoder *encoder, Error *error) {
    const Film *film = encoder->film;
    bool ok = !film->play || film->play(film->context, show_step, encoder, error);
    while (ok && !is_over(encoder)) ok = show_step(encoder, encoder->step, error);
    return ok || is_too_large(encoder);
}

static FilmSection make_section(const Film *film, uint64_t first, uint64_t steps, int max_time) {
    return (FilmSection){
        first, steps, (int)MIN(100 * steps / (uint64_t)film->steps_per_second, (uint64_t)max_time)};
}

/* Encodes the whole GIF. It stops early, without failing, once the file is too large. */
static bool encode(FilmEncoder *encoder, Error *error) {
    text_free(&encoder->bytes);
    encoder->section = 0;
    encoder->frame = 0;
    find_next_frame(encoder);
    encoder->gif = gif_open(FRAME_WIDTH, encoder->image.height, &encoder->bytes, error);
    return encoder->gif && gif_close(encoder->gif, show_steps(encoder, error), error);
}

/* Paints what is the same in every frame. */
static bool begin_image(PixelBuffer *image, const Film *film, Error *error) {
    const int below = PICTURE_TOP + film->picture_height + FRAME_MARGIN;
    if (!fonts_load(error) ||
        !pixel_buffer_init(image, FRAME_WIDTH, below + footer_paint(NULL, &film->footer, below),
                           error))
        return false;
    cairo_t *cr = pixel_buffer_begin(image, 0, 0);
    draw_set_colour(cr, frame_theme(film->footer.legend.style).background);
    cairo.paint(cr);
    footer_paint(cr, &film->footer, below);
    return pixel_context_end(cr, error);
}

bool film_write(const Film *film, const GifExport *options, Error *error) {
    const int whole = 100 * options->seconds, hold = MIN(MAX_HOLD_TIME, whole / 4);
    const uint64_t body = film->length - film->tail;
    const FilmSection tail = make_section(film, body, film->tail, (whole - hold) / 4),
                      main_part = make_section(film, 0, body,
                                               whole - hold - MAX(MIN_FRAME_TIME, tail.time));
    FilmEncoder encoder = {.film = film,
                           .options = options,
                           .frame_time = MIN_FRAME_TIME,
                           .sections = {main_part, tail, {film->length, 1, hold}}};
    bool ok = begin_image(&encoder.image, film, error);
    while (ok && (ok = encode(&encoder, error)) && is_too_large(&encoder) &&
           encoder.frame_time < whole)
        encoder.frame_time *= 2;
    ok = ok &&
         (!is_too_large(&encoder) || fail(error,
                                          "the GIF would take more than %zu bytes even with only "
                                          "its first and last frames; give a smaller size",
                                          options->max_bytes));
    if (ok) fwrite(encoder.bytes.bytes, 1, encoder.bytes.length, options->out);
    text_free(&encoder.bytes);
    free(encoder.image.pixels);
    return ok;
}
