/* A reply in short sentences, the newest fact first. */
#include "reply.h"
#include "scene.h"

#include <mazeplay/modes/progress.h>

#include <stdlib.h>
#include <string.h>

void tell_commands(const TextUi *ui, unsigned left_out) {
    const bool keys = line_io_has_keys(ui->io);
    if (keys)
        speak("Keys act at once. n, e, s and w, or the arrows, take a step.\n"
              "With Shift they run along a corridor to the next choice.\n"
              "u and d take the stairs. A full stop waits a turn.\n"
              "Enter looks around, and after a win goes on.\n"
              "A colon lets you type any command.");
    else
        speak("Give one command a line.\n"
              "north, east, south, west, up and down take a step. Their first letters do too.\n"
              "wait lets a turn pass, where the maze moves.");
    for (const VerbInfo *verb = VERBS; verb < VERBS + NAMED_VERBS; verb++)
        if (left_out >> (verb - VERBS) & 1) continue;
        else if (!keys) speak("%s %s.", verb->name, verb->about);
        else if (verb->key) speak("%c, or %s, %s.", verb->key, verb->name, verb->about);
}

void tell_help(const TextUi *ui) {
    tell_commands(ui, 0);
    speak("Distances to things are in cells, straight through the walls.\n"
          "Par is the fewest steps that can win. Steps that you undo count too.");
}

static void tell_status(const Game *game) {
    char status[120];
    PRINT(status, "Steps %u.", (unsigned)game->now.steps);
    if (game->board.par != NO_PAR) PRINT_MORE(status, " Par %u.", (unsigned)game->board.par);
    if (game->time_limit && game->now.outcome == PLAYING)
        PRINT_MORE(status, " %s left.",
                   counted((game_time_left(game) + 999) / 1000, "second").text);
    speak("%s", status);
}

static void tell_code(const Board *board) {
    ShortCode name;
    speak("Code: %s", code_to_show(board, LONGEST_SHOWN_CODE, &name));
}

void explain_keys(TextUi *ui) {
    if (!ui->keys_explained)
        speak(line_io_has_keys(ui->io)
                  ? "Press n, e, s, w or an arrow to step, with Shift to run, and ? for help."
                  : "Type north to step, run north to follow a corridor, or help.");
    ui->keys_explained = true;
}

static void introduce(TextUi *ui, const GameSession *session) {
    const Game *game = session->game;
    const Board *board = &game->board;
    const Level *level = &session->source.level;
    const bool by_code = strcmp(session->mode_info.title, board->name.text) == 0;
    speak("%s.", by_code ? "Free play" : session->mode_info.title);
    speak("%s", *level->spoken ? level->spoken : level->text);
    speak("%d by %d cells%s%s.", board->maze.width, board->maze.height,
          board->maze.floors > 1 ? ", on " : "",
          board->maze.floors > 1 ? counted((uint32_t)board->maze.floors, "floor").text : "");
    for (const Rule *const *rule = board->active; *rule; rule++)
        speak("%s: %s", (*rule)->label, (*rule)->help);
    if (game->time_limit)
        speak("Take your time: a command uses up at most %d milliseconds.",
              board->rules.strength[RULE_CLOCK]);
    speak("%s", no_hint_reason(game, NULL) ? no_hint_reason(game, NULL)
                                           : star_target_text(session, NULL).text);
    if (by_code) tell_code(board);
    explain_keys(ui);
}

static void tell_block(const GameSession *session, const Reply *reply) {
    const Direction way = reply->bidding.direction;
    if (session->game->now.outcome != PLAYING) return;
    if (reply->bidding.verb == VERB_UNDO) speak("There is nothing to undo.");
    else if (way == WAIT) speak("Nothing moves here, so there is no need to wait.");
    else if (way >= UP) speak("No stairs lead %s from here.", DIRECTION_NAMES[way]);
    else if (!(reply->events & (EV_LOCKED | EV_BARRED)))
        speak("A wall blocks the way %s.", DIRECTION_NAMES[way]);
}

static void tell_move(const Game *game, const Reply *reply) {
    const uint32_t steps = game->now.steps - reply->steps_before;
    const PastMove *past = &game->history[game->now.steps - 1];
    const Direction last = past->direction;
    const uint32_t cells =
        board_move_length(&game->board, past->before.player, last, game->now.player);
    if (reply->bidding.verb == VERB_BACK) speak("You go back %s.", counted(steps, "step").text);
    else if (steps > 1)
        speak("You run %s, the last %s.", counted(steps, "step").text, DIRECTION_NAMES[last]);
    else if (reply->events & EV_SLID)
        speak("You slide %s %s.", counted(cells, "cell").text, DIRECTION_NAMES[last]);
    else if (reply->events & EV_CROSSED)
        speak("You cross a bridge, %s %s.", counted(cells, "cell").text, DIRECTION_NAMES[last]);
    else if (last < UP) speak("You step %s.", DIRECTION_NAMES[last]);
    else
        speak("You go %s to floor %d.", DIRECTION_NAMES[last],
              maze_place(&game->board.maze, game->now.player).z + 1);
}

/* What the move did to the board, and what the player stands on. */
static void tell_effects(const Game *game, Events events) {
    const Piece *under = board_piece_at(&game->board, &game->now, game->now.player);
    if (events & EV_FELL) speak("The crack falls in behind you.");
    if (events & EV_FLIPPED) speak("You pull a lever, and every gate flips.");
    if (events & EV_JUMPED) speak("You come out of the other %s.", piece_name(under, NULL).text);
    else if (under && (under->kind->shape == SHAPE_ICE || under->kind->shape == SHAPE_CRACK))
        speak("You stand on %s.", piece_phrase(game, under).text);
}

void tell_news(const GameSession *session, const Reply *reply) {
    const Game *game = session->game;
    const Events events = reply->events;
    if (reply->hopeless) speak(HOPELESS_TEXT);
    if (events & (EV_MOVED | EV_BLOCKED)) speak("%s", session->message);
    if (events & EV_GEM && !(events & EV_EXIT_OPENED))
        speak("You take a gem: %d to go.", board_gems_left(&game->board, game->now.held));
    if (events & EV_MOVED) {
        tell_move(game, reply);
        tell_effects(game, events);
    } else if (events & EV_BLOCKED) tell_block(session, reply);
    if (events & EV_WAITED) speak("You wait.");
    if (events & EV_UNDONE)
        speak("You take back %s.", counted(reply->steps_before - game->now.steps, "step").text);
    if (reply->novelty == NEW_ATTEMPT) speak("You are back at the start.");
}

/* Under fog, a piece is news when it first shows. */
static void tell_sightings(Narrator *narrator, const Game *game, bool fresh) {
    const Pieces *pieces = &game->board.pieces;
    Error error;
    if (fresh) {
        free(narrator->shown);
        if (!(narrator->shown = allocate(pieces->count + 1, 1, &error))) speak_error(&error);
    }
    for (size_t i = 0; narrator->shown && i < pieces->count; i++) {
        const Piece *piece = &pieces->list[i];
        const Cell cell = game_locate(game, piece);
        if (narrator->shown[i] || cell == NO_CELL ||
            piece_is(piece, PIECE_HUNTER | PIECE_GOES_STRAIGHT))
            continue;
        narrator->shown[i] = true;
        if (!fresh)
            speak("You see %s, %s.", piece_phrase(game, piece).text,
                  offset_phrase(game, cell).text);
    }
}

static void tell_ending(const TextUi *ui, const GameSession *session, bool is_news) {
    static const char *const onward[] = {[THEN_NEW_MAZE] = "another maze",
                                         [THEN_NEXT_LEVEL] = "the next level",
                                         [THEN_ENDING] = "the ending",
                                         [THEN_NEXT_DEPTH] = "the next depth"};
    const Game *game = session->game;
    const bool keys = line_io_has_keys(ui->io);
    if (game->now.outcome != WON) {
        speak("%s %s", loss_text(game).text,
              keys ? "Press z to undo, or r to restart." : "You can undo, or restart.");
        tell_status(game);
        return;
    }
    speak("%s %s.%s",
          is_news ? "Solved!" : "You have won:", counted((uint32_t)game_stars(game), "star").text,
          session->result.score.medal ? " A medal for exact par." : "");
    tell_status(game);
    speak("%s\n%s", session->result.verdict, session->result.record);
    speak("%s", daily_share_line(session, NULL).text);
    tell_code(&game->board);
    if (game_session_after_win(session) != THEN_NOTHING)
        speak("%s for %s.", keys ? "Press Enter" : "Type next",
              onward[game_session_after_win(session)]);
    else
        speak(keys ? "Press r to play it again, or m for the menu."
                   : "Type restart, menu or quit.");
}

void tell_surroundings(Narrator *narrator, const Game *game, const Reply *reply) {
    const Maze *maze = &game->board.maze;
    const bool fresh = reply->novelty != SAME_ATTEMPT,
               whole = fresh || reply->bidding.verb == VERB_LOOK;
    tell_sightings(narrator, game, fresh);
    tell_hunters(game);
    tell_exits(game);
    if (reply->events & EV_BLOCKED) return;
    tell_ways(game, whole || reply->events & (EV_KEY | EV_EXIT_OPENED));
    tell_goal(game);
    if (whole) tell_pieces(game);
    if (whole && maze->floors > 1)
        speak("You are on floor %d of %d.", maze_place(maze, game->now.player).z + 1, maze->floors);
}

void tell_flag(const Game *game) {
    speak(game->notes[game->now.player] & NOTE_FLAG ? "You drop a flag. A run stops here."
                                                    : "You lift the flag.");
}

/* True if that is all there is to say. */
static bool tell_aside(const TextUi *ui, const GameSession *session, const Reply *reply) {
    const Game *game = session->game;
    const Verb verb = reply->bidding.verb;
    if (reply->failed) speak_error(&reply->error);
    else if (verb == VERB_HELP) tell_help(ui);
    else if (verb == VERB_QUIT || verb == VERB_MENU) {
        if (game->now.outcome != WON && game_has_begun(game))
            speak("%s", player_save_note(session->player));
    } else if (reply->path) speak("Written to %s", reply->path);
    else if (reply->events & EV_FLAGGED) tell_flag(game);
    else if (reply->plan) {
        speak("Hint: %s.", hint_word(game, reply->plan));
        if (no_hint_reason(game, reply->plan)) speak("%s", no_hint_reason(game, reply->plan));
    } else if (game->now.outcome == WON && reply->events & EV_BLOCKED)
        speak("You have won this maze already.");
    else return false;
    return !(reply->events & EV_OUT_OF_TIME);
}

void tell_sentences(TextUi *ui, Narrator *narrator, const GameSession *session,
                    const Reply *reply) {
    if (tell_aside(ui, session, reply)) return;
    if (reply->novelty == NEW_MAZE) introduce(ui, session);
    if (session->game->now.outcome != PLAYING) {
        tell_sightings(narrator, session->game, true);
        tell_ending(ui, session, reply->events & EV_WON || reply->novelty != SAME_ATTEMPT);
        return;
    }
    tell_news(session, reply);
    tell_surroundings(narrator, session->game, reply);
    tell_status(session->game);
    if (reply->novelty == SAME_ATTEMPT && reply->bidding.verb == VERB_LOOK)
        tell_code(&session->game->board);
}
