/* A hosted player's name and SSH keys, as lists. */
#include "text_ui.h"

#include <mazeplay/modes/account.h>
#include <mazeplay/modes/club.h>

static void ask(TextUi *ui, const char *question, bool (*accept)(void *, const char *, Error *)) {
    Visitor *visitor = ui->player->visitor;
    Error error;
    *visitor->notice.text = '\0';
    if (!text_prompt(ui, question, accept, visitor)) return;
    if (visitor_set_player(visitor, ui->player, &error)) speak("%s", visitor->notice.text);
    else speak_error(&error);
    /* The title menu tells who is on before it waits for input, which would do this too. */
    club_refresh(ui->player, false);
}

void text_welcome(TextUi *ui) {
    ask(ui, WELCOME_QUESTION, account_take_name_or_code);
}

static void speak_link_code(Visitor *visitor) {
    LinkCode code;
    Error error;
    if (account_make_code(visitor, &code, &error)) speak("%s\n%s", CODE_ADVICE, code.text);
    else speak_error(&error);
}

static bool confirm_removal(TextUi *ui, const PlayerKey *key) {
    const Sentence warning = key_removal_text(key);
    List list = {.title = warning.text};
    list_add(&list, false, "Keep it.");
    list_add(&list, true, "Remove it.");
    return list_choose(ui, &list) == true;
}

static bool keys_list(TextUi *ui, Error *error) {
    Visitor *visitor = ui->player->visitor;
    KeyList keys;
    List list = {.title = "Your SSH keys. Choose one to remove it."};
    if (!account_keys(visitor, &keys, error)) return false;
    if (keys.count == 1) {
        speak("Your only SSH key is %s.", key_text(keys.keys).text);
        return true;
    }
    for (int i = 0; i < keys.count; i++) list_add(&list, i, "%s.", key_text(&keys.keys[i]).text);
    const int id = list_choose(ui, &list);
    if (id == NO_CHOICE || !confirm_removal(ui, &keys.keys[id])) return true;
    if (!account_remove_key(visitor, &keys.keys[id], error)) return false;
    speak("%s", visitor->notice.text);
    ui->quitting |= keys.keys[id].in_use;
    return true;
}

void account_list(TextUi *ui) {
    Visitor *visitor = ui->player->visitor;
    if (!visitor->key) speak(NO_KEY_ADVICE);
    while (visitor->key) {
        char title[NAME_SIZE + 24];
        Error error;
        List list = {.title = PRINT(title, "Account. You are %s.",
                                    *visitor->name ? visitor->name : "a guest")};
        for (const AccountEntry *entry = account_entries(visitor); entry->label; entry++)
            list_add(&list, (int)entry->action, "%s. %s", entry->label, entry->note);
        switch (list_choose(ui, &list)) {
        case ACCOUNT_NAME:
            ask(ui, "Type a name. " NAME_QUESTION,
                *visitor->name ? account_take_name : account_take_name_or_code);
            break;
        case ACCOUNT_MAKE_CODE: speak_link_code(visitor); break;
        case ACCOUNT_TYPE_CODE: ask(ui, CODE_QUESTION, account_take_code); break;
        case ACCOUNT_KEYS:
            if (!keys_list(ui, &error)) speak_error(&error);
            break;
        default: return;
        }
    }
}
