/* A visitor among the others on a server: what the roster says of them, and who else is on.
 * The functions that take a PlayerContext do nothing at home. */
#ifndef MAZEPLAY_MODES_CLUB_H
#define MAZEPLAY_MODES_CLUB_H

#include <mazeplay/modes/session.h>
#include <mazeplay/store/challenges.h>

#define CLUB_NOTE "Who is on, boards that others have made, the ladder, and your account."

struct Club {
    Roster roster;
    char *name;         /* where the visitor's name is kept, with room for NAME_SIZE bytes */
    Session *session;   /* the one that the activity tells of, or NULL */
    Challenge received; /* see challenge_received */
    /* For the front end: when the challenge that it has told of was sent, or 0, and whether it
     * named keys for the answer. */
    int64_t announced;
    bool announced_keys;
};

/* Puts the player on the roster, which must be open. `key` may be NULL. */
void club_enter(Club *club, PlayerContext *player, const char *key, char *name);
/* Brings the player's entry up to date with their name and settings. That is cheap, and a front end
 * does it before each wait. If NEWS_SIGNAL has come, it first reads the mail and looks for a
 * challenge. */
void club_refresh(PlayerContext *player, bool has_news);

/* Returns the activity that it replaces, for the caller to put back. */
Activity club_set_activity(const PlayerContext *player, Activity activity);
#define EDITING ((Activity){.kind = ACTIVITY_EDITOR, .text = "in the editor"})
/* Sets the activity to what the session is at now. */
void club_show_session(Session *session);

typedef struct {
    int number; /* of its room */
    int people;
    bool started;
} OpenRace;
enum { LISTED_RACES = 3 };

/* {0} is empty. */
typedef struct {
    int connections;
    int players, guests; /* a player with several connections counts once */
    RosterEntry *people; /* the busiest entry of each player */
    int count;
    size_t capacity;
    OpenRace races[LISTED_RACES]; /* those that have not started come first */
    int race_count;
} WhoIsOn;

typedef enum {
    WHO_NEWEST, /* only the latest to arrive, without the visitor; the newest first */
    WHO_ALL,    /* by name */
    WHO_EXACT   /* the same, and sure to be without killed processes; too slow for a live list */
} WhoScope;
enum { NEWEST_PEOPLE = 12 };
bool who_read(const Roster *roster, WhoScope scope, WhoIsOn *who, Error *error);
void who_free(WhoIsOn *who);
/* In a list by name, the index of the first person from that name on, or else of the last. */
int who_page_start(const WhoIsOn *who, const char *name);
/* Gives one player as who_read would. False if they are not on. */
bool who_find(const Roster *roster, int64_t player, RosterEntry *person);
StartRequest open_race_request(const PlayerContext *player, int number);

/* What a person is doing, and whether as a program. */
Sentence person_text(const RosterEntry *person);
#define WATCHABLE_WORDS ", and can be watched"
/* "2 waiting". */
Label open_race_text(const OpenRace *race);
/* "5 playing now". */
Label who_count_text(const WhoIsOn *who);
/* The same with how many of them are guests, as a sentence. */
Sentence who_summary(const WhoIsOn *who);
/* All of it as lines of text. */
void who_describe(const WhoIsOn *who, Text *text);

#endif
