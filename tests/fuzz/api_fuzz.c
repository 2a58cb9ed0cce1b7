/* An input is "METHOD TARGET", header lines, an empty line and a body. Words such as $FIRST stand for live tokens. */
#include "fuzz.h"
#include "hosts/server/job_thread.h"
#include "hosts/server/library.h"
#include "hosts/server/server.h"

#include <glib/gstdio.h>

#define HIDDEN_UNIT "Zwiadowcy"

#define ON_A_FIELD \
    "\"scenario\": \"{rules: fantasy, turns: 2, first_turn: Crown, field: {width: 60, depth: 60}, " \
    "terrain: [{kind: forest, area: [[40, 40], [60, 40], [60, 60], [40, 60]]}], sides: [" \
    "{name: Crown, units: [{name: Pikes, models: 10, at: [10, 4]}, " \
    "{name: Bows, models: 10, weapon: {kind: bow, range: 24, strength: 3}, at: [20, 4]}]}, " \
    "{name: Horde, units: [{name: Ogres, models: 10, at: [10, 12]}, " \
    "{name: " HIDDEN_UNIT ", models: 10, traits: [scout], hidden: true, at: [50, 50]}]}]}\""
static const char WITH_MINIATURES[] = "{\"seed\": 1, \"scenario\": \"{rules: fantasy, field: none, sides: ["
                                      "{player: human, units: [{name: Pikes, models: 10}]}, "
                                      "{units: [{name: Ogres, models: 10}]}]}\"}";

static Server *server;
static JobThread *jobs;
static char *folder;
static GHashTable *words, *pristine;

static json_t *must(const char *method, const char *target, const char *body)
{
    HttpRequest request = {method, target, "localhost", .local = true, .body = body, .size = strlen(body)};
    g_auto(HttpReply) reply = server_answer(server, &request);
    if (reply.status != 200)
        g_error("%s: %s", target, (const char *)g_bytes_get_data(reply.body, NULL));
    return json_loadb(g_bytes_get_data(reply.body, NULL), g_bytes_get_size(reply.body), 0, NULL);
}

static const char *define(const char *word, const json_t *value)
{
    char *text =
        json_is_string(value) ? g_strdup(json_string_value(value)) : json_dumps(value, JSON_ENCODE_ANY | JSON_COMPACT);
    g_hash_table_insert(words, (char *)word, text);
    return text;
}

static void define_revision(const char *word, const char *format, const char *token)
{
    g_autofree char *target = g_strdup_printf(format, token);
    g_autoptr(json_t) reply = must("GET", target, "");
    define(word, json_object_get(reply, "revision"));
}

static void lay_the_table(void)
{
    g_autoptr(json_t) game = must("POST", "/api/games", "{\"seed\": 1, " ON_A_FIELD "}");
    const json_t *seats = json_object_get(game, "seats");
    define("$FIRST", json_object_get(seats, "first"));
    define("$SECOND", json_object_get(seats, "second"));
    define("$SPECTATOR", json_object_get(seats, "spectator"));
    const char *umpire = define("$UMPIRE", json_object_get(seats, "umpire"));
    define_revision("$REVISION", "/api/seats/%s", umpire);

    g_autoptr(json_t) miniatures = must("POST", "/api/games", WITH_MINIATURES);
    define_revision("$KEPT", "/api/seats/%s",
                    define("$KEEPER", json_object_get(json_object_get(miniatures, "seats"), "umpire")));
    g_autoptr(json_t) campaign = must("POST", "/api/campaigns", "{" ON_A_FIELD "}");
    define_revision("$HISTORY", "/api/campaigns/%s", define("$CAMPAIGN", json_object_get(campaign, "token")));
    g_autoptr(json_t) war = must("POST", "/api/campaigns", "{" ON_A_FIELD ", \"war\": true, \"seed\": 1}");
    define_revision("$FRONT", "/api/campaigns/%s", define("$WAR", json_object_get(war, "token")));
    g_autoptr(json_t) job =
        must("POST", "/api/jobs", "{\"example\": \"salt-gate\", \"kind\": \"sim\", \"battles\": 1}");
    define("$JOB", json_object_get(job, "job"));
    g_hash_table_insert(words, "$HOST", g_strdup(server_host_key(server)));
    g_hash_table_insert(words, "$GUEST", g_strdup(server_guest_key(server)));
}

/* By path: the bytes of each file under `path`. */
static void read_files(const char *path, GHashTable *files)
{
    g_autoptr(GDir) entries = g_dir_open(path, 0, NULL);
    for (const char *name = NULL; entries && (name = g_dir_read_name(entries));) {
        g_autofree char *inner = g_build_filename(path, name, NULL);
        char *data = NULL;
        size_t size = 0;
        if (g_file_get_contents(inner, &data, &size, NULL))
            g_hash_table_insert(files, g_steal_pointer(&inner), g_bytes_new_take(data, size));
        else
            read_files(inner, files);
    }
}

static GHashTable *present_files(void)
{
    GHashTable *files = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
    read_files(folder, files);
    return files;
}

/* Puts the folder back as it was, so that each input stands alone. True if anything had changed. */
static bool restore(void)
{
    g_autoptr(GHashTable) present = present_files();
    bool changed = false;
    GHashTableIter files;
    void *path = NULL;
    void *bytes = NULL;
    for (g_hash_table_iter_init(&files, present); g_hash_table_iter_next(&files, &path, NULL);)
        if (!g_hash_table_contains(pristine, path))
            changed = g_remove(path) == 0;
    for (g_hash_table_iter_init(&files, pristine); g_hash_table_iter_next(&files, &path, &bytes);)
        if (!g_hash_table_contains(present, path) || !g_bytes_equal(bytes, g_hash_table_lookup(present, path)))
            changed = g_file_set_contents_full(path, g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes),
                                               G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL);
    return changed;
}

static void clear_away(void)
{
    job_thread_stop(jobs);
    server_close(server);
    g_hash_table_remove_all(pristine);
    restore();
    g_autofree char *removed = g_build_filename(folder, "removed", NULL);
    g_rmdir(removed);
    g_rmdir(folder);
}

static void set_up(void)
{
    Limits limits = USUAL_LIMITS;
    limits.battles = 2;
    limits.job_microseconds = 0;
    limits.replay_microseconds = G_TIME_SPAN_SECOND;
    limits.jobs_queued = 1;
    folder = g_dir_make_tmp("hetman-XXXXXX", NULL);
    server = server_open(folder, true, limits, NULL);
    jobs = job_thread_start(server);
    server_set_address(server, "http://localhost/");
    words = g_hash_table_new(g_str_hash, g_str_equal);
    lay_the_table();
    pristine = present_files();
    atexit(clear_away);
}

static const char *header(char **lines, const char *name, const char *usual)
{
    for (char **line = lines + 1; *line; line++)
        if (g_str_has_prefix(*line, name))
            return *line + strlen(name);
    return usual;
}

static void substitute(void *word, void *value, void *text)
{
    g_string_replace(text, word, value, 4);
}

static bool mentions(const char *text, const char *lower_case)
{
    g_autofree char *lower = g_ascii_strdown(text, -1);
    return strstr(lower, lower_case) != NULL;
}

static bool is_from_seat(const HttpRequest *request, const char *word)
{
    g_autofree char *start = g_strconcat("/api/seats/", g_hash_table_lookup(words, word), NULL);
    return g_str_has_prefix(request->target, start);
}

/* Any reply is well formed and keeps the folder secret. A refusal changes nothing, and while nothing changes the hidden
 * unit is not named to those who cannot see it. */
static void check(const HttpRequest *request, const HttpReply *reply)
{
    g_autofree char *event = reply->stream ? stream_next(reply->stream) : NULL;
    g_autofree char *text =
        event ? g_strdup(event) : g_strndup(g_bytes_get_data(reply->body, NULL), g_bytes_get_size(reply->body));
    g_autoptr(json_t) json = json_loads(text, 0, NULL);
    bool changed = restore();
    bool in_the_dark = is_from_seat(request, "$FIRST") || is_from_seat(request, "$SPECTATOR");
    g_assert_null(strstr(text, folder));
    g_assert_true(json || !g_str_equal(reply->type, "application/json"));
    g_assert_true(reply->status == 200 || (json_is_string(json_object_get(json, "error")) && !changed));
    g_assert_true(changed || !in_the_dark || !strstr(text, HIDDEN_UNIT) || strstr(request->body, HIDDEN_UNIT) ||
                  strstr(request->target, HIDDEN_UNIT));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (!server)
        set_up();
    g_autoptr(GString) input = g_string_new_len((const char *)data, (gssize)size);
    /* A whole game of the search player's is too slow to fuzz, and so is a hint of the usual level. */
    if (mentions(input->str, "search"))
        return 0;
    g_string_replace(input, "/hint", "/hint?level=search_quick&", 0);
    /* The fuzzer learns the folder's name from check(), and a refusal may quote the request. */
    if (strstr(input->str, folder))
        return 0;
    g_hash_table_foreach(words, substitute, input);
    char *gap = strstr(input->str, "\n\n");
    char *space = strchr(input->str, ' ');
    if (!gap || !space || space > strchr(input->str, '\n'))
        return 0;
    *gap = *space = '\0';
    g_auto(GStrv) lines = g_strsplit(space + 1, "\n", -1);
    if (!*lines)
        return 0;
    HttpRequest request = {
        .method = input->str,
        .target = lines[0],
        .host = header(lines, "Host: ", "localhost"),
        .origin = header(lines, "Origin: ", NULL),
        .fetch_site = header(lines, "Sec-Fetch-Site: ", NULL),
        .authorization = header(lines, "Authorization: ", NULL),
        .language = header(lines, "Accept-Language: ", NULL),
        .local = !header(lines, "Remote: ", NULL),
        .body = gap + 2,
        .size = input->len - (size_t)(gap + 2 - input->str),
    };
    server_body_limit(server, &request);
    g_auto(HttpReply) reply = server_answer(server, &request);
    check(&request, &reply);
    return 0;
}
