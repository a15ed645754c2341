// Each open sheet has an entry in the browser's history, so that Back closes it and stays on the page.

const closers: (() => void)[] = [];
let isTravelling = false;
let whenClear: (() => void) | null = null;

const depth = (): number => history.state?.layers ?? 0;

/** Makes the history hold one entry for each layer. Going back takes time, and its end calls this again. */
function reconcile(): void {
  if (isTravelling) return;
  while (depth() < closers.length) history.pushState({ layers: depth() + 1 }, '');
  if (depth() > closers.length) {
    isTravelling = true;
    history.go(closers.length - depth());
  } else {
    const work = whenClear;
    whenClear = null;
    work?.();
  }
}

function closeAbove(kept: number): void {
  for (const close of closers.splice(kept).reverse()) close();
}

/** Has Back call `close`. The result is to be called when the layer is gone, for whatever reason. */
export function closeOnBack(close: () => void): () => void {
  closers.push(close);
  // After the render, so that a sheet which replaces another takes over its entry.
  queueMicrotask(reconcile);
  return () => {
    if (closers.includes(close)) closers.splice(closers.indexOf(close), 1);
    queueMicrotask(reconcile);
  };
}

/** Closes every layer and takes its entry away, so that Back from the next page does not stop at it. */
export function afterClosingLayers(work: () => void): void {
  whenClear = work;
  closeAbove(0);
  reconcile();
}

export function watchLayers(): void {
  // A reload keeps the entry of a sheet, but not the sheet.
  if (depth() > 0) history.replaceState(null, '');
  addEventListener('popstate', () => {
    if (!isTravelling) closeAbove(depth());
    isTravelling = false;
    reconcile();
  });
}
