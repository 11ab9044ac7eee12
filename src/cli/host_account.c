/* The hosted commands `rename`, `link`, `keys`, `unlink` and `export`. */
#include "host.h"

#include <mazeplay/store/transfer.h>

bool host_rename(Host *host, FILE *out, Error *error) {
    if (!account_take_name(&host->visitor, host->args.command.text.bytes, error)) return false;
    fprintf(out, "%s\n", host->visitor.notice.text);
    return true;
}

bool host_link(Host *host, FILE *out, Error *error) {
    const char *typed = host->args.command.text.bytes;
    LinkCode code;
    if (typed ? !account_take_code(&host->visitor, typed, error)
              : !account_make_code(&host->visitor, &code, error))
        return false;
    if (typed) fprintf(out, "%s\n", host->visitor.notice.text);
    else fprintf(out, "%s\n%s\n", CODE_ADVICE, code.text);
    return true;
}

bool host_keys(Host *host, FILE *out, Error *error) {
    KeyList list;
    if (!account_keys(&host->visitor, &list, error)) return false;
    for (int i = 0; i < list.count; i++)
        fprintf(out, "%d. %s\n", i + 1, key_text(&list.keys[i]).text);
    return true;
}

bool host_unlink(Host *host, FILE *out, Error *error) {
    KeyList list;
    int number;
    if (!account_keys(&host->visitor, &list, error) ||
        !parse_int("the key's number", host->args.command.text.bytes, 1, list.count, &number,
                   error) ||
        !account_remove_key(&host->visitor, &list.keys[number - 1], error))
        return false;
    fprintf(out, "%s\n", host->visitor.notice.text);
    return true;
}

bool host_export(Host *host, FILE *out, Error *error) {
    if (!*host->visitor.name)
        return fail(error,
                    "a guest has nothing to export; connect with the SSH key of your player");
    return store_export(host->visitor.store, out, error);
}
