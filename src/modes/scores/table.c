#include "table.h"

#include <mazeplay/store/players.h>

#include <inttypes.h>
#include <string.h>

Label number_label(int64_t number) {
    Label label;
    PRINT(label.text, "%" PRId64, number);
    return label;
}

Sentence placed_name(int place, const char *name, bool mine) {
    Sentence placed;
    /* Among a table's figures, the number in a banned player's name would read as one more. */
    if (has_prefix(name, BANNED_PREFIX)) name = "(a banned player)";
    if (place > PLACES_COUNTED) PRINT(placed.text, "... %s", name);
    else PRINT(placed.text, "%2d. %s", place, name);
    if (mine) PRINT_MORE(placed.text, YOU_SUFFIX);
    return placed;
}

bool table_is_narrow(const TableWriter *table) {
    return table->layout.window && table->layout.window < 60;
}

/* A narrow window takes a space from each column that can spare one. */
static Sentence figures_text(const TableWriter *table, const Label *cells) {
    Sentence figures = {""};
    for (size_t i = 0; i < MAX_TABLE_COLUMNS && table->columns[i].heading; i++) {
        const struct TableColumn column = table->columns[i];
        PRINT_MORE(figures.text, " %*s",
                   MAX(column.width - table_is_narrow(table), text_width(column.heading)),
                   cells ? cells[i].text : column.heading);
    }
    return figures;
}

/* A name that is too long for its column has a line of its own, above its figures. In a window, a
 * figure that is too long for its column takes from the name's. */
static void add_line(const TableWriter *table, const char *prefix, const char *name,
                     const char *figures) {
    const int window = table->layout.window,
              width = window ? clamp(window - text_width(figures), 0, table->name_width)
                             : table->name_width;
    if (text_width(name) > width) {
        text_addf(table->text, "%s%s\n", prefix, name);
        name = "";
    }
    text_addf(table->text, "%s%-*s%s\n", prefix, padded_width(name, width), name, figures);
}

void table_begin(TableWriter *table, const char *title) {
    Text *text = table->text;
    if (table->layout.in_words) {
        text_addf(text, "%s.\n", title);
        return;
    }
    const Sentence headings = figures_text(table, NULL);
    const int window = table->layout.window, room = window - text_width(headings.text);
    table->name_width = MAX(table->name_width, text_width(title));
    if (window) table->name_width = table_is_narrow(table) ? room : MIN(table->name_width, room);
    if (text->length) text_add(text, "\n");
    add_line(table, window ? "#" : "", title, headings.text);
}

static void add_sentence(const TableWriter *table, const char *name, const Label *cells,
                         const char *marks) {
    text_addf(table->text, "%s:", name + strspn(name, " ."));
    for (size_t i = 0; i < MAX_TABLE_COLUMNS && table->columns[i].heading; i++) {
        Label heading;
        make_lower_case(PRINT(heading.text, "%s", table->columns[i].heading));
        if (strcmp(cells[i].text, "-") != 0)
            text_addf(table->text, "%s %s %s", i ? "," : "", heading.text, cells[i].text);
    }
    text_addf(table->text, "%s%s.\n", *marks ? ", " : "", marks);
}

/* Marks that do not fit after the figures go after the name. */
static void add_columns(const TableWriter *table, const char *name, const Label *cells,
                        const char *marks) {
    Sentence figures = figures_text(table, cells);
    char marked[2 * sizeof(Sentence)];
    if (*marks && table->layout.window &&
        table->name_width + text_width(figures.text) + text_width(marks) >= table->layout.window)
        name = PRINT(marked, "%s, %s", name, marks);
    else if (*marks) PRINT_MORE(figures.text, " %s", marks);
    add_line(table, "", name, figures.text);
}

void table_add_row(const TableWriter *table, const char *name, const Label *cells,
                   const char *marks) {
    (table->layout.in_words ? add_sentence : add_columns)(table, name, cells, marks);
}
