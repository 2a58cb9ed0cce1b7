#pragma once

#include <glib.h>
#include <stdbool.h>

/* A QR code's rows, of '1' for dark and '0' for light, with no margin. NULL if the text is empty or too long. */
GStrv qr_rows(const char *text);
