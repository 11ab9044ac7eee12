/* The ghost that a game is raced against. */
#include "flow.h"

static void raise_ghost(Match *match, const Journal *journal) {
    Error error;
    if (!ghost_make(&match->rival.ghost, match->game, journal, seat_work(match->seat), &error))
        seat_notify(match->seat, "No ghost: %s", seat_blame(match->seat, &error)->text);
}

void rival_from(Match *match, const Journal *journal) {
    ghost_free(&match->rival.ghost);
    PRINT(match->rival.name, "the recorded run");
    raise_ghost(match, journal);
}

/* On a server a daily game is raced against everyone's best. */
void rival_from_best(Match *match) {
    const Seat *seat = match->seat;
    const Board *board = &match->game->board;
    const bool anyone = seat->shared && mode_is_daily(match->occasion.mode);
    Store *store = anyone ? seat->shared : seat->store;
    Score best;
    Text text = {0};
    Recording recording = {0};
    Error error;
    ghost_free(&match->rival.ghost);
    if (!seat->program &&
        (anyone ? store_leader(store,
                               match->occasion.mode == MODE_PUZZLE ? TABLE_PUZZLE_DAY : TABLE_DAY,
                               match->occasion.level, &best)
                : store_best(store, board->name.text, &board->rules, &best)) &&
        store_run_text(store, best.id, &text, &error) &&
        recording_parse(text_string(&text), text.length, &recording, &error)) {
        text_free(&text);
        PRINT(match->rival.name, "%s%s, %s",
              !best.mine                ? "the best run, by "
              : best.hand == BY_PROGRAM ? "your program's run"
                                        : "your best run",
              best.mine ? "" : best.player, time_label(best.time, true).text);
        raise_ghost(match, &recording.journal);
    }
    recording_free(&recording);
    text_free(&text);
}
