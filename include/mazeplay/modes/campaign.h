/* A player's way through a pack of levels: what is won, what is open, and what comes next.
 *
 * A win opens the next two levels of its road or side path, so there is always a choice, and no
 * single level can stop a player. It also opens the first two of a side path that begins there.
 *
 * A `level` is an index into the pack, and pack->count stands for the endless maze. */
#ifndef MAZEPLAY_MODES_CAMPAIGN_H
#define MAZEPLAY_MODES_CAMPAIGN_H

#include <mazeplay/modes/player.h>
#include <mazeplay/modes/texts.h>
#include <mazeplay/store/load.h>

typedef struct {
    int stars; /* 0 if it has not been won */
    bool medal;
} LevelProgress;

/* One for each level. The caller frees them. */
LevelProgress *campaign_progress(PlayerContext *player, const Pack *pack, Error *error);
int total_stars(const Pack *pack, const LevelProgress *progress);
int total_medals(const Pack *pack, const LevelProgress *progress);

bool level_starts_chapter(const Pack *pack, int level);
/* The endless maze counts as the road's end. */
bool level_is_on_road(const Pack *pack, int level);
bool level_is_open(const Pack *pack, const LevelProgress *progress, int level);
/* The level to win so that this one opens. */
int level_opener(const Pack *pack, int level);

/* The first level of the road that is not won, or else of a side path, or the endless maze. */
int suggested_level(const Pack *pack, const LevelProgress *progress);
/* What follows a win: the next on its road or path that is not won, or if all are, simply the next.
 * The road ends in the endless maze, and a side path leads back to the suggested level. */
int level_after(const Pack *pack, const LevelProgress *progress, int level);

typedef struct {
    const char *name;
    int won, count;
} SidePath;
/* The side path that begins with this level. */
SidePath side_path_from(const Pack *pack, const LevelProgress *progress, int first);

enum { MAX_OPENED_LEVELS = 32 };
typedef struct {
    int levels[MAX_OPENED_LEVELS];
    int count;
    Sentence text; /* empty if nothing has opened */
} OpenedLevels;
/* Marks a level as won, and returns what that has opened. */
OpenedLevels mark_level_won(const Pack *pack, LevelProgress *progress, int level,
                            LevelProgress result);

typedef struct {
    char text[400];
} Ending;
Ending campaign_ending(PlayerContext *player, const Pack *pack);

#endif
