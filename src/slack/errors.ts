import { webApi } from '@slack/bolt';

const TOKEN_ERRORS = [
  'invalid_auth',
  'not_authed',
  'token_revoked',
  'token_expired',
  'account_inactive',
  'not_allowed_token_type',
  'missing_scope',
];

/** A short cause for the log. The error itself may hold the request, and so a friend's details. */
export function causeOf(error: unknown): string {
  if (error instanceof Error && 'original' in error) return causeOf(error.original);
  if (error instanceof webApi.WebAPIPlatformError) return error.data.error;
  return error instanceof Error ? error.message : 'connection closed';
}

/** Trying again won't help. */
export const isTokenError = (error: unknown): boolean => TOKEN_ERRORS.includes(causeOf(error));
