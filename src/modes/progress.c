/* How far the player has come. */
#include "flow.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const Pack *pack;
    Merit *merits;
} Progress;

static bool note_merit(void *context, const Score *score) {
    const Progress *progress = context;
    const int index = pack_find(progress->pack, score->level);
    if (index >= 0)
        progress->merits[index] = (Merit){clamp(score->stars, 1, MOST_STARS), score->medal};
    return true;
}

Merit *campaign_merits(Seat *seat, const Pack *pack, Error *error) {
    Progress progress = {pack, allocate((size_t)pack->count, sizeof(Merit), error)};
    store_settle(seat->store);
    if (progress.merits &&
        !scores_with_pack(seat->store, TABLE_LEVELS, pack, note_merit, &progress, error))
        seat_notify(seat, "Cannot read your progress: %s", error->text);
    return progress.merits;
}

int first_unwon(const Pack *pack, const Merit *merits) {
    int level = 0;
    while (level < pack->count && merits[level].stars) level++;
    return level;
}

int total_stars(const Pack *pack, const Merit *merits) {
    int total = 0;
    for (int i = 0; i < pack->count; i++) total += merits[i].stars;
    return total;
}

int total_medals(const Pack *pack, const Merit *merits) {
    int total = 0;
    for (int i = 0; i < pack->count; i++) total += merits[i].medal;
    return total;
}

bool level_starts_chapter(const Pack *pack, int level) {
    return !level || level == pack->count ||
           strcmp(pack->levels[level].chapter, pack->levels[level - 1].chapter) != 0;
}

static bool opens(const Pack *pack, int won, int level) {
    const Opens needed = level == pack->count ? OPENS_ENDLESS : OPENS_CHAPTERS;
    return won + 1 == level ||
           (pack->levels[won].opens == needed && level_starts_chapter(pack, level));
}

/* Only a chapter's first level can be opened from afar, so only that takes a look at all others. */
bool level_is_open(const Pack *pack, const Merit *merits, int level) {
    if (!level || merits[level - 1].stars || (level < pack->count && merits[level].stars))
        return true;
    for (int won = level_starts_chapter(pack, level) ? pack->count : 0; won--;)
        if (merits[won].stars && opens(pack, won, level)) return true;
    return false;
}

int level_opener(const Pack *pack, int level) {
    int won = 0;
    while (won + 1 < level && !opens(pack, won, level)) won++;
    return won;
}

Ending campaign_ending(Seat *seat, const Pack *pack) {
    Error ignored;
    Ending ending;
    Merit *merits = campaign_merits(seat, pack, &ignored);
    PRINT(ending.text, "%s",
          *pack->folder ? "That was the last level."
                        : "The last door closes behind you, and the hoofbeats fade. You wind up "
                          "the thread and step into the sun.");
    if (merits)
        PRINT_MORE(ending.text, "\n\nYou bring back %d of %d stars, and %d of %d medals.",
                   total_stars(pack, merits), MOST_STARS * pack->count, total_medals(pack, merits),
                   pack->count);
    free(merits);
    return ending;
}

static void note_campaign(Seat *seat, const Pack *pack, Standing *standing) {
    Error error;
    Merit *merits = campaign_merits(seat, pack, &error);
    const int next = merits ? first_unwon(pack, merits) : 0;
    standing->stars = merits ? total_stars(pack, merits) : 0;
    standing->most_stars = MOST_STARS * pack->count;
    if (!merits) seat_notify(seat, "%s", error.text);
    else if (next < pack->count)
        PRINT(standing->campaign_note, "Next is level %d of %d: %s.", next + 1, pack->count,
              pack->levels[next].name);
    else PRINT(standing->campaign_note, "Every level is won. The endless maze is open.");
    free(merits);
}

SavedNote saved_game_note(const SavedGame *game) {
    SavedNote note;
    PRINT(note.text, "%s, %s %u step%s.",
          occasion_title(&game->occasion, game->maze.text, game->rules.text).text,
          game->lost ? "lost after" : "after", (unsigned)game->steps, plural(game->steps));
    return note;
}

static Habit habit_of(const Seat *seat, Mode mode, const char *about) {
    const int done = store_streak(seat->store, mode, today());
    Habit habit = {.streak = done ? done : store_streak(seat->store, mode, today() - 1)};
    PRINT(habit.note, "%s Today: %s.%s", about, level_of_the_day(mode, today()).name,
          done ? " You have finished it." : "");
    return habit;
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
    standing->visitors = seat->hall ? hall_count_visitors(seat->hall) : 0;
    standing->daily = habit_of(seat, MODE_DAILY, "The same maze for everyone.");
    standing->puzzle =
        habit_of(seat, MODE_PUZZLE, "One to think about, harder as the week goes on.");
}
