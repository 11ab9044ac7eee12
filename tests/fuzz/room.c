/* Any log gives a room within its bounds, whose first entries give the same members again. */
#include "fuzz.h"

#include <mazeplay/engine/race/room.h>

static void apply_all(Room *room, char *text) {
    Error error = {.text = ""};
    for (char *rest = text; rest;) {
        char *line = rest;
        if ((rest = strchr(rest, '\n'))) *rest++ = '\0';
        if (!room_apply(room, line, &error)) require_plain(&error);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Text log = {0}, first = {0};
    Room room = {0}, again = {0};
    text_append(&log, (const char *)data, size);
    apply_all(&room, log.bytes);
    require(room.member_count <= RACE_SEATS && room.cup_races <= CUP_RACES);
    require(!room.running || room.card.count);
    for (const Member *member = room.members; member < room.members + room.member_count; member++)
        require(member->seat < room.card.count && !strchr(member->racer.name, '\033'));
    const int64_t now = room.member_count ? room.members->heard : 0;
    post_room((Post){&first, 1, now}, &room);
    apply_all(&again, first.bytes);
    require(room_count_present(&again, now) == room_count_present(&room, now));
    room_free(&room);
    room_free(&again);
    text_free(&log);
    text_free(&first);
    return 0;
}
