#include "screen.h"

void scores_screen(Screens *screens) {
    const PlayerContext *player = screens->player;
    Text text = {0};
    Error error;
    if (scores_describe(player->store, player->shared, NULL, pager_layout(screens->ui), &text,
                        &error))
        show_pager(screens->ui, "Scores", &text);
    else ui_report_error(screens->ui, &error);
    text_free(&text);
}
