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
} Take;

static bool is_too_large(const Take *take) {
    return take->bytes.length > take->reel->most_bytes;
}

static bool add_frame(const Take *take, Gif *gif, uint64_t step, int time, Error *error) {
    return take->scene->paint(take->scene->context, step, &take->cel, error) &&
           gif_add(gif, take->cel.pixels, time, error) &&
           report_progress(take->reel->observer, step, take->scene->length, error);
}

static bool add_act(const Take *take, Gif *gif, Act act, Error *error) {
    const int frames = (int)MIN(act.steps, (uint64_t)MAX(1, act.time / take->frame_time));
    for (int i = 0; i < frames && !is_too_large(take); i++)
        if (!add_frame(take, gif, act.first + act.steps * (uint64_t)i / (uint64_t)frames,
                       MAX(SHORTEST_FRAME, act.time / frames), error))
            return false;
    return true;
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
    Gif *gif = gif_open(CEL_WIDTH, take->cel.height, palette, &take->bytes, error);
    return gif &&
           gif_close(gif,
                     add_act(take, gif, rest, error) && add_act(take, gif, tail, error) &&
                         (is_too_large(take) || add_frame(take, gif, scene->length, hold, error)),
                     error);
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
