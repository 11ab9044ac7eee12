/* What the name after -o says of the format. */
#ifndef CLI_OUTPUT_NAME_H
#define CLI_OUTPUT_NAME_H

#include "args.h"

/* What follows the last dot of a file's name; the end of `path` if there is none. */
const char *extension_of(const char *path);
/* Refuses a name whose extension promises something that the file would not be. */
bool check_output_name(const Args *args, Error *error);
bool choose_format(const Args *args, const ExportFormat **format, Error *error);

#endif
