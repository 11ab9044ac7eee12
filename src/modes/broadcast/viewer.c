/* Follows a player through the roster and their broadcasts. */
#include "dailies.h"

#include <mazeplay/store/players.h>

#include <string.h>

/* Between one broadcast's file and the next, the last game stays in view for so long at most. */
enum { GAP_MS = 1000 };
/* The viewer may finish a daily in another window, and midnight may come. */
enum { DAILY_CHECK_MS = 1000 };

typedef struct {
    int64_t player;
    uint64_t own_id;
    RosterEntry best;
    int best_rank;
} EntrySearch;

static void consider(void *context, const RosterEntry *entry) {
    EntrySearch *search = context;
    const bool plays = entry->activity.kind == ACTIVITY_GAME || entry->activity.open_race;
    const int rank = 1 + 4 * !!entry->watchable + 2 * plays + !entry->program;
    if (entry->player != search->player || entry->id == search->own_id || rank <= search->best_rank)
        return;
    search->best = *entry;
    search->best_rank = rank;
}

bool can_watch(const PlayerContext *player, const RosterEntry *person) {
    return person->watchable && person->player != player->club->roster.own.player;
}

static bool find_entry(const PlayerContext *player, const char *name, RosterEntry *found,
                       Error *error) {
    const Roster *roster = &player->club->roster;
    EntrySearch search = {.own_id = roster->own.id};
    char spelling[NAME_SIZE];
    if (!store_find_player(player->shared, name, &search.player, spelling, error)) return false;
    roster_read(roster, true, consider, &search);
    *found = search.best;
    return search.best_rank || (search.player == roster->own.player
                                    ? fail(error, "You cannot watch yourself.")
                                    : fail(error, "%s is not connected just now.", spelling));
}

static bool reread_entry(Viewer *viewer) {
    const bool is_on = roster_reread(&viewer->player->club->roster, &viewer->watched);
    make_printable(viewer->watched.name);
    make_printable(viewer->watched.activity.text);
    return is_on;
}

bool viewer_open(Viewer *viewer, PlayerContext *player, const char *name, Error *error) {
    *viewer = (Viewer){.player = player};
    if (!find_entry(player, name, &viewer->watched, error)) return false;
    if (!reread_entry(viewer))
        return fail(error, "%s is not connected just now.", viewer_name(viewer));
    if (!viewer->watched.watchable)
        return fail(error, "%s does not allow watchers. That is a setting of theirs.",
                    viewer_name(viewer));
    if (!broadcasts_join(player->broadcasts, &viewer->watched, error)) return false;
    viewer->activity_before =
        club_set_activity(player, (Activity){.kind = ACTIVITY_WATCHING, .text = "watching a game"});
    return true;
}

static void close_file(Viewer *viewer) {
    broadcast_file_close(viewer->file);
    viewer->file = NULL;
    viewer->ended_at = monotonic_ms();
}

void viewer_close(Viewer *viewer) {
    close_file(viewer);
    live_game_free(&viewer->live);
    broadcasts_leave(viewer->player->broadcasts, &viewer->watched);
    club_set_activity(viewer->player, viewer->activity_before);
}

/* True if that is news. */
static bool set_state(Viewer *viewer, ViewerState state, const char *note) {
    const bool is_news = state != viewer->state || strcmp(note, viewer->note.text) != 0;
    viewer->state = state;
    PRINT(viewer->note.text, "%s", note);
    viewer->has_told |= state != VIEWER_WAITING;
    return is_news;
}

/* `words` follow the player's name. */
static bool tell(Viewer *viewer, ViewerState state, const char *words) {
    Sentence note;
    return set_state(viewer, state, PRINT(note.text, "%s %s.", viewer_name(viewer), words));
}

static bool tell_activity(Viewer *viewer) {
    const Activity *activity = &viewer->watched.activity;
    char words[24 + sizeof activity->text];
    if (!viewer->file) {
        live_game_free(&viewer->live);
        viewer->judged = false;
    }
    switch ((ActivityKind)activity->kind) {
    case ACTIVITY_GAME: return tell(viewer, VIEWER_WAITING, "is playing. Waiting for the game");
    case ACTIVITY_RACE:
        if (activity->open_race) {
            viewer->race = *activity;
            return tell(viewer, VIEWER_RACE, "is in an open race");
        }
        /* An open race is no longer named once it is over, while the player reads its result. */
        if (viewer->state == VIEWER_RACE && strcmp(activity->text, viewer->race.text) == 0)
            return false;
        return tell(viewer, VIEWER_BETWEEN,
                    PRINT(words, "is busy with a race: %s", activity->text));
    default: return tell(viewer, VIEWER_BETWEEN, PRINT(words, "is %s", activity->text));
    }
}

/* Decides whether the game in `live` may be shown. True if that is news. */
static bool admit_game(Viewer *viewer) {
    Sentence reason;
    viewer->checked_at = monotonic_ms();
    if (daily_is_barred(viewer, &reason))
        return set_state(viewer, viewer->has_told ? VIEWER_BARRED : VIEWER_REFUSED, reason.text);
    const bool is_descent = live_descent(&viewer->live);
    const uint64_t board = is_descent ? 0 : scramble_text(viewer->live.game->board.code);
    viewer->live.news = (LiveNews){0};
    viewer->change = viewer->state != VIEWER_GAME || board != viewer->board ? NEW_MAZE
                     : viewer->live.attempt == viewer->attempt              ? SAME_ATTEMPT
                     : is_descent                                           ? NEW_MAZE
                                                                            : NEW_ATTEMPT;
    viewer->attempt = viewer->live.attempt;
    viewer->board = board;
    viewer->hints_failed = false;
    set_state(viewer, VIEWER_GAME, "");
    return true;
}

static bool must_be_told_apart(const LiveNews *news) {
    return news->events & (EV_WON | EV_CAUGHT | EV_OUT_OF_TIME) ||
           news->descent_events & (USED_TOOL | LOST_LIFE | RESPAWNED | DESCENDED);
}

/* A barred game is played along unseen, since it may become one that can be shown. */
static bool read_lines(Viewer *viewer) {
    LiveGame *live = &viewer->live;
    bool has_news = false;
    for (char *line; (line = broadcast_file_next_line(viewer->file));) {
        Error error;
        if (viewer->file_is_new) {
            live_game_free(live);
            viewer->file_is_new = viewer->judged = false;
        }
        const Observer *observer = viewer->judged ? NULL : player_begin_work(viewer->player);
        if (!live_game_apply(live, line, observer, &error)) {
            Sentence note;
            return set_state(viewer, VIEWER_REFUSED,
                             PRINT(note.text, "The game of %s cannot be shown: %s",
                                   viewer_name(viewer),
                                   player_work_error(viewer->player, &error)->text));
        }
        if (!viewer->judged && live_game_view(live).game) {
            viewer->judged = true;
            identify_daily(viewer);
            if (admit_game(viewer)) return true;
        }
        if (!viewer->judged || viewer->state != VIEWER_GAME) continue;
        has_news = true;
        if (must_be_told_apart(&live->news)) break;
    }
    if (live->news.descent_events & (RESPAWNED | DESCENDED) && has_news) viewer->change = NEW_MAZE;
    return has_news;
}

/* All of a file is read before the next is opened, so that no win is missed. */
static bool read_broadcast(Viewer *viewer) {
    if (viewer->file && read_lines(viewer)) return true;
    if (viewer->file && !broadcast_file_has_ended(viewer->file)) return false;
    if (viewer->file) close_file(viewer);
    viewer->file = broadcast_file_open(viewer->player->broadcasts, &viewer->watched);
    viewer->file_is_new = true;
    return viewer->file && read_lines(viewer);
}

bool viewer_update(Viewer *viewer) {
    viewer->live.news = (LiveNews){0};
    viewer->change = SAME_ATTEMPT;
    if (viewer_has_ended(viewer)) return false;
    const bool is_on = reread_entry(viewer);
    if (!viewer->watched.watchable) return tell(viewer, VIEWER_OVER, "has turned watching off");
    if (read_broadcast(viewer)) return true;
    if (!is_on) return tell(viewer, VIEWER_OVER, "has left");
    const int64_t now = monotonic_ms();
    /* A game keeps its file while its player is away at a challenge. */
    if (viewer->watched.activity.kind != ACTIVITY_GAME || !viewer->judged ||
        (!viewer->file && now >= viewer->ended_at + GAP_MS))
        return tell_activity(viewer);
    if (viewer->state == VIEWER_GAME || !viewer->file) return false;
    return (viewer->state != VIEWER_BARRED || now >= viewer->checked_at + DAILY_CHECK_MS) &&
           admit_game(viewer);
}

StartRequest viewer_race_request(Viewer *viewer) {
    StartRequest start = open_race_request(viewer->player, viewer->race.open_race - 1);
    start.viewer = viewer;
    start.race.spectating = true;
    viewer->spectated = viewer->race.open_race;
    return start;
}

bool viewer_has_left_race(const Viewer *viewer) {
    return viewer->state != VIEWER_RACE || viewer->race.open_race != viewer->spectated;
}

bool viewer_check_race(Viewer *viewer) {
    if (viewer && !viewer_has_left_race(viewer)) viewer_update(viewer);
    return viewer && viewer_has_left_race(viewer);
}

const Route *viewer_hint(Viewer *viewer) {
    const Descent *descent = live_descent(&viewer->live);
    Game *game = live_game_view(&viewer->live).game;
    Error ignored;
    if (viewer->hints_failed || game->now.outcome != PLAYING ||
        (descent ? !descent->oracle_steps : game->hint == HINT_OFF))
        return NULL;
    const Route *route = game_hint(game, player_begin_work(viewer->player), &ignored);
    viewer->hints_failed = !route;
    return route;
}

Sentence viewer_outcome_text(const Viewer *viewer, const char *star) {
    const Descent *descent = live_descent(&viewer->live);
    const Game *game = viewer->live.game;
    Sentence words = {""};
    if (descent && descent->phase == PHASE_WON)
        PRINT(words.text, "%s has won the descent. Score %d.", viewer_name(viewer),
              descent_score(descent));
    else if (descent) return descent->phase == PHASE_EXPLORING ? words : descent_caption(descent);
    else if (game->now.outcome == WON)
        PRINT(words.text, "Solved by %s in %s, with %s.", viewer_name(viewer),
              time_label(game->time, true).text, stars_in(game_stars(game), star).text);
    else if (game->now.outcome != PLAYING) return loss_text(game);
    else if (viewer->live.paused) PRINT(words.text, "%s has paused.", viewer_name(viewer));
    return words;
}
