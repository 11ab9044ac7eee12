/* A menu, a question and a page of text. Each returns when the player has left it. */
#ifndef MAZEPLAY_UI_TERM_WIDGETS_H
#define MAZEPLAY_UI_TERM_WIDGETS_H

#include <mazeplay/ui/term/draw.h>

enum { MAX_MENU_ITEMS = 64, MENU_BACK = -1, MENU_STALE = -2 };
typedef struct {
    int id, hotkey;
    char label[80], value[48];
    const char *note;
    bool adjustable, dimmed;
    bool cycles; /* left, right and a click on its value choose with a change, but it looks plain */
} MenuItem;

typedef struct Menu {
    const char *title, *text;
    MenuItem items[MAX_MENU_ITEMS];
    int count, selected, first_shown;
    /* Paints behind the menu. It may set `place`; otherwise the menu is a box in the middle. */
    Painter *backdrop;
    void *context;
    Rect area;
    const char *enter_action, *extra_action;
    int extra_key; /* chooses with a `change` of MENU_EXTRA */
    bool
        opened_by_escape; /* the Escape that opened it may turn out to be the start of a late key */
    bool live;            /* a lookout's news ends it, with MENU_STALE */
} Menu;

enum { MENU_EXTRA = 2 };
typedef struct {
    int id;     /* MENU_BACK for Escape, and when leaving */
    int change; /* -1 or 1 for left and right, 0 for Enter */
} MenuChoice;

MenuItem *menu_add(Menu *menu, int id, const char *label, const char *note);
MenuChoice menu_run(Ui *ui, Menu *menu);
/* Yes takes y, or moving to it: never the key that asked, pressed twice. */
bool confirm(Ui *ui, const char *question, const char *yes, Painter *backdrop, void *context);
/* Lines that start with '#' are headings. In the others, what comes before a tab stands out. */
void show_pager(Ui *ui, const char *title, const Text *text);
/* How wide a row of a table can be there, before it is wrapped. */
int pager_columns(const Ui *ui);

enum { MAX_ANSWER_BYTES = 4000 };
typedef struct {
    const char *title, *text;
    const char *answer; /* the one so far, which Enter keeps; may be NULL */
    size_t max_bytes;   /* in bytes; 0 for MAX_ANSWER_BYTES */
} Question;
/* Asks until `accept` takes the answer, which is printable UTF-8. False if the player declines. */
typedef bool AnswerCheck(void *context, const char *answer, Error *error);
bool ui_prompt(Ui *ui, Question question, AnswerCheck *accept, void *context);

#endif
