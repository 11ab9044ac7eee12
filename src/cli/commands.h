/* The table of commands and their entry points. Each command has a file of its name, except the
 * four in modes.c. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "app.h"
#include "loaded_game.h"

#include <mazeplay/server.h>

enum { CLI_COMMAND_COUNT = 19 };
extern const CliCommand CLI_COMMANDS[CLI_COMMAND_COUNT], TITLE_COMMAND;

bool args_parse(int argc, char **argv, Args *args, Error *error);

ExitStatus run_help(const Args *args, Error *error);
ExitStatus run_title(const Args *args, Error *error);
ExitStatus run_play(const Args *args, Error *error);
ExitStatus run_campaign(const Args *args, Error *error);
ExitStatus run_daily(const Args *args, Error *error);
ExitStatus run_descent(const Args *args, Error *error);
ExitStatus run_resume(const Args *args, Error *error);
ExitStatus run_race(const Args *args, Error *error);
ExitStatus run_replay(const Args *args, Error *error);
ExitStatus run_scores(const Args *args, Error *error);
ExitStatus run_import(const Args *args, Error *error);
ExitStatus run_watch(const Args *args, Error *error);
ExitStatus run_edit(const Args *args, Error *error);
ExitStatus run_generate(const Args *args, Error *error);
ExitStatus run_book(const Args *args, Error *error);
ExitStatus run_convert(const Args *args, Error *error);
ExitStatus run_solve(const Args *args, Error *error);
ExitStatus run_stats(const Args *args, Error *error);
ExitStatus run_compare(const Args *args, Error *error);
ExitStatus run_list(const Args *args, Error *error);
ExitStatus run_serve(const Args *args, Error *error);
ExitStatus run_host(const Args *args, Error *error);
/* `host` with one of the organiser's options, such as --players. */
bool wants_admin(const Args *args);
ExitStatus run_admin(const Args *args, Error *error);

/* Reads the options of `serve` or `host`, with their defaults. The folder is NULL
 * without --data. */
bool read_server_options(const Args *args, ServerConfig *config, Error *error);
/* The folder of --data, or else the one that `serve` uses without it. */
bool find_server_folder(const Args *args, char folder[PATH_SIZE], Error *error);

/* Gets the player's best run of `game`, as the text of a replay. With `or_latest`, a game that was
 * never won gives its saved attempt instead. */
bool find_run(const Args *args, const char *game, bool or_latest, Text *run, Error *error);
/* `name` is a replay file, or a code, which means the player's own run. The first gives its text,
 * the second replays that text unless it is a descent's, and the third does both. */
bool load_run_text(const Args *args, const char *name, Text *run, Error *error);
Game *game_of_run(const char *name, const Text *run, const Observer *observer, Error *error);
Game *load_run(const Args *args, const char *name, const Observer *observer, Error *error);
/* Whether `watch` or `replay` was asked to write a file instead of using the screen. */
bool wants_gif(const Args *args);
ExitStatus run_gif(const Args *args, Error *error);
bool print_scores(FILE *out, const Args *args, Store *store, Store *shared, const Pack *pack,
                  Error *error);

#endif
