#include "commands.h"

#include <mazeplay/store/hosted.h>

enum { DEFAULT_PORT = 2222 };

bool read_server_options(const Args *args, ServerConfig *config, Error *error) {
    const char *address = args->values[OPT_LISTEN];
    *config = (ServerConfig){.folder = args->values[OPT_DATA],
                             .idle_seconds = HOSTED_DEFAULT_IDLE_SECONDS,
                             .quota_mb = HOSTED_DEFAULT_QUOTA_MB,
                             .program = args->program,
                             .keys = args->values[OPT_KEYS],
                             .address = address ? address : "127.0.0.1",
                             .port = DEFAULT_PORT,
                             .log_addresses = args->values[OPT_LOG_ADDRESSES] != NULL};
    return args_number(args, OPT_PORT, 1, UINT16_MAX, &config->port, error) &&
           args_number(args, OPT_IDLE, 0, INT32_MAX, &config->idle_seconds, error) &&
           args_number(args, OPT_QUOTA, 1, INT32_MAX, &config->quota_mb, error);
}

bool find_server_folder(const Args *args, char folder[PATH_SIZE], Error *error) {
    const char *given = args->values[OPT_DATA];
    return given ? absolute_path(folder, given, error) : data_path(folder, "server", error);
}

ExitStatus run_serve(const Args *args, Error *error) {
    char folder[PATH_SIZE];
    ServerConfig config;
    if (!read_server_options(args, &config, error) || !find_server_folder(args, folder, error))
        return EXIT_ERROR;
    config.folder = folder;
    if (!server_run(&config, error)) return EXIT_ERROR;
    print_message("the server has stopped");
    return EXIT_OK;
}
