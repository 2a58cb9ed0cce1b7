/* The scenarios that are built in. */
#ifndef HETMAN_EXAMPLES_H
#define HETMAN_EXAMPLES_H

#include <hetman/common.h>

HM_BEGIN_DECLS

/* JSON: [{"name", "title", "rules", "about"}], in order of name. */
char *hm_examples(void);
/* Its YAML, with any names in double quotes translated. Unlike hm_scenario_load(), this never looks for a file. */
char *hm_example_text(const char *name, hm_error **error);

HM_END_DECLS

#endif
