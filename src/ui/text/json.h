/* The parts of a JSON object, in the order in which they come. */
#ifndef UI_TEXT_JSON_H
#define UI_TEXT_JSON_H

#include "reply.h"

#include <mazeplay/base/json.h>

/* Begins the object, and leaves the list of events open. */
JsonWriter put_events(const Reply *reply);
/* Closes that list. */
void put_state(JsonWriter *json, const Game *game, const char *outcome);
/* The common commands, and these. */
void put_help(JsonWriter *json, const VerbInfo *others, size_t count);
/* The board as it stands, as far as the player knows it; with `nameless`, without its code. */
void put_board(JsonWriter *json, TextUi *ui, const Game *game, bool nameless);
/* With any notice. */
void end_object(JsonWriter *json, TextUi *ui);

#endif
