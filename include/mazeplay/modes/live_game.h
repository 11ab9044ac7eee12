/* The text of a broadcast, and the game that a viewer builds from it.
 *
 * The text is one attempt. It begins with all that has been played so far, in the form of a replay,
 * and then grows by lines:
 *
 *     game ATTEMPT SCENERY TITLE       or    descent ATTEMPT mazeplay descent 1 ...
 *     mazeplay replay 2 ... end              deeds NNE
 *     moves 210N 95E
 *     time 4100 running
 *
 * `deeds` adds a descent's next actions. ATTEMPT is a number that stays the same if the same
 * attempt has to be sent anew. Only processes of one server read this, and it is never kept, so it
 * has no version. */
#ifndef MAZEPLAY_MODES_LIVE_GAME_H
#define MAZEPLAY_MODES_LIVE_GAME_H

#include <mazeplay/modes/descent.h>

/* What the lines have done since the caller last cleared this. */
typedef struct {
    size_t action_count;
    char actions[32]; /* the codes of the first of them, as in a journal */
    Events events;
    DescentEvents descent_events;
    BoonId tool; /* the last one used, with USED_TOOL */
} LiveNews;

/* {0} is ready for the first line. Read any field. */
typedef struct {
    uint64_t attempt;
    Game *game;      /* NULL in a descent, and until the replay is whole */
    Descent descent; /* its `game` is NULL unless this is one */
    Sentence title;
    Scenery scenery;
    bool paused;
    Text replay; /* its lines so far */
    bool begun;  /* the first line has been read */
    LiveNews news;
} LiveGame;

/* Takes the next line, without its end, and may change it. After a failure the game can only be
 * freed. */
bool live_game_apply(LiveGame *live, char *line, const Observer *observer, Error *error);
/* Its `game` is NULL until there is one to show. */
BoardView live_game_view(const LiveGame *live);
void live_game_free(LiveGame *live);

static inline const Descent *live_descent(const LiveGame *live) {
    return live->descent.game ? &live->descent : NULL;
}

#endif
