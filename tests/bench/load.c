/* 100 hosted players press their last key at once, while some are killed. */
#include "figures.h"
#include "stored.h"

#include <signal.h>

enum { PLAYERS = 100, ONE_KILLED_IN = 5 };
static const char CODE[] = "wilson:19x10:1";

int main(void) {
    Player *players[PLAYERS];
    char text[PATH_SIZE], route[512], last[2] = "";
    const char *data = scratch_folder();
    const size_t length = strlen(PRINT(route, "%s", route_of(CODE)));
    last[0] = route[length - 1];
    route[length - 1] = '\0';
    char command[80];
    PRINT(command, "play %s", CODE);
    for (int i = 0; i < PLAYERS; i++)
        players[i] = visit(data, PRINT(text, "key%d", i), command, "");
    for (int i = 0; i < PLAYERS; i++) {
        await(players[i], "Pick a name");
        press(players[i], PRINT(text, "%s%d\r", i % ONE_KILLED_IN ? "spared" : "killed", i));
        walk(players[i], route);
    }
    for (int i = 0; i < PLAYERS; i++) await_steps(players[i], length - 1);
    for (int i = 0; i < PLAYERS; i++) sync_screen(players[i]);
    const double began = seconds_now();
    for (int i = 0; i < PLAYERS; i++) walk(players[i], last);
    for (int i = 0; i < PLAYERS; i += ONE_KILLED_IN) kill(players[i]->pid, SIGKILL);
    for (int i = 0; i < PLAYERS; i++)
        if (i % ONE_KILLED_IN) await(players[i], "Solved");
    const double shown = seconds_now() - began;
    for (int i = 0; i < PLAYERS; i++) (i % ONE_KILLED_IN ? quit : player_free)(players[i]);
    const double stored = seconds_now() - began;

    const char *database = path_in(data, "mazeplay.db");
    printf("100 players finishing at once, 20 of them killed: every screen in %.2f s, all stored "
           "and gone in %.2f s\n",
           shown, stored);
    figure_at_least("scores of the 80 who were spared",
                    (double)sql_number(
                        database, "SELECT count(*) FROM scores JOIN players ON players.id = player "
                                  "WHERE name LIKE 'spared%'"),
                    80, "");
    PRINT(text, "killed with a score (%d) or else their saved game",
          (int)sql_number(database, "SELECT count(*) - 80 FROM scores"));
    figure_at_least(
        text,
        (double)sql_number(
            database, "SELECT count(*) FROM players WHERE name LIKE 'killed%' AND"
                      " (id IN (SELECT player FROM scores)) != (id IN (SELECT player FROM games))"),
        20, "");
    figure_at_most(
        "faults found by integrity_check",
        (double)sql_number(
            database, "SELECT count(*) FROM pragma_integrity_check WHERE integrity_check != 'ok'"),
        0, "");
    return figures_status();
}
