#include "club.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

Phrase counted(uint32_t count, const char *noun) {
    Phrase phrase;
    PRINT(phrase.text, "%u %s%s", (unsigned)count, noun, plural(count));
    return phrase;
}

static void put_words(const char *words) {
    static const char dot[] = " · ";
    for (const char *found; (found = strstr(words, dot)); words = found + strlen(dot))
        printf("%.*s, ", (int)(found - words), words);
    puts(words);
}

void speak(const char *format, ...) {
    Text words = {0};
    Error error;
    va_list arguments;
    va_start(arguments, format);
    text_addv(&words, format, arguments);
    va_end(arguments);
    if (!text_ok(&words, &error)) put_words(error.text);
    else if (words.length) put_words(words.bytes);
    text_free(&words);
}

void speak_error(const Error *error) {
    Error sentence = *error;
    const size_t length = strlen(sentence.text);
    capitalise(sentence.text);
    speak("%s%s", sentence.text, length && !strchr(".?!", sentence.text[length - 1]) ? "." : "");
}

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

void report_store_status(TextUi *ui) {
    Error news;
    if (store_status_changed(ui->player->store, &ui->unsaved, &news))
        player_notify(ui->player, "%s", news.text);
}

LineInput read_input(TextUi *ui, bool keys, int64_t wake) {
    LineInput input = {.kind = LINE_INPUT_END};
    for (bool has_news = false; !ui->quitting; has_news = true) {
        club_refresh(ui->player, has_news);
        if ((input = line_io_next(ui->io, keys, wake)).kind != LINE_INPUT_NEWS) break;
    }
    ui->quitting = input.kind == LINE_INPUT_END;
    return input;
}

bool confirm_key(int *pending_key, int key, const char *loss) {
    *pending_key = key != *pending_key ? key : 0;
    if (*pending_key) speak("That gives up %s. Press %c again if you mean it.", loss, key);
    return !*pending_key;
}
