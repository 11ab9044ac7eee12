/* Writes and parses the text of a spool file. Each field of a job is a line with its name and a
 * number. For a text field the number is its length, and that many bytes and a newline follow, so
 * nothing needs escaping. */
#include "job.h"

#include <mazeplay/base/record.h>

#include <inttypes.h>
#include <string.h>

static const char HEADING[] = "mazeplay unsaved 1\n", END[] = "end\n";

typedef struct {
    const char *name;
    size_t offset, size; /* `size` is 0 for a number */
} JobField;
/* The member's name is also the field's name in the file. */
#define NUMBER_FIELD(name)                                                                         \
    { #name, offsetof(Job, name), 0 }
#define TEXT_FIELD(name, member)                                                                   \
    { name, offsetof(Job, member), sizeof((Job *)0)->member }

static const JobField FIELDS[] = {NUMBER_FIELD(player),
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
    for (const JobField *field = FIELDS; field < FIELDS + COUNT(FIELDS); field++) {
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
} SpoolReader;

static bool skip_literal(SpoolReader *reader, const char *literal) {
    const size_t length = strlen(literal);
    const bool found =
        (size_t)(reader->end - reader->at) >= length && memcmp(reader->at, literal, length) == 0;
    reader->at += found ? length : 0;
    return found;
}

/* Reads a line that holds `name` and a number from 0 to `max`. */
static bool read_number(SpoolReader *reader, const char *name, int64_t max, int64_t *number) {
    char line[48] = "";
    const char *line_end =
        memchr(reader->at, '\n', MIN((size_t)(reader->end - reader->at), sizeof line));
    if (line_end) {
        memcpy(line, reader->at, (size_t)(line_end - reader->at));
        reader->at = line_end + 1;
    }
    RecordReader fields = {.rest = line};
    if (strcmp(record_word(&fields), name) != 0)
        return fail_as(ERROR_DAMAGED, reader->error, "expected '%s'", name);
    *number = record_int64(&fields, 0, max);
    return record_end(&fields, reader->error) ||
           fail_as(ERROR_DAMAGED, reader->error, "%s has a bad number", name);
}

/* Points `*text` into the file's bytes. */
static bool read_text(SpoolReader *reader, const char *name, int64_t max_length, const char **text,
                      size_t *length) {
    int64_t number;
    if (!read_number(reader, name, max_length, &number)) return false;
    if (number >= reader->end - reader->at || reader->at[number] != '\n' ||
        memchr(reader->at, '\0', (size_t)number))
        return fail_as(ERROR_DAMAGED, reader->error, "%s is not as long as it says", name);
    *text = reader->at;
    *length = (size_t)number;
    reader->at += *length + 1;
    return true;
}

static bool read_job(SpoolReader *reader, Job *job) {
    int64_t kind, mode;
    const char *text;
    size_t length;
    if (!read_number(reader, "job", JOB_KINDS - 1, &kind) ||
        !read_number(reader, "mode", MODE_COUNT - 1, &mode))
        return false;
    job->kind = (JobKind)kind;
    job->mode_info.mode = (Mode)mode;
    for (const JobField *field = FIELDS; field < FIELDS + COUNT(FIELDS); field++) {
        void *value = (char *)job + field->offset;
        if (field->size) {
            if (!read_text(reader, field->name, (int64_t)field->size - 1, &text, &length))
                return false;
            memcpy(value, text, length);
        } else if (!read_number(reader, field->name, INT64_MAX, value)) return false;
    }
    if (!read_text(reader, "text", INT64_MAX, &text, &length)) return false;
    text_append(&job->text, text, length);
    return text_ok(&job->text, reader->error);
}

bool jobs_parse(const char *bytes, size_t length, Job **first, Error *error) {
    SpoolReader reader = {bytes, bytes + length, error};
    *first = NULL;
    if (!skip_literal(&reader, HEADING))
        return fail_as(ERROR_DAMAGED, error, "it is damaged, or from a newer mazeplay");
    for (Job **link = first; !skip_literal(&reader, END); link = &(*link)->next)
        if (!(*link = allocate(1, sizeof **link, error)) || !read_job(&reader, *link)) return false;
    return true;
}
