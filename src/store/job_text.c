/* Jobs as text. Each field is a line with its name and a number; the number of a text field is its
 * length, and that many bytes and a line end follow, so that no name or title needs escaping. */
#include "job.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static const char HEADING[] = "mazeplay unsaved 1\n", END[] = "end\n";

typedef struct {
    const char *name;
    size_t offset, size; /* `size` is 0 for a number */
} Field;
#define NUMBER_FIELD(name)                                                                         \
    { #name, offsetof(Job, name), 0 }
#define TEXT_FIELD(name, member)                                                                   \
    { name, offsetof(Job, member), sizeof((Job *)0)->member }

static const Field FIELDS[] = {NUMBER_FIELD(player),
                               NUMBER_FIELD(id),
                               NUMBER_FIELD(when),
                               NUMBER_FIELD(steps),
                               NUMBER_FIELD(par),
                               NUMBER_FIELD(time),
                               NUMBER_FIELD(stars),
                               NUMBER_FIELD(hinted),
                               NUMBER_FIELD(rushed),
                               NUMBER_FIELD(begun),
                               NUMBER_FIELD(lost),
                               TEXT_FIELD("pack", mode_info.pack),
                               TEXT_FIELD("level", mode_info.level),
                               TEXT_FIELD("title", mode_info.title),
                               TEXT_FIELD("maze", maze.text),
                               TEXT_FIELD("rules", rules.text)};

static void print_text(FILE *out, const char *name, const char *text) {
    fprintf(out, "%s %zu\n%s\n", name, strlen(text), text);
}

static void print_job(FILE *out, const Job *job) {
    fprintf(out, "job %d\nmode %d\n", (int)job->kind, (int)job->mode_info.mode);
    for (const Field *field = FIELDS; field < FIELDS + COUNT(FIELDS); field++) {
        const void *value = (const char *)job + field->offset;
        if (field->size) print_text(out, field->name, value);
        else fprintf(out, "%s %" PRId64 "\n", field->name, *(const int64_t *)value);
    }
    print_text(out, "text", text_string(&job->text));
}

void jobs_print(FILE *out, const Job *first, const Job *last) {
    fputs(HEADING, out);
    for (const Job *job = first;; job = job->next) {
        if (!job->peeked) print_job(out, job);
        if (job == last) break;
    }
    fputs(END, out);
}

typedef struct {
    const char *at, *end;
    Error *error;
} Reader;

static bool take_literal(Reader *reader, const char *literal) {
    const size_t length = strlen(literal);
    const bool found =
        (size_t)(reader->end - reader->at) >= length && memcmp(reader->at, literal, length) == 0;
    reader->at += found ? length : 0;
    return found;
}

static bool take_number(Reader *reader, const char *name, uint64_t most, uint64_t *number) {
    char digits[24];
    const char *line_end = memchr(reader->at, '\n', (size_t)(reader->end - reader->at));
    if (!line_end || !take_literal(reader, name) || !take_literal(reader, " "))
        return fail_as(ERROR_DAMAGED, reader->error, "expected '%s'", name);
    PRINT(digits, "%.*s", (int)MIN(line_end - reader->at, (ptrdiff_t)sizeof digits), reader->at);
    reader->at = line_end + 1;
    return (parse_u64(name, digits, number, reader->error) && *number <= most) ||
           fail_as(ERROR_DAMAGED, reader->error, "%s has a bad number", name);
}

static bool take_text(Reader *reader, const char *name, size_t most, const char **text,
                      size_t *length) {
    uint64_t number;
    if (!take_number(reader, name, most, &number)) return false;
    if (number >= (size_t)(reader->end - reader->at) || reader->at[number] != '\n' ||
        memchr(reader->at, '\0', (size_t)number))
        return fail_as(ERROR_DAMAGED, reader->error, "%s is not as long as it says", name);
    *text = reader->at;
    *length = (size_t)number;
    reader->at += *length + 1;
    return true;
}

static bool take_job(Reader *reader, Job *job) {
    uint64_t kind, mode, number;
    const char *text;
    size_t length;
    if (!take_number(reader, "job", JOB_KINDS - 1, &kind) ||
        !take_number(reader, "mode", MODE_COUNT - 1, &mode))
        return false;
    job->kind = (JobKind)kind;
    job->mode_info.mode = (Mode)mode;
    for (const Field *field = FIELDS; field < FIELDS + COUNT(FIELDS); field++) {
        void *value = (char *)job + field->offset;
        if (field->size) {
            if (!take_text(reader, field->name, field->size - 1, &text, &length)) return false;
            memcpy(value, text, length);
        } else if (take_number(reader, field->name, INT64_MAX, &number))
            *(int64_t *)value = (int64_t)number;
        else return false;
    }
    if (!take_text(reader, "text", SIZE_MAX, &text, &length)) return false;
    text_append(&job->text, text, length);
    return text_ok(&job->text, reader->error);
}

bool jobs_parse(const char *bytes, size_t length, Job **first, Error *error) {
    Reader reader = {bytes, bytes + length, error};
    *first = NULL;
    if (!take_literal(&reader, HEADING))
        return fail_as(ERROR_DAMAGED, error, "it is damaged, or from a newer mazeplay");
    for (Job **link = first; !take_literal(&reader, END); link = &(*link)->next)
        if (!(*link = allocate(1, sizeof **link, error)) || !take_job(&reader, *link)) return false;
    return true;
}
