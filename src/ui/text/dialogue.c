#include "dialogue.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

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
    speak("%s%s", sentence.text, length && sentence.text[length - 1] != '.' ? "." : "");
}

static void notify(void *front, const char *text) {
    Dialogue *dialogue = front;
    if (dialogue->json)
        PRINT_MORE(dialogue->notice.text, "%s%s", *dialogue->notice.text ? " " : "", text);
    else speak("%s", text);
}

static bool show_progress(void *front, uint64_t done, uint64_t total) {
    Dialogue *dialogue = front;
    (void)done, (void)total;
    if (!dialogue->json && dialogue->work_told != dialogue->seat->work.began) {
        dialogue->work_told = dialogue->seat->work.began;
        speak("One moment.");
        fflush(stdout);
    }
    return !teletype_is_ending(dialogue->teletype);
}

bool dialogue_open(Dialogue *dialogue, Seat *seat, const TeletypeOptions *options, Error *error) {
    *dialogue = (Dialogue){
        .teletype = teletype_open(options, error), .seat = seat, .json = !options->for_people};
    if (!dialogue->teletype) return false;
    seat->program = dialogue->json;
    seat->front = dialogue;
    seat->show_progress = show_progress;
    seat->notify = notify;
    return true;
}

bool dialogue_close(Dialogue *dialogue, int *ended_by, Error *error) {
    const char *parting = teletype_parting(dialogue->teletype);
    if (parting) fprintf(dialogue->json ? stderr : stdout, "%s\n", parting);
    return teletype_close(dialogue->teletype, ended_by, error);
}

void tell_of_the_store(Dialogue *dialogue) {
    Error news;
    if (store_news(dialogue->seat->store, &dialogue->unsaved, &news))
        seat_notify(dialogue->seat, "%s", news.text);
}

Typed hear(Dialogue *dialogue, bool keys, int64_t wake) {
    const Typed typed = dialogue->leaving ? (Typed){.kind = TYPED_END}
                                          : teletype_next(dialogue->teletype, keys, wake);
    dialogue->leaving = typed.kind == TYPED_END;
    return typed;
}

bool key_is_meant(int *doubted, int key, const char *loss) {
    *doubted = key != *doubted ? key : 0;
    if (*doubted) speak("That gives up %s. Press %c again if you mean it.", loss, key);
    return !*doubted;
}
