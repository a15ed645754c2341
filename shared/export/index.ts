// The API function imports export.ts by file, so that a cold start does not build the verifier's schemas.
export { exportGame, pageOfExport } from './export.ts';
export { type Verdict, verifyExport } from './verify.ts';
