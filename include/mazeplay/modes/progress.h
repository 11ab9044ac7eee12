/* How far a player has come, as every front end tells it. */
#ifndef MAZEPLAY_MODES_PROGRESS_H
#define MAZEPLAY_MODES_PROGRESS_H

#include <mazeplay/modes/game.h>

typedef struct {
    int stars; /* 0 if it has not been won */
    bool medal;
} LevelProgress;

/* store_scores for a table of the player's own. Of a folder's levels it gives only runs on the
 * boards that they have now, also from before the folder was moved. NULL is the built-in pack. */
bool scores_with_pack(Store *store, ScoreTable table, const Pack *pack, ScoreVisitor *visit,
                      void *context, Error *error);

/* One for each level. The caller frees them. */
LevelProgress *campaign_progress(PlayerContext *player, const Pack *pack, Error *error);
int total_stars(const Pack *pack, const LevelProgress *progress);
int total_medals(const Pack *pack, const LevelProgress *progress);
int first_unwon(const Pack *pack, const LevelProgress *progress);
/* `level` counts from 0, and pack->count stands for the endless maze. */
bool level_starts_chapter(const Pack *pack, int level);
bool level_is_open(const Pack *pack, const LevelProgress *progress, int level);
/* The first level whose win opens it. */
int level_opener(const Pack *pack, int level);

typedef struct {
    char text[400];
} Ending;
Ending campaign_ending(PlayerContext *player, const Pack *pack);

/* Its title, and how far it has come. */
typedef struct {
    char text[300];
} SavedNote;
SavedNote saved_game_note(const SavedGame *game);

typedef struct {
    int streak;
    char note[200];
} DailyStatus;

#define DESCENT_NOTE "Twelve depths, three lives and one torch: a run that you can lose."

/* What a title menu says. */
typedef struct {
    int saved_count; /* up to 2 */
    SavedGame latest;
    int stars, max_stars;
    SavedNote continue_note;
    char campaign_note[200];
    DailyStatus daily, puzzle;
    int visitors; /* on a server, this player among them; else 0 */
} TitleInfo;
void title_info_load(PlayerContext *player, const Pack *pack, TitleInfo *info);

/* A longer code gives way to the name of its drawn maze, which plays on this machine too. */
enum { LONGEST_SHOWN_CODE = 4000 };
/* The code that plays a score's game again. The caller frees it. Past `longest` bytes, or where a
 * server has let the run go, a drawn maze has its name instead. */
char *score_code(Store *store, const Score *score, size_t longest, Error *error);
/* The score tables as text. Either store may be NULL, and so may the pack. For a window, headings
 * start with "#" and each title is cut to fit; with 0 columns it is for print. */
bool scores_describe(Store *store, Store *shared, const Pack *pack, int window, Text *text,
                     Error *error);

#endif
