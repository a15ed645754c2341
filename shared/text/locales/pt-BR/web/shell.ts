import type { shell as english } from '../../en/web/shell.ts';

export const shell: typeof english = {
  noScript: 'O Coup precisa de JavaScript.',
  linkPreview: 'Um lugar na corte espera por você.',
};
