/* A file that is read a line at a time, as the lines come. */
#ifndef MAZEPLAY_FORMATS_IMPORT_FEED_H
#define MAZEPLAY_FORMATS_IMPORT_FEED_H

#include <mazeplay/base.h>

typedef struct {
    const char *path;
    int file;
    size_t limit;
    bool oversize; /* it is known to be larger than that */
    bool ended;    /* and all has been taken */
    size_t lines;  /* taken so far */
    size_t at, length;
    char chunk[1 << 14];
} Feed;

/* "-" is standard input. No text is let grow past `limit`. Every error names the file. */
bool feed_open(Feed *feed, const char *path, size_t limit, Error *error);
void feed_close(Feed *feed);
/* Both add to `text`: the next line with its end, or all that is left. */
bool feed_line(Feed *feed, Text *text, Error *error);
bool feed_rest(Feed *feed, Text *text, Error *error);
/* Whether feed_line would not have to wait. */
bool feed_has_line(const Feed *feed);
/* Whether the end is what comes next, but for white space, and comes that soon. */
bool feed_ends_within(Feed *feed, int ms);

#endif
