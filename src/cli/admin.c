/* The organiser's commands, which are options of `host`. All work while the server runs. */
#include "admin.h"

#include "commands.h"

#include <mazeplay/engine/race/record.h>
#include <mazeplay/store/moderation.h>
#include <mazeplay/store/players.h>
#include <mazeplay/store/published.h>
#include <mazeplay/store/visit_log.h>

#include <string.h>
#include <sys/stat.h>

/* Only to a terminal, since cron mails whatever a job prints. Under sshd there is no host_key. */
static void report_backup(const Admin *admin, const char *name) {
    char host_key[PATH_SIZE + 16];
    if (!admin->terminal) return;
    fprintf(admin->out, "Copied the database, with all players and scores, to %s\n", name);
    if (path_exists(PRINT(host_key, "%s/host_key", admin->folder)))
        fprintf(admin->out,
                "The server's own key is not in it. Keep a copy of this file too:\n    %s\n",
                host_key);
    fputs("To restore a backup, see BACKING IT UP in: man mazeplay-host\n", admin->out);
}

static bool back_up(Admin *admin, const char *name, Error *error) {
    struct stat info;
    if (lstat(name, &info) == 0 && (!S_ISREG(info.st_mode) || info.st_size))
        return fail(error, "%s already exists; a backup goes to a new file", name);
    /* The prefix keeps SQLite from giving a name such as :memory: or a URI a special meaning. */
    Text path = {0};
    text_addf(&path, "%s%s", *name == '/' ? "" : "./", name);
    Output output;
    const bool ok =
        text_ok(&path, error) && result_open_private(&output, path.bytes, error) &&
        result_close(&output,
                     (output.temporary ? store_backup(admin->database, output.temporary, error)
                                       : fail(error, "it is not a regular file")) ||
                         fail_at(error, "no backup in %s", name),
                     error) &&
        outputs_commit(error);
    if (ok) report_backup(admin, name);
    text_free(&path);
    return ok;
}

/* A guest is "guest 1" in a race and "a guest" in the log. No player can take such a name. */
static bool find_player(const Admin *admin, const char *name, PlayerInfo *player, Error *error) {
    if (store_player_info(admin->store, name, false, player, error)) return true;
    if (error->kind == ERROR_NOT_FOUND &&
        (has_prefix_nocase(name, GUEST_PREFIX) || equals_nocase(name, "guest") ||
         equals_nocase(name, "a guest")))
        return fail(error, "a guest has no account, so this cannot be done to one; to keep all "
                           "guests out, start the server with serve --keys FILE");
    if (error->kind == ERROR_NOT_FOUND) PRINT_MORE(error->text, "; host --players lists them");
    return false;
}

static bool rename_player(Admin *admin, const char *names, Error *error) {
    const char *comma = strchr(names, ',');
    char old_name[2 * NAME_SIZE], name[NAME_SIZE];
    PlayerInfo player;
    if (!comma) return fail(error, "--rename takes two names with a comma between: OLD,NEW");
    PRINT(old_name, "%.*s", (int)(comma - names), names);
    if (!find_player(admin, old_name, &player, error) ||
        !store_force_rename(admin->store, player.name, comma + 1, name, error))
        return false;
    roster_rename(&admin->roster, player.id, name);
    visit_log_add_organiser(admin->folder, "the organiser renamed %s to %s", player.name, name);
    fprintf(admin->out, "%s is now %s.\n", player.name, name);
    return true;
}

/* Logs what was done, and ends the player's sessions. Returns how many there were. */
static int expel(const Admin *admin, const PlayerInfo *player, const char *verb,
                 const char *reason) {
    visit_log_add_organiser(admin->folder, "the organiser %s %s", verb, player->name);
    return roster_end_sessions(&admin->roster, player->id, NULL, reason);
}

static bool kick(Admin *admin, const char *name, Error *error) {
    PlayerInfo player;
    if (!find_player(admin, name, &player, error)) return false;
    const int ended = expel(admin, &player, "kicked", "The organiser has ended your session.");
    if (ended)
        fprintf(admin->out, "Ended %d session%s of %s.\n", ended, plural((uint64_t)ended),
                player.name);
    else fprintf(admin->out, "%s is not connected.\n", player.name);
    return true;
}

static bool ban(Admin *admin, const char *name, Error *error) {
    PlayerInfo player;
    if (!find_player(admin, name, &player, error) || !store_ban(admin->store, player.name, error))
        return false;
    const int ended = expel(admin, &player, "banned", BANNED_MESSAGE);
    fprintf(admin->out, "%s is banned, with %d key%s. Ended %d session%s.\n", player.name,
            player.keys, plural((uint64_t)player.keys), ended, plural((uint64_t)ended));
    return true;
}

static bool unban(Admin *admin, const char *name, Error *error) {
    PlayerInfo player;
    if (!store_player_info(admin->store, name, true, &player, error)) return false;
    if (player.id && !player.banned) {
        fprintf(admin->out, "%s is not banned.\n", player.name);
        return true;
    }
    if (!store_unban(admin->store, player.name, error)) return false;
    visit_log_add_organiser(admin->folder, "the organiser unbanned %s", player.name);
    fprintf(admin->out, "%s %s.\n", player.name, player.id ? "may come back" : "is free again");
    return true;
}

static bool remove_player(Admin *admin, const char *name, Error *error) {
    PlayerInfo player;
    if (!find_player(admin, name, &player, error) ||
        !store_remove_player(admin->store, player.name, error))
        return false;
    expel(admin, &player, "removed",
          "The organiser has removed your player, so nothing more is saved.");
    fprintf(admin->out, "Removed %s, with all their games, scores and boards.\n%s\n", player.name,
            player.banned ? "The ban stays." : "They can come back as a new player.");
    return true;
}

static bool hide_board(Admin *admin, const char *value, Error *error) {
    int number;
    if (!parse_int("--hide", value, 1, INT32_MAX, &number, error) ||
        !store_hide_board(admin->store, number, error))
        return false;
    visit_log_add_organiser(admin->folder, "the organiser hid board %d", number);
    fprintf(admin->out, "Board %d is hidden.\n", number);
    return true;
}

static bool print_log(Admin *admin, const char *value, Error *error) {
    (void)value;
    return visit_log_print(admin->folder, admin->out, error);
}

/* Several run in this order, so a backup is from before any change. */
static const struct {
    AdminCommand *run;
    OptionId option;
    bool needs_store;
} ADMIN_COMMANDS[] = {{back_up, OPT_BACKUP, false}, {rename_player, OPT_RENAME, true},
                      {kick, OPT_KICK, true},       {ban, OPT_BAN, true},
                      {unban, OPT_UNBAN, true},     {remove_player, OPT_REMOVE, true},
                      {hide_board, OPT_HIDE, true}, {admin_list_players, OPT_PLAYERS, true},
                      {print_log, OPT_LOG, false}};

bool wants_admin(const Args *args) {
    for (size_t i = 0; i < COUNT(ADMIN_COMMANDS); i++)
        if (args->values[ADMIN_COMMANDS[i].option]) return true;
    return false;
}

/* The quota must not stand in the organiser's way. */
static bool open_store(Admin *admin, Error *error) {
    return admin->store || (admin->store = store_open_server(admin->database, INT32_MAX, error)) ||
           fail_at(error, "%s", admin->database);
}

static bool run_commands(Admin *admin, const Args *args, Error *error) {
    bool ok = true;
    for (size_t i = 0; ok && i < COUNT(ADMIN_COMMANDS); i++) {
        const char *value = args->values[ADMIN_COMMANDS[i].option];
        ok = !value || ((!ADMIN_COMMANDS[i].needs_store || open_store(admin, error)) &&
                        ADMIN_COMMANDS[i].run(admin, value, error));
    }
    return ok;
}

ExitStatus run_admin(const Args *args, Error *error) {
    char folder[PATH_SIZE];
    Admin admin = {.folder = folder};
    Output output;
    if (!find_server_folder(args, folder, error) ||
        !server_database_path(admin.database, admin.folder, error) ||
        !(path_exists(admin.database) ||
          fail(error, "there is no database %s; give the --data that the server was started with",
               admin.database)) ||
        !result_open(&output, NULL, error))
        return EXIT_ERROR;
    admin.out = output.stream;
    admin.terminal = output.terminal;
    roster_open(&admin.roster, admin.folder);
    const bool ok = result_close(&output, run_commands(&admin, args, error), error);
    roster_close(&admin.roster);
    close_store(admin.store);
    return exit_status(ok);
}
