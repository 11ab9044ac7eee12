#include "commands.h"

#include <mazeplay/engine/descent.h>

#include <string.h>

enum {
    GAME = 1 << SESSION_GAME,
    DESCENT = 1 << SESSION_DESCENT,
    RACE = 1 << SESSION_RACE,
    ALL = 0xff /* also any kind of session that is added later */
};

const VerbInfo VERBS[NAMED_VERBS] = {
    {"run", 0, ALL, DO_RUN, "follows a corridor to the next choice, as in run north"},
    {"back", 'b', ALL, DO_WALK_TO, "retraces your steps to an exit that is still worth trying"},
    {"look", 'l', ALL, ONLY_ASKS, "tells all that you know from here"},
    {"look at", 0, ALL, ONLY_ASKS,
     "explains a piece or a cell, as in look at goal, look at all, or look at 2 east"},
    {"try", 0, ALL, ONLY_ASKS, "tells what moves would do, and makes none, as in try north east"},
    {"idea", 'c', GAME, ONLY_ASKS,
     "tells how to solve the board, if its author says; this is free"},
    {"hint", 'i', ALL, DO_HINT, "tells the next step, and can cost a star"},
    {"undo", 'z', ALL, DO_UNDO, "takes a move back"},
    {"redo", 'y', ALL, DO_REDO, "makes the move again that you took back last"},
    {"flag", 'f', ALL, DO_FLAG, "drops or lifts a flag"},
    {"restart", 'r', ALL, DO_RESTART, "starts this maze again"},
    {"next", 0, ALL, DO_NEXT, "goes on after a win"},
    {"new", 'x', ALL, DO_NEW_MAZE, "starts another maze of this kind"},
    {"export", 0, GAME | DESCENT, ONLY_ASKS, "saves a replay file of a run that you have finished"},
    {"like", '+', GAME, ONLY_ASKS, "likes a published board, or takes your like back"},
    {"table", 't', GAME, ONLY_ASKS, "tells the best runs of a published board"},
    {"menu", 'm', ALL, DO_LEAVE, "goes to the menu"},
    {"help", '?', ALL, ONLY_ASKS, "lists the commands"},
    {"quit", 'q', ALL, DO_LEAVE, "saves the game and quits"},
    {"take", 0, DESCENT, DO_TAKE_BOON,
     "takes an item at the goal, as in take 2; add rich for the rich way down"},
    {"use", 0, DESCENT, DO_USE_TOOL,
     "uses the tool that you name; the hammer needs a direction too"},
    {"tools", 0, DESCENT, ONLY_ASKS, "tells what you carry"},
    {"feats", 0, DESCENT, ONLY_ASKS, "lists the achievements of the descent"},
    {"ready", 0, RACE, DO_READY, "says that you are ready for the next race"},
    {"start", 0, RACE, DO_START, "starts the race in your own room, with those who are ready"},
    {"rivals", 'v', RACE, ONLY_ASKS, "tells the standings"},
    {"say", 0, RACE, DO_SAY, "calls out a phrase, as in say 1; alone, it lists the phrases"},
    {"abandon", 0, DESCENT | RACE, DO_GIVE_UP, "ends your run, which counts as it stands"},
};

bool parse_way(const char *word, Grid grid, Way *way) {
    for (*way = 0; *way < WAY_COUNT; ++*way)
        if (equals_nocase(word, WAYS[*way].name) ||
            (grid_has_way(grid, *way) && equals_nocase(word, (char[]){WAYS[*way].letter, '\0'})))
            return true;
    return false;
}

Sentence exits_phrase(const Game *game, Cell cell) {
    const Maze *maze = &game->board.maze;
    Sentence exits = {""};
    for (Direction way = NORTH; way < WAIT; way++)
        if (maze_is_open(maze, cell, way))
            PRINT_MORE(exits.text, "%s%s", *exits.text ? ", " : "", maze_way_name(maze, cell, way));
    return *exits.text ? exits : (Sentence){"none"};
}

bool find_way(const Game *game, Cell cell, Way way, Direction *direction, Error *error) {
    return maze_find_way(&game->board.maze, cell, way, direction) ||
           fail(error, "you cannot go %s here; the exits are %s", WAYS[way].name,
                exits_phrase(game, cell).text);
}

/* With no game there is no move to make either, and the session says so. */
static bool aim(const Game *game, Way way, Command *command, Error *error) {
    return !game || find_way(game, game->now.player, way, &command->direction, error);
}

static Command command_of(Verb verb) {
    const int does = verb == VERB_MOVE ? DO_MOVE : VERBS[verb].does;
    /* A hint in words is for one step. */
    return (Command){.kind = (CommandKind)MAX(does, 0), .hint = HINT_STEP, .once = true};
}

static bool find_boon(const char *name, BoonId *boon) {
    Error ignored;
    const int found = FIND_NAME("", name, BOON_TABLE, &ignored);
    *boon = (BoonId)MAX(found, 0);
    return found >= 0;
}

static bool parse_take(char **rest, Command *command, Error *error) {
    const char *which = next_word(rest), *stairs = next_word(rest);
    command->rich = strcmp(stairs, "rich") == 0;
    return ((parse_int("", which, 1, OFFERS, &command->number, error) ||
             find_boon(which, &command->boon)) &&
            (!*stairs || command->rich || strcmp(stairs, "safe") == 0)) ||
           fail(error, "take needs 1, 2 or 3, and where two ways lead down, safe or rich");
}

static bool parse_use(const Game *game, char **rest, Command *command, Error *error) {
    const char *name = next_word(rest), *way = next_word(rest);
    Way aimed;
    command->direction = WAIT;
    if (!*name) return fail(error, "use needs the name of a tool; type tools to list yours");
    if (!find_boon(name, &command->boon)) return fail(error, "there is no tool called '%s'", name);
    /* A tool that needs no direction ignores one. */
    return !*way ||
           (parse_way(way, grid_of(game), &aimed) ? aim(game, aimed, command, error)
                                                  : fail(error, "'%s' is not a direction", way));
}

static bool parse_phrase(char **rest, Command *command, Error *error) {
    if (parse_int("", next_word(rest), 1, PHRASE_COUNT, &command->number, error)) return true;
    error_set(error, "say needs a number:");
    for (int i = 0; i < PHRASE_COUNT; i++) PRINT_MORE(error->text, " %d for %s", i + 1, PHRASES[i]);
    return false;
}

static bool parse_arguments(const Game *game, Verb verb, char **rest, Command *command,
                            Error *error) {
    Way way;
    switch (verb) {
    case VERB_TAKE: return parse_take(rest, command, error);
    case VERB_USE: return parse_use(game, rest, command, error);
    case VERB_SAY: return parse_phrase(rest, command, error);
    case VERB_RUN:
        return parse_way(next_word(rest), grid_of(game), &way) && way != WAY_WAIT && !*rest
                   ? aim(game, way, command, error)
                   : fail(error, "run needs one direction, as in: run north");
    default: return true;
    }
}

bool parse_command_line(SessionKind mode, const Game *game, const char *line, Verb *verb,
                        Command *command, Error *error) {
    char copy[48], *rest = PRINT(copy, "%s", line);
    /* An error repeats the word, and must not read as one of the game's own, such as "Solved". */
    make_lower_case(copy);
    const char *word = next_word(&rest), *first_argument = rest;
    for (*verb = 0; *verb < NAMED_VERBS; ++*verb)
        if (mode_has_verb(mode, *verb) && strcmp(word, VERBS[*verb].name) == 0) break;
    if (*verb == VERB_LOOK && rest) *verb = VERB_LOOK_AT;
    *command = command_of(*verb);
    if (is_look_verb(*verb)) return true;
    if (!*word) return fail(error, "an empty line is not a command; type help for a list");
    Way way;
    if (*verb == VERB_MOVE && !parse_way(word, grid_of(game), &way))
        return fail(error, "unknown command '%s'; type help for a list", word);
    return (*verb != VERB_MOVE || aim(game, way, command, error)) &&
           parse_arguments(game, *verb, &rest, command, error) &&
           ((!rest && strlen(line) < sizeof copy) ||
            fail(error, "%s takes nothing %s; give one command a line", word,
                 first_argument == rest ? "after it" : "more"));
}

bool parse_command_key(SessionKind mode, const Game *game, int key, bool run, Verb *verb,
                       Command *command) {
    const Grid grid = grid_of(game);
    Way way = is_arrow(key) ? (Way)(key - KEY_CODE_UP) : WAY_NORTH;
    Error ignored;
    key = key == KEY_CODE_TAB                 ? 'i'
          : key == KEY_CODE_BACKSPACE         ? 'z'
          : key == '<' && grid == GRID_SQUARE ? 'u'
          : key == '>' && grid == GRID_SQUARE ? 'd'
                                              : key;
    if (is_arrow(key)) *verb = run ? VERB_RUN : VERB_MOVE;
    else if (key <= ' ' || key > '~') return false;
    else if (parse_way((char[]){(char)key, '\0'}, grid, &way))
        *verb = key >= 'A' && key <= 'Z' ? VERB_RUN : VERB_MOVE;
    else {
        for (*verb = 0; VERBS[*verb].key != key || !mode_has_verb(mode, *verb); ++*verb)
            if (*verb + 1 == NAMED_VERBS) return false;
    }
    *command = command_of(*verb);
    return (*verb != VERB_MOVE && *verb != VERB_RUN) || aim(game, way, command, &ignored);
}
