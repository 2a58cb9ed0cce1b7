/* Rows of cells, written as aligned text or as CSV. The first row is the heading. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdio.h>

typedef struct TextColumns TextColumns;

TextColumns *columns_new(void);
void columns_free(TextColumns *columns);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TextColumns, columns_free)

/* Each adds a cell to the last row. Words stand to the left of their column, and figures to the right. */
void columns_words(TextColumns *columns, const char *format, ...) G_GNUC_PRINTF(2, 3);
void columns_figure(TextColumns *columns, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* In full, for CSV. NaN leaves the cell empty. */
void columns_number(TextColumns *columns, double number);
/* Rounded, for people. */
void columns_reading(TextColumns *columns, double number, bool in_percent);
/* A cell for each name in a list such as "side,unit,points". */
void columns_names(TextColumns *columns, const char *names);
void columns_end_row(TextColumns *columns);

void write_columns(FILE *out, const TextColumns *columns);
/* No cell will be taken for a formula by a spreadsheet. The caller frees it. */
char *columns_csv(const TextColumns *columns);
