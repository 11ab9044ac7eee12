/* Which game a command is about. */
#ifndef CLI_GAME_SOURCE_H
#define CLI_GAME_SOURCE_H

#include "args.h"

#include <mazeplay/formats/import/draft_read.h>

typedef struct {
    Draft draft;
    ReadDetails details;
    bool any_seed; /* nobody chose the seed, so one that does not suit the rules may be skipped */
    bool had_code; /* it was generated, even if it has since been given other ends */
    bool has_effort_range;
    EffortRange effort_range; /* of --difficulty, for the next seeds too */
    bool from_file;           /* from a file, which has taken --start and --goal already */
    bool is_level;
    Level level;
} GameSource;

/* The game that the operand or the options name, under any --rules. Its recipe may have no size
 * yet: the caller gives it one, and then calls source_complete. The caller frees the source, also
 * after a failure. */
bool source_find(const Args *args, const Observer *observer, GameSource *source, Error *error);
/* The same for the content of a file, which it may take over. */
bool source_parse(const Args *args, Text *content, const Observer *observer, GameSource *source,
                  Error *error);
/* Checks the recipe against the rules, and applies --difficulty, --start and --goal. */
bool source_complete(const Args *args, const Observer *observer, GameSource *source, Error *error);
void source_free(GameSource *source);

/* A file of that name wins. Otherwise a colon shows a code, so that a mistake in one is not
 * reported as a missing file. */
bool is_code(const char *word);
/* Whether an operand is a file or standard input, and neither a code nor a level. */
bool names_maze_file(const char *operand);
/* For a command that expects a code: refuses a word that is none, and no file either. */
bool check_code_or_file(const char *operand, Error *error);
/* Refuses the options that make a maze, for an operand that names one. */
bool check_no_recipe(const Args *args, Error *error);

#endif
