/* An entry is a line: its word, a ticket, what it has to say, a tab, its time and a semicolon. It
 * begins with a line end too, so one that a kill or a full disk has torn spoils no other. */
#ifndef RACE_ENTRY_H
#define RACE_ENTRY_H

#include "fields.h"

#include <mazeplay/engine/race/room.h>

typedef enum {
    ENTRY_MOVES,
    ENTRY_BEAT,
    ENTRY_ROOM,
    ENTRY_POINTS,
    ENTRY_JOIN,
    ENTRY_LEAVE,
    ENTRY_PROGRAMME,
    ENTRY_CODE,
    ENTRY_READY,
    ENTRY_CALL,
    ENTRY_START,
    ENTRY_GIVING_UP,
    ENTRY_END,
    ENTRY_KINDS
} EntryKind;

typedef struct {
    EntryKind kind;
    uint32_t ticket;
    int64_t time;
    RecordReader fields;
} Entry;

/* Stands for the line ends of a card. */
enum { CARD_LINE_END = '|' };

/* False if the line is no whole entry. */
bool entry_parse(char *line, Entry *entry);

/* The entries that are about a race. */
bool apply_start(Room *room, Entry *entry, Error *error);
bool apply_moves(Room *room, const Member *member, Entry *entry, Error *error);
void apply_giving_up(Room *room, const Member *member, Entry *entry);
void apply_end(Room *room, Entry *entry);
void add_points(Room *room, const Racer *racer, int points);

#endif
