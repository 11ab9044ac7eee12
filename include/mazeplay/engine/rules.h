/* The table of rules, a board under those rules, and what one move does. Nothing here touches a
 * terminal, a clock or a disk.
 *
 * A board is data: a maze, its rules and its pieces. A move never changes the pieces. It changes a
 * small Position, which says what has become of them, so that a search can hold a million positions
 * and undo can keep one for each step.
 *
 * Each rule is one file in src/engine/rules and one entry of RULES. Its Rule holds its name, range,
 * help, pieces, dealer and its hooks into a move. board_move calls those hooks, and is the only
 * code that makes a move: play, planners and bots all use it.
 *
 * A move is not always one cell, since it may slide or jump. What is played and stored is a Route
 * of moves; board_expand_route turns that into a path of cells for drawing.
 *
 * To deal is to place the pieces. Deals are frozen: a code must give the same game in every version
 * and on every machine. So dealers use only SplitMix64 and fixed-width integers, and no floating
 * point or library sort. A dealer that proves its deal by a search has a budget of its own, apart
 * from the one for hints, and the order of that search is frozen with it.
 * tests/catalogue/expected.txt checks this. */
#ifndef MAZEPLAY_ENGINE_RULES_H
#define MAZEPLAY_ENGINE_RULES_H

#include <mazeplay/engine/generate.h>
#include <mazeplay/engine/maze/pieces.h>
#include <mazeplay/engine/maze/tree.h>
#include <mazeplay/engine/maze/ways.h>
#include <mazeplay/engine/solve.h>

/* Rules are dealt, written and packed in this order, so a new one goes at the end. */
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

/* What an action caused, as a set of EV_ bits. */
typedef unsigned Events;
enum {
    EV_MOVED = 1 << 0,
    EV_WAITED = 1 << 1,
    EV_BLOCKED = 1 << 2, /* the action was refused, and nothing changed */
    EV_LOCKED = 1 << 3,  /* with EV_BLOCKED: by a locked door */
    EV_KEY = 1 << 4,
    EV_GEM = 1 << 5,
    EV_EXIT_OPENED = 1 << 6,
    EV_EXIT_SHUT = 1 << 7, /* the player is on the exit, but gems are missing */
    EV_UNDONE = 1 << 8,
    EV_FLAGGED = 1 << 9,
    EV_HINT = 1 << 10,
    EV_WON = 1 << 11,
    EV_CAUGHT = 1 << 12,
    EV_OUT_OF_TIME = 1 << 13,
    EV_BARRED = 1 << 14, /* with EV_BLOCKED: by a gate, a hole, or having to stop on a bridge */
    EV_SLID = 1 << 15,
    EV_CROSSED = 1 << 16,
    EV_JUMPED = 1 << 17,
    EV_FLIPPED = 1 << 18,
    EV_FELL = 1 << 19,    /* a crack fell in behind the player */
    EV_CHARGED = 1 << 20, /* the bull moved */
    GAME_EVENT_COUNT = 21
};

typedef enum { PLAYING, WON, CAUGHT, OUT_OF_TIME } Outcome;

/* Everything that a move changes, except the walls. A new field must also be compared in
 * search.c. */
typedef struct {
    Cell player, hunter; /* the hunter is the minotaur or the bull; NO_CELL if there is none */
    uint32_t steps;
    uint32_t fallen; /* a bit for each crack that has fallen in */
    uint16_t held;   /* a bit for each key, and then for each gem */
    uint8_t flipped; /* whether every gate is the opposite of how it began */
    uint8_t outcome;
} Position;

typedef enum {
    RULE_AFFECTS_ROUTE = 1,   /* changes which route is best, so it needs a deal and a planner */
    RULE_DYNAMIC = 2,         /* a hunter or the walls move each turn, so waiting is a move */
    RULE_COUNTS_PIECES = 4,   /* its strength is the number of its pieces */
    RULE_NEEDS_LOOPS = 8,     /* needs a maze with loops */
    RULE_NEEDS_SPACE = 16,    /* has pieces, so it needs a maze that is larger than the smallest */
    RULE_TIMED = 32,          /* its strength is in milliseconds */
    RULE_PUZZLE = 64,         /* puzzle_compose places its pieces, and its strength is a grade */
    RULE_LIMITS_SIGHT = 128,  /* the player knows only what has been in sight */
    RULE_NEEDS_SQUARES = 256, /* works on no other grid */
} RuleTrait;

typedef struct Board Board;
typedef struct Dealer Dealer;

/* The facts about a maze that decide whether a rule can work in it. */
typedef struct {
    uint32_t cells;
    bool loops;
    bool tree;       /* it is perfect, and is not a tile maze */
    bool has_pieces; /* the pieces are there already, and none will be dealt */
    Grid grid;
} MazeProfile;

enum { KINDS_PER_RULE = 2 };

/* Any of the functions may be NULL. */
typedef struct {
    const char *name, *label;
    const char *help;   /* one line */
    const char *legend; /* its symbols, a tab, and their meaning; NULL if it has none */
    int default_strength, min, max;
    const char *const *strength_names; /* indexed by strength; NULL if strengths are numbers */
    /* A menu cycles through off and `menu_steps` strengths that are `menu_step` apart. The step is
     * negative if a lower strength is harder. */
    int menu_step, menu_steps;
    unsigned traits;
    /* Par assumes foresight that the player lacks under this rule, so stars allow this many percent
     * more steps. */
    int extra_steps_percent;
    const char *extra_steps_reason; /* follows "good going" on the result screen, as in "in fog" */
    const PieceKind *pieces[KINDS_PER_RULE];
    Events enter_events; /* what entering one of its pieces always causes */

    /* Refuses a maze, or other rules, that it cannot work with. */
    bool (*check_maze)(const Rules *rules, MazeProfile profile, Error *error);
    /* Places its pieces, unless the board is a puzzle. Frozen: its choices can never change. */
    bool (*deal)(Dealer *dealer);
    /* Checks one of its pieces that was placed by hand. */
    bool (*check_piece)(const Board *board, const Piece *piece, Error *error);
    /* Makes its part of Board.state. */
    bool (*prepare)(Board *board, const Observer *observer, Error *error);
    /* Lets one more board with the same walls use that state. Every board then calls `release`. */
    void *(*share)(void *state);
    void (*release)(void *state);

    /* The hooks of a move, in the order in which they run. `piece` is the rule's own piece that
     * began in the cell concerned. */
    Events (*blocks)(const Board *board, const Position *position, const Piece *piece);
    Events (*on_leave)(const Board *board, Position *position, const Piece *piece);
    Events (*on_enter)(const Board *board, Position *position, const Piece *piece);
    bool (*shuts_exit)(const Board *board, const Position *position);
    Events (*move_hunter)(const Board *board, Position *position);
    /* Changes the walls to those of that turn. */
    bool (*set_turn)(Board *board, uint32_t turn, Error *error);

    /* After how many turns its behaviour repeats; 0 for never. NULL if the turn makes no difference
     * to it. */
    uint32_t (*period)(const Board *board);
    /* One of its pieces as it is in that position. */
    Piece (*piece_now)(const Board *board, const Position *position, Piece piece);
    /* Appends its part of the status line, such as "Keys a-". */
    void (*print_status)(const Board *board, const Position *position, char *text, size_t size);
} Rule;

extern const Rule *const RULES[RULE_COUNT];

/* Limits for dynamic rules. Their planners also search over time, and must still answer at once. */
enum { MAX_DYNAMIC_CELLS = 2500, MAX_DYNAMIC_ITEMS = 6 };
/* The strength of a puzzle's rule is from 1 to this. */
enum { MAX_PUZZLE_GRADE = 5 };
/* The braid for a rule that needs loops, when the user has chosen none. */
enum { DEFAULT_LOOPS_BRAID = 80 };
enum { NO_MINOTAUR, SLOW_MINOTAUR, STEADY_MINOTAUR, FAST_MINOTAUR, MINOTAUR_SPEEDS };

typedef struct {
    char text[128];
} RulesText;

/* With `value` NULL or "on", a rule gets its default strength. */
bool rules_set(Rules *rules, const char *key, const char *value, Error *error);
/* "fog,keys=2", or "none". rules_write gives one spelling for each set of rules. */
bool rules_parse(const char *text, Rules *rules, Error *error);
RulesText rules_write(const Rules *rules);
bool rules_same(const Rules *rules, const Rules *others);
bool rules_any(const Rules *rules);
/* Whether a rule that is on has this trait. */
bool rules_have(const Rules *rules, RuleTrait trait);
/* Refuses rules that cannot work in the mazes of a recipe. */
bool rules_check(const Rules *rules, const Recipe *recipe, Error *error);
/* The rules that a deal really uses: cracks add keys and gems if there are none. */
Rules rules_as_dealt(const Rules *rules);
/* The most steps that still earn `stars`. */
uint32_t steps_for_stars(uint32_t par, const Rules *rules, int stars);
/* Every kind of piece. */
Legend rules_legend(void);

/* A rule's strength as a menu shows it. */
RulesText rule_label(RuleId id, int strength);
/* Steps a rule to its next or previous strength in a menu; `by` is 1 or -1. The recipe gets loops
 * if the rule needs them. */
void rules_cycle(Rules *rules, Recipe *recipe, RuleId id, int by);

#define NO_PAR UINT32_MAX
typedef struct ItemTable ItemTable;

/* A maze, its rules, and its pieces where they begin. Read any field; change it only through
 * functions. */
struct Board {
    Maze maze; /* with the walls of `turn` */
    Rules rules;
    Pieces pieces;
    uint64_t seed; /* decides how the walls shift */

    char *code;      /* gives this very game again */
    char *maze_code; /* the code of its maze alone, before any deal changed its walls */
    Code name;       /* the key for scores: a generated maze's code, or "drawn:" and a hash */
    bool dealt;      /* the pieces come from the dealer, and were not placed by hand */

    uint32_t par;  /* NO_PAR if no route is known */
    Solution best; /* a shortest winning route; valid once `planned` is set */
    bool planned;

    /* Points to RULES. move.c must not name that table: the rules' dealers call board_move, so the
     * files would need each other in a circle. */
    const Rule *const *table;
    const Rule *active[RULE_COUNT + 1]; /* those that are on, and then NULL */
    void *state[RULE_COUNT];            /* what each rule's `prepare` made */
    ItemTable *item_table; /* of the planner for keys and gems; NULL until it is needed */
    Tree tree;             /* empty until it is needed */
    uint32_t turn;
    Cell lure; /* the hunter's target in place of the player, up to step `lure_until` */
    uint32_t lure_until;
    unsigned sealed_doors; /* a bit for each door that no key opens; 0 except within doors.h */
    bool dynamic, puzzle, foggy; /* a rule is RULE_DYNAMIC, RULE_PUZZLE, RULE_LIMITS_SIGHT */
    bool perfect;                /* the maze is known to be square, and perfect with one goal */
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

/* The cell that the hunter chases, once the player has moved to this position. */
static inline Cell board_hunter_target(const Board *board, const Position *position) {
    return position->steps <= board->lure_until ? board->lure : position->player;
}

void board_free(Board *board);
/* Rebuilds the tables after the caller has opened a wall, which must not be a shifting one. After a
 * failure the tables still suit the old walls. */
bool board_rebuild(Board *board, Error *error);
Position board_start(const Board *board);
/* Makes one move. It changes only `position`; call board_set_turn afterwards to shift the walls. */
Events board_move(const Board *board, Position *position, Direction direction);
/* How many cells were entered by a move that left `from` in that direction and ended on `to`. A
 * jump through a portal adds none. */
uint32_t board_move_length(const Board *board, Cell from, Direction direction, Cell to);
/* Appends the path that these moves take from the start, one cell or jump at a time. */
bool board_expand_route(const Board *board, const Route *moves, Route *path, Error *error);
/* Sets the walls to those of a turn. They depend on the turn alone, so a planner can look ahead. */
bool board_set_turn(Board *board, uint32_t turn, Error *error);
/* The same for the present turn or an earlier one, which cannot fail. */
void board_rewind(Board *board, uint32_t turn);

/* EV_LOCKED or EV_BARRED if a piece keeps the player out of the cell, and else 0. */
Events board_blocks(const Board *board, const Position *position, Cell cell);
bool board_exit_is_open(const Board *board, const Position *position);
/* A piece as it is now: in another cell, of another kind, or with another id. */
Piece board_piece_now(const Board *board, const Position *position, const Piece *piece);
/* The cell of a piece now; NO_CELL once it is taken or opened. */
Cell board_locate(const Board *board, const Position *position, const Piece *piece);
/* The piece that began in a cell, if it is there now; else NULL. */
const Piece *board_piece_at(const Board *board, const Position *position, Cell cell);

/* The minotaur or the bull; NULL if there is neither. */
const Piece *board_hunter(const Board *board);
/* Where one step towards the player takes a bull. */
Cell board_bull_step(const Board *board, Cell bull, Cell player);
int board_gems_left(const Board *board, unsigned held);
bool board_minotaur_rests_next(const Board *board, const Position *position);
/* Where the walls will change next; NO_CELL if they stand still. */
Cell board_next_shift(const Board *board);

#endif
