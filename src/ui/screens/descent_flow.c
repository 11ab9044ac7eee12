/* Which screen follows which, for as long as a player goes down. */
#include "delve.h"

static bool start_another(Delve *delve) {
    Error error;
    const bool ok = venture_again(&delve->venture, &error);
    if (ok) delve_show(delve, NULL);
    else visit_report(delve->stage.visit, &error);
    return ok;
}

bool descent_screens(Visit *visit, const Wish *wish) {
    Delve delve = {.stage.visit = visit};
    const Descent *descent = &delve.venture.descent;
    Error error;
    const bool opened = venture_open(&delve.venture, visit->seat, wish, &error);
    if (!opened) visit_report(visit, &error);
    else {
        stage_reset(&delve.stage);
        delve_show(&delve, NULL);
    }
    while (opened && !delve.leaving && !ui_is_leaving(visit->ui))
        if (descent_has_ended(descent))
            delve.leaving = !descent_end_screen(&delve) || !start_another(&delve);
        else (descent->phase == CHOOSING ? offer_screen : depth_screen)(&delve);
    /* One who quits at the very end still gets the line. */
    if (opened && descent_has_ended(descent))
        visit->descent_result = venture_share_line(&delve.venture, true);
    venture_close(&delve.venture);
    return opened;
}
