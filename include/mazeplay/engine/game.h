/* One attempt at a board: its actions, undo, fog, hints and stars. Nothing here touches a terminal,
 * a clock or a disk: a game is a board and a list of timed actions, and is the same whenever that
 * list is played again. */
#ifndef MAZEPLAY_ENGINE_GAME_H
#define MAZEPLAY_ENGINE_GAME_H

#include <mazeplay/engine/rules/draft.h>

typedef enum { HINT_OFF, HINT_STEP, HINT_JUNCTIONS, HINT_ROUTE, HINT_MODES } HintMode;

/* An action's code is a letter of DIRECTION_LETTERS for a move, the same letter of CHAINED_LETTERS
 * for a move that one undo takes back with the one before, or one of the others. */
#define CHAINED_LETTERS "neswud,"
#define HINT_LETTERS "-?!*"
enum { ACTION_UNDO = 'z', ACTION_FLAG = 'f' };

typedef struct {
    uint32_t time; /* milliseconds of play before it */
    char code;
} Action;

/* The Direction of a move; -1 for any other action. */
int action_direction(Action action);

typedef struct {
    Action *actions;
    size_t count, capacity;
} Journal;

/* Where a run is shown again, a longer think is cut short. */
enum { MAX_REPLAY_WAIT_MS = 1500 };

bool journal_add(Journal *journal, Action action, Error *error);
void journal_free(Journal *journal);

/* The keys or clicks that its moves took: a run along a corridor is one. */
int64_t journal_count_keys(const Journal *journal);
/* Whether that many keys in that time are more than any hand could press. */
bool is_superhuman_pace(int64_t keys, int64_t time);

/* What the player knows of a cell. */
enum {
    NOTE_VISITED = 1,
    NOTE_FLAG = 2,
    NOTE_SEEN = 4,
    NOTE_IN_SIGHT = 8,
    /* The rest are for whoever meddles to set. */
    NOTE_PIECE_SHOWN = 16,  /* its piece shows, though its walls may not */
    NOTE_EMPTY_BRANCH = 32, /* it is in a dead end that is known to hold nothing */
    NOTE_CHALKED = 64,      /* and is marked so */
};

/* A move that undo can take back. */
typedef struct {
    Position before;
    uint32_t clock_before; /* what the time limit had used up on arriving there */
    uint8_t direction;
    bool chained, first_visit;
} PastMove;

/* Read any field; change it only through the functions below. */
typedef struct {
    Board board;
    uint32_t time_limit;

    Journal journal;
    Position now;
    Events events;     /* of the actions since a caller last cleared this */
    PastMove *history; /* now.steps entries */
    size_t history_capacity;
    uint8_t *notes;      /* per cell */
    uint8_t *remembered; /* per cell under fog: its byte when it was last seen */
    int light;           /* the steps that a torch lights; 0 if sight is along the corridors */
    bool displaced;      /* `now` is not where the last move led */
    uint32_t time, refunded, clock_on_arrival;
    uint32_t undone; /* steps taken back */
    bool started;
    bool by_program; /* for whoever plays it to set; a recording keeps it */
    HintMode hint, strongest_hint;
    uint32_t hinted_steps;
    bool hint_expires; /* for whoever plays it to set: hints go off after the next step */

    Route plan; /* the best way on, next move last */
    bool plan_known;
    bool plan_gave_up;      /* `plan` is empty, though there may be a way */
    bool quick_search_done; /* game_is_hopeless has searched from here */
} Game;

/* Takes the maze and the pieces out of the draft, and deals unless they were placed. What is dealt
 * can be won. It plans nothing more than dealing needs. The caller frees the board, also after a
 * failure. */
bool board_make(Board *board, Draft *draft, const Observer *observer, Error *error);

/* The name that its board would have, with no deal where that can be helped. It uses the draft up.
 */
bool draft_name(Draft *draft, Code *name, Error *error);

/* Makes the board, as board_make does, and finds its par. A game that was dealt can be won. */
Game *game_make(Draft *draft, const Observer *observer, Error *error);
/* The same for a game's code. `rules` are for a code that has none. */
Game *game_new(const char *code, const Rules *rules, const Observer *observer, Error *error);

void game_restart(Game *game);
/* Restarts the game and hands over the journal that it had. The caller frees it. */
Journal game_take_journal(Game *game);
void game_free(Game *game);

/* An action that changes nothing, such as a bump, is left out of the journal. These return false
 * only when memory runs out. */
bool game_act(Game *game, Action action, Error *error);
/* Along the corridor to the next choice, at the game's present time. */
bool game_run(Game *game, Direction direction, Error *error);
/* To a cell in sight or already visited, over such cells only. */
bool game_walk_to(Game *game, Cell target, Error *error);

/* Either of the last two, to be taken a step at a time for as long as it goes on. */
typedef struct {
    Route route; /* empty for a run */
    Direction direction;
    Cell origin;
    uint32_t taken;
    bool active;
    bool undo_by_step; /* for the caller to set: one undo takes back one step */
} AutoWalk;

AutoWalk auto_walk_along(const Game *game, Direction way);
/* The caller frees the trek, also after a failure. */
bool auto_walk_to(const Game *game, Cell target, AutoWalk *walk, Error *error);
bool auto_walk_step(Game *game, AutoWalk *walk, Error *error);
void auto_walk_free(AutoWalk *walk);

static inline bool game_has_visited(const Game *game, Cell cell) {
    return game->notes[cell] & NOTE_VISITED;
}

/* What the player knows: under fog, of the cells that have been seen and that are in sight. */
bool game_knows(const Game *game, Cell cell);
bool game_sees(const Game *game, Cell cell);
/* The NOTE_SEEN and NOTE_IN_SIGHT that a cell has under fog, or would have were there any. */
unsigned game_sight(const Game *game, Cell cell);
/* Where a move from any cell would end, were no hunter about; NO_CELL if it is blocked. */
Cell game_landing(const Game *game, Cell from, Direction direction, Events *events);
/* Where a piece shows; NO_CELL if it is gone, or hidden. */
Cell game_locate(const Game *game, const Piece *piece);

/* Appends the path of the steps that stand, a cell at a time. */
bool game_expand_route(const Game *game, Route *path, Error *error);

/* Whether the player has done more than to look at hints. */
bool game_has_begun(const Game *game);

/* Without this the clock starts with the first move. */
void game_start_clock(Game *game);
/* Time never goes back, and stands still once the game has ended. */
void game_set_time(Game *game, uint32_t time);
uint32_t game_time_left(const Game *game);

/* The best moves from here, the next one last, at least as far as the next key or gem. Empty if
 * the game can no longer be won, or if `plan_gave_up`. NULL on failure. */
const Route *game_hint(Game *game, const Observer *observer, Error *error);

/* Whether a puzzle can no longer be won. It asks only a quick search, and false may mean that this
 * cannot tell. It is no hint. */
bool game_is_hopeless(Game *game);

uint32_t game_steps_for_stars(const Game *game, int stars);
enum { MAX_STARS = 3 };
/* The most stars that the hints used so far leave. */
int game_max_stars(const Game *game);
/* Lowers that to `ceiling`, for hints that were seen in another attempt. They go at the front of
 * the journal, so that the run shows them wherever it is played again. */
bool game_carry_hints(Game *game, int ceiling, Error *error);
int game_stars(const Game *game);

#endif
