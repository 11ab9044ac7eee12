/* The few things that a racer can call out. There is no free text, so there is none to police. */
#include "arena.h"

static bool can_talk(const Arena *arena) {
    return arena->meet->seat->hall && meet_member(arena->meet);
}

KeyHelp talk_help(const Arena *arena) {
    return (KeyHelp){TALK_KEY, NULL, can_talk(arena) ? "call" : NULL};
}

bool talk_respond(Arena *arena, Input input) {
    Ui *ui = arena->stage.visit->ui;
    if (input.kind != INPUT_KEY || !can_talk(arena)) return false;
    const bool was_asking = arena->asking == ASKING_PHRASE,
               picks = was_asking && input.key >= '1' && input.key < '1' + PHRASE_COUNT,
               toggles = input.key == TALK_KEY && ui_command(ui, &input) == NO_COMMAND;
    if (picks) meet_call(arena->meet, input.key - '1');
    if (was_asking || toggles) arena->asking = was_asking ? ASKING_NOTHING : ASKING_PHRASE;
    /* Some digits are arrows otherwise. */
    ui_take_keys_literally(ui, arena->asking == ASKING_PHRASE);
    return picks || toggles || (was_asking && input.key == KEY_CODE_ESCAPE);
}

void talk_paint(const Arena *arena) {
    KeyHelp keys[PHRASE_COUNT];
    if (arena->asking != ASKING_PHRASE) return;
    for (int i = 0; i < PHRASE_COUNT; i++) keys[i] = (KeyHelp){'1' + i, NULL, PHRASES[i]};
    put_keys(arena->stage.visit->ui, 0, keys, PHRASE_COUNT);
}

Sentence talk_heard(const Meet *meet) {
    const Room *room = &meet->room;
    const Member *latest = NULL;
    Sentence words = {""};
    for (const Member *member = room->members; member < room->members + room->member_count;
         member++)
        if (meet_phrase(meet, member) && (!latest || member->called_at > latest->called_at))
            latest = member;
    if (latest) PRINT(words.text, "%s: %s", latest->racer.name, meet_phrase(meet, latest));
    return words;
}
