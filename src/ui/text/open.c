/* Opens and closes the front end. */
#include "club.h"

#include <stdio.h>

static void notify(void *front_end, const char *text) {
    TextUi *ui = front_end;
    if (ui->json) PRINT_MORE(ui->notice.text, "%s%s", *ui->notice.text ? " " : "", text);
    else speak("%s", text);
}

static bool show_progress(void *front_end, uint64_t done, uint64_t total) {
    TextUi *ui = front_end;
    (void)done, (void)total;
    if (!ui->json && ui->work_announced != ui->player->work.began) {
        ui->work_announced = ui->player->work.began;
        speak("One moment.");
        fflush(stdout);
    }
    return !line_io_is_ending(ui->io);
}

bool text_ui_open(TextUi *ui, PlayerContext *player, const LineIoOptions *options, Error *error) {
    *ui = (TextUi){
        .io = line_io_open(options, error), .player = player, .json = !options->interactive};
    if (!ui->io) return false;
    if (player->club) text_follow_club_news(ui);
    player->program = ui->json;
    player->front_end = ui;
    player->show_progress = show_progress;
    player->notify = notify;
    return true;
}

bool text_ui_close(TextUi *ui, int *ended_by, Error *error) {
    const char *message = line_io_exit_message(ui->io);
    if (message) fprintf(ui->json ? stderr : stdout, "%s\n", message);
    return line_io_close(ui->io, ended_by, error);
}
