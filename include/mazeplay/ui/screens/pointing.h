/* The screen on which a person points out a maze and its ends in a picture. It needs no player, and
 * so takes a Ui. */
#ifndef MAZEPLAY_UI_SCREENS_POINTING_H
#define MAZEPLAY_UI_SCREENS_POINTING_H

#include <mazeplay/formats/scan.h>
#include <mazeplay/ui/screens.h>

typedef struct {
    const char *title;
    const RgbImage *image;
    Ends ends;       /* in pixels: what is known already */
    Unclear unclear; /* why the first reading failed */
    /* Reads the picture again. It sets `unclear` if it fails with ERROR_UNCLEAR. */
    bool (*read)(void *context, const Ends *ends, const Observer *observer, Unclear *unclear,
                 Error *error);
    void *context;
} PointingQuestion;

/* Asks until `read` succeeds, or fails with another error than ERROR_UNCLEAR. If the person gives
 * up, it returns false and leaves `error` as it was. */
bool pointing_ask(Ui *ui, const PointingQuestion *question, Error *error);

#endif
