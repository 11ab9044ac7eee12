#include "commands.h"

#include <mazeplay/formats/import.h>
#include <mazeplay/store/transfer.h>

static Transfer *load_transfer(const char *path, Error *error) {
    Text file = {0};
    Transfer *transfer = NULL;
    if (read_file(path, MAX_EXPORT_BYTES, &file, error) &&
        !(transfer = transfer_parse(text_string(&file), file.length, error)))
        error_prefix(error, "%s", file_label(path));
    text_free(&file);
    return transfer;
}

static bool print_report(const char *name, Text *added, Error *error) {
    Output output;
    if (!result_open(&output, NULL, error)) return false;
    if (added->length) fprintf(output.stream, "Added from the export of %s:\n", name);
    else fprintf(output.stream, "Nothing in the export of %s is new here.\n", name);
    for (char *rest = added->bytes; rest && *rest;)
        fprintf(output.stream, "  %s\n", split_field(&rest, '\n'));
    return result_close(&output, true, error);
}

/* The file is checked first, so that a bad one does not even create or upgrade the database. */
ExitStatus run_import(const Args *args, Error *error) {
    char path[PATH_SIZE];
    Text added = {0};
    Transfer *transfer = load_transfer(args->operand, error);
    Store *store =
        transfer && data_path(path, DATABASE_NAME, error) ? store_open(path, error) : NULL;
    const bool ok = store && store_import(store, transfer, &added, error) &&
                    print_report(transfer_player_name(transfer), &added, error);
    close_store(store);
    transfer_free(transfer);
    text_free(&added);
    return exit_status(ok);
}
