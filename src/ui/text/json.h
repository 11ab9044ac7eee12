/* The parts of a JSON reply that every mode shares, in the order in which they come. */
#ifndef UI_TEXT_JSON_H
#define UI_TEXT_JSON_H

#include "play.h"

#include <mazeplay/base/json.h>

extern const char *const OUTCOME_NAMES[];

/* Begins the object, and leaves the list of events open. */
JsonWriter begin_reply(const Reply *reply);
/* Closes that list, and adds the player's place, exits and steps. */
void put_state(JsonWriter *json, const Game *game, const char *outcome);

/* The error, or else what `help`, `export`, `look at` or `try` has asked for. */
void put_error_or_answer(JsonWriter *json, const TextPlay *play, const Reply *reply);
/* The board as it stands, as far as the player knows it. */
void put_board(JsonWriter *json, TextUi *ui, const Game *game, bool hide_code);
/* Adds any notice, and ends the line. */
void end_reply(JsonWriter *json, TextUi *ui);

#endif
