/* The files that the browser loads, what there is to play, and the host's list of files. */
#include "hosts/server/call.h"

#include <hetman/campaign.h>
#include <hetman/examples.h>
#include <string.h>
#include <sys/stat.h>

static void send_file(HttpCall *call, const char *name, const char *type)
{
    size_t size = 0;
    const char *data = hm_page(name, &size);
    if (data)
        call->reply = (HttpReply){STATUS_OK, type, .body = g_bytes_new_static(data, size)};
    else
        refuse(call, STATUS_NOT_FOUND, _("This Hetman was built without its pages. Build it with -DHETMAN_WEB=ON."));
}

static void page(HttpCall *call)
{
    send_file(call, "index.html", TYPE_HTML);
}

static void script(HttpCall *call)
{
    send_file(call, "hetman.js", "text/javascript; charset=utf-8");
}

static void style(HttpCall *call)
{
    send_file(call, "hetman.css", "text/css; charset=utf-8");
}

typedef json_t *Describe(const Folder *folder, const char *file, const char *path, hm_error **error);

/* It has a handle of its own, and so waits for no move. */
static json_t *describe_game(const Folder *folder, const char *file, const char *path, hm_error **error)
{
    g_autoptr(hm_game) game = hm_game_open(path, error);
    return game ? game_summary(folder, file, game) : NULL;
}

static json_t *describe_campaign(const Folder *folder, const char *file, const char *path, hm_error **error)
{
    hm_campaign *campaign = hm_campaign_open(path, error);
    g_autoptr(json_t) show = campaign ? parsed(hm_campaign_show(campaign, NULL, HM_JSON, error)) : NULL;
    hm_campaign_close(campaign);
    if (!show)
        return NULL;
    return json_pack("{sOss}", "name", json_object_get(show, "name"), "token",
                     folder_token(folder, file, CAMPAIGN_PURPOSE).text);
}

static json_t *read_entry(const Folder *folder, const char *file, const char *path, Describe *describe, time_t changed)
{
    g_autoptr(hm_error) error = NULL;
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_utc(changed);
    g_autofree char *when = time ? g_date_time_format_iso8601(time) : NULL;
    g_autofree char *shown = g_utf8_make_valid(file, -1);
    json_t *entry = json_pack("{ssssssss}", "id", folder_id(folder, file).text, "file", shown, "name", shown, "changed",
                              when ? when : "");
    json_t *details = describe(folder, file, path, &error);
    if (!details) {
        g_autofree char *message = folder_censor(folder, error ? hm_error_message(error) : _("The file is damaged."));
        details = json_pack("{ss}", "error", message);
    }
    json_object_update_new(entry, details);
    return entry;
}

typedef struct DatedFile {
    const char *name;
    struct stat status;
} DatedFile;

/* A file is read again only when it has changed. One that was written just now may yet change under the same stamp. */
static json_t *entry_of(Server *server, const DatedFile *dated, Describe *describe)
{
    const char *file = dated->name;
    const struct stat status = dated->status;
    g_autofree char *path = folder_path(server->folder, file);
    g_autofree char *stamp = g_strdup_printf("%s %ju %jd.%ld", hm_language(), (uintmax_t)status.st_ino,
                                             (intmax_t)status.st_ctim.tv_sec, status.st_ctim.tv_nsec);
    const json_t *known = json_object_get(g_hash_table_lookup(server->summaries, file), stamp);
    if (known)
        return json_deep_copy(known);
    bool settled = status.st_ctim.tv_sec < time(NULL) - 1;
    json_t *entry = read_entry(server->folder, file, path, describe, status.st_mtim.tv_sec);
    if (settled && !json_object_get(entry, "error"))
        g_hash_table_replace(server->summaries, g_strdup(file), json_pack("{so}", stamp, json_deep_copy(entry)));
    return entry;
}

static int latest_first(const void *one, const void *other)
{
    const struct timespec *first = &((const DatedFile *)one)->status.st_mtim;
    const struct timespec *second = &((const DatedFile *)other)->status.st_mtim;
    return first->tv_sec != second->tv_sec ? (first->tv_sec < second->tv_sec ? 1 : -1)
                                           : (int)(second->tv_nsec - first->tv_nsec);
}

/* Only those that are listed are opened, which is what takes the time. */
static void list_files(HttpCall *call, json_t *home, const char *kind, const char *suffix, Describe *describe)
{
    int64_t latest = query_number(call, "latest", -1);
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&call->server->listing_lock);
    g_autoptr(GPtrArray) names = is_host(call) ? folder_list(call->server->folder, suffix) : g_ptr_array_new();
    g_autoptr(GArray) files = g_array_new(false, false, sizeof(DatedFile));
    for (guint index = 0; index < names->len; index++) {
        DatedFile file = {names->pdata[index]};
        g_autofree char *path = folder_path(call->server->folder, file.name);
        if (stat(path, &file.status) == 0)
            g_array_append_val(files, file);
    }
    g_array_sort(files, latest_first);
    json_t *list = json_array();
    for (guint index = 0; index < files->len && index != latest; index++)
        json_array_append_new(list, entry_of(call->server, &g_array_index(files, DatedFile, index), describe));
    json_object_set_new(home, kind, list);
    json_object_set_new(json_object_get(home, "saved"), kind, json_integer(files->len));
}

static void show_home(HttpCall *call)
{
    const Server *server = call->server;
    g_autofree char *invitation =
        server->lan && is_host(call) ? g_strconcat(server->address, "#key=", server->guest_key.text, NULL) : NULL;
    json_t *home = json_pack("{sssbsbsbss*ss*sos{}}", "version", hm_version(), "host", is_host(call), "guest",
                             is_guest(call), "lan", server->lan, "address", server->address, "invitation", invitation,
                             "examples", parsed(hm_examples()), "saved");
    list_files(call, home, "games", GAME_SUFFIX, describe_game);
    list_files(call, home, "campaigns", CAMPAIGN_SUFFIX, describe_campaign);
    reply_json(call, home);
}

static void example(HttpCall *call)
{
    g_autofree char *text = hm_example_text(call->word, &call->error);
    if (text)
        reply_json(call, json_pack("{ss}", "text", text));
    else
        refuse(call, STATUS_NOT_FOUND, "%s", hm_error_message(call->error));
}

static void example_preview(HttpCall *call)
{
    g_autofree char *text = hm_example_text(call->word, &call->error);
    g_autoptr(hm_scenario) scenario = text ? hm_scenario_parse(text, call->word, NULL, &call->error) : NULL;
    if (scenario)
        reply_text(call, TYPE_JSON, hm_scenario_preview(scenario, HM_SEAT_SPECTATOR));
    else
        refuse(call, STATUS_NOT_FOUND, "%s", hm_error_message(call->error));
}

const HttpRoute home_routes[] = {
    {"GET", "/", FOR_ANYONE, page},
    {"GET", "/index.html", FOR_ANYONE, page},
    {"GET", "/hetman.js", FOR_ANYONE, script},
    {"GET", "/hetman.css", FOR_ANYONE, style},
    {"GET", "/api/home", FOR_ANYONE, show_home},
    {"GET", "/api/examples/*", FOR_ANYONE, example},
    {"GET", "/api/examples/*/preview", FOR_ANYONE, example_preview},
    {0},
};
