/* Changes a visitor's name and keys, and tells the log and the player's other sessions. */
#include <mazeplay/modes/account.h>
#include <mazeplay/store/players.h>
#include <mazeplay/store/races.h>
#include <mazeplay/store/visit_log.h>

#include <string.h>

static bool has_key(const Visitor *visitor, Error *error) {
    return visitor->key || fail(error, NO_KEY_ADVICE);
}

static bool has_player(const Visitor *visitor, Error *error) {
    return has_key(visitor, error) &&
           (*visitor->name ||
            fail(error, "This key has no player yet. Take a name with rename NAME, or run link "
                        "with your other key and then link CODE with this one."));
}

/* The key's player may be one that another connection has made, and that is banned by now. The
 * visitor must not get that name. */
static bool sign_in_again(Visitor *visitor, Error *error) {
    char name[NAME_SIZE];
    PRINT(name, "%s", visitor->name);
    if (visitor_sign_in(visitor, error)) return true;
    PRINT(visitor->name, "%s", name);
    return false;
}

/* `advice` is for someone whose own player has the name, under another key. */
static bool register_name(Visitor *visitor, const char *name, const char *advice, Error *error) {
    if (!store_register(visitor->store, visitor->key, name, visitor->address, error)) {
        if (error->kind == ERROR_TAKEN) PRINT_MORE(error->text, " If it is yours, %s.", advice);
        return false;
    }
    if (!sign_in_again(visitor, error)) return false;
    visit_log_add(visitor->folder, "%s is a new player", visitor->name);
    return true;
}

static bool change_name(Visitor *visitor, const char *name, Error *error) {
    char old_name[NAME_SIZE];
    if (strcmp(name, PRINT(old_name, "%s", visitor->name)) == 0) return true;
    if (!store_rename(visitor->store, name, visitor->name, error)) return false;
    roster_rename(visitor->roster, store_player(visitor->store), visitor->name);
    visit_log_add(visitor->folder, "%s took the name %s", old_name, visitor->name);
    return true;
}

bool account_take_name(void *context, const char *name, Error *error) {
    static const char advice[] = "run link with your other key, and then link CODE with this one";
    Visitor *visitor = context;
    if (!has_key(visitor, error) || !(*visitor->name ? change_name(visitor, name, error)
                                                     : register_name(visitor, name, advice, error)))
        return false;
    error_set(&visitor->notice, "Your name is now %s.", visitor->name);
    return true;
}

bool account_take_code(void *context, const char *code, Error *error) {
    Visitor *visitor = context;
    char former_name[NAME_SIZE];
    const int64_t former = store_player(visitor->store);
    PRINT(former_name, "%s", visitor->name);
    if (!has_key(visitor, error) ||
        !store_link(visitor->store, visitor->key, code, visitor->address, error) ||
        !sign_in_again(visitor, error))
        return false;
    visitor->has_settings = true;
    error_set(&visitor->notice, "This key is now one of %s's.", visitor->name);
    visit_log_add(visitor->folder, "%s linked a key%s%s", visitor->name,
                  former ? " that belonged to " : "", former_name);
    if (!former) return true;
    roster_end_sessions(visitor->roster, former, visitor->key,
                        "This key has been linked to another player. Connect again.");
    PRINT_MORE(visitor->notice.text,
               " Nothing of %s is lost: if this was its only key, unlinking gives it back.",
               former_name);
    return true;
}

bool account_take_name_or_code(void *visitor, const char *answer, Error *error) {
    static const char command[] = "link ";
    if (has_prefix_nocase(answer, command))
        return account_take_code(visitor, answer + strlen(command), error);
    if (is_link_code(answer)) return account_take_code(visitor, answer, error);
    return register_name(visitor, answer,
                         "get a link code in Club > Account on your other computer, and type "
                         "that here",
                         error);
}

bool account_make_code(Visitor *visitor, LinkCode *code, Error *error) {
    return has_player(visitor, error) && store_make_link_code(visitor->store, code, error);
}

bool account_keys(const Visitor *visitor, KeyList *list, Error *error) {
    return has_player(visitor, error) && store_keys(visitor->store, visitor->key, list, error);
}

bool account_remove_key(Visitor *visitor, const PlayerKey *key, Error *error) {
    Text removed = {0};
    const bool ok = store_unlink(visitor->store, key->id, &removed, error);
    if (ok) {
        visit_log_add(visitor->folder, "%s removed the key %s", visitor->name, key->fingerprint);
        roster_end_sessions(visitor->roster, store_player(visitor->store), text_string(&removed),
                            "This key has been removed from your player.");
        error_set(&visitor->notice, "The key is removed.");
        if (*key->former_player)
            PRINT_MORE(visitor->notice.text, " It belongs to %s again.", key->former_player);
    }
    text_free(&removed);
    return ok;
}
