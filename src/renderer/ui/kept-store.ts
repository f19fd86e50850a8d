import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';

export const useStorageFailed = create<boolean>(() => false);

/** The browser's `localStorage`, which may be full or forbidden. */
export const deviceStorage = {
  keys(): string[] {
    try {
      return Object.keys(localStorage);
    } catch {
      return [];
    }
  },
  getItem: (name: string) => localStorage.getItem(name),
  removeItem: (name: string) => localStorage.removeItem(name),
  setItem(name: string, text: string) {
    try {
      localStorage.setItem(name, text);
      useStorageFailed.setState(false, true);
    } catch {
      useStorageFailed.setState(true, true);
    }
  },
};

/** The store is saved at every change, and two tabs follow each other, so neither overwrites newer work. */
export function keptStore<State extends object>(name: string, initial: State) {
  const store = create(persist(() => initial, { name, version: 1, storage: createJSONStorage(() => deviceStorage) }));
  window.addEventListener('storage', ({ key }) => key === name && void store.persist.rehydrate());
  return store;
}
