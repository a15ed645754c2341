// A commit is its own outbox: it stays due until all that follows from it has been done.

import type { Job } from '../platform/due-work.ts';
import type { Services } from '../platform/services.ts';
import { type Commit, upgradeCommit } from './commit.ts';

/** Something that follows from a commit. It must be safe to run twice, late and out of order. */
export type Reaction = (services: Services, commit: Commit) => Promise<void>;

/** Runs `reactions` side by side, and then, once all have succeeded, each of `repairs`. */
export function reactingJob(reactions: readonly Reaction[], repairs: readonly Reaction[]): Job {
  return {
    concurrency: 64,
    async run(services, item) {
      const commit = upgradeCommit(item.data);
      // One failing reaction must not keep the others from running.
      const results = await Promise.allSettled(reactions.map((react) => react(services, commit)));
      const failure = results.find((result) => result.status === 'rejected');
      if (failure) throw failure.reason;
      for (const repair of repairs) await repair(services, commit);
      return 'done';
    },
  };
}
