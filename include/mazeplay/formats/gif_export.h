/* Exports an algorithm's animation or a recorded run as a GIF, with a title and a legend. */
#ifndef MAZEPLAY_FORMATS_GIF_EXPORT_H
#define MAZEPLAY_FORMATS_GIF_EXPORT_H

#include <mazeplay/engine/animation/describe.h>
#include <mazeplay/engine/game.h>

#include <stdio.h>

typedef struct {
    FILE *out;        /* a failed write shows in ferror(out) */
    int seconds;      /* anything longer is speeded up to this */
    size_t max_bytes; /* frames are dropped until the file fits */
    const Observer *observer;
} GifExport;

/* Exports one animation, or a race of up to MAX_RACING_SOLVERS solvers in the same maze. `subject`
 * names the maze in the title, and may be empty. */
bool gif_export_animations(const GifExport *options, Animation *animations, int count,
                           const char *subject, Error *error);
/* Replays the game's journal, and may leave the game at any point of it. */
bool gif_export_run(const GifExport *options, Game *game, Error *error);

#endif
