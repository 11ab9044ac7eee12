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
        recording_parse(text_string(&text), &recording, &error)) {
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

void rival_compare(Match *match) {
    Rival *rival = &match->rival;
    rival->player_came = match->game->time;
    rival->comparable = ghost_reached(&rival->ghost, &match->game->now, &rival->ghost_came);
}

/* In whole seconds, so that the line seldom has to be sent again. */
Sentence match_lead(const Match *match, bool *ahead) {
    const Rival *rival = &match->rival;
    const int64_t lead = (int64_t)rival->ghost_came - rival->player_came;
    const unsigned seconds = (unsigned)((lead < 0 ? -lead : lead) / 1000);
    Sentence words = {""};
    *ahead = lead > 0 && match->game->time <= rival->ghost_came;
    if (!rival->comparable || !match->game->now.steps) return words;
    uint32_t ignored;
    if (lead >= 0 && !*ahead)
        PRINT(words.text, "The ghost %s.",
              ghost_at(&rival->ghost, match->game->time, &ignored) == match->game->now.player
                  ? "is level with you"
                  : "has passed you");
    else if (!seconds)
        PRINT(words.text, "You are just %s the ghost.", *ahead ? "ahead of" : "behind");
    else PRINT(words.text, "You are %u s %s the ghost.", seconds, *ahead ? "ahead of" : "behind");
    return words;
}
