/* Making the next race: its maze, and the bots and recorded runs that fill the field. */
#include "meeting.h"

#include <mazeplay/engine/race/bot.h>

#include <stdlib.h>
#include <string.h>

static Game *deal(Seat *seat, const char *code, bool any_seed, Error *error) {
    Draft draft;
    Game *game = NULL;
    if (draft_look_up(seat->store, code, &draft, error) && seat_allows_maze(seat, &draft, error)) {
        if (any_seed) draft.recipe.seed = fresh_seed();
        game = draft_deal(&draft, any_seed, (Wanted){0}, seat_work(seat), error);
    }
    draft_free(&draft);
    if (!game || race_allows(&game->board, error)) return game;
    game_free(game);
    return NULL;
}

char *race_code(Seat *seat, const char *code, Error *error) {
    Game *game = deal(seat, code, false, error);
    char *whole = game ? copy_string(game->board.code, error) : NULL;
    game_free(game);
    return whole;
}

static int choose_track(const Room *room) {
    const int race = room->cup_races % CUP_RACES;
    switch (room->programme.track) {
    case CUP_TRACKS:
        return track_of_cup(scramble(room->seed + (uint64_t)(room->number - race)), race);
    case ANY_TRACK: return (int)((room->seed + (uint64_t)room->number) % EASY_TRACKS);
    default: return room->programme.track;
    }
}

static Game *deal_fresh(const Meet *meet, Card *card, Error *error) {
    const Room *room = &meet->room;
    const int track = choose_track(room);
    Game *game = track == OWN_TRACK
                     ? deal(meet->seat, text_string(&room->code), room->programme.reseeds, error)
                     : deal(meet->seat, TRACKS[track].code, true, error);
    if (!game) return NULL;
    PRINT(card->title, "%.47s",
          track == OWN_TRACK ? programme_title(room).text : TRACKS[track].name);
    card->open = room->open || (!meet->seat->hall && !programme_repeats(room));
    card->scenery = scenery_for(NO_SCENERY, &game->board.rules, game->board.maze.floors);
    recording_write(&card->board, game);
    return game;
}

/* Takes the board of a race that others have run, and their runs. One bot is always left room. */
static bool recall_race(const Meet *meet, Card *card) {
    Store *store = race_store(meet->seat);
    const int most = card->count + room_count_bots(&meet->room, card->count) - 1;
    Card past = {0};
    Error ignored;
    int64_t id;
    const bool found = meet->room.open && card->count < most &&
                       store_race_to_rerun(store, card, meet->boards, BOARDS_REMEMBERED, &id) &&
                       store_race(store, id, &past, &ignored);
    for (Entrant *old = past.entrants; found && old < past.entrants + past.count; old++) {
        if (old->racer.kind == RACER_BOT || old->racer.player == NO_PLAYER ||
            old->finish.how != FINISHED || card->count == most)
            continue;
        old->racer.kind = RACER_RECORDED;
        card->entrants[card->count++] = (Entrant){old->racer, old->run, .gave_up = false};
        old->run = (Journal){0};
    }
    if (found) {
        PRINT(card->title, "%s", past.title);
        card->open = true;
        card->scenery = past.scenery;
        text_add(&card->board, text_string(&past.board));
    }
    card_free(&past);
    return found;
}

static bool add_bots(const Meet *meet, Card *card, Game *game, Error *error) {
    const Observer *observer = seat_work(meet->seat);
    for (int i = 0, count = room_count_bots(&meet->room, card->count); i < count; i++) {
        const Strength strength = room_bot_strength(&meet->room, i);
        Entrant *bot = &card->entrants[card->count++];
        bot->racer = bot_racer(i, strength);
        if (!bot_run(game, strength, fresh_bits(), observer, &bot->run, error)) return false;
    }
    return true;
}

bool meet_post_start(Meet *meet, Error *error) {
    const Room *room = &meet->room;
    uint32_t tickets[RACE_SEATS];
    Card card = {.id = fresh_id()};
    for (const Member *member = room->members; member < room->members + room->member_count;
         member++) {
        if (!member_would_race(room, member, meet->now)) continue;
        tickets[card.count] = member->ticket;
        card.entrants[card.count++].racer = member->racer;
    }
    Game *game = recall_race(meet, &card) ? race_game(&card, NULL, seat_work(meet->seat), error)
                                          : deal_fresh(meet, &card, error);
    const bool ok = game && text_ok(&card.board, error) && add_bots(meet, &card, game, error);
    if (ok) post_start(meet_post(meet), room->number + 1, &card, tickets);
    game_free(game);
    card_free(&card);
    return ok;
}
