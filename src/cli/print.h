/* Printing of results to standard output or a file, and of messages to standard error. */
#ifndef CLI_PRINT_H
#define CLI_PRINT_H

#include "args.h"
#include "outputs.h"

/* Returns an observer that shows a line of progress, or NULL if standard error is no terminal. */
const Observer *progress_for(const char *activity);
void progress_clear(void);

/* Returns what follows the last dot of the file's name, or the empty end of `path`. */
const char *extension_of(const char *path);
/* Fails if the extension of -o names a kind of file that the command would not write. */
bool check_output_name(const Args *args, Error *error);
/* Fails, with that reason, if --wall, --cell or --ink was given. */
bool check_no_picture_options(const Args *args, const char *reason, Error *error);
/* Chooses by --format, or else by the extension of -o, or else ascii. With --graphics, a
 * terminal that shows pictures gets png. */
bool choose_format(const Args *args, const ExportFormat **format, Error *error);

/* Refuses to send binary data to a terminal. `what` names the data in the error. */
bool check_not_terminal(const Output *output, const char *what, Error *error);
bool print_maze(const Args *args, const Output *output, const ExportFormat *format,
                MazeDocument document, Error *error);
/* Prints one line on standard error. */
void print_message(const char *message);
/* Like print_message, but while notices are deferred, because a screen is open, the latest one is
 * kept and printed afterwards. */
void print_notice(const char *message);
void defer_notices(bool defer);

#endif
