/* What is around the player, in sentences. */
#include "play.h"

#include <mazeplay/engine/game/surroundings.h>

#include <stdlib.h>

LookText piece_phrase(const Game *game, const Piece *piece) {
    return piece_text(&game->board, &game->now, piece);
}

static Phrase capital(const char *text) {
    Phrase phrase;
    capitalise(PRINT(phrase.text, "%s", text));
    return phrase;
}

static LookText offset_phrase(const Game *game, Cell cell) {
    return offset_text(&game->board.maze, game->now.player, cell);
}

/* The minotaur's way to the player, which someone who sees the whole maze could trace too. */
static Phrase approach_phrase(const Game *game, Cell hunter) {
    const Maze *maze = &game->board.maze;
    Phrase phrase = {""};
    Distances distances;
    Error ignored;
    if (game->board.foggy) return phrase;
    if (distances_init(&distances, maze, &ignored)) {
        distances_measure(&distances, maze, hunter, NULL, 0);
        const uint32_t steps = distances.steps[game->now.player];
        if (steps && steps != UNREACHED)
            PRINT(phrase.text, " It is %s away, by the %s exit.", counted(steps, "step").text,
                  game_way_name(game, opposite(distances.entry[game->now.player])));
    }
    distances_free(&distances);
    return phrase;
}

/* The bull never walks round a wall, so what matters is which of its sides are walled. */
static Phrase bull_walls_phrase(const Game *game, Cell bull) {
    Phrase phrase = {""};
    for (Direction side = NORTH; side < UP; side++)
        if (!maze_is_open(&game->board.maze, bull, side))
            PRINT_MORE(phrase.text, "%s%s", *phrase.text ? ", " : " It has walls ",
                       WAYS[side].name);
    PRINT_MORE(phrase.text, "%s", *phrase.text ? "." : " It has no wall beside it.");
    return phrase;
}

static void speak_hunters(const Game *game) {
    const Board *board = &game->board;
    const Piece *piece = board_hunter(board);
    if (!piece) return;
    const Cell cell = game_locate(game, piece);
    const Phrase name = capital(piece_phrase(game, piece).text);
    const bool minotaur = piece->kind->rule == RULE_MINOTAUR;
    if (cell == NO_CELL) speak("%s is out of sight.", name.text);
    else
        speak("%s is %s.%s%s", name.text, offset_phrase(game, cell).text,
              (minotaur ? approach_phrase : bull_walls_phrase)(game, cell).text,
              minotaur && board_minotaur_rests_next(board, &game->now) ? " It rests this turn."
                                                                       : "");
}

static Phrase end_phrase(const Game *game, Corridor corridor) {
    static const char *const ends[] = {[ENDS_AT_JUNCTION] = "a junction",
                                       [ENDS_AT_DEAD_END] = "a dead end",
                                       [ENDS_AT_EMPTY_BRANCHES] = "nothing but dead ends",
                                       [ENDS_AT_CHALK] = "a chalked dead end",
                                       [ENDS_UNSEEN] = "",
                                       [ENDS_AT_GOAL] = "the goal",
                                       [ENDS_AT_STAIRS] = "stairs",
                                       [ENDS_AT_FLAG] = "your flag",
                                       [ENDS_IN_LOOP] = "this same place"};
    const Piece *piece = corridor.piece;
    Phrase phrase;
    PRINT(phrase.text, "%s", piece ? piece_phrase(game, piece).text : ends[corridor.end]);
    if (corridor.landing != NO_CELL)
        PRINT_MORE(phrase.text, ", which takes you to %s",
                   offset_phrase(game, corridor.landing).text);
    if (piece && piece->kind->shape == SHAPE_DOOR)
        PRINT_MORE(phrase.text,
                   board_blocks(&game->board, &game->now, piece->cell) ? ", locked" : ", open");
    return phrase;
}

static void speak_way(const Game *game, Direction direction, const ExitInfo *way) {
    const char *state = !way->tried      ? (way->promising ? ", new" : "")
                        : way->promising ? ", tried, more beyond"
                                         : ", tried, nothing new";
    const Phrase name = capital(game_way_name(game, direction));
    const Phrase steps = counted(way->corridor.steps, "step");
    if (way->corridor.end != ENDS_UNSEEN)
        speak("%s%s: %s to %s.", name.text, state, steps.text,
              end_phrase(game, way->corridor).text);
    else if (way->corridor.steps)
        speak("%s%s: %s, then out of sight.", name.text, state, steps.text);
    else speak("%s%s: out of sight.", name.text, state);
}

static bool is_new(const ExitInfo *way) {
    return way->promising && !way->tried;
}

static void speak_back_target(const Game *game, const NextTarget *target) {
    const bool named = target->corridor.piece || target->corridor.end == ENDS_AT_GOAL;
    if (target->from == NO_CELL || !target->steps) return;
    speak("Back takes you %s, %s first, to %s%s.", counted(target->steps, "step").text,
          game_way_name(game, target->first), named ? "the way to " : "a new exit",
          named ? end_phrase(game, target->corridor).text : "");
}

static void speak_exits(const Game *game) {
    speak("Exits: %s.", exits_phrase(game, game->now.player).text);
}

/* What lies along each exit. With `whole`, or if no exit is new, also where `back` leads. */
static void speak_ways(const Game *game, bool whole) {
    Surroundings around;
    Error error;
    bool any_new = false;
    if (!game_surroundings(game, &around, &error)) speak_error(&error);
    for (Direction way = NORTH; way < WAIT; way++) any_new |= is_new(&around.exits[way]);
    for (int fresh = true; fresh >= false; fresh--)
        for (Direction way = NORTH; way < WAIT; way++)
            if (around.exits[way].open && is_new(&around.exits[way]) == fresh)
                speak_way(game, way, &around.exits[way]);
    if (whole || !any_new) speak_back_target(game, &around.target);
}

static void speak_goal(const Game *game) {
    const Maze *maze = &game->board.maze;
    const Cell here = game->now.player;
    Cell nearest = maze->goals[0];
    for (size_t i = 1; i < maze->goal_count; i++)
        if (maze_least_steps(maze, here, maze->goals[i]) < maze_least_steps(maze, here, nearest))
            nearest = maze->goals[i];
    speak("The %sgoal is %s%s.", maze->goal_count > 1 ? "nearest " : "",
          offset_phrase(game, nearest).text,
          board_exit_is_open(&game->board, &game->now) ? "" : ", and shut");
}

static void speak_collected(const Game *game, const PieceKind *kind) {
    const Board *board = &game->board;
    char held[64] = "";
    uint32_t taken = 0, all = 0;
    for (size_t i = 0; i < board->pieces.count; i++) {
        const Piece *piece = &board->pieces.list[i];
        if (piece->kind != kind) continue;
        all++;
        if (board_locate(board, &game->now, piece) != NO_CELL) continue;
        taken++;
        if (kind_has_ids(kind)) PRINT_MORE(held, "%s %c", *held ? "," : ":", piece_letter(piece));
    }
    if (all) speak("You have %u of %s%s.", (unsigned)taken, counted(all, kind->name).text, held);
}

static bool shows_ice(const Game *game, Cell cell) {
    const Piece *piece = pieces_at(&game->board.pieces, cell);
    return piece && piece->kind->shape == SHAPE_ICE && game_knows(game, cell);
}

/* Ice is told a row at a time, by its western end. */
static void speak_ice(const Game *game) {
    for (Cell cell = 0; game->board.rules.strength[RULE_ICE] && cell < game->board.maze.size;
         cell++) {
        uint32_t length = 0;
        while (shows_ice(game, cell + length)) length++;
        if (length)
            speak("Ice: %s in a row, eastward from %s.", counted(length, "cell").text,
                  offset_phrase(game, cell).text);
        cell += length;
    }
}

/* Where the known pieces lie, and what is held and still to be found. */
static void speak_pieces(const Game *game) {
    const Board *board = &game->board;
    const Legend legend = rules_legend();
    for (size_t i = 0; i < board->pieces.count; i++) {
        const Piece *piece = &board->pieces.list[i];
        const Cell cell = game_locate(game, piece);
        if (cell != NO_CELL && !piece_is(piece, PIECE_HUNTER) && !shows_ice(game, cell))
            speak("%s is %s.", capital(piece_phrase(game, piece).text).text,
                  offset_phrase(game, cell).text);
    }
    speak_ice(game);
    for (size_t i = 0; i < legend.count; i++)
        if (legend.kinds[i]->traits & PIECE_COLLECTIBLE) speak_collected(game, legend.kinds[i]);
    const Cell shift = board_next_shift(board);
    if (shift != NO_CELL && game_sees(game, shift))
        speak("The walls shift next %s.", offset_phrase(game, shift).text);
}

/* Under fog, a piece is announced when it first shows. With `fresh` all start out as unheard of. */
static void speak_new_pieces(TextPlay *play, const Game *game, bool fresh) {
    const Pieces *pieces = &game->board.pieces;
    Error error;
    if (fresh || !play->known_pieces) {
        free(play->known_pieces);
        if (!(play->known_pieces = allocate(pieces->count + 1, 1, &error))) speak_error(&error);
    }
    for (size_t i = 0; play->known_pieces && i < pieces->count; i++) {
        const Piece *piece = &pieces->list[i];
        const Cell cell = game_locate(game, piece);
        if (play->known_pieces[i] || cell == NO_CELL ||
            piece_is(piece, PIECE_HUNTER | PIECE_GOES_STRAIGHT))
            continue;
        play->known_pieces[i] = true;
        if (!fresh)
            speak("You see %s, %s.", piece_phrase(game, piece).text,
                  offset_phrase(game, cell).text);
    }
}

void speak_position(const Game *game) {
    speak_hunters(game);
    speak_exits(game);
    speak_goal(game);
}

void speak_surroundings(TextPlay *play, const Game *game, const Reply *reply) {
    const Maze *maze = &game->board.maze;
    const bool fresh = reply->change != SAME_ATTEMPT, whole = fresh || reply->verb == VERB_LOOK;
    speak_new_pieces(play, game, fresh);
    speak_hunters(game);
    speak_exits(game);
    if (reply->events & EV_BLOCKED) return;
    speak_ways(game, whole || reply->events & (EV_KEY | EV_EXIT_OPENED));
    speak_goal(game);
    if (whole) speak_pieces(game);
    if (whole && maze->floors > 1)
        speak("You are on floor %d of %d.", maze_place(maze, game->now.player).z + 1, maze->floors);
}
