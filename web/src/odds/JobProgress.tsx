import { Button } from "../components/controls";
import { useLasting } from "../components/lasting";
import { t } from "../language/text";
import type { Job } from "./job";
import "./progress.css";

interface Props {
  job: Job<unknown> | undefined;
  /** What the job does, as a sentence. */
  doing: string;
  onCancel(): void;
}

/** For a job that has no result until its end. */
export function JobProgress({ job, doing, onCancel }: Props) {
  // Cancel may appear under the finger that asked for the job.
  const isArmed = useLasting(true);
  return (
    <div class="under-way">
      <p role="status">{job?.state === "waiting" ? t("Waiting for another simulation to finish.") : doing}</p>
      <progress aria-label={t("Progress")} value={job?.done ?? 0} />
      <Button disabled={!isArmed} onClick={onCancel}>
        {t("Cancel")}
      </Button>
    </div>
  );
}
