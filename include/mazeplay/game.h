/* The rules of play, hints, levels and recorded runs. Nothing here touches a terminal, a clock or
 * a disk: a game is a maze, its rules and a list of timed actions, and is the same whenever that
 * list is played again. */
#ifndef MAZEPLAY_GAME_H
#define MAZEPLAY_GAME_H

#include <mazeplay/generate.h>

enum { MAX_KEYS = 4, MAX_GEMS = 8, MAX_SHIFT = 20 };
/* Par for shifting walls or a minotaur is a search through time, which has to stay instant. */
enum { MAX_LIVELY_CELLS = 2500, MAX_LIVELY_ITEMS = 6 };

/* The braid that a maze gets for the minotaur, where that is left to us. */
enum { MINOTAUR_BRAID = 80 };

typedef enum { NO_MINOTAUR, SLOW_MINOTAUR, STEADY_MINOTAUR, FAST_MINOTAUR, MINOTAUR_PACES } Pace;
extern const char *const PACE_NAMES[MINOTAUR_PACES];

/* {0} is a bare maze. */
typedef struct {
    bool fog;
    int keys, gems;
    int clock;    /* milliseconds allowed for each step of par */
    int shift;    /* moves of the origin in each turn */
    int minotaur; /* a Pace */
} Rules;

typedef struct {
    char text[96];
} RulesText;

/* With `value` NULL or "on", a rule gets its usual strength. */
bool rules_set(Rules *rules, const char *key, const char *value, Error *error);
/* "fog,keys=2", or "none". rules_write gives one spelling for each set of rules. */
bool rules_parse(const char *text, Rules *rules, Error *error);
RulesText rules_write(const Rules *rules);
/* Refuses rules that cannot work in the mazes of a recipe. */
bool rules_check(const Rules *rules, const Recipe *recipe, Error *error);

/* Whether the maze moves too, so that waiting is a move. */
static inline bool rules_lively(const Rules *rules) {
    return rules->shift || rules->minotaur;
}

typedef enum { PLAYING, WON, CAUGHT, OUT_OF_TIME } Outcome;

/* All that a move changes, the walls aside. */
typedef struct {
    Cell player, minotaur;
    uint32_t steps;
    uint16_t held; /* bit i for Board.items[i] */
    uint8_t outcome;
} Position;

typedef struct Shift Shift;
typedef struct Chase Chase;
typedef struct Tour Tour;

/* A maze with the pieces that its rules put in it. */
typedef struct {
    Maze maze;
    Rules rules;
    Cell items[MAX_KEYS + MAX_GEMS]; /* the keys, then the gems */
    Cell doors[MAX_KEYS];            /* door i needs key i */
    Cell lair;                       /* where the minotaur starts */
    bool perfect;                    /* known to be so; false says nothing */
    Shift *shift;
    Chase *chase;
    Tour *tour;
} Board;

static inline int board_item_count(const Board *board) {
    return board->rules.keys + board->rules.gems;
}

int board_gems_left(const Board *board, unsigned held);
/* The door at this cell if it is still locked, else -1. */
int board_locked_door(const Board *board, unsigned held, Cell cell);
/* The one pure function of the rules. False, with nothing changed, if the move is blocked. */
bool board_move(const Board *board, Position *position, Direction direction);
bool board_minotaur_rests_next(const Board *board, const Position *position);
/* Where the walls will change next; NO_CELL if they stand still. */
Cell board_origin(const Board *board);

typedef enum { HINT_OFF, HINT_STEP, HINT_JUNCTIONS, HINT_ROUTE, HINT_MODES } HintMode;

/* An action's code is a letter of DIRECTION_LETTERS for a move, the same letter of ONWARD_LETTERS
 * for a move that one undo takes back with the one before, or one of the others. */
#define ONWARD_LETTERS "neswud,"
#define HINT_LETTERS "-?!*"
enum { ACTION_UNDO = 'z', ACTION_FLAG = 'f' };

typedef struct {
    uint32_t time; /* milliseconds of play before it */
    char code;
} Action;

typedef struct {
    Action *actions;
    size_t count, capacity;
} Journal;

bool journal_add(Journal *journal, Action action, Error *error);

/* The keys or clicks that its moves took: a run along a corridor is one. */
int64_t journal_move_keys(const Journal *journal);
/* Whether that many keys in that time are more than any hand could press. */
bool pace_is_rushed(int64_t keys, int64_t time);

/* What the player knows of a cell. */
enum { NOTE_VISITED = 1, NOTE_FLAG = 2, NOTE_SEEN = 4, NOTE_IN_SIGHT = 8 };

/* A move that undo can take back. */
typedef struct {
    Position before;
    uint32_t clock_before; /* what the time limit had used up on arriving there */
    uint8_t direction;
    bool onward, first_visit;
} PastMove;

#define NO_PAR UINT32_MAX

/* Read any field; change it only through the functions below. */
typedef struct {
    Board board;
    char *source; /* the maze's code, or the JSON of a drawn one */
    Code name;    /* the code, or "drawn:" and a hash: what best runs are filed under */
    uint32_t par; /* NO_PAR if there is no route */
    uint32_t time_limit;

    Journal journal;
    Position now;
    PastMove *history; /* now.steps entries */
    size_t history_capacity;
    uint8_t *notes;      /* per cell */
    uint8_t *remembered; /* per cell under fog: its byte when it was last seen */
    uint32_t time, refunded, arrival;
    uint32_t undone; /* steps taken back */
    bool started;
    HintMode hint, strongest_hint;
    uint32_t hinted_steps;

    Route plan; /* the best way on, next move last */
    bool plan_known;
} Game;

/* `source` is a code or the JSON of a maze. Every game that this returns can be won, except a
 * bare drawn maze with no route. */
Game *game_new(const char *source, const Rules *rules, const Observer *observer, Error *error);
/* The text that game_new takes for a drawn maze. The caller frees it. */
char *game_source_of(const Maze *maze, Error *error);

void game_restart(Game *game);
/* Restarts the game and hands over the journal that it had. The caller frees its actions. */
Journal game_take_journal(Game *game);
void game_free(Game *game);

/* An action that changes nothing, such as a bump, is left out of the journal. These return false
 * only when memory runs out. */
bool game_act(Game *game, Action action, Error *error);
/* Along the corridor to the next choice, at the game's present time. */
bool game_run(Game *game, Direction direction, Error *error);
/* To a cell in sight or already visited, over such cells only. */
bool game_walk_to(Game *game, Cell target, Error *error);

/* Whether the player has done more than to look at hints. */
bool game_is_begun(const Game *game);

/* Time never goes back, and stands still once the game has ended. */
void game_set_time(Game *game, uint32_t time);
uint32_t game_time_left(const Game *game);

/* The best moves from here, the next one last, at least as far as the next key or gem. Empty if
 * the game can no longer be won. NULL on failure. */
const Route *game_hint(Game *game, const Observer *observer, Error *error);
/* A whole route of par steps from the start. */
bool game_best_route(Game *game, const Observer *observer, Route *route, Error *error);

/* The most steps, undone ones included, that still earn `stars`. */
uint32_t steps_for_stars(uint32_t par, const Rules *rules, int stars);
uint32_t game_steps_for_stars(const Game *game, int stars);
enum { MOST_STARS = 3 };
/* The most stars that the hints used so far leave. */
int game_hint_ceiling(const Game *game);
/* Lowers that to `ceiling`, for hints that were seen in another attempt. They go at the front of
 * the journal, so that the run shows them wherever it is played again. */
bool game_carry_hints(Game *game, int ceiling, Error *error);
int game_stars(const Game *game);

/* A game written down: the replay file, and the form in which games are stored. */
typedef struct {
    char *source;
    Rules rules;
    Journal journal;
} Run;

void run_write(Text *text, const Game *game);
/* The caller frees the run, also after a failure. */
bool run_parse(const char *bytes, size_t length, Run *run, Error *error);
void run_free(Run *run);
/* Parses, deals and plays every action. One that the rules do not allow is an error. */
Game *game_from_run(const char *bytes, size_t length, const Observer *observer, Error *error);

/* Restarts the game and plays its journal again, which leaves only what the actions prove. */
bool game_play_again(Game *game, Error *error);

/* Where an earlier run was at each moment. */
typedef struct {
    struct Sighting {
        uint32_t time;
        Cell cell;
    } * sightings;
    size_t count;
} Ghost;

/* Plays the journal on `game`, and then puts the game back as it was. */
bool ghost_make(Ghost *ghost, Game *game, const Journal *journal, const Observer *observer,
                Error *error);
/* `*next` is when it moves again, or UINT32_MAX. */
Cell ghost_at(const Ghost *ghost, uint32_t time, uint32_t *next);
void ghost_free(Ghost *ghost);

typedef struct {
    char id[64];        /* what progress is filed under: the file's name without ".ini" */
    char own_file[256]; /* the name of the level's own file; empty if it is built in */
    char name[64], chapter[64], text[400];
    char file[256]; /* of a drawn maze */
    int file_line;
    char *drawn; /* its JSON, once the pack has loaded it */
    Recipe recipe;
    bool fixed_seed;
    Rules rules;
} Level;

bool level_parse(const char *id, const char *bytes, size_t length, Level *level, Error *error);
/* `algorithm` may be NULL. Some deals leave no room for the pieces; the next seeds are tried. */
Game *level_deal(const Level *level, const Algorithm *algorithm, uint64_t seed,
                 const Observer *observer, Error *error);

/* The same for a recipe. With `exact`, only its own seed will do. */
Game *recipe_deal(const Recipe *recipe, const Rules *rules, bool exact, const Observer *observer,
                  Error *error);
/* Refuses a level whose mazes leave no room for its pieces. */
bool level_check(const Level *level, const Observer *observer, Error *error);

/* `day` counts from 1970-01-01. The level's id is its date. */
Level level_daily(int64_t day);
Level level_endless(int depth);

/* The files of levels/, compiled in. */
typedef struct {
    const char *id;
    const unsigned char *text;
} LevelFile;
extern const LevelFile BUILT_IN_LEVELS[];
extern const size_t BUILT_IN_LEVEL_COUNT;

#endif
