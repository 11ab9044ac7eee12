/* Which screen follows which, for as long as a player goes down. */
#include "descent_screen.h"

static bool start_another(DescentScreen *screen) {
    Error error;
    const bool ok = descent_session_next(&screen->session, &error);
    if (ok) descent_screen_update(screen, NULL);
    else screens_report(screen->pane.screens, &error);
    return ok;
}

bool descent_screens(Screens *screens, const StartRequest *start) {
    DescentScreen screen = {.pane.screens = screens};
    const Descent *descent = &screen.session.descent;
    Error error;
    const bool opened = descent_session_open(&screen.session, screens->player, start, &error);
    if (!opened) screens_report(screens, &error);
    else {
        pane_reset(&screen.pane);
        descent_screen_update(&screen, NULL);
    }
    while (opened && !screen.leaving && !ui_is_quitting(screens->ui))
        if (descent_has_ended(descent))
            screen.leaving = !descent_end_screen(&screen) || !start_another(&screen);
        else (descent->phase == PHASE_CHOOSING ? offer_screen : depth_screen)(&screen);
    /* One who quits at the very end still gets the line. */
    if (opened && descent_has_ended(descent))
        screens->descent_result = descent_share_line(&screen.session, true);
    descent_session_close(&screen.session);
    return opened;
}
