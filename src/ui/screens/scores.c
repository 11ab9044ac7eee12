#include "screen.h"

void scores_screen(Visit *visit) {
    const Seat *seat = visit->seat;
    Text text = {0};
    Error error;
    if (scores_describe(seat->store, seat->shared, NULL, page_columns(visit->ui), &text, &error))
        page_through(visit->ui, "Scores", &text);
    else ui_report(visit->ui, &error);
    text_free(&text);
}
