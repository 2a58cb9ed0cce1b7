#include "api/study.h"

#include "api/output.h"

static const Findings *as_findings(const hm_study *study)
{
    return (const Findings *)study;
}

void hm_study_free(hm_study *study)
{
    findings_free((Findings *)study);
}

char *hm_study_report(const hm_study *study, hm_format format)
{
    const Findings *findings = as_findings(study);
    return format == HM_JSON ? json_finish(json_incref(findings->json)) : g_strdup(findings->text);
}

char *hm_study_csv(const hm_study *study)
{
    return columns_csv(as_findings(study)->sheet);
}

const char *hm_study_warning(const hm_study *study, size_t index)
{
    const GPtrArray *warnings = as_findings(study)->warnings;
    return index < warnings->len ? warnings->pdata[index] : NULL;
}

bool hm_study_was_stopped(const hm_study *study)
{
    return as_findings(study)->stopped;
}

bool hm_check_result_file(const char *path, hm_error **error)
{
    return is_place_for_result(path, error);
}

bool hm_study_save_csv(const hm_study *study, const char *path, hm_error **error)
{
    g_autofree char *csv = hm_study_csv(study);
    return result_write(path, csv, strlen(csv), error);
}

bool hm_study_draw(const hm_study *study, const char *path, hm_error **error)
{
    ImageFormat format;
    if (!image_format_of(path, &format, as_gerror(error)))
        return false;
    g_autoptr(GBytes) image = chart_render(as_findings(study)->chart, format, as_gerror(error));
    return image && result_write(path, g_bytes_get_data(image, NULL), g_bytes_get_size(image), error);
}

bool hm_check_picture_name(const char *path, hm_error **error)
{
    ImageFormat format;
    return image_format_of(path, &format, as_gerror(error));
}
