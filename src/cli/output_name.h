/* The extension of the -o file: which format it selects, and whether it suits the command. */
#ifndef CLI_OUTPUT_NAME_H
#define CLI_OUTPUT_NAME_H

#include "args.h"

/* Returns what follows the last dot of the file's name, or the empty end of `path`. */
const char *extension_of(const char *path);
/* Fails if the extension of -o names a kind of file that the command would not write. */
bool check_output_name(const Args *args, Error *error);
/* Chooses by --format, or else by the extension of -o, or else ascii. */
bool choose_format(const Args *args, const ExportFormat **format, Error *error);

#endif
