/* Which screen follows which, for as long as a match lasts. */
#include "stage.h"

#include <mazeplay/modes/venture.h>

static bool go_onward(Stage *stage) {
    Match *match = &stage->match;
    const Onward onward = match_onward(match);
    Error error;
    if (onward == ONWARD_NOTHING ||
        (onward == ONWARD_ENDING && !ending_screen(stage->visit, match->course.pack)))
        return false;
    if (match_go_onward(match, &error)) return true;
    visit_report(stage->visit, &error);
    return false;
}

bool play_screens(Visit *visit, const Wish *wish) {
    if (wish_is_descent(wish)) return descent_screens(visit, wish);
    Stage stage = {.visit = visit};
    Error error;
    const bool opened = match_open(&stage.match, visit->seat, wish, &error);
    if (!opened) visit_report(visit, &error);
    for (bool playing = opened; playing;) {
        stage_reset(&stage);
        Next next = play_screen(&stage);
        if (next == NEXT_RESULT) next = result_screen(&stage);
        if (next == NEXT_AGAIN) match_restart(&stage.match);
        if (next == NEXT_MAZE && !match_new_maze(&stage.match, &error)) visit_report(visit, &error);
        playing = next == NEXT_ONWARD ? go_onward(&stage) : next != NEXT_LEAVE;
    }
    match_close(&stage.match);
    return opened;
}
