/* The Race menu: join or watch a race, replay a past one, or see the ratings. */
#include "race_screen.h"

#include <mazeplay/store/races.h>

enum { OPEN, PRIVATE, BOTS, CUP, WATCH, PAST, RATINGS };
enum { MAX_PAST_RACES = 2 * HOSTED_RACES_PER_PLAYER };

/* Returns the player's slot in a stored race, or NO_SLOT. */
static int find_own_racer(const PlayerContext *player, const RaceRecord *record) {
    for (int i = 0; !player->guest && i < record->count; i++)
        if (record->entrants[i].racer.kind == RACER_PERSON &&
            record->entrants[i].racer.player == store_player(player->store))
            return i;
    return NO_SLOT;
}

static void add_past_race(Menu *menu, int id, const PastRace *race) {
    char label[128];
    MenuItem *item = menu_add(
        menu, id, PRINT(label, "%s  %s", date_label(race->finished, true).text, race->title), NULL);
    if (race->place) PRINT(item->value, "you: %s of %d", ordinal(race->place).text, race->racers);
    else if (race->took_part) PRINT(item->value, "you: did not finish");
    else if (*race->winner) PRINT(item->value, "won by %s", race->winner);
}

static void past_races_screen(Screens *screens) {
    Store *store = race_store(screens->player);
    PastRace races[MAX_PAST_RACES];
    Menu menu = {.title = "Past races",
                 .text = screens->player->guest ? "Races are not kept for guests." : NULL,
                 .enter_action = "watch"};
    store_flush(store);
    for (int i = 0, count = store_past_races(store, races, MAX_PAST_RACES); i < count; i++)
        add_past_race(&menu, i, &races[i]);
    if (!menu.count)
        ui_notify(screens->ui, "%s", menu.text ? menu.text : "No race has been run yet.");
    for (int id; menu.count && (id = menu_run(screens->ui, &menu).id) != MENU_BACK;) {
        RaceRecord record;
        Error error;
        if (store_race(store, races[id].id, &record, &error))
            race_replay_screen(screens, &record, find_own_racer(screens->player, &record), NULL);
        else ui_report_error(screens->ui, &error);
        race_record_free(&record);
    }
}

static void ratings_screen(Screens *screens) {
    Text text = {0};
    store_flush(race_store(screens->player));
    ratings_describe(race_store(screens->player), pager_layout(screens->ui), &text);
    if (!text.length) text_add(&text, "No ratings yet. Finish a race, and yours will be here.\n");
    show_pager(screens->ui, "Ratings", &text);
    text_free(&text);
}

static bool accept_room(void *context, const char *answer, Error *error) {
    RaceRequest *request = context;
    PRINT(request->room, "%s", answer);
    return (request->spectating && !*answer) || room_name_check(answer, error);
}

static void open_entry(Screens *screens, int id) {
    RaceRequest request = race_request_default(screens->player);
    request.spectating = id == WATCH;
    if (id == CUP) request.settings.track = CUP_TRACKS;
    if (id == PAST) past_races_screen(screens);
    else if (id == RATINGS) ratings_screen(screens);
    else if ((id != PRIVATE && id != WATCH) ||
             ui_prompt(screens->ui,
                       (Question){
                           .title = "Which room?",
                           .text = id == PRIVATE
                                       ? "Type the name that a friend gave you, or make one up to "
                                         "open a room."
                                       : "Type the name of a room, or nothing for the open races."},
                       accept_room, &request))
        play_screens(screens, &(StartRequest){.kind = START_RACE, .race = request});
}

void race_menu_screen(Screens *screens) {
    const PlayerContext *player = screens->player;
    char summary[128];
    Menu menu = {.title = "Race", .text = summary, .backdrop = paint_logo_backdrop};
    if (player->rooms) {
        menu_add(&menu, OPEN, "Open race", "Against whoever is here, within 15 seconds.");
        menu_add(&menu, PRIVATE, "Private room",
                 "For friends: your choice of maze, or a cup of five.");
        menu_add(&menu, WATCH, "Watch a race", "See the whole maze, and everyone in it.");
    } else {
        menu_add(&menu, BOTS, "Race the bots", "To race friends, start a server: mazeplay serve");
        menu_add(&menu, CUP, "A cup of five", "Five different mazes, with points for each place.");
    }
    menu_add(&menu, PAST, "Past races", "Watch one again.");
    menu_add(&menu, RATINGS, "Ratings", NULL);
    for (int id = 0; id != MENU_BACK;) {
        store_flush(player->store);
        const Rating rating = store_rating(player->store);
        PRINT(summary,
              rating.races ? "Your rating is %d, after %d race%s and %d win%s."
                           : "First to the goal wins.",
              rating.rating, rating.races, plural((uint64_t)rating.races), rating.wins,
              plural((uint64_t)rating.wins));
        if ((id = menu_run(screens->ui, &menu).id) != MENU_BACK) open_entry(screens, id);
    }
}
