export const lobby = {
  stillToCome: 'Invited, still to come',
  uninviteWarning: 'Their invitation ends, and they cannot join this game.',
  travelling: 'away until {moment}',
  closeWarning: 'You are the last person here, so the lobby closes.',
  declineWarning: 'The others can start without you.',
  notPresent: 'A live game starts only with people who are here. Ask {names} to open this page, or remove them.',
  replaceLink: 'Replace the link',
  replaceWarning: 'The old link and code stop working. Those who are seated stay.',
  removed: 'The host removed you from this game.',
  startedWithout: 'This rematch started without you. You can watch it.',
};
