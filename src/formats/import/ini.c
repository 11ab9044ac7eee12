/* inih parses each line. It is fed from here, to keep the line's number and whole text: inih cuts
 * long lines, reads an indented line as a continuation, and drops what follows " ;". */
#include <mazeplay/formats/import.h>

#include <ini.h>
#include <string.h>

enum { LONGEST_LINE = 1000 };

typedef struct {
    char *rest, *line;
    int number;
    IniHandler *entry;
    void *context;
    Error *error;
    bool failed;
} Feed;

static bool line_is_sound(const char *line, Error *error) {
    if (*line == '[' && line[1 + strspn(line + 1, " \t\v\f")] == ']')
        return fail(error, "a section needs a name");
    return strlen(line) <= LONGEST_LINE || strchr(";#", *line) ||
           fail(error, "longer than %d bytes", LONGEST_LINE);
}

static char *feed_line(char *buffer, int size, void *stream) {
    Feed *feed = stream;
    if (!feed->rest || feed->failed) return NULL;
    feed->line = split_field(&feed->rest, '\n');
    feed->number++;
    feed->failed = !line_is_sound(feed->line, feed->error);
    if (feed->failed) return NULL;
    return print_to(buffer, (size_t)size, "%.*s\n", size - 3, feed->line);
}

static char *lower_copy(char *buffer, size_t size, const char *word) {
    make_lower_case(print_to(buffer, size, "%s", word));
    return trim(buffer);
}

static char *unquote(char *value) {
    const size_t length = strlen(value);
    if (length < 2 || *value != '"' || value[length - 1] != '"') return value;
    value[length - 1] = '\0';
    return value + 1;
}

static int take_entry(void *user, const char *section, const char *key, const char *cut_value) {
    (void)cut_value;
    Feed *feed = user;
    char lower_section[64], lower_key[64], value[LONGEST_LINE + 1];
    char *whole = feed->line + strcspn(feed->line, "=:");
    whole = trim(whole + (*whole != '\0'));
    for (char *c = PRINT(value, "%s", whole); *c; c++)
        if ((*c == ' ' || *c == '\t') && (c[1] == ';' || c[1] == '#')) c[1] = '\0';
    const IniLine line = {lower_copy(lower_section, sizeof lower_section, section),
                          lower_copy(lower_key, sizeof lower_key, key), unquote(trim(value)),
                          unquote(whole), feed->number};
    feed->failed = !feed->entry(feed->context, &line, feed->error);
    return !feed->failed;
}

/* Text copied from a web page has no-break spaces. */
static void plain_spaces(Text *text) {
    for (char *space = text->bytes; space && (space = strstr(space, "\xc2\xa0"));)
        memset(space, ' ', 2);
}

bool ini_read(const char *bytes, size_t length, IniHandler *entry, void *context, Error *error) {
    Text text = {0};
    bool ok = text_decode(bytes, length, &text, error);
    if (ok) {
        plain_spaces(&text);
        Feed feed = {.rest = text.bytes, .entry = entry, .context = context, .error = error};
        const int bad_line = ini_parse_stream(feed_line, &feed, take_entry, &feed);
        if (bad_line < 0) ok = fail(error, "out of memory");
        else if (bad_line && (!feed.failed || bad_line < feed.number))
            ok = fail(error, "line %d: expected [section] or key = value", bad_line);
        else if (feed.failed) ok = fail_at(error, "line %d", feed.number);
    }
    text_free(&text);
    return ok;
}

static bool line_names(const char *line, const char *ends, const char *word) {
    char name[64];
    return line[strcspn(line, ends)] &&
           equals_nocase(trim(PRINT(name, "%.*s", (int)strcspn(line, ends), line)), word);
}

void ini_update(Text *ini, const char *section, const char *key, const char *value) {
    Text updated = {.failed = ini->failed};
    size_t section_end = 0;
    bool inside = false, replaced = false;
    plain_spaces(ini);
    for (char *rest = ini->bytes; rest && *rest;) {
        const char *line = split_field(&rest, '\n');
        if (*line == '[') inside = line_names(line + 1, "]", section);
        if (inside && line_names(line, "=:", key)) {
            const char *comment = strstr(line, " ;");
            text_addf(&updated, "%s = %s%s\n", key, value, comment ? comment : "");
            replaced = true;
        } else text_addf(&updated, "%s\n", line);
        if (inside && *line) section_end = updated.length;
    }
    text_free(ini);
    *ini = (Text){.failed = updated.failed};
    const size_t split = section_end ? section_end : updated.length;
    text_append(ini, text_string(&updated), split);
    if (!section_end) text_addf(ini, "%s[%s]\n", split ? "\n" : "", section);
    if (!replaced) text_addf(ini, "%s = %s\n", key, value);
    text_add(ini, text_string(&updated) + split);
    text_free(&updated);
}
