/* 200 players in 50 races, through real ssh and `mazeplay serve` on loopback. */
#include "figures.h"
#include "racers.h"
#include "screen_checks.h"
#include "stored.h"

#include <dirent.h>
#include <poll.h>
#include <signal.h>
#include <unistd.h>

enum { RACE_SIZE = 4, RACES = 50, PLAYERS = RACE_SIZE * RACES, KEYS_A_SECOND = 8, SECONDS = 20 };
enum { KEYS = KEYS_A_SECOND * SECONDS, KILLED = PLAYERS / 10 };
static const char CODE[] = "backtracker:14x10:3:ends=far";

typedef struct {
    char name[NAME_SIZE];
    pid_t game;
    double phase, pressed_at[KEYS + 1];
    int pressed, seen[RACE_SIZE];
} Client;

static Player *players[PLAYERS];
static Client clients[PLAYERS];
static double rival_delays[PLAYERS * (RACE_SIZE - 1) * KEYS], own_delays[PLAYERS * KEYS];
static size_t rival_count, own_count;

static void await_all(const char *text) {
    for (size_t i = 0; i < PLAYERS; i++)
        if (players[i]) await_among(players, PLAYERS, i, text);
}

static void connect_all(const char *folder, int port) {
    for (int i = 0; i < PLAYERS; i++) {
        char options[PATH_SIZE], command[128];
        PRINT(clients[i].name, "%c%d", 'a' + i % RACE_SIZE, i / RACE_SIZE);
        make_key(path_in(folder, clients[i].name));
        /* The players come from several addresses, since one address may bring only so many new
         * players. */
        PRINT(options, "-t -i %s -b 127.0.0.%d", path_in(folder, clients[i].name),
              1 + i % RACE_SIZE);
        players[i] = server_visit(folder, port, options,
                                  PRINT(command, "race room%d %s", i / RACE_SIZE, CODE));
        await_among(players, (size_t)i + 1, (size_t)i, "Pick a name");
        press(players[i], PRINT(command, "%s\r", clients[i].name));
    }
    await_all("Waiting");
}

static Text read_proc_file(const char *process, const char *name) {
    char path[300], words[1 << 14];
    Text text = {0};
    FILE *file = fopen(PRINT(path, "/proc/%s/%s", process, name), "r");
    const size_t length = file ? fread(words, 1, sizeof words, file) : 0;
    if (file) fclose(file);
    for (size_t i = 0; i < length; i++) text_append(&text, words[i] ? &words[i] : " ", 1);
    return text;
}

/* Finds each player's game process. Its environment names the room, and the client's address
 * gives the slot. */
static void find_games(const char *folder) {
    DIR *processes = opendir("/proc");
    char mark[PATH_SIZE];
    REQUIRE(processes, "no /proc");
    for (const struct dirent *entry; (entry = readdir(processes));) {
        Text command = read_proc_file(entry->d_name, "cmdline"), environment = {0};
        if (strstr(text_string(&command), PRINT(mark, " host --data %s ", folder)))
            environment = read_proc_file(entry->d_name, "environ");
        const char *room = strstr(text_string(&environment), "=race room"),
                   *address = strstr(text_string(&environment), "SSH_CLIENT=127.0.0.");
        if (room && address)
            clients[strtol(room + strlen("=race room"), NULL, 10) * RACE_SIZE +
                    strtol(address + strlen("SSH_CLIENT=127.0.0."), NULL, 10) - 1]
                .game = (pid_t)strtol(entry->d_name, NULL, 10);
        text_free(&command);
        text_free(&environment);
    }
    closedir(processes);
    for (int i = 0; i < PLAYERS; i++) REQUIRE(clients[i].game, "%s has no game", clients[i].name);
}

static double processor_seconds(void) {
    double ticks = 0;
    for (int i = 0; i < PLAYERS; i++) {
        char path[64];
        Text text = get_file(PRINT(path, "/proc/%d/stat", (int)clients[i].game));
        char *at = strrchr(text.bytes, ')');
        for (int field = 2; field < 14; field++) at = strchr(at + 1, ' ');
        ticks += strtod(at, &at);
        ticks += strtod(at, NULL);
        text_free(&text);
    }
    return ticks / (double)sysconf(_SC_CLK_TCK);
}

static size_t bytes_received(void) {
    size_t bytes = 0;
    for (int i = 0; i < PLAYERS; i++) bytes += players[i]->received.length;
    return bytes;
}

/* All that the ssh clients have read, which is their packets and the keys. */
static double ssh_bytes_read(void) {
    double bytes = 0;
    for (int i = 0; i < PLAYERS; i++) bytes += (double)proc_number(players[i], "io", "rchar:");
    return bytes;
}

/* Only the panel is read, or the reading would take longer than the games. */
static void read_standings(int i) {
    enum { TOP = 5, BOTTOM = 18, LEFT = 64, RIGHT = 80 };
    char panel[1024] = "";
    vterm_screen_get_text(players[i]->screen, panel, sizeof panel - 1,
                          (VTermRect){TOP, BOTTOM, LEFT, RIGHT});
    const double now = seconds_now();
    for (int slot = 0; slot < RACE_SIZE; slot++) {
        const int other = i - i % RACE_SIZE + slot;
        const char *name = strstr(panel, clients[other].name);
        const long steps = name ? strtol(name + strlen(clients[other].name), NULL, 10) : 0;
        /* A number that is half written may read as any other. */
        for (int *seen = &clients[i].seen[slot];
             *seen < steps && steps <= clients[other].pressed;) {
            const double delay = 1000 * (now - clients[other].pressed_at[++*seen]);
            if (other == i) own_delays[own_count++] = delay;
            else rival_delays[rival_count++] = delay;
        }
    }
}

static void read_from_all(int ms, bool reading) {
    struct pollfd watched[PLAYERS];
    for (int i = 0; i < PLAYERS; i++)
        watched[i] = (struct pollfd){players[i] ? players[i]->master_fd : -1, POLLIN, 0};
    poll(watched, PLAYERS, ms);
    for (int i = 0; i < PLAYERS; i++)
        if (watched[i].revents & POLLIN && read_output(players[i], 0) && reading) read_standings(i);
}

static void read_until(double until) {
    while (seconds_now() < until) read_from_all(10, false);
}

static void walk_back_and_forth(const char *route) {
    Random random = random_seeded(1);
    const double began = seconds_now();
    for (int i = 0; i < PLAYERS; i++)
        clients[i].phase = began + random_below(&random, 1000) / 1000.0;
    while (seconds_now() < began + SECONDS + 1.5) {
        for (Client *client = clients; client < clients + PLAYERS; client++) {
            const double now = seconds_now();
            if (client->pressed == KEYS ||
                now < client->phase + (double)client->pressed / KEYS_A_SECOND)
                continue;
            walk(players[client - clients], (char[]){shuttle_move(route, client->pressed), '\0'});
            client->pressed_at[++client->pressed] = now;
        }
        poll(NULL, 0, 2);
        read_from_all(0, true);
    }
}

static double percentile_95(double *values, size_t count) {
    median(values, count);
    return values[count * 95 / 100];
}

/* Copies the result: the places with their names, and the line of times under them. */
static void read_result(Player *player, char result[512]) {
    const char *line = strstr(screen_text(player), "1st (");
    if (!line) line = strstr(screen_text(player), "1st  @");
    REQUIRE(line, "no result:\n%s", screen_text(player));
    const char *const end = strchr(strchr(line, '\n') + 1, '\n');
    for (*result = '\0'; line < end; line++)
        if (!strchr(" @()ABCD", *line)) print_more(result, 512, "%c", *line);
}

static void kill_and_finish(const char *route, const char *folder) {
    Random random = random_seeded(2);
    int ended = 0, differing = 0, survivors = 0;
    for (int step = 0; route[step]; step++) {
        for (int i = 0; i < PLAYERS; i++)
            if (players[i]) walk(players[i], (char[]){route[step], '\0'});
        read_until(seconds_now() + 1.0 / KEYS_A_SECOND);
        if (step >= KILLED) continue;
        int victim;
        while (!players[victim = (int)random_below(&random, PLAYERS)]) continue;
        kill(clients[victim].game, SIGKILL);
        player_free(players[victim]);
        players[victim] = NULL;
    }
    await_all("rematch");
    for (int race = 0; race < RACES; race++) {
        char first[512] = "", result[512];
        for (int i = race * RACE_SIZE; i < (race + 1) * RACE_SIZE; i++) {
            if (!players[i]) continue;
            drain(players[i], 5);
            read_result(players[i], result);
            survivors++;
            if (!*first) PRINT(first, "%s", result);
            differing += strcmp(first, result) != 0;
        }
        ended += *first != '\0';
    }
    for (int i = 0; i < PLAYERS; i++)
        if (players[i]) quit(players[i]);
    printf("With %d games killed in the middle, and %d survivors\n", KILLED, survivors);
    figure_at_least("races that ended", ended, RACES, "");
    figure_at_most("survivors whose result differs", differing, 0, "");
    figure_at_least(
        "races in the database",
        (double)sql_number(path_in(folder, "mazeplay.db"), "SELECT count(*) FROM races"), RACES,
        "");
}

/* The rate of output to one of four racers, without ssh. All press the same keys. */
static double bytes_a_second(const char *command, const char *route, bool inside) {
    enum { FEW_KEYS = 10 * KEYS_A_SECOND };
    const char *data = scratch_folder();
    Player *racers[RACE_SIZE];
    char moves[FEW_KEYS + 1];
    for (int i = 0; i < RACE_SIZE; i++)
        await(racers[i] = visit(data, NULL, command, ""), "Waiting");
    for (int i = 0; i < RACE_SIZE; i++) press(racers[i], "\r");
    for (size_t i = 0; i < RACE_SIZE; i++) await_among(racers, RACE_SIZE, i, "Steps 0");
    drain(*racers, 200);
    PRINT(moves, "%s", route);
    if (inside) PRINT(moves, "%s", first_person_keys(facing_shown(*racers), moves));
    const size_t before = (*racers)->received.length;
    const double began = seconds_now();
    for (int turn = 0; turn < FEW_KEYS * RACE_SIZE; turn++) {
        (inside ? press : walk)(racers[turn % RACE_SIZE], (char[]){moves[turn / RACE_SIZE], '\0'});
        while (seconds_now() < began + (turn + 1.0) / RACE_SIZE / KEYS_A_SECOND)
            for (int i = 0; i < RACE_SIZE; i++) read_output(racers[i], 1);
    }
    const double rate = (double)((*racers)->received.length - before) / (seconds_now() - began);
    for (int i = 0; i < RACE_SIZE; i++) quit(racers[i]);
    return rate;
}

static void measure_costly_races(void) {
    puts("A race of four at 80x24");
    figure_at_most("in a maze that scrolls",
                   bytes_a_second("race a wilson:100x100:1", route_of("wilson:100x100:1"), false),
                   2500, "bytes/s");
    figure_at_most("in fog",
                   bytes_a_second("race a backtracker:14x10:3:ends=far+fog", route_of(CODE), false),
                   2500, "bytes/s");
    /* Each of a player's own keys is a new picture, as in any game from inside. */
    figure_at_most(
        "from inside, on a fast line",
        bytes_a_second("race a backtracker:14x10:3:ends=far --view first", route_of(CODE), true),
        20000, "bytes/s");
}

int main(void) {
    char route[512];
    int port;
    const char *folder = scratch_folder();
    measure_costly_races();
    Player *server = server_start(folder, "", "", &port);
    if (!server) return 0;
    PRINT(route, "%s", route_of(CODE));
    connect_all(folder, port);
    find_games(folder);
    printf("%d players in races of %d, over ssh, at %d keys a second and 80x24\n", PLAYERS,
           RACE_SIZE, KEYS_A_SECOND);
    read_until(seconds_now() + 1);
    size_t bytes = bytes_received();
    double work = processor_seconds();
    read_until(seconds_now() + 5);
    figure_at_most("sent in 5 s by the lobbies that wait", (double)(bytes_received() - bytes), 0,
                   "bytes");
    figure_at_most("processor for those lobbies", (processor_seconds() - work) / 5, 0.3, "cores");
    for (int i = 0; i < PLAYERS; i++) press(players[i], "\r");
    await_all("Steps 0");
    bytes = bytes_received();
    work = processor_seconds();
    const double carried = ssh_bytes_read();
    walk_back_and_forth(route);
    figure_at_most("processor for the games", (processor_seconds() - work) / SECONDS, 1, "cores");
    figure_at_most("sent to each player", (double)(bytes_received() - bytes) / PLAYERS / SECONDS,
                   2500, "bytes/s");
    figure_at_most("the same, in the packets of ssh",
                   (ssh_bytes_read() - carried) / PLAYERS / SECONDS, 2500, "bytes/s");
    figure_at_least("rivals' moves that were seen",
                    100.0 * (double)rival_count / PLAYERS / (RACE_SIZE - 1) / KEYS, 100, "%");
    figure_at_most("a rival's move shows, 95th percentile",
                   percentile_95(rival_delays, rival_count), 100, "ms");
    figure_at_most("the same, median", median(rival_delays, rival_count), 100, "ms");
    figure_at_most("one's own move shows, 95th percentile", percentile_95(own_delays, own_count),
                   50, "ms");
    double kilobytes = 0;
    for (int i = 0; i < PLAYERS; i++)
        kilobytes +=
            (double)proc_number(&(Player){.pid = clients[i].game}, "smaps_rollup", "\nPss:");
    figure_at_most("memory of each game", kilobytes / PLAYERS * 1024 / 1e6, 3, "MB");
    kill_and_finish(route, folder);
    server_stop(server);
    return figures_status();
}
