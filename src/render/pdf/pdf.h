/* A scenario's paper (render/paper/paper.h) as a PDF. */
#pragma once

#include "formats/json.h"

typedef struct PdfStyle {
    bool letter;    /* and not A4 */
    bool one_sided; /* so it needs no blank backs */
} PdfStyle;

/* The whole file. `pages` gets how many it has. */
GBytes *paper_pdf(const json_t *paper, PdfStyle style, int32_t *pages, GError **error);
