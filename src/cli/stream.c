/* Answering for one game, or for each line of a file. */
#include "subject.h"

#include <mazeplay/formats/import/feed.h>

#include <string.h>

/* A bad first line fails as a whole file does, if the end of the input follows it this soon. */
enum { END_FOLLOWS_MS = 250 };

typedef struct {
    const Request *request;
    const Format *format;
    Answer *answer;
    bool draws_route;
    Output output; /* opened for the first answer, so that a bad input leaves an old file alone */
    bool broken;   /* it could not be opened */
    size_t line, games, counts[EXIT_TROUBLE + 1];
    Error no_route;
} Stream;

static bool open_output(Stream *stream, Error *error) {
    if (stream->output.stream) return true;
    stream->broken = !print_open(&stream->output, stream->request->values[OPT_OUTPUT], error);
    return !stream->broken;
}

static bool prints_json(const Stream *stream) {
    return stream->request->values[OPT_JSON] || stream->format == &FORMATS[FORMAT_JSON];
}

static Status answer_source(Stream *stream, Source *source, Error *error) {
    const bool one_line = prints_json(stream) || (stream->format && stream->format->one_line);
    Subject subject;
    Status status = EXIT_TROUBLE;
    if (subject_make(stream->request, stream->format, source, &subject, error) &&
        (!stream->format ||
         check_format_holds(stream->format, &subject, stream->draws_route, error)) &&
        open_output(stream, error)) {
        if (!one_line && stream->games > stream->counts[EXIT_TROUBLE])
            putc('\n', stream->output.stream);
        status = stream->answer(stream->request, stream->format, &subject, &stream->output, error);
    }
    subject_free(&subject);
    return status;
}

/* `*read` is false if the fault lies in the text itself. */
static Status answer_text(Stream *stream, Text *text, bool *read, Error *error) {
    enum { READ_AT_ONCE = 1 << 20 };
    const Observer *observer =
        stream->games && text->length < READ_AT_ONCE ? NULL : progress_for("Reading");
    Source source;
    *read = source_digest(stream->request, text, observer, &source, error);
    const Status status = *read ? answer_source(stream, &source, error) : EXIT_TROUBLE;
    source_free(&source);
    return status;
}

static bool is_blank(const char *text) {
    return !text[strspn(text, " \t\r\n")];
}

/* False once there is no point in reading on. */
static bool count_answer(Stream *stream, Status status, Error *error) {
    stream->games++;
    stream->counts[status]++;
    if (status == EXIT_NO_ROUTE) stream->no_route = *error;
    if (status == EXIT_TROUBLE && !stream->broken) {
        Error told = *error;
        error_prefix(&told, "%s: line %zu", file_label(stream->request->operand), stream->line);
        say(told.text);
        if (prints_json(stream) && open_output(stream, error)) {
            JsonWriter json = json_begin_line(stream->output.stream);
            json_put_string(&json, "error", error->text);
            json_put_int(&json, "line", (int64_t)stream->line);
            json_end_line(&json);
        }
    }
    return !stream->broken && !(stream->output.stream && ferror(stream->output.stream));
}

static bool answer_line(Stream *stream, Text *line, Error *error) {
    bool read;
    const bool goes_on = is_blank(text_string(line)) ||
                         count_answer(stream, answer_text(stream, line, &read, error), error);
    text_free(line);
    return goes_on;
}

static Status sum_up(const Stream *stream, Error *error) {
    const size_t refused = stream->counts[EXIT_TROUBLE], shut = stream->counts[EXIT_NO_ROUTE];
    if (stream->broken) return EXIT_TROUBLE;
    if (refused) error_set(error, "%zu of %zu lines were refused", refused, stream->games);
    else if (stream->games == 1) *error = stream->no_route;
    else error_set(error, "no route was found in %zu of %zu mazes", shut, stream->games);
    return refused ? EXIT_TROUBLE : shut ? EXIT_NO_ROUTE : EXIT_DONE;
}

/* The lines that have been read already, and then the rest. */
static Status answer_lines(Stream *stream, const char *head, Feed *feed, Error *error) {
    Text line = {0};
    bool ok = true, goes_on = true;
    for (size_t length; ok && goes_on && *head; head += length + (head[length] == '\n')) {
        length = strcspn(head, "\n");
        text_append(&line, head, length);
        stream->line++;
        goes_on = (ok = text_ok(&line, error)) && answer_line(stream, &line, error);
    }
    while (goes_on && !feed->ended) {
        FILE *out = stream->output.stream;
        stream->line = feed->lines + 1;
        goes_on = (!out || feed_has_line(feed) || fflush(out) == 0) &&
                  (ok = feed_line(feed, &line, error)) && answer_line(stream, &line, error);
    }
    text_free(&line);
    return ok ? sum_up(stream, error) : EXIT_TROUBLE;
}

static Status name_the_file(const Stream *stream, Status status, bool read, Error *error) {
    if (!read) error_prefix(error, "%s", file_label(stream->request->operand));
    return status;
}

static Status answer_json_lines(Stream *stream, Text *first, Feed *feed, Error *error) {
    bool read;
    stream->line = feed->lines;
    const Status status = answer_text(stream, first, &read, error);
    if (status == EXIT_TROUBLE && feed_ends_within(feed, END_FOLLOWS_MS))
        return name_the_file(stream, status, read, error);
    return count_answer(stream, status, error) ? answer_lines(stream, "", feed, error)
                                               : sum_up(stream, error);
}

/* One code may be the caption of a drawing. */
static bool has_game_lines(char *text) {
    int codes = 0;
    bool json = false;
    for (char *line = text, *end; line && !json && codes < 2; line = end ? end + 1 : NULL) {
        if ((end = strchr(line, '\n'))) *end = '\0';
        json = line != text && is_json_maze_line(line);
        codes += looks_like_code(line);
        if (end) *end = '\n';
    }
    return json || codes == 2;
}

/* Lines that could not be told by their first: it is bad, or they are not in plain UTF-8. A large
 * drawing is spared the copy. */
static void find_lines(const Text *whole, Text *lines) {
    const char *bytes = text_string(whole);
    Error ignored;
    const bool possible = strpbrk(bytes, "{:") || (uint8_t)*bytes >= 0xef;
    if (!possible || !text_decode(bytes, whole->length, lines, &ignored) ||
        !has_game_lines(lines->bytes))
        text_free(lines);
}

static Status answer_whole(Stream *stream, Text *text, Feed *feed, bool may_be_lines,
                           Error *error) {
    Text lines = {0};
    bool read;
    if (!feed_rest(feed, text, error)) return EXIT_TROUBLE;
    if (may_be_lines) find_lines(text, &lines);
    Status status = answer_text(stream, text, &read, error);
    status = !read && lines.length ? answer_lines(stream, lines.bytes, feed, error)
                                   : name_the_file(stream, status, read, error);
    text_free(&lines);
    return status;
}

/* Adds lines to `text` until one is not blank. `*start` is where that one begins. */
static bool read_on(Feed *feed, Text *text, size_t *start, Error *error) {
    do {
        *start = text->length;
        if (!feed_line(feed, text, error)) return false;
    } while (!feed->ended && is_blank(text_string(text) + *start));
    return true;
}

/* One code may be the title of a drawing, so it takes two to make a stream. */
static Status answer_feed(Stream *stream, Feed *feed, Text *text, Error *error) {
    size_t start;
    if (stream->format && stream->format->picture)
        return answer_whole(stream, text, feed, false, error);
    if (!read_on(feed, text, &start, error)) return EXIT_TROUBLE;
    if (is_json_maze_line(text_string(text) + start))
        return answer_json_lines(stream, text, feed, error);
    if (looks_like_code(text_string(text))) {
        if (!read_on(feed, text, &start, error)) return EXIT_TROUBLE;
        if (looks_like_code(text_string(text) + start))
            return answer_lines(stream, text->bytes, feed, error);
    }
    return answer_whole(stream, text, feed, true, error);
}

static Status answer_operand(Stream *stream, Error *error) {
    const Request *request = stream->request;
    Status status = EXIT_TROUBLE;
    if (names_maze_file(request->operand)) {
        Feed feed;
        Text text = {0};
        if (!check_no_recipe(request, error) ||
            !feed_open(&feed, request->operand, MAX_FILE_BYTES, error))
            return status;
        status = answer_feed(stream, &feed, &text, error);
        text_free(&text);
        feed_close(&feed);
    } else {
        Source source;
        if (source_find(request, progress_for("Reading"), &source, error))
            status = answer_source(stream, &source, error);
        source_free(&source);
    }
    return status;
}

Status answer_each(const Request *request, const Format *format, bool draws_route, Answer *answer,
                   Error *error) {
    Stream stream = {
        .request = request, .format = format, .answer = answer, .draws_route = draws_route};
    if (!request->operand && !request->has_recipe)
        return status_of(fail(
            error,
            "%s needs a maze: a code, a file, - for standard input, or options such as -s 30x15",
            request->command->name));
    const Status status = answer_operand(&stream, error);
    const bool keep = status != EXIT_TROUBLE || stream.games > stream.counts[EXIT_TROUBLE];
    return !stream.output.stream || print_close(&stream.output, keep, error) ? status
                                                                             : EXIT_TROUBLE;
}
