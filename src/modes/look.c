#include <mazeplay/modes/look.h>

#include <stdlib.h>

LookText offset_text(const Maze *maze, Cell from, Cell to) {
    const Place offset = place_offset(maze, maze_place(maze, from), maze_place(maze, to));
    const OffsetWays axes = offset_ways(maze);
    const int up = offset.z;
    LookText words = {""};
    if (offset.x) PRINT(words.text, "%d %s", abs(offset.x), WAYS[axes.x[offset.x > 0]].name);
    if (offset.y)
        PRINT_MORE(words.text, "%s%d %s", offset.x ? ", " : "", abs(offset.y),
                   WAYS[axes.y[offset.y > 0]].name);
    if (up)
        PRINT_MORE(words.text, "%s%d floor%s %s", *words.text ? ", " : "", abs(up),
                   plural((uint64_t)abs(up)), up > 0 ? "up" : "down");
    if (!*words.text) PRINT(words.text, "here");
    return words;
}

static bool is_mass_noun(const Piece *piece) {
    const PieceShape shape = piece->kind->shape;
    return shape == SHAPE_ICE || shape == SHAPE_OIL || shape == SHAPE_GOLD;
}

LookText piece_text(const Board *board, const Position *position, const Piece *piece) {
    const Piece now = board_piece_now(board, position, piece);
    const char *article = piece_is(piece, PIECE_HUNTER)    ? "the "
                          : piece_is(piece, PIECE_TOGGLES) ? (now.id ? "an " : "a ")
                          : kind_has_ids(piece->kind) || is_mass_noun(piece) ? ""
                                                                             : "a ";
    LookText words;
    PRINT(words.text, "%s%s", article, piece_name(&now, NULL).text);
    return words;
}

/* Adds a sentence. */
#define ADD(words, ...)                                                                            \
    (PRINT_MORE((words)->text, "%s", *(words)->text ? " " : ""),                                   \
     PRINT_MORE((words)->text, __VA_ARGS__))

static void add_hunter(LookText *words, const Board *board, const Position *position) {
    static const char *const turns[MINOTAUR_SPEEDS] = {"", "second", "third", "fourth"};
    const int speed = board->rules.strength[RULE_MINOTAUR];
    if (!speed)
        ADD(words, "The bull takes two steps at you after each move: east or west if that is open "
                   "and brings it nearer, else north or south. Only walls stop it.");
    else
        ADD(words,
            "The minotaur takes a step by the shortest way to you, and no door stops it. It rests "
            "every %s turn, %s.",
            turns[speed],
            board_minotaur_rests_next(board, position) ? "and this is one" : "but not this one");
    if (position->steps < board->lure_until)
        ADD(words, "For %u more move%s it is not after you.",
            (unsigned)(board->lure_until - position->steps),
            plural(board->lure_until - position->steps));
}

static void add_portal(LookText *words, const Game *game, const Piece *portal) {
    const Cell twin = pieces_twin(&game->board.pieces, portal)->cell;
    ADD(words, "Portal %c. Enter it, and you stand on its twin, ", piece_letter(portal));
    if (!game_knows(game, twin)) PRINT_MORE(words->text, "which you have not seen.");
    else
        PRINT_MORE(words->text, "%s from it.",
                   offset_text(&game->board.maze, portal->cell, twin).text);
}

/* For a piece whose words have no name or number in them. */
static const char *fixed_text(Piece now) {
    /* A descent's boots leave ice and cracks with no trait. */
    const bool harmless = !now.kind->traits;
    switch (now.kind->shape) {
    case SHAPE_ICE:
        return harmless
                   ? "Ice, on which your boots do not slide."
                   : "Ice. You slide straight on until you are off it, or something stops you.";
    case SHAPE_BRIDGE:
        return "A bridge. You go straight over it or under it, and cannot stop or turn there.";
    case SHAPE_LEVER:
        return "A lever. Entering any one opens every closed gate, and closes every open one.";
    case SHAPE_GATE:
        return now.id
                   ? "An open gate. Any lever closes it, and flips every other gate too."
                   : "A closed gate. It stops you like a wall, until any lever flips every gate.";
    case SHAPE_CRACK:
        return harmless
                   ? "A crack, which bears you in your boots."
                   : "A crack. When you leave it, it becomes a hole that stops you like a wall.";
    case SHAPE_HOLE: return "A hole, where a crack fell in. It stops you like a wall.";
    case SHAPE_OIL: return "A flask of oil. It refills your torch, which burns one oil a step.";
    case SHAPE_GOLD: return "Gold. It scores, and between depths enough of it buys back a life.";
    default: return "";
    }
}

static void add_piece(LookText *words, const Game *game, const Position *position,
                      const Piece *piece) {
    const Piece now = board_piece_now(&game->board, position, piece);
    switch (now.kind->shape) {
    case SHAPE_KEY:
        ADD(words, "Key %c. Taking it opens door %c for good.", 'a' + now.id, 'A' + now.id);
        break;
    case SHAPE_DOOR:
        ADD(words, "Door %c is locked. It stops you like a wall, until you take key %c.",
            'A' + now.id, 'a' + now.id);
        break;
    case SHAPE_GEM:
        ADD(words, "A gem. The goal opens once you have them all: %d to go.",
            board_gems_left(&game->board, position->held));
        break;
    case SHAPE_PORTAL: add_portal(words, game, piece); break;
    default: ADD(words, "%s", fixed_text(now));
    }
}

static void add_ground(LookText *words, const Game *game, Cell cell) {
    const Maze *maze = &game->board.maze;
    const bool up = maze_has_stairs(maze, cell, UP), down = maze_has_stairs(maze, cell, DOWN);
    if (maze_is_solid(maze, cell)) ADD(words, "A wall.");
    if (up || down) ADD(words, "Stairs lead %s.", !down ? "up" : up ? "up and down" : "down");
    if (game->notes[cell] & NOTE_FLAG) ADD(words, "Your flag. A run stops here.");
    if (game->notes[cell] & NOTE_CHALKED) ADD(words, "Your chalk marks an empty dead end.");
    if (cell == board_next_shift(&game->board) && game_sees(game, cell))
        ADD(words, "The walls shift here with your next move.");
}

LookText cell_text(const Game *game, const Position *position, Cell cell) {
    const Board *board = &game->board;
    const Piece *piece = known_piece_at(game, position, cell);
    LookText words = {""};
    if (cell == position->hunter) add_hunter(&words, board, position);
    if (piece) add_piece(&words, game, position, piece);
    if (maze_is_goal(&board->maze, cell) && board_exit_is_open(board, position))
        ADD(&words, "The goal. Reach it to win%s.",
            game->now.hunter != NO_CELL ? ", before the hunter moves" : "");
    else if (maze_is_goal(&board->maze, cell))
        ADD(&words, "The goal is shut until you have every gem: %d to go.",
            board_gems_left(board, position->held));
    if (game_knows(game, cell)) add_ground(&words, game, cell);
    else if (!*words.text) ADD(&words, "You have not seen this place.");
    return words;
}

/* What keeps the player from going on from a cell: "a wall", or a piece. */
static LookText obstacle_text(const Board *board, const Position *position, Cell cell,
                              Direction way) {
    const Piece *piece = pieces_at(&board->pieces, maze_next(&board->maze, cell, way));
    return maze_is_open(&board->maze, cell, way) && piece ? piece_text(board, position, piece)
                                                          : (LookText){"a wall"};
}

static void add_refusal(LookText *words, const Board *board, const TriedMove *move) {
    static const char *const reasons[] = {
        [TRY_UNSEEN] = "that leads to where you have not seen.",
        [TRY_WALLS_SHIFT] = "the walls will have shifted by then, and nobody knows how.",
        [TRY_GAME_OVER] = "the game is over by then.",
        [TRY_TOO_MANY] = "no more moves can be tried at once."};
    const Direction way = move->direction;
    const Cell from = move->before.player;
    if (move->result != TRY_BLOCKED) ADD(words, "%s", reasons[move->result]);
    else if (way == WAIT) ADD(words, "nothing moves here, so there is no need to.");
    else if (way >= maze_side_count(&board->maze) && !maze_is_open(&board->maze, from, way))
        ADD(words, "no stairs lead that way.");
    else if (move->events & EV_BARRED &&
             !board_blocks(board, &move->before, maze_next(&board->maze, from, way)))
        ADD(words, "you cannot stop on a bridge, and the way beyond it is blocked.");
    else ADD(words, "%s is in the way.", obstacle_text(board, &move->before, from, way).text);
}

static void add_travel(LookText *words, const Board *board, const TriedMove *move) {
    const Direction way = move->direction;
    const Cell end = move->after.player;
    const uint32_t cells = board_move_length(board, move->before.player, way, end);
    if (way == WAIT) ADD(words, "you would stay");
    else if (move->events & EV_SLID)
        ADD(words, "you would slide %u cell%s", (unsigned)cells, plural(cells));
    else if (move->events & EV_CROSSED) ADD(words, "you would cross the bridge");
    else
        ADD(words, "you would take %s",
            way < maze_side_count(&board->maze) ? "a step" : "the stairs");
    if (way != WAIT && end != move->before.hunter &&
        piece_is(pieces_at(&board->pieces, end), PIECE_GOES_STRAIGHT))
        PRINT_MORE(words->text, ", up to %s", obstacle_text(board, &move->before, end, way).text);
}

static void add_arrival(LookText *words, const Game *game, const TriedMove *move) {
    const Board *board = &game->board;
    const Events events = move->events;
    const Cell end = move->after.player;
    const Piece *piece = events & EV_MOVED ? known_piece_at(game, &move->before, end) : NULL;
    const LookText name = piece ? piece_text(board, &move->before, piece) : (LookText){""};
    if (events & EV_JUMPED)
        PRINT_MORE(words->text, ", and come out of the other %s, %s from where you were", name.text,
                   offset_text(&board->maze, move->before.player, end).text);
    else if (events & EV_FLIPPED)
        PRINT_MORE(words->text, ", and pull a lever, which flips every gate");
    else if (events & EV_EXIT_OPENED) PRINT_MORE(words->text, ", and take the last gem");
    else if (events & (EV_KEY | EV_GEM)) PRINT_MORE(words->text, ", and take %s", name.text);
    else if (events & EV_WON) PRINT_MORE(words->text, ", and win");
    else if (events & EV_EXIT_SHUT) PRINT_MORE(words->text, ", and find the goal shut");
    else if (piece && !piece_is(piece, PIECE_GOES_STRAIGHT))
        PRINT_MORE(words->text, ", and stand %s %s", piece_is(piece, PIECE_TOGGLES) ? "in" : "on",
                   name.text);
    PRINT_MORE(words->text, ".");
    if (events & EV_FELL) ADD(words, "The crack would fall in behind you.");
}

static void add_hunter_move(LookText *words, const Game *game, const TriedMove *move) {
    const Board *board = &game->board;
    const Cell from = move->before.hunter, to = move->after.hunter;
    if (game->now.hunter == NO_CELL || move->events & EV_WON) return;
    const char *name = board_hunter(board)->kind->name;
    if (to == NO_CELL) ADD(words, "You cannot tell where the %s would be.", name);
    else if (from != to)
        ADD(words, "The %s would go %s%s", name, offset_text(&board->maze, from, to).text,
            move->events & EV_CAUGHT ? ", and catch you!" : ".");
    else if (move->events & EV_CAUGHT) ADD(words, "The %s is there, and would catch you!", name);
    else ADD(words, "The %s would not move.", name);
}

LookText tried_move_text(const Game *game, const TriedMove *move) {
    LookText words;
    capitalise(PRINT(
        words.text, "%s:", maze_way_name(&game->board.maze, move->before.player, move->direction)));
    if (move->result != TRIED) add_refusal(&words, &game->board, move);
    else {
        add_travel(&words, &game->board, move);
        add_arrival(&words, game, move);
        add_hunter_move(&words, game, move);
    }
    return words;
}

bool outlasts_torch(const Trial *trial, int torch_steps) {
    return torch_steps && trial->count >= torch_steps &&
           trial->moves[torch_steps - 1].after.outcome == PLAYING;
}
