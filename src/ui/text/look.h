/* The commands `look at` and `try`, which every mode answers alike. */
#ifndef UI_TEXT_LOOK_H
#define UI_TEXT_LOOK_H

#include <mazeplay/base/json.h>
#include <mazeplay/modes/look.h>
#include <mazeplay/modes/session.h>

enum { MAX_LOOKED_CELLS = 64 };

/* What such a command asks about. */
typedef struct {
    Cell cells[MAX_LOOKED_CELLS];
    int cell_count;
    Trial trial;
} LookAnswer;

/* Each reads the words after its command. */
bool look_at(const Game *game, const char *words, LookAnswer *answer, Error *error);
bool try_moves(const Game *game, const char *words, LookAnswer *answer, Error *error);

void speak_look_answer(BoardView board, const LookAnswer *answer);
void put_look_answer(JsonWriter *json, const Game *game, const LookAnswer *answer);

#endif
