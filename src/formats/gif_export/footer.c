/* The legend under a picture, and the sentence under that. */
#include "cel.h"

#include <string.h>

enum { SWATCH = 20, BEFORE_WORD = 8, BETWEEN_ENTRIES = 18, WIDTH = CEL_WIDTH - 2 * CEL_MARGIN };

Footer footer_of(const Maze *maze, bool ends) {
    Footer footer = {.maze = maze};
    if (ends) footer_add(&footer, (Entry){.meaning = "start", .cell = maze->start});
    if (ends && maze->goal_count)
        footer_add(&footer, (Entry){.meaning = "goal", .cell = maze->goals[0]});
    return footer;
}

void footer_add(Footer *footer, Entry entry) {
    if (footer->count < (int)COUNT(footer->entries)) footer->entries[footer->count++] = entry;
}

static int entry_width(const Entry *entry) {
    return SWATCH + BEFORE_WORD + cel_text_width(entry->meaning) + BETWEEN_ENTRIES;
}

static void paint_entry(const Cel *cel, const Maze *maze, const Entry *entry, int left, int top) {
    const Area swatch = {left, top + (LINE_HEIGHT - SWATCH) / 2, SWATCH, SWATCH};
    if (entry->ink == INK_PAPER) cel_stamp(cel, swatch, maze, entry->cell, entry->piece);
    else if (entry->ink == WASH_CURSOR) cel_disc(cel, swatch, entry->ink);
    else cel_fill(cel, swatch, entry->ink);
    cel_text(cel, (Area){left + SWATCH + BEFORE_WORD, top, CEL_WIDTH, LINE_HEIGHT}, 0, INK_WALL,
             entry->meaning);
}

static int paint_legend(const Footer *footer, const Cel *cel, int top) {
    const Entry *const last = footer->entries + footer->count;
    for (const Entry *entry = footer->entries, *end; entry < last; top += LINE_HEIGHT) {
        int width = entry_width(entry) - BETWEEN_ENTRIES;
        for (end = entry + 1; end < last && width + entry_width(end) <= WIDTH; end++)
            width += entry_width(end);
        for (int left = (CEL_WIDTH - width) / 2; entry < end; left += entry_width(entry++))
            if (cel) paint_entry(cel, footer->maze, entry, left, top);
    }
    return top;
}

static int paint_sentence(const char *text, const Cel *cel, int top) {
    const size_t most = (size_t)(WIDTH / cel_text_width(" "));
    for (; text && *text; top += LINE_HEIGHT) {
        char line[CEL_WIDTH];
        size_t length = strnlen(text, most);
        while (length > 1 && text[length] && text[length] != ' ') length--;
        if (cel)
            cel_text(cel, (Area){CEL_MARGIN, top, WIDTH, LINE_HEIGHT}, 1, WASH_TEXT,
                     PRINT(line, "%.*s", (int)length, text));
        text += length + (text[length] == ' ');
    }
    return top;
}

int footer_paint(const Footer *footer, const Cel *cel, int top) {
    const int below_legend = paint_legend(footer, cel, top + CEL_MARGIN / 2);
    return paint_sentence(footer->sentence, cel, below_legend + 2) + CEL_MARGIN / 2 - top;
}
