#include "hosts/server/folder.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/random.h>

#define SECRET_FILE "secret"

struct Folder {
    char *path; /* absolute */
    char *secret;
    GMutex lock;
    GHashTable *files; /* by id, as last listed */
};

SeatToken token_draw(void)
{
    uint8_t bytes[PROOF_LENGTH / 2];
    if (getentropy(bytes, sizeof bytes) != 0)
        g_error("getentropy: %s", g_strerror(errno));
    SeatToken token;
    for (size_t index = 0; index < sizeof bytes; index++)
        g_snprintf(token.text + 2 * index, 3, "%02x", bytes[index]);
    return token;
}

bool token_is(const SeatToken *token, const char *given)
{
    size_t length = strlen(token->text);
    if (strlen(given) != length)
        return false;
    volatile unsigned difference = 0;
    for (size_t index = 0; index < length; index++)
        difference |= (unsigned)(token->text[index] ^ given[index]);
    return difference == 0;
}

static char *read_secret(const char *folder, GError **error)
{
    g_autofree char *path = g_build_filename(folder, SECRET_FILE, NULL);
    g_autofree char *secret = NULL;
    if (!g_file_test(path, G_FILE_TEST_EXISTS) &&
        !g_file_set_contents_full(path, token_draw().text, -1,
                                  G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, 0600, error))
        return NULL;
    if (!g_file_get_contents(path, &secret, NULL, error))
        return NULL;
    if (strlen(g_strstrip(secret)) == PROOF_LENGTH)
        return g_steal_pointer(&secret);
    g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_INVAL,
                _("'%s' is not Hetman's secret, or is damaged. Move it away, and every game will get new links."),
                path);
    return NULL;
}

Folder *folder_open(const char *path, GError **error)
{
    if (g_mkdir_with_parents(path, 0700) != 0) {
        g_set_error(error, G_FILE_ERROR, g_file_error_from_errno(errno), _("The folder '%s' cannot be made: %s."), path,
                    g_strerror(errno));
        return NULL;
    }
    char *secret = read_secret(path, error);
    if (!secret)
        return NULL;
    Folder *folder = g_new(Folder, 1);
    *folder = (Folder){g_canonicalize_filename(path, NULL), secret,
                       .files = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};
    g_mutex_init(&folder->lock);
    return folder;
}

void folder_close(Folder *folder)
{
    g_hash_table_unref(folder->files);
    g_mutex_clear(&folder->lock);
    g_free(folder->path);
    g_free(folder->secret);
    g_free(folder);
}

/* No file's name holds a slash, so no two pairs give one message. */
static SeatToken sign(const Folder *folder, const char *file, const char *purpose, size_t length)
{
    g_autofree char *message = g_strconcat(file, "/", purpose, NULL);
    g_autofree char *digest =
        g_compute_hmac_for_string(G_CHECKSUM_SHA256, (const guchar *)folder->secret, PROOF_LENGTH, message, -1);
    SeatToken token;
    g_strlcpy(token.text, digest, length + 1);
    return token;
}

SeatToken folder_key(const Folder *folder, const char *purpose)
{
    return sign(folder, "", purpose, PROOF_LENGTH);
}

SeatToken folder_id(const Folder *folder, const char *file)
{
    return sign(folder, file, "id", ID_LENGTH);
}

SeatToken folder_token(const Folder *folder, const char *file, const char *purpose)
{
    SeatToken token = folder_id(folder, file);
    g_strlcat(token.text, sign(folder, file, purpose, PROOF_LENGTH).text, sizeof token.text);
    return token;
}

char *folder_path(const Folder *folder, const char *file)
{
    return g_build_filename(folder->path, file, NULL);
}

static bool holds(const Folder *folder, const char *file, const char *suffix)
{
    g_autofree char *path = folder_path(folder, file);
    return g_str_has_suffix(file, suffix) && g_file_test(path, G_FILE_TEST_IS_REGULAR);
}

GPtrArray *folder_list(const Folder *folder, const char *suffix)
{
    GPtrArray *files = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GDir) entries = g_dir_open(folder->path, 0, NULL);
    for (const char *file = NULL; entries && (file = g_dir_read_name(entries));)
        if (holds(folder, file, suffix))
            g_ptr_array_add(files, g_strdup(file));
    return files;
}

static char *recall(Folder *folder, const char *id)
{
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&folder->lock);
    return g_strdup(g_hash_table_lookup(folder->files, id));
}

/* The lock is not held while looking, so that a stream of wrong tokens slows nobody else. */
static char *look_for(Folder *folder, const char *id, const char *suffix)
{
    g_autoptr(GPtrArray) files = folder_list(folder, suffix);
    for (guint index = 0; index < files->len; index++) {
        if (!g_str_equal(folder_id(folder, files->pdata[index]).text, id))
            continue;
        g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&folder->lock);
        g_hash_table_replace(folder->files, g_strdup(id), g_strdup(files->pdata[index]));
        return g_strdup(files->pdata[index]);
    }
    return NULL;
}

char *folder_find(Folder *folder, const char *token, const char *suffix)
{
    g_autofree char *id = g_strndup(token, ID_LENGTH);
    g_autofree char *file = recall(folder, id);
    if (!file)
        return look_for(folder, id, suffix);
    return holds(folder, file, suffix) ? g_steal_pointer(&file) : NULL;
}

char *folder_new_name(const char *suffix)
{
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autofree char *date = g_date_time_format(now, "%Y-%m-%d-%H%M");
    return g_strdup_printf("%s-%.8s%s", date, token_draw().text, suffix);
}

bool folder_set_aside(const Folder *folder, const char *file)
{
    g_autofree char *path = folder_path(folder, file);
    g_autofree char *removed = folder_path(folder, "removed");
    g_autofree char *aside = g_build_filename(removed, file, NULL);
    if (g_file_test(aside, G_FILE_TEST_EXISTS)) {
        g_free(aside);
        aside = g_strdup_printf("%s/%.8s-%s", removed, token_draw().text, file);
    }
    return g_mkdir_with_parents(removed, 0700) == 0 && g_rename(path, aside) == 0;
}

/* The library mends a path that is not UTF-8 as this does. */
char *folder_censor(const Folder *folder, const char *message)
{
    g_autofree char *path = g_utf8_make_valid(folder->path, -1);
    g_autofree char *prefix = g_strconcat(path, "/", NULL);
    GString *text = g_string_new(message);
    g_string_replace(text, prefix, "", 0);
    return g_string_free(text, false);
}
