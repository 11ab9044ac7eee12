/* What a game and the list of boards say of a published board. */
#ifndef UI_TEXT_PUBLISHED_H
#define UI_TEXT_PUBLISHED_H

#include <mazeplay/base/json.h>
#include <mazeplay/modes/published.h>

void speak_published_table(const PlayerContext *player, int number);
/* Adds "published" to a reply, and if asked "table". */
void put_published(JsonWriter *json, const PlayerContext *player, const PublishedBoard *board,
                   bool with_table);

#endif
