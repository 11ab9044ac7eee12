/* Loads mazes, games, levels and packs of levels from files. */
#ifndef MAZEPLAY_STORE_LOAD_H
#define MAZEPLAY_STORE_LOAD_H

#include <mazeplay/formats/import/draft_read.h>
#include <mazeplay/formats/levels.h>
#include <mazeplay/store/files.h>

/* Reads a file, or standard input for "-". `ends` and `details` may be NULL. The observer gets
 * progress reports without a total. */
bool draft_load(const char *path, const Ends *ends, const Observer *observer, Draft *draft,
                ReadDetails *details, Error *error);
/* The same for content that has been read already. It may take ownership of the text and leave it
 * empty. */
bool draft_load_text(Text *content, const Ends *ends, const Observer *observer, Draft *draft,
                     ReadDetails *details, Error *error);

enum { MAX_LEVEL_BYTES = 1 << 20 };
/* Whether the name ends in .ini. */
bool is_level_file(const char *path);
/* The caller frees `level->drawn`, also after a failure. */
bool level_load(const char *path, Level *level, Error *error);

/* The levels of a pack lie on a road, and on side paths that each leave it at one of its levels.
 * These are indexes of levels, or NO_LEVEL. */
enum { NO_LEVEL = -1 };
typedef struct {
    int previous, next; /* along the road, or along its side path */
    int side_path;      /* the first level of the side path that leaves the road here */
    int fork;           /* the level at which its side path leaves the road; NO_LEVEL on the road */
} LevelLinks;

typedef struct {
    char folder[PATH_SIZE]; /* absolute; empty for the built-in campaign */
    Level *levels;
    LevelLinks *links; /* one for each level */
    int count;
    int road_start; /* the index of the road's first level */
    int *slots;     /* a hash table by id: 1 + the index of a level, or 0 for an empty slot */
    size_t slot_count;
} Pack;

/* Loads every *.ini of a folder, in natural order of name, or the built-in levels for NULL or "".
 * The caller frees the pack, also after a failure. */
bool pack_load(Pack *pack, const char *folder, Error *error);
/* Deals each level of a folder once, and names the file of the first that fails. */
bool pack_check(const Pack *pack, const Observer *observer, Error *error);
/* The index of the level with this id, or -1. */
int pack_find(const Pack *pack, const char *id);
void pack_free(Pack *pack);

#endif
