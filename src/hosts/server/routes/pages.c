/* The files that the browser loads. */
#include "hosts/server/call.h"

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
    send_file(call, "table.js", "text/javascript; charset=utf-8");
}

static void style(HttpCall *call)
{
    send_file(call, "table.css", "text/css; charset=utf-8");
}

const HttpRoute pages_routes[] = {
    {"GET", "/", FOR_ANYONE, page},
    {"GET", "/index.html", FOR_ANYONE, page},
    {"GET", "/table.js", FOR_ANYONE, script},
    {"GET", "/table.css", FOR_ANYONE, style},
    {0},
};
