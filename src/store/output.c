/* Writes a file under a temporary name and renames it into place. */
#include <mazeplay/store/files.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool write_failed(const Output *output, int cause, Error *error) {
    return fail(error, "cannot write %s: %s", output->name, strerror(cause));
}

static bool open_temporary(Output *output, const char *path, const struct stat *old, mode_t allowed,
                           Error *error) {
    if (old && access(path, W_OK) != 0) return write_failed(output, errno, error);
    /* If the path is a symbolic link, its target is replaced. */
    output->target = old ? realpath(path, NULL) : strdup(path);
    if (!output->target) return write_failed(output, errno, error);
    Text name = {0};
    text_addf(&name, "%.*s.mazeplay-XXXXXX", (int)(file_name_of(output->target) - output->target),
              output->target);
    const int file = name.failed ? -1 : mkstemp(name.bytes);
    const mode_t mask = umask(0);
    umask(mask);
    if (file >= 0 && fchmod(file, (old ? old->st_mode : 0666 & ~mask) & allowed) == 0 &&
        (output->stream = fdopen(file, "w"))) {
        output->temporary = name.bytes;
        return true;
    }
    write_failed(output, errno, error);
    if (file >= 0) {
        close(file);
        unlink(name.bytes);
    }
    text_free(&name);
    free(output->target);
    return false;
}

/* A name such as /dev/stdout can lead to a regular file that the shell has opened for us. */
static bool is_standard_output(const char *path, const struct stat *file) {
    struct stat out;
    return has_prefix(path, "/dev/") && fstat(STDOUT_FILENO, &out) == 0 &&
           out.st_dev == file->st_dev && out.st_ino == file->st_ino;
}

/* `allowed` masks the permissions of a regular file. */
static bool open_stream(Output *output, const char *path, mode_t allowed, Error *error) {
    *output = (Output){.stream = stdout, .name = "the output"};
    if (!path || strcmp(path, "-") == 0) return true;
    struct stat old, link;
    const bool exists = stat(path, &old) == 0;
    output->name = path;
    if (exists && is_standard_output(path, &old)) return true;
    if (exists ? S_ISREG(old.st_mode) : lstat(path, &link) != 0)
        return open_temporary(output, path, exists ? &old : NULL, allowed, error);
    return (output->stream = fopen(path, "w")) || write_failed(output, errno, error);
}

bool output_open(Output *output, const char *path, Error *error) {
    if (!open_stream(output, path, 0777, error)) return false;
    output->terminal = isatty(fileno(output->stream));
    return true;
}

bool output_open_private(Output *output, const char *path, Error *error) {
    return open_stream(output, path, 0700, error);
}

bool output_finish(Output *output, bool keep, Error *error) {
    FILE *stream = output->stream;
    output->stream = NULL;
    /* If an earlier write failed and nothing is left to flush, errno still holds its cause. */
    int cause = fflush(stream) != 0 || ferror(stream) ? (errno ? errno : EIO) : 0;
    if (!cause && keep && output->temporary && fsync(fileno(stream)) != 0) cause = errno;
    if (stream != stdout && fclose(stream) != 0 && !cause) cause = errno;
    /* A closed pipe is not an error: its reader has had enough. */
    return keep && (!cause || cause == EPIPE || write_failed(output, cause, error));
}

bool output_install(Output *output, Error *error) {
    if (output->temporary && rename(output->temporary, output->target) != 0)
        return write_failed(output, errno, error);
    free(output->temporary);
    output->temporary = NULL;
    return true;
}

void output_discard(Output *output) {
    if (output->temporary) unlink(output->temporary);
    free(output->temporary);
    free(output->target);
    output->temporary = output->target = NULL;
}

bool output_close(Output *output, bool keep, Error *error) {
    const bool ok = output_finish(output, keep, error) && output_install(output, error);
    output_discard(output);
    return ok;
}

bool write_file(const char *path, const Text *content, Error *error) {
    Output output;
    if (!text_ok(content, error) || !make_folders_for(path, error) ||
        !output_open(&output, path, error))
        return false;
    fwrite(text_string(content), 1, content->length, output.stream);
    return output_close(&output, true, error);
}
