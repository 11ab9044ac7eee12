/* Games written down, played again, and raced as ghosts. */
#ifndef MAZEPLAY_ENGINE_GAME_RECORDING_H
#define MAZEPLAY_ENGINE_GAME_RECORDING_H

#include <mazeplay/engine/game.h>

/* A game written down: the replay file, and the form in which games are stored. */
typedef struct {
    char *maze_code; /* the maze's code; in version 1 a drawn maze is JSON */
    Rules rules;
    Journal journal;
    bool by_program;

    /* Version 1 has none of these, and is dealt again. */
    char *walls; /* the code of the maze as a deal left it; NULL if that is `source` */
    struct RecordedPiece {
        Piece piece;
        Place place;
    } * pieces;
    size_t piece_count, piece_capacity;
    bool has_seed, by_hand;
    uint64_t seed;
    uint32_t par; /* NO_PAR if it is not given */
} Recording;

/* Each action as a space, the milliseconds since the one before or since `since`, and its code. */
void journal_write(Text *text, const Action *actions, size_t count, uint32_t since);
/* Appends such actions. */
bool journal_parse(const char *at, Journal *journal, Error *error);

void recording_write(Text *text, const Game *game);
/* `text` is UTF-8; formats/replay.h reads a file. The caller frees the recording, also after a
 * failure. */
bool recording_parse(const char *text, Recording *recording, Error *error);
void recording_free(Recording *recording);

/* A store's own text is taken at its word, and needs no dealer and no planner. A file from
 * elsewhere keeps its code only if that gives its pieces, and has its par found again. */
typedef enum { FROM_FILE, FROM_STORE } RecordingOrigin;

/* Makes the board and plays every action. One that the rules do not allow is an error. The game
 * shares the tables of `twin`, which may be NULL; the two can be freed in any order. */
Game *game_from_recording(const Recording *recording, RecordingOrigin origin, const Game *twin,
                          const Observer *observer, Error *error);

/* The game that a stored recording is a run of, to be dealt again if it was dealt. */
bool recording_draft(const Recording *recording, Draft *draft, Error *error);

/* Restarts the game and plays its journal again, which leaves only what the actions prove. */
bool game_play_again(Game *game, Error *error);

/* Where an earlier run was at each moment. */
typedef struct {
    struct Sighting {
        uint32_t time;
        Cell cell;
        uint16_t held;
    } * points;
    size_t count;
} Ghost;

/* Plays the journal on `game`, and then puts the game back as it was. */
bool ghost_make(Ghost *ghost, Game *game, const Journal *journal, const Observer *observer,
                Error *error);
/* `*next` is when it moves again, or UINT32_MAX. */
Cell ghost_at(const Ghost *ghost, uint32_t time, uint32_t *next);
/* When it first stood there with the same things in hand. False if it never did. */
bool ghost_reached(const Ghost *ghost, const Position *position, uint32_t *time);
void ghost_free(Ghost *ghost);

#endif
