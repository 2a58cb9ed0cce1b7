/* Games and campaigns as files, out of the folder and into it. */
#include "hosts/server/call.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <hetman/play.h>
#include <string.h>

/* What differs between the two kinds of file. None of these overwrites. */
typedef struct FileKind {
    const char *suffix;
    bool (*copy)(const char *from, const char *to, hm_error **error);
    /* The same, from a file that anyone may have made. */
    bool (*adopt)(const char *from, const char *to, hm_error **error);
    bool (*includes)(const char *path, const char *earlier_path);
    /* The stem for a file that is opened by itself, and so has lost its name. All its versions have the same. */
    char *(*opened_stem)(const char *path);
    /* As a route gives them. NULL if the file is damaged. */
    json_t *(*links)(const Folder *folder, const char *file);
} FileKind;

static bool copy_game(const char *from, const char *to, hm_error **error)
{
    g_autoptr(hm_game) game = hm_game_open(from, error);
    g_autoptr(hm_game) copy = game ? hm_play_copy(game, to, error) : NULL;
    return copy != NULL;
}

static bool adopt_game(const char *from, const char *to, hm_error **error)
{
    g_autoptr(hm_game) game = hm_game_adopt(from, to, error);
    return game != NULL;
}

static bool includes_game(const char *path, const char *earlier_path)
{
    g_autoptr(hm_game) game = hm_game_open(path, NULL);
    g_autoptr(hm_game) earlier = hm_game_open(earlier_path, NULL);
    return game && earlier && hm_game_includes(game, earlier);
}

static char *opened_game_stem(const char *path)
{
    g_autoptr(hm_game) game = hm_game_open(path, NULL);
    g_autoptr(json_t) outline = game ? parsed(hm_game_outline(game, HM_SEAT_SPECTATOR, NULL)) : NULL;
    const char *hash = json_string_value(json_object_get(outline, "secret_hash"));
    return g_strdup_printf("opened-%.8s", hash ? hash : "");
}

static json_t *game_links(const Folder *folder, const char *file)
{
    g_autofree char *path = folder_path(folder, file);
    g_autoptr(hm_game) game = hm_game_open(path, NULL);
    g_autoptr(json_t) summary = game ? game_summary(folder, file, game) : NULL;
    return summary ? json_pack("{sO}", "seats", json_object_get(summary, "seats")) : NULL;
}

static bool copy_campaign(const char *from, const char *to, hm_error **error)
{
    g_autoptr(hm_campaign) campaign = hm_campaign_open(from, error);
    return campaign && hm_campaign_copy(campaign, to, error);
}

static bool includes_campaign(const char *path, const char *earlier_path)
{
    g_autoptr(hm_campaign) campaign = hm_campaign_open(path, NULL);
    g_autoptr(hm_campaign) earlier = hm_campaign_open(earlier_path, NULL);
    return campaign && earlier && hm_campaign_includes(campaign, earlier);
}

static char *opened_campaign_stem(G_GNUC_UNUSED const char *path)
{
    return g_strdup("opened");
}

static json_t *campaign_links(const Folder *folder, const char *file)
{
    return json_pack("{ss}", "token", folder_token(folder, file, CAMPAIGN_PURPOSE).text);
}

static const FileKind GAMES = {GAME_SUFFIX, copy_game, adopt_game, includes_game, opened_game_stem, game_links};
static const FileKind CAMPAIGNS = {CAMPAIGN_SUFFIX,   copy_campaign,        copy_campaign,
                                   includes_campaign, opened_campaign_stem, campaign_links};

/* Out of the folder. */

static void reply_bytes(HttpCall *call, const FileKind *kind, const char *path)
{
    char *bytes = NULL;
    size_t size = 0;
    if (g_file_get_contents(path, &bytes, &size, NULL))
        call->reply = (HttpReply){STATUS_OK, "application/vnd.sqlite3",
                                  kind == &GAMES ? "hetman" GAME_SUFFIX : "hetman" CAMPAIGN_SUFFIX,
                                  g_bytes_new_take(bytes, size)};
}

/* A copy is whole though a move is being made. It is made elsewhere, so that a full folder can still be saved. */
static void reply_copy(HttpCall *call, const FileKind *kind, const char *file)
{
    g_autofree char *path = folder_path(call->server->folder, file);
    g_autofree char *name = g_strconcat("hetman-", token_draw().text, NULL);
    g_autofree char *copy = g_build_filename(g_get_tmp_dir(), name, NULL);
    if (kind->copy(path, copy, &call->error))
        reply_bytes(call, kind, copy);
    g_unlink(copy);
}

static void send_seats_game(HttpCall *call)
{
    reply_copy(call, &GAMES, call->held->file);
}

static void send_campaign(HttpCall *call)
{
    g_autofree char *file = find_campaign(call);
    if (file)
        reply_copy(call, &CAMPAIGNS, file);
}

/* The game or campaign whose id is in the path. NULL after a refusal. */
static char *find_listed(HttpCall *call)
{
    char *file = folder_find(call->server->folder, call->word, GAME_SUFFIX);
    if (!file)
        file = folder_find(call->server->folder, call->word, CAMPAIGN_SUFFIX);
    if (!file)
        refuse(call, STATUS_NOT_FOUND, _("There is no such game or campaign."));
    return file;
}

/* One that this Hetman cannot open goes as it is, since another may. */
static void send_listed(HttpCall *call)
{
    g_autofree char *file = find_listed(call);
    if (!file)
        return;
    const FileKind *kind = g_str_has_suffix(file, GAME_SUFFIX) ? &GAMES : &CAMPAIGNS;
    reply_copy(call, kind, file);
    g_autofree char *path = folder_path(call->server->folder, file);
    if (call->error && hm_error_is_bad_input(call->error))
        reply_bytes(call, kind, path);
}

static void remove_listed(HttpCall *call)
{
    g_autofree char *file = find_listed(call);
    if (!file)
        return;
    if (folder_set_aside(call->server->folder, file))
        reply_json(call, json_object());
    else
        refuse(call, STATUS_UNAVAILABLE, _("The file could not be moved: %s."), g_strerror(errno));
}

/* Into the folder. */

/* The upload's temporary name means nothing to whoever sent it. */
static bool refuse_upload(HttpCall *call, const char *name)
{
    g_autofree char *message = folder_censor(call->server->folder, hm_error_message(call->error));
    g_autoptr(GString) text = g_string_new(message);
    g_string_replace(text, name, "upload", 0);
    return refuse(call, hm_error_is_bad_input(call->error) ? STATUS_BAD_REQUEST : STATUS_UNAVAILABLE, "%s", text->str);
}

/* Makes `file` of the request's body, and gives its links. */
static json_t *take_in(HttpCall *call, const FileKind *kind, const char *file)
{
    const Folder *folder = call->server->folder;
    g_autofree char *name = folder_new_name(".upload");
    g_autofree char *temporary = folder_path(folder, name);
    g_autofree char *path = folder_path(folder, file);
    if (!has_room(call))
        return NULL;
    if (!g_file_set_contents_full(temporary, call->request->body, (gssize)call->request->size,
                                  G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL)) {
        refuse(call, STATUS_UNAVAILABLE, _("The file could not be saved. There may be no room left for it."));
        return NULL;
    }
    bool adopted = kind->adopt(temporary, path, &call->error) || refuse_upload(call, name);
    g_unlink(temporary);
    json_t *links = adopted ? kind->links(folder, file) : NULL;
    if (adopted && !links) {
        g_unlink(path);
        refuse(call, STATUS_BAD_REQUEST, _("The file is damaged."));
    }
    return links;
}

static char *marked_name(const char *stem, const FileKind *kind)
{
    return g_strdup_printf("%s~%.8s%s", stem, token_draw().text, kind->suffix);
}

/* It is named so that a restored version of it will find it. */
static void upload(HttpCall *call, const FileKind *kind)
{
    const Folder *folder = call->server->folder;
    g_autofree char *file = folder_new_name(kind->suffix);
    g_autoptr(json_t) links = take_in(call, kind, file);
    if (!links)
        return;
    g_autofree char *path = folder_path(folder, file);
    g_autofree char *stem = kind->opened_stem(path);
    g_autofree char *opened = marked_name(stem, kind);
    g_autofree char *opened_path = folder_path(folder, opened);
    reply_json(call, kind->links(folder, g_rename(path, opened_path) == 0 ? opened : file));
}

static void upload_game(HttpCall *call)
{
    upload(call, &GAMES);
}

static void upload_campaign(HttpCall *call)
{
    upload(call, &CAMPAIGNS);
}

/* Restoring. A file keeps its name from folder to folder. Where two versions of it meet, the newcomer is STEM~MARK. */

static char *stem_of(const char *file, const FileKind *kind)
{
    return g_strndup(file, MIN(strcspn(file, "~"), strlen(file) - strlen(kind->suffix)));
}

static bool is_plain_name(const char *name)
{
    enum { LONGEST = 200 };
    for (const char *sign = name; *sign; sign++)
        if (*sign == '/' || *sign == '\\' || g_ascii_iscntrl(*sign))
            return false;
    return strlen(name) <= LONGEST;
}

static char *free_name(const Folder *folder, const FileKind *kind, const char *wanted)
{
    g_autofree char *path = folder_path(folder, wanted);
    g_autofree char *stem = stem_of(wanted, kind);
    return g_file_test(path, G_FILE_TEST_EXISTS) ? marked_name(stem, kind) : g_strdup(wanted);
}

/* Another version of `file` that has all of it, or NULL. */
static char *find_version(const Folder *folder, const FileKind *kind, const char *file)
{
    g_autofree char *path = folder_path(folder, file);
    g_autofree char *stem = stem_of(file, kind);
    g_autofree char *opened_stem = kind->opened_stem(path);
    g_autoptr(GPtrArray) others = folder_list(folder, kind->suffix);
    for (guint index = 0; index < others->len; index++) {
        const char *other = others->pdata[index];
        g_autofree char *other_stem = stem_of(other, kind);
        g_autofree char *other_path = folder_path(folder, other);
        bool is_akin = g_str_equal(other_stem, stem) || g_str_equal(other_stem, opened_stem);
        if (is_akin && !g_str_equal(other, file) && kind->includes(other_path, path))
            return g_strdup(other);
    }
    return NULL;
}

static void restore(HttpCall *call)
{
    const Folder *folder = call->server->folder;
    const char *name = query_text(call, "name");
    const FileKind *kind = name && g_str_has_suffix(name, GAME_SUFFIX) ? &GAMES : &CAMPAIGNS;
    if (!name || !g_str_has_suffix(name, kind->suffix) || !is_plain_name(name)) {
        refuse(call, STATUS_BAD_REQUEST, _("'name' must be a file's name that ends in .game or .campaign."));
        return;
    }
    g_autofree char *file = free_name(folder, kind, name);
    g_autoptr(json_t) links = take_in(call, kind, file);
    if (!links)
        return;
    g_autofree char *path = folder_path(folder, file);
    g_autofree char *version = find_version(folder, kind, file);
    g_autoptr(json_t) known = version ? kind->links(folder, version) : NULL;
    if (known)
        g_unlink(path);
    json_t *reply = json_pack("{sb}", "added", !known);
    json_object_update(reply, known ? known : links);
    reply_json(call, reply);
}

/* A saved game is the engine's own state, of which only the ranges can be checked. So no stranger may send one. */
const HttpRoute files_routes[] = {
    {"GET", "/api/files/*", FOR_HOST, send_listed},
    {"DELETE", "/api/files/*", FOR_HOST, remove_listed},
    {"GET", "/api/seats/*/file", FOR_KEEPER, send_seats_game},
    {"GET", "/api/campaigns/*/file", FOR_ANYONE, send_campaign},
    {"POST", "/api/games/upload", FOR_LOCALS, upload_game, BODY_GAME, .is_long = true},
    {"POST", "/api/campaigns/upload", FOR_LOCALS, upload_campaign, BODY_GAME, .is_long = true},
    {"POST", "/api/files", FOR_HOST, restore, BODY_GAME, .is_long = true},
    {0},
};
