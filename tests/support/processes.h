/* Finds the processes of a server, through Linux's /proc. */
#ifndef TESTS_PROCESSES_H
#define TESTS_PROCESSES_H

#include "player.h"

/* Lists up to `max` children of a process, and returns how many it has. */
int children_of(pid_t parent, pid_t *children, int max);
/* Waits until it has this many. */
void await_children(pid_t parent, int count);
/* Requires that it has just one. */
pid_t only_child(pid_t parent);
/* The environment, with a line for each variable. The caller frees it. */
Text environment_of(pid_t process);

#endif
