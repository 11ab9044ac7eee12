/* A text to read and scroll. Its lines are wrapped to the window, so nothing is ever cut. */
#include "ui.h"

#include <string.h>

enum { TAB_COLUMN = 20, PAGE_WIDTH = 76, NARROW_WINDOW = 60, LOW_WINDOW = 12, SMALL_INDENT = 2 };

typedef struct {
    const char *title, *text;
    const Illustrations *illustrations;
    PageTurns turns;
    int first; /* the row of the wrapped text that is at the top of the window */
} Pager;

/* Goes down the text, and draws the rows that are in the window. */
typedef struct {
    Ui *ui; /* NULL only counts */
    Rect area;
    int row;                            /* from the top of the area; negative above it */
    const Illustrations *illustrations; /* NULL leaves them out */
    int illustration_count;             /* so far */
} PageWriter;

/* The first row starts at column `indent`, and the others at `hanging`. The writer stays on the
 * last row. */
static void write_wrapped(PageWriter *writer, const char *text, size_t length, int indent,
                          int hanging, Look look) {
    char part[1024];
    for (const char *const end = text + length;; writer->row++, indent = hanging) {
        const size_t taken =
            MIN(line_break(text, writer->area.columns - indent), (size_t)(end - text));
        if (writer->ui && writer->row >= 0 && writer->row < writer->area.rows)
            put_text(writer->ui, writer->area.top + writer->row, writer->area.left + indent,
                     writer->area.columns - indent, PRINT(part, "%.*s", (int)taken, text), look);
        text += taken + strspn(text + taken, " ");
        if (text >= end) return;
    }
}

static void write_line(PageWriter *writer, const char *line) {
    const bool heading = *line == '#';
    const size_t length = strcspn(line + heading, "\t\n");
    const char *tail = line[heading + length] == '\t' ? line + heading + length + 1 : NULL;
    write_wrapped(writer, line + heading, length, 0, 0,
                  heading ? LOOK_WITH(STYLE_ACCENT, BOLD)
                          : LOOK_WITH(STYLE_PLAIN, tail ? BOLD : 0));
    if (tail) {
        char head[256];
        const int columns = writer->area.columns,
                  indent = columns < NARROW_WINDOW / 2 ? SMALL_INDENT
                           : columns < NARROW_WINDOW   ? TAB_COLUMN - 6
                                                       : TAB_COLUMN;
        /* If the part before the tab is too wide, the rest starts on the next row. */
        writer->row += text_width(PRINT(head, "%.*s", (int)length, line)) >= indent;
        write_wrapped(writer, tail, strcspn(tail, "\n"), indent, indent, LOOK(STYLE_PLAIN));
    }
    writer->row++;
}

/* The drawing takes the place of the part before the tab, which goes below the rest. Half of a
 * drawing could be taken for something else, so it shows whole or not at all. */
static void write_illustrated_line(PageWriter *writer, const char *line) {
    const Illustrations *illustrations = writer->illustrations;
    const int top = writer->row, rows = illustrations->rows, indent = illustrations->columns + 1;
    const size_t length = strcspn(line, "\t\n");
    const char *tail = line + length + (line[length] == '\t');
    if (writer->ui && top >= 0 && top + rows <= writer->area.rows)
        illustrations->paint(
            writer->ui,
            (Rect){writer->area.top + top, writer->area.left, rows, illustrations->columns},
            writer->illustration_count, illustrations->context);
    writer->illustration_count++;
    write_wrapped(writer, tail, strcspn(tail, "\n"), indent, indent, LOOK(STYLE_PLAIN));
    writer->row++;
    write_wrapped(writer, line, length, indent, indent, LOOK(STYLE_DIM));
    writer->row = MAX(writer->row + 1, top + rows) + 1;
}

static int write_text(PageWriter writer, const char *text) {
    for (; *text; text += strcspn(text, "\n"), text += *text != '\0') {
        const bool illustrated = *text == *PAGER_ILLUSTRATION;
        if (illustrated && writer.illustrations) write_illustrated_line(&writer, text + 1);
        else write_line(&writer, text + illustrated);
    }
    return writer.row;
}

/* The page is widened only for a table, which is recognised by its runs of spaces. */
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
    const Illustrations *illustrations =
        columns < NARROW_WINDOW || area.rows < LOW_WINDOW ? NULL : pager->illustrations;
    const int rows = write_text((PageWriter){NULL, area, 0, illustrations, 0}, pager->text);
    pager->first = clamp(pager->first, 0, rows - area.rows);
    write_text((PageWriter){ui, area, -pager->first, illustrations, 0}, pager->text);
    set_cursor(ui, area.top, area.left);
    put_heading(ui, pager->title, pager->first + area.rows < rows ? "more ↓" : "");
    const bool turns = pager->turns.has_earlier || pager->turns.has_later,
               unicode = ui_capabilities(ui)->unicode;
    const KeyHelp keys[] = {
        {KEY_CODE_ESCAPE, NULL, "back"},
        {KEY_CODE_LEFT, unicode ? "←" : NULL, pager->turns.has_earlier ? "earlier" : NULL},
        {KEY_CODE_RIGHT, unicode ? "→" : NULL, pager->turns.has_later ? "later" : NULL},
        {KEY_CODE_PAGE_DOWN,
         !turns    ? "arrows"
         : unicode ? "↑↓"
                   : NULL,
         rows > area.rows ? "scroll" : NULL},
        command_help(ui, COMMAND_QUIT, "quit")};
    put_key_help(ui, 1, keys, COUNT(keys));
}

static int run_pager(Ui *ui, const Text *text, Pager pager) {
    enum { FAR_PAST_END = 1 << 24 };
    const Illustrations *illustrations = pager.illustrations;
    pager.text = text_string(text);
    Error error;
    if (!text_ok(text, &error)) ui_report_error(ui, &error);
    while (!ui->loop.quitting) {
        Input input = ui_next_input(ui, paint, &pager, NEVER);
        const Arrow arrow = ui_arrow(ui, input);
        const int command = ui_command(ui, &input), key = input.key;
        if (key == KEY_CODE_ESCAPE || key == KEY_CODE_ENTER || command == COMMAND_HELP) break;
        if (command == COMMAND_QUIT) ui_quit(ui);
        if (arrow == ARROW_LEFT && pager.turns.has_earlier) return -1;
        if (arrow == ARROW_RIGHT && pager.turns.has_later) return 1;
        /* Pages overlap, so that a drawing which is cut off on one is whole on the next. */
        const int page = MAX(1, page_rows(ui) - (illustrations ? illustrations->rows - 1 : 0));
        pager.first +=
            (arrow == ARROW_DOWN) - (arrow == ARROW_UP) +
            page * ((key == KEY_CODE_PAGE_DOWN || key == ' ') - (key == KEY_CODE_PAGE_UP)) +
            FAR_PAST_END * ((key == KEY_CODE_END) - (key == KEY_CODE_HOME));
        pager.first = clamp(pager.first, 0, FAR_PAST_END);
    }
    return 0;
}

void show_pager(Ui *ui, const char *title, const Text *text) {
    run_pager(ui, text, (Pager){.title = title});
}

int show_turning_pager(Ui *ui, const char *title, const Text *text, PageTurns turns) {
    return run_pager(ui, text, (Pager){.title = title, .turns = turns});
}

void show_illustrated_pager(Ui *ui, const char *title, const Text *text,
                            const Illustrations *illustrations) {
    run_pager(ui, text, (Pager){.title = title, .illustrations = illustrations});
}
