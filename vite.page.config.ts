import { resolve } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';

// A screen as one file that needs no server, with its scripts, styles and fonts inside. The mode names the screen.
export default defineConfig(({ mode: screen }) => ({
  root: `src/renderer/screens/${screen}/file`,
  plugins: [react(), viteSingleFile()],
  build: {
    outDir: resolve(process.env.CONTACT_RED_OUT ?? 'out', screen),
    emptyOutDir: true,
    target: ['chrome111', 'safari16.4', 'firefox115'],
    modulePreload: false,
  },
}));
