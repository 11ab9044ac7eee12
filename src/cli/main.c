#include "cli.h"

#include <signal.h>

#define SCREEN (TAKES(OPT_ASCII) | TAKES(OPT_UNICODE))
#define ANY_MAZE (RECIPE_OPTIONS | TAKES(OPT_START) | TAKES(OPT_GOAL))
#define PRINTING (TAKES(OPT_FORMAT) | TAKES(OPT_OUTPUT) | TAKES(OPT_SOLUTION))

const CommandRow TITLE_COMMAND = {"", run_title, NULL, SCREEN, "The title menu"};

const CommandRow COMMAND_TABLE[COMMAND_ROWS] = {
    {"play", run_play, "[MAZE]", ANY_MAZE | SCREEN | TAKES(OPT_RULES) | TAKES(OPT_GHOST),
     "Walk a maze"},
    {"campaign", run_campaign, NULL,
     SCREEN | TAKES(OPT_LEVEL) | TAKES(OPT_LEVELS) | TAKES(OPT_ALGORITHM), "Start the next level"},
    {"daily", run_daily, NULL, SCREEN, "Play the maze that everyone has today"},
    {"resume", run_resume, NULL, SCREEN, "Go on with the game left last"},
    {"replay", run_replay, "FILE", SCREEN, "Show a recorded run, and race it"},
    {"scores", run_scores, NULL,
     TAKES(OPT_JSON) | TAKES(OPT_LEVELS) | TAKES(OPT_EXPORT) | TAKES(OPT_RULES) | TAKES(OPT_OUTPUT),
     "Print the best runs"},
    {"watch", run_watch, "[MAZE]", ANY_MAZE | SCREEN | TAKES(OPT_SOLVER) | TAKES(OPT_LOOP),
     "Animate a generator, then solvers"},
    {"generate", run_generate, "[CODE]", RECIPE_OPTIONS | PRINTING | TAKES(OPT_COUNT),
     "Print new mazes"},
    {"convert", run_convert, "[MAZE]", ANY_MAZE | PRINTING, "Print a maze in another format"},
    {"solve", run_solve, "[MAZE]", ANY_MAZE | PRINTING | TAKES(OPT_SOLVER) | TAKES(OPT_JSON),
     "Print a maze with its route"},
    {"stats", run_stats, "[MAZE]",
     ANY_MAZE | TAKES(OPT_JSON) | TAKES(OPT_COMPARE) | TAKES(OPT_COUNT) | TAKES(OPT_OUTPUT) |
         SCREEN,
     "Measure a maze, or compare the algorithms"},
    {"list", run_list, "WHAT", TAKES(OPT_LEVELS),
     "Name the algorithms, solvers, formats, levels or themes"},
    {"host", run_host, NULL,
     SCREEN | TAKES(OPT_DATA) | TAKES(OPT_IDLE) | TAKES(OPT_QUOTA) | TAKES(OPT_REMOVE) |
         TAKES(OPT_BACKUP),
     "Serve one player who has come in through sshd"},
};

void say(const char *message) {
    progress_clear();
    fprintf(stderr, "mazeplay: %s\n", message);
}

int main(int argc, char **argv) {
    /* A closed pipe and a file size limit then show as failed writes. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    Request request;
    Error error = {.text = ""};
    Status status = EXIT_TROUBLE;
    if (request_parse(argc, argv, &request, &error))
        status = (request.values[OPT_HELP] || request.values[OPT_VERSION]
                      ? run_help
                      : request.command->run)(&request, &error);
    progress_clear();
    if (status != EXIT_DONE) say(error.text);
    return (int)status;
}
