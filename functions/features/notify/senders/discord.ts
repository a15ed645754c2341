import type { Answer } from '../guarded-client.ts';
import { bodyOf, messageOf } from '../message.ts';
import { asJson, defuse, post, type Sender } from './sender.ts';

const MAX_CHARACTERS = 2000;
const SUPPRESS_EMBEDS = 1 << 2;
const NEEDS_THREAD = /"code"\s*:\s*220001\b/;

function advise({ body }: Answer): string | undefined {
  if (!NEEDS_THREAD.test(body)) return undefined;
  return 'This webhook is of a forum channel: add ?thread_id= and the id of a post to its URL, or use a text channel.';
}

const asText = (text: string) => defuse(text).replace(/[\\*_~`|<>#[\]()-]|(?<=^\d+)\./gm, '\\$&');

export const sendToDiscord: Sender<'discord'> = async ({ url }, parcel) => {
  const message = await messageOf(parcel);
  const title = `**${asText(message.title)}**\n`;
  const body = bodyOf(message, {
    room: MAX_CHARACTERS - title.length,
    section: (section) => `${asText(section.text)}\n${section.url}`,
  });
  const endpoint = new URL(url);
  // A copied URL has no version, which means an old one whose waits are in milliseconds.
  endpoint.pathname = endpoint.pathname.replace(/^\/api\/(v\d+\/)?webhooks\//, '/api/v10/webhooks/');
  // Without `wait`, Discord answers before it knows whether the message was saved.
  endpoint.searchParams.set('wait', 'true');
  const content = { content: title + body, allowed_mentions: { parse: [] }, flags: SUPPRESS_EMBEDS };
  // Discord may block a client that does not name itself in this form.
  const headers = { 'user-agent': `DiscordBot (${parcel.services.settings.publicUrl}, 1)` };
  return post(parcel.services, asJson(endpoint.href, content, headers), [401, 404, 410], advise);
};
