import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import { useHostState } from '../../../control/live';

const useDrafts = create(
  persist((): Readonly<Record<string, unknown>> => ({}), {
    name: 'contact-red-drafts',
    storage: createJSONStorage(() => sessionStorage),
  }),
);

/** Holds what is typed in one of this game's forms, through a closed dialog and a reload, until it is set to nothing. */
export function useDraft<T>(form: string): [T | undefined, (draft: T | undefined) => void] {
  const name = `${form} in ${useHostState()?.path}`;
  return [useDrafts((drafts) => drafts[name] as T | undefined), (draft) => useDrafts.setState({ [name]: draft })];
}
