/* Finds the game that a command's arguments name: a code, a level, a maze file, or options. */
#ifndef CLI_GAME_SOURCE_H
#define CLI_GAME_SOURCE_H

#include "args.h"

#include <mazeplay/formats/import/draft_read.h>

typedef struct {
    Draft draft;
    ReadDetails details;
    bool any_seed; /* the user gave no seed, so one that does not suit the rules may be skipped */
    bool had_code; /* it came from a code, even if --start or --goal then changed it */
    bool has_effort_range;
    EffortRange effort_range; /* for --difficulty; kept for the following seeds */
    bool from_file;           /* the reader has already applied --start and --goal */
    bool is_level;
    Level level;
} GameSource;

/* The size of a maze that was given none. A shape is fitted to `width`. */
typedef struct {
    int width, height, width_in_tiles, height_in_tiles;
} DefaultSize;
extern const DefaultSize PRINT_SIZE; /* fits in 80 columns */
/* Does nothing if the recipe has a size. */
void use_default_size(Recipe *recipe, const DefaultSize *size);

/* Finds the game that the operand or the options name, and adds any --rules. Its recipe may have no
 * size until source_complete. The caller frees the source, also after a failure. */
bool source_find(const Args *args, const Observer *observer, GameSource *source, Error *error);
/* Like source_find, for the contents of a file. It may take ownership of `content`. */
bool source_parse(const Args *args, Text *content, const Observer *observer, GameSource *source,
                  Error *error);
/* Checks the recipe against the rules, and applies --difficulty, --start and --goal. If the recipe
 * has no size, it first gets `size`, or for NULL one that suits the window. */
bool source_complete(const Args *args, const DefaultSize *size, const Observer *observer,
                     GameSource *source, Error *error);
void source_free(GameSource *source);

/* Whether an operand is a code. An existing file of that name takes precedence. Otherwise any word
 * with a colon counts, so that a mistyped code is not reported as a missing file. */
bool is_code(const char *word);
/* Whether an operand is a file or standard input, and neither a code nor a level. */
bool names_maze_file(const char *operand);
/* Fails if the operand is neither a code nor an existing file. */
bool check_code_or_file(const char *operand, Error *error);
/* Fails if an option describes a new maze, although the operand already names one. */
bool check_no_recipe(const Args *args, Error *error);

#endif
