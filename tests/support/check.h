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
/* For a call that takes &error. */
#define MUST(call) REQUIRE(call, "%s: %s", #call, error.text)
#define REFUSED(call, cause)                                                                       \
    (error.text[0] = '\0',                                                                         \
     REQUIRE(!(call) && strstr(error.text, cause), "%s should fail with '%s', and said '%s'",      \
             #call, cause, error.text))

Maze maze_of(const char *format, ...) PRINTF_LIKE(1);
/* Of any file, and without its game. It leaves what it has to say in `notice`. */
extern Notice notice;
bool maze_read(const char *bytes, size_t length, const Ends *ends, Maze *maze, Error *cause);
void assert_no_maze(const char *bytes, size_t length, const char *cause);
Maze maze_drawn(const char *text);
Text figure_written(const MazeDocument *figure, FormatId format);
Measures measures_of(const Maze *maze);
Game *game_of(const char *source, const char *rules);
/* From the content of a file. NULL, with `error` set, if it is refused. */
Game *game_read(const char *content);
/* The same for any bytes, which it frees. */
Game *game_in_file(Text file);
/* From what a level file has under [board], or NULL as above. `rules` are lines of such a file. */
Game *game_typed(const char *drawing, const char *rules);
/* Such a drawing of one corridor, with a character for each cell. Lasts until the next call. */
const char *corridor_drawing(const char *cells);
/* As the store would write it and read it again. */
Game *game_copy(const Game *game);
void play_moves(Game *game, const char *codes);
/* Follows the hints until the game ends, 100 ms a step. */
void play_hints(Game *game);
/* The shortest route as letters, in a buffer that the next call reuses. */
const char *route_of(const char *code);

/* A folder that is removed at exit. Each call gives a new one. */
const char *scratch_folder(void);
/* In one of a few buffers that are reused in turn. */
const char *path_in(const char *folder, const char *name);
void put_file(const char *path, const char *content);
Text get_file(const char *path);

#endif
