/* Speaking, reading input, and menus as numbered lists. */
#ifndef UI_TEXT_TEXT_UI_H
#define UI_TEXT_TEXT_UI_H

#include <mazeplay/ui/text.h>

typedef struct {
    char text[96];
} Phrase;
/* "3 steps". */
Phrase counted(uint32_t count, const char *noun);

/* Prints one line or more, with commas in place of the dots that a screen reader would name. An
 * empty text prints nothing. */
void speak(const char *format, ...) PRINTF_LIKE(1);
/* The same for an error, as a sentence. */
void speak_error(const Error *error);
/* Speaks a text that has been built, or else the failure if that is not NULL. Frees the text. */
void speak_and_free(Text *text, const Error *failure);
/* Tells once that saving fails, and once that it works again. */
void report_store_status(TextUi *ui);
/* line_io_next, and sets `quitting` at the end of the input. */
LineInput read_input(TextUi *ui, bool keys, int64_t wake);
/* So that a slip of a finger costs nothing, a key that gives up `loss` counts only when it is
 * pressed twice in a row. The first time this asks, and is false. Other commands give key 0. */
bool confirm_key(int *pending_key, int key, const char *loss);

enum { MAX_LIST_ENTRIES = 100, NO_CHOICE = -1 };
/* A further word that a list answers to, but does not read out. */
typedef struct {
    const char *word;
    int id;
} ListWord;
typedef struct {
    const char *title;
    bool is_top; /* there is nothing to go back to */
    int count;
    struct {
        int id;
        char text[300];
    } entries[MAX_LIST_ENTRIES];
    const ListWord *words; /* ends with a NULL word; may be NULL */
} List;

/* An entry is left out if the list is full. */
void list_add(List *list, int id, const char *format, ...) PRINTF_LIKE(3);
/* The id of the entry chosen, by its number or its first word; NO_CHOICE for going back. */
int list_choose(TextUi *ui, const List *list);

/* text_play, which speaks any error so that the menu can go on. */
bool play_from_menu(TextUi *ui, const StartRequest *start);
void account_list(TextUi *ui);
void daily_list(TextUi *ui);
void free_play_list(TextUi *ui);
void shelf_list(TextUi *ui);
void settings_list(TextUi *ui);

#endif
