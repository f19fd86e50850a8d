import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import './theme.css';
import './controls.css';
import './widgets.css';

type Theme = 'dark' | 'light';

const useThemeStore = create(persist(() => ({ theme: 'dark' as Theme }), { name: 'contact-red-theme' }));

export const useTheme = (): Theme => useThemeStore(({ theme }) => theme);

export const switchTheme = (): void =>
  void useThemeStore.setState(({ theme }) => ({ theme: theme === 'dark' ? 'light' : 'dark' }));

function showTheme(): void {
  document.documentElement.dataset.theme = useThemeStore.getState().theme;
}

showTheme();
useThemeStore.subscribe(showTheme);
