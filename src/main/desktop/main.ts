import { app, dialog } from 'electron';
import { refusalText } from '../../shared/base/core/result';
import { logFault } from '../system/log';
import { refusalOf } from '../system/refusal-error';
import { runShell } from './shell';

// This is not awaited, because Electron is ready only once this module has finished loading.
runShell(process.argv).catch((error: unknown) => {
  const message = refusalText(refusalOf(error));
  console.error(message);
  logFault('Starting', error);
  if (!process.argv.includes('--smoke-test')) dialog.showErrorBox('Contact: Red Control cannot start', message);
  app.exit(1);
});
