/* The games of a book that exist already: those that were named, and the designed boards. */
#include "book_mazes.h"

#include <mazeplay/store/load.h>

#include <string.h>

static bool add_game(void *list, const Args *args, GameSource *source, Error *error) {
    return book_mazes_add(list, args, source, error);
}

bool add_named_games(BookMazes *list, const Args *args, Error *error) {
    Args one = *args;
    /* In a book that --count fills up, these options are for the new mazes alone. */
    if (args->values[OPT_COUNT]) {
        for (OptionId id = 0; id <= OPT_DIFFICULTY; id++) one.values[id] = NULL;
        one.values[OPT_RULES] = NULL;
    }
    for (int i = 0; i < args->operand_count; i++) {
        one.operand = args->operands[i];
        if (check_code_or_file(one.operand, error) && for_each_source(&one, add_game, list, error))
            continue;
        const char *label = file_label(one.operand);
        return !strstr(error->text, label) && fail_at(error, "%.100s", label);
    }
    return true;
}

bool add_designed_boards(BookMazes *list, const Args *args, Error *error) {
    Pack pack;
    bool ok = pack_load(&pack, NULL, error);
    for (int i = 0; ok && i < pack.count; i++) {
        const Level *level = &pack.levels[i];
        if (!level->drawn || !*level->idea) continue;
        GameSource source = {0};
        ok = draft_parse(level->drawn, &source.draft, error);
        source.draft.texts = level_texts(level);
        ok = ok && book_mazes_add(list, args, &source, error);
        source_free(&source);
    }
    pack_free(&pack);
    return ok;
}
