/* Splits a row of a table into fields, as spreadsheets and programs write them. */
#ifndef FORMATS_IMPORT_TABLE_ROW_H
#define FORMATS_IMPORT_TABLE_ROW_H

#include "symbol_text.h"

typedef struct {
    const uint8_t *symbols;
    int length; /* 0 for an empty field */
} Field;

/* Spaces, quotes and brackets always part two fields, and among numbers so does most other
 * punctuation. Only a comma or a semicolon can leave a field empty. */
typedef enum { NUMBER_FIELDS, SYMBOL_FIELDS } FieldKind;

typedef struct {
    const Line *line;
    FieldKind kind;
    uint8_t separator;
    int column;
    bool owes_field; /* no field has come since the last separator, or since the start */
} FieldReader;

FieldReader fields_of(const Line *line, FieldKind kind);
bool next_field(FieldReader *reader, Field *field);
/* Like next_field, but passes over empty fields. */
bool next_filled_field(FieldReader *reader, Field *field);

typedef struct {
    int all, filled, numbers;
} FieldCounts;

FieldCounts count_fields(const Line *line, FieldKind kind);
/* Whether the line has nothing but separators, as a spreadsheet writes a blank line. */
bool is_empty_row(const Line *line);

/* The whole number in a field, also if written as 12.0, 12,0 or 1.2e+01. -1 if there is none, or if
 * it is over MAX_SIDE. */
int field_number(Field field);

#endif
