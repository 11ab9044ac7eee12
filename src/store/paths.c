#include <mazeplay/store/files.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool path_under(char path[PATH_SIZE], const char *variable, const char *default_folder,
                       const char *name, Error *error) {
    const char *folder = getenv(variable), *home = getenv("HOME");
    /* The XDG specification calls a relative path invalid. */
    if (folder && *folder == '/') print_to(path, PATH_SIZE, "%s/mazeplay/%s", folder, name);
    else if (home && *home)
        print_to(path, PATH_SIZE, "%s/%s/mazeplay/%s", home, default_folder, name);
    else return fail(error, "HOME is not set, and %s is not an absolute path", variable);
    return strlen(path) + 1 < PATH_SIZE ||
           fail(error, "the path in HOME or %s is too long", variable);
}

bool config_path(char path[PATH_SIZE], Error *error) {
    return path_under(path, "XDG_CONFIG_HOME", ".config", "config.ini", error);
}

bool data_path(char path[PATH_SIZE], const char *name, Error *error) {
    return path_under(path, "XDG_DATA_HOME", ".local/share", name, error);
}

bool make_folders_for(const char *path, Error *error) {
    for (const char *slash = path; *slash && (slash = strchr(slash + 1, '/'));) {
        char folder[PATH_SIZE];
        struct stat status;
        if (stat(PRINT(folder, "%.*s", (int)(slash - path), path), &status) == 0 &&
            S_ISDIR(status.st_mode))
            continue;
        if (mkdir(folder, 0700) != 0 && errno != EEXIST)
            return fail(error, "%s: %s", strerror(errno), folder);
    }
    return true;
}

bool absolute_path(char path[PATH_SIZE], const char *name, Error *error) {
    char folder[PATH_SIZE] = "";
    if (*name != '/' && !getcwd(folder, sizeof folder))
        return fail(error, "%.200s: %s", name, strerror(errno));
    return strlen(print_to(path, PATH_SIZE, "%s%s%s", folder, *folder ? "/" : "", name)) + 1 <
               PATH_SIZE ||
           fail(error, "%.200s: the path is too long", name);
}

bool expand_path(char path[PATH_SIZE], const char *typed, Error *error) {
    const char *home = getenv("HOME");
    char name[PATH_SIZE + 1];
    if (*typed != '~' || !strchr(typed, '/')) return absolute_path(path, typed, error);
    if (typed[1] != '/') return fail(error, "only ~/ is understood; give the whole path");
    return ((home && *home) || fail(error, "HOME is not set; give the whole path")) &&
           absolute_path(path, PRINT(name, "%s%s", home, typed + 1), error);
}

const char *file_name_of(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool path_exists(const char *path) {
    return access(path, F_OK) == 0;
}
