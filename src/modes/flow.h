/* What the files of a match share. */
#ifndef MODES_FLOW_H
#define MODES_FLOW_H

#include <mazeplay/modes/progress.h>
#include <mazeplay/store/clock.h>

static inline Level level_of_the_day(Mode mode, int64_t day) {
    return (mode == MODE_PUZZLE ? level_puzzle : level_daily)(day);
}

/* A row of a shared table, such as " 3. ada". Past the places that are counted it has no number. */
static inline Sentence placed_name(int place, const char *name) {
    Sentence placed;
    if (place > PLACES_COUNTED) PRINT(placed.text, "... %s", name);
    else PRINT(placed.text, "%2d. %s", place, name);
    return placed;
}

/* Starts `match->game`, and saves it. False if it could not even be queued for that. */
bool game_session_begin(GameSession *session);
/* Enters the score of a win, and fills in the result. */
void game_session_score_win(GameSession *session);

/* A run or a walk goes all the way at once. */
bool apply_command(Game *game, Command order, Error *error);
Sentence command_message(const Game *game, Command order, Events events, unsigned held_before);

void ghost_race_load(GameSession *session, const Journal *journal);
void ghost_race_load_best(GameSession *session);
/* The player has come to a cell. */
void ghost_race_update(GameSession *session);

/* In a narrow window a table has each name on a line of its own, above its figures. */
static inline bool stacks_names(int window) {
    return window && window < 60;
}

#define NO_PAR_TEXT "Par is unknown here, so any win earns one star."

#endif
