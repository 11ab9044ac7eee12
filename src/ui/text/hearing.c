/* Hearing a command, as a line or as a key. */
#include "reply.h"

#include <mazeplay/engine/game/surroundings.h>

LineInput hear_command(TextUi *ui, bool *keys, int64_t wake) {
    for (;;) {
        const LineInput typed = hear(ui, *keys, wake);
        if (typed.kind != LINE_INPUT_KEY || typed.key != ':') return typed;
        *keys = false;
        speak("Type a command.");
    }
}

int key_of(LineInput typed) {
    if (typed.kind == LINE_INPUT_KEY) return typed.key;
    return !typed.line[0] ? ' ' : !typed.line[1] ? typed.line[0] : 0;
}

bool understand(const TextUi *ui, LineInput typed, bool finished, Reply *reply, int *key) {
    Bidding *bidding = &reply->bidding;
    *key = 0;
    if (typed.too_long)
        return fail(&reply->error, "the line is longer than %d bytes", MAX_INPUT_LINE);
    if (typed.kind == LINE_INPUT_LINE && bidding_of_line(typed.line, bidding, &reply->error))
        return true;
    if (ui->json) return false;
    *key = key_of(typed);
    if (*key == ' ' || *key == KEY_CODE_ENTER) {
        bidding->verb = *key != ' ' && finished ? VERB_NEXT : VERB_LOOK;
        return true;
    }
    return bidding_of_key(*key, typed.run, bidding) ||
           (typed.kind == LINE_INPUT_KEY &&
            fail(&reply->error, "that key does nothing; ? is help, and a colon lets you type"));
}

bool order_to_go_back(const Game *game, Command *order, Error *error) {
    Surroundings survey;
    const NextTarget *lead = &survey.target;
    if (!game_surroundings(game, &survey, error)) return false;
    if (lead->from == NO_CELL) return fail(error, "you know of no way that is still to be tried");
    *order = (Command){.kind = DO_WALK_TO, .cell = lead->from};
    return lead->steps || fail(error, "no need to go back: %s from here is still to be tried",
                               DIRECTION_NAMES[lead->first]);
}
