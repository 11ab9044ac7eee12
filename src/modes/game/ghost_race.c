/* The ghost that a game is raced against. */
#include "internal.h"

static void make_ghost(GameSession *session, const Journal *journal) {
    Error error;
    if (!ghost_make(&session->ghost_race.ghost, session->game, journal,
                    player_begin_work(session->base.player), &error))
        player_notify(session->base.player, "No ghost: %s",
                      player_work_error(session->base.player, &error)->text);
}

void ghost_race_load(GameSession *session, const Journal *journal) {
    ghost_free(&session->ghost_race.ghost);
    PRINT(session->ghost_race.name, "the replay");
    make_ghost(session, journal);
}

/* On a server a daily game is raced against everyone's best. */
void ghost_race_load_best(GameSession *session) {
    const PlayerContext *player = session->base.player;
    const Board *board = &session->game->board;
    const bool anyone = player->shared && mode_is_daily(session->mode_info.mode);
    Store *store = anyone ? player->shared : player->store;
    Score best;
    Text text = {0};
    Recording recording = {0};
    Error error;
    ghost_free(&session->ghost_race.ghost);
    if (!player->program &&
        (anyone ? store_leader(
                      store, session->mode_info.mode == MODE_PUZZLE ? TABLE_PUZZLE_DAY : TABLE_DAY,
                      session->mode_info.level, &best)
                : store_best(store, board->name.text, &board->rules, &best)) &&
        store_run_text(store, best.id, &text, &error) &&
        recording_parse(text_string(&text), &recording, &error)) {
        text_free(&text);
        PRINT(session->ghost_race.name, "%s%s, %s",
              !best.mine                  ? "the best run, by "
              : best.origin == BY_PROGRAM ? "your program's run"
                                          : "your best run",
              best.mine ? "" : best.player, time_label(best.time, true).text);
        make_ghost(session, &recording.journal);
    }
    recording_free(&recording);
    text_free(&text);
}

void ghost_race_update(GameSession *session) {
    GhostRace *race = &session->ghost_race;
    race->player_arrived = session->game->time;
    race->comparable = ghost_reached(&race->ghost, &session->game->now, &race->ghost_arrived);
}

/* The lead is in whole seconds, so that the text seldom changes and has to be sent again. */
Sentence ghost_lead_text(const GameSession *session, bool *ahead) {
    const GhostRace *race = &session->ghost_race;
    const int64_t lead = (int64_t)race->ghost_arrived - race->player_arrived;
    const unsigned seconds = (unsigned)((lead < 0 ? -lead : lead) / 1000);
    Sentence words = {""};
    *ahead = lead > 0 && session->game->time <= race->ghost_arrived;
    if (!race->comparable || !session->game->now.steps) return words;
    uint32_t ignored;
    if (lead >= 0 && !*ahead)
        PRINT(words.text, "The ghost %s.",
              ghost_at(&race->ghost, session->game->time, &ignored) == session->game->now.player
                  ? "is level with you"
                  : "has passed you");
    else if (!seconds)
        PRINT(words.text, "You are just %s the ghost.", *ahead ? "ahead of" : "behind");
    else PRINT(words.text, "You are %u s %s the ghost.", seconds, *ahead ? "ahead of" : "behind");
    return words;
}
