#include "daily_marks.h"

#include <mazeplay/engine/game/marks.h>

static Style mark_style(char mark) {
    switch (mark) {
    case PART_STRAIGHT: return (Style)(STYLE_HUE + HUE_LEAF);
    case PART_DETOUR: return STYLE_GOAL;
    case PART_HINTED: return STYLE_HINT;
    case PART_CAUGHT: return STYLE_DANGER;
    default: return STYLE_DIM;
    }
}

int marks_width(const DailyMarks *marks) {
    return MAX(0, 2 * text_width(marks->text) - 1);
}

void paint_marks(Ui *ui, int y, int x, const DailyMarks *marks) {
    for (const char *mark = marks->text; *mark; mark++, x += 2)
        put_text(ui, y, x, 1, mark_sign(*mark, line_style(ui)).text, LOOK(mark_style(*mark)));
}
