/* What a person has chosen in a picture, with its history, and which step comes next. */
#include "pointing.h"

#include <string.h>

/* Returns a copy of the present choice to change, so that the change can be undone. */
static PointingChoice *next_choice(PointingChoices *choices) {
    if (choices->now + 1 == POINTING_HISTORY)
        memmove(choices->list, choices->list + 1, (size_t)choices->now-- * sizeof *choices->list);
    choices->list[choices->now + 1] = choices->list[choices->now];
    choices->last = ++choices->now;
    return &choices->list[choices->now];
}

static void go_to_wanted_step(PointingChoice *choice) {
    choice->step = STEP_START;
    while (choice->step < STEP_READ && !choice->wanted[choice->step]) choice->step++;
}

void choices_ask_for(PointingChoices *choices, UnclearKind unclear) {
    PointingChoice *choice = &choices->list[choices->now];
    const bool box = unclear == UNCLEAR_NO_MAZE || unclear == UNCLEAR_WALLS,
               start = unclear == UNCLEAR_START, goal = unclear == UNCLEAR_GOAL,
               both = start == goal;
    /* Of two ends, one that has been given is asked for again only if the other has been too. */
    const bool lacks_start = !choice->ends.has_start, lacks_goal = !choice->ends.has_goal;
    choice->wanted[STEP_START] = !box && (both ? lacks_start || !lacks_goal : start);
    choice->wanted[STEP_GOAL] = !box && (both ? lacks_goal || !lacks_start : goal);
    choice->wanted[STEP_CORNER] = box;
    go_to_wanted_step(choice);
}

void choices_set_box(PointingChoices *choices, Point corner, Point other) {
    const Place a = pixel_of_point(corner), b = pixel_of_point(other);
    if (a.x == b.x || a.y == b.y) return;
    PointingChoice *choice = next_choice(choices);
    choice->ends.has_crop = true;
    choice->ends.crop[0] = (Place){MIN(a.x, b.x), MIN(a.y, b.y), 0};
    choice->ends.crop[1] = (Place){MAX(a.x, b.x), MAX(a.y, b.y), 0};
    choice->wanted[STEP_CORNER] = false;
    go_to_wanted_step(choice);
}

static bool goal_is_nearer(const Ends *ends, Point place) {
    return ends->has_goal &&
           (!ends->has_start || point_distance(place, pixel_centre(ends->goal)) <
                                    point_distance(place, pixel_centre(ends->start)));
}

static void mark_end(PointingChoice *choice, Point place) {
    Ends *ends = &choice->ends;
    if (choice->step == STEP_READ && !ends->has_start && !ends->has_goal)
        choice->wanted[STEP_GOAL] = true;
    const bool goal =
        choice->step == STEP_GOAL || (choice->step == STEP_READ && goal_is_nearer(ends, place));
    *(goal ? &ends->goal : &ends->start) = pixel_of_point(place);
    *(goal ? &ends->has_goal : &ends->has_start) = true;
    choice->wanted[goal ? STEP_GOAL : STEP_START] = false;
    go_to_wanted_step(choice);
}

void choices_mark(PointingChoices *choices, Point place) {
    const PointingChoice before = choices->list[choices->now];
    if (before.step == STEP_OTHER_CORNER) choices_set_box(choices, before.corner, place);
    else if (before.step == STEP_CORNER) {
        PointingChoice *choice = next_choice(choices);
        choice->corner = place;
        choice->step = STEP_OTHER_CORNER;
    } else mark_end(next_choice(choices), place);
}

void choices_begin_box(PointingChoices *choices) {
    if (choices->list[choices->now].step != STEP_CORNER) next_choice(choices)->step = STEP_CORNER;
}

/* After the last step it starts again from the first. */
void choices_skip_step(PointingChoices *choices) {
    PointingChoice *choice = next_choice(choices);
    if (choice->step == STEP_READ) choice->wanted[STEP_START] = choice->wanted[STEP_GOAL] = true;
    else choice->wanted[choice->step == STEP_OTHER_CORNER ? STEP_CORNER : choice->step] = false;
    go_to_wanted_step(choice);
}

void choices_clear(PointingChoices *choices) {
    PointingChoice *choice = next_choice(choices);
    choice->ends.has_start = choice->ends.has_goal = choice->ends.has_crop = false;
    choices_ask_for(choices, UNCLEAR_ENDS);
}
