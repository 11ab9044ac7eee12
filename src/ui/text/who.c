/* The list of everyone who is on, and of the open races. */
#include "club.h"

#include <mazeplay/modes/challenge.h>
#include <mazeplay/modes/viewer.h>

/* A person's id is their index, and a race's is FIRST_RACE plus its index. */
enum { FIRST_RACE = ROSTER_SLOTS, NEXT_PAGE = FIRST_RACE + LISTED_RACES, FIND };
enum { PAGE_PEOPLE = 20 };

/* `*next` is the person with whom the next page starts. */
static int choose(TextUi *ui, const WhoIsOn *who, const char *from, int *next) {
    Sentence title = who_summary(who);
    List list = {.title = title.text};
    const int first = who_page_start(who, from);
    *next = MIN(first + PAGE_PEOPLE, who->count);
    for (int i = 0; i < who->race_count; i++)
        list_add(&list, FIRST_RACE + i, "Join an open race, %s.",
                 open_race_text(&who->races[i]).text);
    for (int i = first; i < *next; i++)
        list_add(&list, i, "%s: %s%s.", who->people[i].name, person_text(&who->people[i]).text,
                 can_watch(ui->player, &who->people[i]) ? WATCHABLE_WORDS : "");
    if (*next < who->count) list_add(&list, NEXT_PAGE, "More.");
    if (first || *next < who->count) list_add(&list, FIND, "Find a name.");
    if (who->count) PRINT_MORE(title.text, " Choose a player to challenge or watch.");
    if (!list.count) speak("%s", title.text);
    return list.count ? list_choose(ui, &list) : NO_CHOICE;
}

static bool start_page_at(void *from, const char *name, Error *error) {
    (void)error;
    print_to(from, NAME_SIZE, "%s", name);
    return true;
}

static void choose_person(TextUi *ui, const RosterEntry *person) {
    enum { CHALLENGE, WATCH };
    int choice = can_watch(ui->player, person) ? WATCH : CHALLENGE;
    Error error;
    if (choice == WATCH && can_challenge(ui->player, person, &error)) {
        List list = {.title = person->name};
        list_add(&list, WATCH, "Watch them play.");
        list_add(&list, CHALLENGE, "Challenge them to a race.");
        choice = list_choose(ui, &list);
    }
    if (choice == WATCH && !text_view_player(ui, person->name, &error)) speak_error(&error);
    if (choice == CHALLENGE) text_challenge(ui, person);
}

void who_list(TextUi *ui) {
    const Roster *roster = &ui->player->club->roster;
    WhoIsOn who = {0};
    char from[NAME_SIZE] = "";
    Error error;
    for (int id = 0, next; id != NO_CHOICE && !ui->quitting;) {
        if (!who_read(roster, WHO_ALL, &who, &error)) speak_error(&error);
        id = choose(ui, &who, from, &next);
        if (id == FIND) text_prompt(ui, "Type how the name begins.", start_page_at, from);
        else if (id == NEXT_PAGE) PRINT(from, "%s", who.people[next].name);
        else if (id >= FIRST_RACE) {
            const StartRequest start =
                open_race_request(ui->player, who.races[id - FIRST_RACE].number);
            play_from_menu(ui, &start);
        } else if (id != NO_CHOICE) choose_person(ui, &who.people[id]);
    }
    who_free(&who);
}

void speak_who_is_on(const TextUi *ui) {
    enum { NAMED = 5 };
    WhoIsOn who = {0};
    Error error;
    if (!who_read(&ui->player->club->roster, WHO_NEWEST, &who, &error)) speak_error(&error);
    speak("%s", who_summary(&who).text);
    for (int i = 0; i < MIN(who.count, NAMED); i++)
        speak("%s: %s.", who.people[i].name, person_text(&who.people[i]).text);
    if (who.race_count) speak("An open race has %s.", open_race_text(who.races).text);
    who_free(&who);
}
