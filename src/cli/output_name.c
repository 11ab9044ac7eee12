/* The extension of the -o file: which format it selects, and whether it suits the command. */
#include "print.h"

#include "show_png.h"

#include <string.h>

const char *extension_of(const char *path) {
    const char *name = file_name_of(path), *dot = strrchr(name, '.');
    return dot && dot != name ? dot + 1 : name + strlen(name);
}

static const char *output_extension(const Args *args) {
    return args->values[OPT_OUTPUT] ? extension_of(args->values[OPT_OUTPUT]) : "";
}

static FormatId format_by_extension(const char *extension) {
    for (FormatId id = 0; *extension && id < FORMAT_COUNT; id++)
        if (equals_nocase(extension, FORMATS[id].extension)) return id;
    return FORMAT_ASCII;
}

bool check_output_name(const Args *args, Error *error) {
    static const char *const for_text[] = {"txt",  "text", "asc", "ascii",
                                           "maze", "md",   "log", "out"};
    static const char *const for_json[] = {"json", "jsonl", "ndjson"};
    const CliCommand *command = args->command;
    const char *extension = output_extension(args),
               *only = command_takes(command, OPT_SECONDS)    ? "gif"
                       : command_takes(command, OPT_PER_PAGE) ? "pdf"
                                                              : NULL;
    Error ignored;
    /* `edit` checks its file name itself. */
    if (!*extension || args->values[OPT_FORMAT] || equals_nocase(command->name, "edit"))
        return true;
    if (only)
        return equals_nocase(extension, only) ||
               fail(error, "cannot write a .%.20s file: %s writes a .%s", extension, command->name,
                    only);
    if (FIND_NAME("", extension, for_text, &ignored) >= 0) return true;
    if (args->values[OPT_EXPORT])
        return equals_nocase(extension, "replay") ||
               fail(error, "cannot write a .%.20s file: --export writes a .replay", extension);
    if (args->values[OPT_JSON])
        return FIND_NAME("", extension, for_json, &ignored) >= 0 ||
               fail(error, "cannot write a .%.20s file: --json prints text, for a .json",
                    extension);
    if (!command_takes(command, OPT_FORMAT))
        return fail(error, "cannot write a .%.20s file: this command prints text", extension);
    return format_by_extension(extension) != FORMAT_ASCII ||
           fail(error,
                "cannot write a .%.20s file; use .svg, .png, .pdf, .pbm, .json, .csv, .tmx, .stl "
                "or .txt, or name the format with -f",
                extension);
}

bool check_no_picture_options(const Args *args, const char *reason, Error *error) {
    for (OptionId id = OPT_WALL; id <= OPT_INK; id++)
        if (args->values[id]) return fail(error, "--%s %s", OPTIONS[id].name, reason);
    return !args->values[OPT_JSON] || !args->values[OPT_NO_CODE] ||
           fail(error, "--no-code %s", reason);
}

bool choose_format(const Args *args, const ExportFormat **format, Error *error) {
    const char *name = args->values[OPT_FORMAT];
    const int id = name ? FIND_NAME("format", name, FORMATS, error)
                   : args->values[OPT_GRAPHICS] && shows_pictures(args)
                       ? FORMAT_PNG
                       : (int)format_by_extension(output_extension(args));
    if (id < 0) return false;
    *format = &FORMATS[id];
    if (id == FORMAT_PNG || id == FORMAT_SVG) return true;
    if (args->values[OPT_NO_CODE] && id != FORMAT_PDF && id != FORMAT_PBM)
        return fail(error, "--no-code is for a picture or a pdf");
    return check_no_picture_options(args, "is for a png or an svg", error);
}
