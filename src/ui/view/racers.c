#include "internal.h"

#include <mazeplay/ui/view/racers.h>

/* None is close to the player's orange or the goal's gold, and the first four still differ on a
 * terminal with 8 colours. */
const Tint RACER_TINTS[RACER_COLOURS] = {{STYLE_RAMP, HUE_SKY},         {STYLE_RAMP + 4, HUE_LEAF},
                                         {STYLE_RAMP + 11, HUE_VIOLET}, {STYLE_RAMP + 2, HUE_TEAL},
                                         {STYLE_RAMP + 9, HUE_ROSE},    {STYLE_RAMP + 6, HUE_SAND},
                                         {STYLE_RAMP + 10, HUE_SUNSET}, {STYLE_RAMP + 3, HUE_MINT}};

Style racer_style(int colour) {
    return RACER_TINTS[colour].style;
}

/* The brackets tell a racer from a door or a hunter with the same letter. */
const char *racer_mark_text(char letter, char mark[4]) {
    return print_to(mark, 4, letter == '@' ? " %c " : "(%c)", letter);
}

int put_racer_mark(Ui *ui, int y, int x, char letter, Style style) {
    char mark[4];
    return put_text(ui, y, x, 3, racer_mark_text(letter, mark), badge_look(ui, style));
}
