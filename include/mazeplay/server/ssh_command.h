/* The allow-list: which commands, operands and options an SSH client may send.
 *
 * This is a security boundary, since the client's command is untrusted. It is split at spaces, with
 * no quoting, and never reaches a shell. cli/ssh_args.c runs the words through the command line's
 * option parser, asks here about each operand and option, and only then checks their values.
 * cli/host.c runs the command. Whatever is not on the list is refused, so a new option stays closed
 * to visitors until it is added here.
 *
 * Nothing on the list names a file. A game is only ever read as a code. A room's name does become
 * part of a file's name, and has passed room_name_check. */
#ifndef MAZEPLAY_SERVER_SSH_COMMAND_H
#define MAZEPLAY_SERVER_SSH_COMMAND_H

#include <mazeplay/base.h>

#include <stdio.h>

/* `help` lists them in this order. */
typedef enum {
    SSH_CMD_MENU, /* no command was named */
    SSH_CMD_DAILY,
    SSH_CMD_PUZZLE,
    SSH_CMD_CAMPAIGN,
    SSH_CMD_RESUME,
    SSH_CMD_PLAY,
    SSH_CMD_EDIT,
    SSH_CMD_RACE,
    SSH_CMD_SPECTATE,
    SSH_CMD_DESCENT,
    SSH_CMD_WATCH,
    SSH_CMD_FIRST_PRINTED, /* from here on they print, and need no terminal */
    SSH_CMD_BOARDS = SSH_CMD_FIRST_PRINTED,
    SSH_CMD_PUBLISH,
    SSH_CMD_WITHDRAW,
    SSH_CMD_WHO,
    SSH_CMD_SCORES,
    SSH_CMD_LADDER,
    SSH_CMD_RENAME,
    SSH_CMD_LINK,
    SSH_CMD_KEYS,
    SSH_CMD_UNLINK,
    SSH_CMD_EXPORT,
    SSH_CMD_HELP,
    SSH_CMD_COUNT
} SshCommandKind;

typedef struct {
    char *words; /* a copy of the line, which `argv` points into */
    char **argv; /* laid out as for main */
    int argc;

    /* These come from the operands. */
    SshCommandKind kind;
    char room[ROOM_NAME_SIZE]; /* empty for the open races */
    /* The bytes of these two are NULL if there is none. */
    Text game; /* a code that has not been parsed yet */
    Text text; /* a name, a number, a month, a link's code or a title; not checked yet */
} SshCommand;

/* Splits `line`, which may be NULL, into `argv`. A first word `plain` or `json` becomes the
 * option of that name. The caller frees the command, also after a failure. */
bool ssh_command_split(const char *line, SshCommand *command, Error *error);
/* Takes the next operand: the command's name, and then any room, game and text that it allows. */
bool ssh_command_add_operand(SshCommand *command, const char *word, Error *error);
/* These two follow the last operand. `name` is an option's full name, without the dashes. */
bool ssh_command_check_complete(const SshCommand *command, Error *error);
bool ssh_command_check_option(const SshCommand *command, const char *name, Error *error);
/* Empty for the menu. */
const char *ssh_command_name(const SshCommand *command);
void ssh_command_free(SshCommand *command);

/* Prints a line for each command. */
void ssh_command_print_help(FILE *out);

#endif
