#include "render/columns.h"

#include "engine/wording/text.h"

#include <csv.h>
#include <math.h>

typedef struct Cell {
    char *text;
    guint column;
    bool is_figure, ends_row;
} Cell;

struct TextColumns {
    GArray *cells;
    guint next_column, column_count;
};

#define for_each_cell(cell, columns) \
    for (Cell * (cell) = (Cell *)(columns)->cells->data; \
         (cell) != (Cell *)(columns)->cells->data + (columns)->cells->len; (cell)++)

TextColumns *columns_new(void)
{
    TextColumns *columns = g_new0(TextColumns, 1);
    columns->cells = g_array_sized_new(false, false, sizeof(Cell), 1);
    return columns;
}

void columns_free(TextColumns *columns)
{
    for_each_cell (cell, columns)
        g_free(cell->text);
    g_array_unref(columns->cells);
    g_free(columns);
}

G_GNUC_PRINTF(3, 0) static void add_cell(TextColumns *columns, bool is_figure, const char *format, va_list values)
{
    g_autofree char *raw = g_strdup_vprintf(format, values);
    Text text;
    write_defused(text_open(&text), raw);
    g_array_append_vals(columns->cells, &(Cell){text_close(&text), columns->next_column++, is_figure}, 1);
    columns->column_count = MAX(columns->column_count, columns->next_column);
}

void columns_words(TextColumns *columns, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    add_cell(columns, false, format, values);
    va_end(values);
}

void columns_figure(TextColumns *columns, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    add_cell(columns, true, format, values);
    va_end(values);
}

void columns_number(TextColumns *columns, double number)
{
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    columns_figure(columns, "%s", isnan(number) ? "" : g_ascii_formatd(text, sizeof text, "%.12g", number));
}

void columns_reading(TextColumns *columns, double number, bool in_percent)
{
    if (isnan(number))
        columns_figure(columns, "-");
    else if (in_percent)
        columns_figure(columns, "%s", numeral("%.1f%%", number * 100).text);
    else
        columns_figure(columns, "%s", numeral(fmod(number, 1) == 0 ? "%.0f" : "%.2f", number).text);
}

void columns_names(TextColumns *columns, const char *names)
{
    g_auto(GStrv) list = g_strsplit(names, ",", -1);
    for (char **name = list; *name; name++)
        columns_words(columns, "%s", *name);
}

void columns_end_row(TextColumns *columns)
{
    g_array_index(columns->cells, Cell, columns->cells->len - 1).ends_row = true;
    columns->next_column = 0;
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

void write_columns(FILE *out, const TextColumns *columns)
{
    int *widths = g_new0(int, columns->column_count + 1);
    for_each_cell (cell, columns)
        widths[cell->column] = MAX(widths[cell->column], columns_taken(cell->text));
    g_autoptr(GString) line = g_string_new("");
    for_each_cell (cell, columns) {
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

char *columns_csv(const TextColumns *columns)
{
    Text text;
    FILE *out = text_open(&text);
    for_each_cell (cell, columns) {
        write_field(out, cell->text);
        fputc(cell->ends_row ? '\n' : ',', out);
    }
    return text_close(&text);
}
