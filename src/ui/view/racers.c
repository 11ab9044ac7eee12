#include <mazeplay/ui/view/racers.h>

/* None is close to the player's orange or the goal's gold, and the first four still differ on a
 * terminal with 8 colours. */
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

/* The brackets tell a racer from a door or a hunter with the same letter. */
static const char *mark_text(char letter, char mark[4]) {
    return print_to(mark, 4, letter == '@' ? " %c " : "(%c)", letter);
}

void paint_racer_mark(const View *view, RacerMark racer) {
    char mark[4];
    if (view_sees(view, racer.cell))
        view_wide_glyph(view, racer.cell, mark_text(racer.letter, mark),
                        badge_look(view->ui, racer_style(racer.colour)));
}

int put_racer_mark(Ui *ui, int y, int x, char letter, Style style) {
    char mark[4];
    return put_text(ui, y, x, 3, mark_text(letter, mark), badge_look(ui, style));
}
