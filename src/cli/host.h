/* What the commands of an SSH visitor share. host.c has the table of them. */
#ifndef CLI_HOST_H
#define CLI_HOST_H

#include "app.h"
#include "ssh_args.h"

#include <mazeplay/modes/club.h>
#include <mazeplay/server/visitor.h>

typedef struct {
    App app;
    ServerConfig config;
    Visitor visitor;
    Club club; /* its roster is open for every command */
    BroadcastDirectory broadcasts;
    SshArgs args;
    Draft draft; /* the game that the command names */
} Host;

/* Runs once the front end is open, and `app.player` is the visitor. */
typedef bool HostedPlay(Host *host, Error *error);
/* Needs no terminal. Only `visitor` is set up, with the server's database open. */
typedef bool HostedPrint(Host *host, FILE *out, Error *error);

/* Reads `draft` if the command gave the name of a drawn maze, which only the player's own runs can
 * explain. A code has been read already. */
bool host_read_drawn_name(Host *host, Error *error);

/* host_account.c */
HostedPrint host_rename, host_link, host_keys, host_unlink, host_export;

/* host_boards.c */
HostedPlay host_play_board;
HostedPrint host_print_boards, host_publish, host_withdraw;

/* host_tables.c */
HostedPrint host_print_scores, host_print_ladder, host_who;

#endif
