/* How far a player has come: stars, open levels, streaks and saved games, for the menus of every
 * front end. */
#ifndef MAZEPLAY_MODES_PROGRESS_H
#define MAZEPLAY_MODES_PROGRESS_H

#include <mazeplay/modes/player.h>
#include <mazeplay/modes/texts.h>
#include <mazeplay/store/load.h>
#include <mazeplay/store/scores.h>

typedef struct {
    int stars; /* 0 if it has not been won */
    bool medal;
} LevelProgress;

/* store_scores for one of the player's own tables. For a folder of levels, even one that has moved,
 * it gives only runs on the boards that those levels have now. NULL is the built-in pack. */
bool scores_with_pack(Store *store, ScoreTable table, const Pack *pack, ScoreVisitor *visit,
                      void *context, Error *error);

/* One for each level. The caller frees them. */
LevelProgress *campaign_progress(PlayerContext *player, const Pack *pack, Error *error);
int total_stars(const Pack *pack, const LevelProgress *progress);
int total_medals(const Pack *pack, const LevelProgress *progress);
/* The index of a level, or pack->count if all are won. */
int first_unwon(const Pack *pack, const LevelProgress *progress);
/* In these three, `level` counts from 0, and pack->count stands for the endless maze. */
bool level_starts_chapter(const Pack *pack, int level);
bool level_is_open(const Pack *pack, const LevelProgress *progress, int level);
/* The first level whose win opens `level`. */
int level_opener(const Pack *pack, int level);

typedef struct {
    char text[400];
} Ending;
Ending campaign_ending(PlayerContext *player, const Pack *pack);

/* A saved game's title, and how far it has come. */
typedef struct {
    char text[300];
} SavedNote;
SavedNote saved_game_note(const SavedGame *game);

#define DAILY_NOTE "A maze, a puzzle and a descent, the same for everyone."
#define DESCENT_NOTE "Twelve depths, three lives and one torch: a run that you can lose."

/* What a title menu says. */
typedef struct {
    int saved_count; /* up to 2 */
    SavedGame latest;
    int stars, max_stars;
    SavedNote continue_note;
    char campaign_note[200];
    int streak;   /* the longer of the daily maze's and the daily puzzle's */
    int visitors; /* on a server, this player among them; else 0 */
} TitleInfo;
void title_info_load(PlayerContext *player, const Pack *pack, TitleInfo *info);

#endif
