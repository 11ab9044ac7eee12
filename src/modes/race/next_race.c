/* Making the next race: its maze, and the bots and recorded runs that fill its slots. */
#include "internal.h"

#include <mazeplay/engine/race/bot.h>

static Game *deal(PlayerContext *player, const char *code, bool any_seed, Error *error) {
    Draft draft;
    Game *game = NULL;
    if (draft_look_up(player->store, code, &draft, error) &&
        player_allows_maze(player, &draft, error)) {
        if (any_seed) draft.recipe.seed = random_seed();
        game = draft_deal(&draft, any_seed, (DealFilter){.needed_doors = true},
                          player_begin_work(player), error);
    }
    draft_free(&draft);
    if (!game || race_allows(&game->board, error)) return game;
    game_free(game);
    return NULL;
}

char *race_code(PlayerContext *player, const char *code, Error *error) {
    Game *game = deal(player, code, false, error);
    char *whole = game ? copy_string(game->board.code, error) : NULL;
    game_free(game);
    return whole;
}

static int choose_track(const RaceRoom *room) {
    const int race = room->cup_races % CUP_RACES;
    switch (room->settings.track) {
    case CUP_TRACKS:
        return track_of_cup(scramble(room->seed + (uint64_t)(room->race_number - race)), race);
    case ANY_TRACK: return (int)((room->seed + (uint64_t)room->race_number) % EASY_TRACKS);
    default: return room->settings.track;
    }
}

static Game *deal_fresh(const RaceSession *session, RaceRecord *record, Error *error) {
    const RaceRoom *room = &session->room;
    const int track = choose_track(room);
    Game *game =
        track == CUSTOM_TRACK
            ? deal(session->base.player, text_string(&room->code), room->settings.reseeds, error)
            : deal(session->base.player, TRACKS[track].code, true, error);
    if (!game) return NULL;
    PRINT(record->title, "%.47s",
          track == CUSTOM_TRACK ? track_title(room).text : TRACKS[track].name);
    /* Beating bots counts only in a maze that the player cannot have studied. */
    record->bots_are_rated =
        room->is_public || (!session->base.player->rooms && !track_repeats(room));
    record->scenery = scenery_for(NO_SCENERY, &game->board.rules, game->board.maze.floors);
    recording_write(&record->board, game);
    return game;
}

/* Takes the board and the runs from a race that others have run, and leaves one slot for a bot. */
static bool reuse_past_race(const RaceSession *session, RaceRecord *record) {
    Store *store = race_store(session->base.player);
    const int max_count = record->count + room_count_bots(&session->room, record->count) - 1;
    RaceRecord past = {0};
    Error ignored;
    int64_t id;
    const bool found =
        session->room.is_public && record->count < max_count &&
        store_race_to_rerun(store, record, session->recent_boards, BOARDS_REMEMBERED, &id) &&
        store_race(store, id, &past, &ignored);
    for (Entrant *old = past.entrants; found && old < past.entrants + past.count; old++) {
        if (old->racer.kind == RACER_BOT || old->racer.player == NO_PLAYER ||
            old->finish.status != FINISHED || record->count == max_count)
            continue;
        old->racer.kind = RACER_RECORDED;
        record->entrants[record->count++] = (Entrant){old->racer, old->run, .gave_up = false};
        old->run = (Journal){0};
    }
    if (found) {
        PRINT(record->title, "%s", past.title);
        record->bots_are_rated = true;
        record->scenery = past.scenery;
        text_add(&record->board, text_string(&past.board));
    }
    race_record_free(&past);
    return found;
}

static bool add_bots(const RaceSession *session, RaceRecord *record, Game *game, Error *error) {
    const Observer *observer = player_begin_work(session->base.player);
    for (int i = 0, count = room_count_bots(&session->room, record->count); i < count; i++) {
        const BotStrength strength = room_bot_strength(&session->room, i);
        Entrant *bot = &record->entrants[record->count++];
        bot->racer = bot_racer(i, strength);
        if (!bot_run(game, strength, random_bits(), observer, &bot->run, error)) return false;
    }
    return true;
}

bool start_next_race(RaceSession *session, Error *error) {
    const RaceRoom *room = &session->room;
    uint32_t connections[RACE_SLOTS];
    RaceRecord record = {.id = random_id()};
    for (const RoomMember *member = room->members; member < room->members + room->member_count;
         member++) {
        if (!member_would_race(room, member, session->now)) continue;
        connections[record.count] = member->connection;
        record.entrants[record.count++].racer = member->racer;
    }
    Game *game = reuse_past_race(session, &record)
                     ? race_game(&record, NULL, player_begin_work(session->base.player), error)
                     : deal_fresh(session, &record, error);
    const bool ok =
        game && text_ok(&record.board, error) && add_bots(session, &record, game, error);
    if (ok) post_start(outbox_writer(session), room->race_number + 1, &record, connections);
    game_free(game);
    race_record_free(&record);
    return ok;
}
