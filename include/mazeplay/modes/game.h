/* The session for free play, the campaign, the endless maze and the daily maze and puzzle: one game
 * after another, dealt or resumed, saved and scored. */
#ifndef MAZEPLAY_MODES_GAME_H
#define MAZEPLAY_MODES_GAME_H

#include <mazeplay/modes/campaign.h>
#include <mazeplay/modes/daily.h>
#include <mazeplay/modes/session.h>
#include <mazeplay/store/scores.h>

/* What the next game is dealt from. */
typedef struct {
    Level level;
    const Pack *pack;
    Pack own_pack;           /* loaded for a game that was resumed; `pack` then points to it */
    LevelProgress *progress; /* in `pack`, with this session's wins */
    const Algorithm *algorithm;
    int64_t day; /* of a daily maze or puzzle */
} LevelSource;

/* The earlier run that the player races against. */
typedef struct {
    Ghost ghost;
    char name[96];
    bool comparable;                        /* the ghost's run passes through the player's cell */
    uint32_t ghost_arrived, player_arrived; /* when each got there */
} GhostRace;

typedef struct {
    int64_t started_at; /* the front end's time at which the game's time was 0, pauses aside */
    bool paused;
    int64_t save_due;
    bool changed; /* more than the clock has changed since the last save */
} Timing;

typedef struct {
    Score score;
    char stars_text[160], time_text[160]; /* a sentence on the stars, and one on the time */
    Daily daily;         /* of a daily game: the day's result, which may be an earlier run's */
    OpenedLevels opened; /* in the campaign */
} WinResult;

/* Read any field, but change it only through session.h. */
typedef struct {
    Session base;
    Game *game;
    ModeInfo mode_info;
    int64_t id; /* of its saved game */
    LevelSource source;
    DailyStanding standing; /* of a daily game */
    GhostRace ghost_race;
    Timing timing;
    WinResult result;
} GameSession;

extern const SessionType GAME_SESSION;

bool game_session_clock_runs(const GameSession *session);
/* Whether this is the attempt at a daily maze or puzzle that counts. */
bool game_session_counts(const GameSession *session);
/* False, with the reason, if the level has only one maze. */
bool game_session_has_other_mazes(const GameSession *session, Error *error);

/* Finds the day whose maze or puzzle is generated like this game's, under any rules. */
bool find_daily(const Game *game, Mode *mode, int64_t *day);

/* What DO_NEXT leads to after a win. The endless maze comes after the ending. */
typedef enum {
    THEN_NEW_MAZE,
    THEN_NEXT_LEVEL,
    THEN_ENDING,
    THEN_NEXT_ENDLESS,
    THEN_NOTHING
} AfterWin;
AfterWin game_session_after_win(const GameSession *session);
/* In the campaign: the index of the level that follows a win. */
int game_session_next_level(const GameSession *session);

/* How many steps the stars allow; empty if there is no route. `star` is the sign for one star, or
 * NULL for words. */
Sentence star_target_text(const GameSession *session, const char *star);
/* Whether the player or the ghost leads. Empty with no ghost, or off its route. */
Sentence ghost_lead_text(const GameSession *session, bool *ahead);

#endif
