/* The SessionType of a race, and its commands. */
#include "internal.h"

#include <stdlib.h>
#include <string.h>

RaceRequest race_request_default(const PlayerContext *player) {
    enum { BOTS_AT_HOME = 3 };
    return (RaceRequest){
        .settings = {ANY_TRACK, player->rooms ? 0 : BOTS_AT_HOME, MIXED_STRENGTHS, false}};
}

static Racer racer_for(const PlayerContext *player) {
    Racer racer = {.player =
                       player->guest || player->program ? NO_PLAYER : store_player(player->store),
                   .rating = store_rating(player->store).rating,
                   .program = player->program};
    /* The room names a guest. */
    if (!player->guest) PRINT(racer.name, "%s", player->name ? player->name : "you");
    return racer;
}

static bool open_session(Session *base, const StartRequest *start, Error *error) {
    RaceSession *session = (RaceSession *)base;
    const RaceRequest *request = &start->race;
    store_flush(base->player->store);
    session->racer = racer_for(base->player);
    session->connection = (uint32_t)random_bits() | 1;
    session->request = *request;
    session->request.code = NULL;
    session->wants_race = request->ready;
    session->may_watch = true;
    if ((request->code &&
         !(session->request.code = race_code(base->player, request->code, error))) ||
        !enter_room(session, error))
        return false;
    session->request.open_race = 0;
    /* Those who seem to be in the room may turn out to have gone, and then it is this player's. */
    const bool has_settings = request->settings.track != ANY_TRACK || request->settings.bots;
    if (*request->room && (has_settings || room_count_present(&session->room, session->now) == 1))
        session->request_expires = session->now + AWAY_AFTER_MS + HEARTBEAT_MS;
    return update_room(session, error);
}

/* A named racer's slot is kept for as long as the race is on. */
static void close_session(Session *base) {
    RaceSession *session = (RaceSession *)base;
    leave_room(session);
    free(session->request.code);
}

bool race_session_choose_code(RaceSession *session, const char *code, Error *error) {
    char *whole = race_code(session->base.player, code, error);
    if (!whole) return false;
    RaceSettings settings = session->room.settings;
    settings.track = CUSTOM_TRACK;
    settings.reseeds = false;
    const bool ok = may_send_control(session, strlen(whole)) || fail(error, TOO_MUCH_AT_ONCE);
    if (ok && race_session_owns_room(session)) post_code(outbox_writer(session), whole);
    if (ok) race_session_choose(session, settings);
    free(whole);
    return ok;
}

bool race_session_dismiss_result(RaceSession *session, Error *error) {
    session->result_dismissed = true;
    return !session->room.is_public || enter_next_room(session, error);
}

static bool follow_up_ready(RaceSession *session, Error *error) {
    /* A latecomer to a public race goes on with its racers, and not before. */
    if (!session->wants_race || (session->room.is_public && race_session_is_latecomer(session)))
        return true;
    if (race_session_phase(session) == RACE_RESULT && !race_session_dismiss_result(session, error))
        return false;
    if (race_session_phase(session) == RACE_LOBBY || race_session_is_latecomer(session))
        race_session_set_ready(session, true);
    return true;
}

static bool get_ready(RaceSession *session, Error *error) {
    const RacePhase phase = race_session_phase(session);
    session->wants_race = !session->request.spectating &&
                          (!session->game || (phase != RACE_COUNTDOWN && phase != RACE_RUNNING));
    return phase != RACE_RESULT || race_session_dismiss_result(session, error);
}

/* A latecomer to a public race may rather not wait for its end. */
static bool start_now(RaceSession *session, Error *error) {
    if (session->room.is_public && race_session_is_latecomer(session))
        return enter_next_room(session, error);
    if (!race_session_owns_room(session))
        return fail(error,
                    "only the player who has been longest in a private room can start its race");
    if (race_session_phase(session) != RACE_LOBBY)
        return fail(error, "a race is started from the lobby");
    race_session_set_ready(session, true);
    if (!sync_log(session, error)) return false;
    if (session->room.running) return true;
    if (!room_can_start(&session->room, session->now))
        return fail(error, "A race takes two. Add a bot, or wait for a friend.");
    return do_room_task(session, TASK_START_RACE, error);
}

static bool say(RaceSession *session, int number, Error *error) {
    const RoomMember *member = race_session_member(session);
    if (!member) return fail(error, "a spectator cannot call out");
    if (race_session_phrase(session, member) || !may_send_control(session, 0))
        return fail(error, TOO_MUCH_AT_ONCE);
    post_phrase(outbox_writer(session), number - 1);
    return true;
}

static bool give_up(RaceSession *session, Error *error) {
    if (race_session_phase(session) != RACE_RUNNING) return fail(error, "you are not racing");
    send_outbox(session);
    post_give_up(outbox_writer(session), session->race_number);
    return true;
}

/* With no other racer in a public race there is no friend to come back to, so it ends now. */
static bool leave(RaceSession *session, Error *error) {
    const RaceRoom *room = &session->room;
    return race_session_phase(session) != RACE_RUNNING || !room->is_public ||
           room_count_racing(room, session->now) > 1 || give_up(session, error);
}

static bool act(Session *base, Command command, int64_t now, Error *error) {
    RaceSession *session = (RaceSession *)base;
    (void)now;
    switch (command.kind) {
    case DO_NEXT:
    case DO_READY: return get_ready(session, error);
    case DO_START: return start_now(session, error);
    case DO_SAY: return say(session, command.number, error);
    case DO_GIVE_UP: return give_up(session, error);
    case DO_LEAVE: return leave(session, error);
    case DO_HINT: return fail(error, NO_RACE_HINTS_TEXT);
    case DO_RESTART:
    case DO_NEW_MAZE: return fail(error, NO_RACE_RESTART_TEXT);
    default: return move_racer(session, &command, error);
    }
}

static bool tick(Session *base, int64_t now, Error *error) {
    RaceSession *session = (RaceSession *)base;
    (void)now;
    return (monotonic_ms() < session->next_step_at || move_racer(session, NULL, error)) &&
           follow_up_ready(session, error) && update_room(session, error);
}

static int64_t time_until_step_or_start(const Session *base, int64_t now) {
    const RaceSession *session = (const RaceSession *)base;
    const int64_t due = race_session_phase(session) == RACE_COUNTDOWN ? session->room.start_time
                                                                      : session->next_step_at;
    (void)now;
    return due == NEVER ? NEVER : due - monotonic_ms();
}

BoardView race_board_view(const RaceRecord *record, Game *game) {
    BoardView view = {.game = game, .scenery = record->scenery, .has_undo = true};
    PRINT(view.title.text, "%s", record->title);
    return view;
}

static BoardView describe(const Session *base) {
    const RaceSession *session = (const RaceSession *)base;
    return race_board_view(&session->room.record, session->game);
}

static void send_moves(Session *base) {
    send_outbox((RaceSession *)base);
}

const SessionType RACE_SESSION = {.kind = SESSION_RACE,
                                  .size = sizeof(RaceSession),
                                  .open = open_session,
                                  .close = close_session,
                                  .act = act,
                                  .describe = describe,
                                  .tick = tick,
                                  .wait = time_until_step_or_start,
                                  .send = send_moves,
                                  .has_changed = room_has_changed};
