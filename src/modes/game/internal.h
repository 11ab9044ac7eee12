#ifndef MODES_GAME_INTERNAL_H
#define MODES_GAME_INTERNAL_H

#include <mazeplay/modes/game.h>

/* deal.c. After a failure of the last two, the game that was being played stays. */
bool open_first_game(Session *base, const StartRequest *start, Error *error);
bool deal_new_maze(GameSession *session, Error *error);
bool deal_after_win(GameSession *session, int level_number, Error *error);

/* attempt.c. The first two return false if the save could not even be queued. */
bool begin_attempt(GameSession *session);
bool save_attempt(GameSession *session);
/* After a win, the new attempt is against the best run, and free of earlier hints. */
void restart_attempt(GameSession *session);
/* Call before each command. It refuses that if the attempt has gone on in another window. */
bool check_attempt_is_current(GameSession *session, Error *error);
/* Hints count for a maze across attempts and processes, until it is won. This gives the store those
 * that the game has seen, and the game those that the store has. */
void sync_hints(GameSession *session);

/* result.c: enters the score, and fills in `result`. */
void score_win(GameSession *session);

#define PRACTICE_TEXT "Practice: your first result stands."

/* daily.c. The first decides what a daily game that has just been dealt, resumed or restarted is
 * worth, and continues the day's attempt if that counts. */
void begin_daily(GameSession *session);
/* Decides that again during play. True if another window had taken the attempt further, and the
 * game has caught up. */
bool sync_daily(GameSession *session);
/* Takes an attempt that counts back to the start by undoing its moves. False for any other. */
bool rewind_daily(GameSession *session);
/* Enters the win, and adds to `result`. */
void score_daily_win(GameSession *session);
/* Whether the game is today's maze or puzzle, and that is still to be solved. */
bool is_unsolved_daily(PlayerContext *player, const Game *game, Mode *mode);
/* If the session plays the maze of a daily game in another mode, that daily no longer counts. */
void note_daily_preview(const GameSession *session);

/* ghost_race.c. The last is for when the player has come to another cell. */
void ghost_race_load(GameSession *session, const Journal *journal);
void ghost_race_load_best(GameSession *session);
void ghost_race_update(GameSession *session);

#endif
