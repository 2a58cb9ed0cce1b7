#include "render/table.h"

#include "engine/wording/numeral.h"
#include "engine/wording/text.h"

#include <csv.h>
#include <math.h>

typedef struct Cell {
    char *text;
    guint column;
    bool is_figure, ends_row;
} Cell;

struct Table {
    GArray *cells;
    guint next_column, column_count;
};

#define for_each_cell(cell, table) \
    for (Cell * (cell) = (Cell *)(table)->cells->data; (cell) != (Cell *)(table)->cells->data + (table)->cells->len; \
         (cell)++)

Table *table_new(void)
{
    Table *table = g_new0(Table, 1);
    table->cells = g_array_sized_new(false, false, sizeof(Cell), 1);
    return table;
}

void table_free(Table *table)
{
    if (!table)
        return;
    for_each_cell (cell, table)
        g_free(cell->text);
    g_array_unref(table->cells);
    g_free(table);
}

G_GNUC_PRINTF(3, 0) static void add_cell(Table *table, bool is_figure, const char *format, va_list values)
{
    g_autofree char *raw = g_strdup_vprintf(format, values);
    Text text;
    write_defused(text_open(&text), raw);
    g_array_append_vals(table->cells, &(Cell){text_close(&text), table->next_column++, is_figure}, 1);
    table->column_count = MAX(table->column_count, table->next_column);
}

void table_words(Table *table, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    add_cell(table, false, format, values);
    va_end(values);
}

void table_figure(Table *table, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    add_cell(table, true, format, values);
    va_end(values);
}

void table_number(Table *table, double number)
{
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    table_figure(table, "%s", isnan(number) ? "" : g_ascii_formatd(text, sizeof text, "%.12g", number));
}

void table_reading(Table *table, double number, bool in_percent)
{
    if (isnan(number))
        table_figure(table, "-");
    else if (in_percent)
        table_figure(table, "%s", numeral("%.1f%%", number * 100).text);
    else
        table_figure(table, "%s", numeral(fmod(number, 1) == 0 ? "%.0f" : "%.2f", number).text);
}

void table_names(Table *table, const char *names)
{
    g_auto(GStrv) list = g_strsplit(names, ",", -1);
    for (char **name = list; *name; name++)
        table_words(table, "%s", *name);
}

void table_end_row(Table *table)
{
    g_array_index(table->cells, Cell, table->cells->len - 1).ends_row = true;
    table->next_column = 0;
}

static int columns_taken(const char *text)
{
    int width = 0;
    for (; *text; text = g_utf8_next_char(text)) {
        gunichar letter = g_utf8_get_char(text);
        width += g_unichar_iszerowidth(letter) ? 0 : 1 + g_unichar_iswide(letter);
    }
    return width;
}

void write_table(FILE *out, const Table *table)
{
    int *widths = g_new0(int, table->column_count + 1);
    for_each_cell (cell, table)
        widths[cell->column] = MAX(widths[cell->column], columns_taken(cell->text));
    g_autoptr(GString) line = g_string_new("");
    for_each_cell (cell, table) {
        int slack = widths[cell->column] - columns_taken(cell->text);
        g_string_append_printf(line, "  %*s%s%*s", cell->is_figure ? slack : 0, "", cell->text,
                               cell->is_figure ? 0 : slack, "");
        if (cell->ends_row) {
            fprintf(out, "%s\n", g_strchomp(line->str));
            g_string_truncate(line, 0);
        }
    }
    g_free(widths);
}

static bool is_plain_number(const char *text)
{
    char *end = NULL;
    g_ascii_strtod(text, &end);
    return !*end && !text[strspn(text, "0123456789.eE+-")];
}

/* A leading apostrophe is how spreadsheets mark text. */
static void write_field(FILE *out, const char *text)
{
    char first = text[strspn(text, " ")];
    g_autofree char *inert = g_strconcat(first && strchr("=+-@", first) ? "'" : "", text, NULL);
    if (is_plain_number(text))
        fputs(text, out);
    else
        csv_fwrite(out, inert, strlen(inert));
}

char *table_csv(const Table *table)
{
    Text text;
    FILE *out = text_open(&text);
    for_each_cell (cell, table) {
        write_field(out, cell->text);
        fputc(cell->ends_row ? '\n' : ',', out);
    }
    return text_close(&text);
}
