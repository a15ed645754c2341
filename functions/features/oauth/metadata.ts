import { LOCALES } from '../../../shared/base/locale.ts';
import type { OAuthMetadata } from '../../../shared/protocol/index.ts';
import { SCOPES } from '../../../shared/protocol/scopes.ts';

export function oauthMetadata(issuer: string): OAuthMetadata {
  return {
    issuer,
    authorization_endpoint: `${issuer}/oauth/authorize`,
    token_endpoint: `${issuer}/oauth/token`,
    revocation_endpoint: `${issuer}/oauth/revoke`,
    service_documentation: `${issuer}/docs`,
    scopes_supported: SCOPES,
    response_types_supported: ['code'],
    response_modes_supported: ['query'],
    grant_types_supported: ['authorization_code'],
    code_challenge_methods_supported: ['S256'],
    token_endpoint_auth_methods_supported: ['none'],
    revocation_endpoint_auth_methods_supported: ['none'],
    ui_locales_supported: LOCALES,
    authorization_response_iss_parameter_supported: true,
  };
}
