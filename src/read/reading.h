/* What the readers share. */
#ifndef READ_READING_H
#define READ_READING_H

#include <mazeplay/picture/decode.h>
#include <mazeplay/read.h>

/* A maze on its way in. A reader makes the grid, and passes on the marks and gaps that it finds. */
typedef struct {
    Maze *maze;
    Ends ends;
    const Legend *legend;
    Extras *extras;
    Error *error;
    struct {
        uint32_t count;         /* gaps next to each other count once */
        Cell first[2], last[2]; /* the cells at the two ends of the first two */
        uint32_t bottom_count, bottom_cells, other_cells;
    } gaps;
} Reading;

/* `line` and `column` count from 1. */
bool reading_start(Reading *reading, Cell cell, uint32_t line, size_t column);

/* Takes the code of a caption. From then on letters are pieces. */
bool reading_caption(Reading *reading, const char *code, size_t length);
bool reading_piece(Reading *reading, int letter, Cell cell);

/* Looks round the outer wall. `is_gap` says whether it is open on that side of a border cell. */
typedef bool GapTest(const void *context, int x, int y, Direction side);
void reading_find_gaps(Reading *reading, GapTest *is_gap, const void *context);
/* Joins the tiles and finds the gaps in their border. */
void reading_finish_tiles(Reading *reading);
/* Makes it a shaped maze, of the cells that can be reached from its ends and pieces. */
bool reading_cut_outside(Reading *reading);
/* Closed on three sides and torn open at the bottom. */
bool reading_looks_cut(const Reading *reading);

/* Fills in the text, unless it is a picture. The caller frees both. */
bool content_decode(const char *bytes, size_t length, PictureFile *picture, Text *text,
                    Error *error);

bool read_text(Reading *reading, const char *bytes, size_t length);
bool read_json(Reading *reading, const char *text);

bool read_picture(Reading *reading, const Bitmap *bitmap);
/* `*fits` is false if the note is not about this picture, and then nothing has been read. */
bool read_noted_picture(Reading *reading, const Bitmap *bitmap, bool *fits);

#endif
