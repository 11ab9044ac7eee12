/* The screens of a server's club: its menu, and the other people. */
#ifndef UI_SCREENS_CLUB_H
#define UI_SCREENS_CLUB_H

#include "screen.h"

#include <mazeplay/modes/club.h>

void club_menu_screen(Screens *screens);
void who_screen(Screens *screens);
void join_open_race(Screens *screens, OpenRace race);
void watch_person(Screens *screens, const RosterEntry *person);
/* Asks whether to watch or to challenge them. */
void person_screen(Screens *screens, const RosterEntry *person);

/* challenge.c. From now on, every screen shows a challenge to this player. */
void follow_club_news(Screens *screens);
void challenge_screen(Screens *screens, const RosterEntry *person);

/* live_who.c: who is on, kept up to date while a menu waits. */
typedef struct {
    const Roster *roster;
    WhoScope scope;
    WhoIsOn who;
    uint64_t digest; /* of all that is shown of `who` */
} LiveWho;
/* False if nothing has changed. */
bool live_who_read(LiveWho *live);
/* menu_run, which a change ends with MENU_STALE. */
MenuChoice live_who_run_menu(Ui *ui, LiveWho *live, Menu *menu);

#endif
