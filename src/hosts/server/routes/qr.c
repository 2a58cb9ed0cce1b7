/* QR codes, which lead other devices to this server. A browser that is its own server has no use for them. */
#include "hosts/server/call.h"

#include <qrencode.h>
#include <string.h>

GStrv qr_rows(const char *text)
{
    QRcode *code = QRcode_encodeString8bit(text, 0, QR_ECLEVEL_M);
    if (!code)
        return NULL;
    GStrv rows = g_new0(char *, code->width + 1);
    for (int row = 0; row < code->width; row++) {
        rows[row] = g_malloc0(code->width + 1);
        for (int column = 0; column < code->width; column++)
            rows[row][column] = code->data[row * code->width + column] & 1 ? '1' : '0';
    }
    QRcode_free(code);
    return rows;
}

static void qr_code(HttpCall *call)
{
    enum { LONGEST = 512 };
    const char *text = query_text(call, "text");
    g_auto(GStrv) rows = text && strlen(text) <= LONGEST ? qr_rows(text) : NULL;
    if (!rows) {
        refuse(call, STATUS_BAD_REQUEST, _("A QR code needs 'text', with a length in bytes from 1 to %d."), LONGEST);
        return;
    }
    json_t *list = json_array();
    for (char **row = rows; *row; row++)
        json_array_append_new(list, json_string(*row));
    reply_json(call, json_pack("{siso}", "size", (int)g_strv_length(rows), "rows", list));
}

const HttpRoute qr_routes[] = {
    {"GET", "/api/qr", FOR_ANYONE, qr_code},
    {0},
};
