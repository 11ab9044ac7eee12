/* The ways into a race, as a list. */
#include "text_ui.h"

#include <mazeplay/modes/race.h>

enum { PUBLIC, PRIVATE, SPECTATE, BOTS, CUP };

static bool accept_room(void *context, const char *answer, Error *error) {
    RaceRequest *request = context;
    return name_check(answer, error) && PRINT(request->room, "%s", answer);
}

void race_list(TextUi *ui) {
    StartRequest start = {.kind = START_RACE, .race = race_request_default(ui->player)};
    List list = {.title = "Races."};
    if (ui->player->rooms) {
        list_add(&list, PUBLIC, "Open race, against whoever is here.");
        list_add(&list, PRIVATE, "Private room, for friends.");
        list_add(&list, SPECTATE, "Spectate.");
    } else {
        list_add(&list, BOTS, "Race the bots.");
        list_add(&list, CUP, "Cup of five mazes, with points for each place.");
    }
    const int id = list_choose(ui, &list);
    start.race.spectating = id == SPECTATE;
    if (id == CUP) start.race.settings.track = CUP_TRACKS;
    if (id == SPECTATE)
        text_prompt(ui, "Type the name of a room, unless you want the open races.", accept_room,
                    &start.race);
    if (id == NO_CHOICE || ui->quitting ||
        (id == PRIVATE && !text_prompt(ui, "Type the name that a friend gave you, or make one up.",
                                       accept_room, &start.race)))
        return;
    play_from_menu(ui, &start);
}
