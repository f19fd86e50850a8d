import type access from '../../main/server/routes/access';
import { ask, client } from './api';

const api = client<typeof access>('access', 'quick');

/** Shows the server Control's secret, or a referee's code. It answers with a cookie. */
export const presentCode = (code: string) => ask(api.index.$post({ json: { code } }));

/** Takes the code out of an address that ends in `#control=...`, so that it stays on no screen. */
export async function presentCodeInAddress(): Promise<void> {
  const code = new URLSearchParams(location.hash.slice(1)).get('control');
  if (code === null) return;
  history.replaceState(null, '', location.pathname + location.search);
  await presentCode(code);
}
