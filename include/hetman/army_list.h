/* Army lists, and the building of armies from them (docs/lists.md). */
#ifndef HETMAN_ARMY_LIST_H
#define HETMAN_ARMY_LIST_H

#include <hetman/import.h>

HM_BEGIN_DECLS

#define HM_MOST_ARMY_POINTS 100000

/* The bundled lists of a ruleset, or with NULL of all. In JSON, {"lists": [{"id", "name", "rules", "about"}]}. */
char *hm_army_lists(const char *rules, hm_format format, hm_error **error);
/* The file of a bundled list, by any of its names. */
char *hm_army_list_text(const char *name, hm_error **error);

/* A list, and an army that is being built from it. */
typedef struct hm_builder hm_builder;

typedef struct hm_builder_options {
    /* The list: a bundled one, by any of its names; or else a file. A file with no data may also name a bundled list.
     * With neither, it is the one that the army remembers. */
    const char *bundled;
    const hm_import_source *list;
    /* An army to begin with, or NULL. */
    const hm_import_source *army;
    /* The army's limit. With 0 it is the one that the army remembers, or else its price; or with no army 1,000. */
    int32_t points;
    /* What the army is called. With NULL, it keeps its name or takes the list's. */
    const char *name;
    /* "NAME=VALUE", which the prices follow. It ends with NULL. */
    const char *const *house_rules;
    uint64_t reserved[8];
} hm_builder_options;

hm_builder *hm_builder_new(const hm_builder_options *options, hm_error **error);
void hm_builder_free(hm_builder *builder);
/* About the files that were read, a sentence at a time; NULL past the last. */
const char *hm_builder_warning(const hm_builder *builder, size_t index);

/* Adds units, even if the list has no room for them. `picks` is JSON: [{"entry", "models", "options", "name"}], of
 * which only the first is needed. On error none is added. */
bool hm_builder_pick(hm_builder *builder, const char *picks, hm_error **error);
/* Adds more, until the army is just under its limit. Those that it has stay as they are, so it refuses an army that has
 * units which are not as in the list. */
bool hm_builder_fill(hm_builder *builder, uint64_t seed, hm_error **error);
bool hm_builder_is_legal(const hm_builder *builder);

/* The list with its prices and limits, and a verdict on the army with its reasons. In JSON, both give everything:
 * {"id", "name", "rules", "about", "entries", "picks", "points", "points_limit", "problems", "warnings", "army",
 * "text"}, with "seed" once it is filled. "army" and "text" are the army file. web/src/api/lists.ts describes each. */
char *hm_builder_list(const hm_builder *builder, hm_format format);
char *hm_builder_verdict(const hm_builder *builder, hm_format format);
/* The army file: YAML for HM_TEXT, or {"name", "list", "points_limit", "units", "points"} with any "traits" and "seed".
 */
char *hm_builder_army(const hm_builder *builder, hm_format format);
/* Writes that to a file in one step. It may replace another army file, but nothing else that a person wrote. */
bool hm_builder_save(const hm_builder *builder, const char *path, hm_format format, hm_error **error);

HM_END_DECLS

#endif
