/* Makes a board from a draft: generates the maze, deals or checks the pieces, and works out its
 * codes and name. */
#include <mazeplay/engine/game.h>
#include <mazeplay/engine/puzzle.h>
#include <mazeplay/engine/rules/setup.h>

#include <inttypes.h>

static bool check_maze(Board *board, const Draft *draft, const Observer *observer, Error *error) {
    const Maze *maze = &board->maze;
    Measures measures;
    if (draft->generated) {
        board->perfect = !recipe_has_loops(&draft->recipe) && maze_is_square(maze);
        return rules_check(&board->rules, &draft->recipe, error);
    }
    if (!measure(maze, observer, &measures, error)) return false;
    const bool tree = measures.perfect && !maze->tiles;
    board->perfect = tree && maze->goal_count == 1 && maze_is_square(maze);
    return rules_check_maze(
        &board->rules,
        (MazeProfile){maze_cell_count(maze), measures.loops > 0, tree, draft->placed, maze->grid},
        error);
}

static bool check_pieces(const Board *board, Error *error) {
    if (!pieces_check_ends(&board->pieces, &board->maze, error)) return false;
    for (size_t i = 0; i < board->pieces.count; i++) {
        const Piece *piece = &board->pieces.list[i];
        const Rule *rule = RULES[piece->kind->rule];
        if (rule->check_piece && !rule->check_piece(board, piece, error)) return false;
    }
    for (size_t id = 0; id < RULE_COUNT; id++) {
        const PieceKind *kind = RULES[id]->pieces[0];
        const int strength = board->rules.strength[id],
                  count = rule_piece_count(RULES[id], &board->pieces),
                  found = RULES[id]->traits & RULE_PUZZLE && strength ? count > 0 : count,
                  wanted = RULES[id]->traits & RULE_COUNTS_PIECES ? strength : strength > 0;
        if (kind && found != wanted)
            return fail(error, "the rules %s need %d %s%s, and the board has %d",
                        rules_write(&board->rules).text, wanted, kind->name,
                        plural((uint64_t)wanted), found);
    }
    return true;
}

static bool deal_pieces(Board *board, const Observer *observer, Error *error) {
    if (!rules_have(&board->rules, RULE_AFFECTS_ROUTE)) return true;
    return board_deal(board, observer, error) &&
           (!board->puzzle || puzzle_compose(board, observer, error));
}

static void share_tables(Board *board, const Board *other) {
    if (!other || !maze_same(&board->maze, &other->maze)) return;
    for (size_t id = 0; id < RULE_COUNT; id++)
        if (board->rules.strength[id] && !board->state[id] && RULES[id]->share && other->state[id])
            board->state[id] = RULES[id]->share(other->state[id]);
}

static bool set_up_rules(Board *board, const Draft *draft, const Observer *observer, Error *error) {
    MultiPass passes;
    observer = multipass_observer(&passes, observer, deal_pass_count(&board->rules));
    for (size_t id = 0, count = 0; id < RULE_COUNT; id++)
        if (board->rules.strength[id]) board->active[count++] = RULES[id];
    board->dynamic = rules_have(&board->rules, RULE_DYNAMIC);
    board->puzzle = rules_have(&board->rules, RULE_PUZZLE);
    board->foggy = rules_have(&board->rules, RULE_LIMITS_SIGHT);
    board->perfect &= !board->puzzle || !draft->placed;
    bool ok = draft->placed ? check_pieces(board, error) : deal_pieces(board, observer, error);
    share_tables(board, draft->share_with);
    for (size_t id = 0; ok && id < RULE_COUNT; id++)
        if (board->rules.strength[id] && RULES[id]->prepare && !board->state[id])
            ok = RULES[id]->prepare(board, observer, error);
    return ok;
}

/* All deals in one drawn maze share a name, so that their runs are stored together. Pieces placed
 * by hand make a different board, so they are part of the hash. */
static uint64_t drawn_hash(const Board *board) {
    const Maze *maze = &board->maze;
    uint64_t hash = maze_checksum(maze) ^ maze->start;
    for (size_t i = 0; i < maze->goal_count; i++) hash = scramble(hash) ^ maze->goals[i];
    if (!board->dealt) hash = scramble(hash) ^ board->seed;
    for (size_t i = 0; !board->dealt && i < board->pieces.count; i++) {
        const Piece *piece = &board->pieces.list[i];
        hash += scramble((uint64_t)piece->cell << 8 | (uint8_t)piece_letter(piece));
    }
    return scramble(hash);
}

static bool name_board(Board *board, const Draft *draft, Error *error) {
    const Maze *maze = &board->maze;
    Draft bare = {.generated = draft->generated && board->dealt,
                  .recipe = draft->recipe,
                  .maze = *maze},
          whole = bare;
    whole.rules = board->rules;
    whole.texts = draft->texts;
    whole.placed = !board->dealt;
    whole.pieces = board->pieces;
    whole.has_seed = board_has_seed(board);
    whole.seed = board->seed;
    if (bare.generated) board->name = code_write(&draft->recipe);
    else
        PRINT(board->name.text, DRAWN_PREFIX "%dx%d:%016" PRIx64, maze->width, maze->height,
              drawn_hash(board));
    return (board->maze_code = draft_code(&bare, error)) &&
           (board->code = draft_code(&whole, error));
}

static void take_dealt_walls(Board *board, Draft *draft) {
    if (!draft->dealt_walls.cells) return;
    maze_free(&board->maze);
    board->maze = draft->dealt_walls;
    draft->dealt_walls = (Maze){0};
    draft->generated = false;
}

/* A dealt board is named after the maze that it was dealt in, so it is named before it gets the
 * walls that the deal left. */
static bool make_from_draft(Board *board, Draft *draft, const Observer *observer, Error *error) {
    *board = (Board){.rules = draft_game_rules(draft), .par = NO_PAR, .table = RULES};
    if (!draft_generate(draft, observer, error)) return false;
    board->maze = draft->maze;
    board->pieces = draft->pieces;
    draft->maze = (Maze){0};
    draft->pieces = (Pieces){0};
    board->dealt =
        !draft->placed || draft->trusted || !rules_have(&board->rules, RULE_AFFECTS_ROUTE);
    if (!board->dealt) take_dealt_walls(board, draft);
    if (draft->placed && board_has_seed(board))
        board->seed = draft->has_seed ? draft->seed : maze_checksum(&board->maze);
    if (!name_board(board, draft, error)) return false;
    take_dealt_walls(board, draft);
    return check_maze(board, draft, observer, error) && set_up_rules(board, draft, observer, error);
}

/* The sizes are compared first, so that a false claim cannot make us generate a larger maze than
 * the draft's own. */
static bool claim_is_plausible(Draft *claimed, const Draft *draft, const Observer *observer,
                               Error *error) {
    const Recipe *recipe = &claimed->recipe;
    const Maze *maze = &draft->maze;
    return rules_same(&claimed->rules, &draft->rules) &&
           (!claimed->generated ||
            (recipe->grid == maze->grid && recipe->width == maze->width &&
             recipe->height == maze->height && recipe->floors == maze->floors)) &&
           draft_generate(claimed, observer, error) &&
           (rules_have(&draft->rules, RULE_PUZZLE) || maze_same(&claimed->maze, maze));
}

/* Makes the board that the claimed code gives. Returns false unless that is the draft's board. */
static bool make_from_claimed_code(Board *board, const Draft *draft, const Observer *observer,
                                   Error *error) {
    Draft claimed;
    const bool same =
        draft_parse(draft->claimed_code, &claimed, error) &&
        claim_is_plausible(&claimed, draft, observer, error) &&
        make_from_draft(board, &claimed, observer, error) &&
        maze_same(&board->maze, draft->dealt_walls.cells ? &draft->dealt_walls : &draft->maze) &&
        (!draft->placed || (pieces_same(&board->pieces, &draft->pieces) &&
                            (!draft->has_seed || draft->seed == board->seed)));
    draft_free(&claimed);
    return same;
}

bool draft_name(Draft *draft, Code *name, Error *error) {
    Board board = {0};
    if (draft->generated && !draft->placed) {
        *name = code_write(&draft->recipe);
        return true;
    }
    if (!draft->placed && !draft->claimed_code) draft->rules = (Rules){0};
    const bool ok = board_make(&board, draft, NULL, error);
    *name = board.name;
    board_free(&board);
    return ok;
}

bool board_make(Board *board, Draft *draft, const Observer *observer, Error *error) {
    *board = (Board){0};
    if (draft->claimed_code) {
        if (!draft_generate(draft, observer, error)) return false;
        error->kind = ERROR_OTHER;
        if (make_from_claimed_code(board, draft, observer, error)) return true;
        board_free(board);
        if (error->kind == ERROR_STOPPED) return false;
    }
    return make_from_draft(board, draft, observer, error);
}
