#include "hosts/server/call.h"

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
        return refuse(call, STATUS_UNAVAILABLE, _("The server could not make an answer."));
    g_autofree char *message = folder_censor(call->server->folder, hm_error_message(call->error));
    return refuse(call, hm_error_is_bad_input(call->error) ? STATUS_BAD_REQUEST : STATUS_UNAVAILABLE, "%s", message);
}
