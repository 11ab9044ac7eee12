/* The screen on which a person points out a maze and its ends in a picture. pointing.c takes the
 * keys and the mouse, pointing_choices.c keeps what was chosen, and the other two draw. */
#ifndef UI_SCREENS_POINTING_H
#define UI_SCREENS_POINTING_H

#include <mazeplay/ui/screens/pointing.h>
#include <mazeplay/ui/view/photo.h>

/* What the screen asks for. A box takes two steps. */
typedef enum { STEP_START, STEP_GOAL, STEP_CORNER, STEP_READ, STEP_OTHER_CORNER } PointingStep;

/* All that undo brings back. */
typedef struct {
    Ends ends;
    PointingStep step;
    bool wanted[STEP_READ]; /* the steps that are still to come */
    Point corner;           /* of the box that is being made */
} PointingChoice;

enum { POINTING_HISTORY = 64 };

typedef struct {
    PointingChoice list[POINTING_HISTORY];
    int now, last; /* those after `now` can be redone */
} PointingChoices;

/* Begins with the steps that can settle what is unclear. */
void choices_ask_for(PointingChoices *choices, UnclearKind unclear);
/* Does the present step at that place. After the last step it moves the nearer end. */
void choices_mark(PointingChoices *choices, Point place);
/* Does nothing if the box has no area. */
void choices_set_box(PointingChoices *choices, Point corner, Point other);
void choices_begin_box(PointingChoices *choices);
void choices_skip_step(PointingChoices *choices);
void choices_clear(PointingChoices *choices);

typedef struct {
    Ui *ui;
    const char *title;
    Error reason; /* as a sentence */
    PointingChoices choices;
    PhotoView view;
    Point pointer;
    enum { BUTTON_UP, BUTTON_DOWN, BUTTON_DRAGGING } button;
    Point pressed_at;
    uint64_t frames;
} Pointing;

static inline const PointingChoice *pointing_choice(const Pointing *pointing) {
    return &pointing->choices.list[pointing->choices.now];
}

/* Fits the view to the window, with the pointer in it. */
void pointing_lay_out(Pointing *pointing);
Painter pointing_paint;

/* What is drawn over the photograph. */
typedef struct {
    struct {
        bool shown;
        char letter;
        Style style;
        Point place;
    } ends[2];
    bool has_box;
    Point low, high; /* its corners */
} PointingMarks;

/* False if the terminal shows no real pictures. */
bool pointing_paint_picture(Pointing *pointing, const PointingMarks *marks);

#endif
