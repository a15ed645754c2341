import { bodyOf, messageOf, withLink } from '../message.ts';
import { ntfyTopic } from '../targets.ts';
import { asJson, post, type Sender } from './sender.ts';

/** ntfy turns a message of over 4,096 bytes into an attachment. */
const ROOM = 3500;
const PRIORITY = { usual: 3, high: 4 };

export const sendToNtfy: Sender<'ntfy'> = async ({ url, token }, parcel) => {
  const place = ntfyTopic(url);
  if (!place) throw new Error('An ntfy channel has no topic');
  const message = await messageOf(parcel);
  const body = {
    topic: place.topic,
    title: message.title,
    message: bodyOf(message, { room: ROOM, section: withLink }),
    click: message.url,
    priority: message.type === 'prompt.expiring' ? PRIORITY.high : PRIORITY.usual,
  };
  return post(parcel.services, asJson(place.root, body, token ? { authorization: `Bearer ${token}` } : {}), [410]);
};
