/* Who is on, for a menu that shows it live. The roster is polled, and a frame is drawn only if what
 * would be shown has changed. */
#include "club.h"

static uint64_t digest_of(const WhoIsOn *who) {
    uint64_t digest = (uint64_t)who->players << 32 | (uint32_t)who->guests;
    for (int i = 0; i < who->count; i++) {
        const RosterEntry *person = &who->people[i];
        digest = scramble(digest) + scramble_text(person->name);
        digest = scramble(digest) + scramble_text(person->activity.text);
        digest = scramble(digest) + (uint64_t)(person->program << 2 | person->watchable << 1 |
                                               person->takes_challenges);
    }
    for (const OpenRace *race = who->races; race < who->races + who->race_count; race++)
        digest =
            scramble(digest) + (uint64_t)(race->number << 9 | race->people << 1 | race->started);
    return digest;
}

/* With no memory for more, the list is merely shorter. */
bool live_who_read(LiveWho *live) {
    const uint64_t before = live->digest;
    Error ignored;
    who_read(live->roster, live->scope, &live->who, &ignored);
    live->digest = digest_of(&live->who);
    return live->digest != before;
}

static bool has_changed(void *context) {
    return live_who_read(context);
}

MenuChoice live_who_run_menu(Ui *ui, LiveWho *live, Menu *menu) {
    menu->live = true;
    ui_set_poll_hook(ui, (PollHook){.has_changed = has_changed,
                                    .context = live,
                                    .period_ms = roster_period_ms(live->who.connections)});
    const MenuChoice choice = menu_run(ui, menu);
    ui_set_poll_hook(ui, (PollHook){0});
    return choice;
}
