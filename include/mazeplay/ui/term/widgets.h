/* A menu, a text prompt and a pager. Each runs the event loop until the player leaves it. */
#ifndef MAZEPLAY_UI_TERM_WIDGETS_H
#define MAZEPLAY_UI_TERM_WIDGETS_H

#include <mazeplay/ui/term/draw.h>

enum { MAX_MENU_ITEMS = 64, MENU_BACK = -1, MENU_STALE = -2, MENU_TAKEN = -3 };
typedef struct {
    int id, hotkey;
    char label[80], value[80];
    const char *note; /* shown as the message while the item is selected */
    bool adjustable;  /* left and right change its value, which is shown between arrows */
    bool dimmed;
    bool cycles; /* like `adjustable`, but drawn without the arrows */
} MenuItem;

typedef struct Menu {
    const char *title, *text;
    MenuItem items[MAX_MENU_ITEMS];
    int count, selected, first_shown;
    /* Paints behind the menu. It may set `area`; otherwise the menu is a box in the middle. */
    Painter *backdrop;
    void *context;
    Rect area;
    const char *enter_action, *extra_action; /* for the key help */
    int extra_key;                           /* chooses with a `change` of MENU_EXTRA */
    /* That Escape may turn out to be the first byte of a split key. The menu then closes with
     * {MENU_BACK, MENU_EXTRA}, and the key goes back into the queue. */
    bool opened_by_escape;
    bool live; /* a change that the PollHook reports ends the menu with MENU_STALE */
    /* Sees each key and click first, for the backdrop. True ends the menu with MENU_TAKEN. */
    bool (*takes_input)(void *context, Input input);
} Menu;

enum { MENU_EXTRA = 2 };
typedef struct {
    int id;     /* MENU_BACK for Escape, and on quitting */
    int change; /* -1 or 1 for left and right, 0 for Enter */
} MenuChoice;

MenuItem *menu_add(Menu *menu, int id, const char *label, const char *note);
MenuChoice menu_run(Ui *ui, Menu *menu);
/* To say yes the player must press y or move to that entry, so pressing the key that brought up
 * the question twice never confirms. */
bool confirm(Ui *ui, const char *question, const char *yes, Painter *backdrop, void *context);
/* Lines that start with '#' are headings. In the others, the text before a tab is bold. */
void show_pager(Ui *ui, const char *title, const Text *text);

/* The same for one of a series of pages. Left and right end it with -1 and 1, if there is such a
 * page, and leaving it gives 0. */
typedef struct {
    bool has_earlier, has_later;
} PageTurns;
int show_turning_pager(Ui *ui, const char *title, const Text *text, PageTurns turns);

/* A pager with a drawing beside each line that starts with PAGER_ILLUSTRATION. They are left out
 * of a small window, and if `illustrations` is NULL. */
#define PAGER_ILLUSTRATION "\a"
typedef struct {
    int rows, columns; /* of each */
    /* `index` counts such lines from 0. */
    void (*paint)(Ui *ui, Rect area, int index, const void *context);
    const void *context;
} Illustrations;
void show_illustrated_pager(Ui *ui, const char *title, const Text *text,
                            const Illustrations *illustrations);

/* How wide a row of a table may be before the pager wraps it. */
int pager_columns(const Ui *ui);

enum { MAX_ANSWER_BYTES = 4000 };
typedef struct {
    const char *title, *text;
    const char *answer; /* the current answer, which Enter keeps; may be NULL */
    size_t max_bytes;   /* 0 for MAX_ANSWER_BYTES */
    bool optional;      /* Escape goes on without an answer, and is labelled so */
} Question;
/* The answer is printable UTF-8. If it is refused, the error is shown to the player. */
typedef bool AnswerCheck(void *context, const char *answer, Error *error);
/* Asks until `accept` takes the answer. False if the player cancels or quits. */
bool ui_prompt(Ui *ui, Question question, AnswerCheck *accept, void *context);

#endif
