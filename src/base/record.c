#include <mazeplay/base/record.h>

#include <inttypes.h>
#include <string.h>

static const char SEPARATORS[] = " \t";

const char *record_word(RecordReader *reader) {
    if (reader->failed || !reader->rest) return "";
    char *word = reader->rest + strspn(reader->rest, SEPARATORS);
    reader->rest = word + strcspn(word, SEPARATORS);
    if (*reader->rest) *reader->rest++ = '\0';
    return word;
}

int64_t record_int64(RecordReader *reader, int64_t low, int64_t high) {
    const char *word = record_word(reader);
    uint64_t magnitude;
    Error ignored;
    if (reader->failed) return low;
    if (parse_u64("", word + (*word == '-'), &magnitude, &ignored) && magnitude <= INT64_MAX) {
        const int64_t number = *word == '-' ? -(int64_t)magnitude : (int64_t)magnitude;
        if (number >= low && number <= high) return number;
    }
    error_set(&reader->error, "expected a number from %" PRId64 " to %" PRId64 ", not '%.20s'", low,
              high, word);
    reader->failed = true;
    return low;
}

int record_int(RecordReader *reader, int low, int high) {
    return (int)record_int64(reader, low, high);
}

uint64_t record_u64(RecordReader *reader) {
    uint64_t number = 0;
    if (!reader->failed)
        reader->failed = !parse_u64("the number", record_word(reader), &number, &reader->error);
    return reader->failed ? 0 : number;
}

int record_choice(RecordReader *reader, const char *what, const char *const *names, size_t count) {
    if (reader->failed) return 0;
    const int found =
        find_name(what, record_word(reader), names, count, sizeof *names, &reader->error);
    reader->failed = found < 0;
    return MAX(found, 0);
}

const char *record_rest(RecordReader *reader) {
    const char *rest = reader->rest && !reader->failed ? trim(reader->rest) : "";
    reader->rest = NULL;
    return rest;
}

void record_label(RecordReader *reader, char *label, size_t size) {
    make_printable(print_to(label, size, "%s", record_rest(reader)));
}

bool record_ok(const RecordReader *reader, Error *error) {
    if (reader->failed) *error = reader->error;
    return !reader->failed;
}

bool record_end(RecordReader *reader, Error *error) {
    const char *rest = record_rest(reader);
    return record_ok(reader, error) && (!*rest || fail(error, "unexpected '%.20s'", rest));
}
