/* Saying things, and numbered lists. */
#ifndef UI_TEXT_DIALOGUE_H
#define UI_TEXT_DIALOGUE_H

#include <mazeplay/ui/text.h>

/* One line or more, without the signs that a voice would stumble over. */
void speak(const char *format, ...) PRINTF_LIKE(1);
/* The same for an error, as a sentence. */
void speak_error(const Error *error);
/* Tells once that saving fails, and once that it works again. */
void tell_of_the_store(TextUi *ui);
/* line_io_next, which notes the end. */
LineInput hear(TextUi *ui, bool keys, int64_t wake);
/* A key that gives something up counts only the second time in a row, and asks the first. `key` is
 * 0 for any other command. */
bool key_is_meant(int *doubted, int key, const char *loss);

enum { MOST_ENTRIES = 100, NO_CHOICE = -1 };
typedef struct {
    const char *title;
    bool is_top; /* there is nothing to go back to, and the last entry quits */
    int count;
    struct {
        int id;
        char text[300];
    } entries[MOST_ENTRIES];
} List;

/* One past the last that fits is left out. */
void list_add(List *list, int id, const char *format, ...) PRINTF_LIKE(3);
/* The id of the entry chosen, by its number or its first word; NO_CHOICE for going back. */
int list_choose(TextUi *ui, const List *list);

/* text_play from a menu, which goes on after a failure. */
bool play_or_say_why(TextUi *ui, const StartRequest *start);
void free_play_list(TextUi *ui);

#endif
