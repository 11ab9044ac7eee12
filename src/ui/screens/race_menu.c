/* The ways into a race, and the races that are over. */
#include "arena.h"

#include <mazeplay/store/races.h>

enum { OPEN, PRIVATE, BOTS, CUP, SPECTATE, PAST, RATINGS };
enum { MOST_PAST_RACES = 2 * HOSTED_RACES_OF_A_PLAYER };

static int seat_of_player(const Seat *seat, const Card *card) {
    for (int i = 0; !seat->guest && i < card->count; i++)
        if (card->entrants[i].racer.kind == RACER_PERSON &&
            card->entrants[i].racer.player == store_player(seat->store))
            return i;
    return NO_SEAT;
}

static void list_past_race(Menu *menu, int id, const PastRace *race) {
    char label[128];
    Item *item = menu_add(
        menu, id, PRINT(label, "%s  %s", date_label(race->finished, true).text, race->title), NULL);
    if (race->place) PRINT(item->value, "you: %s of %d", ordinal(race->place).text, race->racers);
    else if (*race->winner) PRINT(item->value, "won by %s", race->winner);
}

static void past_races_screen(Visit *visit) {
    Store *store = race_store(visit->seat);
    PastRace races[MOST_PAST_RACES];
    Menu menu = {.title = "Past races", .enter_action = "watch"};
    store_settle(store);
    for (int i = 0, count = store_past_races(store, races, MOST_PAST_RACES); i < count; i++)
        list_past_race(&menu, i, &races[i]);
    if (!menu.count) ui_notify(visit->ui, "No race has been run yet.");
    for (int id; menu.count && (id = menu_run(visit->ui, &menu).id) != MENU_BACK;) {
        Card card;
        Error error;
        if (store_race(store, races[id].id, &card, &error))
            race_replay_screen(visit, &card, seat_of_player(visit->seat, &card), NULL);
        else ui_report(visit->ui, &error);
        card_free(&card);
    }
}

static void ratings_screen(Visit *visit) {
    Text text = {0};
    store_settle(race_store(visit->seat));
    ratings_describe(race_store(visit->seat), page_columns(visit->ui), &text);
    if (!text.length) text_add(&text, "No ratings yet. Finish a race, and yours will be here.\n");
    page_through(visit->ui, "Ratings", &text);
    text_free(&text);
}

static bool take_room(void *context, const char *answer, Error *error) {
    Invitation *invitation = context;
    PRINT(invitation->room, "%s", answer);
    return (invitation->spectating && !*answer) || name_check(answer, error);
}

static void choose(Visit *visit, int id) {
    Invitation invitation = invitation_for(visit->seat);
    invitation.spectating = id == SPECTATE;
    if (id == CUP) invitation.programme.track = CUP_TRACKS;
    if (id == PAST) past_races_screen(visit);
    else if (id == RATINGS) ratings_screen(visit);
    else if ((id != PRIVATE && id != SPECTATE) ||
             ui_ask(visit->ui,
                    (Question){.title = "Which room?",
                               .text =
                                   id == PRIVATE
                                       ? "Type the name that a friend gave you, or make one up to "
                                         "open a room."
                                       : "Type the name of a room, or nothing for the open races."},
                    take_room, &invitation))
        race_screens(visit, &invitation);
}

void race_menu_screen(Visit *visit) {
    const Seat *seat = visit->seat;
    char record[128];
    Menu menu = {.title = "Race", .text = record, .backdrop = paint_logo_backdrop};
    if (seat->hall) {
        menu_add(&menu, OPEN, "Open race", "Against whoever is here, within 15 seconds.");
        menu_add(&menu, PRIVATE, "Private room",
                 "For friends: your choice of maze, or a cup of five.");
        menu_add(&menu, SPECTATE, "Spectate", "See the whole maze, and everyone in it.");
    } else {
        menu_add(&menu, BOTS, "Race the bots", "To race friends, start a server: mazeplay serve");
        menu_add(&menu, CUP, "A cup of five", "Five different mazes, with points for each place.");
    }
    menu_add(&menu, PAST, "Past races", "Watch one again.");
    menu_add(&menu, RATINGS, "Ratings", NULL);
    for (int id = 0; id != MENU_BACK;) {
        store_settle(seat->store);
        const Rating own = store_rating(seat->store);
        PRINT(record,
              own.races ? "Your rating is %d, after %d race%s and %d win%s."
                        : "First to the star wins.",
              own.rating, own.races, plural((uint64_t)own.races), own.wins,
              plural((uint64_t)own.wins));
        if ((id = menu_run(visit->ui, &menu).id) != MENU_BACK) choose(visit, id);
    }
}
