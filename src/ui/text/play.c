/* The one play loop for sentences and JSON: read a command, give it to the session, and reply. */
#include "play.h"

#include <mazeplay/engine/game/surroundings.h>
#include <mazeplay/modes/viewer.h>

#include <stdlib.h>
#include <string.h>

static const TextMode *text_for(const Session *session) {
    switch (session->type->kind) {
    case SESSION_GAME: break;
    case SESSION_DESCENT: return &DESCENT_TEXT;
    case SESSION_RACE: return &RACE_TEXT;
    }
    return &GAME_TEXT;
}

/* The session's clock moves only when a command comes. Listening takes longer than looking, so
 * under the clock rule a person's command uses up no more than the rule allows for a step. */
static void advance_clock(TextPlay *play, const Game *game) {
    const int64_t now = line_io_now(play->ui->io), passed = now - play->read_at;
    const int allowed = game && !play->ui->json ? game->board.rules.strength[RULE_CLOCK] : 0;
    play->now += allowed ? MIN(passed, allowed) : passed;
    play->read_at = now;
}

static void collect_results(const Session *session, Reply *reply) {
    reply->events |= session->events;
    reply->change = MAX(reply->change, session->change);
    if (*session->message.text) reply->message = session->message;
}

/* With no reply under way, what happens is announced. */
static void tick(TextPlay *play, Reply *reply) {
    Session *session = play->session;
    if (session->type->send) session->type->send(session);
    if (play->failed || (play->failed = !session_tick(session, play->now, &play->failure))) return;
    if (reply) collect_results(session, reply);
    else if (play->mode->announce && !play->ui->json) play->mode->announce(play);
}

static int64_t next_wake(const TextPlay *play) {
    const Session *session = play->session;
    const int64_t wait =
        MIN(session_wait(session, play->now), session->type->has_changed ? SESSION_POLL_MS : NEVER);
    return wait == NEVER ? NEVER : line_io_now(play->ui->io) + wait;
}

/* False if play is over. */
static bool wait_for_mode(TextPlay *play, Reply *reply) {
    while (!play->failed && play->mode->must_wait && play->mode->must_wait(play, reply)) {
        if ((play->ui->quitting = !line_io_sleep(play->ui->io, next_wake(play)))) return false;
        tick(play, reply);
    }
    return !play->failed;
}

/* That the viewers have gone is told late, so that coming and going cannot fill the screen. */
static void update_broadcast(TextPlay *play) {
    enum { GONE_AFTER_MS = 15000 };
    const Broadcast *broadcast = &play->broadcast;
    broadcast_update(&play->broadcast);
    if (broadcast->viewers && play->watched_at == NEVER)
        player_notify(play->ui->player, "You are being watched by %s.",
                      broadcast_viewers_text(broadcast).text);
    if (broadcast->viewers) play->watched_at = line_io_now(play->ui->io);
    else if (play->watched_at != NEVER &&
             line_io_now(play->ui->io) - GONE_AFTER_MS >= play->watched_at) {
        player_notify(play->ui->player, "Nobody is watching now.");
        play->watched_at = NEVER;
    }
}

/* read_input, which meanwhile keeps any viewers up to date. */
static LineInput read_and_broadcast(TextPlay *play, bool keys, int64_t wake) {
    for (;;) {
        update_broadcast(play);
        const int64_t poll = broadcast_is_allowed(&play->broadcast)
                                 ? line_io_now(play->ui->io) + BROADCAST_POLL_MS
                                 : NEVER;
        const LineInput input = read_input(play->ui, keys, MIN(wake, poll));
        if (input.kind != LINE_INPUT_TIMEOUT || wake <= poll) return input;
    }
}

/* On a terminal a colon switches from keys to a typed line. */
static LineInput await_command(TextPlay *play) {
    for (bool keys = true; wait_for_mode(play, NULL) && !viewer_check_race(play->viewer);) {
        const LineInput input = read_and_broadcast(play, keys, next_wake(play));
        if (input.kind == LINE_INPUT_KEY && input.key == ':') {
            keys = false;
            speak("Type a command.");
        } else if (input.kind == LINE_INPUT_TIMEOUT || input.kind == LINE_INPUT_SUSPEND) {
            session_save(play->session);
            if (input.kind == LINE_INPUT_SUSPEND) store_flush(play->session->player->store);
            tick(play, NULL);
        } else return input;
    }
    return (LineInput){.kind = LINE_INPUT_END};
}

int input_key(LineInput input) {
    if (input.kind == LINE_INPUT_KEY) return input.key;
    return !input.line[0] ? ' ' : !input.line[1] ? input.line[0] : 0;
}

/* Off the square grid, an arrow or its letter takes the nearest open way. False for other keys. */
static bool steer(TextPlay *play, const Game *game, LineInput input, Reply *reply) {
    static const char letters[] = "neswNESW", *const arrows[] = {"up", "right", "down", "left"};
    const char *letter = input.key > ' ' && input.key <= '~' ? strchr(letters, input.key) : NULL;
    if (input.kind != LINE_INPUT_KEY || grid_of(game) == GRID_SQUARE ||
        (!letter && !is_arrow(input.key)))
        return false;
    const bool runs = input.run || (letter && letter - letters >= FLAT_DIRECTIONS);
    const Direction arrow =
        (Direction)(letter ? (letter - letters) % FLAT_DIRECTIONS : input.key - KEY_CODE_UP);
    const ArrowQuestion *asked = &play->question;
    const Direction way = arrow_press(&play->question, &game->board.maze, game->now.player, arrow);
    reply->verb = runs ? VERB_RUN : VERB_MOVE;
    reply->command = (Command){.kind = runs ? DO_RUN : DO_MOVE, .direction = way};
    reply->failed = way == WAIT;
    if (asked->cell)
        error_set(&reply->error, "two exits lie that way; press %s for %s, or %s for %s",
                  arrows[arrow_answer(asked, 0)], game_way_name(game, asked->ways[0]),
                  arrows[arrow_answer(asked, 1)], game_way_name(game, asked->ways[1]));
    else
        error_set(&reply->error, "no exit lies that way; the exits are %s",
                  exits_phrase(game, game->now.player).text);
    return true;
}

/* Fills in the reply's command or its error. Returns the key that stood for it, or 0. */
static int parse_input(TextPlay *play, LineInput input, Reply *reply) {
    const SessionKind mode = play->session->type->kind;
    const int key = play->ui->json || input.too_long ? 0 : input_key(input);
    const Game *game = session_describe(play->session).game;
    if (steer(play, game, input, reply)) return 0;
    play->question = (ArrowQuestion){0};
    if (key && play->mode->read_key(play, key, reply)) return 0;
    if (input.too_long)
        error_set(&reply->error, "the line is longer than %d bytes", MAX_INPUT_LINE);
    else if (input.kind == LINE_INPUT_KEY)
        error_set(&reply->error, "that key does nothing; ? is help, and a colon lets you type");
    else if (parse_command_line(mode, game, input.line, &reply->verb, &reply->command,
                                &reply->error)) {
        const char *gap = input.line + strcspn(input.line, " ");
        reply->words = gap + strspn(gap, " ");
        return 0;
    }
    if (key == ' ' || key == KEY_CODE_ENTER) reply->verb = VERB_LOOK;
    else
        reply->failed =
            !parse_command_key(mode, game, key, input.run, &reply->verb, &reply->command);
    return reply->failed ? 0 : key;
}

/* Where `back` leads: to the nearest way that is still worth trying. */
static bool find_way_back(const Game *game, Cell *cell, Error *error) {
    Surroundings around;
    const NextTarget *target = &around.target;
    *cell = game->now.player;
    if (game->now.outcome != PLAYING) return true;
    if (!game_surroundings(game, &around, error)) return false;
    if (target->from == NO_CELL)
        return fail(error, "you know of no exit that is still worth trying");
    *cell = target->from;
    return target->steps ||
           fail(error, "no need to go back: the %s exit here is still worth trying",
                game_way_name(game, target->first));
}

static bool perform(TextPlay *play, const Game *game, Reply *reply) {
    Session *session = play->session;
    Error *error = &reply->error;
    const Verb verb = reply->verb;
    if (verb == VERB_MENU && play->ui->json) return fail(error, "there is no menu in JSON");
    if (verb == VERB_EXPORT) return session_export(session, play->path, error);
    if (verb != VERB_MOVE && VERBS[verb].does == ONLY_ASKS) return true;
    if (verb == VERB_BACK && game && !find_way_back(game, &reply->command.cell, error))
        return false;
    const bool ok = session_act(session, reply->command, play->now, error);
    reply->acted = true;
    collect_results(session, reply);
    return ok && (verb != VERB_HINT || session_hint(session, &reply->hint_route, error));
}

/* This comes after the last tick before the reply, since in a race a tick can change the board. */
static bool answer_look(TextPlay *play, Reply *reply) {
    const Game *game = session_describe(play->session).game;
    if (!game) return fail(&reply->error, "there is no board to look at");
    return (reply->verb == VERB_TRY ? try_moves : look_at)(game, reply->words, &play->look,
                                                           &reply->error);
}

static void send_reply(TextPlay *play, const Reply *reply) {
    report_store_status(play->ui);
    if (!play->ui->json && !reply->failed && is_look_verb(reply->verb)) {
        speak_look_answer(session_describe(play->session), &play->look);
        /* The mode has more to say only if something has happened meanwhile. */
        if (!reply->events) return;
    }
    (play->ui->json ? play->mode->write_reply : play->mode->speak_reply)(play, reply);
}

/* False once the player has left the session. */
static bool take_turn(TextPlay *play) {
    Session *session = play->session;
    Reply reply = {.verb = VERB_LOOK};
    const LineInput input = await_command(play);
    if (input.kind == LINE_INPUT_END) return false;
    advance_clock(play, session_describe(session).game);
    const int key = parse_input(play, input, &reply);
    if (play->ui->quitting) return false;
    session_pause(session, false, play->now);
    tick(play, &reply);
    if (play->failed) return false;
    if (!play->mode->before_command(play, key, &reply)) return true;
    const Game *game = session_describe(session).game;
    reply.steps_before = game ? game->now.steps : 0;
    reply.failed = reply.failed || !perform(play, game, &reply);
    tick(play, &reply);
    if (!wait_for_mode(play, &reply)) return false;
    if (!reply.failed && is_look_verb(reply.verb)) reply.failed = !answer_look(play, &reply);
    send_reply(play, &reply);
    play->ui->quitting = !reply.failed && reply.verb == VERB_QUIT;
    if (play->ui->quitting || (!reply.failed && reply.verb == VERB_MENU)) return false;
    tick(play, NULL);
    return true;
}

bool text_play(TextUi *ui, const StartRequest *start, Error *error) {
    TextPlay play = {.ui = ui,
                     .session = session_open(ui->player, start, error),
                     .watched_at = NEVER,
                     .viewer = start->viewer};
    const bool opened = play.session;
    if (opened) {
        play.mode = text_for(play.session);
        play.broadcast.session = play.session;
        play.read_at = line_io_now(ui->io);
        if (play.mode->begin) play.mode->begin(&play);
        Reply first = {.verb = VERB_LOOK, .change = NEW_MAZE};
        tick(&play, &first);
        if (!play.failed) send_reply(&play, &first);
        while (take_turn(&play)) continue;
        broadcast_end(&play.broadcast);
    }
    if (play.failed) *error = play.failure;
    session_close(play.session);
    free(play.known_pieces);
    ui->quitting |= line_io_is_ending(ui->io);
    return opened && !play.failed;
}

bool play_from_menu(TextUi *ui, const StartRequest *start) {
    Error error;
    const bool played = text_play(ui, start, &error);
    if (!played && !ui->quitting) speak_error(&error);
    return played;
}
