import { showPage } from './ui/show-page';
import './ui/theme';
import { lazy, StrictMode, Suspense, type ComponentType } from 'react';
import { presentCodeInAddress } from './api/access';
import { CodeGate } from './control/code-gate';

// Each folder's screen answers at its name, and is fetched only then: a phone never loads the console.
const screens = import.meta.glob<{ default: ComponentType }>('./screens/*/screen.tsx');
const load = screens[`./screens/${location.pathname.split('/')[1] || 'console'}/screen.tsx`];

const NoScreen = () => (
  <main className="empty">
    <h1>There is no such page</h1>
    <a href="/">Go to the console</a>
  </main>
);

const Screen = load ? lazy(load) : NoScreen;

void presentCodeInAddress().then(() =>
  showPage(
    <StrictMode>
      <CodeGate>
        <Suspense>
          <Screen />
        </Suspense>
      </CodeGate>
    </StrictMode>,
  ),
);
