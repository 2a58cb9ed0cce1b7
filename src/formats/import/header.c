#include "formats/import/header.h"

#include "formats/import/lexicon.h"
#include "wording/translate.h"

#include <string.h>

enum { ROWS_SEARCHED = 30 };

/* A key's own name outranks an alias. "Weapon range" is weapon.range. */
static const char *path_of(Document *document, const Dialect *dialect, const char *heading)
{
    g_autofree char *own = plain_name(heading);
    char *gap = strchr(own, '_');
    if (gap && !dialect_key(dialect, own))
        *gap = '.';
    if (dialect_key(dialect, own))
        return document_keep(document, own);
    const char *alias = lexicon_column(heading);
    bool is_kit = g_strcmp0(alias, SPECIAL_RULES) == 0 || g_strcmp0(alias, EQUIPMENT) == 0;
    return alias && (is_kit ? dialect == fantasy_dialect() : dialect_key(dialect, alias) != NULL) ? alias : NULL;
}

/* Returns its claim to be the header: how many of its columns are understood, but first whether one is the name. */
static int32_t read_headings(Document *document, Header *header)
{
    int32_t known = 0;
    for_each_child (cell, header->row) {
        const char *path = path_of(document, header->dialect, cell->value.text);
        header->width = cell->value.place.column;
        header->paths[header->width] = path;
        if (g_strcmp0(path, "name") == 0)
            header->name_column = header->width;
        known += path != NULL;
    }
    return known + (header->name_column ? MAX_COLUMNS : 0);
}

static bool has_distinct_columns(Intake *intake, const Header *header)
{
    for_each_child (cell, header->row) {
        const char *path = header->paths[cell->value.place.column];
        for (const Node *earlier = header->row->first; path && earlier != cell; earlier = earlier->next)
            if (g_strcmp0(path, header->paths[earlier->value.place.column]) == 0)
                return refuse_at(intake->error, cell->value.place,
                                 _("The columns '%s' and '%s' both give '%s'. Rename or remove one."),
                                 earlier->value.text, cell->value.text, path);
    }
    return true;
}

bool header_find(Intake *intake, const char *text, Header *header)
{
    int32_t best = 0;
    for (const char *delimiter = ",;\t"; *delimiter; delimiter++) {
        for_each_child (row, grid_read(intake->document, text, intake->path, *delimiter, ROWS_SEARCHED, NULL)) {
            for (int index = 0; dialect_at(index); index++) {
                Header trial = {*delimiter, dialect_at(index), row};
                int32_t claim = read_headings(intake->document, &trial);
                if (claim > best)
                    *header = trial;
                best = greater(best, claim);
            }
        }
    }
    if (best == 0)
        return refuse_at(intake->error, whole_file(intake),
                         _("No header was found. One of the first %d rows must name the columns, as in "
                           "'Name,Models,Points', with commas, semicolons or tabs between them."),
                         ROWS_SEARCHED);
    if (!header->name_column)
        return refuse_at(intake->error, header->row->value.place,
                         _("The header needs a column 'Name', for the units' names."));
    header->first_node = document_node_count(intake->document);
    return has_distinct_columns(intake, header);
}
