/* Prints every command with each of its default keys, and every setting, for the manual's test. */
#include <mazeplay/store/settings.h>

#include <stdio.h>

int main(void) {
    for (size_t command = 0; command < COMMAND_COUNT; command++)
        for (size_t i = 0; i < KEYS_PER_COMMAND && COMMANDS[command].keys[i]; i++)
            printf("%s %s\n", COMMANDS[command].name, name_of_key(COMMANDS[command].keys[i]).text);
    for (size_t setting = 0; setting < SETTING_COUNT; setting++) puts(SETTINGS[setting].name);
    return fflush(stdout) != 0;
}
