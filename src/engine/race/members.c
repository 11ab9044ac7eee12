/* Who is in a room, and whom it waits for. */
#include <mazeplay/engine/race/room.h>

/* An open race is filled up to this many. */
enum { GOOD_FIELD = 4 };

/* A time to come is from before the machine was last started. */
bool member_is_present(const Member *member, int64_t now) {
    return !member->left && now - member->heard < SILENCE_MS && member->heard - now < SILENCE_MS;
}

const Member *room_member(const Room *room, uint32_t ticket) {
    for (int i = 0; i < room->member_count; i++)
        if (room->members[i].ticket == ticket) return &room->members[i];
    return NULL;
}

const Member *room_player(const Room *room, int64_t player) {
    for (int i = 0; player != NO_PLAYER && i < room->member_count; i++)
        if (room->members[i].racer.player == player) return &room->members[i];
    return NULL;
}

const Member *room_member_in(const Room *room, int seat) {
    for (int i = 0; i < room->member_count; i++)
        if (room->members[i].seat == seat) return &room->members[i];
    return NULL;
}

const Member *room_opener(const Room *room, int64_t now) {
    for (int i = 0; i < room->member_count; i++)
        if (member_is_present(&room->members[i], now)) return &room->members[i];
    return NULL;
}

int room_count_present(const Room *room, int64_t now) {
    int count = 0;
    for (int i = 0; i < room->member_count; i++) count += member_is_present(&room->members[i], now);
    return count;
}

int room_count_ready(const Room *room, int64_t now) {
    int count = 0;
    for (int i = 0; i < room->member_count; i++)
        count += room->members[i].ready && member_is_present(&room->members[i], now);
    return count;
}

bool member_would_race(const Room *room, const Member *member, int64_t now) {
    return member_is_present(member, now) && (member->ready || room->hurried);
}

int room_count_bots(const Room *room, int others) {
    return room->open ? MAX(GOOD_FIELD - others, 0)
                      : MIN(room->programme.bots, RACE_SEATS - others);
}

Strength room_bot_strength(const Room *room, int number) {
    static const Strength mixed[] = {BOT_FAIR, BOT_EASY, BOT_SHARP};
    const int chosen = room->programme.strength;
    return chosen == MIXED_STRENGTHS ? mixed[(size_t)number % COUNT(mixed)] : (Strength)chosen;
}

bool room_is_flooded(const Room *room) {
    enum { MOST_CHAT_BYTES = 256 << 10 };
    return (room->open || room->running) && room->chat_bytes > MOST_CHAT_BYTES;
}

bool room_admits(const Room *room, int64_t player) {
    enum { MOST_RETURNS = 20 };
    const Member *own = room_player(room, player);
    return !room_is_flooded(room) || (own && own->seat != NO_SEAT && own->joins < MOST_RETURNS);
}

bool room_takes_strangers(const Room *room, int64_t now) {
    const int present = room_count_present(room, now);
    return room->open && !room->number && present && present < RACE_SEATS && !room_is_flooded(room);
}

bool room_can_start(const Room *room, int64_t now) {
    int racers = 0;
    for (int i = 0; i < room->member_count; i++)
        racers += member_would_race(room, &room->members[i], now);
    return !room->running && !(room->open && room->number) && racers &&
           racers + room_count_bots(room, racers) > 1;
}

/* Since when two have been ready without a break, or the only one who is. Whoever else changes
 * their mind or the maze cannot move this. */
static int64_t ready_since(const Room *room, int64_t now) {
    int64_t first = INT64_MAX, second = INT64_MAX;
    for (const Member *member = room->members; member < room->members + room->member_count;
         member++) {
        if (!member->ready || !member_is_present(member, now)) continue;
        second = MIN(second, MAX(first, member->ready_at));
        first = MIN(first, member->ready_at);
    }
    return MIN(now, second == INT64_MAX ? first : second);
}

bool room_should_start(const Room *room, int64_t now) {
    const int present = room_count_present(room, now);
    int company = 0;
    int64_t last_ready = room->stirred;
    for (const Member *member = room->members; member < room->members + room->member_count;
         member++) {
        if (!member_is_present(member, now)) continue;
        company = MAX(company, member->company);
        if (member->ready) last_ready = MAX(last_ready, member->ready_at);
    }
    return room_can_start(room, now) &&
           ((room_count_ready(room, now) == present && present >= company) ||
            now >= ready_since(room, now) + LONGEST_WAIT_OF_THE_READY_MS ||
            (room->hurried ? now >= room->stirred + GATHERING_MS || present == RACE_SEATS
                           : now >= last_ready + PATIENCE_FOR_THE_UNREADY_MS));
}

/* Nobody waits for a bot, whose run is known already, or for someone who is not there. */
bool room_should_end(const Room *room, const Race *race, int64_t now) {
    if (!room->running || now < room->go) return false;
    for (const Member *member = room->members; member < room->members + room->member_count;
         member++)
        if (member->seat != NO_SEAT && member_is_present(member, now) &&
            !runner_has_finished(race, member->seat) && !room->card.entrants[member->seat].gave_up)
            return now - room->go > race_deadline(race);
    return true;
}
