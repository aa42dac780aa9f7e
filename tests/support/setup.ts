import fc from 'fast-check';
import { afterAll } from 'vitest';
import { endFile } from './per-file.ts';

fc.configureGlobal({ seed: Number(process.env.PROPERTY_SEED ?? 1) });
afterAll(endFile);
