import { startPostgres } from './services.js';

export default async function (project) {
  const postgres = await startPostgres();
  project.provide('postgres', postgres.url);
  return postgres.remove;
}
