/* What a move did, in JSON, whether it was made or only tried. */
#ifndef UI_TEXT_JSON_EVENTS_H
#define UI_TEXT_JSON_EVENTS_H

#include <mazeplay/base/json.h>
#include <mazeplay/engine/game.h>

/* As items of an array that is open. */
void put_event_names(JsonWriter *json, Events events);
/* The hunter's place under its name, or null for NO_CELL. Nothing if the game has no hunter. */
void put_hunter(JsonWriter *json, const Game *game, Cell cell);

#endif
