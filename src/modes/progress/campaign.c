/* The stars and medals of a pack's levels. */
#include <mazeplay/modes/progress.h>

#include <stdlib.h>

typedef struct {
    const Pack *pack;
    LevelProgress *levels;
} ProgressList;

static bool record_level(void *context, const Score *score) {
    const ProgressList *progress = context;
    const int index = pack_find(progress->pack, score->level);
    if (index >= 0)
        progress->levels[index] = (LevelProgress){clamp(score->stars, 1, MAX_STARS), score->medal};
    return true;
}

LevelProgress *campaign_progress(PlayerContext *player, const Pack *pack, Error *error) {
    ProgressList progress = {pack, allocate((size_t)pack->count, sizeof(LevelProgress), error)};
    store_flush(player->store);
    if (progress.levels &&
        !scores_with_pack(player->store, TABLE_LEVELS, pack, record_level, &progress, error))
        player_notify(player, "Cannot read your progress: %s", error->text);
    return progress.levels;
}

int total_stars(const Pack *pack, const LevelProgress *progress) {
    int total = 0;
    for (int i = 0; i < pack->count; i++) total += progress[i].stars;
    return total;
}

int total_medals(const Pack *pack, const LevelProgress *progress) {
    int total = 0;
    for (int i = 0; i < pack->count; i++) total += progress[i].medal;
    return total;
}

Ending campaign_ending(PlayerContext *player, const Pack *pack) {
    Error ignored;
    Ending ending;
    LevelProgress *progress = campaign_progress(player, pack, &ignored);
    PRINT(ending.text, "%s",
          *pack->folder ? "That was the last level."
                        : "The last door closes behind you, and the hoofbeats fade. You wind up "
                          "the thread and step into the sun.");
    if (progress)
        PRINT_MORE(ending.text, "\n\nYou bring back %d of %d stars, and %d of %d medals.",
                   total_stars(pack, progress), MAX_STARS * pack->count,
                   total_medals(pack, progress), pack->count);
    if (progress && suggested_level(pack, progress) < pack->count)
        PRINT_MORE(ending.text, " There are levels left to win.");
    free(progress);
    return ending;
}
