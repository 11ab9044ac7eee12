#include <mazeplay/base/record.h>
#include <mazeplay/modes/transfer.h>

#include <stdlib.h>
#include <string.h>

/* SSH does not tell a server by which name it was called, so this gives the address and the port
 * that the connection came to. `serve` takes any user name, and sets none. */
static void add_ssh_command(Text *text) {
    const char *connection = getenv("SSH_CONNECTION"), *user = getenv("USER");
    char words[200];
    RecordReader fields = {.rest = PRINT(words, "%s", connection ? connection : "")};
    record_word(&fields);
    record_word(&fields);
    const char *address = record_word(&fields), *port = record_word(&fields);
    text_add(text, "ssh ");
    if (*port && strcmp(port, "22") != 0) text_addf(text, "-p %s ", port);
    if (user) text_addf(text, "%s@", user);
    text_add(text, *address ? address : "SERVER");
}

void transfer_describe(const PlayerContext *player, const char *mark, Text *text) {
    if (player->guest) {
        text_add(text, "Nothing is kept for a guest. Once you play here with an SSH key and a "
                       "name, you can take your progress home.\n");
        return;
    }
    text_addf(text, "Leave the game, and run these two commands on your own computer:\n\n%s", mark);
    add_ssh_command(text);
    text_addf(text,
              " export > club.txt\n%smazeplay import club.txt\n\n"
              "If you connect with another address or other options, use those.\n\n"
              "This adds your scores, games, boards and settings to what you have there. Nothing "
              "is lost, here or there, and you can do it again at any time.\n",
              mark);
}
