/* What a GameSession adds to the play loop: its sentences and its JSON. */
#include "json.h"
#include "published.h"

#include <mazeplay/modes/game.h>
#include <mazeplay/modes/progress.h>

#include <string.h>

static const GameSession *session_of(const TextPlay *play) {
    return (const GameSession *)play->session;
}

/* A game may have been saved on the screen with hints on. They are not shown here, so they must
 * stop counting against the stars. */
static void begin(TextPlay *play) {
    Game *game = session_of(play)->game;
    game->hint_expires = game->hint != HINT_OFF;
}

static bool read_key(TextPlay *play, int key, Reply *reply) {
    if (key != KEY_CODE_ENTER || session_of(play)->game->now.outcome != WON) return false;
    reply->verb = VERB_NEXT;
    reply->command.kind = DO_NEXT;
    return true;
}

static bool find_published(const GameSession *session, PublishedBoard *board) {
    return session->mode_info.mode == MODE_FREE &&
           published_find(session->base.player, &session->game->board, board);
}

static bool like_or_check_table(const GameSession *session, Verb verb, Error *error) {
    PublishedBoard board;
    store_flush(session->base.player->store);
    return (find_published(session, &board) || fail(error, "this is not a published board")) &&
           (verb == VERB_TABLE || published_toggle_like(session->base.player, &board, error));
}

static bool before_command(TextPlay *play, int key, Reply *reply) {
    const GameSession *session = session_of(play);
    const Outcome outcome = session->game->now.outcome;
    const Verb verb = reply->failed ? VERB_LOOK : reply->verb;
    if ((verb == VERB_HINT || verb == VERB_BACK) && outcome != PLAYING)
        reply->failed = !fail(&reply->error, "the game is over; type %s",
                              outcome == WON ? "next to go on" : "undo or restart");
    if (verb == VERB_LIKE || verb == VERB_TABLE)
        reply->failed = !like_or_check_table(session, verb, &reply->error);
    if (verb == VERB_NEXT && outcome == WON && game_session_after_win(session) == THEN_ENDING &&
        !play->ui->json)
        speak("The end.\n%s\nBeyond it lies the endless maze.",
              campaign_ending(session->base.player, session->source.pack).text);
    const bool costly = (verb == VERB_RESTART || verb == VERB_NEW) && outcome == PLAYING &&
                        !game_session_counts(session) && game_has_begun(session->game);
    return confirm_key(&play->pending_key, costly ? key : 0, "this attempt");
}

static void introduce(TextUi *ui, const GameSession *session) {
    const Game *game = session->game;
    const Board *board = &game->board;
    const Level *level = &session->source.level;
    const bool by_code = strcmp(session->mode_info.title, board->name.text) == 0;
    speak("%s.", by_code ? "Free play" : session->mode_info.title);
    speak("%s", *level->spoken ? level->spoken : level->text);
    speak_board(board);
    if (game->time_limit)
        speak("Take your time: a command uses up at most %d milliseconds.",
              board->rules.strength[RULE_CLOCK]);
    speak("%s", no_hint_reason(game, NULL) ? no_hint_reason(game, NULL)
                                           : star_target_text(session, NULL).text);
    speak("%s", hint_cost_text(game));
    if (*level->idea)
        speak("%s for this board's idea, which is free.",
              line_io_has_keys(ui->io) ? "Press c" : "Type idea");
    if (by_code) speak_code(board);
    explain_keys(ui, &board->maze);
}

static void offer_like_and_table(const GameSession *session, bool single_keys) {
    PublishedBoard board;
    if (!find_published(session, &board)) return;
    speak("%s for the table of board %d.", single_keys ? "Press t" : "Type table", board.number);
    if (player_may_like(session->base.player, &board) && !board.liked)
        speak("%s if you like it.", single_keys ? "Press plus" : "Type like");
}

static void speak_like_or_table(const GameSession *session, Verb verb) {
    PublishedBoard board;
    if (!find_published(session, &board)) return;
    if (verb == VERB_LIKE) speak("%s", published_like_text(&board));
    else speak_published_table(session->base.player, board.number);
}

static void speak_outcome(const TextUi *ui, const GameSession *session, bool just_won) {
    static const char *const onward[] = {[THEN_NEW_MAZE] = "another maze",
                                         [THEN_NEXT_LEVEL] = "the next level",
                                         [THEN_ENDING] = "the ending",
                                         [THEN_NEXT_ENDLESS] = "the next depth"};
    const Game *game = session->game;
    const bool single_keys = line_io_has_keys(ui->io);
    if (game->now.outcome != WON) {
        speak("%s %s", loss_text(game).text,
              single_keys ? "Press z to undo, or r to restart." : "You can undo, or restart.");
        speak_status(game);
        return;
    }
    speak("%s %s.%s",
          just_won ? "Solved!" : "You have won:", counted((uint32_t)game_stars(game), "star").text,
          session->result.score.medal ? " A medal for exact par." : "");
    speak_status(game);
    speak("%s\n%s", session->result.stars_text, session->result.time_text);
    speak("%s", session->result.opened.text.text);
    speak(
        "%s",
        daily_result_line(session->base.player->store, &session->result.daily, LINE_IN_WORDS).text);
    speak_code(&game->board);
    offer_like_and_table(session, single_keys);
    if (game_session_after_win(session) != THEN_NOTHING)
        speak("%s for %s.", single_keys ? "Press Enter" : "Type next",
              onward[game_session_after_win(session)]);
    else
        speak(single_keys ? "Press r to play it again, or m for the menu."
                          : "Type restart, menu or quit.");
}

/* Answers a command that needs no description of the surroundings. False if there is more to say,
 * which includes that the time ran out meanwhile. */
static bool speak_short_answer(const TextPlay *play, const GameSession *session,
                               const Reply *reply) {
    const Game *game = session->game;
    const Verb verb = reply->verb;
    if (reply->failed) speak_error(&reply->error);
    else if (verb == VERB_HELP) speak_help(play->ui);
    else if (verb == VERB_IDEA) speak("%s", idea_text(session->source.level.idea).text);
    else if (verb == VERB_LIKE || verb == VERB_TABLE) speak_like_or_table(session, verb);
    else if (verb == VERB_QUIT || verb == VERB_MENU) {
        if (game->now.outcome != WON && game_has_begun(game))
            speak("%s", player_save_note(session->base.player));
    } else if (verb == VERB_EXPORT) speak("Written to %s", play->path);
    else if (reply->events & EV_FLAGGED) speak_flag(game);
    else if (reply->hint_route) {
        speak("Hint: %s.", hint_word(game, reply->hint_route, true));
        if (no_hint_reason(game, reply->hint_route))
            speak("%s", no_hint_reason(game, reply->hint_route));
    } else if (game->now.outcome == WON && reply->events & EV_BLOCKED)
        speak("You have won this maze already.");
    else return false;
    return !(reply->events & EV_OUT_OF_TIME);
}

/* The first hint's cost is told with the board. A later one that costs more is told just before. */
static bool is_hint_cost_news(const Game *game, const Reply *reply) {
    const bool followed_hint =
        game->journal.count &&
        game->journal.actions[game->journal.count - 1].code == HINT_LETTERS[HINT_OFF];
    return asked_to_look(reply) || (followed_hint && reply->acted);
}

static void speak_reply(TextPlay *play, const Reply *reply) {
    TextUi *ui = play->ui;
    const GameSession *session = session_of(play);
    if (speak_short_answer(play, session, reply)) return;
    if (reply->change == NEW_MAZE) introduce(ui, session);
    if (reply->change == NEW_ATTEMPT) speak("%s", reply->message.text);
    if (session->game->now.outcome != PLAYING) {
        speak_outcome(ui, session, reply->events & EV_WON || reply->change != SAME_ATTEMPT);
        return;
    }
    if (tells_hopeless(session->game, asked_to_look(reply))) speak(HOPELESS_TEXT);
    speak_events(session->game, reply);
    speak_surroundings(play, session->game, reply);
    if (reply->change != NEW_MAZE && is_hint_cost_news(session->game, reply))
        speak("%s", hint_cost_text(session->game));
    speak_status(session->game);
    if (asked_to_look(reply)) speak_code(&session->game->board);
}

/* The endless maze has no number, and is left out. */
static void put_opened_levels(JsonWriter *json, const GameSession *session) {
    const OpenedLevels *opened = &session->result.opened;
    json_begin_array(json, "opened");
    for (const int *level = opened->levels; level < opened->levels + opened->count; level++)
        if (*level < session->source.pack->count) json_put_int(json, NULL, *level + 1);
    json_end_array(json);
}

static void put_extras(JsonWriter *json, TextUi *ui, const GameSession *session,
                       const Reply *reply) {
    const Game *game = session->game;
    const char *idea = session->source.level.idea;
    if (reply->hint_route) json_put_string(json, "hint", hint_word(game, reply->hint_route, true));
    if (reply->verb == VERB_IDEA) json_put_string(json, "idea", *idea ? idea : NULL);
    if (reply->events & EV_WON) json_put_string(json, "code", game->board.code);
    if (reply->events & EV_WON && session->mode_info.mode == MODE_CAMPAIGN)
        put_opened_levels(json, session);
    const bool describes = reply->change != SAME_ATTEMPT || reply->verb == VERB_LOOK;
    PublishedBoard published;
    if ((describes || reply->verb == VERB_LIKE || reply->verb == VERB_TABLE) &&
        find_published(session, &published))
        put_published(json, ui->player, &published, reply->verb == VERB_TABLE);
    if (!describes) return;
    const Level *level = &session->source.level;
    /* In free play the title is the code, unless the board has a name. */
    if (session->mode_info.mode != MODE_FREE)
        json_put_string(json, "title", session_describe(&session->base).title.text);
    else if (*level->name) json_put_string(json, "title", level->name);
    if (*level->author) json_put_string(json, "author", level->author);
    if (*level->text) json_put_string(json, "note", level->text);
    if (*idea) json_put_bool(json, "has_idea", true);
    json_put_int(json, "hint_cost", game_hint_cost(game, HINT_STEP));
    put_board(json, ui, game, game->board.foggy && game->now.outcome != WON);
}

static void put_daily_win(JsonWriter *json, const GameSession *session) {
    json_put_bool(json, "first_attempt", game_session_counts(session));
    json_put_string(
        json, "share",
        daily_result_line(session->base.player->store, &session->result.daily, LINE_IN_ASCII).text);
}

static void write_reply(TextPlay *play, const Reply *reply) {
    TextUi *ui = play->ui;
    const GameSession *session = session_of(play);
    JsonWriter writer = begin_reply(reply), *const json = &writer;
    put_state(json, session->game, OUTCOME_NAMES[session->game->now.outcome]);
    if (session->game->now.outcome == WON)
        json_put_bool(json, "medal", session->result.score.medal);
    if (session->result.daily.record.solved) put_daily_win(json, session);
    if (game_is_hopeless(session->game)) json_put_bool(json, "hopeless", true);
    put_error_or_answer(json, play, reply);
    if (!reply->failed) put_extras(json, ui, session, reply);
    end_reply(json, ui);
}

const TextMode GAME_TEXT = {.begin = begin,
                            .read_key = read_key,
                            .before_command = before_command,
                            .speak_reply = speak_reply,
                            .write_reply = write_reply};
