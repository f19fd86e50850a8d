import { inflateSync, strFromU8, strToU8 } from 'fflate';

/** What `main/files/pages` has packed into a page that needs no server. */
export function pageData<T>(): T {
  const packed = document.querySelector('template')?.content.textContent ?? '';
  return JSON.parse(strFromU8(inflateSync(strToU8(atob(packed), true)))) as T;
}
