/* The second row of a descent: lives, torch, gold and tools. */
#include "descent_screen.h"

enum { BAR_COLUMNS = 12, WIDE_COLUMNS = 64 };

int paint_oil_bar(Ui *ui, int y, int x, int columns, int oil) {
    const int full = (oil * columns + MAX_OIL - 1) / MAX_OIL;
    for (int i = 0; i < columns; i++)
        put_glyph(ui, y, x + i, first_character(i < full ? "█" : "░"),
                  LOOK(i >= full        ? STYLE_FADED
                       : oil <= LOW_OIL ? STYLE_DANGER
                                        : STYLE_LAMP));
    return x + columns;
}

static void paint_tools(Ui *ui, const Descent *descent, int y, int x) {
    const int room = ui_window(ui).columns - x - 1;
    char names[200] = "";
    int count = 0;
    for (BoonId tool = 0; tool < TOOLS; tool++) {
        if (!descent->uses[tool]) continue;
        PRINT_MORE(names, "%s%s %d", count++ ? "  " : "", BOON_TABLE[tool].name,
                   descent->uses[tool]);
    }
    if (text_width(names) > room) PRINT(names, "%d tool%s", count, plural((uint64_t)count));
    if (text_width(names) <= room)
        put_text(ui, y, x + room - text_width(names), room, names, LOOK(STYLE_DIM));
}

void paint_inventory(Ui *ui, const Descent *descent) {
    const int y = 1;
    const int columns = ui_window(ui).columns;
    char text[48];
    int x = put_text(ui, y, 1, columns, "Lives ", LOOK(STYLE_PLAIN));
    if (!ui_capabilities(ui)->unicode || ui_capabilities(ui)->console)
        x = put_text(ui, y, x, columns, PRINT(text, "%d", descent->lives),
                     LOOK_WITH(STYLE_DANGER, BOLD));
    else
        for (int life = 0; life < LIVES; life++)
            x = put_text(ui, y, x, columns, life < descent->lives ? "♥" : "·",
                         LOOK(life < descent->lives ? STYLE_DANGER : STYLE_FADED));
    x = put_text(ui, y, x + 2, columns, "Torch ", LOOK(STYLE_PLAIN));
    if (columns >= WIDE_COLUMNS) x = paint_oil_bar(ui, y, x, BAR_COLUMNS, descent->oil) + 1;
    x = put_text(ui, y, x, columns, PRINT(text, "%-3d", descent->oil),
                 descent->oil <= LOW_OIL ? LOOK_WITH(STYLE_DANGER, BOLD) : LOOK(STYLE_PLAIN));
    if (descent->hood_steps)
        x = put_text(ui, y, x + 1, columns, PRINT(text, "hood %d", descent->hood_steps),
                     LOOK(STYLE_HINT));
    x = put_text(ui, y, x + 2, columns, PRINT(text, "Gold %d", descent->gold), LOOK(STYLE_PLAIN));
    paint_tools(ui, descent, y, x + 2);
}
