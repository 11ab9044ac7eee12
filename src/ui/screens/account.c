/* A hosted player's name and SSH keys. */
#include "screen.h"

#include <mazeplay/modes/account.h>

static void ask(Screens *screens, Question question, AnswerCheck *accept) {
    Visitor *visitor = screens->player->visitor;
    Error error;
    *visitor->notice.text = '\0';
    if (!ui_prompt(screens->ui, question, accept, visitor)) return;
    const bool has_settings = visitor->has_settings,
               ok = visitor_set_player(visitor, screens->player, &error);
    ui_watch_store(screens->ui, screens->player->store);
    if (has_settings) ui_apply_settings(screens->ui);
    if (!ok) ui_report_error(screens->ui, &error);
    else if (*visitor->notice.text) ui_notify(screens->ui, "%s", visitor->notice.text);
}

void welcome_screen(Screens *screens) {
    ask(screens,
        (Question){.title = "Welcome to mazeplay", .text = WELCOME_QUESTION, .optional = true},
        account_take_name_or_code);
}

static void show_text(Ui *ui, const char *title, const char *text) {
    Menu menu = {.title = title, .text = text};
    menu_add(&menu, 0, "Done", NULL);
    menu_run(ui, &menu);
}

static void show_code(Screens *screens) {
    LinkCode code;
    Error error;
    char text[sizeof code + sizeof CODE_ADVICE + 2];
    if (account_make_code(screens->player->visitor, &code, &error))
        show_text(screens->ui, "Your link code", PRINT(text, "%s\n\n%s", code.text, CODE_ADVICE));
    else ui_report_error(screens->ui, &error);
}

static void show_key(Screens *screens, const PlayerKey *key, bool is_only) {
    Visitor *visitor = screens->player->visitor;
    char text[2 * sizeof(Sentence)];
    Error error;
    PRINT(text, "%s\n\n%s", key_text(key).text,
          is_only ? "It is your only SSH key, so it cannot be removed."
                  : key_removal_text(key).text);
    if (is_only) show_text(screens->ui, "SSH key", text);
    if (is_only || !ask_yes_or_no(screens->ui, &(Menu){.title = "SSH key", .text = text}, "Keep it",
                                  "Remove it"))
        return;
    if (!account_remove_key(visitor, key, &error)) ui_report_error(screens->ui, &error);
    else if (key->in_use) ui_quit(screens->ui);
    else ui_notify(screens->ui, "%s", visitor->notice.text);
}

static void keys_screen(Screens *screens) {
    enum { SHOWN_OF_FINGERPRINT = 19 };
    KeyList list;
    Error error;
    while (account_keys(screens->player->visitor, &list, &error)) {
        Menu menu = {.title = "SSH keys", .backdrop = paint_logo_backdrop, .enter_action = "open"};
        for (int i = 0; i < list.count; i++) {
            const PlayerKey *key = &list.keys[i];
            MenuItem *item = menu_add(&menu, i, "", NULL);
            PRINT(item->label, "%d. %.*s…", i + 1, SHOWN_OF_FINGERPRINT, key->fingerprint);
            PRINT(item->value, "%s",
                  key->in_use ? "this key" : date_label(key->added_at, false).text);
        }
        const int id = list.count ? menu_run(screens->ui, &menu).id : MENU_BACK;
        if (id == MENU_BACK) return;
        show_key(screens, &list.keys[id], list.count == 1);
    }
    ui_report_error(screens->ui, &error);
}

static void run_action(Screens *screens, AccountAction action) {
    const char *name = screens->player->visitor->name;
    switch (action) {
    case ACCOUNT_NAME:
        ask(screens, (Question){.title = "Your name", .text = NAME_QUESTION, .answer = name},
            *name ? account_take_name : account_take_name_or_code);
        break;
    case ACCOUNT_MAKE_CODE: show_code(screens); break;
    case ACCOUNT_TYPE_CODE:
        ask(screens, (Question){.title = "Link this SSH key", .text = CODE_QUESTION},
            account_take_code);
        break;
    case ACCOUNT_KEYS: keys_screen(screens); break;
    }
}

void account_screen(Screens *screens) {
    const PlayerContext *player = screens->player;
    if (!player->visitor->key) show_text(screens->ui, "Account", NO_KEY_ADVICE);
    for (int selected = 0; player->visitor->key;) {
        const AccountEntry *entries = account_entries(player->visitor);
        char text[NAME_SIZE + 16];
        Menu menu = {.title = "Account",
                     .text = PRINT(text, "You are %s.", player->guest ? "a guest" : player->name),
                     .backdrop = paint_logo_backdrop,
                     .selected = selected};
        for (int i = 0; entries[i].label; i++)
            menu_add(&menu, i, entries[i].label, entries[i].note);
        if ((selected = menu_run(screens->ui, &menu).id) == MENU_BACK) return;
        run_action(screens, entries[selected].action);
    }
}
