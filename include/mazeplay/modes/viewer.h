/* Watching another player: what they are doing, and their game as it goes on. A viewer follows one
 * process in the roster, and builds the game anew from its broadcast, so it can be drawn for any
 * terminal. It only reads, and so changes nothing of the viewer's own progress.
 *
 * A daily game is held back here, where it is known what the viewer has finished. */
#ifndef MAZEPLAY_MODES_VIEWER_H
#define MAZEPLAY_MODES_VIEWER_H

#include <mazeplay/modes/club.h>
#include <mazeplay/modes/live_game.h>
#include <mazeplay/store/broadcasts.h>

/* A player's move shows within this time and one frame. */
enum { VIEWER_POLL_MS = SESSION_POLL_MS };

typedef enum {
    VIEWER_WAITING, /* the player is in a game, which has not arrived yet */
    VIEWER_GAME,    /* `live` may be shown */
    VIEWER_BARRED,  /* the game is a daily that this viewer may not see */
    VIEWER_BETWEEN, /* the player is in a menu, the editor or a private room */
    VIEWER_RACE,    /* the player is in an open race, which can be spectated */
    VIEWER_OVER,    /* the player has left, or allows it no longer */
    VIEWER_REFUSED  /* the very first game was barred, or a broadcast could not be read */
} ViewerState;

/* Read any field; change it only through the functions below. */
struct Viewer {
    PlayerContext *player;
    RosterEntry watched;
    ViewerState state;
    Sentence note; /* says why there is no game to show, in every state but VIEWER_GAME */
    LiveGame live;

    /* What the latest viewer_update found, besides `live.news`. */
    BoardChange change;

    Activity activity_before; /* the viewer's own */
    Activity race;            /* the player's, in VIEWER_RACE */
    int spectated;            /* its `open_race` when spectating began */
    BroadcastFile *file;
    bool file_is_new; /* none of it has been read, and `live` is of the one before */
    bool judged;      /* the game in `live` has been compared with the dailies */
    Mode daily;       /* the mode whose daily it is, or MODE_FREE */
    int64_t daily_day;
    bool has_told;      /* there has been a state other than VIEWER_WAITING */
    bool hints_failed;  /* in this attempt */
    uint64_t attempt;   /* of the last game shown, as is the next */
    uint64_t board;     /* a hash of its code */
    int64_t checked_at; /* when the viewer's own result of the daily was last looked up */
    int64_t ended_at;   /* when the last file ended */
};

/* Whether that entry, of a list of who is on, says that this player may watch them. */
bool can_watch(const PlayerContext *player, const RosterEntry *person);
/* Follows the connection of that player that is most worth watching, and refuses one who does not
 * allow it. After a failure there is nothing to close. */
bool viewer_open(Viewer *viewer, PlayerContext *player, const char *name, Error *error);
void viewer_close(Viewer *viewer);

/* Takes in what is new, and is false if nothing is. It stops early at anything that should be told
 * apart from what follows, such as a win, so call it until it is false. A program can
 * play faster than it is watched, so a front end looks for keys after VIEWER_UPDATES calls. */
bool viewer_update(Viewer *viewer);
enum { VIEWER_UPDATES = 8 };

/* In VIEWER_RACE, spectates the player's race until they leave it. */
StartRequest viewer_race_request(Viewer *viewer);
bool viewer_has_left_race(const Viewer *viewer);
/* The same after an update, for the play loop of that race. False for NULL. */
bool viewer_check_race(Viewer *viewer);

static inline bool viewer_has_ended(const Viewer *viewer) {
    return viewer->state >= VIEWER_OVER;
}

static inline const char *viewer_name(const Viewer *viewer) {
    return viewer->watched.name;
}

/* The route that the player's hints show now, or NULL. */
const Route *viewer_hint(Viewer *viewer);
/* How the game stands, if that is more than that it goes on: a win, a catch or a pause. `star` is
 * the sign for one star, or NULL for words. */
Sentence viewer_outcome_text(const Viewer *viewer, const char *star);

#endif
