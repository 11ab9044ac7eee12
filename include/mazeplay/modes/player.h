/* Who is playing, where their games are kept, and what a server lets them do. */
#ifndef MAZEPLAY_MODES_PLAYER_H
#define MAZEPLAY_MODES_PLAYER_H

#include <mazeplay/engine/rules/draft.h>
#include <mazeplay/store.h>
#include <mazeplay/store/broadcasts.h>
#include <mazeplay/store/rooms.h>
#include <mazeplay/store/settings.h>

#include <time.h>

/* The latest piece of long work. */
typedef struct {
    Observer observer;
    int64_t began;
    clock_t processor_began;
    bool over_budget;
} LongWork;

typedef struct Club Club;
typedef struct Visitor Visitor;

typedef struct {
    Store *store;                   /* the player's own games and progress */
    Store *shared;                  /* a server's tables; NULL on the player's own machine */
    RoomDirectory *rooms;           /* a server's race rooms; NULL at home */
    Club *club;                     /* a server's other visitors; NULL at home */
    BroadcastDirectory *broadcasts; /* a server's games that are being watched; NULL at home */
    Visitor *visitor;               /* their key and account on a server; NULL at home */
    const char *name;               /* NULL at home */
    Settings *settings;             /* in lines of text at home, the defaults */
    bool guest;                     /* on a server, with no name: nothing is kept */
    bool program;                   /* the commands come from a program, through JSON */

    /* The front end. Either function may be NULL. */
    void *front_end;
    /* Called once work has taken PROGRESS_AFTER_MS; false stops it. */
    bool (*show_progress)(void *front_end, uint64_t done, uint64_t total);
    /* Tells the player of a problem that does not stop the game. */
    void (*notify)(void *front_end, const char *text);

    LongWork work;
} PlayerContext;

void player_notify(const PlayerContext *player, const char *format, ...) PRINTF_LIKE(2);

/* The observer for one piece of long work, such as dealing. It shows progress, lets the player stop
 * the work, and on a server enforces a budget of time and memory. The second shows progress at
 * once, for work that has been going on already. */
const Observer *player_begin_work(PlayerContext *player);
const Observer *player_resume_work(PlayerContext *player);
/* The error to show for failed work: `error`, or one that names the server's time limit. */
const Error *player_work_error(PlayerContext *player, const Error *error);

bool hosted_size_allowed(const Draft *draft, Error *error);
/* These two refuse only on a server. */
bool player_allows_maze(const PlayerContext *player, const Draft *draft, Error *error);
bool player_allows_action(const PlayerContext *player, const Board *board, size_t actions_so_far,
                          Error *error);

/* What becomes of a game that is left now, in a sentence. */
const char *player_save_note(const PlayerContext *player);
/* To the settings file at home, and to the database on a server. A failure is a notice. */
void player_save_settings(const PlayerContext *player, const Settings *settings);

/* draft_parse, which also knows the name of a drawn maze that this store holds a run of. `store`
 * may be NULL. */
bool draft_look_up(Store *store, const char *code, Draft *draft, Error *error);
bool is_drawn_name(const char *code);

#endif
