/* Records the files that a command reads, so that it can refuse to overwrite one of them. */
#ifndef MAZEPLAY_FORMATS_IMPORT_INPUTS_H
#define MAZEPLAY_FORMATS_IMPORT_INPUTS_H

#include <mazeplay/base.h>

#include <sys/stat.h>

/* Between these two, every file that this thread opens with read_file or line_reader_open is
 * recorded. */
void inputs_begin(void);
void inputs_end(void);
/* Does nothing unless inputs_begin is in effect. */
bool remember_input(const struct stat *file, Error *error);
/* Compares device and inode, so it also recognises a link or another path to the same file. */
bool inputs_include(const char *path);

#endif
