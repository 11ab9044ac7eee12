/* The files that a command has read, so that it can refuse to write over one of them. */
#ifndef MAZEPLAY_FORMATS_IMPORT_INPUTS_H
#define MAZEPLAY_FORMATS_IMPORT_INPUTS_H

#include <mazeplay/base.h>

#include <sys/stat.h>

/* From here on, every file that this thread opens with read_file or line_reader_open is noted. */
void inputs_begin(void);
void inputs_end(void);
/* Does nothing outside those two. */
bool inputs_add(const struct stat *file, Error *error);
/* By the file itself, so a link or another spelling of its name makes no difference. */
bool inputs_include(const char *path);

#endif
