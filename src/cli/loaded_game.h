/* What the commands that print work on: one game, or each of a stream of them. */
#ifndef CLI_LOADED_GAME_H
#define CLI_LOADED_GAME_H

#include "game_source.h"
#include "print.h"

#include <mazeplay/formats/export/figure.h>

/* It points into itself, and must not be moved. */
typedef struct {
    MazeDocument document;
    Game *game; /* NULL for a bare maze, which is printed without being planned */
    Maze bare;
    char *code;
    FigureParts parts;
    Route path;             /* of a puzzle's best route */
    SourcePicture *picture; /* the source's, for a bare maze from a picture; else NULL */
} LoadedGame;

/* Makes the game of a source that has been found. `format` may be NULL. The caller frees the
 * subject, also after a failure. */
bool loaded_game_make(const Args *args, const ExportFormat *format, GameSource *source,
                      LoadedGame *loaded, Error *error);
/* By the planner if the rules steer, and otherwise by `solver`. The caller frees the route. */
bool loaded_game_solve(const LoadedGame *loaded, const Solver *solver, Solution *solution,
                       Error *error);
/* Refuses a format that would lose part of the game, or the route if that is to be drawn. */
bool check_format_holds(const ExportFormat *format, const LoadedGame *loaded, bool with_route,
                        Error *error);
/* Says why there is no route, for a verdict other than SOLVED. */
void loaded_game_explain_failure(const LoadedGame *loaded, const Solver *solver, Verdict verdict,
                                 Error *error);
bool loaded_game_needs_planner(const LoadedGame *loaded);
void loaded_game_free(LoadedGame *loaded);

/* Gives a recipe with no size the one that fits 80 columns. */
void use_print_size(Recipe *recipe);

/* `format` is the one that was given to for_each_game. */
typedef ExitStatus GameHandler(const Args *args, const ExportFormat *format,
                               const LoadedGame *loaded, const Output *output, Error *error);
/* Answers for the request's game. If its file holds a game a line, as JSON or codes, each gets its
 * answer as soon as it has come, and a bad line does not stop the rest. `format` is NULL if no maze
 * is drawn. */
ExitStatus for_each_game(const Args *args, const ExportFormat *format, bool draws_route,
                         GameHandler *handler, Error *error);

#endif
