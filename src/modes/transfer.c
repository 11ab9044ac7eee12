#include <mazeplay/base/record.h>
#include <mazeplay/modes/transfer.h>

#include <stdlib.h>
#include <string.h>

/* SSH does not tell a server by which name it was called, so this gives the address and the port
 * that the connection came to. `serve` takes any user name, and sets none. */
Sentence connect_command(bool with_terminal) {
    const char *connection = getenv("SSH_CONNECTION"), *user = getenv("USER");
    char words[200];
    RecordReader fields = {.rest = PRINT(words, "%s", connection ? connection : "")};
    record_word(&fields);
    record_word(&fields);
    const char *address = record_word(&fields), *port = record_word(&fields);
    Sentence command;
    PRINT(command.text, "ssh %s", with_terminal ? "-t " : "");
    if (*port && strcmp(port, "22") != 0) PRINT_MORE(command.text, "-p %s ", port);
    if (user) PRINT_MORE(command.text, "%s@", user);
    PRINT_MORE(command.text, "%s", *address ? address : "SERVER");
    return command;
}

void transfer_describe(const PlayerContext *player, const char *mark, Text *text) {
    if (player->guest) {
        text_add(text, "Nothing is kept for a guest. Once you play here with an SSH key and a "
                       "name, you can take your progress home.\n");
        return;
    }
    text_addf(text, "Leave the game, and run these two commands on your own computer:\n\n%s", mark);
    text_add(text, connect_command(false).text);
    text_addf(text,
              " export > club.txt\n%smazeplay import club.txt\n\n"
              "If you connect with another address or other options, use those.\n\n"
              "This adds your scores, games, boards and settings to what you have there. Nothing "
              "is lost, here or there, and you can do it again at any time.\n",
              mark);
}
