/* Answering for one game, or for each line of a file. */
#include "subject.h"

#include <mazeplay/formats/import/line_reader.h>

#include <string.h>

/* A bad first line fails as a whole file does, if the end of the input follows it this soon. */
enum { END_FOLLOWS_MS = 250 };

typedef struct {
    const Args *args;
    const ExportFormat *format;
    GameHandler *handler;
    bool draws_route;
    Output output; /* opened for the first answer, so that a bad input leaves an old file alone */
    bool open_failed; /* it could not be opened */
    size_t line, games, counts[EXIT_ERROR + 1];
    Error no_route;
} Stream;

static bool open_output(Stream *stream, Error *error) {
    if (stream->output.stream) return true;
    stream->open_failed = !print_open(&stream->output, stream->args->values[OPT_OUTPUT], error);
    return !stream->open_failed;
}

static bool prints_json(const Stream *stream) {
    return stream->args->values[OPT_JSON] || stream->format == &FORMATS[FORMAT_JSON];
}

static ExitStatus handle_source(Stream *stream, GameSource *source, Error *error) {
    const bool one_line = prints_json(stream) || (stream->format && stream->format->one_line);
    LoadedGame subject;
    ExitStatus status = EXIT_ERROR;
    if (loaded_game_make(stream->args, stream->format, source, &subject, error) &&
        (!stream->format ||
         check_format_holds(stream->format, &subject, stream->draws_route, error)) &&
        open_output(stream, error)) {
        if (!one_line && stream->games > stream->counts[EXIT_ERROR])
            putc('\n', stream->output.stream);
        status = stream->handler(stream->args, stream->format, &subject, &stream->output, error);
    }
    loaded_game_free(&subject);
    return status;
}

/* `*read` is false if the fault lies in the text itself. */
static ExitStatus handle_text(Stream *stream, Text *text, bool *read, Error *error) {
    enum { READ_AT_ONCE = 1 << 20 };
    const Observer *observer =
        stream->games && text->length < READ_AT_ONCE ? NULL : progress_for("Reading");
    GameSource source;
    *read = source_parse(stream->args, text, observer, &source, error);
    const ExitStatus status = *read ? handle_source(stream, &source, error) : EXIT_ERROR;
    source_free(&source);
    return status;
}

static bool is_blank(const char *text) {
    return !text[strspn(text, " \t\r\n")];
}

/* False once there is no point in reading on. */
static bool record_result(Stream *stream, ExitStatus status, Error *error) {
    stream->games++;
    stream->counts[status]++;
    if (status == EXIT_NO_ROUTE) stream->no_route = *error;
    if (status == EXIT_ERROR && !stream->open_failed) {
        Error told = *error;
        error_prefix(&told, "%s: line %zu", file_label(stream->args->operand), stream->line);
        print_message(told.text);
        if (prints_json(stream) && open_output(stream, error)) {
            JsonWriter json = json_begin_line(stream->output.stream);
            json_put_string(&json, "error", error->text);
            json_put_int(&json, "line", (int64_t)stream->line);
            json_end_line(&json);
        }
    }
    return !stream->open_failed && !(stream->output.stream && ferror(stream->output.stream));
}

static bool handle_line(Stream *stream, Text *line, Error *error) {
    bool read;
    const bool goes_on = is_blank(text_string(line)) ||
                         record_result(stream, handle_text(stream, line, &read, error), error);
    text_free(line);
    return goes_on;
}

static ExitStatus summarize(const Stream *stream, Error *error) {
    const size_t refused = stream->counts[EXIT_ERROR], shut = stream->counts[EXIT_NO_ROUTE];
    if (stream->open_failed) return EXIT_ERROR;
    if (refused) error_set(error, "%zu of %zu lines were refused", refused, stream->games);
    else if (stream->games == 1) *error = stream->no_route;
    else error_set(error, "no route was found in %zu of %zu mazes", shut, stream->games);
    return refused ? EXIT_ERROR : shut ? EXIT_NO_ROUTE : EXIT_OK;
}

/* The lines that have been read already, and then the rest. */
static ExitStatus handle_lines(Stream *stream, const char *head, LineReader *feed, Error *error) {
    Text line = {0};
    bool ok = true, goes_on = true;
    for (size_t length; ok && goes_on && *head; head += length + (head[length] == '\n')) {
        length = strcspn(head, "\n");
        text_append(&line, head, length);
        stream->line++;
        goes_on = (ok = text_ok(&line, error)) && handle_line(stream, &line, error);
    }
    while (goes_on && !feed->ended) {
        FILE *out = stream->output.stream;
        stream->line = feed->line_count + 1;
        goes_on = (!out || line_reader_has_line(feed) || fflush(out) == 0) &&
                  (ok = line_reader_next(feed, &line, error)) && handle_line(stream, &line, error);
    }
    text_free(&line);
    return ok ? summarize(stream, error) : EXIT_ERROR;
}

static ExitStatus prefix_file_name(const Stream *stream, ExitStatus status, bool read,
                                   Error *error) {
    if (!read) error_prefix(error, "%s", file_label(stream->args->operand));
    return status;
}

static ExitStatus handle_json_lines(Stream *stream, Text *first, LineReader *feed, Error *error) {
    bool read;
    stream->line = feed->line_count;
    const ExitStatus status = handle_text(stream, first, &read, error);
    if (status == EXIT_ERROR && line_reader_ends_within(feed, END_FOLLOWS_MS))
        return prefix_file_name(stream, status, read, error);
    return record_result(stream, status, error) ? handle_lines(stream, "", feed, error)
                                                : summarize(stream, error);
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

static ExitStatus handle_whole_file(Stream *stream, Text *text, LineReader *feed, bool may_be_lines,
                                    Error *error) {
    Text lines = {0};
    bool read;
    if (!line_reader_rest(feed, text, error)) return EXIT_ERROR;
    if (may_be_lines) find_lines(text, &lines);
    ExitStatus status = handle_text(stream, text, &read, error);
    status = !read && lines.length ? handle_lines(stream, lines.bytes, feed, error)
                                   : prefix_file_name(stream, status, read, error);
    text_free(&lines);
    return status;
}

/* Adds lines to `text` until one is not blank. `*start` is where that one begins. */
static bool read_nonblank_line(LineReader *feed, Text *text, size_t *start, Error *error) {
    do {
        *start = text->length;
        if (!line_reader_next(feed, text, error)) return false;
    } while (!feed->ended && is_blank(text_string(text) + *start));
    return true;
}

/* One code may be the title of a drawing, so it takes two to make a stream. */
static ExitStatus handle_file(Stream *stream, LineReader *feed, Text *text, Error *error) {
    size_t start;
    if (stream->format && stream->format->is_image)
        return handle_whole_file(stream, text, feed, false, error);
    if (!read_nonblank_line(feed, text, &start, error)) return EXIT_ERROR;
    if (is_json_maze_line(text_string(text) + start))
        return handle_json_lines(stream, text, feed, error);
    if (looks_like_code(text_string(text))) {
        if (!read_nonblank_line(feed, text, &start, error)) return EXIT_ERROR;
        if (looks_like_code(text_string(text) + start))
            return handle_lines(stream, text->bytes, feed, error);
    }
    return handle_whole_file(stream, text, feed, true, error);
}

static ExitStatus handle_operand(Stream *stream, Error *error) {
    const Args *request = stream->args;
    ExitStatus status = EXIT_ERROR;
    if (names_maze_file(request->operand)) {
        LineReader feed;
        Text text = {0};
        if (!check_no_recipe(request, error) ||
            !line_reader_open(&feed, request->operand, MAX_FILE_BYTES, error))
            return status;
        status = handle_file(stream, &feed, &text, error);
        text_free(&text);
        line_reader_close(&feed);
    } else {
        GameSource source;
        if (source_find(request, progress_for("Reading"), &source, error))
            status = handle_source(stream, &source, error);
        source_free(&source);
    }
    return status;
}

ExitStatus for_each_game(const Args *request, const ExportFormat *format, bool draws_route,
                         GameHandler *answer, Error *error) {
    Stream stream = {
        .args = request, .format = format, .handler = answer, .draws_route = draws_route};
    if (!request->operand && !request->has_recipe)
        return exit_status(fail(
            error,
            "%s needs a maze: a code, a file, - for standard input, or options such as -s 30x15",
            request->command->name));
    const ExitStatus status = handle_operand(&stream, error);
    const bool keep = status != EXIT_ERROR || stream.games > stream.counts[EXIT_ERROR];
    return !stream.output.stream || print_close(&stream.output, keep, error) ? status : EXIT_ERROR;
}
