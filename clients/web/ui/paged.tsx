import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { type Refresh, useLoad } from '../state/requests.ts';
import { commonText as t } from '../text/phrases.ts';
import { Button } from './button.tsx';
import { Await } from './status.tsx';

interface PagedProps<Page> {
  readonly load: (cursor?: string) => Promise<Page>;
  readonly cursor?: string;
  readonly refresh?: Refresh;
  readonly children: (page: Page, isFirst: boolean) => ComponentChildren;
}

/** A page of a list, with a button that adds the next. */
export function Paged<Page extends { readonly next: string | null }>(props: PagedProps<Page>) {
  const { load, cursor, refresh, children } = props;
  const loaded = useLoad(() => load(cursor), [cursor], refresh);
  return (
    <Await of={loaded}>
      {(page) => (
        <>
          {children(page, !cursor)}
          {page.next && (
            <MorePages load={load} cursor={page.next} refresh={refresh}>
              {children}
            </MorePages>
          )}
        </>
      )}
    </Await>
  );
}

export function MorePages<Page extends { readonly next: string | null }>(props: PagedProps<Page>) {
  const [wanted, setWanted] = useState(false);
  return wanted ? <Paged {...props} /> : <Button onClick={() => setWanted(true)}>{t('more')}</Button>;
}
