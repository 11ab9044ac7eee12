/* Plays on every terminal in the installed terminfo database. No emulator knows them all, so the
 * moves are read back from the saved game. */
#include "player.h"
#include "stored.h"

#include <curses.h>
#include <glob.h>
#include <sys/stat.h>
#include <unistd.h>

/* These are declared here because term.h defines "columns" as a macro. */
extern struct term *cur_term;
int setupterm(const char *name, int file, int *found);
int del_curterm(struct term *terminal);

/* A sanitizer makes each start slow, and there are nearly two thousand entries. */
enum { SAMPLE_ONE_IN = SANITIZED ? 12 : 1 };

typedef struct {
    bool can_draw;
    char keys[FLAT_DIRECTIONS][32]; /* a zero byte is 0x80 */
} Entry;

static Entry read_entry(const char *name) {
    static const char *const arrows[] = {"kcuu1", "kcuf1", "kcud1", "kcub1"};
    Entry entry = {.keys = {"w", "d", "s", "a"}};
    int found;
    /* A generic entry describes no real terminal, so the game treats it as unknown and draws. */
    if (setupterm(name, 1, &found) != OK) entry.can_draw = found != 1;
    else {
        entry.can_draw = tigetstr("cup");
        for (int direction = 0; direction < FLAT_DIRECTIONS; direction++) {
            const char *key = tigetstr(arrows[direction]);
            /* One entry has the same string for up and down. */
            if (key && (!direction || strcmp(key, entry.keys[NORTH]) != 0))
                PRINT(entry.keys[direction], "%s", key);
        }
    }
    del_curterm(cur_term);
    return entry.can_draw ? entry : (Entry){.keys = {"n", "e", "s", "w"}};
}

static void await_single_keys(Player *player, const char *name, tcflag_t must_be_off) {
    struct termios modes;
    for (const int64_t limit = monotonic_ms() + 30000;; read_output(player, 1)) {
        assert_int_equal(tcgetattr(player->master_fd, &modes), 0);
        if (!(modes.c_lflag & must_be_off)) return;
        REQUIRE(monotonic_ms() < limit, "%s never started: %s", name,
                text_string(&player->received));
    }
}

static void play_on(const char *name, const char *home) {
    const Entry entry = read_entry(name);
    Player *player = player_start(((Setup){.home = home, .term = name, .kind = CURSOR_REPORTER}),
                                  "play \"$HOME/room\"");
    char keys[200];
    const size_t length = strlen(PRINT(keys, "%s%s%s%sq", entry.keys[EAST], entry.keys[SOUTH],
                                       entry.keys[WEST], entry.keys[NORTH]));
    for (size_t i = 0; i < length; i++) keys[i] = (char)(keys[i] == (char)0x80 ? 0 : keys[i]);
    await_single_keys(player, name, entry.can_draw ? ICANON | ISIG : ICANON);
    assert_int_equal(write(player->master_fd, keys, length), length);
    const int status = await_exit(player);
    const char *shown = text_string(&player->received), *path = path_in(home, OWN_DATABASE);
    REQUIRE(status == 0 &&
                sql_number(path, "SELECT steps = 4 AND run GLOB '*moves*E*S*W*N*' FROM games") == 1,
            "the keys do not move on %s; status %d", name, status);
    sql_run(path, "DELETE FROM games");
    REQUIRE(entry.can_draw || (strstr(shown, "Exits:") && !strchr(shown, '\033')),
            "%s does not get words", name);
    player_free(player);
}

TEST(every_terminal_plays_by_its_own_arrows_or_in_words) {
    const char *home = scratch_folder();
    glob_t files;
    size_t tried = 0;
    put_file(path_in(home, "room"), "+-+-+-+\n|S    |\n+ + + +\n|    G|\n+-+-+-+\n");
    assert_int_equal(glob("{/lib,/usr/share}/terminfo/*/*", GLOB_BRACE, NULL, &files), 0);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        struct stat status;
        if (lstat(files.gl_pathv[i], &status) == 0 && S_ISREG(status.st_mode) &&
            tried++ % SAMPLE_ONE_IN == 0)
            play_on(strrchr(files.gl_pathv[i], '/') + 1, home);
    }
    globfree(&files);
    assert_true(tried > 10);
    if (tried < 1000) fputs("Skipped: most terminals; install ncurses-term for them.\n", stderr);
}

RUN_TESTS(CASE(every_terminal_plays_by_its_own_arrows_or_in_words))
