/* An army kept as a spreadsheet: a header, then a unit in each row. */
#pragma once

#include "formats/import/header.h"

/* Each returns an army's map, or NULL on error. */

/* `header` is the best that was found in this text. */
Node *sheet_read(Intake *intake, const char *text, Header *header);
/* From the first of a workbook's sheets that looks most like an army. */
Node *sheets_read(Intake *intake, const Node *sheets);
