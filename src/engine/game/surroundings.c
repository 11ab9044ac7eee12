#include <mazeplay/base/bits.h>
#include <mazeplay/engine/game/surroundings.h>

#include <stdlib.h>

/* An exit that has opened is new again. */
static bool is_done_with(const Game *game, Cell cell) {
    return game_has_visited(game, cell) &&
           !(maze_is_goal(&game->board.maze, cell) && board_exit_is_open(&game->board, &game->now));
}

static unsigned known_exits(const Game *game, Cell cell) {
    return (game->remembered ? game->remembered : game->board.maze.cells)[cell] & CELL_EXITS;
}

static const Piece *hunter_at(const Game *game, Cell cell) {
    return cell == game->now.hunter && game_sees(game, cell) ? board_hunter(&game->board) : NULL;
}

static const Piece *fixture_at(const Game *game, Cell cell) {
    const Piece *piece = pieces_at(&game->board.pieces, cell);
    if (!piece || piece_is(piece, PIECE_HUNTER)) return NULL;
    const bool unpassed = piece_is(piece, PIECE_BARRIER) && !game_has_visited(game, cell);
    return unpassed || game_locate(game, piece) == cell ? piece : NULL;
}

/* Whether a step into that cell ends somewhere else. */
static bool carries(const Game *game, Cell cell) {
    return piece_is(pieces_at(&game->board.pieces, cell), PIECE_GOES_STRAIGHT | PIECE_TWINNED);
}

/* Where a step ends; NO_CELL if it is carried out of sight, or refused. */
static Cell step_from(const Game *game, Cell cell, unsigned way, Events *events) {
    const Cell next = cell + game->board.maze.step[way];
    *events = 0;
    if (!carries(game, next) || !game_knows(game, next)) return next;
    const Cell landing = game_landing(game, cell, way, events);
    return game_knows(game, landing) ? landing : NO_CELL;
}

/* `exploring` asks only whether there is anything to find: hunters and a shut exit are passed, and
 * visited ground counts as the place where it began. */
static Corridor follow(const Game *game, Cell from, unsigned way, bool exploring) {
    const Board *board = &game->board;
    Cell cell = from;
    for (uint32_t steps = 1; steps < board->maze.size; steps++) {
        Events events;
        const Cell landing = step_from(game, cell, way, &events);
        if (landing == NO_CELL || events & (EV_SLID | EV_JUMPED))
            return (Corridor){ENDS_AT_PIECE, steps, fixture_at(game, cell + board->maze.step[way]),
                              landing};
        cell = landing;
        if (!game_knows(game, cell)) return (Corridor){ENDS_UNSEEN, steps - 1, NULL, NO_CELL};
        if (game->notes[cell] & NOTE_CHALKED)
            return (Corridor){ENDS_AT_CHALK, steps, NULL, NO_CELL};
        const Piece *hunter = exploring ? NULL : hunter_at(game, cell),
                    *piece = hunter ? hunter : fixture_at(game, cell);
        const unsigned onward = known_exits(game, cell) & ~(unsigned)side_bit(opposite(way));
        Corridor stretch = {ENDS_AT_PIECE, steps, piece, NO_CELL};
        if (piece) return stretch;
        if (maze_is_goal(&board->maze, cell) &&
            (!exploring || board_exit_is_open(board, &game->now)))
            stretch.end = ENDS_AT_GOAL;
        else if (exploring ? game_has_visited(game, cell) : cell == from)
            stretch.end = ENDS_IN_LOOP;
        else if (!exploring && game->notes[cell] & NOTE_FLAG) stretch.end = ENDS_AT_FLAG;
        else if (!onward) stretch.end = ENDS_AT_DEAD_END;
        else if (game->notes[cell] & NOTE_EMPTY_BRANCH && onward & (onward - 1))
            stretch.end = ENDS_AT_EMPTY_BRANCHES;
        else if (onward > CELL_SIDES) stretch.end = ENDS_AT_STAIRS;
        else if (onward & (onward - 1)) stretch.end = ENDS_AT_JUNCTION;
        if (stretch.end != ENDS_AT_PIECE) return stretch;
        way = (Direction)lowest_bit(onward);
    }
    /* Walls that have shifted can be remembered as a ring that is not there. */
    return (Corridor){ENDS_UNSEEN, 0, NULL, NO_CELL};
}

enum { WORTHLESS, UNTRIED, WANTED };

static int worth(const Game *game, Corridor stretch) {
    switch (stretch.end) {
    case ENDS_AT_DEAD_END:
    case ENDS_AT_EMPTY_BRANCHES:
    case ENDS_AT_CHALK:
    case ENDS_IN_LOOP: return WORTHLESS;
    case ENDS_AT_GOAL: return WANTED;
    case ENDS_AT_PIECE:
        if (board_blocks(&game->board, &game->now, stretch.piece->cell) ||
            (stretch.landing != NO_CELL && game_has_visited(game, stretch.landing)))
            return WORTHLESS;
        return RULES[stretch.piece->kind->rule]->traits & RULE_PUZZLE ? UNTRIED : WANTED;
    default: return UNTRIED;
    }
}

typedef struct {
    Cell cell;
    uint32_t steps;
    Direction first;
} Reached;

static void weigh(const Game *game, Reached at, unsigned way, Surroundings *survey) {
    const Corridor stretch = follow(game, at.cell, way, true);
    const Direction first = at.steps ? at.first : (Direction)way;
    const int value = worth(game, stretch);
    survey->exits[first].promising |= value != WORTHLESS;
    if (value > (survey->target.from == NO_CELL ? WORTHLESS : worth(game, survey->target.corridor)))
        survey->target = (NextTarget){at.cell, at.steps, first, stretch};
}

/* Breadth first over the visited cells, of which there is at most one for each step. */
static void find_leads(const Game *game, Reached *queue, uint8_t *queued, Surroundings *survey) {
    size_t count = 1;
    queue[0] = (Reached){.cell = game->now.player};
    queued[game->now.player] = true;
    for (size_t i = 0; i < count; i++)
        for (unsigned way = 0; way < DIRECTIONS; way++) {
            const Reached at = queue[i];
            Events events;
            if (!(known_exits(game, at.cell) & side_bit(way))) continue;
            const Cell next = step_from(game, at.cell, way, &events);
            if (queued[next] || events & EV_BLOCKED ||
                (game_knows(game, next) && board_blocks(&game->board, &game->now, next)))
                continue;
            if (!is_done_with(game, next)) weigh(game, at, way, survey);
            else {
                queued[next] = true;
                queue[count++] = (Reached){next, at.steps + 1, i ? at.first : (Direction)way};
            }
        }
}

bool game_surroundings(const Game *game, Surroundings *survey, Error *error) {
    const Maze *maze = &game->board.maze;
    const Cell here = game->now.player;
    Reached *queue = allocate(MIN(game->now.steps, maze->size) + (size_t)1, sizeof *queue, error);
    uint8_t *queued = queue ? allocate(maze->size, 1, error) : NULL;
    const bool ok = queued;
    *survey = (Surroundings){0};
    for (unsigned way = 0; way < DIRECTIONS; way++) {
        Events events;
        if (maze_is_open(maze, here, way))
            survey->exits[way] =
                (ExitInfo){.open = true,
                           .tried = is_done_with(game, step_from(game, here, way, &events)),
                           .corridor = follow(game, here, way, false)};
    }
    if (ok) find_leads(game, queue, queued, survey);
    free(queue);
    free(queued);
    return ok;
}
