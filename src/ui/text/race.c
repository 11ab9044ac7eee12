/* What a race adds to the play loop: which commands it takes when, and which replies wait. */
#include "race.h"

static void begin(TextPlay *play) {
    const RaceSession *session = (const RaceSession *)play->session;
    play->race = (RaceNews){.phase = -1, .phrase_at = session->now};
}

static bool read_key(TextPlay *play, int key, Reply *reply) {
    const RaceSession *session = (const RaceSession *)play->session;
    const RacePhase phase = race_session_phase(session);
    if (key != KEY_CODE_ENTER ||
        (phase != RACE_LOBBY && phase != RACE_RESULT && !race_session_is_latecomer(session)))
        return false;
    reply->verb = VERB_READY;
    reply->command.kind = DO_READY;
    return true;
}

static bool before_command(TextPlay *play, int key, Reply *reply) {
    const RaceSession *session = (const RaceSession *)play->session;
    const RacePhase phase = race_session_phase(session);
    const Verb verb = reply->verb;
    const bool needs_board = verb == VERB_MOVE || verb == VERB_RUN || verb == VERB_BACK ||
                             is_look_verb(verb) || verb == VERB_UNDO || verb == VERB_REDO ||
                             verb == VERB_FLAG;
    (void)key;
    if (reply->failed || !needs_board || phase == RACE_RUNNING) return true;
    reply->failed = true;
    error_set(&reply->error, "%s",
              session->request.spectating ? "you are only watching"
              : phase == RACE_COUNTDOWN   ? "the race has not started yet"
              : phase == RACE_LOBBY       ? "no race is on; type ready to join the next"
              : session->game             ? "your race is over; type ready to join the next"
                              : "you are not in this race; type ready to join the next");
    return true;
}

static bool must_wait(const TextPlay *play, const Reply *reply) {
    const RaceSession *session = (const RaceSession *)play->session;
    const RacePhase phase = race_session_phase(session);
    /* Lines that were sent ahead are kept for the start. A key that is too early is refused. */
    if (!reply) return phase == RACE_COUNTDOWN && !line_io_has_keys(play->ui->io);
    if (reply->failed) return false;
    /* A run is answered at its end, and a win once the log has given it a place. */
    if (phase == RACE_RUNNING) return session->walk.active || session->game->now.outcome == WON;
    /* A program has nothing to do until the start, while a person can still talk or leave. */
    if (!play->ui->json ||
        (reply->verb != VERB_READY && reply->verb != VERB_NEXT && reply->verb != VERB_START))
        return false;
    return session->request.spectating ? !race_has_started(session)
                                       : session->wants_race || phase == RACE_COUNTDOWN;
}

const TextMode RACE_TEXT = {.begin = begin,
                            .read_key = read_key,
                            .before_command = before_command,
                            .speak_reply = speak_race_reply,
                            .write_reply = write_race_reply,
                            .must_wait = must_wait,
                            .announce = announce_race};
