/* Opens and closes the front end. */
#include "club.h"

#include <stdlib.h>

static bool show_progress(void *front_end, uint64_t done, uint64_t total) {
    return ui_show_progress(front_end, done, total);
}

static void notify(void *front_end, const char *text) {
    ui_notify(front_end, "%s", text);
}

bool screens_open(Screens *screens, PlayerContext *player, const UiOptions *options, Error *error) {
    *screens = (Screens){.ui = ui_open(options, error), .player = player};
    if (!screens->ui) return false;
    ui_watch_store(screens->ui, player->store);
    if (player->club) follow_club_news(screens);
    player->front_end = screens->ui;
    player->show_progress = show_progress;
    player->notify = notify;
    return true;
}

bool screens_close(Screens *screens, int *ended_by, Error *error) {
    if (*screens->daily_result.text) ui_add_exit_message(screens->ui, screens->daily_result.text);
    if (*screens->puzzle_result.text) ui_add_exit_message(screens->ui, screens->puzzle_result.text);
    if (*screens->descent_result.text)
        ui_add_exit_message(screens->ui, screens->descent_result.text);
    free(screens->copied_code);
    return ui_close(screens->ui, ended_by, error);
}
