/* cmocka, and helpers that fail the running test instead of returning an error. */
#ifndef TESTS_CHECK_H
#define TESTS_CHECK_H

#include <mazeplay/engine/solve.h>
#include <mazeplay/formats/export.h>
#include <mazeplay/formats/import.h>
#include <mazeplay/formats/replay.h>
#include <mazeplay/store/clock.h>
#include <mazeplay/store/hosted.h>
#include <mazeplay/store/load.h>
#include <mazeplay/store/players.h>
#include <mazeplay/store/scores.h>
#include <mazeplay/store/settings.h>

#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

/* cmocka has a fail() of its own. */
#undef fail
#include <cmocka.h>

#define TEST(name) static void name(void **state __attribute__((unused)))
#define RUN_TESTS(...)                                                                             \
    int main(void) {                                                                               \
        const struct CMUnitTest tests[] = {__VA_ARGS__};                                           \
        return cmocka_run_group_tests_name(__FILE__, tests, NULL, NULL) != 0;                      \
    }
#define CASE cmocka_unit_test

extern Error error;

_Noreturn void give_up(const char *file, int line, const char *format, ...) PRINTF_LIKE(3);
#define REQUIRE(condition, ...) ((condition) ? (void)0 : give_up(__FILE__, __LINE__, __VA_ARGS__))
/* MUST and REFUSED are for a call that takes &error. REFUSED expects it to fail with a message that
 * contains `cause`. */
#define MUST(call) REQUIRE(call, "%s: %s", #call, error.text)
#define REFUSED(call, cause)                                                                       \
    (error.text[0] = '\0',                                                                         \
     REQUIRE(!(call) && strstr(error.text, cause), "%s should fail with '%s', and said '%s'",      \
             #call, cause, error.text))

/* Generates the maze of a code. */
Maze maze_of(const char *format, ...) PRINTF_LIKE(1);
/* maze_read reads any file and keeps only its maze. It leaves any remark for the user in
 * `notice`. */
extern Notice notice;
bool maze_read(const char *bytes, size_t length, const Ends *ends, Maze *maze, Error *cause);
void assert_no_maze(const char *bytes, size_t length, const char *cause);
Maze maze_drawn(const char *text);
Text document_written(const MazeDocument *figure, FormatId format);
Measures measures_of(const Maze *maze);
/* `source` is a code or a drawing. */
Game *game_of(const char *source, const char *rules);
/* Makes a game from the content of a file. NULL, with `error` set, if it is refused. */
Game *game_read(const char *content);
/* The same for any bytes, which it frees. */
Game *game_in_file(Text file);
/* Makes a game from the [board] and [rules] sections of a level file. NULL if it is refused. */
Game *game_typed(const char *drawing, const char *rules);
/* A [board] drawing of one corridor, with a character for each cell. Valid until the next call. */
const char *corridor_drawing(const char *cells);
/* Copies a game by writing and reading it as the store would. */
Game *game_copy(const Game *game);
/* Plays an action for each character, 100 ms apart. */
void play_moves(Game *game, const char *codes);
/* Follows the hints until the game ends, 100 ms a step. */
void play_hints(Game *game);
/* The shortest route as letters, in a buffer that the next call reuses. */
const char *route_of(const char *code);
/* The arrows, as letters, that mark the steps of a game's best route from step `from` up to `to`.
 * The game is not square. The next call reuses the buffer. */
const char *arrows_of_route(const char *code, uint32_t from, uint32_t to);

/* The largest difference in red, green or blue between two colours of the form 0xRRGGBB. */
int colour_difference(uint32_t a, uint32_t b);

/* A folder that is removed at exit. Each call gives a new one. */
const char *scratch_folder(void);
/* Joins the two, in one of a few buffers that are reused in turn. */
const char *path_in(const char *folder, const char *name);
void put_file(const char *path, const char *content);
Text get_file(const char *path);

#endif
