/* A game that has been generated or read, ready for `generate`, `book`, `convert`, `solve` and
 * `stats` to print. */
#ifndef CLI_LOADED_GAME_H
#define CLI_LOADED_GAME_H

#include "game_source.h"
#include "print.h"

#include <mazeplay/formats/export/board_document.h>

/* It holds pointers into itself, and must not be moved. */
typedef struct {
    MazeDocument document;
    Game *game; /* NULL for a maze without rules, which needs no deal and no plan */
    Maze bare;  /* used when `game` is NULL */
    char *code;
    DocumentParts parts;
    DoorNeeds doors;
    Route path;             /* the cells along a puzzle's best route */
    SourcePicture *picture; /* borrowed from the source; only for a bare maze from a picture */
} LoadedGame;

/* Generates and deals the game of a source. `format` may be NULL. The caller frees `loaded`, also
 * after a failure. */
bool loaded_game_make(const Args *args, const ExportFormat *format, GameSource *source,
                      LoadedGame *loaded, Error *error);
/* Gives the planner's route if the rules affect routes, and otherwise runs `solver`. The caller
 * frees the route. */
bool loaded_game_solve(const LoadedGame *loaded, const Solver *solver, Solution *solution,
                       Error *error);
/* Refuses a format that would lose part of the game, or the route if that is to be drawn. */
bool check_format_holds(const ExportFormat *format, const LoadedGame *loaded, bool with_route,
                        Error *error);
/* Sets `error` to the reason that there is no route, for a verdict other than SOLVED. */
void loaded_game_explain_failure(const LoadedGame *loaded, const Solver *solver, Verdict verdict,
                                 Error *error);
bool loaded_game_needs_planner(const LoadedGame *loaded);
void loaded_game_free(LoadedGame *loaded);

/* `format` is the one that was given to for_each_game. */
typedef ExitStatus GameHandler(const Args *args, const ExportFormat *format,
                               const LoadedGame *loaded, const Output *output, Error *error);
/* Calls `handler` for the game that the arguments name. A file may be a stream, with the JSON or
 * the code of a game on each line. Each line is then handled as soon as it arrives, and a bad line
 * does not stop the rest. `format` is NULL if the handler draws no maze. */
ExitStatus for_each_game(const Args *args, const ExportFormat *format, bool draws_route,
                         GameHandler *handler, Error *error);

/* Reads the operand as for_each_game does, and hands over each game before it is made. */
typedef bool SourceHandler(void *context, const Args *args, GameSource *source, Error *error);
bool for_each_source(const Args *args, SourceHandler *handler, void *context, Error *error);

#endif
