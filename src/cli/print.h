/* Printing: results on standard output or in a file, and words on standard error. */
#ifndef CLI_PRINT_H
#define CLI_PRINT_H

#include "output_name.h"
#include "outputs.h"

#include <mazeplay/formats/export.h>

/* Shows long work, if standard error is a terminal. */
const Observer *progress_for(const char *activity);
void progress_clear(void);

bool check_not_terminal(const Output *output, const char *what, Error *error);
bool print_maze(const Output *output, const ExportFormat *format, MazeDocument document,
                Error *error);
/* One line on standard error. */
void print_message(const char *message);
/* The same, but while a screen is up it waits until the terminal has been given back. */
void print_notice(const char *message);
void defer_notices(bool defer);

#endif
