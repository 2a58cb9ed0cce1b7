#include "formats/briefing.h"

#include "engine/wording/translate.h"

static bool breaks_line(gunichar character)
{
    return character == '\n' || character == '\r' || character == 0x85 || character == 0x2028 || character == 0x2029;
}

/* It could drive a terminal, or make the text read backwards. */
static bool is_control(gunichar character)
{
    return g_unichar_iscntrl(character) || character == 0x202D || character == 0x202E;
}

/* Blank lines and runs of spaces go, so that each line is a paragraph wherever it is shown. */
static bool append_paragraphs(GString *text, const Node *node, GError **error)
{
    if (node->kind != NODE_SCALAR && node->kind != NODE_EMPTY)
        return refuse_at(error, node->value.place,
                         _("'briefing' must be text. If it has a colon, write 'briefing: |' and put it on the lines "
                           "below."));
    char gap = '\n';
    for (const char *at = node->kind == NODE_SCALAR ? node->value.text : ""; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (breaks_line(character) || character == ' ' || character == '\t') {
            gap = breaks_line(character) || gap == '\n' ? '\n' : ' ';
            continue;
        }
        if (is_control(character))
            return refuse_at(error, node->value.place, _("'briefing' holds a control character."));
        if (gap && text->len > 0)
            g_string_append_c(text, gap);
        g_string_append_unichar(text, character);
        gap = 0;
    }
    return true;
}

bool read_briefing(Document *document, const Node *node, const char **briefing, GError **error)
{
    *briefing = NULL;
    if (!node)
        return true;
    g_autoptr(GString) text = g_string_new(NULL);
    if (node->kind != NODE_LIST && !append_paragraphs(text, node, error))
        return false;
    for_each_child (paragraph, node)
        if (!append_paragraphs(text, paragraph, error))
            return false;
    if (g_utf8_strlen(text->str, -1) > MAX_BRIEFING_CHARACTERS)
        return refuse_at(error, node->value.place, _("'briefing' is longer than %d characters, which is the limit."),
                         MAX_BRIEFING_CHARACTERS);
    *briefing = text->len > 0 ? document_keep(document, text->str) : NULL;
    return true;
}

const char *victory_summary_lead(void)
{
    return _("How to win, in brief.");
}

bool is_victory_summary(const char *paragraph)
{
    bool leads = false;
    Language spoken = language_spoken();
    for_each_language (language) {
        speak(language);
        leads |= g_str_has_prefix(paragraph, victory_summary_lead());
    }
    speak(spoken);
    return leads;
}
