#ifndef MODES_GAME_INTERNAL_H
#define MODES_GAME_INTERNAL_H

#include <mazeplay/modes/game.h>

/* deal.c. After a failure of the last two, the game that was being played stays. */
bool open_first_game(Session *base, const StartRequest *start, Error *error);
bool deal_new_maze(GameSession *session, Error *error);
bool deal_after_win(GameSession *session, Error *error);

/* attempt.c. The first two return false if the save could not even be queued. */
bool begin_attempt(GameSession *session);
bool save_attempt(GameSession *session);
/* After a win, the new attempt is against the best run. */
void restart_attempt(GameSession *session);
/* Hints count for a maze across attempts and processes. This gives the store those that the game
 * has seen, and the game those that the store has. */
void sync_hints(GameSession *session);

/* result.c: enters the score, and fills in `result`. */
void score_win(GameSession *session);

/* daily.c: adds to `result`, before the score is entered. */
void score_daily_win(GameSession *session);

/* ghost_race.c. The last is for when the player has come to another cell. */
void ghost_race_load(GameSession *session, const Journal *journal);
void ghost_race_load_best(GameSession *session);
void ghost_race_update(GameSession *session);

#endif
