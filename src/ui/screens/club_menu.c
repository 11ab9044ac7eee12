/* The Club menu, which a server adds to the title. */
#include "boards.h"
#include "club.h"

#include <mazeplay/modes/published.h>
#include <mazeplay/modes/transfer.h>

static void who_screen(Screens *screens) {
    WhoIsOn who = {0};
    Text text = {0};
    Error error;
    if (!who_read(&screens->player->club->roster, WHO_EXACT, &who, &error))
        ui_report_error(screens->ui, &error);
    who_describe(&who, &text);
    show_pager(screens->ui, "Who is on", &text);
    text_free(&text);
    who_free(&who);
}

static void transfer_screen(Screens *screens) {
    Text text = {0};
    transfer_describe(screens->player, "#", &text);
    show_pager(screens->ui, TRANSFER_TITLE, &text);
    text_free(&text);
}

static const struct {
    const char *label, *note;
    void (*open)(Screens *screens);
} ENTRIES[] = {
    {"Who is on", "See what the others are playing.", who_screen},
    {"Boards", BOARDS_NOTE, boards_screen},
    {TRANSFER_TITLE, TRANSFER_NOTE, transfer_screen},
};

void club_menu_screen(Screens *screens) {
    Menu menu = {.title = "Club", .backdrop = paint_logo_backdrop};
    for (int i = 0; i < (int)COUNT(ENTRIES); i++)
        menu_add(&menu, i, ENTRIES[i].label, ENTRIES[i].note);
    for (int id; (id = menu_run(screens->ui, &menu).id) != MENU_BACK;) ENTRIES[id].open(screens);
}
