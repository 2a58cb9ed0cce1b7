#include "formats/import/markup.h"

#include "engine/wording/translate.h"

#include <libxml/parser.h>
#include <string.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlParserCtxt, xmlFreeParserCtxt)

bool has_few_values(Intake *intake, const char *text, const char *marks)
{
    int32_t count = 0;
    for (text = strpbrk(text, marks); text; text = strpbrk(text + 1, marks))
        if (++count > MAX_ROSTER_MARKS)
            return refuse_at(intake->error, whole_file(intake), _("There are more than %d values, which is the limit."),
                             MAX_ROSTER_MARKS);
    return true;
}

bool refuse_depth(Intake *intake, Place place)
{
    return refuse_at(intake->error, place, _("This is nested more than %d deep, which is the limit."),
                     MAX_ROSTER_DEPTH);
}

void refuse_cut_short(Intake *intake)
{
    refuse_at(intake->error, whole_file(intake), _("The file is empty or cut short. Export or download it again."));
}

/* With no DOCTYPE there are no entities. libxml2 takes quadratic time over one element's attributes, and over double
 * hyphens in one comment. */
static bool is_plain_xml(Intake *intake, const char *text)
{
    if (strstr(text, "<!DOCTYPE"))
        return refuse_at(intake->error, whole_file(intake), _("This has a DOCTYPE, which a roster may not have."));
    bool in_comment = false;
    for (int32_t attributes = 0; *text; text++) {
        if (!in_comment && *text == '<' && strncmp(text, "<!--", 4) == 0) {
            in_comment = true;
            text += 3;
        } else if (in_comment && text[0] == '-' && text[1] == '-') {
            if (text[2] != '>')
                return refuse_at(intake->error, whole_file(intake), _("This is not valid XML: a comment holds '--'."));
            in_comment = false;
        }
        attributes = *text == '<' ? 0 : attributes + (*text == '=');
        if (attributes > MAX_ATTRIBUTES)
            return refuse_at(intake->error, whole_file(intake),
                             _("An element has more than %d attributes, which is the limit."), MAX_ATTRIBUTES);
    }
    return true;
}

/* libxml2 reads on after a fault, and what it says later only follows from the first. */
static void stop_at_fault(void *data, xmlError *fault)
{
    xmlParserCtxt *parser = data;
    Intake *intake = parser->_private;
    if (fault->level != XML_ERR_FATAL || !intake)
        return;
    Place place = {intake->path, fault->line, 0};
    g_autofree char *reason = g_utf8_make_valid(fault->message ? fault->message : "", -1);
    if (parser->nameNr > MAX_ROSTER_DEPTH)
        refuse_depth(intake, place);
    else if (parser->input->cur >= parser->input->end && fault->code != XML_ERR_TAG_NAME_MISMATCH)
        refuse_cut_short(intake);
    else
        refuse_at(intake->error, place, _("This is not valid XML: %s."), g_strchomp(reason));
    parser->_private = NULL;
}

/* libxml2 sets itself up on first use, which is not safe on two threads at once. */
static void prepare_libxml2(void)
{
    static gsize prepared;
    if (!g_once_init_enter(&prepared))
        return;
    xmlInitParser();
    g_once_init_leave(&prepared, 1);
}

xmlDoc *xml_parse(Intake *intake, const char *text)
{
    if (!has_few_values(intake, text, "<=&") || !is_plain_xml(intake, text))
        return NULL;
    prepare_libxml2();
    g_autoptr(xmlParserCtxt) parser = xmlNewParserCtxt();
    parser->_private = intake;
    parser->sax->serror = (xmlStructuredErrorFunc)stop_at_fault;
    g_autoptr(xmlDoc) xml = xmlCtxtReadMemory(parser, text, (int)strlen(text), NULL, "UTF-8",
                                              XML_PARSE_NONET | XML_PARSE_IGNORE_ENC | XML_PARSE_BIG_LINES);
    if (!parser->_private)
        return NULL;
    if (!xml)
        refuse_at(intake->error, whole_file(intake), _("This is not valid XML."));
    return g_steal_pointer(&xml);
}
