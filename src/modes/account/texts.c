/* The words of the Account menu, for both front ends. */
#include <mazeplay/base/date.h>
#include <mazeplay/modes/account.h>
#include <mazeplay/store/clock.h>

Sentence key_text(const PlayerKey *key) {
    Sentence sentence;
    PRINT(sentence.text, "%s %s", key->fingerprint, key->type);
    if (key->added_at)
        PRINT_MORE(sentence.text, ", added %s", day_write(local_day(key->added_at)).text);
    if (key->in_use) PRINT_MORE(sentence.text, ", in use here");
    return sentence;
}

Sentence key_removal_text(const PlayerKey *key) {
    Sentence sentence;
    PRINT(sentence.text, "%s",
          key->in_use ? "Removing it ends this visit." : "Removing it ends its open sessions.");
    if (*key->former_player) PRINT_MORE(sentence.text, " It goes back to %s.", key->former_player);
    return sentence;
}

const AccountEntry *account_entries(const Visitor *visitor) {
    static const AccountEntry for_players[] = {
        {ACCOUNT_NAME, "Rename", "Your scores and races take the new name."},
        {ACCOUNT_MAKE_CODE, "Get a link code", "To be this player on another computer too."},
        {ACCOUNT_TYPE_CODE, "Type a link code", "Moves this key to the player who got the code."},
        {ACCOUNT_KEYS, "SSH keys", "See which SSH keys are yours, and remove one."},
        {0}};
    static const AccountEntry for_new_keys[] = {
        {ACCOUNT_NAME, "Pick a name", "Your progress is kept from then on."},
        {ACCOUNT_TYPE_CODE, "Type a link code", "If you are a player on another computer."},
        {0}};
    return *visitor->name ? for_players : for_new_keys;
}
