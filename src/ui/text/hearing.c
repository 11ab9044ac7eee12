/* Hearing a command, as a line or as a key. */
#include "reply.h"

#include <mazeplay/engine/game/ways.h>

Typed hear_command(Dialogue *dialogue, bool *keys, int64_t wake) {
    for (;;) {
        const Typed typed = hear(dialogue, *keys, wake);
        if (typed.kind != TYPED_KEY || typed.key != ':') return typed;
        *keys = false;
        speak("Type a command.");
    }
}

int key_of(Typed typed) {
    if (typed.kind == TYPED_KEY) return typed.key;
    return !typed.line[0] ? ' ' : !typed.line[1] ? typed.line[0] : 0;
}

bool understand(const Dialogue *dialogue, Typed typed, bool finished, Reply *reply, int *key) {
    Bidding *bidding = &reply->bidding;
    *key = 0;
    if (typed.too_long)
        return fail(&reply->error, "the line is longer than %d bytes", LONGEST_LINE);
    if (typed.kind == TYPED_LINE && bidding_of_line(typed.line, bidding, &reply->error))
        return true;
    if (dialogue->json) return false;
    *key = key_of(typed);
    if (*key == ' ' || *key == KEY_CODE_ENTER) {
        bidding->verb = *key != ' ' && finished ? VERB_NEXT : VERB_LOOK;
        return true;
    }
    return bidding_of_key(*key, typed.run, bidding) ||
           (typed.kind == TYPED_KEY &&
            fail(&reply->error, "that key does nothing; ? is help, and a colon lets you type"));
}

bool order_to_go_back(const Game *game, Order *order, Error *error) {
    Survey survey;
    const Lead *lead = &survey.lead;
    if (!game_survey(game, &survey, error)) return false;
    if (lead->from == NO_CELL) return fail(error, "you know of no way that is still to be tried");
    *order = (Order){.kind = ORDER_WALK_TO, .cell = lead->from};
    return lead->steps || fail(error, "no need to go back: %s from here is still to be tried",
                               DIRECTION_NAMES[lead->first]);
}
