/* How far the player has come. */
#include "flow.h"

#include <stdlib.h>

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

uint8_t *campaign_stars(Seat *seat, const Pack *pack, Error *error) {
    Progress progress = {pack, allocate((size_t)pack->count, 1, error)};
    store_settle(seat->store);
    if (progress.stars &&
        !store_scores(seat->store, TABLE_LEVELS, pack->folder, note_stars, &progress, error))
        seat_notify(seat, "Cannot read your progress: %s", error->text);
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

bool level_is_open(const Pack *pack, const uint8_t *stars, int level) {
    return !level || stars[level - 1] || (level < pack->count && stars[level]);
}

Ending campaign_ending(Seat *seat, const Pack *pack) {
    Error ignored;
    Ending ending;
    uint8_t *stars = campaign_stars(seat, pack, &ignored);
    PRINT(ending.text, "%s",
          *pack->folder ? "That was the last level."
                        : "The last door closes behind you, and the hoofbeats fade. You wind up "
                          "the thread and step into the sun.");
    if (stars)
        PRINT_MORE(ending.text, "\n\nYou bring back %d of %d stars.", total_stars(pack, stars),
                   MOST_STARS * pack->count);
    free(stars);
    return ending;
}

static void note_campaign(Seat *seat, const Pack *pack, Standing *standing) {
    Error error;
    uint8_t *stars = campaign_stars(seat, pack, &error);
    const int next = stars ? first_unwon(pack, stars) : 0;
    standing->stars = stars ? total_stars(pack, stars) : 0;
    standing->most_stars = MOST_STARS * pack->count;
    if (!stars) seat_notify(seat, "%s", error.text);
    else if (next < pack->count)
        PRINT(standing->campaign_note, "Next is level %d of %d: %s.", next + 1, pack->count,
              pack->levels[next].name);
    else PRINT(standing->campaign_note, "Every level is won. The endless maze is open.");
    free(stars);
}

SavedNote saved_game_note(const SavedGame *game) {
    SavedNote note;
    PRINT(note.text, "%s, %s %u step%s.",
          occasion_title(&game->occasion, game->maze.text, game->rules.text).text,
          game->lost ? "lost after" : "after", (unsigned)game->steps, plural(game->steps));
    return note;
}

void standing_of(Seat *seat, const Pack *pack, Standing *standing) {
    SavedGame saved[2];
    store_settle(seat->store);
    *standing = (Standing){.saved_count = store_saved_games(seat->store, saved, COUNT(saved))};
    if (standing->saved_count) {
        standing->latest = *saved;
        standing->continue_note = saved_game_note(saved);
    }
    note_campaign(seat, pack, standing);
    const int done = store_streak(seat->store, today());
    standing->streak = done ? done : store_streak(seat->store, today() - 1);
    PRINT(standing->daily_note, "The same maze for everyone. Today: %s.%s",
          level_daily(today()).name, done ? " You have finished it." : "");
}
