#include "hosts/server/qr.h"

#include <qrencode.h>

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
