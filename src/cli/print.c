/* Where printed output goes, and in which format. */
#include "print.h"

#include <signal.h>
#include <string.h>
#include <unistd.h>

static const int ENDING_SIGNALS[] = {SIGINT, SIGTERM, SIGHUP};
/* Puzzles and their answers are written side by side. */
static char half_written[2][4096];

static void remove_and_die(int number) {
    for (size_t i = 0; i < COUNT(half_written); i++) unlink(half_written[i]);
    signal(number, SIG_DFL);
    raise(number);
}

static void guard_scratch(void (*from)(int), void (*to)(int)) {
    for (size_t i = 0; i < COUNT(ENDING_SIGNALS); i++) {
        struct sigaction action;
        /* A signal that was ignored, as under nohup, stays so. */
        if (sigaction(ENDING_SIGNALS[i], NULL, &action) != 0 || action.sa_handler != from) continue;
        action.sa_handler = to;
        sigaction(ENDING_SIGNALS[i], &action, NULL);
    }
}

bool print_open(Output *output, const char *path, Error *error) {
    progress_clear();
    if (!output_open(output, path, error)) return false;
    if (!output->scratch) return true;
    PRINT(half_written[*half_written[0] != '\0'], "%s", output->scratch);
    guard_scratch(SIG_DFL, remove_and_die);
    return true;
}

bool print_close(Output *output, bool ok, Error *error) {
    const bool guarded = output->scratch;
    ok = output_close(output, ok, error);
    if (guarded) *half_written[*half_written[1] != '\0'] = '\0';
    if (guarded && !*half_written[0]) guard_scratch(remove_and_die, SIG_DFL);
    return ok;
}

/* What follows the last dot of the output's name; empty if there is none. */
static const char *output_extension(const Request *request) {
    const char *path = request->values[OPT_OUTPUT], *dot = path ? strrchr(path, '.') : NULL;
    return dot ? dot + 1 : "";
}

static FormatId format_by_extension(const char *extension) {
    for (FormatId id = 0; *extension && id < FORMAT_COUNT; id++)
        if (same_word(extension, FORMATS[id].extension)) return id;
    return FORMAT_ASCII;
}

bool check_output_name(const Request *request, Error *error) {
    static const char *const foreign[] = {
        "ai",   "apng", "avif", "bmp", "doc",  "docx", "dxf",  "emf", "eps", "epub",
        "gif",  "heic", "heif", "htm", "html", "ico",  "jfif", "jp2", "jpe", "jpeg",
        "jpg",  "jxl",  "odg",  "odp", "ods",  "odt",  "pam",  "pcx", "pgm", "pnm",
        "ppm",  "ppt",  "pptx", "ps",  "psd",  "rtf",  "svgz", "tga", "tif", "tiff",
        "webp", "wmf",  "xbm",  "xcf", "xls",  "xlsx", "xpm",  "xps"};
    /* The editor has a narrower check of its own. */
    if (request->values[OPT_FORMAT] || same_word(request->command->name, "edit")) return true;
    const char *extension = output_extension(request),
               *only = command_takes(request->command, OPT_SECONDS)    ? "gif"
                       : command_takes(request->command, OPT_PER_PAGE) ? "pdf"
                                                                       : NULL;
    const bool is_foreign = FIND_NAME("", extension, foreign, error) >= 0;
    if (only)
        return same_word(extension, only) ||
               (!is_foreign && format_by_extension(extension) == FORMAT_ASCII &&
                !same_word(extension, "txt")) ||
               fail(error, "cannot write a .%s file: %s writes a .%s", extension,
                    request->command->name, only);
    if (command_takes(request->command, OPT_FORMAT) && !request->values[OPT_JSON])
        return !is_foreign ||
               fail(error,
                    "cannot write a .%s file; use .svg, .png, .pdf, .pbm, .json, .csv or .txt",
                    extension);
    return (!is_foreign && !FORMATS[format_by_extension(extension)].picture) ||
           fail(error, "cannot write a .%s file: this command prints text", extension);
}

bool choose_format(const Request *request, const Format **format, Error *error) {
    const char *name = request->values[OPT_FORMAT];
    const int id = name ? FIND_NAME("format", name, FORMATS, error)
                        : (int)format_by_extension(output_extension(request));
    if (id >= 0) *format = &FORMATS[id];
    return id >= 0;
}

bool check_no_terminal(const Output *output, const char *what, Error *error) {
    return !output->terminal ||
           fail(error, "%s is a picture, which a terminal cannot show; give -o FILE", what);
}

bool print_to_output(const Output *output, const Format *format, Figure figure, Error *error) {
    if (format->picture && !check_no_terminal(output, format->name, error)) return false;
    /* On a terminal the maze is its own sign of progress. */
    if (output->terminal) progress_clear();
    else figure.observer = progress_for("Writing");
    return maze_write(output->stream, format, &figure, error);
}
