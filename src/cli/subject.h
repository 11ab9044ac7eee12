/* What the commands that print work on: one game, or each of a stream of them. */
#ifndef CLI_SUBJECT_H
#define CLI_SUBJECT_H

#include "print.h"
#include "source.h"

#include <mazeplay/formats/export/figure.h>

/* It points into itself, and must not be moved. */
typedef struct {
    Figure figure;
    Game *game; /* NULL for a bare maze, which is printed without being planned */
    Maze bare;
    char *code;
    FigureParts parts;
    Route path;         /* of a puzzle's best route */
    Original *original; /* the source's, for a bare maze from a picture; else NULL */
} Subject;

/* Makes the game of a source that has been found. `format` may be NULL. The caller frees the
 * subject, also after a failure. */
bool subject_make(const Request *request, const Format *format, Source *source, Subject *subject,
                  Error *error);
/* By the planner if the rules steer, and otherwise by `solver`. The caller frees the route. */
bool subject_solve(const Subject *subject, const Solver *solver, Solution *solution, Error *error);
/* Refuses a format that would lose part of the game, or the route if that is to be drawn. */
bool check_format_holds(const Format *format, const Subject *subject, bool with_route,
                        Error *error);
/* Says why there is no route, for a verdict other than SOLVED. */
void subject_explain(const Subject *subject, const Solver *solver, Verdict verdict, Error *error);
bool subject_is_steered(const Subject *subject);
void subject_free(Subject *subject);

/* Gives a recipe with no size the one that fits 80 columns. */
void use_print_size(Recipe *recipe);

/* `format` is the one that was given to answer_each. */
typedef Status Answer(const Request *request, const Format *format, const Subject *subject,
                      const Output *output, Error *error);
/* Answers for the request's game. If its file holds a game a line, as JSON or codes, each gets its
 * answer as soon as it has come, and a bad line does not stop the rest. `format` is NULL if no maze
 * is drawn. */
Status answer_each(const Request *request, const Format *format, bool draws_route, Answer *answer,
                   Error *error);

#endif
