/**
 * Settings for any AWS client. By default the SDK waits for ever, and its request time-out only warns. Three attempts
 * take about ten seconds at worst, which is well inside the gateway's thirty.
 */
export const AWS_CLIENT_DEFAULTS = {
  maxAttempts: 3,
  requestHandler: { connectionTimeout: 2000, requestTimeout: 3000, socketTimeout: 3000, throwOnRequestTimeout: true },
};
