/* What a player is in the middle of: one game after another, dealt, resumed, saved and scored. It
 * has no terminal. A front end gives orders and the time, and tells the events that come back. */
#ifndef MAZEPLAY_MODES_GAME_SESSION_H
#define MAZEPLAY_MODES_GAME_SESSION_H

#include <mazeplay/engine/game/recording.h>
#include <mazeplay/modes/seat.h>
#include <mazeplay/store/load.h>
#include <mazeplay/store/scores.h>

/* What to play first. What it points to must outlive the match. */
typedef struct {
    enum {
        WISH_GAME,
        WISH_DRAFT,
        WISH_CAMPAIGN,
        WISH_DAILY,
        WISH_PUZZLE,
        WISH_SAVED,
        WISH_DESCENT
    } kind;

    Game *game;           /* is taken over */
    const Journal *rival; /* a run to race; with NULL the best one, if there is any */
    const Level *level;   /* what the game was dealt from; may be NULL */

    Draft *draft;
    bool any_seed; /* where a recipe's maze does not suit the rules, the next seeds are tried */

    int level_number; /* in `pack`, from 1; 0 for the first that has not been won */
    const Pack *pack;
    const Algorithm *algorithm; /* in place of each level's own; may be NULL */

    const SavedGame *saved;

    /* Not for a match, but for a venture. So is a saved descent. */
    struct {
        enum { ANY_DESCENT, NEW_DESCENT, SEEDED_DESCENT, DAILY_DESCENT } kind;
        int grade; /* 0 for 1 with a seed, and else the hardest that is open */
        uint64_t seed;
    } descent;
} Wish;

/* What the next game is dealt from. */
typedef struct {
    Level level;
    const Pack *pack;
    Pack own_pack; /* of a game that was resumed */
    const Algorithm *algorithm;
    int64_t day; /* of a daily maze or puzzle */
} Course;

typedef struct {
    Ghost ghost;
    char name[96];
    bool comparable; /* its run passes where the player is */
    uint32_t ghost_came, player_came;
} Rival;

typedef struct {
    int64_t zero; /* the front end's time when the game's was 0, pauses aside */
    bool held;
    int64_t save_due;
    bool played; /* since it was last saved */
} Timing;

/* Of a game that was won. */
typedef struct {
    Score score;
    char verdict[160], record[160];
    int streak; /* of daily mazes, or of daily puzzles; 0 for any other */
} Result;

/* Read any field; change it only through the functions below. */
typedef struct {
    Seat *seat;
    Game *game;
    Occasion occasion;
    int64_t id; /* of its saved game */
    Course course;
    Rival rival;
    Timing timing;
    Result result;
    char news[160]; /* what the last order did, if that needs saying */
} Match;

/* The caller closes the match, also after a failure. It must not be moved in between. */
bool match_open(Match *match, Seat *seat, const Wish *wish, Error *error);
/* Saves an unfinished game. */
void match_close(Match *match);

typedef struct {
    enum { ORDER_MOVE, ORDER_RUN, ORDER_WALK_TO, ORDER_UNDO, ORDER_FLAG, ORDER_HINT } kind;
    Direction direction;
    Cell cell;
    HintMode hint;
    bool once; /* the hint lasts for one step */
} Order;

/* Times are milliseconds of any clock that does not go back. A win is scored at once. */
bool match_act(Match *match, Order order, int64_t now, Events *events, Error *error);
/* Lets the time pass, and saves if that is due. */
Events match_tick(Match *match, int64_t now);
/* Stops the clock until the next tick. Every game begins so. */
void match_hold(Match *match);
bool match_clock_runs(const Match *match);
bool match_save(Match *match);
/* game_hint. If that fails hints go off, so that the same work is not started again. */
const Route *match_hint(Match *match, Error *error);

/* The same game from its start; after a win, against the best run. */
void match_restart(Match *match);
/* Refuses if the level has only the one maze. */
bool match_has_other_mazes(const Match *match, Error *error);
/* After a failure of any of the next three, all stays as it was. */
bool match_new_maze(Match *match, Error *error);

/* What follows a win. */
typedef enum { ONWARD_MAZE, ONWARD_LEVEL, ONWARD_ENDING, ONWARD_DEPTH, ONWARD_NOTHING } Onward;
Onward match_onward(const Match *match);
/* Past the ending lies the endless maze. */
bool match_go_onward(Match *match, Error *error);

/* Writes the run to a file of its own. */
bool match_export(const Match *match, char path[PATH_SIZE], Error *error);

typedef struct {
    char text[sizeof(ShortCode)];
} Sentence;
/* A game in free play goes by its code. */
Sentence occasion_title(const Occasion *occasion, const char *maze, const char *rules);
Sentence match_title(const Match *match);
/* The steps that the stars allow; empty if there is no route. `star` spells one of them, or is NULL
 * for words. */
Sentence match_target(const Match *match, const char *star);
/* Of a daily maze or puzzle that was won, to paste to friends; else empty. */
Sentence match_share_line(const Match *match, const char *star);

/* Who leads the race against the ghost; empty with none, or off its route. */
Sentence match_lead(const Match *match, bool *ahead);

Scenery match_scenery(const Match *match);

/* The game's code; if that is longer than `room`, the name of its drawn maze, which plays on this
 * machine too. */
const char *code_to_show(const Board *board, int room, ShortCode *name);

/* What a hint says: the way to go, or "undo", "unknown" or "no route". */
const char *hint_word(const Game *game, const Route *plan);
/* Why that is no way to go; NULL if it is one. With no plan, only whether the maze has no route. */
const char *hint_excuse(const Game *game, const Route *plan);

/* "Caught by the bull!", or "Out of time!". */
Sentence loss_words(const Game *game);
#define HOPELESS_WORDS "You can no longer win from here. Undo takes a move back."

typedef struct {
    char text[24];
} Label;
Label time_label(uint32_t ms, bool tenths);

#endif
