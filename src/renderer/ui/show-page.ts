import type { ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { present } from '../../shared/base/core/result';
import { ignoreSecondPresses } from './second-press';

export function showPage(page: ReactNode): void {
  // Every form is handled by its own script, and one that the browser sent would reload the page.
  window.addEventListener('submit', (event) => event.preventDefault());
  ignoreSecondPresses();
  createRoot(present(document.getElementById('root') ?? undefined, 'root element')).render(page);
}
