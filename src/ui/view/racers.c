#include <mazeplay/ui/view/racers.h>

/* None is near the player's orange or the goal's gold, and the first four differ in 8 colours. */
static const struct {
    uint8_t step;
    Hue hue;
} COLOURS[RACER_COLOURS] = {{0, HUE_SKY},  {4, HUE_LEAF}, {11, HUE_VIOLET}, {2, HUE_TEAL},
                            {9, HUE_ROSE}, {6, HUE_SAND}, {10, HUE_SUNSET}, {3, HUE_MINT}};

Style racer_style(int colour) {
    return (Style)(STYLE_RAMP + COLOURS[colour].step);
}

Hue racer_hue(int colour) {
    return COLOURS[colour].hue;
}

/* The brackets tell it from a door or a hunter with the same letter. */
static const char *mark_of(char letter, char mark[4]) {
    return print_to(mark, 4, letter == '@' ? " %c " : "(%c)", letter);
}

void paint_racer_mark(const View *view, RacerMark competitor) {
    char mark[4];
    if (view_sees(view, competitor.cell))
        view_wide_glyph(view, competitor.cell, mark_of(competitor.letter, mark),
                        badge_look(view->ui, racer_style(competitor.colour)));
}

int put_racer_mark(Ui *ui, int y, int x, char letter, Style style) {
    char mark[4];
    return put_text(ui, y, x, 3, mark_of(letter, mark), badge_look(ui, style));
}
