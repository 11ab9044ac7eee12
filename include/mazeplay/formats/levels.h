/* Level files, which mazeplay-formats(5) describes. */
#ifndef MAZEPLAY_FORMATS_LEVELS_H
#define MAZEPLAY_FORMATS_LEVELS_H

#include <mazeplay/engine/game/level.h>

/* The caller frees `level->drawn`, also after a failure. */
bool level_parse(const char *id, const char *bytes, size_t length, Level *level, Error *error);
/* Writes a level file with the texts of `level`, this board, and the comments of the UTF-8 text
 * `old_text`, which is the file that it replaces. */
bool level_write(Text *text, const Level *level, const Draft *board, const char *old_text,
                 Error *error);
/* Appends the level file `new_text`, with the comments of `old_text` put back in. */
void level_merge_comments(Text *to, const char *new_text, const char *old_text);

/* The files of levels/, compiled in. */
typedef struct {
    const char *id;
    const unsigned char *text;
} LevelFile;
extern const LevelFile BUILT_IN_LEVELS[];
extern const size_t BUILT_IN_LEVEL_COUNT;

#endif
