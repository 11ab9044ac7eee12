/* `host --players`. */
#include "admin.h"

#include <mazeplay/modes/club.h>
#include <mazeplay/store/moderation.h>

typedef struct {
    FILE *out;
    WhoIsOn who;
    int rows;
} Listing;

static void print_row(FILE *out, const char *name, const char *keys, const char *last_played,
                      const char *state) {
    char line[NAME_SIZE + sizeof(Sentence) + 64];
    fprintf(out, "%s\n",
            trim(PRINT(line, "%-*s  %4s  %-11s  %s", padded_width(name, MAX_NAME_COLUMNS), name,
                       keys, last_played, state)));
}

static void print_player(void *context, const PlayerInfo *player) {
    Listing *listing = context;
    char keys[12] = "-";
    Sentence state = {""};
    if (!listing->rows++) print_row(listing->out, "Name", "Keys", "Last played", "Now");
    if (player->id) PRINT(keys, "%d", player->keys);
    PRINT(state.text, "%s", !player->id ? "name reserved" : player->banned ? "banned" : "");
    for (int i = 0; player->id && i < listing->who.count; i++)
        if (listing->who.people[i].player == player->id)
            PRINT(state.text, "on, %s", person_text(&listing->who.people[i]).text);
    print_row(listing->out, player->name, keys, *player->last_played ? player->last_played : "-",
              state.text);
}

bool admin_list_players(Admin *admin, const char *value, Error *error) {
    Listing listing = {.out = admin->out};
    (void)value;
    const bool ok = who_read(&admin->roster, WHO_EXACT, &listing.who, error) &&
                    store_players(admin->store, print_player, &listing, error);
    if (ok && !listing.rows) fputs("No players yet.\n", admin->out);
    who_free(&listing.who);
    return ok;
}
