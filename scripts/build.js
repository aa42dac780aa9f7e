import { build } from 'vite';

// In this order: the first empties the folder that the second adds to, and the service worker lists the web app's files.
for (const part of ['node', 'worker', 'library', 'web', 'offline'])
  await build({ configFile: `config/${part}.vite.js` });
