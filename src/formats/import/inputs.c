#include <mazeplay/formats/import/inputs.h>

#include <stdlib.h>

typedef struct {
    dev_t device;
    ino_t inode;
} FileId;

typedef struct {
    bool recording;
    FileId *files;
    size_t count, capacity;
} Inputs;

/* Thread-local, because the thread that saves also reads files, and those are not the command's
 * input. */
static _Thread_local Inputs inputs;

void inputs_begin(void) {
    inputs.recording = true;
}

void inputs_end(void) {
    free(inputs.files);
    inputs = (Inputs){0};
}

bool remember_input(const struct stat *file, Error *error) {
    if (!inputs.recording || !S_ISREG(file->st_mode)) return true;
    FileId *files = reserve(inputs.files, &inputs.capacity, inputs.count + 1, sizeof *files, error);
    if (!files) return false;
    inputs.files = files;
    files[inputs.count++] = (FileId){file->st_dev, file->st_ino};
    return true;
}

bool inputs_include(const char *path) {
    struct stat file;
    if (stat(path, &file) != 0) return false;
    for (size_t i = 0; i < inputs.count; i++)
        if (inputs.files[i].device == file.st_dev && inputs.files[i].inode == file.st_ino)
            return true;
    return false;
}
