/* The lists of a server's club: its menu, and the other people. */
#ifndef UI_TEXT_CLUB_H
#define UI_TEXT_CLUB_H

#include "text_ui.h"

#include <mazeplay/modes/club.h>

void club_list(TextUi *ui);
void who_list(TextUi *ui);
/* How many are on, and the latest to arrive. */
void speak_who_is_on(const TextUi *ui);

/* challenge.c. From now on, every wait for input tells of a challenge to this player. */
void text_follow_club_news(TextUi *ui);
void text_challenge(TextUi *ui, const RosterEntry *person);

#endif
