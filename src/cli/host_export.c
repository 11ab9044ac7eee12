#include "host.h"

#include <mazeplay/store/transfer.h>

bool host_export(Host *host, FILE *out, Error *error) {
    if (!*host->visitor.name)
        return fail(error,
                    "a guest has nothing to export; connect with the SSH key of your player");
    return store_export(host->visitor.store, out, error);
}
