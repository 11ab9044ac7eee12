/* for_each_game: tells a file with one game from a stream with a game on each line, and runs a
 * command on each game. */
#include "loaded_game.h"

#include <mazeplay/formats/import/line_reader.h>

#include <string.h>

/* If the input ends this soon after a bad first line, it counts as a bad file and not as
 * a stream. */
enum { END_WAIT_MS = 250 };

typedef struct {
    const Args *args;
    const ExportFormat *format;
    GameHandler *handler;
    SourceHandler *source_handler; /* takes the place of `handler` and of the output, if set */
    void *context;
    bool draws_route;
    Output output; /* opened at the first result, so a bad input leaves an old file alone */
    bool open_failed;
    size_t line_number;
    size_t games;                  /* those that were refused too */
    size_t counts[EXIT_ERROR + 1]; /* of the games that ended with each status */
    Error no_route;
} Stream;

static bool open_output(Stream *stream, Error *error) {
    if (stream->output.stream) return true;
    stream->open_failed = !result_open(&stream->output, stream->args->values[OPT_OUTPUT], error);
    return !stream->open_failed;
}

static bool any_game_was_read(const Stream *stream) {
    return stream->games > stream->counts[EXIT_ERROR];
}

static bool prints_json(const Stream *stream) {
    return stream->args->values[OPT_JSON] || stream->format == &FORMATS[FORMAT_JSON];
}

static ExitStatus handle_source(Stream *stream, GameSource *source, Error *error) {
    if (stream->source_handler)
        return exit_status(stream->source_handler(stream->context, stream->args, source, error));
    const bool one_line = prints_json(stream) || (stream->format && stream->format->one_line);
    LoadedGame loaded;
    ExitStatus status = EXIT_ERROR;
    if (loaded_game_make(stream->args, stream->format, source, &loaded, error) &&
        (!stream->format ||
         check_format_holds(stream->format, &loaded, stream->draws_route, error)) &&
        open_output(stream, error)) {
        if (!one_line && any_game_was_read(stream)) putc('\n', stream->output.stream);
        status = stream->handler(stream->args, stream->format, &loaded, &stream->output, error);
    }
    loaded_game_free(&loaded);
    return status;
}

/* Sets `*parsed` to false if the text is not a game at all. */
static ExitStatus handle_text(Stream *stream, Text *text, bool *parsed, Error *error) {
    enum { QUICK_READ_BYTES = 1 << 20 };
    const Observer *observer =
        stream->games && text->length < QUICK_READ_BYTES ? NULL : progress_for("Reading");
    GameSource source;
    *parsed = source_parse(stream->args, text, observer, &source, error);
    const ExitStatus status = *parsed ? handle_source(stream, &source, error) : EXIT_ERROR;
    source_free(&source);
    return status;
}

static bool is_blank(const char *text) {
    return !text[strspn(text, " \t\r\n")];
}

/* Counts one line's result, and reports it if it is an error. Returns false if the output has
 * failed. */
static bool count_result(Stream *stream, ExitStatus status, Error *error) {
    stream->games++;
    stream->counts[status]++;
    if (status == EXIT_NO_ROUTE) stream->no_route = *error;
    if (status == EXIT_ERROR && !stream->open_failed) {
        Error message = *error;
        error_prefix(&message, "%s: line %zu", file_label(stream->args->operand),
                     stream->line_number);
        print_message(message.text);
        if (prints_json(stream) && open_output(stream, error)) {
            JsonWriter json = json_begin_line(stream->output.stream);
            json_put_string(&json, "error", error->text);
            json_put_int(&json, "line", (int64_t)stream->line_number);
            json_end_line(&json);
        }
    }
    return !stream->open_failed && !(stream->output.stream && ferror(stream->output.stream));
}

static bool handle_line(Stream *stream, Text *line, Error *error) {
    bool parsed;
    const bool keep_going = is_blank(text_string(line)) ||
                            count_result(stream, handle_text(stream, line, &parsed, error), error);
    text_free(line);
    return keep_going;
}

static ExitStatus summarize(const Stream *stream, Error *error) {
    const size_t refused = stream->counts[EXIT_ERROR], unsolved = stream->counts[EXIT_NO_ROUTE];
    if (stream->open_failed) return EXIT_ERROR;
    if (refused) error_set(error, "%zu of %zu lines were refused", refused, stream->games);
    else if (stream->games == 1) *error = stream->no_route;
    else error_set(error, "no route was found in %zu of %zu mazes", unsolved, stream->games);
    return refused ? EXIT_ERROR : unsolved ? EXIT_NO_ROUTE : EXIT_OK;
}

/* Handles the lines in `head`, which have been read already, and then the rest of the input. */
static ExitStatus handle_lines(Stream *stream, const char *head, LineReader *reader, Error *error) {
    Text line = {0};
    bool ok = true, keep_going = true;
    for (size_t length; ok && keep_going && *head; head += length + (head[length] == '\n')) {
        length = strcspn(head, "\n");
        text_append(&line, head, length);
        stream->line_number++;
        keep_going = (ok = text_ok(&line, error)) && handle_line(stream, &line, error);
    }
    while (keep_going && !reader->ended) {
        FILE *out = stream->output.stream;
        stream->line_number = reader->line_count + 1;
        keep_going = (!out || line_reader_has_line(reader) || fflush(out) == 0) &&
                     (ok = line_reader_next(reader, &line, error)) &&
                     handle_line(stream, &line, error);
    }
    text_free(&line);
    return ok ? summarize(stream, error) : EXIT_ERROR;
}

static ExitStatus name_file_if_unparsed(const Stream *stream, ExitStatus status, bool parsed,
                                        Error *error) {
    if (!parsed) error_prefix(error, "%s", file_label(stream->args->operand));
    return status;
}

static ExitStatus handle_first_json_line(Stream *stream, Text *first, LineReader *reader,
                                         Error *error) {
    bool parsed;
    stream->line_number = reader->line_count;
    const ExitStatus status = handle_text(stream, first, &parsed, error);
    if (status == EXIT_ERROR && line_reader_skip_to_end(reader, END_WAIT_MS))
        return name_file_if_unparsed(stream, status, parsed, error);
    return count_result(stream, status, error) ? handle_lines(stream, "", reader, error)
                                               : summarize(stream, error);
}

/* Whether the text has a later line of JSON, or two codes. A single code may be a drawing's
 * caption. */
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

/* A stream's first line does not show what it is if that line is bad, or has a byte-order mark. So
 * this looks at the whole file, and decodes it into `lines` if it is a stream. To save copying a
 * large drawing, only a file with a mark or with the punctuation of JSON or a code is decoded. */
static void find_lines(const Text *whole, Text *lines) {
    const char *bytes = text_string(whole);
    Error ignored;
    const bool may_have_mark = (uint8_t)*bytes >= 0xef,
               possible = may_have_mark || strpbrk(bytes, "{:");
    if (!possible || !text_decode(bytes, whole->length, lines, &ignored) ||
        !has_game_lines(lines->bytes))
        text_free(lines);
}

static ExitStatus handle_whole_file(Stream *stream, Text *text, LineReader *reader,
                                    bool may_be_lines, Error *error) {
    Text lines = {0};
    bool parsed;
    if (!line_reader_rest(reader, text, error)) return EXIT_ERROR;
    if (may_be_lines) find_lines(text, &lines);
    ExitStatus status = handle_text(stream, text, &parsed, error);
    status = !parsed && lines.length ? handle_lines(stream, lines.bytes, reader, error)
                                     : name_file_if_unparsed(stream, status, parsed, error);
    text_free(&lines);
    return status;
}

/* Adds lines to `text` until one is not blank. `*start` is where that one begins. */
static bool read_nonblank_line(LineReader *reader, Text *text, size_t *start, Error *error) {
    do {
        *start = text->length;
        if (!line_reader_next(reader, text, error)) return false;
    } while (!reader->ended && is_blank(text_string(text) + *start));
    return true;
}

/* Decides from the first lines whether the file is a stream. It takes two codes to make one, since
 * a single code may be the caption of a drawing. */
static ExitStatus handle_file(Stream *stream, LineReader *reader, Text *text, Error *error) {
    size_t start;
    if (stream->format && stream->format->is_image)
        return handle_whole_file(stream, text, reader, false, error);
    if (!read_nonblank_line(reader, text, &start, error)) return EXIT_ERROR;
    if (is_json_maze_line(text_string(text) + start))
        return handle_first_json_line(stream, text, reader, error);
    if (looks_like_code(text_string(text))) {
        if (!read_nonblank_line(reader, text, &start, error)) return EXIT_ERROR;
        if (looks_like_code(text_string(text) + start))
            return handle_lines(stream, text->bytes, reader, error);
    }
    return handle_whole_file(stream, text, reader, true, error);
}

static ExitStatus handle_operand(Stream *stream, Error *error) {
    const Args *args = stream->args;
    ExitStatus status = EXIT_ERROR;
    if (names_maze_file(args->operand)) {
        LineReader reader;
        Text text = {0};
        if (!check_no_recipe(args, error) ||
            !line_reader_open(&reader, args->operand, MAX_FILE_BYTES, error))
            return status;
        status = handle_file(stream, &reader, &text, error);
        text_free(&text);
        line_reader_close(&reader);
    } else {
        GameSource source;
        if (source_find(args, progress_for("Reading"), &source, error))
            status = handle_source(stream, &source, error);
        source_free(&source);
    }
    return status;
}

ExitStatus for_each_game(const Args *args, const ExportFormat *format, bool draws_route,
                         GameHandler *handler, Error *error) {
    Stream stream = {
        .args = args, .format = format, .handler = handler, .draws_route = draws_route};
    if (!args->operand && !args->has_recipe)
        return exit_status(fail(
            error,
            "%s needs a maze: a code, a file, - for standard input, or options such as -s 30x15",
            args->command->name));
    const ExitStatus status = handle_operand(&stream, error);
    const bool keep = status != EXIT_ERROR || any_game_was_read(&stream);
    return !stream.output.stream || result_close(&stream.output, keep, error) ? status : EXIT_ERROR;
}

bool for_each_source(const Args *args, SourceHandler *handler, void *context, Error *error) {
    Stream stream = {.args = args, .source_handler = handler, .context = context};
    return handle_operand(&stream, error) == EXIT_OK;
}
