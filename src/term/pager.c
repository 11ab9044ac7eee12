/* A text to read and scroll. */
#include "ui.h"

#include <string.h>

enum { TAB_COLUMN = 20, PAGE_WIDTH = 76 };

typedef struct {
    const char *title, *text;
    int first, lines, shift;
} Pager;

static int tab_indent(const Ui *ui, int head_width) {
    return MAX(ui->canvas.window.columns < 60 ? TAB_COLUMN - 6 : TAB_COLUMN, head_width + 1);
}

typedef struct {
    char head[512];
    const char *tail; /* after a tab; NULL if there is none */
} Line;

/* Returns the text after the line. */
static const char *take_line(const char *text, Line *line) {
    const size_t length = strcspn(text, "\n");
    char *tab = strchr(PRINT(line->head, "%.*s", (int)length, text), '\t');
    if (tab) *tab++ = '\0';
    line->tail = tab;
    return text + length + (text[length] != '\0');
}

static int widest_line(const Ui *ui, const char *text) {
    int widest = 0;
    for (Line line; *text;) {
        text = take_line(text, &line);
        const int head = text_width(line.head + (*line.head == '#'));
        widest = MAX(widest, line.tail ? tab_indent(ui, head) + text_width(line.tail) : head);
    }
    return widest;
}

static void paint_line(Ui *ui, int y, int x, const Line *line) {
    const int room = ui->canvas.window.columns - x, indent = tab_indent(ui, text_width(line->head));
    const bool heading = *line->head == '#';
    put_text(ui, y, x, room, line->head + heading,
             heading ? LOOK_WITH(STYLE_ACCENT, BOLD)
                     : LOOK_WITH(STYLE_PLAIN, line->tail ? BOLD : 0));
    if (line->tail) put_text(ui, y, x + indent, room - indent, line->tail, LOOK(STYLE_PLAIN));
}

static int page_rows(const Ui *ui) {
    return MAX(1, ui->canvas.window.rows - 3);
}

static void paint(Ui *ui, void *context) {
    Pager *pager = context;
    const int rows = page_rows(ui), widest = widest_line(ui, pager->text),
              left = MAX(1, (ui->canvas.window.columns - MAX(widest, PAGE_WIDTH)) / 2);
    pager->first = clamp(pager->first, 0, pager->lines - rows);
    pager->shift = clamp(pager->shift, 0, left + widest - ui->canvas.window.columns);
    const char *at = pager->text;
    for (int y = -pager->first; *at && y < rows; y++) {
        Line line;
        at = take_line(at, &line);
        if (y >= 0) paint_line(ui, y + 2, left - pager->shift, &line);
    }
    park_cursor(ui, 2, MAX(0, left - pager->shift));
    const bool more = pager->first + rows < pager->lines;
    put_heading(ui, pager->title, more ? "more ↓" : "");
    const KeyHelp keys[] = {
        {KEY_CODE_ESCAPE, NULL, "back"},
        {KEY_CODE_PAGE_DOWN, "arrows",
         pager->lines > rows || left + widest > ui->canvas.window.columns ? "scroll" : NULL},
        command_help(ui, COMMAND_QUIT, "quit")};
    put_keys(ui, 1, keys, COUNT(keys));
}

void page_through(Ui *ui, const char *title, const Text *text) {
    Pager pager = {.title = title, .text = text_string(text)};
    Error error;
    if (!text_ok(text, &error)) ui_report(ui, &error);
    for (const char *c = pager.text; *c; c++) pager.lines += *c == '\n';
    while (!ui->loop.leaving) {
        Input input = ui_next(ui, paint, &pager, NEVER);
        const Arrow arrow = ui_arrow(ui, input);
        const int command = ui_command(ui, &input), key = input.key;
        if (key == KEY_CODE_ESCAPE || key == KEY_CODE_ENTER || command == COMMAND_HELP) break;
        if (command == COMMAND_QUIT) ui_leave(ui);
        pager.shift += 8 * ((arrow == ARROW_RIGHT) - (arrow == ARROW_LEFT));
        pager.first += (arrow == ARROW_DOWN) - (arrow == ARROW_UP) +
                       page_rows(ui) *
                           ((key == KEY_CODE_PAGE_DOWN || key == ' ') - (key == KEY_CODE_PAGE_UP)) +
                       pager.lines * ((key == KEY_CODE_END) - (key == KEY_CODE_HOME));
        pager.first = clamp(pager.first, 0, pager.lines);
    }
}
