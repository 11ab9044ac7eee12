/* One attempt at a board: its actions, undo, fog, hints and stars. Nothing here touches a terminal,
 * a clock or a disk.
 *
 * A game is a board and a list of timed actions, its journal. Playing that list again always gives
 * the same game, and that is how saves, replays, ghosts and the checking of scores work. Undo is an
 * action too, so the journal only grows and undone steps can count against the stars. Undo pops a
 * stack and does not replay the journal, so that a key costs the same in any maze. Redo is no
 * action: the journal gets the moves that it makes again. */
#ifndef MAZEPLAY_ENGINE_GAME_H
#define MAZEPLAY_ENGINE_GAME_H

#include <mazeplay/engine/rules/draft.h>

typedef enum { HINT_OFF, HINT_STEP, HINT_JUNCTIONS, HINT_ROUTE, HINT_MODES } HintMode;

/* The code of an action is one character. A move is a letter of DIRECTION_LETTERS, or of
 * CHAINED_LETTERS if one undo takes it back together with the move before. A letter of HINT_LETTERS
 * selects that HintMode. */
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

/* A replay shortens any longer pause to this. */
enum { MAX_REPLAY_WAIT_MS = 1500 };

bool journal_add(Journal *journal, Action action, Error *error);
void journal_free(Journal *journal);

/* How many keys or clicks the moves took. A chain of moves counts as one. */
int64_t journal_count_keys(const Journal *journal);
/* Whether that many keys in that time are more than any hand could press. */
bool is_superhuman_pace(int64_t keys, int64_t time);

/* What the player knows of a cell. */
enum {
    NOTE_VISITED = 1,
    NOTE_FLAG = 2,
    NOTE_SEEN = 4,
    NOTE_IN_SIGHT = 8,
    /* This module only reads the rest. A descent sets them. */
    NOTE_PIECE_SHOWN = 16,  /* its piece shows, though its walls may not */
    NOTE_EMPTY_BRANCH = 32, /* it is in a dead end that is known to hold nothing */
    NOTE_CHALKED = 64,      /* the player's chalk marks such a dead end */
};

/* A move that undo can take back. */
typedef struct {
    Position before;
    uint32_t clock_before; /* Game.clock_on_arrival at `before` */
    uint8_t direction;
    bool chained, first_visit;
} PastMove;

/* Read any field; change it only through the functions below. */
typedef struct {
    Board board;
    uint32_t time_limit; /* in milliseconds; 0 for none */

    Journal journal;
    Position now;
    Events events;     /* of the actions since a caller last cleared this */
    PastMove *history; /* now.steps entries, and after them `redoable` moves that were undone */
    uint32_t redoable;
    size_t history_capacity;
    uint8_t *notes;      /* per cell: NOTE_ bits */
    uint8_t *remembered; /* only under fog; per cell: its walls when it was last seen */
    int light;           /* the steps that a torch lights; 0 if sight is along the corridors */
    bool displaced;      /* game_set_position has moved the player since the last move */
    uint32_t time;       /* milliseconds of play */
    uint32_t refunded;   /* how much of that undo has given back to the time limit */
    uint32_t clock_on_arrival; /* time - refunded, when the player reached `now` */
    uint32_t undone;           /* steps taken back */
    bool started;              /* the clock is running */
    bool by_program;           /* set by the caller: a program is playing. A recording keeps it */
    HintMode hint, strongest_hint;
    uint32_t hinted_steps;
    bool hint_expires; /* set by the caller: hints go off after the next step */

    Route plan; /* the cached best route from `now`, with the next move last */
    bool plan_known;
    bool plan_gave_up;      /* `plan` is empty, though there may be a way */
    bool quick_search_done; /* game_is_hopeless has searched from here */
    bool earlier_search_done,
        was_hopeless;   /* the same for game_should_warn_hopeless, and its result */
    bool hopeless_told; /* what game_should_warn_hopeless last returned */
} Game;

/* Moves the maze and the pieces out of the draft into a board, and deals the pieces unless they
 * were placed. A dealt board can be won. It finds par only if dealing does so anyway. A draft's
 * claimed code is kept only if that code gives this very board; any other board from a file gets a
 * packed code. The caller frees the board, also after a failure. */
bool board_make(Board *board, Draft *draft, const Observer *observer, Error *error);

/* Finds the name that the draft's board would have, and avoids dealing if it can. Afterwards the
 * draft can only be freed. */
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
/* Makes again the move, or the whole chain of moves, that was undone last. Any move but that one
 * leaves nothing to redo. All steps get the game's present time. */
bool game_redo(Game *game, Error *error);
/* Moves along the corridor up to the next choice. All steps get the game's present time. */
bool game_run(Game *game, Direction direction, Error *error);
/* Walks to a cell that is in sight or was visited, over such cells only. */
bool game_walk_to(Game *game, Cell target, Error *error);

/* game_run or game_walk_to, one step at a time, so that a screen can animate it. Call
 * auto_walk_step while `active` is set. */
typedef struct {
    Route route; /* empty for a run along a corridor */
    Direction direction;
    Cell origin;
    uint32_t taken; /* steps so far */
    bool active;
    bool undo_by_step; /* set by the caller: undo takes back one step, and not the whole walk */
} AutoWalk;

AutoWalk auto_walk_along(const Game *game, Direction way);
/* The caller frees the walk, also after a failure. */
bool auto_walk_to(const Game *game, Cell target, AutoWalk *walk, Error *error);
bool auto_walk_step(Game *game, AutoWalk *walk, Error *error);
void auto_walk_free(AutoWalk *walk);

/* The name of a move from the player's cell. */
static inline const char *game_way_name(const Game *game, Direction direction) {
    return maze_way_name(&game->board.maze, game->now.player, direction);
}

static inline bool game_has_visited(const Game *game, Cell cell) {
    return game->notes[cell] & NOTE_VISITED;
}

/* Whether a cell has been seen, and whether it is in sight now. Without fog both are always
 * true. */
bool game_knows(const Game *game, Cell cell);
bool game_sees(const Game *game, Cell cell);
/* The NOTE_SEEN and NOTE_IN_SIGHT bits of a cell. Without fog they are worked out as if there were
 * fog. */
unsigned game_sight(const Game *game, Cell cell);
/* Where a move from any cell would end, ignoring the hunter; NO_CELL if it is blocked. */
Cell game_landing(const Game *game, Cell from, Direction direction, Events *events);
/* Where a piece shows; NO_CELL if it is gone, or hidden. */
Cell game_locate(const Game *game, const Piece *piece);

/* Appends the path that the player took, without undone steps, one cell at a time. */
bool game_expand_route(const Game *game, Route *path, Error *error);

/* Whether the player has done more than to look at hints. */
bool game_has_begun(const Game *game);

/* Without this the clock starts with the first move. */
void game_start_clock(Game *game);
/* Time never goes back, and stands still once the game has ended. */
void game_set_time(Game *game, uint32_t time);
uint32_t game_time_left(const Game *game);

/* The best moves from here, the next one last, at least as far as the next key or gem. The route is
 * kept while the player follows it. It is empty if the game can no longer be won, or if
 * `plan_gave_up`. NULL on failure. */
const Route *game_hint(Game *game, const Observer *observer, Error *error);

/* Whether a puzzle can no longer be won. It runs only a quick search, so false may mean unknown.
 * This does not count as a hint. */
bool game_is_hopeless(Game *game);
/* Whether to tell the player so without being asked. Telling at once would give the trap away, so
 * this waits until PATIENCE_MOVES more have been made, or no move is left. It then stays true until
 * undo reaches a position that can be won, since a warning that went away sooner would say that the
 * mistake is undone. */
enum { PATIENCE_MOVES = 8 };
bool game_should_warn_hopeless(Game *game);
/* Whether every move is blocked, and so is waiting. */
bool game_is_walled_in(const Game *game);

/* In a puzzle that is all in sight, trying a move shows nothing that thought could not, so undone
 * steps are free there. Under fog they would be free scouting. */
bool game_undo_is_free(const Game *game);
/* The steps that count against the stars. */
uint32_t game_counted_steps(const Game *game);
uint32_t game_steps_for_stars(const Game *game, int stars);
enum { MAX_STARS = 3 };
/* The most stars that can still be earned after the hints used so far. */
int game_max_stars(const Game *game);
/* Whether hints are off now, but were used in an earlier attempt. To ask again then leaves one
 * star. Otherwise each restart would give ten more steps of help for the star that was paid. */
bool game_was_hinted_before(const Game *game);
/* How many of those stars it would cost to take the next step with hints in this mode. */
int game_hint_cost(const Game *game, HintMode mode);
/* Lowers the maximum to `max_stars`, for hints that were seen in an earlier attempt. They are put
 * at the front of the journal, so the run earns the same stars wherever it is played again. */
bool game_carry_hints(Game *game, int max_stars, Error *error);
int game_stars(const Game *game);

#endif
