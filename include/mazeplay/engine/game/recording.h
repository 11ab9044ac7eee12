/* Writing a game as text, playing it again from that text, and ghosts. A recording holds the
 * board's pieces and par, so loading a saved game needs no dealer and no planner. */
#ifndef MAZEPLAY_ENGINE_GAME_RECORDING_H
#define MAZEPLAY_ENGINE_GAME_RECORDING_H

#include <mazeplay/engine/game.h>

/* A parsed replay. Replay files and the games in the store have the same form. */
typedef struct {
    char *maze_code; /* in version 1, a drawn maze is JSON instead */
    Rules rules;
    Journal journal;
    bool by_program;

    /* Version 1 has none of these, and is dealt again. */
    char *walls; /* the code of the maze after a puzzle's deal changed it, or NULL */
    struct RecordedPiece {
        Piece piece;
        Place place;
    } * pieces;
    size_t piece_count, piece_capacity;
    bool has_seed, by_hand;
    uint64_t seed;
    uint32_t par; /* NO_PAR if it is not given */
} Recording;

/* Writes each action as a space, its delay in milliseconds, and its code. The first delay counts
 * from `since`. */
void journal_write(Text *text, const Action *actions, size_t count, uint32_t since);
/* Parses that form, and appends the actions. */
bool journal_parse(const char *at, Journal *journal, Error *error);

void recording_write(Text *text, const Game *game);
/* `text` is UTF-8; formats/replay.h reads a file. The caller frees the recording, also after a
 * failure. */
bool recording_parse(const char *text, Recording *recording, Error *error);
void recording_free(Recording *recording);

/* A recording from the store is trusted. One from a file keeps its code only if that code deals the
 * same pieces, and its par is worked out again. */
typedef enum { FROM_FILE, FROM_STORE } RecordingOrigin;

/* Makes the board and plays every action. An action that the rules do not allow is an error. The
 * game shares the tables of `share_with`, which may be NULL; the two can be freed in any order. */
Game *game_from_recording(const Recording *recording, RecordingOrigin origin,
                          const Game *share_with, const Observer *observer, Error *error);

/* A draft for a new attempt at a stored recording's game. Only pieces placed by hand are taken
 * over; others are dealt again. */
bool recording_draft(const Recording *recording, Draft *draft, Error *error);

/* Restarts the game and plays its journal again, so that its state follows from the actions
 * alone. */
bool game_play_again(Game *game, Error *error);

/* Where an earlier run was at each moment. */
typedef struct {
    struct GhostPoint {
        uint32_t time;
        Cell cell;
        uint16_t held;
    } * points;
    size_t count;
} Ghost;

/* Plays the journal on `game`, and then puts the game back as it was. */
bool ghost_make(Ghost *ghost, Game *game, const Journal *journal, const Observer *observer,
                Error *error);
/* The ghost's cell at that time. `*next` is when it moves again, or UINT32_MAX. */
Cell ghost_at(const Ghost *ghost, uint32_t time, uint32_t *next);
/* Finds when the ghost first stood on that cell holding the same items. False if it never did. */
bool ghost_reached(const Ghost *ghost, const Position *position, uint32_t *time);
void ghost_free(Ghost *ghost);

#endif
