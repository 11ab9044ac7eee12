/* Drops the row of column labels and the column of row numbers that pandas, R and spreadsheets save
 * with a table. Labels are known by counting up in steps of one, which no row of a maze does. */
#include "table_row.h"

#include <string.h>

/* Letters count from here, so that they never continue a row of numbers. */
enum { LETTER_A = 2 * MAX_SIDE, NO_LABEL = -2 };

/* The place that "3", "V3", "col_3" or "C" stands for. */
static int label_value(Field field) {
    int letters = 0, value = 0;
    for (; letters < field.length &&
           (is_letter(field.symbols[letters]) || field.symbols[letters] == '_');
         letters++)
        if (letters < 3) value = 26 * value + (field.symbols[letters] & 0x1f);
    if (letters == field.length) return letters && letters <= 3 ? LETTER_A + value - 1 : NO_LABEL;
    value = field_number((Field){field.symbols + letters, field.length - letters});
    return value < 0 ? NO_LABEL : value;
}

static bool is_first_label(int value) {
    return value == 0 || value == 1 || value == LETTER_A;
}

/* This spares a large drawing the search for fields. */
static bool may_be_table_row(const Line *line) {
    return line_has_digit(line) || line_has(line, ',') || line_has(line, ';');
}

/* The index may have a name, such as "Unnamed: 0", before the labels. Returns their number, or 0 if
 * the line is no header. */
static int count_column_labels(const Line *line) {
    enum { MAX_NAME_FIELDS = 2 };
    FieldReader reader = fields_of(line, NUMBER_FIELDS);
    int fields = 0, labels = 0, last = NO_LABEL;
    for (Field field; next_filled_field(&reader, &field);) {
        const int value = label_value(field);
        labels = labels && value == last + 1 ? labels + 1 : is_first_label(value);
        last = value;
        if (++fields - labels > MAX_NAME_FIELDS) return 0;
    }
    return labels;
}

static bool is_header(const SymbolText *text, size_t i) {
    const Line *line = &text->lines[i];
    if (!may_be_table_row(line + 1)) return false;
    const int labels = count_column_labels(line);
    if (labels < 3 || count_fields(line + 1, NUMBER_FIELDS).all < labels) return false;
    /* Below another row of numbers it is a row too, and so is "0,1,2", where 2 may be a mark. */
    const FieldCounts counts = count_fields(line, NUMBER_FIELDS);
    return (!i || count_fields(line - 1, NUMBER_FIELDS).numbers < counts.filled) &&
           (labels > 3 || counts.numbers < counts.all ||
            count_fields(line + 1, NUMBER_FIELDS).all > counts.all);
}

static void drop_header(SymbolText *text) {
    for (size_t i = 0; i + 1 < text->count; i++) {
        if (!is_header(text, i)) continue;
        memmove(&text->lines[i], &text->lines[i + 1], (--text->count - i) * sizeof *text->lines);
        return;
    }
}

/* Returns the label in the first field, and sets `*rest` to the column where the other fields
 * start. With no comma after the label a tile of a digit or a letter must follow: spaces there may
 * be a drawing's floor. */
static int row_label(const Line *line, int *rest) {
    /* A first number in parentheses is part of a cell's place. */
    if (!may_be_table_row(line) || line_has(line, '(')) return NO_LABEL;
    FieldReader reader = fields_of(line, NUMBER_FIELDS);
    Field label;
    if (!next_filled_field(&reader, &label)) return NO_LABEL;
    int column = reader.column;
    while (column < line->length && is_one_of(line->symbols[column], " \"'|")) column++;
    const uint8_t next = symbol_at(line, column);
    *rest = column + (next == reader.separator);
    return next == reader.separator || is_digit(next) || is_letter(next) ? label_value(label)
                                                                         : NO_LABEL;
}

/* Returns how many lines from `first` on are numbered in order, and sets `*end` past the last. Rows
 * of empty fields may lie between them. */
static int count_numbered_rows(const SymbolText *text, size_t first, size_t *end) {
    int rest, rows = 1;
    const int start = row_label(&text->lines[first], &rest);
    *end = first + 1;
    if (!is_first_label(start)) return 0;
    for (size_t i = *end; i < text->count; i++) {
        const Line *line = &text->lines[i];
        if (row_label(line, &rest) == start + rows) {
            rows++;
            *end = i + 1;
        } else if (!is_empty_row(line)) break;
    }
    return rows;
}

/* Whether the line has as many fields as a row of the table. */
static bool is_like_row(const Line *line, const Line *row) {
    int rest;
    return row_label(line, &rest) != NO_LABEL &&
           count_fields(line, NUMBER_FIELDS).all == count_fields(row, NUMBER_FIELDS).all;
}

static bool drop_index(Importer *importer, SymbolText *text) {
    enum { MIN_ROWS = 3 };
    size_t first = 0, end = 0;
    int most = MIN_ROWS - 1;
    for (size_t i = 0, after; i < text->count; i = after) {
        const int rows = count_numbered_rows(text, i, &after);
        if (rows <= most) continue;
        most = rows;
        first = i;
        end = after;
    }
    if (!end) return true;
    Line *const lines = text->lines;
    /* The first column of a maze may hold 0, 1 and a mark 2 by chance, but not only those. */
    const bool goes_on = end < text->count && is_like_row(&lines[end], &lines[first]);
    if (most == MIN_ROWS && (goes_on || (first && is_like_row(&lines[first - 1], &lines[first]))))
        return true;
    if (goes_on)
        return fail_at_column(importer, &lines[end], 0,
                              "the number of this row does not follow that of the row above");
    for (Line *line = lines + first; line < lines + end; line++) {
        int rest;
        if (row_label(line, &rest) == NO_LABEL || rest == line->length) continue;
        *line = line_part(line, rest, line->length);
        line->lost_label = true;
    }
    return true;
}

bool drop_table_labels(Importer *importer, SymbolText *text) {
    drop_header(text);
    return drop_index(importer, text);
}
