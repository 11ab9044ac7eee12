/* Signs a visitor in, and logs their visit. */
#include <mazeplay/modes/account.h>
#include <mazeplay/store/clock.h>
#include <mazeplay/store/players.h>
#include <mazeplay/store/visit_log.h>

bool visitor_sign_in(Visitor *visitor, Error *error) {
    text_free(&visitor->settings);
    return !visitor->key ||
           store_sign_in(visitor->store, visitor->key, visitor->name, &visitor->settings, error);
}

bool visitor_still_admitted(const Visitor *visitor, Error *error) {
    char name[NAME_SIZE];
    Text settings = {0};
    const bool ok =
        !*visitor->name ||
        (store_sign_in(visitor->store, visitor->key, name, &settings, error) &&
         (*name || fail(error, "This key has just been removed from its player. Connect again.")));
    text_free(&settings);
    return ok;
}

bool visitor_set_player(Visitor *visitor, PlayerContext *player, Error *error) {
    player->visitor = visitor;
    if (visitor->has_settings) {
        visitor->has_settings = false;
        text_free(&player->settings->ini);
        if (!settings_parse(player->settings, text_string(&visitor->settings),
                            visitor->settings.length, error))
            return false;
    }
    if ((player->guest = !*visitor->name)) {
        player->name = "a guest: nothing is kept";
        return player->store || (player->store = store_open_in_memory(error));
    }
    Store *guests = player->store == visitor->store ? NULL : player->store;
    player->store = visitor->store;
    player->name = visitor->name;
    return store_close(guests, error);
}

/* No player's name has a space. */
static const char *logged_name(const Visitor *visitor) {
    return *visitor->name ? visitor->name : visitor->key ? "a new key" : "a guest";
}

void visitor_log_arrival(const Visitor *visitor, const char *command, bool with_address,
                         const Error *refusal) {
    const bool from = with_address && *visitor->address;
    visit_log_add(visitor->folder, "%s came%s%s%s%s%s%s", logged_name(visitor),
                  from ? " from " : "", from ? visitor->address : "", *command ? " for " : "",
                  command, refusal ? ", and was refused: " : "", refusal ? refusal->text : "");
}

void visitor_log_departure(const Visitor *visitor) {
    const long long seconds = (monotonic_ms() - visitor->arrived_at) / 1000;
    visit_log_add(visitor->folder, "%s left after %lld min %lld s", logged_name(visitor),
                  seconds / 60, seconds % 60);
}
