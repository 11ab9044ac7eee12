/* Real ssh and sshd on loopback, through a proxy that acts as a modem: 300 ms each way and
 * 56 kbit/s. Run with a port, this program is that proxy, as ssh's ProxyCommand. */
#include "figures.h"
#include "screen_checks.h"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

enum {
    BYTES_PER_SECOND = 7000,
    PACKET = 512,
    QUEUE = 1024,
    BURSTS = 8,
    BURST_KEYS = 40,
    KEY_REPEAT_MS = 33
};
static const double DELAY = 0.3;

typedef struct {
    int from, to;
    struct {
        double due;
        size_t length;
        char bytes[PACKET];
    } packets[QUEUE];
    size_t head, tail;
    double free_at;
} Lane;

/* False once either end has closed. */
static bool carry(Lane *lane, bool readable) {
    if (readable) {
        const ssize_t got = read(lane->from, lane->packets[lane->tail % QUEUE].bytes, PACKET);
        if (got <= 0) return false;
        lane->free_at = MAX(lane->free_at, seconds_now()) + (double)got / BYTES_PER_SECOND;
        lane->packets[lane->tail % QUEUE].length = (size_t)got;
        lane->packets[lane->tail++ % QUEUE].due = lane->free_at + DELAY;
    }
    for (; lane->head < lane->tail && lane->packets[lane->head % QUEUE].due <= seconds_now();
         lane->head++)
        if (write(lane->to, lane->packets[lane->head % QUEUE].bytes,
                  lane->packets[lane->head % QUEUE].length) < 0)
            return false;
    return true;
}

static int act_as_modem(const char *port_text) {
    static Lane lanes[2];
    int port;
    MUST(parse_int("port", port_text, 1, 65535, &port, &error));
    const struct sockaddr_in address = {.sin_family = AF_INET,
                                        .sin_port = htons((uint16_t)port),
                                        .sin_addr = {htonl(INADDR_LOOPBACK)}};
    const int server = socket(AF_INET, SOCK_STREAM, 0);
    REQUIRE(server >= 0 &&
                connect(server, (const struct sockaddr *)&address, sizeof address) == 0 &&
                setsockopt(server, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int)) == 0,
            "cannot reach the server");
    lanes[0].to = lanes[1].from = server;
    lanes[1].to = STDOUT_FILENO;
    for (bool open = true; open;) {
        struct pollfd watched[2];
        for (int i = 0; i < 2; i++)
            watched[i] = (struct pollfd){lanes[i].tail - lanes[i].head < QUEUE ? lanes[i].from : -1,
                                         POLLIN, 0};
        open = poll(watched, 2, 2) >= 0 && carry(&lanes[0], watched[0].revents) &&
               carry(&lanes[1], watched[1].revents);
    }
    return 0;
}

/* Seconds from now until the status shows `text` and the rest of that frame has come. */
static double settling_time(Player *player, const char *text) {
    const double pressed = seconds_now();
    await(player, text);
    double last = seconds_now();
    while (read_output(player, 120)) last = seconds_now();
    return last - pressed;
}

static void hold_key(Player *player) {
    for (const double until = seconds_now() + KEY_REPEAT_MS / 1000.0; seconds_now() < until;)
        read_output(player, 1);
}

/* The picture may follow the status after a gap, for as long as the line is taken to be busy. */
static double walk_inside(Player *player, const char *route, int steps) {
    char text[BURST_KEYS + 1];
    double worst = 0;
    press(player, "v");
    for (int burst = 0; burst < BURSTS; burst++, route += BURST_KEYS) {
        for (const char *key =
                 first_person_keys(facing_shown(player), PRINT(text, "%.*s", BURST_KEYS, route));
             *key; key++) {
            hold_key(player);
            press(player, (char[]){*key, '\0'});
        }
        const double pressed = seconds_now();
        await(player, PRINT(text, "Steps %d ", steps += BURST_KEYS));
        double changed = seconds_now();
        for (uint64_t shown = picture_hash(player); seconds_now() < changed + 1.5;) {
            if (!read_output(player, 10) || picture_hash(player) == shown) continue;
            shown = picture_hash(player);
            changed = seconds_now();
        }
        worst = MAX(worst, changed - pressed);
    }
    return worst;
}

int main(int argc, char **argv) {
    if (argc > 1) return act_as_modem(argv[1]);
    char options[PATH_SIZE], text[64];
    int port;
    const char *folder = scratch_folder();
    Player *server = server_start(folder, "", "", &port);
    if (!server) return 0;
    puts("Over ssh at 56 kbit/s with 300 ms each way: the screen settles after the last key");
    Player *player =
        server_visit(folder, port, PRINT(options, "-t -o 'ProxyCommand %s %%p'", argv[0]),
                     "play backtracker:100x100:1");
    await(player, "Pick a name");
    press(player, "modem\r");
    await(player, "tab hint");
    const char *route = route_of("backtracker:100x100:1");
    double worst = 0;
    for (int burst = 1; burst <= BURSTS; burst++) {
        for (int key = 0; key < BURST_KEYS; key++) {
            hold_key(player);
            walk(player, (char[]){*route++, '\0'});
        }
        const double time = settling_time(player, PRINT(text, "Steps %d ", burst * BURST_KEYS));
        worst = MAX(worst, time);
    }
    figure_at_most("40 steps at 30 a second, the worst of 8", worst, 1, "s");
    figure_at_most("the same from inside, with the turns",
                   walk_inside(player, route, BURSTS * BURST_KEYS), 1.5, "s");
    press(player, "p\033[A\033[A\r");
    await(player, "Free play");
    press(player, "\033[F\033[A\033[A\r\r\r");
    await(player, "space pause");
    for (const double until = seconds_now() + 5; seconds_now() < until;) read_output(player, 10);
    press(player, " ");
    figure_at_most("pausing an animation", settling_time(player, "paused"), 1, "s");
    player_free(player);
    server_stop(server);
    return figures_status();
}
