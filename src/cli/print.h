/* Printing: results on standard output or in a file, and words on standard error. */
#ifndef CLI_PRINT_H
#define CLI_PRINT_H

#include "output_name.h"
#include "outputs.h"

#include <mazeplay/formats/export.h>

/* Shows long work, if standard error is a terminal. */
const Observer *progress_for(const char *activity);
void progress_clear(void);

bool check_no_terminal(const Output *output, const char *what, Error *error);
bool print_to_output(const Output *output, const Format *format, Figure figure, Error *error);
/* One line on standard error. */
void say(const char *message);
/* The same, but while a screen is up it waits until the terminal has been given back. */
void mention(const char *message);
void hold_mentions(bool hold);

#endif
