#include "hosts/cli/command.h"

#include <stdio.h>

void invocation_clear(Invocation *invocation)
{
    g_strfreev(invocation->operands);
    g_strfreev(invocation->house_rules);
    g_free(invocation->help);
}

int usage_error(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    for (char *at = message; *at; at++)
        *at = g_ascii_iscntrl(*at) ? '?' : *at;
    fprintf(stderr, "hetman: %s\n", message);
    return EXIT_BAD_INPUT;
}

int report_error(hm_error *error)
{
    int status = hm_error_is_bad_input(error) ? EXIT_BAD_INPUT : EXIT_FAILED;
    fprintf(stderr, "hetman: %s\n", hm_error_message(error));
    hm_error_free(error);
    return status;
}

void print_warning(const char *text)
{
    fprintf(stderr, _("hetman: warning: %s\n"), text);
}

int finish(char *output, hm_error **error)
{
    if (!output)
        return report_error(*error);
    fputs(output, stdout);
    hm_free(output);
    return EXIT_DONE;
}

static bool has_right_operands(Invocation *invocation, const Command *command, Syntax syntax)
{
    if (invocation->operand_count < syntax.fewest_operands)
        usage_error(_("'%s' needs %s. For example: %s"), command->name, command->operands, command->example);
    else if (invocation->operand_count > syntax.most_operands)
        usage_error(_("'%s' does not expect '%s'. See 'hetman %s --help'."), command->name,
                    invocation->operands[syntax.most_operands], command->name);
    else
        return true;
    return false;
}

static const char *translate_option(const char *text, G_GNUC_UNUSED void *context)
{
    return _(text);
}

/* Values are read as file names, which GLib leaves as they are; as strings it would convert them from the locale. */
bool invocation_read(Invocation *invocation, const Command *command, char **arguments, Syntax syntax)
{
    gboolean json = false;
    gboolean help = false;
    g_autofree char *language = NULL; /* only for the help: choose_language() has taken the option */
    g_autofree char *languages = language_codes("|");
    const GOptionEntry house_rules[] = {
        {"rule", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &invocation->house_rules, N_("Set a house rule"), "NAME=VALUE"},
        {0}};
    const GOptionEntry common[] = {
        {"json", 0, 0, G_OPTION_ARG_NONE, &json, N_("Print JSON"), NULL},
        {"lang", 0, 0, G_OPTION_ARG_FILENAME, &language, N_("The language; by default, the locale's"), languages},
        {"help", 'h', 0, G_OPTION_ARG_NONE, &help, N_("Show this help"), NULL},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &invocation->operands, NULL, NULL},
        {0}};
    g_autofree char *program = g_strconcat("hetman ", command->name, NULL);
    g_set_prgname(program); /* which the help puts before the options */
    g_autofree char *example = g_strdup_printf(_("Example:\n  %s"), command->example);
    g_autoptr(GOptionContext) context = g_option_context_new(command->operands);
    g_option_context_set_help_enabled(context, false);
    g_option_context_set_summary(context, _(command->summary));
    g_option_context_set_description(context, example);
    if (syntax.options)
        g_option_context_add_main_entries(context, syntax.options, NULL);
    if (syntax.takes_house_rules)
        g_option_context_add_main_entries(context, house_rules, NULL);
    g_option_context_add_main_entries(context, common, NULL);
    g_option_group_set_translate_func(g_option_context_get_main_group(context), translate_option, NULL, NULL);

    g_auto(GStrv) words = g_strdupv(arguments);
    g_autoptr(GError) error = NULL;
    invocation->status = EXIT_BAD_INPUT;
    if (!g_option_context_parse_strv(context, &words, &error)) {
        g_autofree char *cause = with_glib_words_translated(g_strdup(error->message));
        usage_error(_("%s. See 'hetman %s --help'."), cause, command->name);
        return false;
    }
    invocation->format = json ? HM_JSON : HM_TEXT;
    invocation->operand_count = invocation->operands ? (int)g_strv_length(invocation->operands) : 0;
    invocation->help = help ? with_glib_words_translated(g_option_context_get_help(context, true, NULL)) : NULL;
    if (!help || syntax.handles_help)
        return help || has_right_operands(invocation, command, syntax);
    fputs(invocation->help, stdout);
    invocation->status = EXIT_DONE;
    return false;
}

bool read_count(const char *option, const char *text, uint64_t least, uint64_t most, uint64_t *count)
{
    guint64 value = 0;
    if (!g_ascii_string_to_unsigned(text, 10, least, most, &value, NULL)) {
        usage_error(_("%s cannot be '%s'. It must be a whole number from %ju to %ju."), option, text, (uintmax_t)least,
                    (uintmax_t)most);
        return false;
    }
    *count = value;
    return true;
}

bool read_seed(const char *text, uint64_t *seed)
{
    *seed = hm_draw_seed();
    return !text || read_count("--seed", text, 0, HM_SEED_LIMIT - 1, seed);
}

bool read_faces(char **operands, uint64_t most, GArray *faces)
{
    g_autofree char *text = g_strjoinv(" ", operands);
    g_auto(GStrv) words = g_strsplit_set(text, " ,+", -1);
    for (char **word = words; *word; word++) {
        uint64_t face = 0;
        if (**word && !read_count(_("A die"), *word, 0, most, &face))
            return false;
        g_array_append_vals(faces, &(int32_t){(int32_t)face}, **word != '\0');
    }
    return true;
}
