#include "sshd.h"

#include "subprocess.h"

#include <mazeplay/formats/import.h>

#include <fcntl.h>
#include <grp.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* These go on the command line, and the configuration file is /dev/null, so that nothing else adds
 * to them. No subsystem is named, so there is no sftp. */
static const char *const SSHD_OPTIONS[] = {"AuthenticationMethods publickey",
                                           "PasswordAuthentication no",
                                           "KbdInteractiveAuthentication no",
                                           "PermitRootLogin prohibit-password",
                                           "StrictModes no",
                                           "ExposeAuthInfo yes",
                                           "DisableForwarding yes",
                                           "AllowTcpForwarding no",
                                           "AllowStreamLocalForwarding no",
                                           "AllowAgentForwarding no",
                                           "X11Forwarding no",
                                           "PermitTunnel no",
                                           "PermitUserRC no",
                                           "PermitUserEnvironment no",
                                           "PrintMotd no",
                                           "PrintLastLog no",
                                           "MaxSessions 1",
                                           "LoginGraceTime 60",
                                           "ClientAliveInterval 30",
                                           "LogLevel FATAL",
                                           "AcceptEnv LANG LC_ALL LC_CTYPE NO_COLOR"};
/* These need OpenSSH 9.2, and are dropped if sshd refuses them. */
static const char *const TIMEOUTS[] = {"UnusedConnectionTimeout 20", "ChannelTimeout session:*=1h"};

static bool add_arg(Sshd *sshd, Error *error, const char *format, ...) PRINTF_LIKE(3);
static bool add_arg(Sshd *sshd, Error *error, const char *format, ...) {
    Text text = {0};
    va_list arguments;
    if (sshd->argc == MAX_SSHD_ARGS) return fail(error, "sshd has too many options");
    va_start(arguments, format);
    text_addv(&text, format, arguments);
    va_end(arguments);
    sshd->argv[sshd->argc++] = text.bytes;
    return text_ok(&text, error);
}

static void drop_args(Sshd *sshd, size_t count) {
    for (; count; count--) {
        free(sshd->argv[--sshd->argc]);
        sshd->argv[sshd->argc] = NULL;
    }
}

void sshd_free(Sshd *sshd) {
    drop_args(sshd, sshd->argc);
}

/* A path is parsed by sshd and then by a shell, so refuse what either would treat specially. */
static bool check_path(const char *path, Error *error) {
    for (const char *c = path; *c; c++)
        if ((unsigned char)*c < ' ' || strchr("'\"\\%!", *c))
            return fail(error, "sshd cannot be given a path with a quote, \\, %% or ! in it: %s",
                        path);
    return true;
}

static bool run_keygen(const char *const *options, size_t count, Text *output, Error *error) {
    char path[PATH_SIZE];
    Sshd command = {0};
    bool ok =
        (find_program("ssh-keygen", path) ||
         fail(error, "serve needs ssh-keygen, which comes with OpenSSH; install openssh-client")) &&
        add_arg(&command, error, "%s", path);
    for (size_t i = 0; ok && i < count; i++) ok = add_arg(&command, error, "%s", options[i]);
    ok = ok && (run_program(command.argv, output) ||
                fail(error, "%.300s", output->bytes ? trim(output->bytes) : "ssh-keygen failed"));
    sshd_free(&command);
    return ok;
}

static bool prepare_host_key(Sshd *sshd, const char *key, Error *error) {
    const char *const generate_args[] = {"-q", "-t",       "ed25519", "-N", "",
                                         "-C", "mazeplay", "-f",      key},
                      *const fingerprint_args[] = {"-l", "-f", key};
    Text output = {0};
    const bool ok =
        make_folders_for(key, error) &&
        (path_exists(key) || run_keygen(generate_args, COUNT(generate_args), &output, error)) &&
        run_keygen(fingerprint_args, COUNT(fingerprint_args), &output, error);
    const char *fingerprint = strstr(text_string(&output), "SHA256:");
    if (fingerprint)
        PRINT(sshd->fingerprint, "%.*s", (int)strcspn(fingerprint, " \n"), fingerprint);
    text_free(&output);
    return ok || fail_at(error, "the host key");
}

static bool add_key_options(Sshd *sshd, const char *keys, Error *error) {
    char path[PATH_SIZE];
    if (!keys)
        return add_arg(sshd, error, "-oAuthorizedKeysFile none") &&
               add_arg(sshd, error, "-oAuthorizedKeysCommand /bin/echo %%t %%k") &&
               add_arg(sshd, error, "-oAuthorizedKeysCommandUser %s",
                       geteuid() ? sshd->user : "nobody");
    const char *const list_args[] = {"-l", "-f", path};
    Text content = {0}, output = {0};
    const bool ok =
        absolute_path(path, keys, error) && check_path(path, error) &&
        read_file(path, 1 << 20, &content, error) &&
        (!strstr(text_string(&content), "PRIVATE KEY") ||
         fail(error, "%s is a private key; list the public ones, from the .pub files", keys)) &&
        (run_keygen(list_args, COUNT(list_args), &output, error) ||
         fail(error, "%s has no public key; put one on each line, as in authorized_keys", keys));
    for (const char *at = text_string(&output); (at = strstr(at, "SHA256:")); at++)
        sshd->key_count++;
    text_free(&content);
    text_free(&output);
    return ok ? add_arg(sshd, error, "-oAuthorizedKeysFile \"%s\"", path)
              : fail_at(error, "--keys");
}

static bool find_account(Sshd *sshd, Error *error) {
    const struct passwd *account = getpwuid(geteuid());
    if (!account)
        return fail(error, "sshd needs an account, and user %ld has none", (long)geteuid());
    PRINT(sshd->user, "%s", account->pw_name);
    const char *shell = strrchr(account->pw_shell, '/');
    return !shell || (strcmp(shell, "/nologin") != 0 && strcmp(shell, "/false") != 0) ||
           fail(error,
                "sshd starts the game through the account's shell, and that of %s is %s; give "
                "it /bin/sh",
                sshd->user, account->pw_shell);
}

static bool add_force_command(Sshd *sshd, const ServerConfig *config, Error *error) {
    char game[PATH_SIZE] = "";
    if (readlink("/proc/self/exe", game, sizeof game - 1) <= 0 &&
        !find_program(config->program, game))
        return fail(error, "cannot tell where %s is installed", config->program);
    return check_path(game, error) &&
           add_arg(sshd, error, "-oSetEnv " SERVE_VARIABLE "=%ld", (long)getpid()) &&
           add_arg(sshd, error, "-oForceCommand exec '%s' host --data '%s' --idle %d --quota %d",
                   game, config->folder, config->idle_seconds, config->quota_mb);
}

static bool test_config(Sshd *sshd, Error *error) {
    Text output = {0};
    if (!add_arg(sshd, error, "-t")) return false;
    const bool ok = run_program(sshd->argv, &output) ||
                    fail(error, "sshd refuses: %.300s", output.bytes ? trim(output.bytes) : "");
    drop_args(sshd, 1);
    text_free(&output);
    return ok;
}

static bool add_timeouts(Sshd *sshd, Error *error) {
    for (size_t i = 0; i < COUNT(TIMEOUTS); i++)
        if (!add_arg(sshd, error, "-o%s", TIMEOUTS[i])) return false;
    if (test_config(sshd, error)) return true;
    drop_args(sshd, COUNT(TIMEOUTS));
    return test_config(sshd, error);
}

bool sshd_prepare(Sshd *sshd, const ServerConfig *config, Error *error) {
    char path[PATH_SIZE], key[PATH_SIZE + 16];
    const char *const argv[] = {path, "-e", "-f", "/dev/null", "-h", key};
    *sshd = (Sshd){0};
    PRINT(key, "%s/host_key", config->folder);
    if (!find_program("sshd", path))
        return fail(error,
                    "serve needs OpenSSH's sshd, and there is none. On Debian: sudo apt install "
                    "openssh-server. Its own service need not run");
    /* As root, sshd needs this folder, which its service would have made. If this fails, sshd says
     * so. */
    if (!geteuid()) mkdir("/run/sshd", 0755);
    bool ok = check_path(config->folder, error) && find_account(sshd, error);
    for (size_t i = 0; ok && i < COUNT(argv); i++) ok = add_arg(sshd, error, "%s", argv[i]);
    for (size_t i = 0; ok && i < COUNT(SSHD_OPTIONS); i++)
        ok = add_arg(sshd, error, "-o%s", SSHD_OPTIONS[i]);
    /* Without PAM, sshd refuses an account whose password is locked, as root's often is. */
    return ok && add_arg(sshd, error, "-oUsePAM %s", geteuid() ? "no" : "yes") &&
           add_arg(sshd, error, "-oAllowUsers %s", sshd->user) &&
           add_key_options(sshd, config->keys, error) && add_force_command(sshd, config, error) &&
           prepare_host_key(sshd, key, error) && add_timeouts(sshd, error) &&
           add_arg(sshd, error, "-i");
}

bool sshd_can_give_terminals(void) {
    const struct group *tty = getgrnam("tty");
    const int master = posix_openpt(O_RDWR | O_NOCTTY);
    const char *name = master >= 0 ? ptsname(master) : NULL;
    const bool can = !tty || !name || chown(name, (uid_t)-1, tty->gr_gid) == 0;
    if (master >= 0) close(master);
    return can;
}
