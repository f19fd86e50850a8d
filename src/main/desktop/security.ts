import { app, session, shell, type WebPreferences } from 'electron';

/** There is no preload script: a page has no more power here than in a browser. */
export const WEB_PREFERENCES: WebPreferences = {
  sandbox: true,
  contextIsolation: true,
  nodeIntegration: false,
  webSecurity: true,
  webviewTag: false,
  spellcheck: false,
};

const PERMISSIONS = ['fullscreen', 'clipboard-sanitized-write', 'screen-wake-lock'];

/** Chromium's PDF viewer saves through a file picker, and may then write only the file that was picked. */
const PDF_VIEWER = 'chrome-extension://mhjfbmdgcfjbbpaeojofohoefgiehjai/';

/** Chromium fetches a dictionary for each of a session's languages, even if no window checks spelling. */
export function fetchNoDictionaries(): void {
  app.on('session-created', (created) => created.setSpellCheckerLanguages([]));
}

/** Keeps every window on the app's own pages. A secure link elsewhere goes to the user's browser. */
export function confineTo(origin: string, openWindow: (url: string) => void): void {
  const isOurs = (url: string) => URL.parse(url)?.origin === origin;
  const sendOut = (url: string) => URL.parse(url)?.protocol === 'https:' && void shell.openExternal(url);

  app.on('web-contents-created', (_event, contents) => {
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.on('will-redirect', (event) => !isOurs(event.url) && event.preventDefault());
    contents.on('will-navigate', (event) => {
      if (isOurs(event.url)) return;
      event.preventDefault();
      sendOut(event.url);
    });
    contents.setWindowOpenHandler(({ url }) => {
      // The shell opens it instead, so that it is managed like any other window and outlives its opener.
      if (isOurs(url)) setImmediate(openWindow, url);
      else sendOut(url);
      return { action: 'deny' };
    });
  });

  const allowed = (permission: string, url: string) =>
    permission === 'fileSystem' ? url.startsWith(PDF_VIEWER) : PERMISSIONS.includes(permission) && isOurs(url);
  session.defaultSession.setPermissionRequestHandler((_contents, permission, answer, { requestingUrl }) =>
    answer(allowed(permission, requestingUrl)),
  );
  session.defaultSession.setPermissionCheckHandler((_contents, permission, from) => allowed(permission, from));
}
