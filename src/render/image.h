/* What a picture is asked for with. Only the files that draw one include canvas.h, and so need Cairo. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

typedef enum ImageFormat { IMAGE_PNG, IMAGE_SVG, IMAGE_PDF } ImageFormat;

/* By the ending of a file's name. False, with an error that lists the endings, if it has none of them. */
bool image_format_of(const char *path, ImageFormat *format, GError **error);

/* 0xRRGGBB */
typedef uint32_t Colour;
