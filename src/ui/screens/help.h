/* The help page. Its lines can have drawings of pieces beside them. */
#ifndef UI_SCREENS_HELP_H
#define UI_SCREENS_HELP_H

#include "screen.h"

#include <mazeplay/ui/view/symbol.h>

enum { SYMBOLS_PER_LINE = 3, MAX_ILLUSTRATED_LINES = RULE_COUNT + 8 };

typedef struct {
    Symbol symbols[SYMBOLS_PER_LINE];
    int count;
} SymbolRow;

/* {0} is empty. */
typedef struct {
    Text text; /* as show_pager takes it */
    SymbolRow rows[MAX_ILLUSTRATED_LINES];
    int row_count;
} HelpPage;

/* Puts the symbols beside the line that is added to the text next. */
void help_illustrate(HelpPage *page, SymbolRow row);
/* `left_out` has a bit for each KeyCommand. */
void help_add_keys(const Ui *ui, uint32_t left_out, HelpPage *page);
void help_add_legend(const Ui *ui, HelpPage *page);
void help_add_first_person_keys(const Ui *ui, HelpPage *page);
/* Frees the page afterwards. */
void help_show(Ui *ui, HelpPage *page);

#endif
