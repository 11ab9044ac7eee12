#include "text_ui.h"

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

void speak_and_free(Text *text, const Error *failure) {
    Error error;
    if (failure || !text_ok(text, &error)) speak_error(failure ? failure : &error);
    else if (text->length) speak("%s", trim(text->bytes));
    text_free(text);
}

void report_store_status(TextUi *ui) {
    Error news;
    if (store_status_changed(ui->player->store, &ui->unsaved, &news))
        player_notify(ui->player, "%s", news.text);
}

LineInput read_input(TextUi *ui, bool keys, int64_t wake) {
    const LineInput input =
        ui->quitting ? (LineInput){.kind = LINE_INPUT_END} : line_io_next(ui->io, keys, wake);
    ui->quitting = input.kind == LINE_INPUT_END;
    return input;
}

bool confirm_key(int *pending_key, int key, const char *loss) {
    *pending_key = key != *pending_key ? key : 0;
    if (*pending_key) speak("That gives up %s. Press %c again if you mean it.", loss, key);
    return !*pending_key;
}
