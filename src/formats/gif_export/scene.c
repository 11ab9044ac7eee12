#include "scene.h"

#include <stdlib.h>

/* In hundredths of a second, which is what a GIF counts in. */
enum { MIN_FRAME_TIME = 7, MAX_HOLD_TIME = 250 };

/* A range of steps that is spread evenly over `time`. A GIF has three: the main part, the hurried
 * tail, and the last frame, which is held. */
typedef struct {
    uint64_t first, steps;
    int time;
} SceneSection;

typedef struct {
    const GifScene *scene;
    const GifExport *options;
    Frame image;
    Text bytes;
    int frame_time; /* the shortest that a frame may last */
    Gif *gif;
    SceneSection sections[3];
    size_t section; /* the next frame's section */
    int frame;      /* its number in that section */
    uint64_t step;  /* the step that it shows */
    int duration;   /* how long it lasts */
} SceneEncoder;

static bool is_too_large(const SceneEncoder *encoder) {
    return encoder->bytes.length > encoder->options->max_bytes;
}

static int frames_in(const SceneEncoder *encoder, SceneSection section) {
    return (int)MIN(section.steps, (uint64_t)MAX(1, section.time / encoder->frame_time));
}

static bool is_over(const SceneEncoder *encoder) {
    return encoder->section == COUNT(encoder->sections);
}

static void find_next_frame(SceneEncoder *encoder) {
    for (; !is_over(encoder); encoder->section++, encoder->frame = 0) {
        const SceneSection section = encoder->sections[encoder->section];
        const int frames = frames_in(encoder, section);
        if (encoder->frame >= frames) continue;
        encoder->step = section.first + section.steps * (uint64_t)encoder->frame / (uint64_t)frames;
        encoder->duration = MAX(MIN_FRAME_TIME, section.time / frames);
        return;
    }
}

/* Adds a frame if the next one shows this step. Also returns false once the file is too large. */
static bool show_step(void *context, uint64_t step, Error *error) {
    SceneEncoder *encoder = context;
    if (is_over(encoder) || step != encoder->step) return true;
    const GifScene *scene = encoder->scene;
    const int time = encoder->duration;
    encoder->frame++;
    find_next_frame(encoder);
    return scene->paint(scene->context, step, &encoder->image, error) &&
           gif_add(encoder->gif, encoder->image.pixels, time, error) &&
           report_progress(encoder->options->observer, step, scene->length, error) &&
           !is_too_large(encoder);
}

static bool show_steps(SceneEncoder *encoder, Error *error) {
    const GifScene *scene = encoder->scene;
    bool ok = !scene->play || scene->play(scene->context, show_step, encoder, error);
    while (ok && !is_over(encoder)) ok = show_step(encoder, encoder->step, error);
    return ok || is_too_large(encoder);
}

static SceneSection make_section(const GifScene *scene, uint64_t first, uint64_t steps,
                                 int max_time) {
    return (SceneSection){
        first, steps,
        (int)MIN(100 * steps / (uint64_t)scene->steps_per_second, (uint64_t)max_time)};
}

/* Encodes the whole GIF. It stops early, without failing, once the file is too large. */
static bool encode(SceneEncoder *encoder, Error *error) {
    Rgb palette[GIF_COLOURS];
    frame_palette(palette);
    text_free(&encoder->bytes);
    encoder->section = 0;
    encoder->frame = 0;
    find_next_frame(encoder);
    encoder->gif = gif_open(FRAME_WIDTH, encoder->image.height, palette, &encoder->bytes, error);
    return encoder->gif && gif_close(encoder->gif, show_steps(encoder, error), error);
}

bool scene_write(const GifScene *scene, const GifExport *options, Error *error) {
    const int below = PICTURE_TOP + scene->picture_height + FRAME_MARGIN / 2;
    const int whole = 100 * options->seconds, hold = MIN(MAX_HOLD_TIME, whole / 4);
    const uint64_t body = scene->length - scene->tail;
    const SceneSection tail = make_section(scene, body, scene->tail, (whole - hold) / 4),
                       main_part = make_section(scene, 0, body,
                                                whole - hold - MAX(MIN_FRAME_TIME, tail.time));
    SceneEncoder encoder = {.scene = scene,
                            .options = options,
                            .image.height = below + footer_paint(&scene->footer, NULL, below),
                            .frame_time = MIN_FRAME_TIME,
                            .sections = {main_part, tail, {scene->length, 1, hold}}};
    if (!(encoder.image.pixels = allocate(FRAME_WIDTH, (size_t)encoder.image.height, error)))
        return false;
    footer_paint(&scene->footer, &encoder.image, below);
    bool ok;
    while ((ok = encode(&encoder, error)) && is_too_large(&encoder) && encoder.frame_time < whole)
        encoder.frame_time *= 2;
    ok = ok && (!is_too_large(&encoder) ||
                fail(error, "even its first and last frames take more than %zu bytes",
                     options->max_bytes));
    if (ok) fwrite(encoder.bytes.bytes, 1, encoder.bytes.length, options->out);
    text_free(&encoder.bytes);
    free(encoder.image.pixels);
    return ok;
}
