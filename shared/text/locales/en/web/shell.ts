export const shell = {
  noScript: 'Coup needs JavaScript.',
  linkPreview: 'A seat at court awaits you.',
};
