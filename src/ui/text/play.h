/* The play loop in lines of text, and what each mode adds to it. */
#ifndef UI_TEXT_PLAY_H
#define UI_TEXT_PLAY_H

#include "commands.h"
#include "look.h"
#include "text_ui.h"

#include <mazeplay/modes/arrow_keys.h>
#include <mazeplay/modes/broadcast.h>

/* A command, and what came of it. */
typedef struct {
    Verb verb;
    Command command;
    const char *words; /* the rest of the line, after its first word */
    bool failed;
    Error error;
    bool acted; /* the session was given the command */
    Events events;
    BoardChange change;
    Sentence message;
    uint32_t steps_before;
    const Route *hint_route; /* after `hint` */
} Reply;

/* The first reply of a game is a look too, but the player has not asked for it. */
static inline bool asked_to_look(const Reply *reply) {
    return reply->verb == VERB_LOOK && reply->change == SAME_ATTEMPT;
}

/* What a listener has been told of a race so far. */
typedef struct {
    int phase, race_number; /* the phase is a RacePhase */
    int present, ready;
    int countdown, leader;
    unsigned finished; /* a bit for each slot */
    int64_t leader_at, phrase_at;
    int64_t board_sent; /* the id of the last race whose board has gone out in JSON */
} RaceNews;

typedef struct TextMode TextMode;

typedef struct {
    TextUi *ui;
    Session *session;
    const TextMode *mode;
    int64_t now;     /* the session's time */
    int64_t read_at; /* line_io_now when that was set */
    int pending_key; /* would give something up, and has been pressed once */
    bool failed;     /* a tick has, and the session is over */
    Error failure;
    uint8_t *known_pieces; /* for each piece, whether the player has heard where it is */
    RaceNews race;
    Broadcast broadcast;
    int64_t
        watched_at; /* when there last was a viewer, once the player has been told; else NEVER */
    Viewer *viewer; /* of the StartRequest */
    LookAnswer look;
    ArrowQuestion question;
    char path[PATH_SIZE]; /* of the file that `export` has written */
} TextPlay;

struct TextMode {
    /* Once the session is open. May be NULL. */
    void (*begin)(TextPlay *play);
    /* True if the mode has a use of its own for a key, and has filled in the reply's command or
     * error. */
    bool (*read_key)(TextPlay *play, int key, Reply *reply);
    /* May fail the reply. False drops the command with no reply. `key` is 0 if it was typed out. */
    bool (*before_command)(TextPlay *play, int key, Reply *reply);
    void (*speak_reply)(TextPlay *play, const Reply *reply);
    void (*write_reply)(TextPlay *play, const Reply *reply); /* in JSON */

    /* These two are for a mode in which things happen by themselves, and may be NULL. While the
     * first is true, `reply` is held back; with NULL, the next command is left unread. The second
     * speaks what has happened since it was last called. */
    bool (*must_wait)(const TextPlay *play, const Reply *reply);
    void (*announce)(TextPlay *play);
};
extern const TextMode GAME_TEXT, DESCENT_TEXT, RACE_TEXT;

/* People may also give a key as a line of one character. 0 if the input is no key. */
int input_key(LineInput input);

/* sentences.c: the parts of a spoken reply that the modes share. */

/* `left_out` has a bit for each verb. */
void speak_commands(const TextUi *ui, SessionKind mode, unsigned left_out);
void speak_help(const TextUi *ui);
/* Only the first time. */
void explain_keys(TextUi *ui, const Maze *maze);
/* The size of the maze, and each of its rules. */
void speak_board(const Board *board);
/* "30 by 15 cells", or "8 rings". */
Phrase size_phrase(Grid grid, int width, int height);
void speak_events(const Game *game, const Reply *reply);
void speak_flag(const Game *game);
void speak_code(const Board *board);
/* The steps, par and any time left. */
void speak_status(const Game *game);

/* surroundings.c */

/* "key a", "a gem" or "the minotaur". */
LookText piece_phrase(const Game *game, const Piece *piece);
/* The hunter, the exits and the goal, in words that suit someone who looks on. */
void speak_position(const Game *game);
void speak_surroundings(TextPlay *play, const Game *game, const Reply *reply);

#endif
