/* Prints what must never change: the maze of a code, the deals of the rules, the daily mazes,
 * the endless depths and the descent. expected.txt holds the answers. Lines may be added to it, but
 * none may change. */
#include "descents.h"

#include <mazeplay/engine/game/level.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static Error error;

static void print_cell(const Maze *maze, const char *label, Cell cell) {
    const Place at = maze_place(maze, cell);
    printf(" %s%d,%d,%d", label, at.x, at.y, at.z);
}

/* A code that is refused prints nothing, so the catalogue also fixes which codes are refused. */
static void print_maze(const char *code) {
    Recipe recipe;
    Maze maze = {0};
    if (code_parse(code, &recipe, &error) && generate(&recipe, NULL, &maze, &error)) {
        printf("%s %016" PRIx64, code_write(&recipe).text, maze_checksum(&maze));
        print_cell(&maze, "", maze.start);
        print_cell(&maze, "", maze.goals[0]);
        putchar('\n');
    }
    maze_free(&maze);
}

static void print_pieces(const Board *board, PieceTrait trait, const char *label) {
    for (size_t i = 0; i < board->pieces.count; i++)
        if (board->pieces.list[i].kind->traits & trait)
            print_cell(&board->maze, label, board->pieces.list[i].cell);
}

/* Waiting shows how the walls and the minotaur move. */
static void print_deal(const char *label, Game *game) {
    if (!game) {
        printf("%s refused\n", label);
        return;
    }
    const Board *board = &game->board;
    printf("%s %s %s par %" PRIu32 " limit %" PRIu32, label, game->board.name.text,
           rules_write(&board->rules).text, game->board.par, game->time_limit);
    print_pieces(board, PIECE_COLLECTIBLE, "item=");
    print_pieces(board, PIECE_BARRIER, "door=");
    for (int turn = 0; turn < 6; turn++)
        if (!game_act(game, (Action){0, '.'}, &error)) exit(2);
    print_pieces(board, PIECE_HUNTER, "lair=");
    if (game->now.hunter) print_cell(&board->maze, "then=", game->now.hunter);
    printf(" %016" PRIx64 "\n", maze_checksum(&board->maze));
    game_free(game);
}

static void print_with_rules(const char *label, const char *source, const char *list) {
    Rules rules;
    if (!rules_parse(list, &rules, &error)) exit(2);
    print_deal(label, game_new(source, &rules, NULL, &error));
}

/* Where the search for a way past the minotaur is long, its budget and its order decide where the
 * minotaur starts. */
static void print_large_deals(void) {
    static const char *const deals[][2] = {
        {"kruskal:50x50:3:braid=30", "minotaur=fast,gems=4,keys=2"},
        {"kruskal:30x20:1:braid=30", "minotaur=fast,gems=4,keys=2"},
        {"kruskal:30x20:2:braid=30", "minotaur=steady,gems=4,keys=2"},
        {"backtracker:30x20:3:braid=60", "minotaur=fast,gems=3"},
        {"wilson:30x20:4:braid=40", "minotaur=slow,gems=6"},
        {"prim:15x10:5:braid=50,floors=4", "minotaur=steady,keys=3"},
        {"wilson:50x50:6", "shift=6,gems=3,keys=1"},
        {"kruskal:300x200:7:braid=10", "keys=4,gems=8,clock=300"},
        {"kruskal:50x50:5:braid=30", "minotaur=fast,gems=4,keys=2"},
        {"backtracker:8x5:33", "shift=1,gems=4,keys=1"}};
    for (size_t i = 0; i < COUNT(deals); i++) print_with_rules("large", deals[i][0], deals[i][1]);
}

/* Codes that people have sent each other must go on being read, and be written the same.
 * tests/unit/packed.c has the drawings that give them. */
static void print_packed(const char *given) {
    Draft draft;
    char *code = draft_parse(given, &draft, &error) ? draft_code(&draft, &error) : NULL;
    if (!code) exit(2);
    printf("packed %s\n", code);
    free(code);
    draft_free(&draft);
}

/* A drawn maze's name must not change, since its scores and hints are stored under it. */
static void print_drawn_deals(void) {
    static const char *const mazes[] = {
        "board:IUYVP4fAAXA0tq8", "board:Ms4X_4g1doLfWAP_wDCFHAAWhbG", "board:IMQnWuJDEwA5W6-"};
    static const char *const rules[] = {"none", "keys=1,gems=2", "shift=2,gems=1", "minotaur=slow"};
    for (size_t i = 0; i < COUNT(mazes); i++) {
        for (size_t r = 0; r < COUNT(rules); r++) print_with_rules("drawn", mazes[i], rules[r]);
        print_packed(mazes[i]);
    }
}

static void print_depths(void) {
    for (int depth = 1; depth <= 100; depth += depth < 30 ? 1 : 10) {
        const Level level = level_endless(depth);
        char label[24];
        print_deal(PRINT(label, "depth-%d", depth), level_deal(&level, NULL, 1, NULL, &error));
    }
}

/* The hash is of every piece, with its letter and its place. */
static void print_puzzle(const char *label, Game *game) {
    if (!game) {
        printf("%s refused\n", label);
        return;
    }
    const Board *board = &game->board;
    uint64_t hash = 0;
    for (const Piece *piece = board->pieces.list; piece < board->pieces.list + board->pieces.count;
         piece++)
        hash = scramble(hash + ((uint64_t)piece->cell << 8 | (uint8_t)piece_letter(piece)));
    printf("%s %s par %" PRIu32 " walls %016" PRIx64 " pieces %zu %016" PRIx64 "\n", label,
           board->code, board->par, maze_checksum(&board->maze), board->pieces.count, hash);
    game_free(game);
}

static void print_puzzles(void) {
    static const char *const mazes[] = {"kruskal:7x5:1", "wilson:19x10:2:ends=far", "tiles:25x13:3",
                                        "backtracker:9x6:4:braid=50,floors=2", "prim:19x10:5"};
    static const char *const others[] = {"wilson:19x10:6+ice=4,portals=2,keys=2,gems=1",
                                         "eller:17x9:7+bridges=2,levers=5,fog,clock",
                                         "wilson:19x10:8+ice,bridges,portals,levers,cracks,bull",
                                         "wilson:19x10:9+gems=6,bull=2",
                                         "wilson:40x20:10+levers=2,bull=3",
                                         "kruskal:50x50:11+ice=5",
                                         "prim:4x3:12+bridges=1,bull=1",
                                         "prim:2x2:1+bridges=1",
                                         "tiles:39x21:16+ice,bridges,portals,levers,cracks,bull",
                                         "tiles:39x21:4+cracks=5",
                                         "wilson:9x7:13+keys=2,first-person"};
    char code[96];
    for (RuleId id = RULE_ICE; id <= RULE_BULL; id++)
        for (int i = 0; i < MAX_PUZZLE_GRADE; i++)
            print_puzzle("puzzle",
                         game_new(PRINT(code, "%s+%s=%d", mazes[i], RULES[id]->name, i + 1),
                                  &(Rules){0}, NULL, &error));
    for (size_t i = 0; i < COUNT(others); i++)
        print_puzzle("puzzle", game_new(others[i], &(Rules){0}, NULL, &error));
    for (int64_t day = 20812; day < 20812 + 7; day++) {
        const Level level = level_puzzle(day);
        print_puzzle(PRINT(code, "puzzle-%s", level.id), level_deal(&level, NULL, 0, NULL, &error));
    }
}

static void print_shapes(void) {
    static const char *const others[] = {"45x17:2:text=Az_9", "21x17:3:rooms=3",
                                         "23x23:4:floors=2,shape=ring,rooms=2",
                                         "19x19:5:braid=40,ends=far,shape=star"};
    static const char *const games[] = {"wilson:13x13:1:shape=heart+keys=2,gems=3",
                                        "prim:15x11:2:shape=ring+ice=2,portals=1",
                                        "kruskal:19x10:3:rooms=3+minotaur=slow"};
    char code[128];
    for (size_t a = 0; a < ALGORITHM_COUNT; a++) {
        for (size_t i = 0; i < SILHOUETTE_COUNT; i++)
            print_maze(
                PRINT(code, "%s:30x15:%zu:shape=%s", ALGORITHMS[a].name, i, SILHOUETTES[i].name));
        for (size_t i = 0; i < COUNT(others); i++)
            print_maze(PRINT(code, "%s:%s", ALGORITHMS[a].name, others[i]));
    }
    print_maze("prim:200x90:1:text=ABCDEFGHIJKLM_NOPQRSTUVWXYZ_0123456789");
    for (size_t i = 0; i < COUNT(games); i++)
        print_puzzle("shaped", game_new(games[i], &(Rules){0}, NULL, &error));
    print_packed("board:SMQUPARMwgCIgyocE");
    print_packed("board:dGIKHgImYQBESFPDvGQyC3N3k1pbmQgInRoZSIgZ2VtLoI7eQMrC5uhc4ePk");
}

static void print_grids(void) {
    static const char *const mazes[] = {"1x1:0:grid=hex",
                                        "30x15:42:grid=hex",
                                        "300x270:7:grid=hex",
                                        "12x9:5:braid=40,ends=far,grid=hex",
                                        "30x15:1:shape=heart,grid=hex",
                                        "45x17:2:text=Az,grid=hex",
                                        "9x1:0:grid=triangle",
                                        "30x15:42:grid=triangle",
                                        "21x9:5:braid=100,ends=far,grid=triangle",
                                        "41x21:1:shape=star,grid=triangle",
                                        "2x1:0:grid=polar",
                                        "8x1:5:grid=polar",
                                        "130x1:7:grid=polar",
                                        "12x1:5:braid=40,ends=far,grid=polar",
                                        "12x1:3:river=85,grid=polar"};
    static const char *const games[] = {"wilson:12x8:1:braid=40,grid=hex",
                                        "prim:21x7:2:braid=40,grid=triangle",
                                        "kruskal:7x1:3:braid=40,grid=polar"};
    static const char *const rules[] = {"keys=3,gems=4,clock", "minotaur=steady,gems=2"},
                             *const puzzles[] = {"portals=2", "levers=3", "cracks=1"};
    char code[128];
    for (size_t a = 0; a < ALGORITHM_COUNT; a++)
        for (size_t i = 0; i < COUNT(mazes); i++)
            print_maze(PRINT(code, "%s:%s", ALGORITHMS[a].name, mazes[i]));
    for (size_t i = 0; i < COUNT(games); i++) {
        for (size_t r = 0; r < COUNT(rules); r++) print_with_rules("grid", games[i], rules[r]);
        for (size_t r = 0; r < COUNT(puzzles); r++)
            print_puzzle("grid", game_new(PRINT(code, "%s+%s", games[i], puzzles[r]), &(Rules){0},
                                          NULL, &error));
    }
    print_packed("board:giQYUVJugAKyCAQQGAAQAAAUhTw");
    print_packed("board:hIkoXHwYAwfH9__Z8AYpwAAAA97Hu");
    print_packed("board:hiMITKknwGEBiAISCIAAAAXNWQ");
}

int main(void) {
    static const char *const mazes[] = {"1x1:0",
                                        "1x7:1",
                                        "7x1:1",
                                        "3x3:1",
                                        "30x15:42",
                                        "16x16:18446744073709551615",
                                        "300x270:7",
                                        "30x15:42:bias=60",
                                        "30x15:42:bias=-100",
                                        "260x140:3:bias=-35",
                                        "30x15:42:river=0",
                                        "30x15:42:river=85",
                                        "30x15:42:river=100",
                                        "30x15:42:braid=25",
                                        "30x15:42:braid=100",
                                        "12x9:42:floors=4",
                                        "30x15:42:ends=far",
                                        "12x9:5:bias=20,braid=40,floors=2,ends=far"};
    static const char *const deals[][2] = {{"backtracker:12x8", "keys=4"},
                                           {"wilson:12x8", "fog,gems=8,clock=450"},
                                           {"tiles:25x15", "keys=2,gems=3"},
                                           {"prim:12x8", "shift=1"},
                                           {"eller:9x6", "shift=20,keys=2,gems=2"},
                                           {"tiles:25x15", "minotaur=slow"},
                                           {"tiles:21x13", "minotaur=steady,gems=2"},
                                           {"tiles:21x13", "minotaur=fast,keys=1"}};
    char code[128];
    for (size_t a = 0; a < ALGORITHM_COUNT; a++)
        for (size_t i = 0; i < COUNT(mazes); i++)
            print_maze(PRINT(code, "%s:%s", ALGORITHMS[a].name, mazes[i]));
    for (size_t i = 0; i < 3 * COUNT(deals); i++) {
        static const char *const endings[] = {"1", "2:ends=far", "3:floors=2"};
        print_with_rules("deal", PRINT(code, "%s:%s", deals[i / 3][0], endings[i % 3]),
                         deals[i / 3][1]);
    }
    for (int64_t day = 20812; day < 20812 + 28; day++) {
        const Level level = level_daily(day < 20812 + 14 ? day : day + 400 * (day - 20825));
        print_deal(level.id, level_deal(&level, NULL, 0, NULL, &error));
    }
    print_large_deals();
    print_drawn_deals();
    print_depths();
    print_puzzles();
    print_packed("board:KQYX_9wAKzCcaBpGoaxsGBRAsATjkilgBqOwEQFJK3ViO");
    if (!print_descents()) return 1;
    print_shapes();
    print_grids();
    return fflush(stdout) != 0;
}
