#include <mazeplay/engine/game/marks.h>
#include <mazeplay/engine/game/recording.h>
#include <mazeplay/engine/rules/plan.h>

enum { NO_WAY = INT32_MAX };

static int64_t steps_to_win(Game *game, const Observer *observer) {
    Solution plan = {0};
    Error ignored;
    const bool solved = board_plan_to_win(&game->board, game->now, observer, &plan, &ignored) &&
                        plan.verdict == SOLVED;
    const int64_t steps = solved ? (int64_t)plan.route.length : NO_WAY;
    route_free(&plan.route);
    return steps;
}

static int64_t steps_taken(const Game *game) {
    return (int64_t)game->now.steps + game->undone;
}

/* Plays on until `last_step` steps have been taken, and marks that part. */
static bool mark_part(Game *game, const Journal *journal, int64_t last_step, int64_t *steps_left,
                      const Observer *observer, char *mark, Error *error) {
    const int64_t first_step = steps_taken(game), left_before = *steps_left;
    const uint32_t hinted_before = game->hinted_steps;
    bool caught = false;
    for (size_t i = game->journal.count; i < journal->count && steps_taken(game) < last_step; i++) {
        if (!game_act(game, journal->actions[i], error)) return false;
        caught |= game->now.outcome == CAUGHT;
    }
    *steps_left = steps_to_win(game, observer);
    const int64_t gained = left_before - *steps_left;
    if (caught) *mark = PART_CAUGHT;
    else if (game->hinted_steps > hinted_before) *mark = PART_HINTED;
    else if (gained <= 0) *mark = PART_ASTRAY;
    else *mark = gained == steps_taken(game) - first_step ? PART_STRAIGHT : PART_DETOUR;
    return true;
}

bool game_marks(Game *game, const Observer *observer, char marks[MAX_MARKS + 1], Error *error) {
    const int64_t steps = steps_taken(game), count = MIN(steps, MAX_MARKS);
    int64_t steps_left = game->board.par;
    Journal journal = game_take_journal(game);
    bool ok = true;
    for (int64_t i = 0; ok && i < count; i++)
        ok = mark_part(game, &journal, steps * (i + 1) / count, &steps_left, observer, &marks[i],
                       error);
    marks[ok ? count : 0] = '\0';
    /* The whole journal goes back, so that no run is lost if memory ran out on the way. */
    journal_free(&game->journal);
    game->journal = journal;
    return game_play_again(game, error) && ok;
}
