/* 200 players in 50 races, through real ssh and `mazeplay serve` on loopback; the same among
 * 1,000; and connections that say nothing. The argument races, crowd or silence runs just one. */
#include "figures.h"
#include "processes.h"
#include "racers.h"
#include "screen_checks.h"
#include "stored.h"

#include <poll.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

enum { RACE_SIZE = 4, RACES = 50, PLAYERS = RACE_SIZE * RACES, KEYS_A_SECOND = 8, SECONDS = 20 };
enum { KEYS = KEYS_A_SECOND * SECONDS, KILLED = PLAYERS / 10, CROWD = 1000, SILENT = 400 };
static const char CODE[] = "backtracker:14x10:3:ends=far";

typedef struct {
    char name[NAME_SIZE];
    pid_t game;
    double phase, pressed_at[KEYS + 1];
    int pressed, seen[RACE_SIZE];
} Client;

static Player *players[PLAYERS], *idle[CROWD - PLAYERS];
static int idle_count;
static pid_t connections[CROWD], games[CROWD];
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

/* Finds each racer's game process. Its environment names the room, and the client's address gives
 * the slot. */
static void find_games(const Player *server) {
    static const char room_mark[] = "=race room", address_mark[] = "SSH_CONNECTION=127.0.0.";
    assert_int_equal(children_of(server->pid, connections, CROWD), PLAYERS + idle_count);
    for (int i = 0; i < PLAYERS + idle_count; i++) {
        Text environment = environment_of(games[i] = only_child(connections[i]));
        const char *room = strstr(environment.bytes, room_mark),
                   *address = strstr(environment.bytes, address_mark);
        if (room && address)
            clients[strtol(room + strlen(room_mark), NULL, 10) * RACE_SIZE +
                    strtol(address + strlen(address_mark), NULL, 10) - 1]
                .game = games[i];
        text_free(&environment);
    }
    for (int i = 0; i < PLAYERS; i++) REQUIRE(clients[i].game, "%s has no game", clients[i].name);
}

static double megabytes_of(const pid_t *processes, int count, const char *file, const char *label) {
    double kilobytes = 0;
    for (int i = 0; i < count; i++)
        kilobytes += (double)proc_number(&(Player){.pid = processes[i]}, file, label);
    return kilobytes * 1024 / 1e6;
}

/* Their share of the memory that they map, and their page tables. */
static double whole_megabytes(const pid_t *processes, int count) {
    return megabytes_of(processes, count, "smaps_rollup", "\nPss:") +
           megabytes_of(processes, count, "status", "\nVmPTE:");
}

static double processor_seconds(const pid_t *processes, int count) {
    double ticks = 0;
    for (int i = 0; i < count; i++) {
        char path[64];
        Text text = get_file(PRINT(path, "/proc/%d/stat", (int)processes[i]));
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

/* Twice a second is enough to keep their terminals from filling up. */
static void read_from_idle(void) {
    static double next;
    struct pollfd watched[CROWD - PLAYERS];
    if (seconds_now() < next) return;
    next = seconds_now() + 0.5;
    for (int i = 0; i < idle_count; i++)
        watched[i] = (struct pollfd){idle[i]->master_fd, POLLIN, 0};
    poll(watched, (nfds_t)idle_count, 0);
    for (int i = 0; i < idle_count; i++)
        if (watched[i].revents & POLLIN) read_output(idle[i], 0);
}

static void read_from_all(int ms, bool reading) {
    struct pollfd watched[PLAYERS];
    read_from_idle();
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
    for (int i = 0; i < PLAYERS; i++) {
        if (players[i]) quit(players[i]);
        players[i] = NULL;
    }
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

static void start_races(void) {
    for (int i = 0; i < PLAYERS; i++) press(players[i], "\r");
    await_all("Steps 0");
}

static void print_rival_delays(void) {
    figure_at_least("rivals' moves that were seen",
                    100.0 * (double)rival_count / PLAYERS / (RACE_SIZE - 1) / KEYS, 100, "%");
    figure_at_most("a rival's move shows, 95th percentile",
                   percentile_95(rival_delays, rival_count), 100, "ms");
    figure_at_most("the same, median", median(rival_delays, rival_count), 100, "ms");
}

static void measure_races(const Player *server, const char *folder, int port, const char *route) {
    connect_all(folder, port);
    find_games(server);
    printf("%d players in races of %d, over ssh, at %d keys a second and 80x24\n", PLAYERS,
           RACE_SIZE, KEYS_A_SECOND);
    read_until(seconds_now() + 1);
    size_t bytes = bytes_received();
    double work = processor_seconds(games, PLAYERS);
    read_until(seconds_now() + 5);
    figure_at_most("sent in 5 s by the lobbies that wait", (double)(bytes_received() - bytes), 0,
                   "bytes");
    figure_at_most("processor for those lobbies", (processor_seconds(games, PLAYERS) - work) / 5,
                   0.3, "cores");
    start_races();
    bytes = bytes_received();
    work = processor_seconds(games, PLAYERS);
    const double carried = ssh_bytes_read(), ssh_work = processor_seconds(connections, PLAYERS);
    walk_back_and_forth(route);
    figure_at_most("processor for the games", (processor_seconds(games, PLAYERS) - work) / SECONDS,
                   1, "cores");
    figure_at_most("processor for their connections",
                   (processor_seconds(connections, PLAYERS) - ssh_work) / SECONDS, 0.5, "cores");
    figure_at_most("sent to each player", (double)(bytes_received() - bytes) / PLAYERS / SECONDS,
                   2500, "bytes/s");
    figure_at_most("the same, in the packets of ssh",
                   (ssh_bytes_read() - carried) / PLAYERS / SECONDS, 2500, "bytes/s");
    print_rival_delays();
    figure_at_most("one's own move shows, 95th percentile", percentile_95(own_delays, own_count),
                   50, "ms");
    figure_at_most("memory of each game",
                   megabytes_of(games, PLAYERS, "smaps_rollup", "\nPss:") / PLAYERS, 3, "MB");
    kill_and_finish(route, folder);
}

static void connect_idle(const char *folder, int port) {
    for (; idle_count < CROWD - PLAYERS; idle_count++) {
        char name[NAME_SIZE], text[PATH_SIZE];
        make_key(path_in(folder, PRINT(name, "idle%d", idle_count)));
        Player *player = idle[idle_count] =
            server_visit(folder, port, PRINT(text, "-t -i %s", path_in(folder, name)), "");
        await(player, "Pick a name");
        press(player, PRINT(text, "%s\r", name));
        await(player, "q quit");
        /* A crowd like this has gathered over more than the hour in which new players are counted.
         */
        if (idle_count % 100 == 99) sql_run(path_in(folder, "mazeplay.db"), "DELETE FROM arrivals");
        read_from_idle();
    }
}

static void measure_crowd(const Player *server, const char *folder, int port, const char *route) {
    connect_idle(folder, port);
    connect_all(folder, port);
    find_games(server);
    printf("%d players over ssh, of whom %d race as above and the rest are at the title\n", CROWD,
           PLAYERS);
    start_races();
    const double work = processor_seconds(games, CROWD) + processor_seconds(connections, CROWD);
    walk_back_and_forth(route);
    figure_at_most(
        "processor for the server's side",
        (processor_seconds(games, CROWD) + processor_seconds(connections, CROWD) - work) / SECONDS,
        2, "cores");
    print_rival_delays();
    figure_at_most("memory of the server's side, with page tables",
                   whole_megabytes(&server->pid, 1) + whole_megabytes(connections, CROWD) +
                       whole_megabytes(games, CROWD),
                   3000, "MB");
    figure_at_most("of that, each connection", whole_megabytes(connections, CROWD) / CROWD, 1,
                   "MB");
}

static void measure_silence(const Player *server, const char *folder, int port, const char *route) {
    int sockets[SILENT];
    (void)route;
    for (int i = 0; i < SILENT; i++) sockets[i] = server_connect(port);
    poll(NULL, 0, 1000);
    const int count = MIN(children_of(server->pid, connections, CROWD), CROWD);
    printf("%d connections that say nothing\n", SILENT);
    figure_at_most("memory of the server's side, with page tables",
                   whole_megabytes(&server->pid, 1) + whole_megabytes(connections, count), 20,
                   "MB");
    const double began = seconds_now();
    assert_exits_with(server_visit(folder, port, "", "scores"), 0, "No scores");
    figure_at_most("a whole visit from the same address", seconds_now() - began, 1, "s");
    for (int i = 0; i < SILENT; i++) close(sockets[i]);
}

/* Runs a measurement on a new server, and stops that with any players who are left. */
static void with_server(void (*run)(const Player *, const char *, int, const char *)) {
    char route[512];
    int port;
    const char *folder = scratch_folder();
    Player *server = server_start(folder, "", "", &port);
    if (!server) return;
    memset(clients, 0, sizeof clients);
    rival_count = own_count = 0;
    run(server, folder, port, PRINT(route, "%s", route_of(CODE)));
    const double began = seconds_now();
    server_stop(server);
    if (idle_count) figure_at_most("stopping the server", seconds_now() - began, 10, "s");
    while (idle_count) player_free(idle[--idle_count]);
    for (int i = 0; i < PLAYERS; i++) {
        if (players[i]) player_free(players[i]);
        players[i] = NULL;
    }
}

int main(int argc, char **argv) {
    const char *only = argc > 1 ? argv[1] : NULL;
    struct rlimit files;
    /* Each player takes two descriptors here. */
    REQUIRE(getrlimit(RLIMIT_NOFILE, &files) == 0, "no limit on files");
    files.rlim_cur = MAX(files.rlim_cur, (rlim_t)3 * CROWD);
    REQUIRE(setrlimit(RLIMIT_NOFILE, &files) == 0, "this needs ulimit -n %d", 3 * CROWD);
    if (!only) measure_costly_races();
    if (!only || strcmp(only, "races") == 0) with_server(measure_races);
    if (!only || strcmp(only, "crowd") == 0) with_server(measure_crowd);
    if (!only || strcmp(only, "silence") == 0) with_server(measure_silence);
    return figures_status();
}
