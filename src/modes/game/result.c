/* Scoring a win, and what is said of stars. Their rules are in engine/game/stars.c. */
#include "internal.h"

#define NO_PAR_TEXT "Par is unknown here, so any win earns one star."

static const char *extra_steps_reason(const Board *board) {
    const Rule *const *rule = board->active;
    while (*rule && !(*rule)->extra_steps_reason) rule++;
    return *rule ? (*rule)->extra_steps_reason : "here";
}

static void write_verdict(const Game *game, WinResult *result) {
    const int stars = game_stars(game);
    const unsigned steps_taken = game_counted_steps(game);
    if (game->board.par == NO_PAR) PRINT(result->stars_text, NO_PAR_TEXT);
    else if (stars == 3 && steps_taken > steps_for_stars(game->board.par, &(Rules){0}, 3))
        PRINT(result->stars_text, "%u steps over par%s, which is good going %s.",
              steps_taken - (unsigned)game->board.par, game->undone ? " with those undone" : "",
              extra_steps_reason(&game->board));
    else if (stars == 3)
        PRINT(result->stars_text, "%s",
              !result->score.medal ? "Close to the best route."
              : game->undone       ? "Exactly par, once the undone steps are left out."
                                   : "Perfect: not one step wasted.");
    else if (stars == game_max_stars(game))
        PRINT(result->stars_text, "Hints cost you %s.", stars == 2 ? "a star" : "two stars");
    else {
        PRINT(result->stars_text, "The next star takes %u steps or fewer",
              (unsigned)game_steps_for_stars(game, stars + 1));
        if (steps_taken > game->now.steps)
            PRINT_MORE(result->stars_text, "; the %u undone count%s too", (unsigned)game->undone,
                       game->undone == 1 ? "s" : "");
        PRINT_MORE(result->stars_text, ".");
    }
}

static void compare_with_records(const GameSession *session, WinResult *result) {
    Store *store = session->base.player->store;
    const Board *board = &session->game->board;
    Score best;
    PRINT(result->time_text, "Time %s", time_label(result->score.time, true).text);
    if (store_best(store, board->name.text, &board->rules, &best) && best.origin != BY_PROGRAM)
        PRINT_MORE(result->time_text,
                   score_beats(&result->score, &best) ? ", a new best! It was %s."
                                                      : ". Your best is %s.",
                   time_label(best.time, true).text);
    if (result->score.origin == TOO_FAST && session->mode_info.mode != MODE_FREE)
        PRINT(result->stars_text, "Too fast for a hand, so this run ranks below the others.");
}

void score_win(GameSession *session) {
    Store *store = session->base.player->store;
    session->result = (WinResult){.score = score_of(store, session->game)};
    write_verdict(session->game, &session->result);
    compare_with_records(session, &session->result);
    if (mode_is_daily(session->mode_info.mode)) score_daily_win(session);
    else store_finish(store, session->id, &session->mode_info, session->game);
    const LevelSource *source = &session->source;
    if (session->mode_info.mode == MODE_CAMPAIGN)
        session->result.opened = mark_level_won(
            source->pack, source->progress, pack_find(source->pack, source->level.id),
            (LevelProgress){session->result.score.stars, session->result.score.medal});
    /* Checking the score has played the run again, and raised all its events once more. */
    session->game->events = 0;
    session->id = random_id();
    session->timing.save_due = NEVER;
}

Sentence star_target_text(const GameSession *session, const char *star) {
    const Game *game = session->game;
    const unsigned three = game_steps_for_stars(game, 3), two = game_steps_for_stars(game, 2);
    Sentence target = {""};
    if (board_par_is_unknown(&game->board)) PRINT(target.text, NO_PAR_TEXT);
    else if (game_max_stars(game) == 1)
        PRINT(target.text, "The hints that you have seen here leave one star.");
    else if (game_max_stars(game) == 2)
        PRINT(target.text, "With the hints that you have seen, %s in %u steps or fewer.",
              stars_in(2, star).text, two);
    else if (game->board.par != NO_PAR)
        PRINT(target.text, "%s in %u steps or fewer, %s in %u.",
              star ? stars_in(3, star).text : "Three stars", three, stars_in(2, star).text, two);
    if (game_undo_is_free(game) && game->board.par != NO_PAR && game_max_stars(game) > 1)
        PRINT_MORE(target.text, " Undo is free.");
    return target;
}
