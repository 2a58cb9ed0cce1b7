#include "formats/file.h"
#include "formats/import/zip_xml.h"
#include "support/armies.h"

#include <string.h>

#define TEXT(text) "<t:table-cell o:value-type='string'><x:p>" text "</x:p></t:table-cell>"
#define NUMBER(value, more) \
    "<t:table-cell o:value-type='float' o:value='" value "' " more "><x:p>?</x:p></t:table-cell>"
#define ROW(more, cells) "<t:table-row " more ">" cells "</t:table-row>"
#define HEADINGS ROW("", TEXT("Name") TEXT("Models") TEXT("WS") TEXT("BS") TEXT("Special rules"))

/* `parts` is a name and its text for each, and ends with NULL. */
static const char *zip_of(const char *name, const char *const *parts)
{
    const char *path = scratch_file(name, NULL);
    zip_t *zip = zip_open(path, ZIP_CREATE | ZIP_TRUNCATE, NULL);
    for (; *parts; parts += 2)
        assert_true(zip_file_add(zip, parts[0], zip_source_buffer(zip, parts[1], strlen(parts[1]), 0), 0) >= 0);
    assert_int_equal(zip_close(zip), 0);
    return path;
}

static const char *ods_of(const char *rows)
{
    g_autofree char *content =
        g_strconcat("<o:document-content xmlns:o='o:' xmlns:t='t:' xmlns:x='x:'><o:body><o:spreadsheet>"
                    "<t:table t:name='Army'>",
                    rows, "</t:table></o:spreadsheet></o:body></o:document-content>", NULL);
    return zip_of("a.ods", (const char *[]){"content.xml", content, NULL});
}

static const char *xlsx_of(const char *rows)
{
    g_autofree char *sheet = g_strconcat("<worksheet><sheetData>", rows, "</sheetData></worksheet>", NULL);
    return zip_of(
        "a.xlsx",
        (const char *[]){
            "xl/workbook.xml",
            "<w xmlns:r='r:'><sheets><sheet state='hidden' r:id='x'/><sheet name='Army' r:id='a'/></sheets></w>",
            "xl/_rels/workbook.xml.rels",
            "<R><r Id='a' Target='/xl/s.xml'/><r Id='b' Type='x/sharedStrings' Target='words.xml'/></R>",
            "xl/words.xml",
            "<sst><si><t>Name</t></si><si>\n<r><t>Po</t></r>\n<r><t>ints</t></r><rPh><t>x</t></rPh></si></sst>",
            "xl/s.xml", sheet, NULL});
}

TEST(a_workbook_gives_the_army_that_its_csv_does)
{
    g_autoptr(json_t) csv = hetman_json("import " ARMIES "marsh.csv");
    for (int is_ods = 0; is_ods < 2; is_ods++) {
        g_autoptr(json_t) army = hetman_json("import " ARMIES "marsh.%s", is_ods ? "ods" : "xlsx");
        assert_true(json_equal(json_at(army, "units"), json_at(csv, "units")));
        assert_json_at(army, "warnings",
                       "[\"The sheet \\u0027Notes\\u0027 is not read. The army is taken from \\u0027Army\\u0027.\"]");
    }
}

TEST(repeated_and_merged_cells_keep_their_places)
{
    g_autoptr(json_t) army = hetman_json(
        "import %s",
        ods_of(ROW(
            "t:number-rows-repeated='3'",
            "<t:table-cell t:number-columns-repeated='16384'/>") "<t:table-header-rows>" HEADINGS
                                                                 "</t:table-header-rows>" ROW(
                                                                     "t:number-rows-repeated='2'",
                                                                     TEXT("Fen<x:s/><x:span>Wolves</x:span>")
                                                                         NUMBER("5", "")
                                                                             NUMBER("4", "t:number-columns-repeated='"
                                                                                         "2'") "<t:table-cell><o:"
                                                                                               "annotation><x:p>Terror<"
                                                                                               "/x:p></"
                                                                                               "o:annotation><x:p>Fear<"
                                                                                               "/x:p><x:p>Spears</"
                                                                                               "x:p></t:table-cell>")
                                                                     ROW("",
                                                                         TEXT("Reeve") "<t:covered-table-cell/>" NUMBER(
                                                                             "6", ""))
                                                                         ROW("t:number-rows-repeated='1048000'",
                                                                             "<t:table-cell "
                                                                             "t:number-columns-repeated='16384'/>")));
    assert_int_equal(json_array_size(json_at(army, "units")), 3);
    assert_unit_has(army, 1,
                    "{'name': 'Fen Wolves 2', 'models': 5, 'melee': 4, 'shooting': 4, 'traits': ['fear', 'spear']}");
    assert_unit_has(army, 2, "{'melee': 6, 'models': null}");
}

#define XLSX_HEAD "<row r='2'><c r='B2' t='s'><v>0</v></c><c t='s'><v>1</v></c></row>"
#define XLSX_UNIT(points) "<row r='7'><c r='B7' t='inlineStr'><is><t>A</t></is></c><c r='C7'>" points "</c></row>"

TEST(a_formula_gives_its_saved_result)
{
    g_autoptr(json_t) army =
        hetman_json("import %s", xlsx_of(XLSX_HEAD XLSX_UNIT("<f>7*20</f><v>139.99999999999997</v>")));
    assert_json_at(army, "units", "[{'name': 'A', 'points': 140}]");
    assert_refused("a.xlsx:7:3: This formula has no result", "import %s", xlsx_of(XLSX_HEAD XLSX_UNIT("<f>7*20</f>")));
    assert_refused("a.xlsx:7:3: 'points' cannot be '#REF!'", "import %s", xlsx_of(XLSX_HEAD XLSX_UNIT("<v>#REF!</v>")));
}

/* Gnumeric saved these. */
TEST(a_date_is_no_number_and_a_merged_class_holds_for_its_rows)
{
    for (int is_ods = 0; is_ods < 2; is_ods++) {
        const char *ending = is_ods ? "ods" : "xlsx";
        assert_refused("2:4: 'points' cannot be '2026-03-04'", "import " ARMIES "misread/typed-date.%s", ending);
        g_autoptr(json_t) army = hetman_json("import " ARMIES "misread/merged-class.%s", ending);
        assert_unit_has(army, 1, "{'name': 'Bows', 'slot': 'core', 'points': 30}");
        assert_unit_has(army, 2, "{'slot': 'special'}");
    }
}

TEST(a_damaged_or_swollen_workbook_is_refused)
{
    assert_refused("lacks its part", "import %s", zip_of("a.xlsx", (const char *[]){"xl/workbook.xml", "<a/>", NULL}));
    assert_refused("No header was found", "import %s", ods_of(""));
    assert_refused("more than 10000 rows", "import %s", ods_of(ROW("t:number-rows-repeated='99999999999'", TEXT("A"))));
    assert_refused("more than 256 columns", "import %s",
                   ods_of(ROW("", NUMBER("1", "t:number-columns-repeated='999'"))));
    g_autofree char *spaces = g_strnfill((MAX_FILE_MIB << 20) + 1, ' ');
    assert_refused("larger than 8 MiB", "import %s", ods_of(spaces));
    g_autofree char *long_cell = g_strdup_printf(ROW("t:number-rows-repeated='3000'", TEXT("%.4000s")), spaces);
    g_strdelimit(strstr(long_cell, "<x:p>"), " ", 'a');
    assert_refused("cells hold more than 8 MiB", "import %s", ods_of(long_cell));
    g_autofree char *worksheets = repeated("", "</t:table><t:table>", MAX_WORKBOOK_SHEETS);
    assert_refused("more than 32 sheets", "import %s", ods_of(worksheets));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_workbook_gives_the_army_that_its_csv_does),
        cmocka_unit_test(repeated_and_merged_cells_keep_their_places),
        cmocka_unit_test(a_formula_gives_its_saved_result),
        cmocka_unit_test(a_date_is_no_number_and_a_merged_class_holds_for_its_rows),
        cmocka_unit_test(a_damaged_or_swollen_workbook_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
