/* The session interface: what a player is in the middle of, whatever the mode.
 *
 * A mode is a SessionType, which is a table of functions, and a struct that begins with a Session.
 * There are three: game.h (free play, the campaign and the dailies), descent.h and race.h. A
 * session has no terminal. Each front end has one play loop, which passes it commands and the time,
 * and shows what comes back: ui/screens/play.c and ui/text/play.c.
 *
 * `now` is in milliseconds of any clock that does not go back. The front end chooses the clock, so
 * that it can leave out the time for which the process was suspended. */
#ifndef MAZEPLAY_MODES_SESSION_H
#define MAZEPLAY_MODES_SESSION_H

#include <mazeplay/engine/descent/boons.h>
#include <mazeplay/engine/race/room.h>
#include <mazeplay/modes/player.h>
#include <mazeplay/modes/texts.h>
#include <mazeplay/store/clock.h>
#include <mazeplay/store/load.h>
#include <mazeplay/store/roster.h>

typedef struct {
    enum {
        ANY_DESCENT, /* the latest unfinished one, or else a new one */
        NEW_DESCENT,
        SEEDED_DESCENT,
        DAILY_DESCENT
    } kind;
    int grade; /* 0 means grade 1 with a seed, and otherwise the hardest that is open */
    uint64_t seed;
} DescentRequest;

typedef struct {
    char room[ROOM_NAME_SIZE]; /* empty for the next public race, and at home */
    bool spectating;
    bool ready;    /* for the first race of a private room, without being asked */
    int open_race; /* 1 + the number of the public room to try first, or 0 */
    /* These two count only if this player opens the room. */
    RaceSettings settings;
    char *code; /* the game of CUSTOM_TRACK, or NULL */
} RaceRequest;

typedef struct Viewer Viewer;

/* What to play. Whatever it points to must outlive the session. */
typedef struct {
    enum {
        START_GAME,
        START_DRAFT,
        START_CAMPAIGN,
        START_DAILY,
        START_PUZZLE,
        START_SAVED,
        START_DESCENT,
        START_RACE
    } kind;

    /* START_DRAFT */
    bool any_seed; /* if a recipe's maze does not suit the rules, the next seeds are tried */
    Draft *draft;  /* with START_GAME, what the game was made from; may then be NULL */

    /* START_GAME */
    Game *game;               /* the session takes it over */
    const Journal *ghost_run; /* a run to race against; NULL for the best one, if there is any */
    const Level *level;       /* what the game was dealt from; may be NULL */

    /* START_CAMPAIGN */
    const Pack *pack;
    int level_number;           /* from 1; 0 for the suggested one */
    const Algorithm *algorithm; /* in place of each level's own; may be NULL */

    int64_t day; /* START_DAILY and START_PUZZLE: a past day, counted from 1970-01-01; 0 is today */

    const SavedGame *saved; /* START_SAVED: a game or a descent */
    DescentRequest descent; /* START_DESCENT */
    RaceRequest race;       /* START_RACE */
    Viewer *viewer;         /* a spectator who follows a player, and leaves when they do; or NULL */
} StartRequest;

/* Those up to DO_UNDO move the player. A mode refuses any that it lacks, with the reason. */
typedef enum {
    DO_MOVE,    /* one step in `direction` */
    DO_RUN,     /* along the corridor in `direction`, to the next choice */
    DO_WALK_TO, /* to `cell`, over known ground */
    DO_REDO,
    DO_UNDO,
    DO_FLAG,
    DO_HINT,      /* switches to the mode `hint`; with `once`, for one step */
    DO_RESTART,   /* the same board from its start */
    DO_NEW_MAZE,  /* another board of the same kind */
    DO_NEXT,      /* whatever follows a win, a lost life or a race; or the level `number` */
    DO_GIVE_UP,   /* ends a descent, or the player's part in a race */
    DO_USE_TOOL,  /* `boon`, aimed in `direction` if it needs that */
    DO_TAKE_BOON, /* place `number` of the offer, or `boon` if that is 0; `rich` picks the stairs */
    DO_READY,     /* for the next race */
    DO_START,     /* starts a race with those who are ready */
    DO_SAY,       /* phrase `number`, from 1, to the room */
    DO_LEAVE,     /* the player is about to leave by choice, as against a lost connection */
} CommandKind;

typedef struct {
    CommandKind kind;
    Direction direction;
    Cell cell;
    HintMode hint;
    bool once, rich;
    int number;
    BoonId boon;
} Command;

/* A board as it is to be shown. Painters and sentences take this, and a replay makes its own. */
typedef struct {
    Game *game; /* NULL if the player has none, as in a lobby */
    Sentence title;
    const char *level_name; /* in the campaign, and otherwise NULL */
    int level_number;       /* of that level, from 1 */
    Scenery scenery;
    const Ghost *ghost; /* may be NULL */
    const char *idea;   /* of a designed board; NULL or empty if there is none */
    int torch_steps;    /* the steps for which a descent's torch has oil; 0 if there is no torch */
    bool untimed;       /* no clock is shown */
    bool has_undo;
} BoardView;

static inline bool has_idea(const BoardView *board) {
    return board->idea && *board->idea;
}

typedef enum { SAME_ATTEMPT, NEW_ATTEMPT, NEW_MAZE } BoardChange;

typedef struct SessionType SessionType;

typedef struct {
    const SessionType *type;
    PlayerContext *player;
    Activity activity_before; /* what a server's roster says again once the session is closed */
    uint64_t attempt;         /* changes with each command that begins another attempt or maze */

    /* What the latest session_act or session_tick did. */
    Events events;
    BoardChange change;
    Sentence message; /* empty if nothing needs saying */
} Session;

typedef enum { SESSION_GAME, SESSION_DESCENT, SESSION_RACE } SessionKind;

/* What a mode implements. The functions of the same names below say what each does. */
struct SessionType {
    SessionKind kind;
    size_t size; /* of the mode's struct, which `open` gets zeroed but for its Session */
    bool (*open)(Session *session, const StartRequest *start, Error *error);
    void (*close)(Session *session); /* is called after a failed `open` too */
    bool (*act)(Session *session, Command command, int64_t now, Error *error);
    BoardView (*describe)(const Session *session);

    /* Any of the rest may be NULL. */
    bool (*tick)(Session *session, int64_t now, Error *error);
    int64_t (*wait)(const Session *session, int64_t now);
    void (*pause)(Session *session, bool paused, int64_t now);
    void (*save)(Session *session);
    bool (*hint)(Session *session, const Route **route, Error *error);
    /* Appends the run to `text`, and gives the stem of a file name for it. */
    bool (*write_run)(const Session *session, Text *text, Sentence *name, Error *error);

    /* For a mode that other processes take part in, which needs both. A front end calls both at
     * least every SESSION_POLL_MS. `send` passes on what the player has done, and belongs after the
     * frame that shows it. If `has_changed` is true, session_tick must come before any
     * other call. */
    void (*send)(Session *session);
    bool (*has_changed)(Session *session);
};

/* A rival's move shows within this time and one frame. */
enum { SESSION_POLL_MS = 60 };

/* Chooses the mode by the request. NULL on failure. */
Session *session_open(PlayerContext *player, const StartRequest *start, Error *error);
/* Saves what is unfinished, and frees the session. Takes NULL too. */
void session_close(Session *session);

/* After a refusal or a failure, play goes on. A win is scored at once. */
bool session_act(Session *session, Command command, int64_t now, Error *error);
/* Lets the time pass, and does whatever is due. A failure ends the session. */
bool session_tick(Session *session, int64_t now, Error *error);
/* The milliseconds until a tick has something to do, or NEVER. */
int64_t session_wait(const Session *session, int64_t now);
/* Stops or starts the clock, where it is the player's own. Each board begins paused, and a command
 * ends a pause. */
void session_pause(Session *session, bool paused, int64_t now);
/* Saves now, without waiting for that to be due. */
void session_save(Session *session);

BoardView session_describe(const Session *session);
/* The route that the hints show now, as game_hint gives it, or NULL if they are off. */
bool session_hint(Session *session, const Route **route, Error *error);
/* Writes a finished run to a replay file in the player's data folder. */
bool session_export(const Session *session, char path[PATH_SIZE], Error *error);

#endif
