/* A text to read and scroll. */
#include "screen.h"

#include <string.h>

enum { TAB_COLUMN = 20, PAGE_WIDTH = 76 };

typedef struct {
    const char *title, *text;
    int first, lines, shift, widest;
} Pager;

/* Returns its width. */
static int paint_line(Ui *ui, int y, int x, char *line) {
    char *tab = strchr(line, '\t');
    const int room = ui->window.columns - x,
              column = ui->window.columns < 60 ? TAB_COLUMN - 6 : TAB_COLUMN;
    if (tab) *tab++ = '\0';
    const bool heading = *line == '#';
    put_text(ui, y, x, room, line + heading,
             heading ? LOOK_WITH(STYLE_ACCENT, BOLD) : LOOK_WITH(STYLE_PLAIN, tab ? BOLD : 0));
    if (!tab) return text_width(line);
    const int indent = MAX(column, text_width(line) + 1);
    put_text(ui, y, x + indent, room - indent, tab, LOOK(STYLE_PLAIN));
    return indent + text_width(tab);
}

static int page_rows(const Ui *ui) {
    return MAX(1, ui->window.rows - 3);
}

static void paint(Ui *ui, void *context) {
    Pager *pager = context;
    const int rows = page_rows(ui), left = MAX(1, (ui->window.columns - PAGE_WIDTH) / 2);
    pager->first = clamp(pager->first, 0, pager->lines - rows);
    pager->shift = clamp(pager->shift, 0, left + pager->widest - ui->window.columns);
    const char *at = pager->text;
    for (int y = -pager->first; *at && y < rows; y++) {
        char line[512];
        const size_t length = strcspn(at, "\n");
        const int width = y < 0 ? 0
                                : paint_line(ui, y + 2, left - pager->shift,
                                             PRINT(line, "%.*s", (int)length, at));
        pager->widest = MAX(pager->widest, width);
        at += length + (at[length] != '\0');
    }
    const bool more = pager->first + rows < pager->lines;
    put_heading(ui, pager->title, more ? "more ↓" : "");
    const KeyHelp keys[] = {
        {KEY_CODE_ESCAPE, NULL, "back"},
        {KEY_CODE_PAGE_DOWN, "arrows",
         pager->lines > rows || left + pager->widest > ui->window.columns ? "scroll" : NULL},
        command_help(ui, COMMAND_QUIT, "quit")};
    put_keys(ui, 1, keys, COUNT(keys));
}

void page_through(Ui *ui, const char *title, const Text *text) {
    Pager pager = {.title = title, .text = text_string(text)};
    Error error;
    if (!text_ok(text, &error)) ui_report(ui, &error);
    for (const char *c = pager.text; *c; c++) pager.lines += *c == '\n';
    while (!ui->leaving) {
        Input input = ui_next(ui, paint, &pager, NEVER);
        const Direction arrow = ui_arrow(ui, input);
        const int command = ui_command(ui, &input), key = input.key;
        if (key == KEY_CODE_ESCAPE || key == KEY_CODE_ENTER || command == COMMAND_HELP) break;
        if (command == COMMAND_QUIT) ui->leaving = true;
        pager.shift += 8 * ((arrow == EAST) - (arrow == WEST));
        pager.first += (arrow == SOUTH) - (arrow == NORTH) +
                       page_rows(ui) *
                           ((key == KEY_CODE_PAGE_DOWN || key == ' ') - (key == KEY_CODE_PAGE_UP)) +
                       pager.lines * ((key == KEY_CODE_END) - (key == KEY_CODE_HOME));
        pager.first = clamp(pager.first, 0, pager.lines);
    }
}
