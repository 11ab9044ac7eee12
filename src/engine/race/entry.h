/* An entry is a line: its word, a ticket, what it has to say, a tab, its time and a semicolon. It
 * begins with a line end too, so one that a kill or a full disk has torn spoils no other. */
#ifndef ENGINE_RACE_ENTRY_H
#define ENGINE_RACE_ENTRY_H

#include "fields.h"

#include <mazeplay/engine/race/room.h>

typedef enum {
    ENTRY_MOVES,
    ENTRY_HEARTBEAT,
    ENTRY_ROOM,
    ENTRY_POINTS,
    ENTRY_JOIN,
    ENTRY_LEAVE,
    ENTRY_SETTINGS,
    ENTRY_CODE,
    ENTRY_READY,
    ENTRY_PHRASE,
    ENTRY_START,
    ENTRY_GIVE_UP,
    ENTRY_END,
    ENTRY_KINDS
} EntryKind;

typedef struct {
    EntryKind kind;
    uint32_t connection;
    int64_t time;
    RecordReader fields;
} LogEntry;

/* Stands for the line ends of a card. */
enum { RECORD_LINE_END = '|' };

/* False if the line is no whole entry. */
bool entry_parse(char *line, LogEntry *entry);

/* The entries that are about a race. */
bool apply_start(RaceRoom *room, LogEntry *entry, Error *error);
bool apply_moves(RaceRoom *room, const RoomMember *member, LogEntry *entry, Error *error);
void apply_give_up(RaceRoom *room, const RoomMember *member, LogEntry *entry);
void apply_end(RaceRoom *room, LogEntry *entry);
void add_points(RaceRoom *room, const Racer *racer, int points);

#endif
