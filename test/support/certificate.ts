import { execFileSync } from 'node:child_process';
import { join } from 'node:path';

/** The paths of a new self-signed certificate for 127.0.0.1 and `localhost`, and of its key. */
export function makeCertificate(openssl, folder) {
  const [cert, key] = ['cert.pem', 'key.pem'].map((name) => join(folder, name));
  const request = 'req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=coup-test -addext'.split(' ');
  const names = 'subjectAltName=IP:127.0.0.1,DNS:localhost';
  execFileSync(openssl, [...request, names, '-out', cert, '-keyout', key], { stdio: 'ignore' });
  return { cert, key };
}
