#include "scene.h"

#include <stdlib.h>

/* In hundredths of a second, which is what a GIF counts in. */
enum { MIN_FRAME_TIME = 7, MAX_HOLD_TIME = 250 };

typedef struct {
    uint64_t first, steps;
    int time;
} SceneSection;

typedef struct {
    const GifScene *scene;
    const GifExport *options;
    Frame image;
    Text bytes;
    int frame_time; /* the least that a frame lasts */
    Gif *gif;
    SceneSection sections[3];
    size_t section; /* the next frame is this one's, */
    int frame;      /* and this far into it, */
    uint64_t step;  /* and shows this step */
    int duration;   /* for so long */
} SceneEncoder;

static bool is_too_large(const SceneEncoder *take) {
    return take->bytes.length > take->options->max_bytes;
}

static int frames_in(const SceneEncoder *take, SceneSection act) {
    return (int)MIN(act.steps, (uint64_t)MAX(1, act.time / take->frame_time));
}

static bool is_over(const SceneEncoder *take) {
    return take->section == COUNT(take->sections);
}

static void find_next_frame(SceneEncoder *take) {
    for (; !is_over(take); take->section++, take->frame = 0) {
        const SceneSection act = take->sections[take->section];
        const int frames = frames_in(take, act);
        if (take->frame >= frames) continue;
        take->step = act.first + act.steps * (uint64_t)take->frame / (uint64_t)frames;
        take->duration = MAX(MIN_FRAME_TIME, act.time / frames);
        return;
    }
}

/* Adds a frame if the film has one of this step. False also once it is too large. */
static bool show_step(void *context, uint64_t step, Error *error) {
    SceneEncoder *take = context;
    if (is_over(take) || step != take->step) return true;
    const GifScene *scene = take->scene;
    const int time = take->duration;
    take->frame++;
    find_next_frame(take);
    return scene->paint(scene->context, step, &take->image, error) &&
           gif_add(take->gif, take->image.pixels, time, error) &&
           report_progress(take->options->observer, step, scene->length, error) &&
           !is_too_large(take);
}

static bool show_steps(SceneEncoder *take, Error *error) {
    const GifScene *scene = take->scene;
    bool ok = !scene->play || scene->play(scene->context, show_step, take, error);
    while (ok && !is_over(take)) ok = show_step(take, take->step, error);
    return ok || is_too_large(take);
}

static SceneSection make_section(const GifScene *scene, uint64_t first, uint64_t steps,
                                 int most_time) {
    return (SceneSection){
        first, steps,
        (int)MIN(100 * steps / (uint64_t)scene->steps_per_second, (uint64_t)most_time)};
}

/* Gives up early, and without failing, once it is too large. */
static bool encode(SceneEncoder *take, Error *error) {
    const GifScene *scene = take->scene;
    const int whole = 100 * take->options->seconds, hold = MIN(MAX_HOLD_TIME, whole / 4);
    const uint64_t body = scene->length - scene->tail;
    const SceneSection tail = make_section(scene, body, scene->tail, (whole - hold) / 4),
                       rest = make_section(scene, 0, body,
                                           whole - hold - MAX(MIN_FRAME_TIME, tail.time));
    Rgb palette[GIF_COLOURS];
    frame_palette(palette);
    text_free(&take->bytes);
    take->sections[0] = rest;
    take->sections[1] = tail;
    take->sections[2] = (SceneSection){scene->length, 1, hold};
    take->section = 0;
    take->frame = 0;
    find_next_frame(take);
    take->gif = gif_open(FRAME_WIDTH, take->image.height, palette, &take->bytes, error);
    return take->gif && gif_close(take->gif, show_steps(take, error), error);
}

bool scene_write(const GifScene *scene, const GifExport *gif, Error *error) {
    const int below = PICTURE_TOP + scene->picture_height + FRAME_MARGIN / 2;
    SceneEncoder take = {.scene = scene,
                         .options = gif,
                         .image.height = below + footer_paint(&scene->footer, NULL, below),
                         .frame_time = MIN_FRAME_TIME};
    if (!(take.image.pixels = allocate(FRAME_WIDTH, (size_t)take.image.height, error)))
        return false;
    footer_paint(&scene->footer, &take.image, below);
    bool ok;
    while ((ok = encode(&take, error)) && is_too_large(&take) &&
           take.frame_time < 100 * gif->seconds)
        take.frame_time *= 2;
    ok = ok &&
         (!is_too_large(&take) ||
          fail(error, "even its first and last frames take more than %zu bytes", gif->max_bytes));
    if (ok) fwrite(take.bytes.bytes, 1, take.bytes.length, gif->out);
    text_free(&take.bytes);
    free(take.image.pixels);
    return ok;
}
