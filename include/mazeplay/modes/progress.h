/* How far a player has come: stars, streaks and saved games, for the menus of every front end. */
#ifndef MAZEPLAY_MODES_PROGRESS_H
#define MAZEPLAY_MODES_PROGRESS_H

#include <mazeplay/modes/campaign.h>
#include <mazeplay/modes/texts.h>
#include <mazeplay/store/load.h>
#include <mazeplay/store/scores.h>

/* store_scores for one of the player's own tables. For a folder of levels, even one that has moved,
 * it gives only runs on the boards that those levels have now. NULL is the built-in pack. */
bool scores_with_pack(Store *store, ScoreTable table, const Pack *pack, ScoreVisitor *visit,
                      void *context, Error *error);

/* What to call a saved game. A level goes by its name alone. */
Sentence saved_game_title(const SavedGame *game);
/* That title, and how far the game has come. */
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
    int streak; /* the longer of the daily maze's and the daily puzzle's */
} TitleInfo;
void title_info_load(PlayerContext *player, const Pack *pack, TitleInfo *info);

#endif
