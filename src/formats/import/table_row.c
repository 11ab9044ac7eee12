#include "table_row.h"

static bool is_in_field(const FieldReader *reader, int column) {
    if (column >= reader->line->length) return false;
    const uint8_t s = reader->line->symbols[column];
    if (is_digit(s) || is_letter(s)) return true;
    if (s == reader->separator) return false;
    /* Where semicolons part the fields, a comma is a decimal point. */
    if (s == ',') return is_digit(symbol_at(reader->line, column + 1));
    return reader->kind == NUMBER_FIELDS ? is_one_of(s, ".+*@$_") || s >= FIRST_NON_ASCII
                                         : !is_one_of(s, " \"'[]{}()");
}

/* In "maze = array([[1, 1]," and in ", [1, 0]" the row starts at the bracket. */
static int row_start(const Line *line, FieldKind kind) {
    int start = 0;
    if (kind == NUMBER_FIELDS && line_has(line, '='))
        while (line->symbols[start] != '=') start++;
    for (int x = start; (line_has(line, '[') || line_has(line, '{')) && x < line->length; x++)
        if (is_one_of(line->symbols[x], "[{")) return x;
    return start;
}

FieldReader fields_of(const Line *line, FieldKind kind) {
    /* A single semicolon among commas ends a statement. */
    const bool semicolons =
        line_has(line, ';') && (!line_has(line, ',') || count_symbol(line, 0, ';') > 1);
    return (FieldReader){line, kind, semicolons ? ';' : ',', row_start(line, kind), true};
}

bool next_field(FieldReader *reader, Field *field) {
    const Line *line = reader->line;
    while (reader->column < line->length && !is_in_field(reader, reader->column)) {
        if (line->symbols[reader->column++] != reader->separator) continue;
        *field = (Field){line->symbols + reader->column, 0};
        if (reader->owes_field) return true;
        reader->owes_field = true;
    }
    const int start = reader->column;
    while (is_in_field(reader, reader->column)) reader->column++;
    *field = (Field){line->symbols + start, reader->column - start};
    const bool found = field->length || reader->owes_field;
    reader->owes_field = false;
    return found;
}

bool next_filled_field(FieldReader *reader, Field *field) {
    while (next_field(reader, field))
        if (field->length) return true;
    return false;
}

FieldCounts count_fields(const Line *line, FieldKind kind) {
    FieldCounts counts = {0};
    FieldReader reader = fields_of(line, kind);
    for (Field field; next_field(&reader, &field); counts.all++) {
        counts.filled += field.length > 0;
        counts.numbers += field_number(field) >= 0;
    }
    return counts;
}

bool is_empty_row(const Line *line) {
    FieldReader reader = fields_of(line, SYMBOL_FIELDS);
    return !next_filled_field(&reader, &(Field){0});
}

/* Takes the digits from `*at` on. */
static Field take_digits(Field field, int *at) {
    const int start = *at;
    while (*at < field.length && is_digit(field.symbols[*at])) ++*at;
    return (Field){field.symbols + start, *at - start};
}

static bool take_one_of(Field field, int *at, const char *set) {
    const bool found = *at < field.length && is_one_of(field.symbols[*at], set);
    *at += found;
    return found;
}

/* Writes `digits` after those of `value`. The result stops growing once it is over MAX_SIDE. */
static int append_digits(int value, const uint8_t *digits, int count) {
    for (int i = 0; i < count && value <= MAX_SIDE; i++) value = 10 * value + (digits[i] - '0');
    return value;
}

int field_number(Field field) {
    int at = 0, exponent = 0;
    const Field whole = take_digits(field, &at);
    take_one_of(field, &at, ".,");
    const Field fraction = take_digits(field, &at);
    if (take_one_of(field, &at, "eE")) {
        take_one_of(field, &at, "+");
        const Field digits = take_digits(field, &at);
        exponent = digits.length ? append_digits(0, digits.symbols, digits.length) : INT32_MAX;
    }
    if (!whole.length || at < field.length || exponent > fraction.length) return -1;
    for (int i = exponent; i < fraction.length; i++)
        if (fraction.symbols[i] != '0') return -1;
    const int value =
        append_digits(append_digits(0, whole.symbols, whole.length), fraction.symbols, exponent);
    return value <= MAX_SIDE ? value : -1;
}
