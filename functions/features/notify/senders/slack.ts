import { bodyOf, messageOf } from '../message.ts';
import { asJson, defuse, post, type Sender } from './sender.ts';

const ROOM = 3000;

const asText = (text: string) => defuse(text).replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

export const sendToSlack: Sender<'slack'> = async ({ url }, parcel) => {
  const message = await messageOf(parcel);
  const body = bodyOf(message, { room: ROOM, section: (section) => `${asText(section.text)}\n${section.url}` });
  // Slack's markup has no escape for * and _, so it is switched off.
  const content = { text: `${asText(message.title)}\n${body}`, mrkdwn: false, unfurl_links: false };
  return post(parcel.services, asJson(url, content), [404, 410]);
};
