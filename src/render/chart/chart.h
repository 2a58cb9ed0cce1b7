/* A chart as data: a title over a stack of panels. */
#pragma once

#include "render/image.h"
#include "studies/simulation/estimate.h"

typedef enum PanelKind {
    PANEL_SHARES,    /* each row is a bar that its columns divide */
    PANEL_HISTOGRAM, /* each row is a bin that begins at its position, with its columns stacked */
    PANEL_LINES,     /* each column is a line through the rows, in the band of its intervals */
    PANEL_HEAT,      /* a shaded cell for each */
} PanelKind;

/* A row or a column. */
typedef struct Strand {
    char *label;
    double position; /* of a row on the horizontal axis; NaN in every row spaces them evenly */
    Colour colour;   /* of a column */
} Strand;

typedef struct Panel {
    PanelKind kind;
    char *title, *row_title, *column_title; /* any may be NULL */
    int32_t row_count, column_count;
    Strand *rows, *columns;
    Estimate *cells; /* a value is NaN where there is none */
    bool in_percent;
    bool contest;     /* a half is even: lines mark it, and cells shade from one side's colour to the other's */
    double bin_width; /* of a histogram */
    char *mark_label; /* optional: a position that is pointed out, with its interval */
    Estimate mark;
} Panel;

typedef struct Chart {
    char *title, *subtitle;
    GPtrArray *panels;
} Chart;

enum { FIRST_SIDE_COLOUR = 0x1d4f96, SECOND_SIDE_COLOUR = 0xee8f2a, DRAW_COLOUR = 0xaaa69c };
/* Colours that stay apart in any colour blindness. They repeat after eight. */
Colour series_colour(int32_t index);

Chart *chart_new(const char *title, const char *subtitle);
void chart_free(Chart *chart);
/* In percent, with no values. The chart frees the panel and every string put in it. */
Panel *chart_add(Chart *chart, PanelKind kind, const char *title, int32_t row_count, int32_t column_count);

static inline Estimate *panel_cell(const Panel *panel, int32_t row, int32_t column)
{
    return &panel->cells[row * panel->column_count + column];
}

static inline Estimate exactly(double value)
{
    return (Estimate){value, value, value};
}

GBytes *chart_render(const Chart *chart, ImageFormat format, GError **error);
