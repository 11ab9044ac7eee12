/* The player's side of being watched. While the setting allows it and somebody is watching, the
 * recording of a game or a descent is written to a file as it grows. live_game.h has its form,
 * store/broadcasts.h the files, and viewer.h the other side.
 *
 * Nothing here can fail or wait. If the file cannot be written, the viewers see no game. */
#ifndef MAZEPLAY_MODES_BROADCAST_H
#define MAZEPLAY_MODES_BROADCAST_H

#include <mazeplay/modes/session.h>
#include <mazeplay/store/broadcasts.h>

/* How often a player who allows it looks for viewers. */
enum { BROADCAST_POLL_MS = 200 };

/* How far a session has got, as far as a viewer can tell. */
typedef struct {
    uint64_t attempt;
    size_t actions;
    int max_stars;
    uint32_t seconds;
    Outcome outcome;
    bool paused;
} BroadcastPosition;

/* Start one as {.session = session}. */
typedef struct {
    const Session *session;
    int viewers;
    char viewer_name[NAME_SIZE]; /* if there is one viewer, as is the next */
    int viewer_slot;
    int64_t counted_at;
    BroadcastFile *file; /* NULL while nothing is sent */
    BroadcastPosition sent;
    Text descent_actions; /* those that have been sent */
} Broadcast;

/* Whether this is a server, and the player's setting lets others watch. */
bool broadcast_is_allowed(const Broadcast *broadcast);
/* Counts the viewers if that is due, and sends them what is new. Call it after each frame or reply,
 * before a command that may replace the game, and every BROADCAST_POLL_MS while it is allowed. A
 * race is not sent, since it has spectators of its own. */
void broadcast_update(Broadcast *broadcast);
/* Who is watching: "bob", or "3 people". */
Sentence broadcast_viewers_text(const Broadcast *broadcast);
/* Sends the last moves, and removes the file. Call it before the session is closed. */
void broadcast_end(Broadcast *broadcast);

#endif
