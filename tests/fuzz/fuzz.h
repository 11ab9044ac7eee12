/* Checks that the fuzz targets share. */
#ifndef TESTS_FUZZ_FUZZ_H
#define TESTS_FUZZ_FUZZ_H

#include <mazeplay/engine/game/level.h>
#include <mazeplay/engine/game/recording.h>
#include <mazeplay/engine/solve.h>
#include <mazeplay/formats/export.h>
#include <mazeplay/formats/import.h>
#include <mazeplay/formats/import/draft_read.h>
#include <mazeplay/store/settings.h>

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline void require(bool condition) {
    if (!condition) abort();
}

/* An error message must be one line of printable text. */
static inline void require_printable(const Error *error) {
    Error cleaned = *error;
    make_printable(cleaned.text);
    require(*error->text && strcmp(cleaned.text, error->text) == 0);
}

/* A larger maze is valid, but generating it would use up the fuzzing time. */
static inline bool is_small(const Recipe *recipe) {
    return recipe->width <= 40 && recipe->height <= 40 &&
           recipe->width * recipe->height * recipe->floors <= 400;
}

/* A puzzle takes a thousand times as long to deal as any other board, so only one input in 512
 * deals one. */
static inline bool should_deal(const void *bytes, size_t size, const Rules *rules) {
    uint64_t hash = 0;
    for (size_t i = 0; i < size; i++) hash = scramble(hash + ((const uint8_t *)bytes)[i]);
    return !rules_have(rules, RULE_PUZZLE) || hash % 512 == 0;
}

/* A draft must make a game or fail with a message. The game's code must give the same board again,
 * and its best route must win. */
static inline void require_valid_board(Draft *draft) {
    Error error = {.text = ""};
    const bool small =
        (draft->generated ? is_small(&draft->recipe) : draft->maze.size <= 500) &&
        (draft->placed ||
         should_deal(draft->maze.cells ? (const void *)draft->maze.cells : &draft->recipe.seed,
                     draft->maze.cells ? draft->maze.size : sizeof draft->recipe.seed,
                     &draft->rules));
    Game *game = small ? game_make(draft, NULL, &error) : NULL;
    if (small && !game) require_printable(&error);
    if (!game) return;
    const Board *board = &game->board;
    Game *again = game_new(board->code, &(Rules){0}, NULL, &error);
    require(again && strcmp(again->board.code, board->code) == 0 &&
            again->board.par == board->par && maze_same(&again->board.maze, &board->maze) &&
            pieces_same(&again->board.pieces, &board->pieces));
    for (size_t i = 0; i < board->best.route.length; i++)
        require(
            game_act(again, (Action){0, DIRECTION_LETTERS[board->best.route.moves[i]]}, &error));
    require((again->now.outcome == WON) == (board->par != NO_PAR));
    game_free(game);
    game_free(again);
}

#endif
