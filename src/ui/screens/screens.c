#include "screen.h"

void screens_report(Screens *screens, const Error *error) {
    ui_report_error(screens->ui, player_work_error(screens->player, error));
}

Sentence offer_daily_line(Screens *screens, const Daily *daily) {
    Sentence *line = daily->mode == MODE_PUZZLE ? &screens->puzzle_result : &screens->daily_result;
    return *line = daily_result_line(screens->player->store, daily, line_style(screens->ui));
}
