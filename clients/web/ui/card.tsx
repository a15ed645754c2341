import { type Claim, RANKS, type Role } from '../../../shared/engine/roles.ts';
import { preferences } from '../state/session.ts';
import { role as nameOf } from '../text/format.ts';
import { commonText as t } from '../text/phrases.ts';

export const rankOf = (role: Role) => RANKS[role][preferences.value.deck ?? 'french'];

/** Face down without a role. The stylesheet sizes it for wherever it lies. */
export function Card({ role, lost }: { role?: Role | null; lost?: boolean }) {
  if (!role) return <span class="card back" role="img" aria-label={t('hiddenCard')} />;
  const name = nameOf(role);
  return (
    <span
      class={`card ${role} ${lost ? 'lost' : ''}`}
      role="img"
      aria-label={lost ? t('lostCard', { role: name }) : name}
    >
      <span class="rank">{rankOf(role)}</span>
      <span class="plate">{name}</span>
    </span>
  );
}

export const Portrait = ({ role }: { role: Claim }) => <span class={`portrait ${role}`} />;

export const RoleChip = ({ claim }: { claim: Claim }) => <span class={`chip role ${claim}`}>{nameOf(claim)}</span>;

export const Coins = ({ n }: { n: number }) => (
  <span class="coins" role="img" aria-label={t('coins', { n })}>
    <span key={n}>{n}</span>
  </span>
);

/** A seat's shield, in its own colours. */
export const Crest = ({ seat, name }: { seat: number; name: string }) => (
  <span
    class={`crest tincture-${seat % 10}`}
    aria-hidden="true"
    data-initial={/[\p{L}\p{N}]/u.exec(name)?.[0] ?? '✦'}
  />
);
