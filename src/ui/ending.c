/* What follows the last level. */
#include "match.h"

#include <stdlib.h>

static void paint_ending(Ui *ui, void *context) {
    (void)context;
    if (ui->window.rows < 22) return;
    put_centred(ui, ui->window.rows / 2 - 6, ui->window, "·   ★   ·   ★   ·   ★   ·",
                LOOK_WITH(STYLE_GOAL, BOLD));
    paint_logo(ui, ui->window.rows / 2 - 10);
}

bool ending_screen(Ui *ui, const Pack *pack) {
    uint8_t *stars = campaign_stars(ui, pack);
    const int total = stars ? total_stars(pack, stars) : 0;
    free(stars);
    char text[400];
    PRINT(text, "%s\n\nYou bring back %d of %d stars.",
          *pack->folder ? "That was the last level."
                        : "The last door closes behind you, and the hoofbeats fade. You wind up "
                          "the thread and step into the sun.",
          total, 3 * pack->count);
    Menu menu = {.title = "The end", .text = text, .backdrop = paint_ending};
    menu_add(&menu, true, "Go back in: the endless maze",
             "Each depth is larger, and mixes the rules anew.");
    menu_add(&menu, false, "Title menu", NULL);
    return menu_run(ui, &menu).id == true;
}
