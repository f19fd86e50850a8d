import { create } from 'zustand';
import { live } from '../../../control/live';
import type { UnsentOrders } from '../../../control/unsent-orders';

// An item for each letter, so that two windows never write over each other.
const PREFIX = 'contact-red-letter-';

/** The copies that the browser held when this window last connected, and still holds. Oldest first. */
export const useCopies = create<readonly UnsentOrders[]>(() => []);

/** Lets a letter outlive its window. */
export function keepCopy(letter: UnsentOrders): void {
  try {
    localStorage.setItem(PREFIX + letter.key, JSON.stringify(letter));
  } catch {
    // A full store must not stop the letter itself.
  }
}

export function dropCopy(key: string): void {
  localStorage.removeItem(PREFIX + key);
  forgetDropped();
}

function forgetDropped(): void {
  useCopies.setState((copies) => copies.filter(({ key }) => localStorage.getItem(PREFIX + key) !== null), true);
}

function readCopies(): void {
  const stored = Object.entries<string>(localStorage).filter(([name]) => name.startsWith(PREFIX));
  const copies = stored.map(([, text]) => JSON.parse(text) as UnsentOrders);
  useCopies.setState(
    copies.sort((a, b) => a.at - b.at),
    true,
  );
}

window.addEventListener('storage', forgetDropped);
live.subscribe((now, before) => now.connection === 'live' && before.connection !== 'live' && readCopies());
