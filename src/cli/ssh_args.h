/* Parses the command of an SSH visitor, with the option parser and the server's allow-list. */
#ifndef CLI_SSH_ARGS_H
#define CLI_SSH_ARGS_H

#include "args.h"

#include <mazeplay/server/ssh_command.h>

typedef struct {
    SshCommand command;
    /* Only allowed options are set. It has no command and no operand, so it leads to no file. */
    Args options;
} SshArgs;

/* `line` may be NULL. The caller frees `args->command`, also after a failure. */
bool ssh_args_parse(const char *line, SshArgs *args, Error *error);

#endif
