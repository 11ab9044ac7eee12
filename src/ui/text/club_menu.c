/* The Club menu, which a server adds to the title. */
#include "boards.h"
#include "club.h"
#include "club_tables.h"

#include <mazeplay/modes/account.h>
#include <mazeplay/modes/published.h>
#include <mazeplay/modes/scores.h>
#include <mazeplay/modes/transfer.h>

static void speak_transfer(TextUi *ui) {
    Text text = {0};
    transfer_describe(ui->player, "", &text);
    speak_and_free(&text, NULL);
}

static const struct {
    const char *text;
    void (*open)(TextUi *ui);
} ENTRIES[] = {
    {"Who is on.", who_list},
    {"Published boards. " BOARDS_NOTE, boards_list},
    {"Ladder. " LADDER_NOTE, ladder_list},
    {TRANSFER_TITLE ". " TRANSFER_NOTE, speak_transfer},
    {"Account. " ACCOUNT_NOTE, account_list},
};

void club_list(TextUi *ui) {
    List list = {.title = "The club."};
    for (int i = 0; i < (int)COUNT(ENTRIES); i++) list_add(&list, i, "%s", ENTRIES[i].text);
    for (int id; (id = list_choose(ui, &list)) != NO_CHOICE;) ENTRIES[id].open(ui);
}
