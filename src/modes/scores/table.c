#include "table.h"

#include <inttypes.h>
#include <string.h>

int count_characters(const char *text) {
    int count = 0;
    for (; *text; text++) count += (*text & 0xc0) != 0x80;
    return count;
}

Label number_label(int64_t number) {
    Label label;
    PRINT(label.text, "%" PRId64, number);
    return label;
}

Sentence placed_name(int place, const char *name) {
    Sentence placed;
    if (place > PLACES_COUNTED) PRINT(placed.text, "... %s", name);
    else PRINT(placed.text, "%2d. %s", place, name);
    return placed;
}

/* In a narrow window each name has a line of its own, above its figures. */
static bool is_narrow(const TableWriter *table) {
    return table->layout.window && table->layout.window < 60;
}

/* A name that is too long for its column has a line of its own too. */
static void add_name(const TableWriter *table, const char *name) {
    const int spare = table->name_width - count_characters(name);
    text_add(table->text, name);
    if (is_narrow(table)) text_add(table->text, "\n");
    else
        text_addf(table->text, "%s%*s", spare < 0 ? "\n" : "",
                  spare < 0 ? table->name_width : spare, "");
}

void table_begin(TableWriter *table, const char *title) {
    Text *text = table->text;
    if (table->layout.in_words) {
        text_addf(text, "%s.\n", title);
        return;
    }
    table->name_width =
        is_narrow(table) ? table->layout.window : MAX(table->name_width, count_characters(title));
    text_addf(text, "%s%s", text->length ? "\n" : "", table->layout.window ? "#" : "");
    add_name(table, title);
    for (size_t i = 0; i < MAX_TABLE_COLUMNS && table->columns[i].heading; i++)
        text_addf(text, " %*s", table->columns[i].width, table->columns[i].heading);
    text_add(text, "\n");
}

void table_add_row(const TableWriter *table, const char *name, const Label *cells,
                   const char *marks) {
    Text *text = table->text;
    const bool in_words = table->layout.in_words;
    if (in_words) text_addf(text, "%s:", name + strspn(name, " ."));
    else add_name(table, name);
    for (size_t i = 0; i < MAX_TABLE_COLUMNS && table->columns[i].heading; i++) {
        Label heading;
        make_lower_case(PRINT(heading.text, "%s", table->columns[i].heading));
        if (!in_words) text_addf(text, " %*s", table->columns[i].width, cells[i].text);
        else if (strcmp(cells[i].text, "-") != 0)
            text_addf(text, "%s %s %s", i ? "," : "", heading.text, cells[i].text);
    }
    text_addf(text, "%s%s%s\n", !*marks ? "" : in_words ? ", " : " ", marks, in_words ? "." : "");
}
