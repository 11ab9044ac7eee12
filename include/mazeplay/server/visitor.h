/* The person at the other end of one SSH connection: who sshd says they are, and their account. */
#ifndef MAZEPLAY_SERVER_VISITOR_H
#define MAZEPLAY_SERVER_VISITOR_H

#include <mazeplay/modes/player.h>
#include <mazeplay/server.h>
#include <mazeplay/store/rooms.h>

typedef struct {
    const char *key;      /* the public key, which points into `auth`; NULL if there is none */
    char name[NAME_SIZE]; /* empty for a guest */
    char address[64];
    Text auth;     /* the contents of the file $SSH_USER_AUTH */
    Text settings; /* the player's saved settings */
    Store *store;  /* the server's database; the caller closes it */
    RoomDirectory rooms;
    Error notice; /* why nothing is being saved, or empty */
} Visitor;

/* Opens the database, puts this process under its resource limits, and signs the visitor in. Call
 * it before the process has a second thread. If the database does not open, the visitor is a guest
 * of an empty one in memory, unless `needs_database` makes that an error. The caller frees the
 * visitor, also after a failure. */
bool visitor_open(Visitor *visitor, const ServerConfig *config, bool needs_database, Error *error);
/* Opens `visitor->rooms`. */
void visitor_enter_rooms(Visitor *visitor, const ServerConfig *config);
/* Gives the visitor's key a name, and signs in under it. */
bool visitor_register(Visitor *visitor, const char *name, Error *error);
/* Gives `player` the visitor's name and store; call it again after visitor_register. A guest gets
 * a store in memory, and so cannot write to the server. */
bool visitor_set_player(const Visitor *visitor, PlayerContext *player, Error *error);
void visitor_free(Visitor *visitor);

#endif
