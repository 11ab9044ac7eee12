/* The legend under a picture, and the sentence under that. */
#include "frame.h"

#include <string.h>

enum { SWATCH = 20, BEFORE_WORD = 8, BETWEEN_ENTRIES = 18, WIDTH = FRAME_WIDTH - 2 * FRAME_MARGIN };

GifFooter footer_of(const Maze *maze, bool ends) {
    GifFooter footer = {.maze = maze};
    if (ends) footer_add(&footer, (GifLegendEntry){.meaning = "start", .cell = maze->start});
    if (ends && maze->goal_count)
        footer_add(&footer, (GifLegendEntry){.meaning = "goal", .cell = maze->goals[0]});
    return footer;
}

void footer_add(GifFooter *footer, GifLegendEntry entry) {
    if (footer->count < (int)COUNT(footer->entries)) footer->entries[footer->count++] = entry;
}

static int entry_width(const GifLegendEntry *entry) {
    return SWATCH + BEFORE_WORD + frame_text_width(entry->meaning) + BETWEEN_ENTRIES;
}

static void paint_entry(const Frame *frame, const Maze *maze, const GifLegendEntry *entry, int left,
                        int top) {
    const FrameRect swatch = {left, top + (LINE_HEIGHT - SWATCH) / 2, SWATCH, SWATCH};
    if (entry->colour == PAL_BACKGROUND)
        frame_symbol(frame, swatch, maze, entry->cell, entry->piece);
    else if (entry->colour == PAL_CURSOR) frame_disc(frame, swatch, entry->colour);
    else frame_fill(frame, swatch, entry->colour);
    frame_text(frame, (FrameRect){left + SWATCH + BEFORE_WORD, top, FRAME_WIDTH, LINE_HEIGHT}, 0,
               PAL_WALL, entry->meaning);
}

static int paint_legend(const GifFooter *footer, const Frame *frame, int top) {
    const GifLegendEntry *const last = footer->entries + footer->count;
    for (const GifLegendEntry *entry = footer->entries, *end; entry < last; top += LINE_HEIGHT) {
        int width = entry_width(entry) - BETWEEN_ENTRIES;
        for (end = entry + 1; end < last && width + entry_width(end) <= WIDTH; end++)
            width += entry_width(end);
        for (int left = (FRAME_WIDTH - width) / 2; entry < end; left += entry_width(entry++))
            if (frame) paint_entry(frame, footer->maze, entry, left, top);
    }
    return top;
}

static int paint_sentence(const char *text, const Frame *frame, int top) {
    const size_t max_length = (size_t)(WIDTH / frame_text_width(" "));
    for (; text && *text; top += LINE_HEIGHT) {
        char line[FRAME_WIDTH];
        size_t length = strnlen(text, max_length);
        while (length > 1 && text[length] && text[length] != ' ') length--;
        if (frame)
            frame_text(frame, (FrameRect){FRAME_MARGIN, top, WIDTH, LINE_HEIGHT}, 1, PAL_TEXT,
                       PRINT(line, "%.*s", (int)length, text));
        text += length + (text[length] == ' ');
    }
    return top;
}

int footer_paint(const GifFooter *footer, const Frame *frame, int top) {
    const int below_legend = paint_legend(footer, frame, top + FRAME_MARGIN / 2);
    return paint_sentence(footer->sentence, frame, below_legend + 2) + FRAME_MARGIN / 2 - top;
}
