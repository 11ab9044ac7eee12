/* The visitor's own entry on the roster. */
#include <mazeplay/modes/club.h>
#include <mazeplay/modes/descent.h>
#include <mazeplay/modes/game.h>
#include <mazeplay/modes/race.h>
#include <mazeplay/store/races.h>

#include <string.h>

void club_enter(Club *club, PlayerContext *player, const char *key, char *name) {
    club->name = name;
    player->club = club;
    PRINT(club->roster.own.activity.text, "in the menus");
    club_refresh(player, false);
    roster_enter(&club->roster, key);
}

static void read_new_name(const PlayerContext *player) {
    Club *club = player->club;
    char name[NAME_SIZE];
    if (!roster_take_new_name(&club->roster, name) || strcmp(name, club->name) == 0) return;
    memcpy(club->name, name, sizeof name);
    player_notify(player, "Your name is now %s.", name);
}

void club_refresh(PlayerContext *player, bool has_news) {
    if (!player->club) return;
    Club *club = player->club;
    RosterEntry *own = &club->roster.own;
    if (has_news) {
        read_new_name(player);
        if (!challenge_find(&club->roster, own->player, &club->received)) club->received.target = 0;
    }
    const int64_t id = player->guest ? 0 : store_player(player->store);
    const char *name = player->guest ? "" : player->name;
    const bool watchable = id && settings_is_on(player->settings, WATCHERS),
               takes_challenges =
                   id && !player->program && settings_is_on(player->settings, CHALLENGES);
    if (own->player == id && own->program == player->program && own->watchable == watchable &&
        own->takes_challenges == takes_challenges && strcmp(own->name, name) == 0)
        return;
    own->player = id;
    own->program = player->program;
    own->watchable = watchable;
    own->takes_challenges = takes_challenges;
    PRINT(own->name, "%s", name);
    roster_write(&club->roster);
}

/* An entry in an open race is written again now and then, so that the race of a stopped process
 * drops out of the list. */
Activity club_set_activity(const PlayerContext *player, Activity activity) {
    if (!player->club) return activity;
    RosterEntry *own = &player->club->roster.own;
    const Activity before = own->activity;
    own->activity = activity;
    player->club->session = NULL;
    if (activity.kind != before.kind || activity.open_race != before.open_race ||
        activity.race_started != before.race_started ||
        activity.private_room != before.private_room || strcmp(activity.text, before.text) != 0 ||
        (activity.open_race && monotonic_ms() >= own->written_at + HEARTBEAT_MS))
        roster_write(&player->club->roster);
    return before;
}

static Activity game_activity(const GameSession *session) {
    static const char *const names[MODE_COUNT] = {[MODE_FREE] = "free play",
                                                  [MODE_CAMPAIGN] = "campaign",
                                                  [MODE_DAILY] = "daily maze",
                                                  [MODE_ENDLESS] = "endless maze",
                                                  [MODE_PUZZLE] = "daily puzzle"};
    const ModeInfo *info = &session->mode_info;
    Activity activity = {.kind = ACTIVITY_GAME};
    PRINT(activity.text, "%s", names[info->mode]);
    if (info->mode == MODE_CAMPAIGN)
        PRINT_MORE(activity.text, ", level %d", pack_find(session->source.pack, info->level) + 1);
    return activity;
}

static Activity descent_activity(const DescentSession *session) {
    Activity activity = {.kind = ACTIVITY_GAME};
    PRINT(activity.text, "descent, depth %d", session->descent.depth);
    return activity;
}

static Activity race_activity(const RaceSession *session) {
    const RaceRoom *room = &session->room;
    Activity activity = {.kind = ACTIVITY_RACE,
                         .private_room = !session->request.spectating && !room->is_public};
    PRINT(activity.text, "%s",
          session->request.spectating ? "watching a race"
          : room->is_public           ? "open race"
                                      : PRIVATE_RACE_ACTIVITY);
    if (session->request.spectating || !session->log || (room->race_number && !room->running))
        return activity;
    activity.open_race = (uint16_t)(log_public_number(session->log) + 1);
    activity.race_started = room->running;
    return activity;
}

void club_show_session(Session *session) {
    const SessionKind kind = session->type->kind;
    if (!session->player->club) return;
    club_set_activity(session->player,
                      kind == SESSION_RACE      ? race_activity((const RaceSession *)session)
                      : kind == SESSION_DESCENT ? descent_activity((const DescentSession *)session)
                                                : game_activity((const GameSession *)session));
    session->player->club->session = session;
}
