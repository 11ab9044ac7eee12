/* Which description of the terminal to use. */
#include "terminal.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>
#include <term.h>
#include <unistd.h>

/* A client's own terminal is often unknown on the server, and nearly all speak xterm. */
const char *terminfo_choose(Error *error) {
    const char *const names[] = {getenv("TERM"), "xterm-256color", "xterm"};
    for (size_t i = 0; i < COUNT(names); i++) {
        int found;
        if (!names[i] || !*names[i] || strchr(names[i], '/') ||
            setupterm(names[i], STDOUT_FILENO, &found) != OK)
            continue;
        const bool addressable = cursor_address;
        del_curterm(cur_term);
        if (addressable) return names[i];
        error_set(error, "TERM=%.40s cannot move its cursor, so it cannot show the game", names[i]);
        return NULL;
    }
    error_set(error, "no description of this terminal or of xterm is installed");
    return NULL;
}
