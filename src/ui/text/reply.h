/* What came of a command, and the two ways to tell it. */
#ifndef UI_TEXT_REPLY_H
#define UI_TEXT_REPLY_H

#include "commands.h"
#include "dialogue.h"

typedef struct {
    Bidding bidding;
    bool failed; /* then only `events` and `error` say anything */
    Error error;
    enum { SAME_ATTEMPT, NEW_ATTEMPT, NEW_MAZE } novelty;
    Events events;
    uint32_t steps_before;
    bool hopeless;
    const Route *plan; /* of a hint */
    const char *path;  /* of an export */
} Reply;

/* hear, where a colon is followed by a line. `*keys` is true at first, and keeps track of that. */
LineInput hear_command(TextUi *ui, bool *keys, int64_t wake);
/* People may also give a key as a line. 0 if this is none. */
int key_of(LineInput typed);
/* Fills in the bidding or the error. With `finished` Enter goes on. `*key` is the one that stood
 * for the command, or 0 if it was spelled. */
bool understand(const TextUi *ui, LineInput typed, bool finished, Reply *reply, int *key);
/* For `back`. */
bool order_to_go_back(const Game *game, Command *order, Error *error);

/* What the sentences remember from one reply to the next. */
typedef struct {
    uint8_t *shown; /* per piece: whether the player has heard where it is */
} Narrator;

void tell_json(TextUi *ui, const GameSession *session, const Reply *reply);
void tell_sentences(TextUi *ui, Narrator *narrator, const GameSession *session, const Reply *reply);
void tell_help(const TextUi *ui);

/* Parts of those sentences. `left_out` has a bit for each verb. */
void tell_commands(const TextUi *ui, unsigned left_out);
/* Only the first time. */
void explain_keys(TextUi *ui);
void tell_news(const GameSession *session, const Reply *reply);
void tell_flag(const Game *game);
void tell_surroundings(Narrator *narrator, const Game *game, const Reply *reply);

#endif
