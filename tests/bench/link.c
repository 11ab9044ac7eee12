/* Real ssh and `mazeplay serve` on loopback, through a proxy that acts as a modem: 300 ms each way
 * and 56 kbit/s. Run with a port, this program is that proxy, as ssh's ProxyCommand. */
#include "figures.h"
#include "screen_checks.h"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

enum {
    BYTES_PER_SECOND = 7000,
    PACKET_BYTES = 512,
    QUEUE_SIZE = 1024,
    BURSTS = 8,
    BURST_KEYS = 40,
    KEY_REPEAT_MS = 33
};
static const double DELAY_SECONDS = 0.3;

/* One direction of the modem: the packets on their way, each with the time at which it arrives. */
typedef struct {
    int from, to;
    struct {
        double due;
        size_t length;
        char bytes[PACKET_BYTES];
    } packets[QUEUE_SIZE];
    size_t head, tail;
    double free_at;
} Channel;

/* False once either end has closed. */
static bool forward(Channel *channel, bool readable) {
    if (readable) {
        const ssize_t got =
            read(channel->from, channel->packets[channel->tail % QUEUE_SIZE].bytes, PACKET_BYTES);
        if (got <= 0) return false;
        channel->free_at = MAX(channel->free_at, seconds_now()) + (double)got / BYTES_PER_SECOND;
        channel->packets[channel->tail % QUEUE_SIZE].length = (size_t)got;
        channel->packets[channel->tail++ % QUEUE_SIZE].due = channel->free_at + DELAY_SECONDS;
    }
    for (; channel->head < channel->tail &&
           channel->packets[channel->head % QUEUE_SIZE].due <= seconds_now();
         channel->head++)
        if (write(channel->to, channel->packets[channel->head % QUEUE_SIZE].bytes,
                  channel->packets[channel->head % QUEUE_SIZE].length) < 0)
            return false;
    return true;
}

static int act_as_modem(const char *port_text) {
    static Channel channels[2];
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
    channels[0].to = channels[1].from = server;
    channels[1].to = STDOUT_FILENO;
    for (bool open = true; open;) {
        struct pollfd watched[2];
        for (int i = 0; i < 2; i++)
            watched[i] = (struct pollfd){
                channels[i].tail - channels[i].head < QUEUE_SIZE ? channels[i].from : -1, POLLIN,
                0};
        open = poll(watched, 2, 2) >= 0 && forward(&channels[0], watched[0].revents) &&
               forward(&channels[1], watched[1].revents);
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

static void wait_key_repeat(Player *player) {
    for (const double until = seconds_now() + KEY_REPEAT_MS / 1000.0; seconds_now() < until;)
        read_output(player, 1);
}

/* Returns the longest time that the picture took to settle. It may follow the status row after a
 * gap, for as long as the game takes the link to be busy. */
static double walk_inside(Player *player, const char *route, int steps) {
    char text[BURST_KEYS + 1];
    double worst = 0;
    press(player, "v");
    for (int burst = 0; burst < BURSTS; burst++, route += BURST_KEYS) {
        for (const char *key =
                 first_person_keys(facing_shown(player), PRINT(text, "%.*s", BURST_KEYS, route));
             *key; key++) {
            wait_key_repeat(player);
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
            wait_key_repeat(player);
            walk(player, (char[]){*route++, '\0'});
        }
        const double time = settling_time(player, PRINT(text, "Steps %d ", burst * BURST_KEYS));
        worst = MAX(worst, time);
    }
    figure_at_most("40 steps at 30 a second, the worst of 8", worst, 1, "s");
    figure_at_most("the same from inside, with the turns",
                   walk_inside(player, route, BURSTS * BURST_KEYS), 1.5, "s");
    press(player, "p");
    choose(player, "Title menu");
    choose(player, "Workshop");
    choose(player, "Algorithms");
    choose(player, "Start");
    await(player, "space pause");
    for (const double until = seconds_now() + 5; seconds_now() < until;) read_output(player, 10);
    press(player, " ");
    figure_at_most("pausing an animation", settling_time(player, "paused"), 1, "s");
    player_free(player);
    server_stop(server);
    return figures_status();
}
