/* What the organiser's commands share. admin.c has the table of them. */
#ifndef CLI_ADMIN_H
#define CLI_ADMIN_H

#include <mazeplay/store.h>
#include <mazeplay/store/roster.h>

typedef struct {
    const char *folder;
    char database[PATH_SIZE];
    Store *store; /* NULL until a command needs it */
    Roster roster;
    FILE *out;
    bool terminal; /* `out` is one */
} Admin;

/* `value` is the option's. */
typedef bool AdminCommand(Admin *admin, const char *value, Error *error);
AdminCommand admin_list_players;

#endif
