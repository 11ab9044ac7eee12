#include <mazeplay/modes/daily.h>
#include <mazeplay/modes/progress.h>
#include <mazeplay/store/clock.h>

#include <stdlib.h>
#include <string.h>

static void load_campaign_info(PlayerContext *player, const Pack *pack, TitleInfo *info) {
    Error error;
    LevelProgress *progress = campaign_progress(player, pack, &error);
    const int next = progress ? suggested_level(pack, progress) : 0;
    info->stars = progress ? total_stars(pack, progress) : 0;
    info->max_stars = MAX_STARS * pack->count;
    if (!progress) player_notify(player, "%s", error.text);
    else if (next < pack->count) PRINT(info->campaign_note, "Next: %s.", pack->levels[next].name);
    else PRINT(info->campaign_note, "Every level is won. The endless maze is open.");
    free(progress);
}

Sentence saved_game_title(const SavedGame *game) {
    /* A level's stored title is such as "Level 81 · Cold feet". */
    static const char separator[] = " · ";
    const char *found = strstr(game->mode_info.title, separator);
    Sentence title = mode_title(&game->mode_info, game->maze.text, game->rules.text);
    if (game->mode_info.mode == MODE_CAMPAIGN && found)
        PRINT(title.text, "%s", found + strlen(separator));
    return title;
}

SavedNote saved_game_note(const SavedGame *game) {
    SavedNote note;
    PRINT(note.text, "%s, %s %u step%s.", saved_game_title(game).text,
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
    *info = (TitleInfo){.saved_count = store_games_under_way(player->store, saved, COUNT(saved))};
    if (info->saved_count) {
        info->latest = *saved;
        info->continue_note = saved_game_note(saved);
    }
    load_campaign_info(player, pack, info);
    const int mazes = streak_today(player->store, MODE_DAILY),
              puzzles = streak_today(player->store, MODE_PUZZLE);
    info->streak = MAX(mazes, puzzles);
}
