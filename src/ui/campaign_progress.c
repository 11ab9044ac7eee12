/* How far the player has come in a pack. */
#include "match.h"

typedef struct {
    const Pack *pack;
    uint8_t *stars;
} Progress;

static bool note_stars(void *context, const Score *score) {
    const Progress *progress = context;
    const int index = pack_find(progress->pack, score->level);
    if (index >= 0) progress->stars[index] = (uint8_t)clamp(score->stars, 1, 3);
    return true;
}

uint8_t *campaign_stars(Ui *ui, const Pack *pack) {
    Error error;
    Progress progress = {pack, allocate((size_t)pack->count, 1, &error)};
    store_settle(ui->options->store);
    if (!progress.stars) ui_report(ui, &error);
    else if (!store_scores(ui->options->store, TABLE_LEVELS, pack->folder, note_stars, &progress,
                           &error))
        ui_notify(ui, "Cannot read your progress: %s", error.text);
    return progress.stars;
}

int first_unwon(const Pack *pack, const uint8_t *stars) {
    int level = 0;
    while (level < pack->count && stars[level]) level++;
    return level;
}

int total_stars(const Pack *pack, const uint8_t *stars) {
    int total = 0;
    for (int i = 0; i < pack->count; i++) total += stars[i];
    return total;
}
