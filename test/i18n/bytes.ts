import { payloadOf } from '../../src/discord/payload.js';
import { bytesIn } from '../../src/playground/discord/checks/message.js';

/** What the bot holds itself to, since Discord's cap of about 10,170 is known only from reports. */
export const BYTE_BUDGET = 8500;

/** Of the message or of what is sent in its place, whichever has more. */
export function bytesSent(message): number {
  return message
    ? Math.max(bytesIn(payloadOf(message, 'public').body), bytesSent(message.fallback))
    : 0;
}

/** As long as Discord allows, different for each player, and of four bytes a character. */
export function heaviestName(number: number): string {
  return number
    .toString(2)
    .padEnd(32, '2')
    .replaceAll('0', '𝐚')
    .replaceAll('1', '𝐛')
    .replaceAll('2', '𝐜');
}
