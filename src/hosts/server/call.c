/* What a route reads of its request, and how it replies. */
#include "hosts/server/call.h"

#include <hetman/examples.h>
#include <string.h>

bool is_refused(const HttpCall *call)
{
    return call->reply.status >= STATUS_BAD_REQUEST;
}

void reply_download(HttpCall *call, const char *type, const char *file, char *text)
{
    if (text && !call->reply.status)
        call->reply = (HttpReply){STATUS_OK, type, file, g_bytes_new_take(text, strlen(text))};
    else
        g_free(text);
}

void reply_text(HttpCall *call, const char *type, char *text)
{
    reply_download(call, type, NULL, text);
}

void reply_json(HttpCall *call, json_t *json)
{
    reply_text(call, TYPE_JSON, json_dumps(json, JSON_COMPACT | JSON_REAL_PRECISION(15)));
    json_decref(json);
}

bool refuse(HttpCall *call, unsigned status, const char *format, ...)
{
    if (call->reply.status)
        return false;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *valid = g_utf8_make_valid(message, -1);
    reply_json(call, json_pack("{ss}", "error", valid));
    call->reply.status = status;
    return false;
}

bool refuse_with_error(HttpCall *call)
{
    if (!call->error)
        return refuse(call, STATUS_UNAVAILABLE, _("Hetman could not make an answer."));
    g_autofree char *message = folder_censor(call->server->folder, hm_error_message(call->error));
    return refuse(call, hm_error_is_bad_input(call->error) ? STATUS_BAD_REQUEST : STATUS_UNAVAILABLE, "%s", message);
}

/* Reads the fields of a request's body and query. */

enum { LONGEST_LIST = 10000 };

static const json_t *field(const HttpCall *call, const char *name)
{
    const json_t *value = json_object_get(call->body, name);
    return json_is_null(value) ? NULL : value;
}

bool has_field(const HttpCall *call, const char *name)
{
    return field(call, name) != NULL;
}

/* A mistyped field would otherwise be passed over, and the call made without it. */
bool has_only_fields(HttpCall *call, const char *fields)
{
    g_auto(GStrv) known = g_strsplit(fields ? fields : "", " ", -1);
    const char *name = NULL;
    const json_t *value = NULL;
    json_object_foreach (call->body, name, value) {
        if (json_is_null(value) || g_strv_contains((const char *const *)known, name))
            continue;
        g_autofree char *list = g_strjoinv(", ", known);
        return refuse(call, STATUS_BAD_REQUEST, _("The request cannot have '%.64s'. It may have: %s."), name,
                      *list ? list : "-");
    }
    return true;
}

static void need(HttpCall *call, const char *name)
{
    if (!has_field(call, name))
        refuse(call, STATUS_BAD_REQUEST, _("The request needs '%s'."), name);
}

const char *optional_text(HttpCall *call, const char *name)
{
    const json_t *value = field(call, name);
    if (value && !json_is_string(value))
        refuse(call, STATUS_BAD_REQUEST, _("'%s' must be text."), name);
    return json_string_value(value);
}

const char *needed_text(HttpCall *call, const char *name)
{
    need(call, name);
    const char *text = optional_text(call, name);
    return text ? text : "";
}

bool optional_flag(HttpCall *call, const char *name)
{
    const json_t *value = field(call, name);
    if (value && !json_is_boolean(value))
        refuse(call, STATUS_BAD_REQUEST, _("'%s' must be true or false."), name);
    return json_is_true(value);
}

static bool is_within(const json_t *value, int64_t least, int64_t most)
{
    return json_is_integer(value) && json_integer_value(value) >= least && json_integer_value(value) <= most;
}

int64_t optional_number(HttpCall *call, const char *name, int64_t least, int64_t most, int64_t usual)
{
    const json_t *value = field(call, name);
    if (is_within(value, least, most))
        return json_integer_value(value);
    if (value)
        refuse(call, STATUS_BAD_REQUEST, _("'%s' must be a whole number from %lld to %lld."), name, (long long)least,
               (long long)most);
    return usual;
}

int64_t needed_number(HttpCall *call, const char *name, int64_t least, int64_t most)
{
    need(call, name);
    return optional_number(call, name, least, most, least);
}

uint64_t optional_seed(HttpCall *call)
{
    return (uint64_t)optional_number(call, "seed", 0, HM_SEED_LIMIT - 1, (int64_t)hm_draw_seed());
}

/* NULL, which Jansson takes for an empty list, if it is absent or refused. */
static const json_t *list_of(HttpCall *call, const char *name, bool (*suits)(const json_t *item), const char *complaint)
{
    const json_t *list = field(call, name);
    bool sound = json_is_array(list);
    for (size_t index = 0; index < json_array_size(list); index++)
        sound = sound && suits(json_array_get(list, index));
    if (list && !sound)
        refuse(call, STATUS_BAD_REQUEST, complaint, name);
    else if (json_array_size(list) > LONGEST_LIST)
        refuse(call, STATUS_BAD_REQUEST, _("'%s' has too many items. The limit is %d."), name, LONGEST_LIST);
    return is_refused(call) ? NULL : list;
}

static bool is_text(const json_t *item)
{
    return json_is_string(item);
}

static bool is_face(const json_t *item)
{
    return is_within(item, INT32_MIN, INT32_MAX);
}

static bool is_flag(const json_t *item)
{
    return json_is_boolean(item);
}

GStrv optional_texts(HttpCall *call, const char *name)
{
    const json_t *list = list_of(call, name, is_text, _("'%s' must be a list of texts."));
    GStrv texts = g_new0(char *, json_array_size(list) + 1);
    for (size_t index = 0; index < json_array_size(list); index++)
        texts[index] = g_strdup(json_string_value(json_array_get(list, index)));
    return texts;
}

GArray *optional_faces(HttpCall *call, const char *name)
{
    const json_t *list = list_of(call, name, is_face, _("'%s' must be a list of whole numbers."));
    GArray *faces = g_array_new(true, false, sizeof(int32_t));
    for (size_t index = 0; index < json_array_size(list); index++)
        g_array_append_vals(faces, &(int32_t){(int32_t)json_integer_value(json_array_get(list, index))}, 1);
    return faces;
}

GArray *optional_flags(HttpCall *call, const char *name)
{
    const json_t *list = list_of(call, name, is_flag, _("'%s' must be a list of true and false."));
    GArray *flags = g_array_new(true, false, sizeof(bool));
    for (size_t index = 0; index < json_array_size(list); index++)
        g_array_append_vals(flags, &(bool){json_is_true(json_array_get(list, index))}, 1);
    return flags;
}

const char *query_text(const HttpCall *call, const char *name)
{
    return call->query ? g_hash_table_lookup(call->query, name) : NULL;
}

int64_t query_number(HttpCall *call, const char *name, int64_t usual)
{
    const char *text = query_text(call, name);
    gint64 number = usual;
    if (text && *text && !g_ascii_string_to_signed(text, 10, -1, INT64_MAX, &number, NULL))
        refuse(call, STATUS_BAD_REQUEST, _("'%s' must be a whole number."), name);
    return is_refused(call) ? usual : number;
}

static bool read_players(HttpCall *call, GameSource *source)
{
    source->players = optional_texts(call, "players");
    if (*source->players && g_strv_length(source->players) != 2)
        return refuse(call, STATUS_BAD_REQUEST, _("'players' must name one for each of the two sides."));
    for (int side = 0; source->players[side]; side++) {
        g_autofree char *player = source->players[side];
        source->players[side] = g_strdup_printf("%d=%s", side + 1, player);
    }
    g_autoptr(GStrvBuilder) all = g_strv_builder_new();
    g_auto(GStrv) sides = source->players;
    g_auto(GStrv) wings = optional_texts(call, "wing_players");
    g_strv_builder_addv(all, (const char **)sides);
    g_strv_builder_addv(all, (const char **)wings);
    source->players = g_strv_builder_end(all);
    return !is_refused(call);
}

bool source_given(HttpCall *call, GameSource *source)
{
    const char *example = optional_text(call, "example");
    const char *text = optional_text(call, "scenario");
    source->house_rules = optional_texts(call, "house_rules");
    if (!read_players(call, source))
        return false;
    if (!example == !text)
        return refuse(call, STATUS_BAD_REQUEST, _("The request needs either 'example' or 'scenario'."));
    source->name = g_strdup(example ? example : "scenario");
    source->text = example ? hm_example_text(example, &call->error) : g_strdup(text);
    return source->text || refuse_with_error(call);
}

void source_clear(GameSource *source)
{
    g_free(source->text);
    g_free(source->name);
    g_strfreev(source->house_rules);
    g_strfreev(source->players);
}

hm_scenario *source_load(const GameSource *source, hm_error **error)
{
    return hm_scenario_parse(source->text, source->name, (const char *const *)source->house_rules, error);
}

hm_scenario *source_load_to_play(const GameSource *source, hm_error **error)
{
    g_autoptr(hm_scenario) scenario = source_load(source, error);
    for (char **player = source->players; scenario && *player; player++)
        if (!hm_scenario_set_player(scenario, *player, error))
            return NULL;
    return g_steal_pointer(&scenario);
}

hm_subject source_subject(const GameSource *source)
{
    return (hm_subject){source->name, .text = source->text, .house_rules = (const char *const *)source->house_rules,
                        .players = (const char *const *)source->players};
}
