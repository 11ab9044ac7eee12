/* Menus as numbered lists, and questions. */
#include "text_ui.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { MAX_DIGIT_KEYS = 9, UNKNOWN = -2 };

void list_add(List *list, int id, const char *format, ...) {
    if (list->count == MAX_LIST_ENTRIES) return;
    va_list arguments;
    va_start(arguments, format);
    list->entries[list->count].id = id;
    if (vsnprintf(list->entries[list->count].text, sizeof list->entries->text, format, arguments) >=
        0)
        make_printable(list->entries[list->count++].text);
    va_end(arguments);
}

static void speak_list(const List *list, bool keys) {
    speak("%s", list->title);
    for (int i = 0; i < list->count; i++) speak("%d. %s", i + 1, list->entries[i].text);
    if (!list->is_top) speak("%s a number, or 0 to go back.", keys ? "Press" : "Type");
    else speak(keys ? "Press a number, h for help, or q to quit." : "Type a number, help or quit.");
}

static int entry_named(const List *list, const char *answer) {
    int number;
    Error ignored;
    if (parse_int("", answer, 1, list->count, &number, &ignored))
        return list->entries[number - 1].id;
    if (!list->is_top && (equals_nocase(answer, "0") || equals_nocase(answer, "back") ||
                          equals_nocase(answer, "menu")))
        return NO_CHOICE;
    for (int i = 0; i < list->count; i++) {
        const char *text = list->entries[i].text;
        char word[32];
        if (equals_nocase(answer, PRINT(word, "%.*s", (int)strcspn(text, " .,:"), text)))
            return list->entries[i].id;
    }
    for (const ListWord *other = list->words; other && other->word; other++)
        if (equals_nocase(answer, other->word)) return other->id;
    return UNKNOWN;
}

int list_choose(TextUi *ui, const List *list) {
    const bool keys = list->count <= MAX_DIGIT_KEYS && line_io_has_keys(ui->io);
    if (ui->quitting) return NO_CHOICE;
    report_store_status(ui);
    speak_list(list, keys);
    for (LineInput input; (input = read_input(ui, keys, NEVER)).kind != LINE_INPUT_END;) {
        if (input.kind == LINE_INPUT_SUSPEND) continue;
        const char key[] = {(char)(input.key == KEY_CODE_ESCAPE ? '0'
                                   : input.key < 0x7f           ? input.key
                                                                : 0),
                            '\0'};
        const char *answer = input.kind == LINE_INPUT_KEY ? key : input.line;
        if ((ui->quitting = equals_nocase(answer, "q") || equals_nocase(answer, "quit"))) break;
        const int id = *answer ? entry_named(list, answer) : UNKNOWN;
        if (id != UNKNOWN) return id;
        if (!*answer || equals_nocase(answer, "look") || equals_nocase(answer, "?"))
            speak_list(list, keys);
        else speak("Choose from 1 to %d. Enter reads the list again.", list->count);
    }
    return NO_CHOICE;
}

bool text_prompt(TextUi *ui, const char *question,
                 bool (*accept)(void *context, const char *answer, Error *error), void *context) {
    if (!ui->quitting) speak("%s An empty line skips this.", question);
    for (LineInput input; (input = read_input(ui, false, NEVER)).kind != LINE_INPUT_END;) {
        Error error;
        if (input.kind == LINE_INPUT_SUSPEND) continue;
        if (input.too_long) error_set(&error, "That line is too long");
        else if (!*input.line) break;
        else if (accept(context, input.line, &error)) return true;
        speak_error(&error);
        speak("Try again, or give an empty line.");
    }
    return false;
}
