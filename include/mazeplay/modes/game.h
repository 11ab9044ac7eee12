/* What a player is in the middle of: one game after another, dealt, resumed, saved and scored. It
 * has no terminal. A front end gives orders and the time, and tells the events that come back. */
#ifndef MAZEPLAY_MODES_GAME_H
#define MAZEPLAY_MODES_GAME_H

#include <mazeplay/engine/game/recording.h>
#include <mazeplay/modes/player.h>
#include <mazeplay/store/load.h>
#include <mazeplay/store/scores.h>

/* What to play first. What it points to must outlive the match. */
typedef struct {
    enum {
        START_GAME,
        START_DRAFT,
        START_CAMPAIGN,
        START_DAILY,
        START_PUZZLE,
        START_SAVED,
        START_DESCENT
    } kind;

    Game *game;               /* is taken over */
    const Journal *ghost_run; /* a run to race; with NULL the best one, if there is any */
    const Level *level;       /* what the game was dealt from; may be NULL */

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
} StartRequest;

/* What the next game is dealt from. */
typedef struct {
    Level level;
    const Pack *pack;
    Pack own_pack; /* of a game that was resumed */
    const Algorithm *algorithm;
    int64_t day; /* of a daily maze or puzzle */
} LevelSource;

typedef struct {
    Ghost ghost;
    char name[96];
    bool comparable; /* its run passes where the player is */
    uint32_t ghost_arrived, player_arrived;
} GhostRace;

typedef struct {
    int64_t started_at; /* the front end's time when the game's was 0, pauses aside */
    bool paused;
    int64_t save_due;
    bool changed; /* since it was last saved */
} Timing;

/* Of a game that was won. */
typedef struct {
    Score score;
    char verdict[160], record[160];
    int streak; /* of daily mazes, or of daily puzzles; 0 for any other */
} WinResult;

/* Read any field; change it only through the functions below. */
typedef struct {
    PlayerContext *player;
    Game *game;
    ModeInfo mode_info;
    int64_t id; /* of its saved game */
    LevelSource source;
    GhostRace ghost_race;
    Timing timing;
    WinResult result;
    char message[160]; /* what the last order did, if that needs saying */
} GameSession;

/* The caller closes the match, also after a failure. It must not be moved in between. */
bool game_session_open(GameSession *session, PlayerContext *player, const StartRequest *start,
                       Error *error);
/* Saves an unfinished game. */
void game_session_close(GameSession *session);

typedef struct {
    enum { DO_MOVE, DO_RUN, DO_WALK_TO, DO_UNDO, DO_FLAG, DO_HINT } kind;
    Direction direction;
    Cell cell;
    HintMode hint;
    bool once; /* the hint lasts for one step */
} Command;

/* Times are milliseconds of any clock that does not go back. A win is scored at once. */
bool game_session_act(GameSession *session, Command order, int64_t now, Events *events,
                      Error *error);
/* Lets the time pass, and saves if that is due. */
Events game_session_tick(GameSession *session, int64_t now);
/* Stops the clock until the next tick. Every game begins so. */
void game_session_pause(GameSession *session);
bool game_session_clock_runs(const GameSession *session);
bool game_session_save(GameSession *session);
/* game_hint. If that fails hints go off, so that the same work is not started again. */
const Route *game_session_hint(GameSession *session, Error *error);

/* The same game from its start; after a win, against the best run. */
void game_session_restart(GameSession *session);
/* Refuses if the level has only the one maze. */
bool game_session_has_other_mazes(const GameSession *session, Error *error);
/* After a failure of any of the next three, all stays as it was. */
bool game_session_new_maze(GameSession *session, Error *error);

/* What follows a win. */
typedef enum {
    THEN_NEW_MAZE,
    THEN_NEXT_LEVEL,
    THEN_ENDING,
    THEN_NEXT_DEPTH,
    THEN_NOTHING
} AfterWin;
AfterWin game_session_after_win(const GameSession *session);
/* Past the ending lies the endless maze. */
bool game_session_next(GameSession *session, Error *error);

/* Writes the run to a file of its own. */
bool game_session_export(const GameSession *session, char path[PATH_SIZE], Error *error);

typedef struct {
    char text[sizeof(ShortCode)];
} Sentence;
/* A game in free play goes by its code. */
Sentence mode_title(const ModeInfo *mode_info, const char *maze, const char *rules);
Sentence game_session_title(const GameSession *session);
/* The steps that the stars allow; empty if there is no route. `star` spells one of them, or is NULL
 * for words. */
Sentence star_target_text(const GameSession *session, const char *star);
/* Of a daily maze or puzzle that was won, to paste to friends; else empty. */
Sentence daily_share_line(const GameSession *session, const char *star);

/* Who leads the race against the ghost; empty with none, or off its route. */
Sentence ghost_lead_text(const GameSession *session, bool *ahead);

Scenery game_session_scenery(const GameSession *session);

/* The game's code; if that is longer than `room`, the name of its drawn maze, which plays on this
 * machine too. */
const char *code_to_show(const Board *board, int room, ShortCode *name);

/* What a hint says: the way to go, or "undo", "unknown" or "no route". */
const char *hint_word(const Game *game, const Route *plan);
/* Why that is no way to go; NULL if it is one. With no plan, only whether the maze has no route. */
const char *no_hint_reason(const Game *game, const Route *plan);

/* "Caught by the bull!", or "Out of time!". */
Sentence loss_text(const Game *game);
#define HOPELESS_TEXT "You can no longer win from here. Undo takes a move back."

typedef struct {
    char text[24];
} Label;
Label time_label(uint32_t ms, bool tenths);

#endif
