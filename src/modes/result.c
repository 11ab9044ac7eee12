/* What comes of a win. */
#include "flow.h"

#include <string.h>

static const char *excuse_for(const Board *board) {
    const Rule *const *rule = board->active;
    while (*rule && !(*rule)->extra_steps_reason) rule++;
    return *rule ? (*rule)->extra_steps_reason : "here";
}

static void judge(const Game *game, WinResult *result) {
    const int stars = game_stars(game);
    const unsigned effort = game->now.steps + game->undone;
    if (game->board.par == NO_PAR) PRINT(result->verdict, NO_PAR_TEXT);
    else if (stars == 3 && effort > steps_for_stars(game->board.par, &(Rules){0}, 3))
        PRINT(result->verdict, "%u steps over par, which is good going %s.",
              effort - (unsigned)game->board.par, excuse_for(&game->board));
    else if (stars == 3)
        PRINT(result->verdict, "%s",
              effort == game->board.par ? "Perfect: not one step wasted."
              : result->score.medal     ? "Exactly par, once the undone steps are left out."
                                        : "Close to the best route.");
    else if (stars == game_max_stars(game))
        PRINT(result->verdict, "Hints cost you %s.", stars == 2 ? "a star" : "two stars");
    else {
        PRINT(result->verdict, "The next star takes %u steps or fewer",
              (unsigned)game_steps_for_stars(game, stars + 1));
        if (game->undone)
            PRINT_MORE(result->verdict, "; the %u undone count%s too", (unsigned)game->undone,
                       game->undone == 1 ? "s" : "");
        PRINT_MORE(result->verdict, ".");
    }
}

static void compare_with_records(const GameSession *session, WinResult *result) {
    Store *store = session->player->store;
    const Board *board = &session->game->board;
    Score best;
    PRINT(result->record, "Time %s", time_label(result->score.time, true).text);
    if (store_best(store, board->name.text, &board->rules, &best) && best.origin != BY_PROGRAM)
        PRINT_MORE(result->record,
                   score_beats(&result->score, &best) ? ", a new best! It was %s."
                                                      : ". Your best is %s.",
                   time_label(best.time, true).text);
    if (result->score.origin == TOO_FAST && session->mode_info.mode != MODE_FREE)
        PRINT(result->verdict, "Too fast for a hand, so this run ranks below the others.");
    if (mode_is_daily(session->mode_info.mode))
        result->streak = 1 + store_streak(store, session->mode_info.mode, session->source.day - 1);
}

void game_session_score_win(GameSession *session) {
    Store *store = session->player->store;
    session->result = (WinResult){.score = score_of(store, session->game)};
    judge(session->game, &session->result);
    compare_with_records(session, &session->result);
    store_finish(store, session->id, &session->mode_info, session->game);
    session->id = random_id();
    session->timing.save_due = NEVER;
}

bool game_session_export(const GameSession *session, char path[PATH_SIZE], Error *error) {
    const Game *game = session->game;
    char name[200];
    Text text = {0};
    if (session->player->shared) return fail(error, "A server writes no files.");
    PRINT(name, "replays/%s-%u-%u.replay", game->board.name.text, (unsigned)game->now.steps,
          (unsigned)game->time);
    for (char *c = name; (c = strpbrk(c, ":,="));) *c = '-';
    recording_write(&text, game);
    const bool ok = data_path(path, name, error) && write_file(path, &text, error);
    text_free(&text);
    return ok;
}
