/* An entry of a room's log is one line: a keyword, a connection id, its fields, a tab, its time and
 * a semicolon. It also begins with a newline, so an entry that a kill or a full disk has truncated
 * cannot damage the next one. */
#ifndef ENGINE_RACE_ENTRY_H
#define ENGINE_RACE_ENTRY_H

#include <mazeplay/base/record.h>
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

/* Replaces the newlines of a race record, so that it fits in one entry. */
enum { RECORD_LINE_END = '|' };

/* Leaves `entry->fields` at the entry's own fields. False if the line is not a complete entry. */
bool entry_parse(char *line, LogEntry *entry);

/* A racer and a result are written as in a race record. The name takes the rest of the line. */
void racer_write(Text *text, const Racer *racer);
Racer racer_read(RecordReader *fields);
void finish_write(Text *text, Finish finish);
Finish finish_read(RecordReader *fields);

/* room_race.c applies the entries that concern a race. */
bool apply_start(RaceRoom *room, LogEntry *entry, Error *error);
bool apply_moves(RaceRoom *room, const RoomMember *member, LogEntry *entry, Error *error);
void apply_give_up(RaceRoom *room, const RoomMember *member, LogEntry *entry);
void apply_end(RaceRoom *room, LogEntry *entry);
void add_points(RaceRoom *room, const Racer *racer, int points);

#endif
