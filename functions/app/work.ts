import { erasureJob } from '../features/account/erasure.ts';
import { recheckProfiles, spreadProfile } from '../features/account/spread-profile.ts';
import { botsJob } from '../features/bots/job.ts';
import { scheduleBots } from '../features/bots/work.ts';
import { projectLists } from '../features/lists/work.ts';
import { completeRematch } from '../features/lobby/create.ts';
import { deliveryJob } from '../features/notify/job.ts';
import { queueNotices } from '../features/notify/reaction.ts';
import { projectResults } from '../features/records/results.ts';
import { revocationJob } from '../features/tokens/revoke.ts';
import type { Commit } from '../games/log.ts';
import { scheduleWake, wakeJob } from '../games/wake.ts';
import type { Job, Reaction } from '../platform/due-work.ts';
import { idIn } from '../platform/store/layout.ts';

const playerJob: Job = {
  concurrency: 8,
  async run(services, { pk }) {
    await spreadProfile(services, idIn(pk));
    return 'done';
  },
};

/** By the `kind` of the item that falls due. */
export type Jobs = Readonly<Record<string, Job>>;

/** What can be rebuilt from the logs, by running these over every commit. */
export const PROJECTIONS: readonly Reaction[] = [projectLists, scheduleWake, scheduleBots, projectResults];

/** What reaches outside, and so must not run again in a rebuild. */
const EFFECTS: readonly Reaction[] = [queueNotices];

/** What repairs a request that died or was overtaken. These run once the rest has succeeded. */
const REPAIRS: readonly Reaction[] = [completeRematch, recheckProfiles];

export const commitJob: Job = {
  concurrency: 64,
  async run(services, item) {
    // One failing reaction must not keep the others from running.
    const results = await Promise.allSettled(
      [...PROJECTIONS, ...EFFECTS].map((react) => react(services, item.data as Commit)),
    );
    const failure = results.find((result) => result.status === 'rejected');
    if (failure) throw failure.reason;
    for (const repair of REPAIRS) await repair(services, item.data as Commit);
    return 'done';
  },
};

export const JOBS: Jobs = {
  commit: commitJob,
  wake: wakeJob,
  player: playerJob,
  delivery: deliveryJob,
  revocation: revocationJob,
  erasure: erasureJob,
  bots: botsJob(),
};
