#include "support/desk.h"

#include <glib/gstdio.h>
#include <string.h>

Desk desk;

static void answer_free(void *pointer)
{
    Answer *answer = pointer;
    g_clear_pointer(&answer->stream, stream_close);
    json_decref(answer->json);
    g_free(answer->text);
    g_free(answer);
}

static const char *kept(char *text)
{
    g_ptr_array_add(desk.texts, text);
    return text;
}

void desk_restart(bool lan, Limits limits)
{
    g_clear_pointer(&desk.jobs, job_thread_stop);
    g_clear_pointer(&desk.server, server_close);
    desk.server = server_open(desk.folder, lan, limits, NULL);
    assert_non_null(desk.server);
    desk.jobs = job_thread_start(desk.server);
    server_set_address(desk.server, "http://table.test:8470/");
}

int desk_open(void **state G_GNUC_UNUSED)
{
    desk = (Desk){g_dir_make_tmp("hetman-XXXXXX", NULL), .caller = {.host = "localhost:8470", .local = true},
                  g_ptr_array_new_with_free_func(answer_free), g_ptr_array_new_with_free_func(g_free)};
    desk_restart(false, USUAL_LIMITS);
    return 0;
}

void remove_folder(const char *path)
{
    g_autoptr(GDir) entries = g_dir_open(path, 0, NULL);
    for (const char *name = NULL; entries && (name = g_dir_read_name(entries));) {
        g_autofree char *inner = g_build_filename(path, name, NULL);
        remove_folder(inner);
    }
    g_remove(path);
}

int desk_close(void **state G_GNUC_UNUSED)
{
    g_ptr_array_unref(desk.answers);
    g_ptr_array_unref(desk.texts);
    g_clear_pointer(&desk.jobs, job_thread_stop);
    server_close(desk.server);
    remove_folder(desk.folder);
    g_free(desk.folder);
    return 0;
}

void desk_show_key(const char *key)
{
    desk.caller.authorization = key ? kept(g_strconcat("Bearer ", key, NULL)) : NULL;
}

const char *desk_path(const char *file)
{
    return kept(g_build_filename(desk.folder, file, NULL));
}

const Answer *send_body(const char *method, const char *target, const char *body, size_t size)
{
    HttpRequest request = desk.caller;
    request.method = method;
    request.target = target;
    request.body = body;
    request.size = size;
    g_auto(HttpReply) reply = server_answer(desk.server, &request);
    char *text = reply.body ? g_strndup(g_bytes_get_data(reply.body, NULL), g_bytes_get_size(reply.body)) : NULL;
    Answer *answer = g_new(Answer, 1);
    *answer =
        (Answer){reply.status, reply.type, reply.file, text, json_loads(text, 0, NULL), g_steal_pointer(&reply.stream)};
    g_ptr_array_add(desk.answers, answer);
    return answer;
}

const Answer *call_route(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *line = g_strdup_vprintf(format, values);
    va_end(values);
    g_auto(GStrv) parts = g_strsplit(line, " ", 3);
    const char *body = parts[2] ? g_strdelimit(parts[2], "'", '"') : "";
    return send_body(parts[0], parts[1], body, strlen(body));
}

static void assert_status(const Answer *answer, unsigned status, const char *file, int line)
{
    if (answer->status == status && answer->json)
        return;
    print_error("%u, not %u: %.500s\n", answer->status, status, answer->text ? answer->text : "");
    _fail(file, line);
}

json_t *granted_at(const Answer *answer, const char *file, int line)
{
    assert_status(answer, 200, file, line);
    return answer->json;
}

void assert_denied_at(const Answer *answer, unsigned status, const char *cause, const char *file, int line)
{
    assert_status(answer, status, file, line);
    assert_contains_at(string_at(answer->json, "error"), cause, true, file, line);
    assert_contains_at(answer->text, desk.folder, false, file, line);
}

json_t *start_game(const char *fields)
{
    return json_at(granted("POST /api/games {%s}", fields), "seats");
}

json_t *start_game_from(const char *path)
{
    g_autofree char *text = NULL;
    assert_true(g_file_get_contents(path, &text, NULL, NULL));
    g_autofree char *body = json_finish(json_pack("{sssi}", "scenario", text, "seed", 1));
    return json_at(granted_at(send_body("POST", "/api/games", body, strlen(body)), __FILE__, __LINE__), "seats");
}

int revision_at(const char *token)
{
    return (int)number_at(granted("GET /api/seats/%s", token), "revision");
}

const Answer *post_move(const char *token, const char *route, const char *fields)
{
    return call_route("POST /api/seats/%s/%s {'revision': %d%s%s}", token, route, revision_at(token),
                      *fields ? ", " : "", fields);
}
