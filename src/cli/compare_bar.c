/* Draws a number as a horizontal bar, accurate to an eighth of a column. */
#include "compare.h"

enum { BAR_COLUMNS = 9 };

void print_bar(FILE *out, double value, double max, bool unicode) {
    const char *const parts[] = {" ", "▏", "▎", "▍", "▌", "▋", "▊", "▉", "█"};
    const int eighths = value > 0 && max > 0 ? (int)(8 * BAR_COLUMNS * value / max + 0.5) : 0;
    putc(' ', out);
    for (int i = 0; i < BAR_COLUMNS; i++) {
        const int part = clamp(eighths - 8 * i, 0, 8);
        /* The Linux console's font has only the half and the full block. */
        fputs(unicode     ? parts[terminal_is_console() ? (part + 2) / 4 * 4 : part]
              : part >= 4 ? "#"
                          : " ",
              out);
    }
}
