/* What comes of a win. */
#include "flow.h"

#include <string.h>

static const char *excuse_for(const Board *board) {
    const Rule *const *rule = board->active;
    while (*rule && !(*rule)->excuse) rule++;
    return *rule ? (*rule)->excuse : "here";
}

static void judge(const Game *game, Result *result) {
    const int stars = game_stars(game);
    const unsigned effort = game->now.steps + game->undone;
    if (game->board.par == NO_PAR) PRINT(result->verdict, NO_PAR_WORDS);
    else if (stars == 3 && effort > steps_for_stars(game->board.par, &(Rules){0}, 3))
        PRINT(result->verdict, "%u steps over par, which is good going %s.",
              effort - (unsigned)game->board.par, excuse_for(&game->board));
    else if (stars == 3)
        PRINT(result->verdict, "%s",
              effort == game->board.par ? "Perfect: not one step wasted."
              : result->score.medal     ? "Exactly par, once the undone steps are left out."
                                        : "Close to the best route.");
    else if (stars == game_hint_ceiling(game))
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

static void compare_with_records(const Match *match, Result *result) {
    Store *store = match->seat->store;
    const Board *board = &match->game->board;
    Score best;
    PRINT(result->record, "Time %s", time_label(result->score.time, true).text);
    if (store_best(store, board->name.text, &board->rules, &best) && best.hand != BY_PROGRAM)
        PRINT_MORE(result->record,
                   score_beats(&result->score, &best) ? ", a new best! It was %s."
                                                      : ". Your best is %s.",
                   time_label(best.time, true).text);
    if (result->score.hand == TOO_FAST && match->occasion.mode != MODE_FREE)
        PRINT(result->verdict, "Too fast for a hand, so this run ranks below the others.");
    if (mode_is_daily(match->occasion.mode))
        result->streak = 1 + store_streak(store, match->occasion.mode, match->course.day - 1);
}

void match_conclude(Match *match) {
    Store *store = match->seat->store;
    match->result = (Result){.score = score_of(store, match->game)};
    judge(match->game, &match->result);
    compare_with_records(match, &match->result);
    store_finish(store, match->id, &match->occasion, match->game);
    match->id = fresh_id();
    match->timing.save_due = NEVER;
}

bool match_export(const Match *match, char path[PATH_SIZE], Error *error) {
    const Game *game = match->game;
    char name[200];
    Text text = {0};
    if (match->seat->shared) return fail(error, "A server writes no files.");
    PRINT(name, "replays/%s-%u-%u.replay", game->board.name.text, (unsigned)game->now.steps,
          (unsigned)game->time);
    for (char *c = name; (c = strpbrk(c, ":,="));) *c = '-';
    recording_write(&text, game);
    const bool ok = data_path(path, name, error) && write_file(path, &text, error);
    text_free(&text);
    return ok;
}
