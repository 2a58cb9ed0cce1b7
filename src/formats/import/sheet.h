/* An army kept as a spreadsheet: a header, then a unit in each row. */
#pragma once

#include "formats/import/intake.h"

/* Returns an army's map, or NULL on error. */
Node *sheet_read(Intake *intake, const char *text);
