/* The table of rules, a board under them, and what one move does. Nothing here touches a terminal,
 * a clock or a disk. */
#ifndef MAZEPLAY_ENGINE_RULES_H
#define MAZEPLAY_ENGINE_RULES_H

#include <mazeplay/engine/generate.h>
#include <mazeplay/engine/maze/pieces.h>
#include <mazeplay/engine/maze/tree.h>
#include <mazeplay/engine/solve.h>

/* Rules are dealt, spelled and packed in this order, so a new one goes at the end. */
typedef enum {
    RULE_FOG,
    RULE_KEYS,
    RULE_GEMS,
    RULE_CLOCK,
    RULE_SHIFT,
    RULE_MINOTAUR,
    RULE_ICE,
    RULE_BRIDGES,
    RULE_PORTALS,
    RULE_LEVERS,
    RULE_CRACKS,
    RULE_BULL,
    RULE_FIRST_PERSON,
    RULE_COUNT
} RuleId;

/* The strength of each rule, 0 where it is off. {0} is a bare maze. */
typedef struct {
    int strength[RULE_COUNT];
} Rules;

/* What came of an action: a set of these. */
typedef unsigned Events;
enum {
    EV_MOVED = 1 << 0,
    EV_WAITED = 1 << 1,
    EV_BLOCKED = 1 << 2, /* nothing changed */
    EV_LOCKED = 1 << 3,  /* it was a door that blocked */
    EV_KEY = 1 << 4,
    EV_GEM = 1 << 5,
    EV_EXIT_OPENED = 1 << 6,
    EV_EXIT_SHUT = 1 << 7, /* the player stands on it, and it is not open yet */
    EV_UNDONE = 1 << 8,
    EV_FLAGGED = 1 << 9,
    EV_HINT = 1 << 10,
    EV_WON = 1 << 11,
    EV_CAUGHT = 1 << 12,
    EV_OUT_OF_TIME = 1 << 13,
    EV_BARRED =
        1 << 14, /* it was a gate or a hole that blocked, or the move would end on a bridge */
    EV_SLID = 1 << 15,
    EV_CROSSED = 1 << 16,
    EV_JUMPED = 1 << 17,
    EV_FLIPPED = 1 << 18,
    EV_FELL = 1 << 19,    /* a crack, behind the player */
    EV_CHARGED = 1 << 20, /* the bull moved */
    GAME_EVENT_COUNT = 21
};

typedef enum { PLAYING, WON, CAUGHT, OUT_OF_TIME } Outcome;

/* All that a move changes, the walls aside. The general search must know each field. */
typedef struct {
    Cell player, hunter; /* NO_CELL for no hunter */
    uint32_t steps;
    uint32_t fallen; /* a bit for each crack */
    uint16_t held;   /* a bit for each key, and then for each gem */
    uint8_t flipped; /* whether the gates are the other way than they began */
    uint8_t outcome;
} Position;

typedef enum {
    RULE_AFFECTS_ROUTE = 1,  /* changes which route is best, so a planner has to know it */
    RULE_DYNAMIC = 2,        /* the maze moves too, so waiting is a move */
    RULE_COUNTS_PIECES = 4,  /* its strength is the number of its pieces */
    RULE_NEEDS_LOOPS = 8,    /* needs a maze with loops */
    RULE_NEEDS_SPACE = 16,   /* needs more room than the smallest mazes have */
    RULE_TIMED = 32,         /* its strength is in milliseconds */
    RULE_PUZZLE = 64,        /* its deal is composed, walls and all, and its strength is a grade */
    RULE_LIMITS_SIGHT = 128, /* the player knows only what has been in sight */
} RuleTrait;

typedef struct Board Board;
typedef struct Dealer Dealer;

/* What decides whether a rule can work in a maze. */
typedef struct {
    uint32_t cells;
    bool loops;
    bool tree;       /* perfect, and of walls */
    bool has_pieces; /* the pieces are there already, and none will be dealt */
} MazeProfile;

enum { KINDS_PER_RULE = 2 };

/* Any of the functions may be NULL. */
typedef struct {
    const char *name, *label;
    const char *help;   /* a line of help */
    const char *legend; /* how it looks, a tab, and what that means; NULL if it has no look */
    int default_strength, min, max;
    const char *const *strength_names; /* for the strengths from 0; NULL where they are numbers */
    int menu_step, menu_steps; /* a form's step, negative if less is harder, and how many it has */
    unsigned traits;
    int extra_steps_percent;        /* the percentage of steps that stars allow on top, for what par
                                       foresees */
    const char *extra_steps_reason; /* which says why, after "good going" */
    const PieceKind *pieces[KINDS_PER_RULE];

    bool (*check_maze)(const Rules *rules, MazeProfile profile, Error *error);
    /* Places its pieces. It can never change its choices, for a game's code is for good. */
    bool (*deal)(Dealer *dealer);
    /* Refuses one of its pieces that was placed by hand. */
    bool (*check_piece)(const Board *board, const Piece *piece, Error *error);
    /* Makes its part of Board.state. */
    bool (*prepare)(Board *board, const Observer *observer, Error *error);
    /* For a part that only the walls decide: lets one more board use it. Each releases it. */
    void *(*share)(void *state);
    void (*release)(void *state);

    /* The parts of a move, in their order. `piece` is one of its own, which began in that cell. */
    Events (*blocks)(const Board *board, const Position *position, const Piece *piece);
    Events (*on_leave)(const Board *board, Position *position, const Piece *piece);
    Events (*on_enter)(const Board *board, Position *position, const Piece *piece);
    bool (*shuts_exit)(const Board *board, const Position *position);
    /* Moves the hunter. */
    Events (*move_hunter)(const Board *board, Position *position);
    bool (*set_turn)(Board *board, uint32_t turn, Error *error);

    /* After how many turns it acts the same again; 0 for never. NULL if turns mean nothing. */
    uint32_t (*period)(const Board *board);
    /* What has become of one of its pieces. */
    Piece (*piece_now)(const Board *board, const Position *position, Piece piece);
    /* Adds what the status shows of it. */
    void (*print_status)(const Board *board, const Position *position, char *text, size_t size);
} Rule;

extern const Rule *const RULES[RULE_COUNT];

/* A search through time has to stay instant. */
enum { MAX_DYNAMIC_CELLS = 2500, MAX_DYNAMIC_ITEMS = 6 };
/* The strength of a puzzle's rule is from 1 to this. */
enum { MAX_GRADE = 5 };
/* The braid that a maze gets for a rule that needs loops, where that is left to us. */
enum { DEFAULT_LOOPS_BRAID = 80 };
typedef enum {
    NO_MINOTAUR,
    SLOW_MINOTAUR,
    STEADY_MINOTAUR,
    FAST_MINOTAUR,
    MINOTAUR_SPEEDS
} MinotaurSpeed;

typedef struct {
    char text[128];
} RulesText;

/* With `value` NULL or "on", a rule gets its usual strength. */
bool rules_set(Rules *rules, const char *key, const char *value, Error *error);
/* "fog,keys=2", or "none". rules_write gives one spelling for each set of rules. */
bool rules_parse(const char *text, Rules *rules, Error *error);
RulesText rules_write(const Rules *rules);
bool rules_same(const Rules *rules, const Rules *others);
bool rules_any(const Rules *rules);
/* Whether one that is on has this trait. */
bool rules_have(const Rules *rules, RuleTrait trait);
/* Refuses rules that cannot work in the mazes of a recipe. */
bool rules_check(const Rules *rules, const Recipe *recipe, Error *error);
/* The rules of a game that is dealt under these: some bring others along. */
Rules rules_as_dealt(const Rules *rules);
/* The most steps, undone ones included, that still earn `stars`. */
uint32_t steps_for_stars(uint32_t par, const Rules *rules, int stars);
/* Every kind of piece. */
Legend rules_legend(void);

/* A rule's strength as a menu shows it. */
RulesText rule_label(RuleId id, int strength);
/* Turns a rule to its next strength in a menu, `by` 1 or -1. A recipe gets loops if it needs them.
 */
void rules_cycle(Rules *rules, Recipe *recipe, RuleId id, int by);

#define NO_PAR UINT32_MAX
typedef struct ItemTable ItemTable;

/* A maze, its rules and its pieces. A move never changes the pieces: a Position says what has
 * become of them. Read any field; change it only through functions. */
struct Board {
    Maze maze; /* with the walls of `turn` */
    Rules rules;
    Pieces pieces;
    uint64_t seed; /* of what the rules leave to chance */

    char *code;      /* gives this very game again */
    char *maze_code; /* the code of its maze alone, before any deal changed its walls */
    Code name;  /* what runs are filed under: a generated maze's code, or "drawn:" and a hash */
    bool dealt; /* the pieces are those that the maze and the rules give */

    uint32_t par;  /* NO_PAR if no route is known */
    Solution best; /* the route of par, once `planned` */
    bool planned;

    const Rule *const *table; /* RULES, handed down: the rules in it make moves of their own */
    const Rule *active[RULE_COUNT + 1]; /* those that are on, and then NULL */
    void *state[RULE_COUNT];
    ItemTable *item_table;
    Tree tree; /* empty until it is needed */
    uint32_t turn;
    Cell lure; /* what the hunter makes for in place of the player, up to step `lure_until` */
    uint32_t lure_until;
    bool dynamic, puzzle, foggy; /* a rule is on that is lively, a puzzle's, or one that hides */
    bool perfect;                /* known to be so, with one goal; false says nothing */
};

/* A board with no par either cannot be won, or is beyond the search's budget. */
static inline bool board_par_is_unknown(const Board *board) {
    return board->par == NO_PAR && board->best.verdict == GAVE_UP;
}

static inline bool board_cannot_be_won(const Board *board) {
    return board->par == NO_PAR && board->best.verdict != GAVE_UP;
}

static inline bool board_has_seed(const Board *board) {
    return board->rules.strength[RULE_SHIFT];
}

/* Where the hunter makes for, once the player has come to this position. */
static inline Cell board_hunter_target(const Board *board, const Position *position) {
    return position->steps <= board->lure_until ? board->lure : position->player;
}

void board_free(Board *board);
/* After a wall has been opened from outside. Walls that shift cannot be. After a failure the
 * board still suits the old walls. */
bool board_rebuild(Board *board, Error *error);
Position board_start(const Board *board);
/* The one move. It is pure: after it, board_set_turn brings the walls along. */
Events board_move(const Board *board, Position *position, Direction direction);
/* How many cells a move entered, that went this way from one cell and ended on another. A jump to a
 * twin adds none. */
uint32_t board_move_length(const Board *board, Cell from, Direction direction, Cell to);
/* Appends the path that these moves take from the start. */
bool board_expand_route(const Board *board, const Route *moves, Route *path, Error *error);
/* The walls depend on the turn alone, so a planner can look ahead. Going back cannot fail. */
bool board_set_turn(Board *board, uint32_t turn, Error *error);
void board_rewind(Board *board, uint32_t turn);

/* Whether something other than a wall keeps the player out of a cell. */
Events board_blocks(const Board *board, const Position *position, Cell cell);
bool board_exit_is_open(const Board *board, const Position *position);
/* A piece as it is now: in another cell, of another kind, or with another id. */
Piece board_piece_now(const Board *board, const Position *position, const Piece *piece);
/* Where it is; NO_CELL once it is taken or opened. */
Cell board_locate(const Board *board, const Position *position, const Piece *piece);
/* The piece that began in a cell, if it is there now; else NULL. */
const Piece *board_piece_at(const Board *board, const Position *position, Cell cell);

/* The piece that Position.hunter is the place of; NULL if there is none. */
const Piece *board_hunter(const Board *board);
/* Where one step towards the player takes a bull. */
Cell board_bull_step(const Board *board, Cell bull, Cell player);
int board_gems_left(const Board *board, unsigned held);
bool board_minotaur_rests_next(const Board *board, const Position *position);
/* Where the walls will change next; NO_CELL if they stand still. */
Cell board_next_shift(const Board *board);

#endif
