import { bodyOf, messageOf } from '../message.ts';
import { asJson, defuse, post, type Sender } from './sender.ts';

const MAX_CHARACTERS = 2000;
const SUPPRESS_EMBEDS = 1 << 2;

const asText = (text: string) => defuse(text).replace(/[\\*_~`|<>#[\]()-]|(?<=^\d+)\./gm, '\\$&');

export const sendToDiscord: Sender<'discord'> = async ({ url }, parcel) => {
  const message = await messageOf(parcel);
  const title = `**${asText(message.title)}**\n`;
  const body = bodyOf(message, {
    room: MAX_CHARACTERS - title.length,
    section: (section) => `${asText(section.text)}\n${section.url}`,
  });
  // Without `wait`, Discord answers before it knows whether the message was saved.
  const endpoint = new URL(url);
  endpoint.searchParams.set('wait', 'true');
  const content = { content: title + body, allowed_mentions: { parse: [] }, flags: SUPPRESS_EMBEDS };
  return post(parcel.services, asJson(endpoint.href, content), [401, 404, 410]);
};
