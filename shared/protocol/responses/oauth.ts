import * as z from 'zod';
import { arrayOf } from './common.ts';
import { Problem } from './service.ts';

const Words = arrayOf(z.string());

export const OAuthMetadata = z.object({
  issuer: z.string(),
  authorization_endpoint: z.string(),
  token_endpoint: z.string(),
  revocation_endpoint: z.string(),
  service_documentation: z.string(),
  scopes_supported: Words,
  response_types_supported: Words,
  response_modes_supported: Words,
  grant_types_supported: Words,
  code_challenge_methods_supported: Words,
  token_endpoint_auth_methods_supported: Words,
  revocation_endpoint_auth_methods_supported: Words,
  ui_locales_supported: Words,
  authorization_response_iss_parameter_supported: z.boolean(),
});
export type OAuthMetadata = z.infer<typeof OAuthMetadata>;

export const Consent = z.object({ redirectTo: z.string().describe("The app's `redirect_uri`, with the code.") });
export type Consent = z.infer<typeof Consent>;

export const AccessToken = z.object({
  access_token: z.string(),
  token_type: z.literal('Bearer'),
  expires_in: z.int().describe('Seconds: a year. There is no refresh token.'),
  scope: z.string(),
});
export type AccessToken = z.infer<typeof AccessToken>;

export const Revoked = z.object({});
export type Revoked = z.infer<typeof Revoked>;

export const OAuthProblem = Problem.omit({ game: true, options: true })
  .extend({ error: z.string(), error_description: z.string() })
  .describe('A problem, with the two fields that OAuth libraries look for.');
export type OAuthProblem = z.infer<typeof OAuthProblem>;
