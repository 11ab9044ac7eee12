/* The Club menu, which a server adds to the title. */
#include "boards.h"
#include "club.h"
#include "club_tables.h"

#include <mazeplay/modes/account.h>
#include <mazeplay/modes/published.h>
#include <mazeplay/modes/transfer.h>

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
    {"Who is on", "Challenge or watch a friend, or join a race.", who_screen},
    {"Published boards", BOARDS_NOTE, boards_screen},
    {"Ladder", LADDER_NOTE, ladder_screen},
    {TRANSFER_TITLE, TRANSFER_NOTE, transfer_screen},
    {"Account", ACCOUNT_NOTE, account_screen},
};

void club_menu_screen(Screens *screens) {
    Menu menu = {.title = "Club", .backdrop = paint_logo_backdrop};
    for (int i = 0; i < (int)COUNT(ENTRIES); i++)
        menu_add(&menu, i, ENTRIES[i].label, ENTRIES[i].note);
    for (int id; !screens->wants_title && (id = menu_run(screens->ui, &menu).id) != MENU_BACK;)
        ENTRIES[id].open(screens);
}
