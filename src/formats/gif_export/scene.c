#include "scene.h"

#include <stdlib.h>

/* In hundredths of a second, which is what a GIF counts in. */
enum { SHORTEST_FRAME = 7, LONGEST_HOLD = 250 };

typedef struct {
    uint64_t first, steps;
    int time;
} Act;

typedef struct {
    const Scene *scene;
    const Reel *reel;
    Cel cel;
    Text bytes;
    int frame_time; /* the least that a frame lasts */
    Gif *gif;
    Act acts[3];
    size_t act;    /* the next frame is this one's, */
    int frame;     /* and this far into it, */
    uint64_t step; /* and shows this step */
    int duration;  /* for so long */
} Take;

static bool is_too_large(const Take *take) {
    return take->bytes.length > take->reel->most_bytes;
}

static int frames_in(const Take *take, Act act) {
    return (int)MIN(act.steps, (uint64_t)MAX(1, act.time / take->frame_time));
}

static bool is_over(const Take *take) {
    return take->act == COUNT(take->acts);
}

static void find_next_frame(Take *take) {
    for (; !is_over(take); take->act++, take->frame = 0) {
        const Act act = take->acts[take->act];
        const int frames = frames_in(take, act);
        if (take->frame >= frames) continue;
        take->step = act.first + act.steps * (uint64_t)take->frame / (uint64_t)frames;
        take->duration = MAX(SHORTEST_FRAME, act.time / frames);
        return;
    }
}

/* Adds a frame if the film has one of this step. False also once it is too large. */
static bool show_step(void *context, uint64_t step, Error *error) {
    Take *take = context;
    if (is_over(take) || step != take->step) return true;
    const Scene *scene = take->scene;
    const int time = take->duration;
    take->frame++;
    find_next_frame(take);
    return scene->paint(scene->context, step, &take->cel, error) &&
           gif_add(take->gif, take->cel.pixels, time, error) &&
           report_progress(take->reel->observer, step, scene->length, error) && !is_too_large(take);
}

static bool show_steps(Take *take, Error *error) {
    const Scene *scene = take->scene;
    bool ok = !scene->play || scene->play(scene->context, show_step, take, error);
    while (ok && !is_over(take)) ok = show_step(take, take->step, error);
    return ok || is_too_large(take);
}

static Act act_of(const Scene *scene, uint64_t first, uint64_t steps, int most_time) {
    return (Act){first, steps, (int)MIN(100 * steps / (uint64_t)scene->pace, (uint64_t)most_time)};
}

/* Gives up early, and without failing, once it is too large. */
static bool shoot(Take *take, Error *error) {
    const Scene *scene = take->scene;
    const int whole = 100 * take->reel->seconds, hold = MIN(LONGEST_HOLD, whole / 4);
    const uint64_t body = scene->length - scene->tail;
    const Act tail = act_of(scene, body, scene->tail, (whole - hold) / 4),
              rest = act_of(scene, 0, body, whole - hold - MAX(SHORTEST_FRAME, tail.time));
    Tint palette[GIF_TINTS];
    cel_palette(palette);
    text_free(&take->bytes);
    take->acts[0] = rest;
    take->acts[1] = tail;
    take->acts[2] = (Act){scene->length, 1, hold};
    take->act = 0;
    take->frame = 0;
    find_next_frame(take);
    take->gif = gif_open(CEL_WIDTH, take->cel.height, palette, &take->bytes, error);
    return take->gif && gif_close(take->gif, show_steps(take, error), error);
}

bool scene_write(const Scene *scene, const Reel *reel, Error *error) {
    const int below = PICTURE_TOP + scene->picture_height + CEL_MARGIN / 2;
    Take take = {.scene = scene,
                 .reel = reel,
                 .cel.height = below + footer_paint(&scene->footer, NULL, below),
                 .frame_time = SHORTEST_FRAME};
    if (!(take.cel.pixels = allocate(CEL_WIDTH, (size_t)take.cel.height, error))) return false;
    footer_paint(&scene->footer, &take.cel, below);
    bool ok;
    while ((ok = shoot(&take, error)) && is_too_large(&take) &&
           take.frame_time < 100 * reel->seconds)
        take.frame_time *= 2;
    ok = ok &&
         (!is_too_large(&take) ||
          fail(error, "even its first and last frames take more than %zu bytes", reel->most_bytes));
    if (ok) fwrite(take.bytes.bytes, 1, take.bytes.length, reel->out);
    text_free(&take.bytes);
    free(take.cel.pixels);
    return ok;
}
