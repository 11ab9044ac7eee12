#include <mazeplay/library.h>
#include <mazeplay/store/names.h>

#include <string.h>
#include <unicode/uchar.h>
#include <unicode/unorm2.h>
#include <unicode/uspoof.h>
#include <unicode/ustring.h>

// clang-format off
#define ICU_FUNCTIONS(X)                                                                           \
    X(u_charType)                                                                                  \
    X(u_hasBinaryProperty)                                                                         \
    X(u_strFromUTF8)                                                                               \
    X(u_strToUpper)                                                                                \
    X(u_strToUTF8)                                                                                 \
    X(unorm2_getNFKCCasefoldInstance)                                                              \
    X(unorm2_getNFKCInstance)                                                                      \
    X(unorm2_normalize)                                                                            \
    X(uspoof_checkUTF8)                                                                            \
    X(uspoof_getSkeleton)                                                                          \
    X(uspoof_open)                                                                                 \
    X(uspoof_setChecks)                                                                            \
    X(uspoof_setRestrictionLevel)
// clang-format on

/* ICU's headers add its version to each of these names, as the library's symbols have it. */
static struct {
#define ICU_MEMBER(name) __typeof__(name) *(name);
    ICU_FUNCTIONS(ICU_MEMBER)
} icu;

/* They last until the process ends. */
static const UNormalizer2 *nfkc, *nfkc_casefold;
static USpoofChecker *checker;

enum { MAX_STACKED_MARKS = 4 };

static bool icu_load(Error *error) {
#define QUOTE(symbol) #symbol
#define ENTRY(name) {QUOTE(name), &icu.name},
    static const LibraryFunction functions[] = {ICU_FUNCTIONS(ENTRY)};
    UErrorCode status = U_ZERO_ERROR;
    if (checker) return true;
    if (!library_load(LIBRARY_FILE("icui18n", U_ICU_VERSION_SHORT), "checking a name", functions,
                      COUNT(functions), error))
        return false;
    nfkc = icu.unorm2_getNFKCInstance(&status);
    nfkc_casefold = icu.unorm2_getNFKCCasefoldInstance(&status);
    if (!(checker = icu.uspoof_open(&status)))
        return fail(error, "ICU cannot check names: error %d", (int)status);
    icu.uspoof_setRestrictionLevel(checker, USPOOF_HIGHLY_RESTRICTIVE);
    icu.uspoof_setChecks(checker,
                         USPOOF_RESTRICTION_LEVEL | USPOOF_MIXED_NUMBERS | USPOOF_INVISIBLE |
                             USPOOF_HIDDEN_OVERLAY,
                         &status);
    return true;
}

/* Like ICU's own functions, these four do nothing once `*status` holds a failure. */
static NameText decoded(const char *name, UErrorCode *status) {
    NameText text = {0};
    icu.u_strFromUTF8(text.units, NAME_UNITS, &text.length, name, -1, status);
    return text;
}

static NameText normalised(const UNormalizer2 *form, NameText text, UErrorCode *status) {
    NameText result;
    result.length =
        icu.unorm2_normalize(form, text.units, text.length, result.units, NAME_UNITS, status);
    return result;
}

static NameText upper_case(NameText text, UErrorCode *status) {
    NameText result;
    result.length = icu.u_strToUpper(result.units, NAME_UNITS, text.units, text.length, "", status);
    return result;
}

static NameText skeleton(NameText text, UErrorCode *status) {
    NameText result;
    result.length = icu.uspoof_getSkeleton(checker, 0, text.units, text.length, result.units,
                                           NAME_UNITS, status);
    return result;
}

static bool bad_length(Error *error) {
    return fail(error, "A name has 1 to %d letters, or %d wide ones.", MAX_NAME_COLUMNS,
                MAX_NAME_COLUMNS / 2);
}

static bool check_status(UErrorCode status, Error *error) {
    if (status == U_BUFFER_OVERFLOW_ERROR) return bad_length(error);
    if (status == U_INVALID_CHAR_FOUND) return fail(error, "That name is not in UTF-8.");
    return U_SUCCESS(status) || fail(error, "ICU cannot check the name: error %d", (int)status);
}

/* `previous` is 0 for the first character. */
static bool is_allowed(UChar32 character, UChar32 previous) {
    const uint32_t category = U_MASK(icu.u_charType(character));
    if (icu.u_hasBinaryProperty(character, UCHAR_DEFAULT_IGNORABLE_CODE_POINT)) return false;
    if (category & (U_GC_MN_MASK | U_GC_MC_MASK))
        return U_MASK(icu.u_charType(previous)) & (U_GC_L_MASK | U_GC_M_MASK);
    /* Small letters with no capital are phonetic signs, and many are capitals in small print. */
    if (category & U_GC_LL_MASK)
        return icu.u_hasBinaryProperty(character, UCHAR_CHANGES_WHEN_UPPERCASED);
    return character == '_' || character == '-' || character == '.' ||
           (category & (U_GC_L_MASK | U_GC_ND_MASK) && character_width((uint32_t)character));
}

static bool check_characters(const char *name, Error *error) {
    UChar32 previous = 0;
    int stacked = 0;
    for (const char *const end = name + strlen(name); name < end;) {
        const uint32_t character = utf8_next(&name, end);
        stacked = character_width(character) ? 0 : stacked + 1;
        if (!is_allowed((UChar32)character, previous))
            return fail(error, "A name has only letters, digits, and _ - .");
        if (stacked > MAX_STACKED_MARKS) return fail(error, "A letter there has too many marks.");
        previous = (UChar32)character;
    }
    return true;
}

static bool check_scripts(const char *name, Error *error) {
    UErrorCode status = U_ZERO_ERROR;
    const int32_t faults = icu.uspoof_checkUTF8(checker, name, -1, NULL, &status);
    if (!check_status(status, error)) return false;
    if (faults & (USPOOF_RESTRICTION_LEVEL | USPOOF_MIXED_NUMBERS))
        return fail(error, "That name mixes scripts, and could pass for another.");
    return !faults || fail(error, "A letter there has a mark that cannot be seen.");
}

bool name_normalise(const char *typed, char name[NAME_SIZE], Error *error) {
    UErrorCode status = U_ZERO_ERROR;
    int32_t length = 0;
    if (!icu_load(error)) return false;
    const NameText text = normalised(nfkc, decoded(typed, &status), &status);
    icu.u_strToUTF8(name, NAME_SIZE, &length, text.units, text.length, &status);
    return check_status(status, error) && ((length && length < NAME_SIZE) || bad_length(error)) &&
           check_characters(name, error) &&
           (text_width(name) <= MAX_NAME_COLUMNS || bad_length(error)) &&
           check_scripts(name, error);
}

/* A skeleton depends on case: Greek's capital nu looks like N, and its small one like v. So there
 * is one for the name in small letters, one in capitals, and one as it is written. */
bool name_forms(const char *name, NameForms *forms, Error *error) {
    UErrorCode status = U_ZERO_ERROR;
    if (!icu_load(error)) return false;
    const NameText text = decoded(name, &status);
    forms->folded = normalised(nfkc_casefold, text, &status);
    forms->skeletons[0] = skeleton(forms->folded, &status);
    forms->skeletons[1] = skeleton(upper_case(text, &status), &status);
    forms->skeletons[2] =
        skeleton(normalised(nfkc_casefold, skeleton(text, &status), &status), &status);
    return check_status(status, error);
}

static bool same_text(const NameText *a, const NameText *b) {
    return a->length == b->length &&
           memcmp(a->units, b->units, (size_t)a->length * sizeof *a->units) == 0;
}

bool names_are_equal(const NameForms *a, const NameForms *b) {
    return same_text(&a->folded, &b->folded);
}

bool names_are_confusable(const NameForms *a, const NameForms *b) {
    for (int i = 0; i < NAME_SKELETONS; i++)
        if (same_text(&a->skeletons[i], &b->skeletons[i])) return true;
    return false;
}
