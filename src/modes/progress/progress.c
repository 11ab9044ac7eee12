#include <mazeplay/modes/daily.h>
#include <mazeplay/modes/progress.h>
#include <mazeplay/store/clock.h>

#include <stdlib.h>
#include <string.h>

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

int first_unwon(const Pack *pack, const LevelProgress *progress) {
    int level = 0;
    while (level < pack->count && progress[level].stars) level++;
    return level;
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

bool level_starts_chapter(const Pack *pack, int level) {
    return !level || level == pack->count ||
           strcmp(pack->levels[level].chapter, pack->levels[level - 1].chapter) != 0;
}

static bool win_opens(const Pack *pack, int won, int level) {
    const LevelOpens needed = level == pack->count ? OPENS_ENDLESS : OPENS_CHAPTERS;
    return won + 1 == level ||
           (pack->levels[won].opens == needed && level_starts_chapter(pack, level));
}

/* Only the first level of a chapter can be opened by a level other than the one before it, so only
 * for that are all the others looked at. */
bool level_is_open(const Pack *pack, const LevelProgress *progress, int level) {
    if (!level || progress[level - 1].stars || (level < pack->count && progress[level].stars))
        return true;
    for (int won = level_starts_chapter(pack, level) ? pack->count : 0; won--;)
        if (progress[won].stars && win_opens(pack, won, level)) return true;
    return false;
}

int level_opener(const Pack *pack, int level) {
    int won = 0;
    while (won + 1 < level && !win_opens(pack, won, level)) won++;
    return won;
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
    free(progress);
    return ending;
}

static void load_campaign_info(PlayerContext *player, const Pack *pack, TitleInfo *info) {
    Error error;
    LevelProgress *progress = campaign_progress(player, pack, &error);
    const int next = progress ? first_unwon(pack, progress) : 0;
    info->stars = progress ? total_stars(pack, progress) : 0;
    info->max_stars = MAX_STARS * pack->count;
    if (!progress) player_notify(player, "%s", error.text);
    else if (next < pack->count)
        PRINT(info->campaign_note, "Next is level %d of %d: %s.", next + 1, pack->count,
              pack->levels[next].name);
    else PRINT(info->campaign_note, "Every level is won. The endless maze is open.");
    free(progress);
}

SavedNote saved_game_note(const SavedGame *game) {
    SavedNote note;
    PRINT(note.text, "%s, %s %u step%s.",
          mode_title(&game->mode_info, game->maze.text, game->rules.text).text,
          game->lost ? "lost after" : "after", (unsigned)game->steps, plural(game->steps));
    return note;
}

static int streak_today(Store *store, Mode mode) {
    const Daily daily = daily_load(store, mode, today());
    return daily_streak(store, &daily);
}

void title_info_load(PlayerContext *player, const Pack *pack, TitleInfo *info) {
    SavedGame saved[2];
    store_flush(player->store);
    *info = (TitleInfo){.saved_count = store_saved_games(player->store, saved, COUNT(saved))};
    if (info->saved_count) {
        info->latest = *saved;
        info->continue_note = saved_game_note(saved);
    }
    load_campaign_info(player, pack, info);
    info->visitors = player->rooms ? rooms_count_visitors(player->rooms) : 0;
    const int mazes = streak_today(player->store, MODE_DAILY),
              puzzles = streak_today(player->store, MODE_PUZZLE);
    info->streak = MAX(mazes, puzzles);
}
