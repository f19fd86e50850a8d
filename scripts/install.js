// The quick tests run on the source, so they need the packages and no build.
import { install } from './set-up.js';

install();
