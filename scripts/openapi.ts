import { writeFileSync } from 'node:fs';
import { documentText } from '../functions/app/openapi/document.ts';

writeFileSync(new URL('../openapi.json', import.meta.url), documentText());
console.log('Wrote openapi.json');
