/* Rows of cells, written as aligned text or as CSV. The first row is the heading. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdio.h>

typedef struct Table Table;

Table *table_new(void);
void table_free(Table *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Table, table_free)

/* Each adds a cell to the last row. Words stand to the left of their column, and figures to the right. */
void table_words(Table *table, const char *format, ...) G_GNUC_PRINTF(2, 3);
void table_figure(Table *table, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* In full, for CSV. NaN leaves the cell empty. */
void table_number(Table *table, double number);
/* Rounded, for people. */
void table_reading(Table *table, double number, bool in_percent);
/* A cell for each name in a list such as "side,unit,points". */
void table_names(Table *table, const char *names);
void table_end_row(Table *table);

void write_table(FILE *out, const Table *table);
/* No cell will be taken for a formula by a spreadsheet. The caller frees it. */
char *table_csv(const Table *table);
