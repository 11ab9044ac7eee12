/* An export is refused with a message, or else imports, and adds nothing the second time. What it
 * has added can be listed and resumed. Each input is read as a file, and also as the records of a
 * file with the right checksum. */
#include "../../src/store/transfer_records.h"
#include "fuzz.h"

#include <mazeplay/modes/scores.h>
#include <mazeplay/store/saves.h>

#include <inttypes.h>

static void use_database(Store *store) {
    Error error;
    Text tables = {0};
    SavedGame saved;
    static Pack campaign;
    require(campaign.count || pack_load(&campaign, NULL, &error));
    require(scores_describe(store, NULL, &campaign, (TableLayout){0}, &tables, &error));
    require(!strchr(text_string(&tables), '\033'));
    text_free(&tables);
    if (!store_saved_games(store, &saved, 1) || saved.mode_info.mode == MODE_DESCENT) return;
    Game *game = store_resume(store, &saved, NULL, &error);
    require(game);
    game_free(game);
}

static void import_file(const char *bytes, size_t length) {
    Error error = {.text = ""};
    Transfer *transfer = transfer_parse(bytes, length, &error);
    if (!transfer) {
        require_printable(&error);
        return;
    }
    Text first = {0}, second = {0}, ini = {0};
    int count;
    /* The settings are merged apart, so that no file is written. */
    SqlValue *settings = &transfer->records->values[2];
    if (!settings_merge(settings->text, &ini, &count, &error)) require_printable(&error);
    settings->text = "";
    Store *store = store_open_in_memory(&error);
    require(store && store_import(store, transfer, &first, &error) &&
            store_import(store, transfer, &second, &error) && !second.length);
    use_database(store);
    require(store_close(store, &error));
    text_free(&first);
    text_free(&ini);
    transfer_free(transfer);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Text records = {0}, file = {0};
    uint64_t sum = 0;
    import_file((const char *)data, size);
    if (size < 6 || memcmp(data, "player", 6) != 0)
        text_add(&records, "player name=\"a\" id=\"b\" settings=\"\"\n");
    text_append(&records, (const char *)data, size);
    text_addf(&file, "mazeplay export 1\n%s\n", text_string(&records));
    for (char *rest = records.bytes; rest;) {
        const char *line = split_field(&rest, '\n');
        if (*line) sum = checksum_add(sum, line);
    }
    text_addf(&file, "end %016" PRIx64 "\n", sum);
    import_file(text_string(&file), file.length);
    text_free(&records);
    text_free(&file);
    return 0;
}
