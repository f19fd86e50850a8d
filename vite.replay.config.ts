import { resolve } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';

// The page that `contact-red export --format html` fills in: scripts, styles and fonts in one file.
export default defineConfig({
  root: 'src/renderer/screens/replay/file',
  plugins: [react(), viteSingleFile()],
  build: {
    outDir: resolve(process.env.CONTACT_RED_OUT ?? 'out', 'replay'),
    emptyOutDir: true,
    target: ['chrome111', 'safari16.4', 'firefox115'],
    modulePreload: false,
  },
});
