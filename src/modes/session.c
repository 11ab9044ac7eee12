#include <mazeplay/modes/club.h>
#include <mazeplay/modes/descent.h>
#include <mazeplay/modes/game.h>
#include <mazeplay/modes/race.h>

#include <stdlib.h>
#include <string.h>

static const SessionType *type_for(const StartRequest *start) {
    if (start->kind == START_RACE) return &RACE_SESSION;
    const bool descent =
        start->kind == START_DESCENT ||
        (start->kind == START_SAVED && start->saved->mode_info.mode == MODE_DESCENT);
    return descent ? &DESCENT_SESSION : &GAME_SESSION;
}

static bool explain_failure(const Session *session, Error *error) {
    *error = *player_work_error(session->player, error);
    return false;
}

/* Trying out a board is part of editing it, and is shown to no viewer. A race can come in between,
 * by a challenge. */
static void show_activity(Session *session) {
    if (session->activity_before.kind != ACTIVITY_EDITOR || session->type->kind == SESSION_RACE)
        club_show_session(session);
}

Session *session_open(PlayerContext *player, const StartRequest *start, Error *error) {
    const SessionType *type = type_for(start);
    Session *session = allocate(1, type->size, error);
    if (!session) {
        game_free(start->game);
        return NULL;
    }
    *session =
        (Session){.type = type, .player = player, .attempt = random_bits(), .change = NEW_MAZE};
    if (player->club) session->activity_before = player->club->roster.own.activity;
    if (type->open(session, start, error)) {
        show_activity(session);
        return session;
    }
    explain_failure(session, error);
    session_close(session);
    return NULL;
}

void session_close(Session *session) {
    if (!session) return;
    session->type->close(session);
    club_set_activity(session->player, session->activity_before);
    free(session);
}

static void clear_results(Session *session) {
    session->events = 0;
    session->change = SAME_ATTEMPT;
    session->message.text[0] = '\0';
}

bool session_act(Session *session, Command command, int64_t now, Error *error) {
    clear_results(session);
    const bool ok = session->type->act(session, command, now, error);
    session->attempt += session->change != SAME_ATTEMPT;
    return ok || explain_failure(session, error);
}

bool session_tick(Session *session, int64_t now, Error *error) {
    clear_results(session);
    if (session->type->tick && !session->type->tick(session, now, error))
        return explain_failure(session, error);
    show_activity(session);
    return true;
}

int64_t session_wait(const Session *session, int64_t now) {
    return session->type->wait ? session->type->wait(session, now) : NEVER;
}

void session_pause(Session *session, bool paused, int64_t now) {
    if (session->type->pause) session->type->pause(session, paused, now);
}

void session_save(Session *session) {
    if (session->type->save) session->type->save(session);
}

BoardView session_describe(const Session *session) {
    return session->type->describe(session);
}

bool session_hint(Session *session, const Route **route, Error *error) {
    *route = NULL;
    return !session->type->hint || session->type->hint(session, route, error) ||
           explain_failure(session, error);
}

bool session_export(const Session *session, char path[PATH_SIZE], Error *error) {
    Sentence stem;
    char name[sizeof stem + 16];
    Text text = {0};
    if (session->player->shared) return fail(error, "A server writes no files.");
    if (!session->type->write_run) return fail(error, "this run cannot be exported");
    bool ok = session->type->write_run(session, &text, &stem, error);
    if (ok) {
        for (char *c = PRINT(name, "replays/%s.replay", stem.text); (c = strpbrk(c, ":,="));)
            *c = '-';
        ok = data_path(path, name, error) && write_file(path, &text, error);
    }
    text_free(&text);
    return ok;
}
