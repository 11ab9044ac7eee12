/* Any log gives a room that is within its limits, and whose snapshot has the same members. */
#include "fuzz.h"

#include <mazeplay/engine/race/room.h>

static void apply_all(RaceRoom *room, char *text) {
    Error error = {.text = ""};
    for (char *rest = text; rest;) {
        char *line = rest;
        if ((rest = strchr(rest, '\n'))) *rest++ = '\0';
        if (!room_apply(room, line, &error)) require_printable(&error);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Text log = {0}, first = {0};
    RaceRoom room = {0}, again = {0};
    text_append(&log, (const char *)data, size);
    apply_all(&room, log.bytes);
    require(room.member_count <= ROOM_MEMBERS && room.cup_races <= CUP_RACES);
    require(!room.running || room.record.count);
    for (const RoomMember *member = room.members; member < room.members + room.member_count;
         member++)
        require(member->slot < room.record.count && !strchr(member->racer.name, '\033'));
    const int64_t now = room.member_count ? room.members->last_seen : 0;
    post_snapshot((LogWriter){&first, 1, now}, &room);
    apply_all(&again, first.bytes);
    require(room_count_present(&again, now) == room_count_present(&room, now));
    room_free(&room);
    room_free(&again);
    text_free(&log);
    text_free(&first);
    return 0;
}
