import { notify } from '../kit/widgets/notice.js';
import { textOf } from '../platform/files.js';
import { hashOf, routeIn } from '../platform/routes.js';
import { text } from './messages/index.js';

/** A backup names its format within this many bytes. */
const HEAD_BYTES = 400;

/** Opens a file of one game, or merges a whole backup. */
export async function openBackup(source: File | string): Promise<void> {
  const { mergeBackup, parseBackup } = await import('../platform/storage/backup.js');
  const backup = parseBackup(await textOf(source));
  await mergeBackup(backup);
  const [only, ...others] = backup.saves;
  if (only && others.length === 0 && Object.keys(backup.scores).length === 0) {
    location.hash = hashOf({ game: only.game, kind: 'game', value: only.id });
  } else {
    notify(text.merged(backup.saves.length));
  }
}

/** Takes a pasted link, or a file that this page saved. Says whether the source was one of those. */
export async function openOwn(source: File | string): Promise<boolean> {
  const head =
    typeof source === 'string'
      ? source.slice(0, HEAD_BYTES)
      : await textOf(source.slice(0, HEAD_BYTES));
  if (/"format":\s*"grid-games"/.test(head)) {
    await openBackup(source);
    return true;
  }
  const route = typeof source === 'string' ? routeIn(source) : undefined;
  if (route?.kind === undefined) return false;
  location.hash = hashOf(route);
  return true;
}
