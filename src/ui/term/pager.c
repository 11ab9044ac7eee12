/* A text to read and scroll. Its lines are wrapped to the window, so nothing is ever cut. */
#include "ui.h"

#include <string.h>

enum { TAB_COLUMN = 20, PAGE_WIDTH = 76, NARROW_WINDOW = 60, SMALL_INDENT = 2 };

typedef struct {
    const char *title, *text;
    int first; /* row of the wrapped text, at the top of the window */
} Pager;

/* Goes down the text, and draws the rows that are in the window. */
typedef struct {
    Ui *ui; /* NULL only counts */
    Rect area;
    int row; /* from the top of the area; negative above it */
} Pen;

/* Its first row starts at `indent`, and the others at `hanging`. It ends on its last row. */
static void write_wrapped(Pen *pen, const char *text, size_t length, int indent, int hanging,
                          Look look) {
    char part[1024];
    for (const char *const end = text + length;; pen->row++, indent = hanging) {
        const size_t taken =
            MIN(line_break(text, pen->area.columns - indent), (size_t)(end - text));
        if (pen->ui && pen->row >= 0 && pen->row < pen->area.rows)
            put_text(pen->ui, pen->area.top + pen->row, pen->area.left + indent,
                     pen->area.columns - indent, PRINT(part, "%.*s", (int)taken, text), look);
        text += taken + strspn(text + taken, " ");
        if (text >= end) return;
    }
}

static void write_line(Pen *pen, const char *line) {
    const bool heading = *line == '#';
    const size_t length = strcspn(line + heading, "\t\n");
    const char *tail = line[heading + length] == '\t' ? line + heading + length + 1 : NULL;
    write_wrapped(pen, line + heading, length, 0, 0,
                  heading ? LOOK_WITH(STYLE_ACCENT, BOLD)
                          : LOOK_WITH(STYLE_PLAIN, tail ? BOLD : 0));
    if (tail) {
        char head[256];
        const int columns = pen->area.columns, indent = columns < NARROW_WINDOW / 2 ? SMALL_INDENT
                                                        : columns < NARROW_WINDOW   ? TAB_COLUMN - 6
                                                                                    : TAB_COLUMN;
        /* What does not fit beside its head goes under it. */
        pen->row += text_width(PRINT(head, "%.*s", (int)length, line)) >= indent;
        write_wrapped(pen, tail, strcspn(tail, "\n"), indent, indent, LOOK(STYLE_PLAIN));
    }
    pen->row++;
}

static int write_text(Pen pen, const char *text) {
    for (; *text; text += strcspn(text, "\n"), text += *text != '\0') write_line(&pen, text);
    return pen.row;
}

/* Wider than usual only for a table, which is known by its runs of spaces. */
static int page_width(const char *text) {
    int widest = PAGE_WIDTH;
    for (char line[512]; *text; text += strcspn(text, "\n"), text += *text != '\0')
        if (strstr(PRINT(line, "%.*s", (int)strcspn(text, "\n"), text), "  "))
            widest = MAX(widest, text_width(line));
    return widest;
}

int pager_columns(const Ui *ui) {
    return MAX(1, ui_window(ui).columns - 2);
}

static int page_rows(const Ui *ui) {
    return MAX(1, ui_window(ui).rows - 3);
}

static void paint(Ui *ui, void *context) {
    Pager *pager = context;
    const int window = ui_window(ui).columns,
              columns = MIN(pager_columns(ui), page_width(pager->text));
    const Rect area = {2, (window - columns) / 2, page_rows(ui), columns};
    const int rows = write_text((Pen){NULL, area, 0}, pager->text);
    pager->first = clamp(pager->first, 0, rows - area.rows);
    write_text((Pen){ui, area, -pager->first}, pager->text);
    set_cursor(ui, area.top, area.left);
    put_heading(ui, pager->title, pager->first + area.rows < rows ? "more ↓" : "");
    const KeyHelp keys[] = {{KEY_CODE_ESCAPE, NULL, "back"},
                            {KEY_CODE_PAGE_DOWN, "arrows", rows > area.rows ? "scroll" : NULL},
                            command_help(ui, COMMAND_QUIT, "quit")};
    put_key_help(ui, 1, keys, COUNT(keys));
}

void show_pager(Ui *ui, const char *title, const Text *text) {
    enum { BEYOND_ANY_END = 1 << 24 };
    Pager pager = {.title = title, .text = text_string(text)};
    Error error;
    if (!text_ok(text, &error)) ui_report_error(ui, &error);
    while (!ui->loop.quitting) {
        Input input = ui_next_input(ui, paint, &pager, NEVER);
        const Arrow arrow = ui_arrow(ui, input);
        const int command = ui_command(ui, &input), key = input.key;
        if (key == KEY_CODE_ESCAPE || key == KEY_CODE_ENTER || command == COMMAND_HELP) break;
        if (command == COMMAND_QUIT) ui_quit(ui);
        pager.first += (arrow == ARROW_DOWN) - (arrow == ARROW_UP) +
                       page_rows(ui) *
                           ((key == KEY_CODE_PAGE_DOWN || key == ' ') - (key == KEY_CODE_PAGE_UP)) +
                       BEYOND_ANY_END * ((key == KEY_CODE_END) - (key == KEY_CODE_HOME));
        pager.first = clamp(pager.first, 0, BEYOND_ANY_END);
    }
}
