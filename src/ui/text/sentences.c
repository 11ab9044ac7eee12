/* The parts of a spoken reply that every mode shares. A reply has the newest fact first. */
#include "play.h"

#include <mazeplay/modes/scores.h>

void speak_commands(const TextUi *ui, SessionKind mode, unsigned left_out) {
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
              "Where the cells are not squares, so does the name of any exit.\n"
              "wait: lets a turn pass, if anything in the maze moves.");
    for (Verb id = 0; id < NAMED_VERBS; id++) {
        const VerbInfo *verb = &VERBS[id];
        if (left_out >> id & 1 || !mode_has_verb(mode, id)) continue;
        if (keys && verb->key) speak("%c, or %s: %s.", verb->key, verb->name, verb->about);
        /* The lines above have told which keys run, and go on. */
        else if (!keys || (id != VERB_RUN && id != VERB_NEXT))
            speak("%s: %s.", verb->name, verb->about);
    }
}

void speak_help(const TextUi *ui) {
    speak_commands(ui, SESSION_GAME, verbs_left_out(ui->player));
    speak("Distances to things are in cells, straight through the walls.\n"
          "Par is the fewest steps that can win.\n"
          "Steps that you undo count too, except in a puzzle that shows its whole board.");
}

void speak_status(const Game *game) {
    char status[120];
    PRINT(status, "Steps %u.", (unsigned)game->now.steps);
    if (game->board.par != NO_PAR) PRINT_MORE(status, " Par %u.", (unsigned)game->board.par);
    if (game->time_limit && game->now.outcome == PLAYING)
        PRINT_MORE(status, " %s left.",
                   counted((game_time_left(game) + 999) / 1000, "second").text);
    speak("%s", status);
}

void explain_keys(TextUi *ui, const Maze *maze) {
    if (!maze_is_square(maze))
        speak(line_io_has_keys(ui->io)
                  ? "An arrow takes the exit that is nearest to its direction. With Shift it runs."
                  : "Type a direction to step, run and a direction to follow a corridor, or help.");
    else if (!ui->keys_explained)
        speak(line_io_has_keys(ui->io)
                  ? "Press n, e, s, w or an arrow to step, with Shift to run, and ? for help."
                  : "Type north to step, run north to follow a corridor, or help.");
    ui->keys_explained |= maze_is_square(maze);
}

Phrase size_phrase(Grid grid, int width, int height) {
    Phrase size = counted((uint32_t)width, "ring");
    if (grid != GRID_POLAR) PRINT(size.text, "%d by %d %s", width, height, GRIDS[grid].cells);
    return size;
}

static void speak_size(const Maze *maze) {
    static const char *const explanations[GRID_COUNT] = {
        [GRID_HEX] =
            "The directions are north, northeast, southeast, south, southwest and northwest.",
        [GRID_TRIANGLE] =
            "Each has sides to the east and west, and by turns to the south or north.",
        [GRID_POLAR] =
            "The directions are inward, outward, clockwise and anticlockwise. Where a ring "
            "divides, there are outward-left and outward-right."};
    speak("%s%s%s.", size_phrase(maze->grid, maze->width, maze->height).text,
          maze->floors > 1 ? ", on " : "",
          maze->floors > 1 ? counted((uint32_t)maze->floors, "floor").text : "");
    if (!maze_is_square(maze)) speak("%s", explanations[maze->grid]);
}

void speak_board(const Board *board) {
    speak_size(&board->maze);
    for (const Rule *const *rule = board->active; *rule; rule++)
        speak("%s: %s", (*rule)->label, (*rule)->help);
    if (board->puzzle)
        speak("To plan, use the commands look at and try, as in look at all, or try north east.");
}

static void speak_block(const Game *game, const Reply *reply) {
    const Direction way = reply->command.direction;
    if (game->now.outcome != PLAYING || reply->verb == VERB_REDO) return;
    if (reply->verb == VERB_UNDO) speak("There is nothing to undo.");
    else if (way == WAIT) speak("Nothing moves here, so there is no need to wait.");
    else if (way >= maze_side_count(&game->board.maze))
        speak("No stairs lead %s from here.", WAYS[way].name);
    else if (!(reply->events & (EV_LOCKED | EV_BARRED)))
        speak("A wall blocks the way %s.", game_way_name(game, way));
}

static void speak_move(const Game *game, const Reply *reply) {
    const uint32_t steps = game->now.steps - reply->steps_before;
    const PastMove *past = &game->history[game->now.steps - 1];
    const Direction last = past->direction;
    const char *name = maze_way_name(&game->board.maze, past->before.player, last);
    const uint32_t cells =
        board_move_length(&game->board, past->before.player, last, game->now.player);
    if (reply->verb == VERB_BACK) speak("You go back %s.", counted(steps, "step").text);
    else if (steps > 1) speak("You run %s, the last %s.", counted(steps, "step").text, name);
    else if (reply->events & EV_SLID) speak("You slide %s %s.", counted(cells, "cell").text, name);
    else if (reply->events & EV_CROSSED)
        speak("You cross a bridge, %s %s.", counted(cells, "cell").text, name);
    else if (last < maze_side_count(&game->board.maze)) speak("You step %s.", name);
    else
        speak("You go %s to floor %d.", name,
              maze_place(&game->board.maze, game->now.player).z + 1);
}

/* What the move did to the board, and what the player stands on. */
static void speak_effects(const Game *game, Events events) {
    const Piece *under = board_piece_at(&game->board, &game->now, game->now.player);
    if (events & EV_FELL) speak("The crack falls in behind you.");
    if (events & EV_FLIPPED) speak("You pull a lever, and every gate flips.");
    if (events & EV_JUMPED) speak("You come out of the other %s.", piece_name(under, NULL).text);
    else if (under && (under->kind->shape == SHAPE_ICE || under->kind->shape == SHAPE_CRACK))
        speak("You stand on %s.", piece_phrase(game, under).text);
}

void speak_events(const Game *game, const Reply *reply) {
    const Events events = reply->events;
    if (events & (EV_MOVED | EV_BLOCKED)) speak("%s", reply->message.text);
    if (events & EV_GEM && !(events & EV_EXIT_OPENED))
        speak("You take a gem: %d to go.", board_gems_left(&game->board, game->now.held));
    if (events & EV_MOVED) {
        speak_move(game, reply);
        speak_effects(game, events);
    } else if (events & EV_BLOCKED) speak_block(game, reply);
    if (events & EV_WAITED) speak("You wait.");
    if (events & EV_UNDONE)
        speak("You take back %s.", counted(reply->steps_before - game->now.steps, "step").text);
    if (reply->change == NEW_ATTEMPT) speak("You are back at the start.");
}

void speak_flag(const Game *game) {
    speak(game->notes[game->now.player] & NOTE_FLAG ? "You drop a flag. Running will stop here."
                                                    : "You lift the flag.");
}

void speak_code(const Board *board) {
    ShortCode name;
    speak("Code: %s", code_to_show(board, LONGEST_SHOWN_CODE, &name));
}
