/* The INI syntax of levels and settings, which mazeplay-formats(5) describes. It is parsed here and
 * not by inih, which truncates long lines, joins indented ones and cuts free text at " ;". */
#include "importer.h"

#include <string.h>

enum { MAX_LINE_BYTES = 1000 };
#define BAD_SYNTAX "expected [section] or key = value"

static bool is_utf8(const char *text) {
    for (const char *const end = text + strlen(text); text < end;)
        if (utf8_next(&text, end) == REPLACEMENT_CHARACTER) return false;
    return true;
}

static char *unquote(char *value) {
    const size_t length = strlen(value);
    if (length < 2 || *value != '"' || value[length - 1] != '"') return value;
    value[length - 1] = '\0';
    return value + 1;
}

/* Returns the comment after a trimmed value, with the space before it, or else the value's end. */
static const char *find_comment(const char *value) {
    while (*value && !((*value == ' ' || *value == '\t') && (value[1] == ';' || value[1] == '#')))
        value++;
    return value;
}

/* Whatever follows the "]" is ignored. */
static bool parse_section(char *text, IniLine *line, Error *error) {
    char *rest = text + 1, *const name = split_field(&rest, ']');
    if (!rest) return fail(error, BAD_SYNTAX);
    make_lower_case(name);
    line->section = name;
    return *name || fail(error, "a section needs a name");
}

/* `line` carries the section from one call to the next. */
static bool parse_line(char *text, IniLine *line, IniHandler *handler, void *context,
                       Error *error) {
    if (!*text || *text == ';' || *text == '#') return true;
    if (strlen(text) > MAX_LINE_BYTES) return fail(error, "longer than %d bytes", MAX_LINE_BYTES);
    if (!is_utf8(text)) return fail(error, NOT_UTF8);
    if (*text == '[') return parse_section(text, line, error);
    const char *separator = strpbrk(text, "=:");
    if (!separator) return fail(error, BAD_SYNTAX);
    char value[MAX_LINE_BYTES + 1], *const key = split_field(&text, *separator),
                                           *const whole = trim(text);
    PRINT(value, "%.*s", (int)(find_comment(whole) - whole), whole);
    make_lower_case(key);
    line->key = key;
    line->value = unquote(trim(value));
    line->whole_value = unquote(whole);
    return handler(context, line, error);
}

/* Text that was copied from a web page often has no-break spaces. */
static void replace_no_break_spaces(Text *text) {
    for (char *space = text->bytes; space && (space = strstr(space, "\xc2\xa0"));)
        memset(space, ' ', 2);
}

bool ini_read(const char *bytes, size_t length, IniHandler *handler, void *context, Error *error) {
    Text text = {0};
    IniLine line = {.section = "", .line = 1};
    bool ok = text_decode(bytes, length, &text, error);
    replace_no_break_spaces(&text);
    for (char *rest = text.bytes; ok && rest; line.line++)
        ok = parse_line(split_field(&rest, '\n'), &line, handler, context, error) ||
             fail_at(error, "line %d", line.line);
    text_free(&text);
    return ok;
}

/* Whether the text before the first of the characters `ends` is `word`. */
static bool has_name(const char *line, const char *ends, const char *word) {
    char name[MAX_LINE_BYTES + 1];
    return line[strcspn(line, ends)] &&
           equals_nocase(trim(PRINT(name, "%.*s", (int)strcspn(line, ends), line)), word);
}

void ini_update(Text *ini, const char *section, const char *key, const char *value) {
    Text updated = {.failed = ini->failed};
    size_t section_end = 0;
    bool inside = false, replaced = false;
    replace_no_break_spaces(ini);
    for (char *rest = ini->bytes; rest && *rest;) {
        const char *line = split_field(&rest, '\n');
        if (*line == '[') inside = has_name(line + 1, "]", section);
        if (inside && has_name(line, "=:", key)) {
            const char *old = line + strcspn(line, "=:") + 1,
                       *comment = find_comment(old + strspn(old, " \t"));
            if (value) text_addf(&updated, "%s = %s%s\n", key, value, comment);
            else if (*comment) text_addf(&updated, "%s\n", comment + 1);
            replaced = true;
        } else text_addf(&updated, "%s\n", line);
        if (inside && *line) section_end = updated.length;
    }
    text_free(ini);
    *ini = (Text){.failed = updated.failed};
    const size_t split = section_end ? section_end : updated.length;
    text_append(ini, text_string(&updated), split);
    if (value && !section_end) text_addf(ini, "%s[%s]\n", split ? "\n" : "", section);
    if (value && !replaced) text_addf(ini, "%s = %s\n", key, value);
    text_add(ini, text_string(&updated) + split);
    text_free(&updated);
}
