/* The fixed phrases that a racer can say. There is no free text, so there is none to moderate. */
#include "race_screen.h"

static bool can_chat(const RaceScreen *screen) {
    return screen->session->base.player->rooms && race_session_member(screen->session);
}

KeyHelp chat_key_help(const RaceScreen *screen) {
    return (KeyHelp){CHAT_KEY, NULL, can_chat(screen) ? "call" : NULL};
}

bool chat_handle_key(RaceScreen *screen, Input input) {
    Ui *ui = screen->play.pane.screens->ui;
    if (input.kind != INPUT_KEY || !can_chat(screen)) return false;
    const bool was_asking = screen->asking == ASKING_PHRASE,
               picks = was_asking && input.key >= '1' && input.key < '1' + PHRASE_COUNT,
               toggles = input.key == CHAT_KEY && ui_command(ui, &input) == NO_COMMAND;
    if (picks) play_command(&screen->play, (Command){DO_SAY, .number = input.key - '0'});
    if (was_asking || toggles) screen->asking = was_asking ? ASKING_NOTHING : ASKING_PHRASE;
    /* Otherwise some digits stand for arrows, as on a number pad. */
    ui_set_literal_keys(ui, screen->asking == ASKING_PHRASE);
    return picks || toggles || (was_asking && input.key == KEY_CODE_ESCAPE);
}

void chat_paint(const RaceScreen *screen) {
    KeyHelp keys[PHRASE_COUNT];
    if (screen->asking != ASKING_PHRASE) return;
    for (int i = 0; i < PHRASE_COUNT; i++) keys[i] = (KeyHelp){'1' + i, NULL, PHRASES[i]};
    put_key_help(screen->play.pane.screens->ui, 0, keys, PHRASE_COUNT);
}

Sentence chat_latest(const RaceSession *session) {
    const RaceRoom *room = &session->room;
    const RoomMember *latest = NULL;
    Sentence words = {""};
    for (const RoomMember *member = room->members; member < room->members + room->member_count;
         member++)
        if (race_session_phrase(session, member) &&
            (!latest || member->phrase_at > latest->phrase_at))
            latest = member;
    if (latest)
        PRINT(words.text, "%s: %s", latest->racer.name, race_session_phrase(session, latest));
    return words;
}
