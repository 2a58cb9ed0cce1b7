#include "formats/import/remarks.h"

#include "wording/translate.h"

Remarks remarks_new(void)
{
    return (Remarks){g_string_new(NULL), g_string_new(NULL),
                     g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
}

void remarks_clear(Remarks *remarks)
{
    g_string_free(remarks->left_out, true);
    g_string_free(remarks->approximated, true);
    g_hash_table_unref(remarks->seen);
}

static void add_once(Remarks *remarks, GString *list, const char *remark)
{
    g_autofree char *tidy = squeeze_spaces(remark);
    if (tidy[0] && g_hash_table_add(remarks->seen, fold_name(tidy)))
        g_string_append_printf(list, "%s%s", list->len > 0 ? "; " : "", tidy);
}

void remark_left_out(Remarks *remarks, const char *what)
{
    add_once(remarks, remarks->left_out, what);
}

void remark_approximated(Remarks *remarks, const char *what, const char *as)
{
    g_autofree char *remark = g_strdup_printf("%s → %s", what, as);
    add_once(remarks, remarks->approximated, remark);
}

void remarks_report(const Remarks *remarks, Intake *intake, const Node *unit)
{
    const char *name = entry_text(unit, "name");
    if (remarks->left_out->len > 0)
        intake_warn(intake, _("%s: not understood, and left out: %s."), name, remarks->left_out->str);
    if (remarks->approximated->len > 0)
        intake_warn(intake, _("%s: approximated: %s."), name, remarks->approximated->str);
}
