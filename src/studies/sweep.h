/* A simulation for every combination of some keys' values. */
#pragma once

#include "studies/cells.h"

enum { MAX_AXES = 4, MAX_CELLS = 10000 };

/* A key to vary, over its values. */
typedef struct Axis {
    char *key;
    GStrv values;
    int32_t count;
} Axis;

/* The last axis changes fastest from cell to cell. */
typedef struct Grid {
    int32_t axis_count, cell_count;
    Axis axes[MAX_AXES];
} Grid;

/* Each of `texts` is KEY=FIRST..LAST, KEY=FIRST..LAST:STEP, KEY=A,B,C or, for values with commas, KEY=A,B;C. */
bool axes_read(Grid *grid, const char *const *texts, int32_t most_axes, GError **error);
void axes_clear(Grid *grid);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Grid, axes_clear)

const char *grid_value(const Grid *grid, int32_t cell, int32_t axis);
/* Adds "With a=1, b=2: " to an error, and returns false. */
bool blame_cell(const Grid *grid, int32_t cell, GError **error);
/* NaN if it is no number. */
double value_as_number(const char *value);

/* The scenario that one cell plays. */
LoadedScenario *sweep_cell(const Baseline *baseline, const Grid *grid, int32_t cell, GError **error);
/* The same, by the cell's settings. Each is KEY=VALUE. */
LoadedScenario *sweep_point(const Baseline *baseline, const char *const *settings, GError **error);

typedef struct Sweep {
    Baseline *baseline;
    Grid grid;
} Sweep;

/* They borrow the sweep. */
Cells sweep_cells(Sweep *sweep);

/* The units whose points follow from what is varied, and their points in each of a sweep's first cells. */
typedef struct Repricing {
    int32_t unit_count;
    UnitId units[MAX_AXES];
    Decimal (*points)[MAX_AXES]; /* the caller frees them */
} Repricing;

Repricing sweep_repricing(const Sweep *sweep, int32_t cell_count);
