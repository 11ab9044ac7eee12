/* The table of commands, with the options that each takes. */
#include "commands.h"

#define TAKES(...) ((const OptionId[]){__VA_ARGS__, OPTION_COUNT})
#define CHARACTER_SET OPT_ASCII, OPT_UNICODE
#define SCREEN OPT_VIEW, CHARACTER_SET, OPT_GRAPHICS
#define NEW_GAME                                                                                   \
    OPT_ALGORITHM, OPT_SIZE, OPT_SEED, OPT_BIAS, OPT_RIVER, OPT_BRAID, OPT_FLOORS, OPT_ENDS,       \
        OPT_SHAPE, OPT_TEXT, OPT_ROOMS, OPT_GRID, OPT_MASK, OPT_DIFFICULTY, OPT_RULES
#define ANY_GAME NEW_GAME, OPT_START, OPT_GOAL, OPT_CROP
#define ANY_FRONT SCREEN, OPT_PLAIN, OPT_JSON
#define PRINTING                                                                                   \
    OPT_FORMAT, OPT_OUTPUT, OPT_SOLUTION, OPT_WALL, OPT_CELL, OPT_INK, OPT_PAPER, OPT_GRAPHICS

const CliCommand TITLE_COMMAND = {"", run_title, NULL, TAKES(SCREEN, OPT_PLAIN), "The title menu"};

const CliCommand CLI_COMMANDS[CLI_COMMAND_COUNT] = {
    {"play", run_play, "[GAME]", TAKES(ANY_GAME, ANY_FRONT, OPT_GHOST), "Walk a maze"},
    {"campaign", run_campaign, NULL, TAKES(ANY_FRONT, OPT_LEVEL, OPT_LEVELS, OPT_ALGORITHM),
     "Start the next level"},
    {"daily", run_daily, NULL, TAKES(ANY_FRONT, OPT_PUZZLE, OPT_DATE, OPT_CALENDAR),
     "Play the maze or the puzzle that everyone has today"},
    {"descent", run_descent, NULL, TAKES(ANY_FRONT, OPT_SEED, OPT_DAILY, OPT_GRADE),
     "Go down twelve depths with three lives and one torch"},
    {"resume", run_resume, NULL, TAKES(ANY_FRONT), "Go on with the game played last"},
    {"race", run_race, "[GAME]", TAKES(NEW_GAME, ANY_FRONT, OPT_BOTS, OPT_CUP), "Race bots, live"},
    {"edit", run_edit, "[GAME]", TAKES(NEW_GAME, SCREEN, OPT_OUTPUT),
     "Draw a board, try it, and save or share it"},
    {"replay", run_replay, "FILE", TAKES(SCREEN, OPT_RULES, OPT_OUTPUT, OPT_SECONDS),
     "Show a recorded run, or your best of a game"},
    {"scores", run_scores, NULL,
     TAKES(OPT_JSON, OPT_PLAIN, OPT_LEVELS, OPT_EXPORT, OPT_RULES, OPT_OUTPUT),
     "Print the best runs"},
    {"import", run_import, "FILE", (const OptionId[]){OPTION_COUNT},
     "Add your progress from a server's export"},
    {"watch", run_watch, "[GAME]",
     TAKES(ANY_GAME, SCREEN, OPT_SOLVER, OPT_LOOP, OPT_OUTPUT, OPT_SECONDS),
     "Animate a generator, then solvers"},
    {"generate", run_generate, "[GAME]", TAKES(NEW_GAME, PRINTING, OPT_ANSWERS, OPT_COUNT),
     "Print new mazes"},
    {"book", run_book, "[GAME...]",
     TAKES(NEW_GAME, OPT_OUTPUT, OPT_COUNT, OPT_PER_PAGE, OPT_PAPER, OPT_TITLE, OPT_AUTHOR,
           OPT_STYLE, OPT_DESIGNED, OPT_NO_COVER, OPT_NO_ANSWERS, OPT_NO_CODE, OPT_NO_NAME,
           OPT_NO_DIFFICULTY),
     "Make a book of mazes with their answers, as a PDF"},
    {"convert", run_convert, "[GAME]", TAKES(ANY_GAME, PRINTING), "Print a maze in another format"},
    {"solve", run_solve, "[GAME]", TAKES(ANY_GAME, PRINTING, OPT_OVERLAY, OPT_SOLVER, OPT_JSON),
     "Print a maze with its route"},
    {"stats", run_stats, "[GAME]",
     TAKES(ANY_GAME, OPT_JSON, OPT_COMPARE, OPT_SOLVER, OPT_COUNT, OPT_OUTPUT, CHARACTER_SET),
     "Measure a maze, or compare algorithms or solvers"},
    {"list", run_list, "WHAT", TAKES(OPT_LEVELS),
     "Name the algorithms, solvers, shapes, formats, rules and more"},
    {"serve", run_serve, NULL,
     TAKES(OPT_PORT, OPT_LISTEN, OPT_KEYS, OPT_DATA, OPT_IDLE, OPT_QUOTA, OPT_LOG_ADDRESSES),
     "Run a server that friends reach with ssh"},
    {"host", run_host, NULL,
     TAKES(SCREEN, OPT_DATA, OPT_IDLE, OPT_QUOTA, OPT_LOG_ADDRESSES, OPT_BACKUP, OPT_RENAME,
           OPT_KICK, OPT_BAN, OPT_UNBAN, OPT_REMOVE, OPT_HIDE, OPT_PLAYERS, OPT_LOG),
     "Manage a server, or serve one player who has come in through sshd"},
};
