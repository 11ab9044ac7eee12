/* The rules of a daily maze or puzzle: which attempt counts, and what a win is worth.
 *
 * The attempt that counts goes on until it is won. It survives a restart, which only undoes its
 * moves, and it is the same attempt in every window. */
#include "internal.h"

#include <mazeplay/engine/game/marks.h>
#include <mazeplay/engine/game/recording.h>

#include <string.h>

/* A maze that is further off than this is not remembered as played, which bounds what is stored. */
enum { PREVIEW_DAYS = 366 };

static const struct {
    const char *title, *at_start, *at_win;
} STANDINGS[] = {
    [DAILY_COUNTS] = {"", "Your first attempt counts.", ""},
    [DAILY_PREVIEWED] = {" · seen before", "You have played this maze before: no table today.",
                         "You had played this maze before, so it keeps your streak but enters no "
                         "table."},
    [DAILY_LATE] = {" · past day", "A past day: it enters no table.",
                    "This day is past, so it enters no table and no streak."},
    [DAILY_PRACTICE] = {" · practice", PRACTICE_TEXT,
                        "That was practice. Your first result stands."}};

static Daily load(const GameSession *session) {
    return daily_load(session->base.player->store, session->mode_info.mode, session->source.day);
}

static void set_standing(GameSession *session, DailyStanding standing) {
    ModeInfo *mode_info = &session->mode_info;
    const Level level = level_of_the_day(mode_info->mode, session->source.day);
    session->standing = standing;
    PRINT(mode_info->title, "%s %s%s · %s", mode_info->mode == MODE_PUZZLE ? "Puzzle" : "Daily",
          level.id, STANDINGS[standing].title, level.name);
    PRINT(session->source.level.text, "%.200s %s", level.text, STANDINGS[standing].at_start);
}

static DailyStanding standing_of(const Daily *daily, bool late) {
    return daily->record.solved      ? DAILY_PRACTICE
           : late                    ? DAILY_LATE
           : daily->record.previewed ? DAILY_PREVIEWED
                                     : DAILY_COUNTS;
}

bool game_session_counts(const GameSession *session) {
    return mode_is_daily(session->mode_info.mode) && session->standing == DAILY_COUNTS;
}

static void spoil_attempt(GameSession *session) {
    store_mark_previewed(session->base.player->store, session->mode_info.mode,
                         session->mode_info.level);
    set_standing(session, DAILY_PREVIEWED);
}

/* True if the stored attempt was ahead of this one. */
static bool catch_up(GameSession *session, const Daily *daily) {
    Error error;
    if (!game_session_counts(session) || daily->record.actions <= session->game->journal.count)
        return false;
    if (!store_load_daily_attempt(session->base.player->store, &session->mode_info, session->game,
                                  &error) ||
        session->game->journal.count < daily->record.actions) {
        player_notify(session->base.player, "Your first attempt could not be read.");
        spoil_attempt(session);
    }
    return true;
}

void begin_daily(GameSession *session) {
    const Daily daily = load(session);
    set_standing(session, standing_of(&daily, daily.day < today()));
    /* A program whose commands did nothing has not used up the attempt. */
    if (!session->game->journal.count) session->game->by_program = false;
    catch_up(session, &daily);
}

bool sync_daily(GameSession *session) {
    if (!mode_is_daily(session->mode_info.mode) || session->standing == DAILY_PRACTICE ||
        session->game->now.outcome == WON)
        return false;
    const Daily daily = load(session);
    /* A game that is open at midnight can still be finished. */
    const DailyStanding standing =
        standing_of(&daily, session->standing == DAILY_LATE || daily.day < today() - 1);
    if (standing != session->standing) {
        set_standing(session, standing);
        player_notify(session->base.player, "%s", STANDINGS[standing].at_start);
    }
    return catch_up(session, &daily);
}

bool rewind_daily(GameSession *session) {
    const PlayerContext *player = session->base.player;
    Game *game = session->game;
    Error error;
    if (!game_session_counts(session) || game->now.outcome == WON) return false;
    /* An attempt that is as long as a server allows could never be finished. */
    bool ok =
        player_allows_action(player, &game->board, game->journal.count + game->now.steps, &error);
    while (ok && game->now.steps) ok = game_act(game, (Action){game->time, ACTION_UNDO}, &error);
    if (ok && game->hint != HINT_OFF)
        ok = game_act(game, (Action){game->time, HINT_LETTERS[HINT_OFF]}, &error);
    game->by_program |= player->program;
    if (!ok) spoil_attempt(session);
    else if (game->undone)
        PRINT(session->base.message.text,
              "Back at the start. This is still your first attempt, and its clock goes on.");
    return ok;
}

void score_daily_win(GameSession *session) {
    PlayerContext *player = session->base.player;
    WinResult *result = &session->result;
    DailyMarks marks = {""};
    Error error;
    if (session->standing != DAILY_PRACTICE &&
        !game_marks(session->game, player_begin_work(player), marks.text, &error))
        player_notify(player, "%s", error.text);
    store_finish_daily(player->store, session->id, &session->mode_info, session->game,
                       session->standing, marks);
    /* Another window may have won at the same moment, and the database decides which was first. */
    store_flush(player->store);
    result->daily = load(session);
    if (result->daily.record.solved && result->daily.record.game_id != session->id)
        set_standing(session, DAILY_PRACTICE);
    if (session->standing == DAILY_COUNTS) return;
    PRINT(result->time_text, "Time %s. %s", time_label(result->score.time, true).text,
          STANDINGS[session->standing].at_win);
}

/* A daily's seed is its date and two more digits. */
bool find_daily(const Game *game, Mode *mode, int64_t *day) {
    static const Mode modes[] = {MODE_DAILY, MODE_PUZZLE};
    Recipe recipe;
    Error ignored;
    if (!code_parse(game->board.name.text, &recipe, &ignored) || !daily_seed_day(recipe.seed, day))
        return false;
    for (size_t i = 0; i < COUNT(modes); i++) {
        const Recipe daily = level_of_the_day(*mode = modes[i], *day).recipe;
        if (daily.algorithm == recipe.algorithm && daily.width == recipe.width &&
            daily.height == recipe.height)
            return true;
    }
    return false;
}

bool is_unsolved_daily(PlayerContext *player, const Game *game, Mode *mode) {
    int64_t day;
    Error ignored;
    if (!find_daily(game, mode, &day) || day != today() ||
        daily_load(player->store, *mode, day).record.solved)
        return false;
    const Level level = level_of_the_day(*mode, day);
    Game *daily = level_deal(&level, NULL, 0, player_begin_work(player), &ignored);
    const bool same = daily && strcmp(daily->board.code, game->board.code) == 0;
    game_free(daily);
    return same;
}

void note_daily_preview(const GameSession *session) {
    Mode mode;
    int64_t day;
    if (!mode_is_daily(session->mode_info.mode) && find_daily(session->game, &mode, &day) &&
        day >= today() && day <= today() + PREVIEW_DAYS)
        store_mark_previewed(session->base.player->store, mode, day_write(day).text);
}
