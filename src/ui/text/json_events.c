#include "json_events.h"

#include <mazeplay/formats/export.h>

static const char *const EVENT_NAMES[] = {
    "moved",     "waited", "blocked", "locked", "key",   "gem",    "exit opened",
    "exit shut", "undone", "flagged", "hint",   "won",   "caught", "out of time",
    "barred",    "slid",   "bridge",  "portal", "lever", "crack",  "charged"};
_Static_assert(COUNT(EVENT_NAMES) == GAME_EVENT_COUNT, "each event has a name");

void put_event_names(JsonWriter *json, Events events) {
    for (size_t i = 0; i < GAME_EVENT_COUNT; i++)
        if (events >> i & 1) json_put_string(json, NULL, EVENT_NAMES[i]);
}

void put_hunter(JsonWriter *json, const Game *game, Cell cell) {
    if (game->now.hunter == NO_CELL) return;
    const char *name = board_hunter(&game->board)->kind->name;
    if (cell == NO_CELL) json_put_null(json, name);
    else json_put_place(json, name, &game->board.maze, cell);
}
