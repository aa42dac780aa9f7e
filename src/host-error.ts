export type SettingForm = 'language' | 'count' | 'origin' | 'time-zone';

export type HostProblem =
  | { code: 'bad-setting'; name: string; value: string; form: SettingForm }
  | { code: 'unsupported-setting'; name: string }
  | { code: 'newer-database' | 'corrupt-database' | 'unwritable-data' | 'disk-full' | 'busy-database'; path: string }
  | { code: 'port-taken' | 'port-forbidden' | 'bad-host'; host: string; port: number };

/** Something that only the host can put right. The terminal words it, with the remedy. */
export class HostError extends Error {
  constructor(readonly problem: HostProblem) {
    super(problem.code);
  }
}

/** The `code` of a system or library error. */
export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}
