// Runs the command's entry point once for each line of lines.json. A process for each would take minutes.
import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

const [node, , main] = process.argv;
const environment = { ...process.env };
const results = [];

for (const line of JSON.parse(readFileSync('lines.json', 'utf8'))) {
  const result = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    process[name].setMaxListeners(0).write = (text) => {
      result[name] += text;
      return true;
    };
  }
  const words = line.split(' ');
  const setting = /^COUP_\w+=/.test(line) ? [words.shift().split('=')] : [];
  process.env = { ...environment, ...Object.fromEntries(setting) };
  process.argv = [node, main, ...words];
  await import(`${pathToFileURL(main)}?line=${results.length}`);
  results.push({ ...result, exitCode: process.exitCode });
}

writeFileSync('results.json', JSON.stringify(results));
process.exitCode = 0;
