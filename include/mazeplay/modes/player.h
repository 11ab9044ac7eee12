/* Who is playing, where their games are kept, and what a server lets them do. */
#ifndef MAZEPLAY_MODES_PLAYER_H
#define MAZEPLAY_MODES_PLAYER_H

#include <mazeplay/engine/rules/draft.h>
#include <mazeplay/store.h>
#include <mazeplay/store/rooms.h>

#include <time.h>

/* The latest piece of long work. */
typedef struct {
    Observer observer;
    int64_t began;
    clock_t processor_began;
    bool over_budget;
} LongWork;

typedef struct {
    Store *store;         /* the player's own games and progress */
    Store *shared;        /* a server's tables; NULL on the player's own machine */
    RoomDirectory *rooms; /* and its rooms */
    const char *name;     /* on a server */
    bool guest;           /* on a server, with no name: nothing is kept */
    bool program;

    /* The front end. Either function may be NULL. */
    void *front_end;
    /* Called once work has taken PROGRESS_AFTER_MS; false stops it. */
    bool (*show_progress)(void *front, uint64_t done, uint64_t total);
    /* Something went wrong, and the game goes on. */
    void (*notify)(void *front, const char *text);

    LongWork work;
} PlayerContext;

void player_notify(const PlayerContext *player, const char *format, ...) PRINTF_LIKE(2);

/* For one piece of long work. On a server it has a budget of time and memory. The second shows
 * progress at once, for work that has been going on already. */
const Observer *player_begin_work(PlayerContext *player);
const Observer *player_resume_work(PlayerContext *player);
/* `error`, unless the work was stopped for taking too long. */
const Error *player_work_error(PlayerContext *player, const Error *error);

bool hosted_size_allowed(const Draft *draft, Error *error);
/* These two refuse only on a server. */
bool player_allows_maze(const PlayerContext *player, const Draft *draft, Error *error);
bool player_allows_action(const PlayerContext *player, const Board *board, size_t actions_so_far,
                          Error *error);

/* What becomes of a game that is left now, in a sentence. */
const char *player_save_note(const PlayerContext *player);

/* draft_parse, which also knows the name of a drawn maze that this store holds a run of. `store`
 * may be NULL. */
bool draft_look_up(Store *store, const char *code, Draft *draft, Error *error);
bool is_drawn_name(const char *code);

#endif
