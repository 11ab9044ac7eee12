#include "dailies.h"

#include <mazeplay/modes/game.h>

/* How far ahead the seed of a descent is recognised. */
enum { DESCENT_DAYS = 366 };

static Mode daily_of_game(PlayerContext *player, const Game *game, int64_t *day) {
    Mode mode;
    if (find_daily(game, &mode, day)) return mode;
    /* A packed board has no seed to tell its day by. */
    if (!is_drawn_name(game->board.name.text)) return MODE_FREE;
    *day = today();
    return has_walls_of_daily(player, &game->board, MODE_DAILY, *day)    ? MODE_DAILY
           : has_walls_of_daily(player, &game->board, MODE_PUZZLE, *day) ? MODE_PUZZLE
                                                                         : MODE_FREE;
}

static Mode daily_of_descent(const Descent *descent, int64_t *day) {
    const int64_t first = today();
    for (*day = first; *day <= first + DESCENT_DAYS; ++*day)
        if (descent->seed == descent_seed_of_day(*day)) return MODE_DESCENT;
    return MODE_FREE;
}

void identify_daily(Viewer *viewer) {
    const Descent *descent = live_descent(&viewer->live);
    viewer->daily = descent ? daily_of_descent(descent, &viewer->daily_day)
                            : daily_of_game(viewer->player, viewer->live.game, &viewer->daily_day);
}

static bool has_finished(Store *store, Mode mode, int64_t day) {
    StoredDescent stored;
    Error ignored;
    if (mode != MODE_DESCENT) return daily_load(store, mode, day).record.solved;
    /* The attempt that counts has the day as its id. */
    const bool ended = store_descent(store, day, &stored, &ignored) && stored.ended;
    text_free(&stored.run);
    return ended;
}

bool daily_is_barred(const Viewer *viewer, Sentence *reason) {
    const PlayerContext *player = viewer->player;
    const int64_t day = viewer->daily_day;
    if (viewer->daily == MODE_FREE || day < today() ||
        (!player->guest && has_finished(player->store, viewer->daily, day)))
        return false;
    const char *noun = viewer->daily == MODE_DESCENT ? "descent" : daily_noun(viewer->daily);
    if (day > today())
        PRINT(reason->text,
              "%s is playing the daily %s of a day to come, which is shown to nobody.",
              viewer_name(viewer), noun);
    else
        PRINT(
            reason->text,
            "%s is playing today's daily %s, which is shown only to those who have finished it%s.",
            viewer_name(viewer), noun, player->guest ? ", and never to a guest" : "");
    return true;
}
