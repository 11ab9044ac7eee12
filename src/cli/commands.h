/* The commands, a file each, and their table. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "session.h"
#include "subject.h"

enum { COMMAND_ROWS = 18 };
extern const CommandRow COMMAND_TABLE[COMMAND_ROWS], TITLE_COMMAND;

bool request_parse(int argc, char **argv, Request *request, Error *error);

Status run_help(const Request *request, Error *error);
Status run_title(const Request *request, Error *error);
Status run_play(const Request *request, Error *error);
Status run_campaign(const Request *request, Error *error);
Status run_daily(const Request *request, Error *error);
Status run_descent(const Request *request, Error *error);
Status run_resume(const Request *request, Error *error);
Status run_race(const Request *request, Error *error);
Status run_replay(const Request *request, Error *error);
Status run_scores(const Request *request, Error *error);
Status run_watch(const Request *request, Error *error);
Status run_edit(const Request *request, Error *error);
Status run_generate(const Request *request, Error *error);
Status run_book(const Request *request, Error *error);
Status run_convert(const Request *request, Error *error);
Status run_solve(const Request *request, Error *error);
Status run_stats(const Request *request, Error *error);
Status run_compare(const Request *request, Error *error);
Status run_list(const Request *request, Error *error);
Status run_serve(const Request *request, Error *error);
Status run_host(const Request *request, Error *error);
/* host with --backup or --remove. */
Status run_upkeep(const Request *request, const char *database, Error *error);

/* For a hosted process: the first before it has a second thread, the second once its database is
 * up to date, which may take more. */
void keep_heap_tight(void);
bool confine(const char *database, int quota_mb, Error *error);

/* The player's best run of the game that `game` names, as a replay. With `or_latest` a game that
 * was never won gives a saved attempt. */
bool find_run(const Request *request, const char *game, bool or_latest, Text *run, Error *error);
/* Plays a replay file again, or else the player's own run of the game that `name` names. */
Game *load_run(const Request *request, const char *name, const Observer *observer, Error *error);
bool wants_gif(const Request *request);
Status watch_as_gif(const Request *request, Error *error);
Status replay_as_gif(const Request *request, Error *error);
bool print_scores(FILE *out, Store *store, Store *shared, const Pack *pack, Error *error);

#endif
