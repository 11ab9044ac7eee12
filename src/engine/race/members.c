/* Queries about a room: who is in it, and when its race starts and ends. */
#include <mazeplay/engine/race/room.h>

/* Bots fill a public race up to this many racers. */
enum { PUBLIC_RACE_SIZE = 4 };

/* A time in the future was written before the machine last restarted, so that member is gone. */
bool member_is_present(const RoomMember *member, int64_t now) {
    return !member->left && now - member->last_seen < AWAY_AFTER_MS &&
           member->last_seen - now < AWAY_AFTER_MS;
}

const RoomMember *room_member(const RaceRoom *room, uint32_t connection) {
    for (int i = 0; i < room->member_count; i++)
        if (room->members[i].connection == connection) return &room->members[i];
    return NULL;
}

const RoomMember *room_player(const RaceRoom *room, int64_t player) {
    for (int i = 0; player != NO_PLAYER && i < room->member_count; i++)
        if (room->members[i].racer.player == player) return &room->members[i];
    return NULL;
}

const RoomMember *room_member_in_slot(const RaceRoom *room, int slot) {
    for (int i = 0; i < room->member_count; i++)
        if (room->members[i].slot == slot) return &room->members[i];
    return NULL;
}

const RoomMember *room_owner(const RaceRoom *room, int64_t now) {
    for (int i = 0; i < room->member_count; i++)
        if (member_is_present(&room->members[i], now)) return &room->members[i];
    return NULL;
}

int room_count_present(const RaceRoom *room, int64_t now) {
    int count = 0;
    for (int i = 0; i < room->member_count; i++) count += member_is_present(&room->members[i], now);
    return count;
}

int room_count_ready(const RaceRoom *room, int64_t now) {
    int count = 0;
    for (int i = 0; i < room->member_count; i++)
        count += room->members[i].ready && member_is_present(&room->members[i], now);
    return count;
}

int room_count_racing(const RaceRoom *room, int64_t now) {
    int count = 0;
    for (int i = 0; i < room->member_count; i++)
        count += room->members[i].slot != NO_SLOT && member_is_present(&room->members[i], now);
    return count;
}

bool member_keeps_place(const RaceRoom *room, const RoomMember *member, int64_t now) {
    return member_is_present(member, now) || (room->running && member->slot != NO_SLOT);
}

/* Everyone in a public room must fit into the race that follows it. */
bool room_is_full(const RaceRoom *room, int64_t now) {
    int count = 0;
    for (int i = 0; i < room->member_count; i++)
        count += member_keeps_place(room, &room->members[i], now);
    return count >= (room->is_public ? RACE_SLOTS : ROOM_MEMBERS);
}

static bool wants_slot(const RaceRoom *room, const RoomMember *member, int64_t now) {
    return member_is_present(member, now) && (member->ready || room->auto_start);
}

bool member_would_race(const RaceRoom *room, const RoomMember *member, int64_t now) {
    int ahead = 0;
    for (const RoomMember *other = room->members; other < room->members + room->member_count;
         other++)
        ahead += wants_slot(room, other, now) &&
                 (other->ready_at == member->ready_at ? other < member
                                                      : other->ready_at < member->ready_at);
    return wants_slot(room, member, now) && ahead < RACE_SLOTS;
}

int room_count_bots(const RaceRoom *room, int others) {
    return room->is_public ? MAX(PUBLIC_RACE_SIZE - others, 0)
                           : clamp(RACE_SLOTS - others, 0, room->settings.bots);
}

BotStrength room_bot_strength(const RaceRoom *room, int number) {
    static const BotStrength mixed[] = {BOT_FAIR, BOT_EASY, BOT_SHARP};
    const int chosen = room->settings.strength;
    return chosen == MIXED_STRENGTHS ? mixed[(size_t)number % COUNT(mixed)] : (BotStrength)chosen;
}

bool room_is_flooded(const RaceRoom *room) {
    enum { MAX_CONTROL_BYTES = 256 << 10 };
    return (room->is_public || room->running) && room->control_bytes > MAX_CONTROL_BYTES;
}

bool room_admits(const RaceRoom *room, int64_t player) {
    enum { MAX_REJOINS = 20 };
    const RoomMember *own = room_player(room, player);
    return !room_is_flooded(room) || (own && own->slot != NO_SLOT && own->joins < MAX_REJOINS);
}

bool room_takes_strangers(const RaceRoom *room, int64_t now) {
    return room->is_public && !room_is_full(room, now) && !room_is_flooded(room) &&
           (room->race_number ? room->running && room_count_racing(room, now)
                              : room_count_present(room, now));
}

bool room_can_start(const RaceRoom *room, int64_t now) {
    int racers = 0;
    for (int i = 0; i < room->member_count; i++) racers += wants_slot(room, &room->members[i], now);
    return !room->running && !(room->is_public && room->race_number) && racers &&
           racers + room_count_bots(room, racers) > 1;
}

/* The time since which two members have been ready without a break, or one member if only one is
 * ready. Others cannot delay it by toggling their readiness or changing the settings. */
static int64_t ready_since(const RaceRoom *room, int64_t now) {
    int64_t first = INT64_MAX, second = INT64_MAX;
    for (const RoomMember *member = room->members; member < room->members + room->member_count;
         member++) {
        if (!member->ready || !member_is_present(member, now)) continue;
        second = MIN(second, MAX(first, member->ready_at));
        first = MIN(first, member->ready_at);
    }
    return MIN(now, second == INT64_MAX ? first : second);
}

bool room_should_start(const RaceRoom *room, int64_t now) {
    const int present = room_count_present(room, now);
    int expected_people = 0;
    int64_t last_ready = room->changed_at;
    for (const RoomMember *member = room->members; member < room->members + room->member_count;
         member++) {
        if (!member_is_present(member, now)) continue;
        expected_people = MAX(expected_people, member->expected_people);
        if (member->ready) last_ready = MAX(last_ready, member->ready_at);
    }
    return room_can_start(room, now) &&
           ((room_count_ready(room, now) >= MIN(present, RACE_SLOTS) &&
             present >= expected_people) ||
            now >= ready_since(room, now) + MAX_READY_WAIT_MS ||
            (room->auto_start ? now >= room->changed_at + AUTO_START_MS || present == RACE_SLOTS
                              : now >= last_ready + UNREADY_TIMEOUT_MS));
}

/* A race does not wait for a bot, whose run is already known, or for a member who is away. */
bool room_should_end(const RaceRoom *room, const Race *race, int64_t now) {
    if (!room->running || now < room->start_time) return false;
    for (const RoomMember *member = room->members; member < room->members + room->member_count;
         member++)
        if (member->slot != NO_SLOT && member_is_present(member, now) &&
            !runner_has_finished(race, member->slot) &&
            !room->record.entrants[member->slot].gave_up)
            return now - room->start_time > race_deadline(race);
    return true;
}
