/* Par, hints and lost games in puzzles, against a brute force that has its own move. That move is
 * written from the manual, and reads only the walls and the letters of the pieces. */
#include "check.h"

typedef struct {
    Cell player, bull;
    uint64_t gone; /* a bit for each piece that is taken or has fallen in */
    uint64_t flipped;
} ReferenceState;

static char letter_at(const Board *board, Cell cell) {
    const Piece *piece = pieces_at(&board->pieces, cell);
    if (!piece) return ' ';
    return piece_letter(piece);
}

static uint64_t bit_at(const Board *board, Cell cell) {
    return UINT64_C(1) << board->pieces.by_cell[cell] >> 1;
}

static bool is_left(const Board *board, const ReferenceState *state, int letter) {
    for (size_t i = 0; i < board->pieces.count; i++)
        if (piece_letter(&board->pieces.list[i]) == letter && !(state->gone >> i & 1)) return true;
    return false;
}

static bool may_enter(const Board *board, const ReferenceState *state, Cell from, unsigned way) {
    if (!maze_is_open(&board->maze, from, way)) return false;
    const Cell cell = maze_next(&board->maze, from, way);
    const char letter = letter_at(board, cell);
    if (letter >= 'A' && letter <= 'D') return !is_left(board, state, letter | 0x20);
    return letter == 'T'   ? state->flipped
           : letter == 't' ? !state->flipped
                           : letter != '%' || !(state->gone & bit_at(board, cell));
}

static void move_bull(const Maze *maze, ReferenceState *state) {
    const Place bull = maze_place(maze, state->bull), player = maze_place(maze, state->player);
    const Direction ways[] = {player.x > bull.x   ? EAST
                              : player.x < bull.x ? WEST
                                                  : WAIT,
                              player.y > bull.y   ? SOUTH
                              : player.y < bull.y ? NORTH
                                                  : WAIT};
    if (maze_is_open(maze, state->bull, ways[0])) state->bull += maze->step[ways[0]];
    else if (maze_is_open(maze, state->bull, ways[1])) state->bull += maze->step[ways[1]];
}

static void arrive(const Board *board, ReferenceState *state) {
    const Cell cell = state->player;
    const char letter = letter_at(board, cell);
    if (strchr("abcd$", letter)) state->gone |= bit_at(board, cell);
    state->flipped ^= letter == 'L';
    for (Cell twin = 0; letter >= '1' && letter <= '9' && twin < board->maze.size; twin++)
        if (twin != cell && letter_at(board, twin) == letter) state->player = twin;
}

enum { BLOCKED = OUT_OF_TIME + 1 };

static int reference_move(const Board *board, ReferenceState *state, unsigned way) {
    const Maze *maze = &board->maze;
    ReferenceState next = *state;
    bool caught = false;
    if (way == WAIT ? !state->bull : !may_enter(board, state, state->player, way)) return BLOCKED;
    while (way != WAIT) {
        next.player = maze_next(maze, next.player, way);
        caught |= next.player == next.bull;
        if (!strchr("~H", letter_at(board, next.player)) ||
            !may_enter(board, state, next.player, way))
            break;
    }
    if (letter_at(board, next.player) == 'H') return BLOCKED;
    if (way != WAIT && letter_at(board, state->player) == '%')
        next.gone |= bit_at(board, state->player);
    if (way != WAIT) arrive(board, &next);
    *state = next;
    if (caught || state->player == state->bull) return CAUGHT;
    if (maze_is_goal(maze, state->player) && !is_left(board, state, '$')) return WON;
    for (int step = 0; state->bull && step < 2; step++) move_bull(maze, state);
    return state->player == state->bull ? CAUGHT : PLAYING;
}

static ReferenceState reference_start(const Board *board) {
    ReferenceState state = {.player = board->maze.start};
    for (Cell cell = 0; cell < board->maze.size; cell++)
        if (letter_at(board, cell) == 'U') state.bull = cell;
    return state;
}

static uint32_t brute_force(const Board *board, ReferenceState from) {
    enum { MAX_STATES = 1 << 17 };
    static ReferenceState states[MAX_STATES];
    static uint32_t steps[MAX_STATES], older[MAX_STATES];
    uint32_t newest[128][128] = {{0}}, count = 2;
    states[1] = from;
    steps[1] = 0;
    for (uint32_t i = 1; i < count; i++)
        for (unsigned way = 0; way <= WAIT; way++) {
            ReferenceState next = states[i];
            const int outcome = reference_move(board, &next, way);
            if (outcome == WON) return steps[i] + 1;
            uint32_t same = newest[next.player][next.bull];
            while (same && memcmp(&states[same], &next, sizeof next) != 0) same = older[same];
            if (outcome != PLAYING || same) continue;
            REQUIRE(count < MAX_STATES, "too many states");
            states[count] = next;
            steps[count] = steps[i] + 1;
            older[count] = newest[next.player][next.bull];
            newest[next.player][next.bull] = count++;
        }
    return NO_PAR;
}

/* Returns how often the game was hopeless on the way. */
static int compare_random_walk(Game *game, Random *random) {
    const Board *board = &game->board;
    ReferenceState state = reference_start(board);
    int hopeless = 0;
    assert_int_equal(board->par, brute_force(board, state));
    for (int moves = 1; moves <= 40 && game->now.outcome == PLAYING; moves++) {
        const unsigned way = random_below(random, WAIT + 1), before = game->now.steps;
        const int outcome = reference_move(board, &state, way);
        play_moves(game, (char[]){DIRECTION_LETTERS[way], '\0'});
        REQUIRE(game->now.steps == before + (outcome != BLOCKED) &&
                    game->now.outcome == (outcome == BLOCKED ? PLAYING : outcome) &&
                    (outcome == CAUGHT ||
                     (game->now.player == state.player && game->now.hunter == state.bull)),
                "%s: step %u differs", board->code, before);
        if (moves % 10 || game->now.outcome != PLAYING) continue;
        const uint32_t fewest = brute_force(board, state);
        assert_int_equal(game_is_hopeless(game), fewest == NO_PAR && board->par != NO_PAR);
        hopeless += game_is_hopeless(game);
        assert_int_equal(game_hint(game, NULL, &error)->length, fewest == NO_PAR ? 0 : fewest);
    }
    return hopeless;
}

static void place_randomly(Draft *draft, Random *random, char letter) {
    const Legend legend = rules_legend();
    Maze *maze = &draft->maze;
    Piece piece;
    MUST(legend_read_letter(&legend, letter, &piece));
    for (int tries = 0; tries < 1000; tries++) {
        const Cell cell = piece.cell = random_below(random, maze->size);
        if (cell != maze->start && !maze_is_goal(maze, cell) &&
            (letter != 'H' || maze->cells[cell] == CELL_SIDES) &&
            pieces_add(&draft->pieces, maze, piece, &error))
            return;
    }
}

/* Places pieces as no dealer would: on stairs, and with barriers beside ice and bridges. */
TEST(pieces_placed_anywhere_play_as_the_manual_says) {
    static const char *const sets[] = {"HH~~~~~~~~aA$", "1122~~~~~$$",      "HHHLLTTtt~~~",
                                       "%%%%%%%$$$",    "HH%%%%~~~~~~$$",   "U~~~~11",
                                       "HHULTt%%$",     "HH11LTt%%aA$U~~~~"};
    Random random = random_seeded(12);
    int counts[2] = {0, 0}, hopeless = 0;
    for (size_t i = 0; i < 1600; i++) {
        char code[64];
        Draft draft;
        MUST(draft_parse(PRINT(code, "%s:%zu:braid=%d%s", i % 3 ? "kruskal:7x5" : "prim:5x4", i,
                               i % 5 ? 100 : 30, i % 3 ? "" : ",floors=2"),
                         &draft, &error) &&
             draft_generate(&draft, NULL, &error));
        for (const char *letter = sets[i % COUNT(sets)]; *letter; letter++)
            place_randomly(&draft, &random, *letter);
        draft.placed = true;
        draft_infer_rules(&draft, true);
        Game *game = game_make(&draft, NULL, &error);
        MUST(game);
        hopeless += compare_random_walk(game, &random);
        counts[game->board.par == NO_PAR]++;
        game_free(game);
        draft_free(&draft);
    }
    assert_true(counts[0] > 400 && counts[1] > 400 && hopeless > 50);
}

TEST(composed_puzzles_play_as_the_manual_says) {
    static const char *const lists[] = {"ice=2",
                                        "bridges=1",
                                        "portals=1",
                                        "levers=1",
                                        "cracks=2",
                                        "bull=2",
                                        "ice=1,cracks=1,bull=1",
                                        "bridges=1,portals=1,levers=1,keys=1,gems=1"};
    Random random = random_seeded(13);
    for (size_t i = 0; i < 3 * COUNT(lists); i++) {
        char code[64];
        Game *game = game_of(PRINT(code,
                                   i % 3 == 0   ? "wilson:9x6:%zu"
                                   : i % 3 == 1 ? "tiles:11x9:%zu"
                                                : "prim:6x5:%zu:floors=2",
                                   i),
                             lists[i % COUNT(lists)]);
        assert_int_not_equal(game->board.par, NO_PAR);
        compare_random_walk(game, &random);
        game_free(game);
    }
}

TEST(puzzles_on_the_other_grids_play_as_the_manual_says) {
    static const char *const lists[] = {"portals=1", "portals=3,gems=2", "levers=2", "cracks=1",
                                        "portals=1,levers=1,keys=1"},
                             *const mazes[][2] = {
                                 {"9x7", "hex"}, {"15x5", "triangle"}, {"6x1", "polar"}};
    Random random = random_seeded(14);
    for (size_t i = 0; i < 6 * COUNT(lists); i++) {
        char code[64];
        Game *game =
            game_of(PRINT(code, "wilson:%s:%zu:grid=%s", mazes[i % 3][0], i, mazes[i % 3][1]),
                    lists[i % COUNT(lists)]);
        assert_int_not_equal(game->board.par, NO_PAR);
        compare_random_walk(game, &random);
        game_free(game);
    }
}

RUN_TESTS(CASE(pieces_placed_anywhere_play_as_the_manual_says),
          CASE(puzzles_on_the_other_grids_play_as_the_manual_says),
          CASE(composed_puzzles_play_as_the_manual_says))
