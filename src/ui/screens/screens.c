#include "club.h"

#include <stdlib.h>

static bool show_progress(void *front_end, uint64_t done, uint64_t total) {
    return ui_show_progress(front_end, done, total);
}

static void notify(void *front_end, const char *text) {
    ui_notify(front_end, "%s", text);
}

static void refresh(void *context, bool has_news) {
    const Screens *screens = context;
    club_refresh(screens->player, has_news);
}

bool screens_open(Screens *screens, PlayerContext *player, const UiOptions *options, Error *error) {
    *screens = (Screens){.ui = ui_open(options, error), .player = player};
    if (!screens->ui) return false;
    ui_watch_store(screens->ui, player->store);
    if (player->club) ui_set_news_hook(screens->ui, (NewsHook){refresh, screens});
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
    if (screens->copied_code) ui_add_exit_message(screens->ui, screens->copied_code);
    free(screens->copied_code);
    return ui_close(screens->ui, ended_by, error);
}

void screens_report(Screens *screens, const Error *error) {
    ui_report_error(screens->ui, player_work_error(screens->player, error));
}

Sentence offer_daily_line(Screens *screens, const Daily *daily) {
    Sentence *line = daily->mode == MODE_PUZZLE ? &screens->puzzle_result : &screens->daily_result;
    return *line = daily_result_line(screens->player->store, daily, line_style(screens->ui));
}
