/* What follows the last level. */
#include "screen.h"

static void paint_ending(Ui *ui, void *context) {
    (void)context;
    if (ui_window(ui).rows < 22) return;
    put_centred(ui, ui_window(ui).rows / 2 - 6, ui_window(ui), "·   ★   ·   ★   ·   ★   ·",
                LOOK_WITH(STYLE_GOAL, BOLD));
    paint_logo(ui, ui_window(ui).rows / 2 - 10);
}

bool ending_screen(Screens *screens, const Pack *pack) {
    const Ending ending = campaign_ending(screens->player, pack);
    Menu menu = {.title = "The end", .text = ending.text, .backdrop = paint_ending};
    menu_add(&menu, true, "Go back in: the endless maze",
             "Each depth is larger, and mixes the rules anew.");
    menu_add(&menu, false, "Title menu", NULL);
    return menu_run(screens->ui, &menu).id == true;
}
