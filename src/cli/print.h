/* Printing: results on standard output or in a file, and words on standard error. */
#ifndef CLI_PRINT_H
#define CLI_PRINT_H

#include "request.h"

#include <mazeplay/write.h>

/* Shows long work, if standard error is a terminal. */
const Observer *progress_for(const char *activity);
void progress_clear(void);

/* output_open and output_close, and an interrupt in between leaves no half-written file. Two can
 * be open, and then the later is closed first. */
bool print_open(Output *output, const char *path, Error *error);
bool print_close(Output *output, bool ok, Error *error);
/* Refuses a name that promises a picture or a document which the file would not be. */
bool check_output_name(const Request *request, Error *error);
bool choose_format(const Request *request, const Format **format, Error *error);
bool check_no_terminal(const Output *output, const char *what, Error *error);
bool print_to_output(const Output *output, const Format *format, Figure figure, Error *error);
/* One line on standard error. */
void say(const char *message);
/* The same, but while a screen is up it waits until the terminal has been given back. */
void mention(const char *message);
void hold_mentions(bool hold);

#endif
