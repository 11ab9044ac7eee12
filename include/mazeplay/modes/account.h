/* The person at the other end of one SSH connection, and what they can do with their account: take
 * a name, and link and remove keys. The commands and both front ends share this. */
#ifndef MAZEPLAY_MODES_ACCOUNT_H
#define MAZEPLAY_MODES_ACCOUNT_H

#include <mazeplay/modes/player.h>
#include <mazeplay/modes/texts.h>
#include <mazeplay/store/keys.h>
#include <mazeplay/store/roster.h>

struct Visitor {
    const char *key;      /* the public key, which points into `auth`; NULL if there is none */
    char name[NAME_SIZE]; /* empty for a guest */
    char address[64];
    Text auth;          /* the contents of the file $SSH_USER_AUTH */
    Text settings;      /* the player's saved settings */
    bool has_settings;  /* they have been read, and no front end has taken them yet */
    Store *store;       /* the server's database; the caller closes it */
    const char *folder; /* the server's */
    const Roster *roster;
    RoomDirectory rooms;
    int64_t arrived_at; /* by monotonic_ms */
    Error notice;       /* to tell them: why nothing is being saved, or what they have just done */
};

/* Looks up the key's player. Fails for one who is banned. */
bool visitor_sign_in(Visitor *visitor, Error *error);
/* Call it once the visitor is on the roster: a ban that came just before has not found them. */
bool visitor_still_admitted(const Visitor *visitor, Error *error);
/* Gives `player` the visitor's name, store and settings; call it again after a change of the
 * account. A guest gets a store in memory, and so cannot write to the server. */
bool visitor_set_player(Visitor *visitor, PlayerContext *player, Error *error);

/* `refusal` is NULL for a visitor who was let in. */
void visitor_log_arrival(const Visitor *visitor, const char *command, bool with_address,
                         const Error *refusal);
void visitor_log_departure(const Visitor *visitor);

/* These take the answer to a prompt, and a Visitor, whose notice then says what was done. The first
 * also gives a name to a key that has none. The last takes a new key's name or a code. */
bool account_take_name(void *visitor, const char *name, Error *error);
bool account_take_code(void *visitor, const char *code, Error *error);
bool account_take_name_or_code(void *visitor, const char *answer, Error *error);

bool account_make_code(Visitor *visitor, LinkCode *code, Error *error);
bool account_keys(const Visitor *visitor, KeyList *list, Error *error);
/* Ends the key's other sessions. If it is in use here, the caller must end this one. */
bool account_remove_key(Visitor *visitor, const PlayerKey *key, Error *error);
/* All that is known of a key, on one line. */
Sentence key_text(const PlayerKey *key);
/* What removing it would do. */
Sentence key_removal_text(const PlayerKey *key);

#define ACCOUNT_NOTE "Your name, and your SSH keys on other computers."
#define WELCOME_QUESTION                                                                           \
    "Pick a name for the score tables. Your SSH key will bring you back to it.\n\n"                \
    "Already a player on another computer? Get a link code there, in Club > Account, and type it " \
    "here."
#define NAME_QUESTION "Up to 16 letters of any script, digits, and _ - ."
#define CODE_QUESTION "Type the code that your other computer shows in Club > Account."
#define CODE_ADVICE                                                                                \
    "Connect from your other computer, and type this code in place of a name, or run the "         \
    "command link CODE. It lasts ten minutes and works once. Whoever has it can play as you."
#define NO_KEY_ADVICE                                                                              \
    "You came without an SSH key, so you are a guest. To have a name, make a key with "            \
    "ssh-keygen and connect again."

typedef enum { ACCOUNT_NAME, ACCOUNT_MAKE_CODE, ACCOUNT_TYPE_CODE, ACCOUNT_KEYS } AccountAction;
typedef struct {
    AccountAction action;
    const char *label, *note;
} AccountEntry;
/* The entries of the Account menu for a visitor who has a key. They end with a NULL label. */
const AccountEntry *account_entries(const Visitor *visitor);

#endif
